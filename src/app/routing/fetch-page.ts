import { matchPath } from 'react-router-dom';
import { addressOf, dataPath } from '#schema/addresses.ts';
import type { PageData } from '#schema/page-data.ts';
import { routes, type RouteKind } from '#schema/routes.ts';
import { pageComponents, withComponent, type ReadyPage } from './page-components.ts';

export const fetchTimeoutMs = 15_000;

export function matchRoute(path: string): { kind: RouteKind; key?: string } | undefined {
  for (const kind of Object.keys(routes) as RouteKind[]) {
    const match = matchPath<string>(routes[kind], path);
    if (match) return { kind, key: match.params.key };
  }
  return undefined;
}

/** Fetches the page at an English path, in a language. `running` is any page of this document. */
export async function fetchPage(running: PageData, tag: string, path: string): Promise<ReadyPage> {
  const guess = matchRoute(path);
  // The code travels beside the data, not after it. If it fails, the import below says so.
  if (guess) pageComponents[guess.kind]().catch(() => undefined);

  const address = dataPath(addressOf(running.site.base, tag, path));
  const response = await fetch(address, { signal: AbortSignal.timeout(fetchTimeoutMs) });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  const data = (await response.json()) as PageData;
  if (data.bundle !== running.bundle) throw new Error('The site has been published anew.');
  return withComponent(data);
}
