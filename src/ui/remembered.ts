import { useCallback, useEffect, useState } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';
import type { Place } from './focus.ts';
import { useHydrated } from './useHydrated.ts';

type Choice = string | number | boolean;

/** What is kept with an entry of the browser's history, beside the router's own state. */
type EntryState = {
  key?: string;
  /** The browser has just added it, for an anchor. To the router, that looks the same as Back. */
  isNew?: boolean;
  /** What was open or chosen, by the name of its widget. */
  choices?: Record<string, Choice>;
  /** The control that the visitor left by. */
  exit?: Place;
  /** Where the page was when an anchor led away, which is too soon for the router to see. */
  top?: number;
};

export function readEntry(): EntryState {
  return (history.state as EntryState | null) ?? {};
}

export function updateEntry(change: EntryState): void {
  try {
    history.replaceState({ ...readEntry(), ...change }, '');
  } catch {
    // Safari throws after a hundred changes in a few seconds, as from a key that is held down.
  }
}

/** State that Back, Forward and a reload return to. `name` must be unique on its page. */
export function useRemembered(name: string, initial: string): [string, (value: string) => void];
export function useRemembered(name: string, initial: number): [number, (value: number) => void];
export function useRemembered(name: string, initial: boolean): [boolean, (value: boolean) => void];
export function useRemembered(name: string, initial: Choice): [Choice, (value: never) => void] {
  const { key } = useLocation();
  const fromHistory = useNavigationType() === 'POP';
  const stored = (): Choice | undefined =>
    import.meta.env.SSR ? undefined : readEntry().choices?.[name];
  const [state, setState] = useState(() => ({ key, choice: stored() }));
  // An anchor of the same page carries the choice along. Back brings back that entry's own.
  if (state.key !== key) {
    setState({ key, choice: fromHistory && !readEntry().isNew ? stored() : state.choice });
  }
  const choose = useCallback((choice: Choice) => setState((last) => ({ ...last, choice })), []);
  // Hydration must match the prerendered page, which knows no choice.
  const value = useHydrated(state.choice !== undefined) ? state.choice : undefined;

  useEffect(() => {
    const entry = readEntry();
    // After Back, the old page stays until the next has loaded, but the entry is no longer its own.
    if (value === undefined || entry.key !== key) return;
    updateEntry({ choices: { ...entry.choices, [name]: value } });
  }, [key, name, value]);

  return [value ?? initial, choose];
}
