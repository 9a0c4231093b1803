import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { auditPage } from '#audit/audit-page.ts';
import { themes } from '#audit/rules.ts';
import type { Environment } from '#project/settings.ts';
import { afara, run, startServer } from './command.ts';
import { releaseSettings, writeRealContacts } from './owner.ts';
import { copySmallProject, type Json, type ProjectCopy } from './project.ts';
import { visit, type VisitOptions } from './visit.ts';

export type Editor = Awaited<ReturnType<typeof startEditor>>;

/** A small project that a release would accept. */
export function readyProject(languages: string[] = []) {
  const project = copySmallProject(languages);
  writeRealContacts(project);
  project.write(
    '.env',
    Object.entries(releaseSettings)
      .map((pair) => `${pair.join('=')}\n`)
      .join(''),
  );
  return project;
}

/** So that git reads none of the developer's own settings. */
const ownGit = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export async function git(cwd: string, ...options: string[]) {
  const { code, stdout, output } = await run('git', options, { cwd, environment: ownGit });
  expect(code, output).toBe(0);
  return stdout.trim();
}

export async function startEditor(project: ProjectCopy, environment: Environment = {}) {
  const server = await startServer(
    process.execPath,
    [afara, 'edit', '--root', project.root, '--url-only'],
    {
      environment: { PORT: '0', ...ownGit, ...environment },
    },
  );
  const post = async (path: string, body: BodyInit): Promise<Json> =>
    (await fetch(`${server.url}/${path}`, { method: 'POST', body })).json();
  const attempt = (name: string, input = {}) => post(`call/${name}`, JSON.stringify(input));
  return {
    ...server,
    post,
    /** Gives `result` or `refusal`. */
    attempt,
    async call(name: string, input = {}) {
      const { result, refusal } = await attempt(name, input);
      expect(refusal).toBeUndefined();
      return result;
    },
    open: (path: string, options?: VisitOptions) => openEditor(server, path, options),
  };
}

export async function openEditor(site: { url: string }, path: string, options?: VisitOptions) {
  // With a setting of its own, a visit gets a new tab, which holds no earlier test's drafts.
  const page = await visit(path, { site, waitForHydration: false, locale: 'en-NG', ...options });
  await page.getByRole('heading', { level: 1 }).waitFor();
  return page;
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

/** A label may end in "(optional)". */
export const field = (within: Pick<Page, 'getByLabel'>, label: string) =>
  within.getByLabel(new RegExp(`^\\s*${label}( \\(optional\\))?\\s*$`)).filter({ visible: true });

export async function follow(page: Page, ...links: (string | RegExp)[]) {
  for (const name of links) {
    const from = page.url();
    await page.getByRole('link', { name, exact: true }).first().click();
    await page.waitForURL((url) => url.href !== from);
    await page.locator('main[data-loading=false]').waitFor();
  }
}

export async function saveForm(page: Page) {
  await button(page, 'Save').click();
  const refusal = page.getByRole('region', { name: /must be fixed|did not work|has changed/ });
  await button(page, 'Undo').or(refusal).waitFor();
  expect(await refusal.allInnerTexts()).toEqual([]);
}

export const previewOf = (page: Page) => page.frameLocator('iframe');

/** The audit's checks and its advice, on the screen as it stands. `adapted` adds large text and forced colours. */
export async function expectCleanEditor(page: Page, { adapted = false } = {}) {
  const { violations, advice } = await auditPage(page, {
    themes,
    isOwn: true,
    inState: true,
    adapted,
  });
  expect(
    [...violations, ...advice].map(({ rule, html, detail }) => `${rule.id}: ${html}\n${detail}`),
  ).toEqual([]);
}
