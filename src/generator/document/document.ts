import { escapeText } from 'entities';
import { providerOrigin } from '#schema/email-provider.ts';
import { documentIds, pageTagAttribute } from '#schema/page-data.ts';
import { brandVariables, type BrandColours, type BrandValues } from '#ui/theme/palette.ts';
import { embedOf } from '#project/content/embeds.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { brandValues } from '../media/colours.ts';
import { metaPolicy, type PolicyInput } from '../publish/security-policy.ts';
import { structuredDataOf } from '../seo/structured-data.ts';
import type { PlannedPage, SitePlan } from '../site-plan.ts';
import { analyticsOf } from './analytics.ts';
import { jsonScript, startTag } from './markup.ts';
import { pageDataOf } from './page-data.ts';
import { scriptStyles } from './script-styles.ts';

function headScriptsOf({ announcement }: SitePlan, { headScript }: Bundle): string[] {
  return announcement ? [headScript, announcement.script] : [headScript];
}

/** What this site's pages may load: only the origins that its settings and content name. */
export function policyOf(plan: SitePlan, bundle: Bundle): PolicyInput {
  const { project, settings } = plan;
  const analytics = analyticsOf(plan);
  const { site, videos } = project.content;
  const frames = [site.contact.mapEmbed, ...videos.items.flatMap(({ player }) => player ?? [])];
  return {
    inlineScripts: [...headScriptsOf(plan, bundle), ...analytics.inlineScripts],
    scriptOrigins: analytics.scriptOrigins,
    // Some services count with an image.
    imageOrigins: analytics.connectOrigins,
    connectOrigins: [...(settings.provider ? [providerOrigin] : []), ...analytics.connectOrigins],
    frameOrigins: frames
      .flatMap((typed) => embedOf(typed).frame ?? [])
      .map((url) => new URL(url).origin),
  };
}

export function brandStyles(brand: BrandColours, headingFont: string): string {
  const colours = brandValues(brand);
  const names = Object.keys(colours) as (keyof BrandValues)[];
  const variables = names.map((name) => `${brandVariables[name]}:${colours[name]}`).join(';');
  // "optional" never swaps the face under a reader, so nothing shifts.
  const face = `font-family:Headings;font-weight:700;font-display:optional;src:url(${headingFont})`;
  return `:root{${variables}}@font-face{${face}}`;
}

function ownerStyles({ project, media, announcement }: SitePlan): string {
  return (
    brandStyles(project.content.site.colours, media.headingFont) + (announcement?.styles ?? '')
  );
}

export async function renderDocument(
  plan: SitePlan,
  page: PlannedPage,
  bundle: Bundle,
): Promise<string> {
  const data = pageDataOf(plan, page, bundle.id);
  const { title, titleLanguage, tags } = data.head;
  const { media, project } = plan;
  const { standIn, needsScripts } = page.declaration;
  // A stand-in's document goes on to draw a page of any language.
  const languages = (standIn ? plan.languages : [page]).map(({ language }) => language);
  const structuredData = structuredDataOf(plan, page);
  const policy = metaPolicy(policyOf(plan, bundle));
  const assets = bundle.assetsOf([
    `pages/${page.declaration.component}`,
    ...page.parts.map(({ file }) => file),
  ]);
  const at = (file: string): string => `${plan.settings.base}/${file}`;
  const scripts = [bundle.entry, ...assets.scripts].map(at);
  const sheets = assets.sheets.map(at);
  return [
    '<!DOCTYPE html>',
    startTag('html', {
      lang: page.language.tag,
      dir: page.language.direction,
      ...((standIn || needsScripts) && { 'data-needs-scripts': '' }),
      ...plan.announcement?.rootAttributes,
    }),
    '<head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    startTag('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }),
    `${startTag('title', { lang: titleLanguage })}${escapeText(title)}</title>`,
    ...tags.map(({ tag, attributes }) => startTag(tag, { ...attributes, [pageTagAttribute]: '' })),
    startTag('meta', { name: 'theme-color', content: project.content.site.colours.brand }),
    startTag('link', { rel: 'icon', href: media.icons.svg }),
    startTag('link', { rel: 'apple-touch-icon', href: media.icons.touch }),
    `${startTag('script', { 'data-files': scripts.join(' ') })}${bundle.headScript}</script>`,
    plan.announcement ? `<script>${plan.announcement.script}</script>` : '',
    `<style>${ownerStyles(plan)}${assets.styles}${languages.map(scriptStyles).join('')}</style>`,
    `</head><body><div id="${documentIds.root}">${await bundle.prerender(data, page.alias ?? page.path)}</div>`,
    jsonScript({ type: 'application/json', id: documentIds.data }, data),
    // Beside the page's data, whose texts it repeats: so near them, it compresses to little.
    structuredData
      ? jsonScript({ type: 'application/ld+json', [pageTagAttribute]: '' }, structuredData)
      : '',
    // A disabled link is not fetched, and tells Vite's loader that the page has those styles.
    ...sheets.map((href) => startTag('link', { rel: 'stylesheet', href, disabled: '' })),
    ...analyticsOf(plan).tags,
    '</body></html>\n',
  ].join('');
}
