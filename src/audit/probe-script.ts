import { fileURLToPath } from 'node:url';
import { build } from 'vite';

let bundled: Promise<string> | undefined;

/** The modules of `probe/`, which run inside the audited page, as one script. */
export function probeScript(): Promise<string> {
  const entry = fileURLToPath(new URL('probe/index.ts', import.meta.url));
  bundled ??= build({
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    build: { write: false, minify: false, lib: { entry, name: 'probe', formats: ['iife'] } },
  }).then((results) => {
    const [result] = [results].flat();
    if (!result || !('output' in result)) throw new Error('The audit could not bundle its probe.');
    return result.output[0].code;
  });
  return bundled;
}
