import type { ReactNode } from 'react';
import { Text } from '#i18n/Text.tsx';
import { EmptyState } from '#sections/EmptyState.tsx';
import { Notice } from '#ui/Notice.tsx';
import type { Answer } from './engine/finder.ts';

type Props = { query: string; answer: Answer | undefined; failed: boolean };

export function Status({ query, answer, failed }: Props): ReactNode {
  if (failed) return <EmptyState text="search:search.failed" />;
  if (!answer) return <Text as="p" id="search:search.loading" />;

  const values = { count: answer.results.length, query: <bdi>{query}</bdi> };
  if (values.count > 0) {
    return (
      <Text as="p" id={`search:search.${answer.partly ? 'partly' : 'found'}`} values={values} />
    );
  }
  return (
    <Notice>
      <Text as="p" id="search:search.none" values={{ query: values.query }} />
    </Notice>
  );
}
