import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { ProperName } from '#ui/Prose.tsx';
import { phoneLink } from './contact-links.tsx';
import { useSite } from './site.ts';

const unbroken = { display: 'inline-block' };

/** For a visitor who is offline, and whose phone may still make calls. */
export function CallUs(): ReactNode {
  const { phone } = useSite().contact;
  const link = (
    <a href={phoneLink(phone)} style={unbroken}>
      <ProperName>{phone}</ProperName>
    </a>
  );
  return <Text as="p" id="common:loading.call" values={{ phone: link }} />;
}
