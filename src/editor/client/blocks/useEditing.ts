// One value under edit: kept in the browser, checked as it changes, and saved unless the disk has moved on.
import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react';
import type { Saved } from '../../server/forms.ts';
import { isSame, merged, type Value } from '../../shared/values.ts';
import { say } from '../words.ts';
import { canKeep, discardUnsaved, dropUnsaved, keepUnsaved, takeUnsaved } from './unsaved.ts';
import { useTask } from './useTask.ts';

type Options<Checked, More> = {
  url: string;
  title: string;
  /** Undefined for what is not on disk yet. */
  saved: Value;
  /** What it holds before any edit. */
  start: Value;
  check: (value: Value) => Promise<Checked>;
  save: (edit: { base: Value; value: Value }) => Promise<Saved<More>>;
};

type Done<More> = Exclude<Saved<More>, { conflict: object }>;

export type Conflict = {
  base: Value;
  mine: Value;
  theirs: Value;
  keepMine: () => void;
  takeTheirs: () => void;
};

export type Editing<Checked, More> = {
  value: Value;
  change: (edit: (value: Value) => Value) => void;
  isChanged: boolean;
  /** Of a recent value. */
  checked: Checked | undefined;
  /** What the bar says while there is unsaved work. */
  status: string | undefined;
  error: unknown;
  conflict: Conflict | undefined;
  discard: () => void;
  save: (then: (done: Done<More>) => unknown) => void;
};

const pauseMs = 120;

/** One check runs at a time, and the next takes the newest value. */
function useChecked<Checked>(
  value: Value,
  check: (value: Value) => Promise<Checked>,
): { checked?: Checked; failure?: string } {
  const [state, setState] = useState<{ checked?: Checked; failure?: string }>({});
  const last = useRef<Promise<void>>(Promise.resolve());
  const run = useEffectEvent(() =>
    check(value).then(
      (checked) => setState({ checked }),
      ({ message }: Error) => setState(({ checked }) => ({ checked, failure: message })),
    ),
  );
  useEffect(() => {
    let isNewest = true;
    const timer = setTimeout(() => {
      last.current = last.current.then(() => (isNewest ? run() : undefined));
    }, pauseMs);
    return () => {
      isNewest = false;
      clearTimeout(timer);
    };
  }, [value]);
  return state;
}

/** `clean` is the value that needs no keeping. `disk` is there while the saved value is not `base`. */
type State = { base: Value; value: Value; clean: Value; disk?: { theirs: Value } };

export function useEditing<Checked, More>(options: Options<Checked, More>): Editing<Checked, More> {
  const { url, title, saved, start } = options;
  const fresh: State = { base: saved, value: start, clean: start };
  const besideSaved = (edit: Pick<State, 'base' | 'value'>): State => ({
    ...fresh,
    base: edit.base,
    value: edit.value,
    disk: isSame(edit.base, saved) ? undefined : { theirs: saved },
  });
  const [state, setState] = useState(() => {
    const work = takeUnsaved(url);
    // Another tab may have saved this very work.
    return work && !isSame(work.value, saved) ? besideSaved(work) : fresh;
  });
  const { base, value, clean, disk } = state;
  const isChanged = !isSame(value, clean);

  // The screen has been loaded again, as it is after an undo.
  const [loaded, setLoaded] = useState(saved);
  if (loaded !== saved) {
    setLoaded(saved);
    setState(isChanged ? besideSaved(state) : fresh);
  }

  const isKept = useSyncExternalStore(canKeep.subscribe, canKeep.get);
  useEffect(() => {
    if (isChanged) keepUnsaved({ url, title, base, value });
    else discardUnsaved(url);
  }, [url, title, base, value, isChanged]);

  const task = useTask();
  const { checked, failure } = useChecked(value, options.check);

  async function save(then: (done: Done<More>) => unknown): Promise<void> {
    const result = await options.save({ base, value });
    if (result.conflict) return setState((now) => ({ ...now, disk: result.conflict }));
    dropUnsaved(url);
    // What was typed during the save stays.
    setState((now) => ({
      base: result.value,
      clean: result.value,
      value: merged(value, now.value, result.value),
    }));
    await then(result as Done<More>);
  }

  const settle = (next: Value): void =>
    setState({ base: disk?.theirs, clean: disk?.theirs, value: next });
  const unsaved = isChanged ? say(isKept ? 'form.unsaved' : 'form.notKept') : undefined;
  return {
    value,
    change: (edit) => setState((now) => ({ ...now, value: edit(now.value) })),
    isChanged,
    checked,
    status: task.isBusy ? say('form.saving') : failure || unsaved,
    error: task.error,
    conflict: disk && {
      ...disk,
      base,
      mine: value,
      keepMine: () => settle(disk.theirs === undefined ? value : merged(base, value, disk.theirs)),
      takeTheirs: () => settle(disk.theirs),
    },
    discard: () => (disk ? settle(disk.theirs) : setState({ base, clean, value: clean })),
    save: (then) => task.run(() => save(then)),
  };
}
