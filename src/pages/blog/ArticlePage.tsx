import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { pathOf } from '#schema/routes.ts';
import { Text } from '#i18n/Text.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { lead, majorHeading, readingColumn, stack } from '#ui/theme/utilities.css.ts';
import { Byline } from './Byline.tsx';
import { Share } from './Share.tsx';

export default function ArticlePage(article: PageRecords['article']): ReactNode {
  return (
    <article>
      <Hero
        title={article.name}
        picture={article.picture}
        parent={{ name: 'pages:article.all', path: pathOf('blog') }}
      >
        <Byline article={article} />
      </Hero>
      <Section>
        <div className={readingColumn}>
          <Paragraphs id={article.summary} className={lead} />
          {article.subtopics.map(({ heading, body }) => (
            <div key={heading} className={stack}>
              <Text as="h2" id={heading} className={majorHeading} />
              <Paragraphs id={body} />
            </div>
          ))}
          <Share article={article} />
        </div>
      </Section>
    </article>
  );
}
