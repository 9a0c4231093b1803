import type { ReactNode } from 'react';
import { textLimits } from '#schema/constants.ts';
import type { TestimonialView } from '#schema/views.ts';
import { cutAt } from '#i18n/graphemes.ts';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { Author } from '#sections/Author.tsx';
import { Excerpt, Paragraphs } from '#ui/Prose.tsx';
import { ReadMore } from '#ui/ReadMore.tsx';
import { needsScripts } from '#ui/theme/utilities.css.ts';
import * as styles from './TestimonialCard.css.ts';

const labels = { more: 'pages:testimonials.more', less: 'pages:testimonials.less' } as const;

export function TestimonialCard({ testimonial }: { testimonial: TestimonialView }): ReactNode {
  const { author, country, body } = testimonial;
  const long = cutAt(useText().t(body), textLimits.testimonial) !== undefined;
  const quote = (whole: boolean): ReactNode => (
    <blockquote>
      {!whole && <Excerpt id={body} limit={textLimits.testimonial} className={needsScripts} />}
      <Paragraphs id={body} className={whole ? undefined : styles.folded} />
    </blockquote>
  );

  return (
    <li className={styles.card}>
      <Author of={testimonial}>
        <h2 className={styles.name}>
          {country ? (
            <Text
              id="pages:testimonials.author"
              values={{ author: <Text id={author} />, country: <Text id={country} /> }}
            />
          ) : (
            <Text id={author} />
          )}
        </h2>
      </Author>
      {long ? (
        <ReadMore labels={labels} subject={author}>
          {quote}
        </ReadMore>
      ) : (
        quote(true)
      )}
    </li>
  );
}
