import type { ReactNode } from 'react';
import type { Moment } from '#schema/views.ts';
import { useLocale } from '#i18n/locale.ts';

export function Time({ moment }: { moment: Moment }): ReactNode {
  // Marked, since it keeps the page's language inside a sentence that fell back to English.
  const { tag, direction } = useLocale().language;
  return (
    <time dateTime={moment.iso} lang={tag} dir={direction}>
      {moment.text}
    </time>
  );
}
