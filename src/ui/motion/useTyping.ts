import { useEffect, useRef, useState } from 'react';
import type { TypingPace } from '#schema/constants.ts';
import { graphemesOf } from '#i18n/graphemes.ts';

/** Which line shows, and how many of its UTF-16 units. */
type Frame = { line: number; length: number };

/** Each frame of the endless loop, with the time that passes before it. */
function* frames(
  lines: string[],
  first: number,
  pace: TypingPace,
): Generator<[Frame, number], never> {
  for (let line = first; ;) {
    const leaving = graphemesOf(lines[line] ?? '');
    let wait = pace.pauseMs;
    do {
      leaving.pop();
      yield [{ line, length: leaving.join('').length }, wait];
      wait = pace.deleteMs;
    } while (leaving.length > 0);

    line = (line + 1) % lines.length;
    let length = 0;
    for (const grapheme of graphemesOf(lines[line] ?? '')) {
      length += grapheme.length;
      yield [{ line, length }, pace.typeMs];
    }
  }
}

/** Waits, deletes the line, types the next, and loops. When stopped, it shows its line whole. */
export function useTyping(lines: string[], pace: TypingPace, moving: boolean): Frame {
  const [frame, setFrame] = useState<Frame>({ line: 0, length: Infinity });
  const line = useRef(0);

  useEffect(() => {
    if (!moving) return undefined;
    const loop = frames(lines, line.current, pace);
    let timer: number;
    const schedule = (): void => {
      const [next, wait] = loop.next().value;
      timer = window.setTimeout(() => {
        line.current = next.line;
        setFrame(next);
        schedule();
      }, wait);
    };
    schedule();
    return () => {
      clearTimeout(timer);
      setFrame({ line: line.current, length: Infinity });
    };
  }, [lines, pace, moving]);

  return frame;
}
