import type { MouseEvent, ReactNode } from 'react';
import { sharePopupPx } from '#schema/constants.ts';
import type { NamedLink } from '#schema/views.ts';
import { useAddress } from '#i18n/locale.ts';
import { Text } from '#i18n/Text.tsx';
import { useText } from '#i18n/useText.ts';
import { query } from '#sections/contact-links.ts';
import { networkIcons } from '#sections/network-icons.ts';
import { useSite } from '#sections/site.ts';
import { look } from '#ui/Button.css.ts';
import { Label } from '#ui/Button.tsx';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/Icon.tsx';
import { minorHeading, panel, row, screenOnly, stack } from '#ui/theme/utilities.css.ts';
import { useHydrated } from '#ui/useHydrated.ts';

function openPopup(event: MouseEvent<HTMLAnchorElement>): void {
  const { width, height } = sharePopupPx;
  const popup = open(event.currentTarget.href, '_blank', `popup,width=${width},height=${height}`);
  // A blocked popup leaves the link to open a tab.
  if (!popup) return;
  popup.opener = null;
  event.preventDefault();
}

export function Share({ article }: { article: NamedLink }): ReactNode {
  const hydrated = useHydrated();
  const url = (useSite().origin ?? (hydrated ? location.origin : '')) + useAddress(article.path);
  const text = useText().t(article.name);
  const networks = [
    ['linkedin', `https://www.linkedin.com/sharing/share-offsite/${query({ url })}`],
    ['x', `https://x.com/intent/post${query({ url, text })}`],
  ] as const;

  return (
    <div className={classes(panel, stack, screenOnly)}>
      <Text as="h2" id="pages:article.share" className={minorHeading} />
      <div className={row}>
        {networks.map(([network, href]) => (
          <a
            key={network}
            href={href}
            target="_blank"
            rel="noopener noreferrer"
            className={look.secondary}
            onClick={openPopup}
          >
            <Icon shape={networkIcons[network]} />
            <Label label={`pages:article.${network}`} subject="pages:article.popup" />
          </a>
        ))}
      </div>
    </div>
  );
}
