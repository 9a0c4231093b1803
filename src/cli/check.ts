import { loadBundle } from '#generator/bundle/bundle.ts';
import { launchList } from '#generator/launch/launch-list.ts';
import { forRelease } from '#generator/release.ts';
import { planSite } from '#generator/site-plan.ts';
import { countOf, formatProblems, ProblemsError, type Problem } from '#project/problems.ts';
import { loadProject, type Project } from '#project/project.ts';
import { readEnvironment, readSettings } from '#project/settings.ts';
import { coverageLines } from './coverage.ts';
import { print } from './print.ts';
import { projectRoot, workFolder } from './project-root.ts';

function printGroup(heading: string, problems: Problem[]): void {
  if (problems.length > 0)
    print(['', heading, ...formatProblems(problems).map((text) => `\n${text}`)]);
}

async function checkProject(
  option: string | undefined,
  onProgress?: (step: string) => void,
): Promise<{ project: Project; list: Problem[] }> {
  const root = projectRoot(option);
  const settings = readSettings(readEnvironment(workFolder(root)));
  onProgress?.('Checking the content, the colours and the links of every page');
  const project = await loadProject(root, { quality: true });
  const release = await planSite(forRelease(project), settings);
  return { project, list: await launchList(project, release, await loadBundle(onProgress)) };
}

/** Prints every problem, also those that keep the site from being read. */
export async function runJsonCheck(option?: string): Promise<number> {
  const { list } = await checkProject(option).catch((error: unknown) => {
    if (error instanceof ProblemsError) return { list: error.problems };
    throw error;
  });
  console.log(JSON.stringify(list, null, 2));
  return list.some(({ severity }) => severity === 'error') ? 1 : 0;
}

export async function runCheck(option?: string): Promise<number> {
  const { project, list } = await checkProject(option, (step) => print([step]));
  const errors = list.filter(({ severity }) => severity === 'error');
  const warnings = list.filter(({ severity }) => severity === 'warning');
  if (project.coverage.length > 0) print(['', 'LANGUAGES', '', ...coverageLines(project.coverage)]);
  // The errors come last, where a terminal leaves them in sight.
  printGroup('WORTH A LOOK. These do not stop a release.', warnings);
  printGroup('TO FIX FIRST. A release is refused until these are gone.', errors);
  const counts = `${countOf(errors.length, 'error')}, ${countOf(warnings.length, 'warning')}`;
  print([
    '',
    errors.length > 0
      ? `Not ready to publish: ${counts}.`
      : `Ready to publish: ${counts}. Next, run: npm run release`,
  ]);
  return errors.length > 0 ? 1 : 0;
}
