import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '#project/cache.ts';
import { packageFolder } from '#project/settings.ts';

/** Changes with the code in these folders of the package, and with its libraries. */
export function codeFingerprint(folders: string[]): string {
  const code = folders.flatMap((folder) =>
    readdirSync(join(packageFolder, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => join(folder, name)),
  );
  const texts = [...code.sort(), 'vite.config.ts', 'package.json', 'package-lock.json']
    .filter((file) => existsSync(join(packageFolder, file)))
    .map((file) => `${file}\n${readFileSync(join(packageFolder, file), 'utf8')}`);
  return fingerprint(texts.join('\n'));
}
