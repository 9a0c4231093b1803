import type { ReactNode } from 'react';
import { bridgeMark } from './theme/logo-mark.ts';

export function BridgeMark({ className }: { className: string }): ReactNode {
  return (
    <svg
      viewBox="3 5 26 26"
      width="1.3em"
      height="1.3em"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      aria-hidden="true"
      className={className}
    >
      <path d={bridgeMark} />
    </svg>
  );
}
