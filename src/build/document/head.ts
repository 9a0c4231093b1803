import { cutAt } from '#i18n/graphemes.ts';
import { addressOf } from '#schema/addresses.ts';
import { baseLanguage } from '#schema/language.ts';
import type { Head, HeadTag } from '#schema/page-data.ts';
import { previewSize } from '../media/preview.ts';
import type { PlannedPage, SitePlan } from '../site-plan.ts';

const descriptionLimit = 200;

const meta = (kind: 'name' | 'property', name: string, content: string): HeadTag => ({
  tag: 'meta',
  attributes: { [kind]: name, content },
});
const link = (attributes: Record<string, string>): HeadTag => ({ tag: 'link', attributes });

/** Absolute once SITE_URL is set, which a release demands. */
export function publicAddress({ settings }: SitePlan, tag: string, path: string): string {
  return (settings.origin ?? '') + addressOf(settings.base, tag, path);
}

export function descriptionOf({ draft, edition }: PlannedPage): string {
  const [paragraph = ''] = edition.source.texts.read(draft.description).text.split('\n');
  const start = cutAt(paragraph, descriptionLimit);
  return start === undefined ? paragraph : `${start.replace(/\s+\S*$/, '')}…`;
}

function addressTags(plan: SitePlan, page: PlannedPage): HeadTag[] {
  if (page.draft.fallback) return [meta('name', 'robots', 'noindex')];
  const { path, language, mostlyUntranslated, alias } = page;
  const canonical = publicAddress(plan, mostlyUntranslated ? baseLanguage : language.tag, path);
  const tags =
    mostlyUntranslated || alias
      ? []
      : (plan.listed.get(path) ?? []).map((other) => other.language.tag);
  const alternate = (hreflang: string, tag: string): HeadTag =>
    link({ rel: 'alternate', hreflang, href: publicAddress(plan, tag, path) });
  return [
    link({ rel: 'canonical', href: canonical }),
    meta('property', 'og:url', canonical),
    ...tags.map((tag) => alternate(tag, tag)),
    ...(tags.length > 0 ? [alternate('x-default', baseLanguage)] : []),
  ];
}

export function headOf(plan: SitePlan, page: PlannedPage): Head {
  const { draft, edition, language } = page;
  const { texts } = edition.source;
  const name = texts.read(draft.title);
  const description = descriptionOf(page);
  const picture = (plan.settings.origin ?? '') + page.preview;
  const sharing = {
    type: draft.kind === 'article' ? 'article' : 'website',
    site_name: edition.site.firm,
    title: name.text,
    description,
    image: picture,
    'image:width': String(previewSize.width),
    'image:height': String(previewSize.height),
  };
  return {
    title: texts.read({ key: 'common:title', values: { page: draft.title } }).text,
    titleLanguage: name.fallback ? baseLanguage : language.tag,
    tags: [
      meta('name', 'description', description),
      ...addressTags(plan, page),
      ...Object.entries(sharing).map(([key, value]) => meta('property', `og:${key}`, value)),
      meta('name', 'twitter:card', 'summary_large_image'),
    ],
  };
}
