// Unsaved work, kept in the browser until it is saved or discarded.
import { readStored, writeStored } from '#ui/storage.ts';
import { createStore } from '#ui/store.ts';
import type { Value } from '../../shared/values.ts';

/** Editors' browsers hold these, so the key and the fields must keep working. */
export type Unsaved = {
  /** Of its screen. */
  url: string;
  title: string;
  /** What was on disk when the work began. */
  base: Value;
  value: Value;
};

const prefix = `afara:editor:unsaved:${document.documentElement.dataset.project}:`;

// Not kept in the session, of which a duplicated tab gets a copy.
const tab = crypto.randomUUID();

/** Each tab has its own, so that two on one form do not overwrite each other. */
const keyOf = (url: string): string => `${prefix}${url} ${tab}`;

/** The tab's own copy comes first. No other tab can take that one, but it ends with the tab. */
const areas = ['sessionStorage', 'localStorage'] as const;

function allStored(): (Unsaved & { key: string })[] {
  try {
    return areas.flatMap((area) =>
      Object.keys(window[area])
        .filter((key) => key.startsWith(prefix))
        .map((key) => ({ ...(JSON.parse(readStored(area, key) ?? '') as Unsaved), key })),
    );
  } catch {
    // The browser keeps nothing, and `canKeep` says so.
    return [];
  }
}

export const listUnsaved = (): Unsaved[] => [
  ...new Map(allStored().map((work) => [work.url, work])).values(),
];

/** This tab's, or else another's, which may have been closed. That one then becomes this tab's. */
export function takeUnsaved(url: string): Unsaved | undefined {
  const found = allStored().find((work) => work.url === url);
  if (!found) return undefined;
  const { key, ...work } = found;
  keepUnsaved(work);
  if (key === keyOf(url)) return work;
  // An older copy must not come first.
  writeStored('sessionStorage', key, undefined);
  // The tab that this one duplicates may have newer work under that key.
  const isTaken = canKeep.get() && readStored('localStorage', key) === JSON.stringify(work);
  if (isTaken) writeStored('localStorage', key, undefined);
  return work;
}

/** False once the browser has refused some work. */
export const canKeep = createStore(true);

export function keepUnsaved(work: Unsaved): void {
  const json = JSON.stringify(work);
  // If there is no room for the new copy, an older one must not come first.
  writeStored('sessionStorage', keyOf(work.url), undefined);
  for (const area of areas) writeStored(area, keyOf(work.url), json);
  const isKept = readStored('localStorage', keyOf(work.url)) === json;
  if (isKept !== canKeep.get()) canKeep.set(isKept);
}

export function dropUnsaved(url: string): void {
  for (const area of areas) writeStored(area, keyOf(url), undefined);
}

/** Work that is discarded may have been taken from a tab that is still open. That tab keeps it again. */
const discards = new BroadcastChannel(prefix);
discards.addEventListener('message', ({ data: url }: MessageEvent<string>) => {
  for (const { key } of allStored().filter((work) => work.url === url)) {
    const own = readStored('sessionStorage', key);
    if (own && !readStored('localStorage', key)) writeStored('localStorage', key, own);
  }
});

export function discardUnsaved(url: string): void {
  if (!allStored().some(({ key }) => key === keyOf(url))) return;
  dropUnsaved(url);
  discards.postMessage(url);
}
