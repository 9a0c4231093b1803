import { readdirSync, statSync } from 'node:fs';
import { siteUrl } from '../support/build.ts';
import { afara, run } from '../support/command.ts';
import { addLanguages, multiply } from '../support/growth.ts';
import { copyProject, type ProjectCopy } from '../support/project.ts';
import { kB, ms, printTable } from './report.ts';

const reportMemory = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

const seconds = (time: number) => `${(time / 1000).toFixed(1)} s`;

const languagesOf = (project: ProjectCopy) =>
  readdirSync(project.path('locales')).filter((name) => !name.endsWith('.json')).length;

const sizes: Record<string, (project: ProjectCopy) => void> = {
  Today: () => undefined,
  '50 articles, 140 courses': (project) => {
    multiply(project, 'articles', 50);
    multiply(project, 'courses', 140);
  },
  '40 languages': (project) => addLanguages(project, languagesOf(project), 40),
};

async function timeBuild(project: ProjectCopy) {
  const started = performance.now();
  const options = ['--import', reportMemory, afara, 'build', '--root', project.root];
  const { code, output } = await run(process.execPath, options, {
    environment: { SITE_URL: siteUrl },
  });
  if (code !== 0) throw new Error(output);
  return {
    time: performance.now() - started,
    pages: Number(/Built (\d+) pages/.exec(output)?.[1]),
    memory: Number([...output.matchAll(/peak (\d+)/g)].at(-1)?.[1]) / 1024,
  };
}

export async function benchGrowth() {
  const rows = [];
  for (const [name, grow] of Object.entries(sizes)) {
    console.log(`Building: ${name}`);
    const project = copyProject({ languages: 'all' });
    grow(project);
    const first = await timeBuild(project);
    // The first also draws the link previews, which would flatter the ratios.
    project.remove('dist');
    const full = await timeBuild(project);
    project.editJson('locales/en/pages.json', ({ industries }) => (industries.list += '!'));
    const onePage = await timeBuild(project);
    project.editJson('locales/en/common.json', ({ footer }) => (footer.tagline += '!'));
    const everyPage = await timeBuild(project);
    const withRatio = (time: number) => `${seconds(time)} (${(time / full.time).toFixed(2)})`;
    rows.push([
      name,
      String(full.pages),
      seconds(first.time),
      seconds(full.time),
      ms(full.time / full.pages),
      withRatio(onePage.time),
      withRatio(everyPage.time),
      `${Math.round(Math.max(...[first, full, onePage, everyPage].map(({ memory }) => memory)))} MB`,
      kB(statSync(project.path('dist/pentest/index.html.br')).size),
    ]);
  }
  printTable(
    [
      'Content',
      'Pages',
      'First build',
      'Full build',
      'Per page',
      'One English text (× full)',
      "The footer's English (× full)",
      'Peak memory',
      'HTML of /pentest',
    ],
    rows,
  );
}
