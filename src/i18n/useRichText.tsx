import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { useLocale } from './locale.ts';
import type { TextValues } from './translator.ts';
import { useText, type LanguageMark } from './useText.ts';

export type RichOptions = {
  /** What fills each `{{placeholder}}`. An element keeps its own language mark. */
  values?: Record<string, string | number | ReactElement>;
  /** What each `<tag>…</tag>` becomes. Any other markup in a text stays text. */
  tags?: Record<string, (content: ReactNode) => ReactElement>;
};

export type RichText = { text: string; mark: LanguageMark; render: (part: string) => ReactNode };

/** A private-use character, which brackets the name of an element while the text is a string. */
const slot = '\uE000';

function keyed(nodes: ReactNode[]): ReactNode {
  if (nodes.length === 1) return nodes[0];
  return nodes.map((node, position) => <Fragment key={position}>{node}</Fragment>);
}

export function useRichText(id: TextKey, { values = {}, tags = {} }: RichOptions): RichText {
  const { firm } = useLocale();
  const plainValues: TextValues = {};
  for (const [name, value] of Object.entries(values)) {
    plainValues[name] = typeof value === 'object' ? `${slot}${name}${slot}` : value;
  }

  const withFirm = (part: string): ReactNode =>
    keyed(
      part.split(firm).flatMap((piece, position): ReactNode[] =>
        position === 0
          ? [piece]
          : [
              <span key="firm" translate="no">
                {firm}
              </span>,
              piece,
            ],
      ),
    );

  const withValues = (part: string): ReactNode =>
    keyed(part.split(slot).map((piece, index) => (index % 2 ? values[piece] : withFirm(piece))));

  const render = (part: string): ReactNode => {
    for (const [name, wrap] of Object.entries(tags)) {
      const [, before, inside, after] =
        new RegExp(`^(.*?)<${name}>(.*?)</${name}>(.*)$`, 's').exec(part) ?? [];
      if (before === undefined || inside === undefined || after === undefined) continue;
      return keyed([render(before), wrap(render(inside)), render(after)]);
    }
    return withValues(part);
  };

  return { ...useText().read(id, plainValues), render };
}
