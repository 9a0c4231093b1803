import * as Radix from '@radix-ui/react-toolbar';
import { useState, type ReactElement, type ReactNode } from 'react';
import { actions } from './blocks.css.ts';

/** One Tab stop, with the arrow keys inside. It is a button, where Radix would make it the bar. */
export function Toolbar({ label, buttons }: { label: string; buttons: ReactElement[] }): ReactNode {
  const [current, setCurrent] = useState(0);
  return (
    <Radix.Root aria-label={label} className={actions} tabIndex={undefined}>
      {buttons.map((button, at) => (
        <Radix.Button
          key={button.key}
          asChild
          tabIndex={at === current ? 0 : -1}
          onFocus={() => setCurrent(at)}
        >
          {button}
        </Radix.Button>
      ))}
    </Radix.Root>
  );
}
