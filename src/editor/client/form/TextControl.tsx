import { useState, type ClipboardEvent, type ReactNode } from 'react';
import { classes } from '#ui/classes.ts';
import type { Text } from '../../shared/fields.ts';
import { textOf } from '../../shared/values.ts';
import { problem } from '../blocks/blocks.css.ts';
import { tall } from '../blocks/Labelled.css.ts';
import { Labelled, Length, limitNote } from '../blocks/Labelled.tsx';
import { announce } from '../blocks/news.ts';
import { typeInto } from '../blocks/typing.ts';
import { say } from '../words.ts';
import { useField, type Props } from './context.ts';
import { markdownOf, plainOf } from './paste.ts';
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
  const [hadPictures, setHadPictures] = useState(false);
  function paste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const { clipboardData, currentTarget: box } = event;
    const plain = clipboardData.getData('text/plain');
    const pasted = isMarkdown
      ? markdownOf({
          html: clipboardData.getData('text/html'),
          plain,
          before: text.slice(0, box.selectionStart),
          after: text.slice(box.selectionEnd),
        })
      : { text: plainOf(plain, format), hadPictures: false };
    setHadPictures(Boolean(pasted?.hadPictures));
    if (pasted?.hadPictures) announce(say('markdown.picturesLeft'));
    if (!pasted || (plain && pasted.text === plain)) return;
    event.preventDefault();
    if (pasted.text) typeInto(box, pasted.text);
  }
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
            onPaste={paste}
          />
          {hadPictures && <p className={problem.warning}>{say('markdown.picturesLeft')}</p>}
          <Length text={text} limit={limit} />
        </>
      )}
    </Labelled>
  );
}
