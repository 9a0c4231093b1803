import { useEffect, useRef, type ReactNode } from 'react';
import { useRevalidator } from 'react-router-dom';
import { uploadMegabytes } from '../../shared/uploads.ts';
import { textOf } from '../../shared/values.ts';
import { FileButton, Select, type Described } from '../blocks/Labelled.tsx';
import { announce } from '../blocks/news.ts';
import { Failure } from '../blocks/Problems.tsx';
import { useTask } from '../blocks/useTask.ts';
import { base, upload } from '../server.ts';
import { say } from '../words.ts';
import { useField, type Props } from './context.ts';
import * as styles from './form.css.ts';

type PickerProps = Described & {
  kind: 'photo' | 'video';
  names: string[];
  value: string;
  onChange: (name: string) => void;
};

export function MediaPicker({
  kind,
  names,
  value,
  onChange,
  ...described
}: PickerProps): ReactNode {
  const [task, { revalidate }] = [useTask(), useRevalidator()];
  // Its entry may be moved or removed while a file is on its way.
  const latest = useRef<typeof onChange>(undefined);
  useEffect(() => {
    latest.current = onChange;
    return () => void (latest.current = undefined);
  });
  async function add(file: File): Promise<void> {
    const name = await upload<string>(kind, file);
    latest.current?.(name);
    announce(say('media.uploaded', { name }));
    // So that every field of the form offers it.
    await revalidate();
  }
  return (
    <div className={styles.media}>
      <Select
        {...described}
        options={[
          { value: '', title: say('form.none') },
          ...names.map((name) => ({ value: name, title: name })),
        ]}
        value={value}
        onChange={onChange}
      />
      {kind === 'photo' && value && (
        <img
          src={`${base}/photo/${encodeURIComponent(value)}`}
          alt=""
          className={styles.thumbnail}
        />
      )}
      <FileButton
        label={say('media.upload', { label: described.label })}
        note={
          task.isBusy
            ? say('media.uploading')
            : say(`media.${kind}`, { megabytes: uploadMegabytes[kind] })
        }
        accept={kind === 'photo' ? 'image/*' : 'video/*'}
        onChoose={(file) => task.run(() => add(file))}
      />
      <Failure error={task.error} />
    </div>
  );
}

export function MediaControl(props: Props): ReactNode {
  const { value, set, described, options } = useField(props);
  const kind = props.field.type === 'video' ? 'video' : 'photo';
  return (
    <MediaPicker
      {...described}
      kind={kind}
      names={options[kind]}
      value={textOf(value)}
      onChange={set}
    />
  );
}
