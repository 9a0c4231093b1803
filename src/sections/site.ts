import { createContext, use } from 'react';
import type { Site } from '#schema/page-data.ts';

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('This section needs a SiteContext around it.');
  return site;
}
