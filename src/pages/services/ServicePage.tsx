import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { AskLink } from '#sections/AskLink.tsx';
import { CallToAction } from '#sections/CallToAction.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { ReadMore } from '#ui/ReadMore.tsx';
import { Section } from '#ui/Section.tsx';
import { row } from '#ui/theme/utilities.css.ts';
import { Process } from './Process.tsx';
import * as styles from './ServicePage.css.ts';

export default function ServicePage({
  name,
  summary,
  body,
  picture,
  steps,
}: PageRecords['service']): ReactNode {
  return (
    <>
      <Hero
        title={name}
        intro={summary}
        picture={picture}
        parent={{ name: 'common:nav.allServices', path: pathOf('services') }}
      >
        <div className={row}>
          <ButtonLink to={pathOf('contact')} label="common:actions.getStarted" />
          <AskLink topic={name} />
        </div>
      </Hero>
      <Section title="pages:service.overview" beside>
        <ReadMore
          labels={{ more: 'pages:service.more', less: 'pages:service.less' }}
          subject={name}
        >
          {(expanded) => <Paragraphs id={body} className={expanded ? undefined : styles.clamped} />}
        </ReadMore>
      </Section>
      <Process steps={steps} />
      <CallToAction />
    </>
  );
}
