import type { ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import { pathOf } from '#schema/routes.ts';
import type { FaqGroupView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { Accordion } from '#ui/Accordion.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Notice } from '#ui/Notice.tsx';
import { Section } from '#ui/Section.tsx';
import { looseStack, screenOnly, stack } from '#ui/theme/utilities.css.ts';

export function Faq({ groups }: { groups: FaqGroupView[] }): ReactNode {
  if (groups.length === 0) return null;
  return (
    <Section id={anchors.faq} title="pages:faq.title" intro="pages:faq.subtitle" beside>
      <div className={looseStack}>
        {groups.map(({ title, note, items }) => (
          <div key={title} className={stack}>
            <Text as="h3" id={title} />
            {note && (
              <Notice>
                <Text as="p" id={note} />
              </Notice>
            )}
            <Accordion items={items} level="h4" />
          </div>
        ))}
        <ButtonLink
          to={pathOf('contact')}
          label="pages:faq.more"
          look="text"
          className={screenOnly}
        />
      </div>
    </Section>
  );
}
