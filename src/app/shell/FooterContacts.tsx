import { Mail, MapPin, MessageCircle, Phone } from 'lucide';
import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { emailLink, phoneLink, whatsappLink } from '#sections/contact-links.ts';
import { useSite } from '#sections/site.ts';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/Icon.tsx';
import { NewTabLink } from '#ui/NewTabLink.tsx';
import { ProperName } from '#ui/ProperName.tsx';
import { screenOnly, tightStack } from '#ui/theme/utilities.css.ts';
import { heading, link } from './Footer.css.ts';

export function FooterContacts(): ReactNode {
  const { phone, email, whatsapp, address, mapLink } = useSite().contact;
  return (
    <div className={tightStack}>
      <Text as="h2" id="common:footer.contact" className={heading} />
      <address>
        <a href={phoneLink(phone)} className={link}>
          <Icon shape={Phone} />
          <ProperName>{phone}</ProperName>
        </a>
        <a href={emailLink(email)} className={link}>
          <Icon shape={Mail} />
          <ProperName>{email}</ProperName>
        </a>
        <NewTabLink href={whatsappLink(whatsapp)} className={classes(link, screenOnly)}>
          <Icon shape={MessageCircle} />
          <Text id="common:footer.whatsapp" />
        </NewTabLink>
        <NewTabLink href={mapLink} className={link}>
          <Icon shape={MapPin} />
          <ProperName>{address}</ProperName>
        </NewTabLink>
      </address>
    </div>
  );
}
