import { onTestFinished } from 'vitest';
import { english } from '#tests/support/content.ts';
import { sharedSite } from '#tests/support/site.ts';
import { hydrated } from '#tests/support/visit.ts';
import { startBrowser } from './browser.ts';
import { startDesktop } from './desktop.ts';
import { startOrca } from './orca.ts';
import { until } from '#tests/support/until.ts';

type Phrase = string | RegExp;
export type Visitor = Awaited<ReturnType<typeof listenTo>>;

const holds = (speech: string, phrase: Phrase) =>
  typeof phrase === 'string' ? speech.includes(phrase) : phrase.test(speech);

export const timesIn = (speech: string, phrase: string) => speech.split(phrase).length - 1;

/** The roles that Orca says after a name. */
const control = /\b(?:link|button|page tab|switch|entry)\b/;
const arrival = new RegExp(`${control.source}|heading level`);
const mostPresses = 40;

let started: ReturnType<typeof startAll> | undefined;

async function startAll() {
  const desktop = await startDesktop();
  const log = await startOrca(desktop);
  return { desktop, ...log, page: await startBrowser(desktop) };
}

/** Loads a page with Orca running. The tests of a file share one desktop, Orca and browser. */
export async function listenTo(
  path: string,
  { width = 1280, editor }: { width?: number; editor?: { url: string } } = {},
) {
  const { desktop, speech, progress, page } = await (started ??= startAll());
  const keys = new Map<number, string>();
  const first = speech().length;
  let lastKey = first;

  const since = (start: number) => speech().slice(start).join(' ');
  const noteKey = (key: string) => {
    lastKey = speech().length;
    keys.set(lastKey, `${keys.get(lastKey) ?? ''}\n[${key}]`);
  };

  /** Waits until Orca has said all of these since the last key, and returns what it has said. */
  async function hear(...phrases: Phrase[]) {
    await until(
      () => phrases.every((phrase) => holds(since(lastKey), phrase)),
      () => `Expected to hear: ${phrases.join(', ')}\nOrca said: ${since(lastKey) || '(nothing)'}`,
    );
    return since(lastKey);
  }

  /** Presses a key, by its X name, and waits to hear the phrases. */
  async function press(key: string, ...phrases: Phrase[]) {
    noteKey(key);
    const before = progress();
    await desktop.run('xdotool', 'key', key);
    const said = await hear(...phrases);
    // With its own one-letter keys, Orca names a place before the browser has moved there.
    if (key.length === 1) {
      const moves = control.test(said) ? 'focusMoves' : 'caretMoves';
      await until(
        () => progress()[moves] > before[moves],
        () => `The browser never moved to: ${said}`,
      );
    }
    return said;
  }

  async function pressUntil(key: string, phrase: Phrase) {
    for (let presses = 0; presses < mostPresses; presses++) {
      const said = await press(key, arrival);
      if (holds(said, phrase)) return said;
    }
    throw new Error(`${mostPresses} presses of ${key} never led to: ${phrase}`);
  }

  onTestFinished(async () => {
    const lines = speech().map((words, place) => `${keys.get(place) ?? ''} ${words}`);
    console.log(lines.slice(first).join(''));
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.evaluate(() => [localStorage, sessionStorage].forEach((kept) => kept.clear()));
  });

  await page.setViewportSize({ width, height: 720 });
  await page.goto((editor ?? sharedSite).url + path);
  if (editor) {
    await page.locator('h1').waitFor();
    await hear('Finished loading');
  } else {
    await hydrated(page);
    await hear(/Finished loading.*link\./, english('common:nav.skip'));
  }

  return {
    /** For watching the page and standing in for its servers. Never for working it. */
    page,
    hear,
    press,
    pressUntil,
    type: (text: string) => desktop.run('xdotool', 'type', text),
    /** All that Orca has said on this visit. */
    heard: () => since(first),
    /** Returns a function that gives all that Orca has said from now on. */
    record: () => {
      const start = speech().length;
      return () => since(start);
    },
  };
}
