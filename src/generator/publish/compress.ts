import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** The kinds of file that gain from compression, by extension. */
export const compressibleTypes: Record<string, string> = {
  css: 'text/css; charset=utf-8',
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  json: 'application/json',
  svg: 'image/svg+xml',
  txt: 'text/plain; charset=utf-8',
  vtt: 'text/vtt; charset=utf-8',
  xml: 'application/xml',
};

/** Best first. */
export const encodings = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
] as const;

export function compressibleType(path: string): string | undefined {
  return compressibleTypes[extname(path).slice(1)];
}

/** A page this heavy takes a slow line long enough to repay the wait at build time. */
const heavyPageBytes = 25_000;

/**
 * The best brotli is some thirty times slower, for 6 to 10% fewer bytes. That pays for the few
 * scripts and the heaviest pages, and not for hundreds of others and their data.
 */
async function brotli(path: string, content: string | Uint8Array): Promise<Uint8Array> {
  const at = (quality: number): Promise<Uint8Array> =>
    promisify(brotliCompress)(content, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: quality,
        [constants.BROTLI_PARAM_SIZE_HINT]: Buffer.byteLength(content),
      },
    });
  if (extname(path) === '.js') return at(11);
  const quick = await at(8);
  return extname(path) === '.html' && quick.length > heavyPageBytes ? at(10) : quick;
}

/** A file's precompressed copies by suffix: none for a kind that is compressed already. */
export async function compressedCopies(
  path: string,
  content: string | Uint8Array,
): Promise<Record<string, Uint8Array>> {
  if (!compressibleType(path)) return {};
  const [br, gz] = await Promise.all([brotli(path, content), promisify(gzip)(content)]);
  return { '.br': br, '.gz': gz };
}
