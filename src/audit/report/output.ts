import { existsSync, realpathSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { csvReport } from './csv.ts';
import { htmlReport } from './html.ts';
import { junitReport } from './junit.ts';
import type { Report } from './report.ts';
import { sarifReport, type SarifOptions } from './sarif.ts';

export type OutputOptions = SarifOptions & { out: string };

export const jsonFile = 'report.json';
export const picturesFile = 'pictures.json';
const htmlFile = 'report.html';

const formats = Object.entries<(report: Report, options: SarifOptions) => string | undefined>({
  [htmlFile]: htmlReport,
  [jsonFile]: jsonReport,
  'junit.xml': junitReport,
  'report.sarif': sarifReport,
  'report.csv': csvReport,
  [picturesFile]: shardPictures,
});

function jsonReport(report: Report): string {
  return `${JSON.stringify(report, (key, value: unknown) => (key === 'picture' ? undefined : value), 2)}\n`;
}

/** For the merge, since report.json has none. */
function shardPictures({ shard, violations }: Report): string | undefined {
  const entries = violations.flatMap((group) => group.entries);
  return shard && JSON.stringify(Object.fromEntries(entries.map((it) => [it.id, it.picture])));
}

/** Run first: a bad folder is told at once, and a failed run leaves no old report to mislead. */
export async function clearReports(out: string, inputs: string[]): Promise<void> {
  const [own, real] = [join(out, jsonFile), realpathSync.native];
  // A gate that replaced its own baseline would pass at the second try.
  if (existsSync(own) && inputs.some((file) => real(file) === real(own))) {
    throw new Error(`This run would replace ${own}, which it reads. Copy that elsewhere first.`);
  }
  try {
    await mkdir(out, { recursive: true });
    for (const [name] of formats) await rm(join(out, name), { force: true });
  } catch (cause) {
    throw new Error(`The reports cannot go in ${out}. Name a writable folder with --out.`, {
      cause,
    });
  }
}

/** Returns the path of the HTML report. */
export async function writeReports(report: Report, options: OutputOptions): Promise<string> {
  for (const [name, format] of formats) {
    const text = format(report, options);
    if (text !== undefined) await writeFile(join(options.out, name), text);
  }
  return join(options.out, htmlFile);
}
