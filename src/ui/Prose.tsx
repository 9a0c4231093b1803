import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { cutAt } from '#i18n/graphemes.ts';
import { linesOf } from '#i18n/lines.ts';
import { useRichText, type RichOptions } from '#i18n/useRichText.tsx';
import { classes } from './classes.ts';
import * as styles from './Prose.css.ts';

type Props = RichOptions & { id: TextKey; className?: string };

/** A text with a paragraph on each line. */
export function Paragraphs({ id, className, ...options }: Props): ReactNode {
  const { text, mark, render } = useRichText(id, options);
  return (
    <div className={classes(styles.paragraphs, className)} {...mark}>
      {linesOf(text).map((line, position) => (
        <p key={position}>{render(line)}</p>
      ))}
    </div>
  );
}

type ListProps = Props & { numbered?: boolean; limit?: number };

/** A text with a list item on each line. */
export function Bullets({ id, className, numbered, limit, ...options }: ListProps): ReactNode {
  const { text, mark, render } = useRichText(id, options);
  const List = numbered ? 'ol' : 'ul';
  return (
    <List className={classes(styles.list, className)} {...mark}>
      {linesOf(text)
        .slice(0, limit)
        .map((line, position) => (
          <li key={position}>{render(line)}</li>
        ))}
    </List>
  );
}

/** One line is a paragraph; several are bullets. */
export function ParagraphOrBullets({ id, className }: Props): ReactNode {
  const { text, mark, render } = useRichText(id, {});
  if (linesOf(text).length > 1) return <Bullets id={id} className={className} />;
  return (
    <p className={className} {...mark}>
      {render(text)}
    </p>
  );
}

/** The start of a text, with an ellipsis if there is more. */
export function Excerpt({ id, className, limit }: Props & { limit: number }): ReactNode {
  const { text, mark, render } = useRichText(id, {});
  const start = cutAt(text, limit);
  return (
    <p className={className} {...mark}>
      {render(start === undefined ? text : `${start}…`)}
    </p>
  );
}
