import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useHydrated } from '#ui/useHydrated.ts';

export const queryName = 'q';

/** Long enough that a screen reader hears one count for a word, not one for each letter. */
const typingPauseMs = 400;

type Query = {
  inputRef: RefObject<HTMLInputElement | null>;
  query: string;
  askNow: () => void;
  askSoon: () => void;
};

/** Keeps what is asked in the address, so that Back, a reload and a shared link all return to it. */
export function useQuery(): Query {
  const inputRef = useRef<HTMLInputElement>(null);
  const [parameters, setParameters] = useSearchParams();
  const inAddress = parameters.get(queryName) ?? '';
  const lastAsked = useRef('');
  const timer = useRef<number>(undefined);

  function askNow(): void {
    clearTimeout(timer.current);
    const typed = inputRef.current?.value ?? '';
    if (typed === lastAsked.current) return;
    lastAsked.current = typed;
    setParameters(typed ? { [queryName]: typed } : {}, { replace: true });
  }

  function askSoon(): void {
    clearTimeout(timer.current);
    const { pathname } = location;
    timer.current = window.setTimeout(() => {
      // This page stays a moment after a link has changed the address, and must not change it back.
      if (location.pathname === pathname) askNow();
    }, typingPauseMs);
  }

  const followAddress = useEffectEvent((query: string): void => {
    if (query === lastAsked.current || !inputRef.current) return;
    inputRef.current.value = lastAsked.current = query;
  });
  const askWhatWasTypedEarly = useEffectEvent((): void => {
    if (!inputRef.current?.value) return;
    lastAsked.current = inAddress;
    askSoon();
  });

  useEffect(() => {
    askWhatWasTypedEarly();
    return () => clearTimeout(timer.current);
  }, []);
  useEffect(() => followAddress(inAddress), [inAddress]);

  // The prerendered page knows no query, and hydration must match it.
  return { inputRef, query: useHydrated() ? inAddress : '', askNow, askSoon };
}
