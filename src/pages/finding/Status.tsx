import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import type { Answer } from './engine/finder.ts';
import { trouble } from './Search.css.ts';

type Props = { query: string; answer: Answer | undefined; failed: boolean };

export function Status({ query, answer, failed }: Props): ReactNode {
  if (failed) return <Text id="search:search.failed" className={trouble} />;
  if (!answer) return <Text id="search:search.loading" />;

  const count = answer.results.length;
  const values = { query: <bdi>{query}</bdi> };
  if (count === 0) return <Text id="search:search.none" values={values} className={trouble} />;
  const found = answer.partly ? 'search:search.partly' : 'search:search.found';
  return <Text id={found} values={{ ...values, count }} />;
}
