import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { vi } from 'vitest';
import { sendFormPath } from '#schema/email-provider.ts';
import { findProgram } from '#audit/chromium.ts';
import { readHostRules } from '#generator/publish/host-files.ts';
import type { Site } from '../../support/build.ts';
import { afterFile, temporaryFolder } from '../../support/clean-up.ts';
import { launch } from '../../support/command.ts';
import { freePort } from './ports.ts';

export const brotliModule = '/usr/lib/nginx/modules/ngx_http_brotli_static_module.so';

/** Puts a build behind Debian's nginx, as docs/deploying.md does. Its form keeps its local inbox. */
export async function behindNginx(site: Site): Promise<Site> {
  const { base } = readHostRules(site.folder);
  const home = temporaryFolder();
  const published = join(home, 'www', base);
  mkdirSync(dirname(published), { recursive: true });
  symlinkSync(site.folder, published);

  const port = await freePort();
  const buffers = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(home, 'main.conf'),
    `load_module ${brotliModule};
    daemon off;
    master_process off;
    pid ${home}/pid;
    events {}
    http {
      include /etc/nginx/mime.types;
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${home}/${name};`).join('\n')}
      server {
        listen 127.0.0.1:${port};
        root ${home}/www;
        include ${published}/nginx.conf;
        location = ${base}${sendFormPath} { proxy_pass ${new URL(site.url).origin}; }
      }
    }`,
  );

  const options = ['-e', 'stderr', '-c', join(home, 'main.conf')];
  const { child, printed, closed } = launch(findProgram('nginx') ?? 'nginx', options);
  afterFile(() => child.kill() && closed);
  const url = `http://127.0.0.1:${port}${base}`;
  await vi
    .waitFor(() => fetch(url), 30_000)
    .catch((cause) => {
      throw new Error(`nginx did not start:\n${printed.output}`, { cause });
    });
  return { ...site, url };
}
