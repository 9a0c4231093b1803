import { fingerprint } from '#project/cache.ts';

/** A file of the site's media folder, made only when it is asked for. */
export type Asset = { name: string; make: () => string | Uint8Array | Promise<Uint8Array> };

/** Adds an asset to the site and gives its URL. */
export type Publish = (asset: Asset) => string;

/** The name changes with `source`, so browsers may keep the file for good, and needs no escaping. */
export function assetName(label: string, source: string | Uint8Array, extension: string): string {
  const words = label
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return `${words?.join('-').slice(0, 60) ?? 'file'}.${fingerprint(source)}.${extension}`;
}

export function readyAsset(label: string, body: string | Uint8Array, extension: string): Asset {
  return { name: assetName(label, body, extension), make: () => body };
}

/** Reads the same in an attribute and in JSON, so a page that holds both compresses one away. */
export function dataUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURI(svg).replaceAll("'", '%27').replaceAll('#', '%23')}`;
}

/** Gives an asset that is slow to make, such that later builds read it from disk. */
export type Cached = (name: string, make: () => Promise<Uint8Array>) => Asset;
