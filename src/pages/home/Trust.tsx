import type { ReactNode } from 'react';
import { autoplayMs } from '#schema/constants.ts';
import type { PageRecords } from '#schema/page-records.ts';
import { Text } from '#i18n/Text.tsx';
import { Brand } from '#sections/Brand.tsx';
import { look } from '#ui/Cards.css.ts';
import { Grid } from '#ui/Grid.tsx';
import { Carousel } from '#ui/motion/Carousel.tsx';
import { Section } from '#ui/Section.tsx';
import { eyebrow, muted, stack } from '#ui/theme/utilities.css.ts';
import * as styles from './Trust.css.ts';

type Records = PageRecords['home'];

export function LogoCarousel({ clients }: Pick<Records, 'clients'>): ReactNode {
  if (clients.length === 0) return null;
  return (
    <section className={styles.strip}>
      <div className={styles.stripBody}>
        <Text as="h2" id="home:logos" className={eyebrow} />
        <Carousel
          label="home:logos"
          layout="logos"
          autoplayMs={autoplayMs.logos}
          slides={clients.map((client) => (
            <Brand key={client.name} client={client} look="bare" linked={false} />
          ))}
        />
      </div>
    </section>
  );
}

export function TrustedBy({ clients }: Pick<Records, 'clients'>): ReactNode {
  if (clients.length === 0) return null;
  return (
    <Section title="home:trust" tone="tint">
      <Grid columns="brands">
        {clients.map((client) => (
          <li key={client.name}>
            <Brand client={client} look="tile" />
          </li>
        ))}
      </Grid>
    </Section>
  );
}

export function Certifications({ certifications }: Pick<Records, 'certifications'>): ReactNode {
  if (certifications.length === 0) return null;
  return (
    <Section title="home:certification" beside>
      <div className={stack}>
        {certifications.map((certification) => (
          <div key={certification.name} className={look.boxed}>
            <Brand client={certification} look="inline" />
            <Text as="p" id={certification.statement} className={muted} />
          </div>
        ))}
      </div>
    </Section>
  );
}
