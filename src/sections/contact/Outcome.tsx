import { Copy, Mail, MessageCircle, Undo2 } from 'lucide';
import { useId, useState, type ReactNode, type Ref } from 'react';
import type { ContactMessage } from '#schema/email-provider.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { cutAt } from '#i18n/split.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '#ui/Button.css.ts';
import { Button, NewTabLink } from '#ui/Button.tsx';
import { Icon } from '#ui/Icon.tsx';
import { buttons, small, tightStack } from '#ui/theme/utilities.css.ts';
import { emailLink, whatsappLink } from '../contact-links.tsx';
import { useSite } from '../site.ts';
import type { Draft, Unsent } from './draft.ts';
import * as styles from './Outcome.css.ts';

/** Windows does nothing with a longer `mailto:` link. */
const longestEmailLink = 2048;

/** Other ways to send the whole message: an e-mail, a chat, or a copy to paste. */
function SendAnotherWay({ message }: { message: ContactMessage }): ReactNode {
  const { contact } = useSite();
  const [copy, setCopy] = useState<'copied' | 'notCopied'>();
  const { subject, to_name, to_email, phone } = message;
  const body = [message.message, '', to_name, to_email, phone].join('\n');
  const text = `${subject}\n\n${body}`;
  const whole = emailLink(contact.email, { subject, body: body.replaceAll('\n', '\r\n') });
  const href = [whole, emailLink(contact.email, { subject })].find(
    ({ length }) => length <= longestEmailLink,
  );

  async function copyMessage(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopy('copied');
    } catch {
      setCopy('notCopied');
    }
  }

  return (
    <>
      <div className={buttons}>
        <a href={href ?? emailLink(contact.email)} className={look.text}>
          <Icon shape={Mail} />
          <Text id="contact:failure.byEmail" />
        </a>
        <NewTabLink href={whatsappLink(contact.whatsapp, text)} className={look.text}>
          <Icon shape={MessageCircle} />
          <Text id="contact:failure.byWhatsapp" />
        </NewTabLink>
        <Button
          look="text"
          icon={Copy}
          label="contact:failure.copy"
          onClick={() => void copyMessage()}
        />
        <span aria-live="polite" className={small}>
          {copy && <Text id={`contact:failure.${copy}`} />}
        </span>
      </div>
      {href !== whole && <Text as="p" id="contact:failure.tooLongForEmail" className={small} />}
    </>
  );
}

type Choice = 'restored' | 'discarded';

type KeptProps = { unsent: Unsent; justFailed: boolean; onChoose: (choice: Choice) => void };

function Kept({ unsent: { message, unanswered }, justFailed, onChoose }: KeptProps): ReactNode {
  const id = useId();
  const words = message.subject || message.message || message.to_name;
  const name = <bdi lang="">{cutAt(words, 80) ?? words}</bdi>;
  return (
    <div className={styles.kept}>
      <div id={id}>
        {justFailed ? (
          <Text as="p" id="contact:failure.kept" />
        ) : (
          <>
            <Text as="p" id="contact:failure.otherVersion" />
            <Text
              as="p"
              id="contact:failure.subject"
              values={{ subject: name }}
              className={styles.subject}
            />
            {unanswered.length > 0 && <Text as="p" id="contact:failure.timedOut" />}
          </>
        )}
      </div>
      <div className={buttons}>
        <Button
          label="contact:failure.restore"
          icon={Undo2}
          aria-describedby={id}
          data-restore
          onClick={() => onChoose('restored')}
        />
        {!justFailed && (
          <Button
            look="secondary"
            label="contact:failure.discard"
            aria-describedby={id}
            onClick={() => onChoose('discarded')}
          />
        )}
      </div>
      <SendAnotherWay message={message} />
    </div>
  );
}

/** What is known of the last send, and of the message in the fields. */
function sentencesOf({ news, current, kept }: Draft): TextKey[] {
  const doubt = (unsent?: Unsent): TextKey[] =>
    unsent?.unanswered.length ? ['contact:failure.timedOut'] : [];
  if (news === 'sent') return ['contact:thanks.title', 'contact:thanks.body'];
  if (news === 'interrupted' && current.unanswered.length > 0)
    return ['contact:failure.interrupted'];
  if (news === 'failed') return ['contact:failure.alert', ...doubt(kept[0])];
  return doubt(current);
}

type Props = {
  ref?: Ref<HTMLDivElement>;
  draft: Draft;
  onChoose: (choice: Choice, index: number) => void;
};

/** How the sends have ended, and the way back to each message that is not in the fields. */
export function Outcome({ ref, draft, onChoose }: Props): ReactNode {
  const { news, kept, arrived } = draft;
  const sentences = sentencesOf(draft);
  const hasNews = sentences.length + arrived.length > 0;
  if (!hasNews && kept.length === 0) return null;
  return (
    <div className={news === 'failed' ? styles.trouble : styles.news}>
      {/* Orca would read a focused alert twice, and a focused box's remedy before its failure. */}
      {hasNews && (
        <div ref={ref} tabIndex={-1} className={styles.lead}>
          <div key={[...sentences, ...arrived].join()} role="alert" className={tightStack}>
            {sentences.map((text) => (
              <Text key={text} as="p" id={text} className={styles.sentence} />
            ))}
            {arrived.map((subject, position) => (
              <Text
                key={position}
                as="p"
                id="contact:thanks.late"
                values={{ subject: <bdi lang="">{subject}</bdi> }}
                className={styles.sentence}
              />
            ))}
          </div>
        </div>
      )}
      {kept.map((unsent, index) => (
        <Kept
          key={index}
          unsent={unsent}
          justFailed={news === 'failed' && index === 0}
          onChoose={(choice) => onChoose(choice, index)}
        />
      ))}
    </div>
  );
}
