import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { Text } from '#i18n/Text.tsx';
import { Brand } from '#sections/Brand.tsx';
import { Invitation } from '#sections/CallToAction.tsx';
import { EmptyState } from '#sections/EmptyState.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Grid } from '#ui/Grid.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Section } from '#ui/Section.tsx';
import { muted } from '#ui/theme/utilities.css.ts';
import * as styles from './ClientsPage.css.ts';

export default function ClientsPage({ clients }: PageRecords['clients']): ReactNode {
  return (
    <>
      <Hero
        title={{ content: <Text id="pages:clients.headline" className={styles.revealed} /> }}
        intro="pages:clients.intro"
      />
      <Section>
        {clients.length === 0 ? (
          <EmptyState text="pages:clients.none" />
        ) : (
          <Grid columns="two">
            {clients.map((client) => (
              <li key={client.name} className={styles.card}>
                <Brand client={client} look="inline" />
                {client.caption && <Text as="p" id={client.caption} className={muted} />}
              </li>
            ))}
          </Grid>
        )}
      </Section>
      <Invitation title="pages:clients.collaborate">
        <ButtonLink to={pathOf('contact')} label="pages:clients.start" />
      </Invitation>
    </>
  );
}
