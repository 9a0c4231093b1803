import type { Language } from '#schema/language.ts';
import type { FetchedPage, PageData, Sent, Site } from '#schema/page-data.ts';
import { fileLinkMark } from '#schema/urls.ts';
import { DateTime, Derived, IconRef, KeywordsRef, Money, Part, TextRef } from '#schema/values.ts';
import type { Formats } from '../formats.ts';
import { iconShape } from '../media/drawings/svg.ts';
import type { PlannedPage, SitePlan } from '../site-plan.ts';
import { unsentKeysIn, type Texts } from '../texts.ts';
import { headOf } from './head.ts';

function send<Value>(
  value: Value,
  { fileLinks, settings }: SitePlan,
  formats: Formats,
): Sent<Value> {
  function convert(part: unknown): unknown {
    if (part instanceof KeywordsRef) return undefined;
    if (part instanceof TextRef) return part.textKey;
    if (part instanceof Derived) return part.sent;
    if (part instanceof IconRef) return iconShape(part.iconName);
    if (part instanceof DateTime) return formats.time(part);
    if (part instanceof Money) return formats.money(part);
    if (part instanceof Part)
      return { part: part.declaration.exported, props: convert(part.props) };
    if (typeof part === 'string' && fileLinks.has(part)) return fileLinkMark + settings.base + part;
    if (Array.isArray(part)) return part.map(convert);
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).map(([name, field]) => [name, convert(field)]));
  }
  return convert(value) as Sent<Value>;
}

/** Only a release does: a worker would outlive a preview, on a port that other programs use too. */
export function readsOffline({ project }: SitePlan): boolean {
  return project.heldBack !== undefined && project.content.site.offline;
}

function siteOf(
  plan: SitePlan,
  language: Language,
  formats: Formats,
  texts: Texts,
  shellKeys: string[],
): Site {
  const { firm, copyrightYear, contact } = plan.project.content.site;
  const { email, careersEmail, phone, whatsapp, address, mapLink } = contact;
  return {
    ...plan.settings,
    ...send(plan.navigation, plan, formats),
    ...send(plan.shell, plan, formats),
    firm,
    logo: plan.media.logo,
    wordmark: plan.media.wordmark,
    language,
    digits: formats.digits,
    languages: plan.languages.map(({ language: { tag, name, direction } }) => ({
      tag,
      name,
      direction,
    })),
    contact: { email, careersEmail, phone, whatsapp, address, mapLink },
    usualParts: plan.usualParts,
    copyrightYear: formats.year(copyrightYear),
    ...(readsOffline(plan) && { readsOffline: true }),
    texts: texts.gather(shellKeys),
  };
}

/** Pages come language by language, and a page's files one after the other. */
function keepingLast<Given extends unknown[], Made>(
  make: (...given: Given) => Made,
): (...given: Given) => Made {
  let last: { given: Given; made: Made } | undefined;
  return (...given) => {
    if (!last?.given.every((each, at) => each === given[at]))
      last = { given, made: make(...given) };
    return last.made;
  };
}

const sharedSiteOf = keepingLast(siteOf);

export const pageDataOf = keepingLast(
  (plan: SitePlan, page: PlannedPage, bundle: string): PageData => {
    const { kind, declaration, mostlyUntranslated } = page;
    const unsent = unsentKeysIn(page.props);
    return {
      kind,
      props: send(page.props, plan, page.formats),
      parts: page.parts.map(({ exported }) => exported),
      bundle,
      ...(!declaration.standIn && { path: page.path, parent: declaration.parent }),
      mostlyUntranslated,
      ...(page.unreviewed && { unreviewed: true }),
      head: headOf(plan, page),
      site: sharedSiteOf(plan, page.language, page.formats, page.texts, page.shellKeys),
      texts: page.texts.gather(page.textKeys.filter((key) => !unsent.has(key))),
    };
  },
);

export function fetchedPageOf(plan: SitePlan, page: PlannedPage, bundle: string): FetchedPage {
  const data = pageDataOf(plan, page, bundle);
  return page.declaration.standIn ? data : { ...data, site: undefined };
}
