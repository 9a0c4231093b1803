import type { ReactNode } from 'react';
import { jobLists } from '#schema/constants.ts';
import { AskLink } from '#sections/contact-links.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Parts } from '#ui/Parts.tsx';
import { Bullets, Paragraphs } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { buttons, looseStack } from '#ui/theme/utilities.css.ts';
import type { PropsOf } from '../declaration.ts';
import type page from './job.page.ts';
import { HowToApply, Published } from './Job.tsx';
import { OtherWays } from './OtherWays.tsx';

export default function JobPage(job: PropsOf<typeof page>): ReactNode {
  const { title, picture, published, summary } = job;
  return (
    <>
      <Hero
        title={title}
        picture={picture}
        parent={{ name: 'pages:openings.title', path: '/openings' }}
      >
        {job.applyButton ? <Parts of={job.applyButton} /> : <HowToApply title={title} asButton />}
        <Parts of={job.facts} />
        <Published on={published} />
      </Hero>
      <Section title="pages:openings.summary" beside>
        <Paragraphs id={summary} />
      </Section>
      {jobLists.map((list, index) => (
        <Section
          key={list}
          title={`pages:openings.${list}`}
          tone={index % 2 ? 'page' : 'tint'}
          beside
        >
          <div className={looseStack}>
            <Bullets id={job[list]} />
            {list === jobLists[jobLists.length - 1] && (
              <>
                {job.apply ? <Parts of={job.apply} /> : <HowToApply title={title} />}
                <div className={buttons}>
                  <AskLink topic={title} />
                </div>
              </>
            )}
          </div>
        </Section>
      ))}
      <Parts of={job.others} />
      <OtherWays also={job.internshipOpen && 'internship'} />
    </>
  );
}
