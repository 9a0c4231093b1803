import type { ReactNode } from 'react';
import { autoplayMs } from '#schema/constants.ts';
import type { TextKey } from '#schema/text-keys.ts';
import type { TestimonialView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { Carousel } from '#ui/motion/Carousel.tsx';
import { Paragraphs } from '#ui/Prose.tsx';
import { Author } from './Author.tsx';
import * as styles from './TestimonialCarousel.css.ts';

type Props = { label: TextKey; testimonials: TestimonialView[]; withThumbnails?: boolean };

export function TestimonialCarousel({ label, testimonials, withThumbnails }: Props): ReactNode {
  return (
    <Carousel
      label={label}
      layout="single"
      autoplayMs={autoplayMs.testimonials}
      thumbnails={
        withThumbnails
          ? testimonials.map(({ author, picture }) => ({ name: author, picture }))
          : undefined
      }
      slides={testimonials.map((testimonial) => (
        <div key={testimonial.body} className={styles.slide}>
          <blockquote className={styles.quote}>
            <Paragraphs id={testimonial.body} />
          </blockquote>
          <Author of={testimonial}>
            <Text as="strong" id={testimonial.author} />
          </Author>
        </div>
      ))}
    />
  );
}
