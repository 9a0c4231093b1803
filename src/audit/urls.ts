import { normalisePath } from '#schema/urls.ts';
import home from '#pages/home/home.page.ts';
import services from '#pages/services/services.page.ts';
import training from '#pages/training/training.page.ts';

/**
 * The pages that the audit knows by their path, which releases keep. It finds all others on the
 * site itself, since a deployed copy need not match this checkout.
 */
export const knownPaths = { home: home.path, services: services.path, training: training.path };

/** The path below `folder`, or nothing if it lies elsewhere. */
export function pathBelow(folder: string, path: string): string | undefined {
  const [base, full] = [normalisePath(folder), normalisePath(path)];
  if (base === '/') return full;
  return `${full}/`.startsWith(`${base}/`) ? normalisePath(full.slice(base.length)) : undefined;
}

/** The path and the query, within the site at `root`, that a link leads to. */
export function addressWithin(root: URL, url: URL): string | undefined {
  const path = url.origin === root.origin ? pathBelow(root.pathname, url.pathname) : undefined;
  return path && path + url.search;
}

export const withoutQuery = (address: string): string => address.replace(/\?.*/s, '');

/** A path as it was typed, in the form that `addressWithin` gives. */
export function readAddress(typed: string): string {
  const { pathname, search } = new URL(`http://site/${typed}`);
  return normalisePath(pathname) + search;
}

export function urlWithin(root: URL, path: string): URL {
  return new URL(root.origin + root.pathname.replace(/\/$/, '') + path);
}
