import { Bold, Heading, Image, Italic, Link, List, ListOrdered } from 'lucide';
import { useRef, useState, type ReactNode } from 'react';
import { Action } from '../blocks/Action.tsx';
import { Input } from '../blocks/Labelled.tsx';
import { Modal } from '../blocks/Modal.tsx';
import { Toolbar } from '../blocks/Toolbar.tsx';
import { typeInto } from '../blocks/typing.ts';
import { say } from '../words.ts';
import { useField, type Props } from './context.ts';
import { MediaPicker } from './MediaControl.tsx';
import { linksId } from './plain.tsx';

const selectedIn = ({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): string =>
  value.slice(selectionStart, selectionEnd);

function surround(box: HTMLTextAreaElement, mark: string): void {
  // Markdown takes no space just inside its marks.
  const [, before = '', words = '', after = ''] = /^(\s*)(.*?)(\s*)$/s.exec(selectedIn(box)) ?? [];
  const start = box.selectionStart + before.length + mark.length;
  typeInto(box, before + mark + words + mark + after);
  box.setSelectionRange(start, start + words.length);
}

/** Pressed again, it takes the marks off. */
function startLines(box: HTMLTextAreaElement, markAt: (line: number) => string): void {
  const { value, selectionStart, selectionEnd } = box;
  const start = value.slice(0, selectionStart).lastIndexOf('\n') + 1;
  box.setSelectionRange(start, `${value}\n`.indexOf('\n', selectionEnd));
  const lines = selectedIn(box).split('\n');
  const isMarked = lines[0]?.startsWith(markAt(0));
  typeInto(
    box,
    lines
      .map((line, at) => (isMarked ? '' : markAt(at)) + line.replace(/^(#+|-|\d+\.) /, ''))
      .join('\n'),
  );
}

const marks = [
  { word: 'bold', icon: Bold, apply: (box: HTMLTextAreaElement) => surround(box, '**') },
  { word: 'italic', icon: Italic, apply: (box: HTMLTextAreaElement) => surround(box, '*') },
  {
    word: 'heading',
    icon: Heading,
    apply: (box: HTMLTextAreaElement) => startLines(box, () => '## '),
  },
  { word: 'bullets', icon: List, apply: (box: HTMLTextAreaElement) => startLines(box, () => '- ') },
  {
    word: 'numbers',
    icon: ListOrdered,
    apply: (box: HTMLTextAreaElement) => startLines(box, (at) => `${at + 1}. `),
  },
] as const;

type Asking = { kind: 'link' | 'picture'; words: string; target: string; isTried?: boolean };

function markdownFor({ kind, words, target }: Asking): string {
  const url = target
    .trim()
    .replace(/[\s()<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`);
  const link = `[${words.trim().replace(/[[\]\\]/g, '\\$&')}](${url})`;
  return kind === 'link' ? link : `\n\n!${link}\n\n`;
}

export function MarkdownToolbar(props: Props): ReactNode {
  const { described, options } = useField(props);
  const [asking, setAsking] = useState<Asking>();
  const answer = useRef<string>(undefined);
  function withBox(edit: (box: HTMLTextAreaElement) => void): void {
    const box = document.getElementById(described.id);
    if (box instanceof HTMLTextAreaElement) edit(box);
  }
  const ask = (kind: Asking['kind']): void =>
    withBox((box) => setAsking({ kind, words: selectedIn(box), target: '' }));
  const buttons = [
    ...marks.map(({ apply, ...button }) => ({ ...button, press: () => withBox(apply) })),
    { word: 'link', icon: Link, press: () => ask('link') },
    { word: 'picture', icon: Image, press: () => ask('picture') },
  ] as const;

  function submit(given: Asking): void {
    const isWhole = given.words.trim() && given.target.trim();
    if (isWhole) answer.current = markdownFor(given);
    setAsking(isWhole ? undefined : { ...given, isTried: true });
  }
  function insertAnswer(): void {
    withBox((box) => answer.current && typeInto(box, answer.current));
    answer.current = undefined;
  }

  return (
    <>
      <Toolbar
        label={say('markdown.toolbar', { label: props.label })}
        buttons={buttons.map(({ word, icon, press }) => (
          <Action
            key={word}
            look="icon"
            icon={icon}
            label={say(`markdown.${word}`)}
            onClick={press}
          />
        ))}
      />
      {asking && (
        <Modal
          heading={`markdown.${asking.kind}`}
          onClose={() => setAsking(undefined)}
          onSubmit={() => submit(asking)}
          onClosed={insertAnswer}
        >
          {asking.kind === 'link' ? (
            <Input
              label={say('markdown.target')}
              note={say('markdown.targetNote')}
              input={{ list: linksId, required: true }}
              value={asking.target}
              onChange={(target) => setAsking({ ...asking, target })}
            />
          ) : (
            <MediaPicker
              kind="photo"
              label={say('fields.photo')}
              names={options.photo}
              value={asking.target}
              onChange={(target) => setAsking((now) => now && { ...now, target })}
            />
          )}
          <Input
            label={say(`markdown.${asking.kind}Words`)}
            note={say(`markdown.${asking.kind}WordsNote`)}
            input={{ required: true }}
            value={asking.words}
            onChange={(words) => setAsking({ ...asking, words })}
          />
          {asking.isTried && <p role="alert">{say('markdown.both')}</p>}
          <Action type="submit" look="primary" label={say('markdown.insert')} />
        </Modal>
      )}
    </>
  );
}
