import type { ReactNode } from 'react';
import type { PageRecords } from '#schema/page-records.ts';
import { EmptyState } from '#sections/EmptyState.tsx';
import { Grid } from '#ui/Grid.tsx';
import { Hero } from '#ui/Hero.tsx';
import { Section } from '#ui/Section.tsx';
import { TestimonialCard } from './TestimonialCard.tsx';

export default function TestimonialsPage({ testimonials }: PageRecords['testimonials']): ReactNode {
  return (
    <>
      <Hero title="pages:testimonials.title" intro="pages:testimonials.intro" />
      <Section>
        {testimonials.length === 0 ? (
          <EmptyState text="pages:testimonials.none" />
        ) : (
          <Grid>
            {testimonials.map((testimonial) => (
              <TestimonialCard key={testimonial.body} testimonial={testimonial} />
            ))}
          </Grid>
        )}
      </Section>
    </>
  );
}
