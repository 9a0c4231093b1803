import * as Radix from '@radix-ui/react-accordion';
import { Minus, Plus } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import type { CardView } from '#schema/views.ts';
import { useLocale } from '#i18n/locale.ts';
import { Text } from '#i18n/Text.tsx';
import * as styles from './Accordion.css.ts';
import { Collapsible } from './Collapsible.tsx';
import { Icon } from './Icon.tsx';
import { Paragraphs } from './Prose.tsx';

type Props = { items: CardView[]; level?: 'h3' | 'h4' };

/** One item is open at a time: at first, the first. */
export function Accordion({ items, level: Heading = 'h3' }: Props): ReactNode {
  const [open, setOpen] = useState<string>(items[0]?.title ?? '');
  const id = useId();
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
      {items.map(({ title, body }, position) => (
        <Radix.Item key={title} value={title} className={styles.item}>
          <Heading>
            <Radix.Trigger className={styles.trigger} aria-controls={`${id}-${position}`}>
              <Text id={title} />
              <Icon shape={open === title ? Minus : Plus} className={styles.sign} />
            </Radix.Trigger>
          </Heading>
          <Collapsible
            id={`${id}-${position}`}
            open={open === title}
            onFound={() => setOpen(title)}
          >
            <Paragraphs id={body} className={styles.answer} />
          </Collapsible>
        </Radix.Item>
      ))}
    </Radix.Root>
  );
}
