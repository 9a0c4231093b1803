import { closeSync, openSync, readFileSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { afterFile } from '#tests/support/clean-up.ts';

// The voice's settings follow the words.
const utterance = /SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{|None$)/s;
const focusGained = 'OBJECT EVENT: object:state-changed:focused (1,';
const caretMoved = 'OBJECT EVENT: object:text-caret-moved';
const entryStart = /\n(?=\d\d:\d\d:\d\d\.)/;

/** Follows Orca's debug log, where each utterance stands as it goes to the speech server. */
export function followLog(file: string) {
  const log = openSync(file, 'r');
  afterFile(() => closeSync(log));
  const decoder = new StringDecoder();
  const seen = { speech: [] as string[], focusMoves: 0, caretMoves: 0 };
  let unfinished = '';

  function catchUp() {
    const entries = (unfinished + decoder.write(readFileSync(log))).split(entryStart);
    unfinished = utterance.test(entries.at(-1) ?? '') ? '' : (entries.pop() ?? '');
    for (const entry of entries) {
      const words = utterance.exec(entry)?.[1]?.replaceAll(/\s+/g, ' ').trim();
      if (words) seen.speech.push(words);
      if (entry.includes(focusGained)) seen.focusMoves++;
      if (entry.includes(caretMoved)) seen.caretMoves++;
    }
    return seen;
  }

  return { speech: () => catchUp().speech, progress: () => ({ ...catchUp() }) };
}
