import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { Text } from '#i18n/Text.tsx';
import { ApplyLink } from '#sections/ApplyLink.tsx';
import { AskLink } from '#sections/AskLink.tsx';
import { Button } from '#ui/Button.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Bullets } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { looseStack, row } from '#ui/theme/utilities.css.ts';

export default function RolePage({
  open,
  position,
  duties,
  picture,
  form,
}: PageRecords['role']): ReactNode {
  return (
    <>
      <Hero
        title={{
          content: <Text id="pages:role.heading" values={{ position: <Text id={position} /> }} />,
        }}
        intro="pages:role.terms"
        picture={picture}
        parent={{ name: 'pages:role.all', path: pathOf('internship') }}
      />
      <Section title="pages:role.duties" beside>
        <div className={looseStack}>
          <Bullets id={duties} />
          <div className={row}>
            {open ? (
              <ApplyLink form={form} topic={position} label="pages:role.apply" />
            ) : (
              <Button label="pages:role.closed" disabled />
            )}
            <AskLink topic={position} />
          </div>
        </div>
      </Section>
    </>
  );
}
