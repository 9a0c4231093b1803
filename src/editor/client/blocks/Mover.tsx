import { ArrowDown, ArrowUp } from 'lucide';
import type { ReactNode } from 'react';
import { say } from '../words.ts';
import { Action } from './Action.tsx';

type Props = { subject: string; at: number; total: number; onMove: (to: number) => void };

/** At either end a button stays where it is, and keeps the focus. */
export function Mover({ subject, at, total, onMove }: Props): ReactNode {
  if (total < 2) return null;
  return [at - 1, at + 1].map((to) => {
    const isPossible = to >= 0 && to < total;
    return (
      <Action
        key={to - at}
        look="icon"
        icon={to < at ? ArrowUp : ArrowDown}
        label={say(to < at ? 'list.up' : 'list.down')}
        subject={subject}
        aria-disabled={!isPossible}
        onClick={() => isPossible && onMove(to)}
      />
    );
  });
}
