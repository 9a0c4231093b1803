import { beforeAll, expect, test } from 'vitest';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import {
  button,
  expectCleanEditor,
  git,
  readyProject,
  startEditor,
  type Editor,
} from '#tests/support/editor.ts';

const project = readyProject();
const host = temporaryFolder();
const here = (...options: string[]) => git(project.root, ...options);
const setYear = (year: number) =>
  project.editJson('src/content/site.json', (site) => (site.copyrightYear = year));
const identity = ['-c', 'user.name=Tester', '-c', 'user.email=tester@firm.test'];
let editor: Editor;

beforeAll(async () => {
  await git(host, 'init', '--bare', '--initial-branch=main');
  project.write('.gitignore', '.cache\ndist\n.env\n');
  project.write('notes.txt', 'First');
  await here('init', '--initial-branch=main');
  await here('add', '--all');
  await here(...identity, 'commit', '--message=Start');
  await here('remote', 'add', 'origin', host);
  await here('push', '--set-upstream', 'origin', 'main');
  await here('config', 'user.useConfigOnly', 'true');
  editor = await startEditor(project);
});

test('Publish pushes the content alone, and each failure of git loses nothing', async () => {
  setYear(2030);
  project.write('notes.txt', 'Staged by a developer');
  await here('add', 'notes.txt');
  const colleague = temporaryFolder();
  await git(colleague, 'clone', host, '.');
  await git(colleague, ...identity, 'commit', '--allow-empty', '--message=Meanwhile');
  await git(colleague, 'push');

  const page = await editor.open('/publish');
  await button(page, 'Publish').click();
  const push = async (step: string) => {
    await button(page, 'Commit and push').click({ timeout: 170_000 });
    return page.getByRole('region', { name: `Git could not ${step}` }).innerText();
  };
  expect(await push('commit')).toMatch(/does not know who you are[^]*git config/);
  expect(project.readJson('src/content/site.json').copyrightYear).toBe(2030);
  await expectCleanEditor(page);

  await here('config', 'user.name', 'Tester');
  await here('config', 'user.email', 'tester@firm.test');
  expect(await push('push')).toMatch(/run “git pull”[^]*\[rejected]/);
  expect(await git(host, 'log', '-1', '--format=%s', 'main')).toBe('Meanwhile');
  expect(await here('status', '--short')).toBe('M  notes.txt');

  await here('pull', '--rebase', '--autostash');
  await button(page, 'Commit and push').click();
  await page.getByText('Pushed to origin/main.').waitFor();
  expect(await git(host, 'show', '--name-only', '--format=%s', 'main')).toBe(
    'Firm and branding: changed Copyright year.\n\nsrc/content/site.json',
  );
});

test("a push goes to the branch that the screen names, whatever git's settings say", async () => {
  const other = temporaryFolder();
  await git(other, 'init', '--bare');
  await here('config', 'remote.origin.push', 'refs/heads/*:refs/heads/elsewhere/*');
  await here('remote', 'add', 'other', other);
  await here('config', 'remote.pushDefault', 'other');
  await here('config', 'push.followTags', 'true');
  await here('commit', '--all', '--message=Notes');
  await here('tag', '--message=Not yet', 'v1');
  expect(await editor.call('commit', { message: 'Nothing new', push: true })).toBeUndefined();
  expect(await git(host, 'branch', '--format=%(refname:short) %(subject)')).toBe('main Notes');
  expect(await git(other, 'branch')).toBe('');
  expect(await git(host, 'tag')).toBe('');
});

test('a side branch that tracks main is not pushed to main', async () => {
  const published = await git(host, 'rev-parse', 'main');
  await here('switch', '--create', 'side', '--track', 'origin/main');
  await here('config', 'push.default', 'upstream');
  setYear(2032);
  const page = await editor.open('/publish');
  await button(page, 'Publish').click();
  await button(page, 'Commit and push').click({ timeout: 170_000 });
  expect(await page.getByRole('region', { name: 'Git could not push' }).innerText()).toMatch(
    /git push --set-upstream origin HEAD[^]*side\.\.\.origin\/main/,
  );
  expect(await git(host, 'rev-parse', 'main')).toBe(published);
});

test('what was saved after the release is not committed', async () => {
  setYear(2031);
  const { refusal } = await editor.attempt('commit', { message: 'A year', push: true });
  expect(refusal.message).toContain('src/content/site.json has changed since the release');
});
