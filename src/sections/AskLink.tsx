import type { ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import { pathOf } from '#schema/routes.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { useText } from '#i18n/useText.ts';
import { ButtonLink, type Look } from '#ui/Button.tsx';
import { query } from './contact-links.ts';

type Props = {
  topic: TextKey;
  label?: TextKey;
  /** The subject line, with a place for the topic. */
  subjectLine?: TextKey;
  look?: Look;
};

/** Opens the contact form with its subject filled in. */
export function AskLink({
  topic,
  label = 'common:actions.ask',
  subjectLine = 'common:actions.askSubject',
  look = 'secondary',
}: Props): ReactNode {
  const { t } = useText();
  const subject = t(subjectLine, { topic: t(topic) });
  const to = `${pathOf('contact')}${query({ subject })}#${anchors.contactForm}`;
  return <ButtonLink to={to} label={label} subject={topic} look={look} />;
}
