import { useRef, useState } from 'react';

export type Task = {
  /** Does nothing while an earlier one runs, so a button need not be disabled and lose the focus. */
  run: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  error: unknown;
};

export function useTask(): Task {
  const running = useRef(false);
  const [state, setState] = useState<Omit<Task, 'run'>>({ isBusy: false, error: undefined });
  function run(work: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setState({ isBusy: true, error: undefined });
    const end = (error?: unknown): void => {
      running.current = false;
      setState({ isBusy: false, error });
    };
    work().then(() => end(), end);
  }
  return { ...state, run };
}
