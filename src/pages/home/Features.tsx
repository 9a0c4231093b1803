import type { ReactNode } from 'react';
import { autoplayMs } from '#schema/constants.ts';
import type { CardView } from '#schema/views.ts';
import { look } from '#ui/Cards.css.ts';
import { CardContent } from '#ui/Cards.tsx';
import { Carousel } from '#ui/motion/Carousel.tsx';
import { Section } from '#ui/Section.tsx';

export function Features({ features }: { features: CardView[] }): ReactNode {
  if (features.length === 0) return null;
  return (
    <Section title="home:features" beside>
      <Carousel
        label="home:features"
        layout="features"
        autoplayMs={autoplayMs.features}
        slides={features.map((feature) => (
          <div key={feature.title} className={look.inline}>
            <CardContent card={feature} />
          </div>
        ))}
      />
    </Section>
  );
}
