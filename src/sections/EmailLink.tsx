import type { ReactNode } from 'react';
import { ProperName } from '#ui/ProperName.tsx';
import { emailLink } from './contact-links.ts';

export function EmailLink({ address, subject }: { address: string; subject?: string }): ReactNode {
  return (
    <a href={emailLink(address, { subject })}>
      <ProperName>{address}</ProperName>
    </a>
  );
}
