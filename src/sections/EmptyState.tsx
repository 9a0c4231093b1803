import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { Notice } from '#ui/Notice.tsx';

/** Stands in for a list that has no records. */
export function EmptyState({ text }: { text: TextKey }): ReactNode {
  return (
    <Notice>
      <Text as="p" id={text} />
    </Notice>
  );
}
