import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '#audit/chromium.ts';
import { buildByCommand } from '../support/build.ts';
import { afterFile, cleanUp } from '../support/clean-up.ts';
import { copyProject } from '../support/project.ts';
import { benchData } from './data.ts';
import { benchGrowth } from './growth.ts';
import { benchLoading } from './loading.ts';
import { benchTaps } from './taps.ts';

const allParts = ['loading', 'taps', 'data', 'growth'];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: process.env.npm_config_rounds ?? '5' } },
});
const parts = positionals.length > 0 ? positionals : allParts;
const rounds = Number(values.rounds);
if (!parts.every((part) => allParts.includes(part)) || !(Number.isInteger(rounds) && rounds > 0)) {
  console.error(`Use: npm run bench -- [${allParts.join('] [')}] [--rounds 5]`);
  process.exit(2);
}

// With a debugger attached, as Playwright is, V8 parses a whole script again to find the line of
// any error that is made, and React makes some as it loads. No visitor waits for that.
const eagerPositions = '--js-flags=--no-enable-lazy-source-positions';

try {
  const site = await buildByCommand(copyProject({ languages: 'all' }));
  const browser = await chromium.launch(await chromiumOptions(eagerPositions));
  afterFile(() => browser.close());
  console.log(
    `Chromium ${browser.version()}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
  );
  if (parts.includes('loading')) await benchLoading(browser, site, rounds);
  if (parts.includes('taps')) await benchTaps(browser, site.url, rounds);
  if (parts.includes('data')) await benchData(browser);
  if (parts.includes('growth')) await benchGrowth();
} finally {
  await cleanUp();
}
