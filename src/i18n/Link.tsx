import type { ComponentProps, ReactNode } from 'react';
import { useAddress } from './locale.ts';

export type LinkProps = Omit<ComponentProps<'a'>, 'href'> & {
  /** An English path, such as `/training#faq`. */
  to: string;
  /** Glides to the top of the new page, in place of jumping. */
  smooth?: boolean;
};

/**
 * A link to a page in the visitor's language. It is a plain anchor: one listener in the app
 * handles every `data-route`, which spares a phone a hundred subscriptions to the router.
 */
export function Link({ to, smooth = false, children, ...props }: LinkProps): ReactNode {
  return (
    <a href={useAddress(to)} data-route={smooth ? 'smooth' : ''} {...props}>
      {children}
    </a>
  );
}
