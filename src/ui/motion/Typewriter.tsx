import { useMemo, useRef, type ReactNode } from 'react';
import type { TypingPace } from '#schema/constants.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { linesOf } from '#i18n/lines.ts';
import { useText } from '#i18n/useText.ts';
import { PauseButton } from './PauseButton.tsx';
import * as styles from './Typewriter.css.ts';
import { useAutoMotion } from './useAutoMotion.ts';
import { useTyping } from './useTyping.ts';

type LineProps = { lines: string[]; pace: TypingPace; moving: boolean };

function TypedLine({ lines, pace, moving }: LineProps): ReactNode {
  const { line, length } = useTyping(lines, pace, moving);
  const text = lines[line] ?? '';
  // The untyped rest keeps its place, so that no word jumps to the next line as it grows.
  return (
    <p aria-hidden="true" className={styles.typedLine}>
      <span className={styles.typed}>{text.slice(0, length)}</span>
      <span className={styles.untyped}>{text.slice(length)}</span>
    </p>
  );
}

/** Types each line of a text in turn. Screen readers get the lines whole, as a still list. */
export function Typewriter({ id, pace }: { id: TextKey; pace: TypingPace }): ReactNode {
  const { text, mark } = useText().read(id);
  const lines = useMemo(() => linesOf(text), [text]);
  const widget = useRef<HTMLDivElement>(null);
  const motion = useAutoMotion(widget);
  return (
    <div ref={widget} className={styles.typewriter} data-widget="typewriter" {...motion.holdProps}>
      <div className={styles.stage} {...mark}>
        <ul className={styles.stillLines}>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        {lines.map((line) => (
          <p key={line} aria-hidden="true" className={styles.spacer}>
            {line}
          </p>
        ))}
        <TypedLine lines={lines} pace={pace} moving={motion.moving} />
      </div>
      <PauseButton motion={motion} subject="common:widgets.typewriter" />
    </div>
  );
}
