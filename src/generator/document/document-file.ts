import type { Bundle } from '../bundle/bundle.ts';
import type { OutputFile } from '../publish/write-site.ts';
import type { PlannedPage, SitePlan } from '../site-plan.ts';
import { renderDocument } from './document.ts';

/** In place of the slow part of a document, all that it would be given. */
const askedFor: Bundle['prerender'] = (...given) => Promise.resolve(JSON.stringify(given));

/** Its inputs come from the very code that makes it, so none can be left out. */
export function documentFile(plan: SitePlan, page: PlannedPage, bundle: Bundle): OutputFile {
  return Object.assign(() => renderDocument(plan, page, bundle), {
    inputs: () => renderDocument(plan, page, { ...bundle, prerender: askedFor }),
  });
}
