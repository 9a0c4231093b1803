import * as Radix from '@radix-ui/react-accordion';
import { Minus, Plus } from 'lucide';
import { memo, useId, type ReactNode } from 'react';
import { Text, useLocale } from '#i18n/Text.tsx';
import * as styles from './Accordion.css.ts';
import type { Card } from './Cards.tsx';
import { Findable } from './Findable.tsx';
import { Icon } from './Icon.tsx';
import { Paragraphs } from './Prose.tsx';
import { useRemembered } from './remembered.ts';

type Props = { items: Card[]; level?: 'h3' | 'h4' };

type ItemProps = {
  item: Card;
  level: 'h3' | 'h4';
  open: boolean;
  onFound: (title: string) => void;
};

/** Memoised, so that a press words only the two items that change. */
const Item = memo(function Item({ item, level: Heading, open, onFound }: ItemProps): ReactNode {
  const { title, body } = item;
  const id = useId();
  return (
    <Radix.Item value={title} className={styles.item}>
      <Radix.Header asChild>
        <Heading>
          {/* Radix names the panel only while it is open, but this one is always there. */}
          <Radix.Trigger className={styles.trigger} aria-controls={id}>
            <Text id={title} />
            <Icon shape={open ? Minus : Plus} className={styles.sign} />
          </Radix.Trigger>
        </Heading>
      </Radix.Header>
      {/* Dozens of answers would swamp the landmarks, and a closed one would be empty. */}
      <Radix.Content forceMount id={id} role={undefined} aria-labelledby={undefined}>
        <Findable open={open} onFound={() => onFound(title)}>
          <Paragraphs id={body} className={styles.answer} />
        </Findable>
      </Radix.Content>
    </Radix.Item>
  );
});

/** One item is open at a time: at first, the first. */
export function Accordion({ items, level = 'h3' }: Props): ReactNode {
  const first: string = items[0]?.title ?? '';
  const [open, setOpen] = useRemembered(`accordion ${first}`, first);
  return (
    <Radix.Root
      type="single"
      collapsible
      value={open}
      onValueChange={setOpen}
      dir={useLocale().language.direction}
      className={styles.accordion}
      data-widget="accordion"
    >
      {items.map((item) => (
        <Item
          key={item.title}
          item={item}
          level={level}
          open={open === item.title}
          onFound={setOpen}
        />
      ))}
    </Radix.Root>
  );
}
