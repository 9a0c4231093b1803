import { existsSync } from 'node:fs';
import type { TestProject } from 'vitest/node';
import { findProgram } from '#audit/chromium.ts';
import { provideSite } from '#tests/support/global-setup.ts';
import { copySmallProject } from '#tests/support/project.ts';
import { brotliModule } from './nginx.ts';

const programs = ['firefox-esr', 'WebKitWebDriver', 'Xvfb', 'nginx', 'pdftotext', 'git', 'openssl'];
const packages =
  'firefox-esr webkit2gtk-driver xvfb nginx-light libnginx-mod-http-brotli-static poppler-utils git openssl';

export default function setUp(tests: TestProject) {
  const missing = programs.filter((name) => !findProgram(name));
  if (!existsSync(brotliModule)) missing.push(brotliModule);
  if (missing.length > 0) {
    throw new Error(
      `The system tests cannot find ${missing.join(', ')}. On Debian: apt install ${packages}`,
    );
  }
  return provideSite(tests, copySmallProject(['fr']));
}
