import type { ReactNode } from 'react';
import { classes } from '#ui/classes.ts';
import type { Text } from '../../shared/fields.ts';
import { textOf } from '../../shared/values.ts';
import { tall } from '../blocks/Labelled.css.ts';
import { Labelled, Length, limitNote } from '../blocks/Labelled.tsx';
import { say } from '../words.ts';
import { useField, type Props } from './context.ts';
import { pasteAsMarkdown } from './paste.ts';
import { MarkdownToolbar } from './MarkdownToolbar.tsx';

export function TextControl(props: Props<Text>): ReactNode {
  const { value, set, described } = useField(props);
  const { format, limit, optional } = props.field;
  const text = textOf(value);
  const isMarkdown = props.isMarkdown && format === 'paragraphs';
  const how = isMarkdown
    ? say('markdown.note')
    : format === 'paragraphs' || format === 'list'
      ? say(`form.${format}`)
      : '';
  return (
    <Labelled
      {...described}
      note={[described.note, how, limitNote(limit)].filter(Boolean).join(' ')}
    >
      {(control) => (
        <>
          {isMarkdown && <MarkdownToolbar {...props} />}
          {/* Even one line can be longer than an input shows. */}
          <textarea
            {...control}
            className={classes(control.className, format !== 'line' && tall)}
            rows={format === 'line' ? 1 : 5}
            required={!optional}
            value={text}
            onChange={({ target }) =>
              set(
                format === 'line' && !text.includes('\n')
                  ? target.value.replace(/\n+/g, ' ')
                  : target.value,
              )
            }
            onKeyDown={(event) =>
              format === 'line' && event.key === 'Enter' && event.preventDefault()
            }
            onPaste={isMarkdown ? pasteAsMarkdown : undefined}
          />
          <Length text={text} limit={limit} />
        </>
      )}
    </Labelled>
  );
}
