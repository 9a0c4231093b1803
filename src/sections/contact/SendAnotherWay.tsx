import { Mail, MessageCircle } from 'lucide';
import type { ReactNode } from 'react';
import type { ContactMessage } from '#schema/email-provider.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { Icon } from '#ui/Icon.tsx';
import { NewTabLink } from '#ui/NewTabLink.tsx';
import { emailLink, whatsappLink } from '../contact-links.ts';
import { useSite } from '../site.ts';

/** Links that open an e-mail and a chat with the whole message already written. */
export function SendAnotherWay({ message }: { message: ContactMessage }): ReactNode {
  const { contact } = useSite();
  const { subject, to_name, to_email, phone } = message;
  const body = [message.message, '', to_name, to_email, phone].join('\n');
  return (
    <>
      <a
        href={emailLink(contact.email, { subject, body: body.replaceAll('\n', '\r\n') })}
        className={look.text}
      >
        <Icon shape={Mail} />
        <Text id="contact:failure.byEmail" />
      </a>
      <NewTabLink
        href={whatsappLink(contact.whatsapp, `${subject}\n\n${body}`)}
        className={look.text}
      >
        <Icon shape={MessageCircle} />
        <Text id="contact:failure.byWhatsapp" />
      </NewTabLink>
    </>
  );
}
