import { BriefcaseBusiness, Sprout } from 'lucide';
import type { ReactNode } from 'react';
import { pathOf } from '#schema/routes.ts';
import { Text } from '#i18n/Text.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { look } from '#ui/Cards.css.ts';
import { Grid } from '#ui/Grid.tsx';
import { IconTile } from '#ui/Icon.tsx';
import { Bullets } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { muted } from '#ui/theme/utilities.css.ts';

export function Careers(): ReactNode {
  const more = { look: 'text', label: 'common:actions.learnMore' } as const;
  return (
    <Section title="home:careers.title">
      <Grid columns="two">
        <li className={look.boxed}>
          <IconTile shape={Sprout} />
          <Text as="h3" id="home:careers.internship" />
          <Text as="p" id="home:careers.who" className={muted} />
          <Bullets id="home:careers.qualities" className={muted} />
          <ButtonLink {...more} to={pathOf('internship')} subject="home:careers.internship" />
        </li>
        <li className={look.boxed}>
          <IconTile shape={BriefcaseBusiness} />
          <Text as="h3" id="home:careers.openings" />
          <Text as="p" id="home:careers.openingsBody" className={muted} />
          <ButtonLink {...more} to={pathOf('openings')} subject="home:careers.openings" />
        </li>
      </Grid>
    </Section>
  );
}
