import { useEffect, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import * as styles from './Collapsible.css.ts';

type Props = Omit<ComponentProps<'div'>, 'className'> & { open: boolean; onFound: () => void };

/**
 * A panel whose content is always in the HTML: readable without scripts, and found by the
 * browser's own search, which opens it. Radix's content parts leave a closed panel empty.
 */
export function Collapsible({ open, onFound, ...props }: Props): ReactNode {
  const panel = useRef<HTMLDivElement>(null);

  // React writes `hidden` only as a boolean.
  useLayoutEffect(() => {
    if (open) panel.current?.removeAttribute('hidden');
    else panel.current?.setAttribute('hidden', 'until-found');
  }, [open]);

  useEffect(() => {
    const element = panel.current;
    element?.addEventListener('beforematch', onFound);
    return () => element?.removeEventListener('beforematch', onFound);
  }, [onFound]);

  return <div ref={panel} className={open ? undefined : styles.closed} {...props} />;
}
