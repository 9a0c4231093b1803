import { findChromium } from '#audit/chromium.ts';
import { cleanUp } from '#tests/support/clean-up.ts';
import { afara, startServer } from '#tests/support/command.ts';
import { copySmallProject } from '#tests/support/project.ts';

/** Compiles the editor once, so that no two workers do. Each file then has a project of its own. */
export default async function setUp() {
  await findChromium();
  const options = ['edit', '--root', copySmallProject().root, '--port', '0', '--url-only'];
  await startServer(process.execPath, [afara, ...options]).finally(cleanUp);
}
