import { X } from 'lucide';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { announcementNames } from '#schema/constants.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { IconButton, NewTabLink } from '#ui/Button.tsx';
import { ContentLink } from '#ui/ContentLink.tsx';
import { focusOn } from '#ui/focus.ts';
import { writeStored } from '#ui/storage.ts';
import { borderOnBand } from '#ui/theme/palette.ts';
import { needsScripts } from '#ui/theme/utilities.css.ts';
import { row } from './Header.css.ts';
import { bar } from './UtilityBar.css.ts';

type Props = { id: string; text: TextKey; link?: string; url?: string; linkLabel?: TextKey };

const { element, storageKey } = announcementNames;

/** Not in a style sheet, which every page of every site would carry. */
const slim = {
  // The button's room is kept while it is hidden, so late scripts do not wrap the words anew.
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) clamp(44px, 13.75vw, 2.75rem)',
  minBlockSize: '3.75rem',
  paddingBlock: '0.5rem',
  fontSize: '1rem',
  lineHeight: 1.4,
};
const ruled = { borderBlockEnd: `1px solid ${borderOnBand}` };

function dismiss(id: string): void {
  focusOn(document.querySelector(`#${element} + *`));
  document.documentElement.dataset[element] = 'off';
  writeStored('localStorage', storageKey, id);
}

/** Always drawn. `generator/announcement.ts` says what hides it. */
export function Announcement({ id, text, link, url, linkLabel }: Props): ReactNode {
  const { t } = useTranslation();
  const label = linkLabel && <Text id={linkLabel} />;
  return (
    <section id={element} aria-label={t('pages:announcement.label')} className={bar} style={ruled}>
      <div className={row} style={slim}>
        <p>
          <Text id={text} /> {link && <ContentLink to={link}>{label}</ContentLink>}
          {url && <NewTabLink href={url}>{label}</NewTabLink>}
        </p>
        <IconButton
          icon={X}
          label="pages:announcement.dismiss"
          className={needsScripts}
          data-widget="announcement"
          onClick={() => dismiss(id)}
        />
      </div>
    </section>
  );
}
