import { searchIndexPath } from '#schema/addresses.ts';
import type { OutputFiles } from '../output-files.ts';
import type { SitePlan } from '../site-plan.ts';
import { searchIndexOf } from './search-index.ts';

/** The files through which visitors, search engines and feed readers find the pages. */
export function findingFiles(plan: SitePlan): OutputFiles {
  const files: OutputFiles = new Map();
  for (const edition of plan.editions) {
    const { tag } = edition.source.language;
    files.set(searchIndexPath(tag).slice(1), () => JSON.stringify(searchIndexOf(plan, edition)));
  }
  return files;
}
