import type { ReactNode } from 'react';
import type { CardView } from '#schema/views.ts';
import { Text } from '#i18n/Text.tsx';
import { ButtonLink } from './Button.tsx';
import * as styles from './Cards.css.ts';
import type { columns } from './Grid.css.ts';
import { Grid } from './Grid.tsx';
import { IconTile } from './Icon.tsx';
import { ParagraphOrBullets } from './Prose.tsx';
import { minorHeading, muted, tightStack } from './theme/utilities.css.ts';

type Level = 'h2' | 'h3';

export function CardContent({ card, level = 'h3' }: { card: CardView; level?: Level }): ReactNode {
  return (
    <>
      {card.icon && <IconTile shape={card.icon} active={card.iconActive} />}
      <div className={tightStack}>
        <Text as={level} id={card.title} className={minorHeading} />
        <ParagraphOrBullets id={card.body} className={muted} />
        {card.link && (
          <ButtonLink
            look="text"
            to={card.link}
            label="common:actions.learnMore"
            subject={card.title}
          />
        )}
      </div>
    </>
  );
}

type Props = {
  cards: CardView[];
  look?: keyof typeof styles.look;
  columns?: keyof typeof columns;
  level?: Level;
};

export function Cards({ cards, look = 'boxed', level, ...grid }: Props): ReactNode {
  // Four in rows of three would leave one alone.
  const fitting = cards.length === 2 || cards.length === 4 ? 'two' : 'three';
  return (
    <Grid columns={grid.columns ?? (cards.length === 3 ? 'threeFromMedium' : fitting)}>
      {cards.map((card) => (
        <li key={card.title} className={styles.look[look]}>
          <CardContent card={card} level={level} />
        </li>
      ))}
    </Grid>
  );
}
