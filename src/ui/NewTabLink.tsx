import type { ComponentProps, ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { heardAfter } from './theme/utilities.css.ts';

export function NewTabLink({ children, ...props }: ComponentProps<'a'>): ReactNode {
  return (
    <a target="_blank" rel="noopener noreferrer" {...props}>
      {children} <Text id="common:widgets.newTab" className={heardAfter} />
    </a>
  );
}
