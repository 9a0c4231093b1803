import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { useRichText, type RichOptions } from './useRichText.tsx';

type Props = RichOptions & {
  id: TextKey;
  as?: 'span' | 'p' | 'h1' | 'h2' | 'h3' | 'h4' | 'strong' | 'li' | 'dt' | 'dd' | 'caption';
  className?: string;
  /** The element's own `id`, for an anchor or `aria-labelledby`. */
  htmlId?: string;
};

/** One text from the locale files, in an element that is marked as English if it fell back. */
export function Text({
  id,
  as: Element = 'span',
  className,
  htmlId,
  ...options
}: Props): ReactNode {
  const { text, mark, render } = useRichText(id, options);
  const content = render(text);
  // A browser's translator replaces text nodes. React can then change a lone string, but no mixture.
  const key = typeof content === 'string' ? undefined : text;
  return (
    <Element key={key} id={htmlId} className={className} {...mark}>
      {content}
    </Element>
  );
}
