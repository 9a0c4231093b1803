import { useState, type ReactNode } from 'react';
import { textLimits } from '#schema/constants.ts';
import type { PageRecords } from '#schema/page-records.ts';
import { Text } from '#i18n/Text.tsx';
import { EmptyState } from '#sections/EmptyState.tsx';
import { choice as choiceLook } from '#ui/Button.css.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { classes } from '#ui/classes.ts';
import { Grid } from '#ui/Grid.tsx';
import { PictureCard } from '#ui/PictureCard.tsx';
import { Excerpt } from '#ui/Prose.tsx';
import { Section } from '#ui/Section.tsx';
import { muted, needsScripts, row, small, visuallyHidden } from '#ui/theme/utilities.css.ts';
import { capitalised } from './Byline.css.ts';
import { Byline } from './Byline.tsx';

const all = { key: undefined, name: 'pages:blog.all' } as const;

export function RecentArticles({
  recent,
  categories,
}: Omit<PageRecords['blog'], 'featured'>): ReactNode {
  const [choice, setChoice] = useState<{ key?: string }>();
  const chosen = choice?.key;
  const shown = recent.filter(({ category }) => chosen === undefined || category.key === chosen);
  return (
    <Section title="pages:blog.recent" tone="tint">
      {recent.length > 0 && (
        <fieldset className={needsScripts} data-widget="blog-filter">
          <legend className={visuallyHidden}>
            <Text id="pages:blog.filter" />
          </legend>
          <div className={row}>
            {[all, ...categories].map(({ key, name }) => (
              <button
                key={name}
                type="button"
                aria-pressed={key === chosen}
                className={classes(choiceLook, capitalised)}
                onClick={() => setChoice({ key })}
              >
                <Text id={name} />
              </button>
            ))}
            {/* Empty at first, or a screen reader would read it out on arrival. */}
            <output aria-live="polite" className={small}>
              {choice && <Text id="pages:blog.shown" values={{ count: shown.length }} />}
            </output>
          </div>
        </fieldset>
      )}
      {shown.length === 0 ? (
        <EmptyState text="pages:blog.none" />
      ) : (
        <Grid columns={shown.length === 4 ? 'two' : 'three'}>
          {shown.map((article) => (
            <PictureCard
              key={article.path}
              picture={article.picture}
              footer={
                <ButtonLink
                  to={article.path}
                  label="pages:blog.readMore"
                  subject={article.name}
                  look="text"
                />
              }
            >
              <Text as="h3" id={article.name} />
              <Byline article={article} />
              <Excerpt id={article.summary} limit={textLimits.cardIntro} className={muted} />
            </PictureCard>
          ))}
        </Grid>
      )}
    </Section>
  );
}
