import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { compressibleType } from './file-types.ts';

// The best brotli is some fifty times slower. It pays for the few scripts, not for every page.
const brotliQuality = { assets: 11, other: 6 };

/** A file's precompressed copies by suffix: none for a kind that is compressed already. */
export async function compressedCopies(
  path: string,
  content: string | Uint8Array,
): Promise<Record<string, Uint8Array>> {
  if (!compressibleType(path)) return {};
  const params = {
    [constants.BROTLI_PARAM_QUALITY]:
      brotliQuality[path.startsWith('assets/') ? 'assets' : 'other'],
    [constants.BROTLI_PARAM_SIZE_HINT]: Buffer.byteLength(content),
  };
  const [br, gz] = await Promise.all([
    promisify(brotliCompress)(content, { params }),
    promisify(gzip)(content),
  ]);
  return { '.br': br, '.gz': gz };
}
