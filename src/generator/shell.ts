import type { Content } from '#schema/content.ts';
import type { IconShape, Picture } from '#schema/page-data.ts';
import { IconRef, type Part, type TextRef } from '#schema/values.ts';
import { text } from '#pages/declaration.ts';
import { parts } from '#pages/parts.ts';
import type { PlannedAnnouncement } from './announcement.ts';
import type { Media } from './media/media.ts';
import { profileIcons } from './media/profile-icons.ts';

type SiteFile = Content['site'];

type Profile = { url: string; icon: IconShape | IconRef } & ({ label: TextRef } | { name: string });

/** What the header and the footer show of the firm, besides its menus and its main contacts. */
export type Shell = {
  nameSize: string | undefined;
  social: Profile[];
  morePhones: Part | undefined;
  announcement: Part | undefined;
};

/** The contact page lists them all. */
const morePhonesInFooter = 3;

/** In pixels, in a header 320 wide. `letter` is the width of a letter at a font size of 1. */
const narrow = { room: 162, bridge: 36, logoHeight: 56, logoWidth: 70, font: 24, letter: 0.6 };

/** Such that the name fits beside the mark on two lines, with no word broken. */
function nameSizeOf(firm: string, logo: Picture | undefined): string | undefined {
  const mark = logo
    ? Math.min(narrow.logoWidth, (narrow.logoHeight * logo.width) / logo.height)
    : narrow.bridge;
  const letters = Math.max(firm.length / 2, ...firm.split(/[\s-]/).map(({ length }) => length));
  const size = (narrow.room - mark) / (letters * narrow.letter);
  return size < narrow.font ? `clamp(13px,${(size / 3.2).toFixed(1)}vw,1.5rem)` : undefined;
}

function profileOf({ network, name = '', icon, url }: SiteFile['social'][number]): Profile {
  const link = { url, icon: icon ?? (network ? profileIcons[network] : new IconRef('Globe')) };
  if (name || !network) return { ...link, name };
  // Every page is sent all of `common`, so it names only the standard four.
  const isRare = network === 'youtube' || network === 'tiktok' || network === 'github';
  return { ...link, label: text(isRare ? `pages:social.${network}` : `common:social.${network}`) };
}

export function shellOf(
  { firm, social, contact }: SiteFile,
  media: Media,
  announcement: PlannedAnnouncement | undefined,
): Shell {
  const phones = contact.morePhones.slice(0, morePhonesInFooter);
  return {
    nameSize: media.wordmark ? undefined : nameSizeOf(firm, media.logo),
    social: social.map(profileOf),
    morePhones: phones.length > 0 ? parts.footerPhones({ phones }) : undefined,
    announcement: announcement?.part,
  };
}
