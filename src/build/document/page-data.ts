import type { PageData } from '#schema/page-data.ts';
import type { Page } from '#schema/page-records.ts';
import type { PlannedPage, SitePlan } from '../site-plan.ts';
import { headOf } from './head.ts';

export function pageDataOf(plan: SitePlan, page: PlannedPage, bundle: string): PageData {
  const { draft, edition, textKeys, mostlyUntranslated } = page;
  return {
    // TypeScript loses the tie between a kind and its records once they are named apart.
    ...({ kind: draft.kind, records: draft.records } as Page),
    bundle,
    path: draft.fallback ? undefined : draft.path,
    mostlyUntranslated,
    head: headOf(plan, page),
    site: edition.site,
    texts: edition.source.texts.gather([...edition.shellKeys, ...textKeys]),
  };
}
