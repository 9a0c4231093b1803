import type { ReactNode } from 'react';

/** A name, number or address that reads the same in every language, whatever its direction. */
export function ProperName({ children }: { children: string }): ReactNode {
  // A phone number has no letters to take its direction from.
  return (
    <bdi translate="no" dir={/\p{L}/u.test(children) ? undefined : 'ltr'}>
      {children}
    </bdi>
  );
}
