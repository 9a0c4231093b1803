import type { ReactNode } from 'react';
import type { SecuritySectionView } from '#schema/views.ts';
import { Standards } from '#sections/Standards.tsx';
import { Accordion } from '#ui/Accordion.tsx';
import { look } from '#ui/Cards.css.ts';
import { CardContent, Cards } from '#ui/Cards.tsx';
import { Bullets, Paragraphs } from '#ui/Prose.tsx';
import { ScrollPanel } from '#ui/ScrollPanel.tsx';
import { Section, SectionTitle, type Tone } from '#ui/Section.tsx';
import { Split } from '#ui/Split.tsx';
import { Steps } from '#ui/Steps.tsx';
import { plainList } from '#ui/theme/utilities.css.ts';

function Items({ section }: { section: SecuritySectionView }): ReactNode {
  if (section.layout === 'standards') return <Standards standards={section.standards} />;
  const { layout, items, title } = section;
  if (items.length === 0) return null;
  if (layout === 'accordion') return <Accordion items={items} />;
  if (layout === 'steps') return <Steps steps={items} />;
  if (layout !== 'panel') return <Cards cards={items} columns="three" />;
  return (
    <ScrollPanel label={title} axis="block">
      <ul className={plainList}>
        {items.map((item) => (
          <li key={item.title} className={look.inline}>
            <CardContent card={item} />
          </li>
        ))}
      </ul>
    </ScrollPanel>
  );
}

export function SecuritySection({
  section,
  tone,
}: {
  section: SecuritySectionView;
  tone: Tone;
}): ReactNode {
  const { layout, title, intro } = section;
  const points = section.points && <Bullets id={section.points} />;
  if (section.layout === 'split') {
    return (
      <Section tone={tone}>
        <Split picture={section.picture} pictureFirst>
          <SectionTitle id={title} />
          {intro && <Paragraphs id={intro} />}
          {points}
        </Split>
        <Items section={section} />
      </Section>
    );
  }
  return (
    <Section
      title={title}
      intro={intro}
      aside={points}
      tone={layout === 'steps' ? 'band' : tone}
      beside={layout !== 'cards' && layout !== 'standards'}
    >
      <Items section={section} />
    </Section>
  );
}
