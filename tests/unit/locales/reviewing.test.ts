import { stringify } from 'csv-stringify/sync';
import { describe, expect, test } from 'vitest';
import { planSite } from '#generator/site-plan.ts';
import { marksOf } from '#project/locales/marks.ts';
import { loadProject } from '#project/project.ts';
import { readSettings } from '#project/settings.ts';
import { callAfara } from '#tests/support/call.ts';
import { copySmallProject } from '#tests/support/project.ts';
import { smallProject } from './translator.ts';

const [english, french] = ['locales/en/common.json', 'locales/fr/common.json'];

async function modelTranslated() {
  const project = smallProject();
  project.writeJson(french, { welcome: 'Bienvenue', thanks: 'Merci, {{name}}' });
  project.writeJson('locales/fr.settings.json', { modelTranslated: true });
  await project.run('sync');
  /** Exports now. Its result fills in one row's cells, and imports the sheet. */
  async function takeSheet() {
    await project.run('export', 'fr', project.sheet);
    const rows = project.readSheet();
    const handBack = (name: string, cells: object) => {
      const filled = rows.map((row) => (row.key === `common:${name}` ? { ...row, ...cells } : row));
      project.write('sheet.csv', stringify(filled, { header: true }));
      return project.run('import', 'fr', project.sheet);
    };
    return Object.assign(handBack, { rows });
  }
  function marks(name = 'welcome') {
    const language = project.language('fr');
    const text = language.texts.find(({ source }) => source.key === `common:${name}`)!;
    return { ...marksOf(language.marks, text), status: text.status };
  }
  const setEnglish = (texts: object) =>
    project.editJson(english, (json) => Object.assign(json, texts));
  return { ...project, takeSheet, marks, setEnglish };
}

describe('a state', () => {
  test.each([
    [{}, 'model-translated'],
    [{ state: 'Reviewed ' }, 'reviewed'],
    [{ state: 'needs-review' }, 'needs review'],
    [{ status: 'reviewed' }, 'reviewed'],
    [{ translation: 'Salut' }, 'translated'],
    [{ translation: 'Salut', state: 'reviewed' }, 'reviewed'],
  ])('after the cells %j is %s, and the next export has it', async (cells, state) => {
    const project = await modelTranslated();
    await (
      await project.takeSheet()
    )('welcome', cells);
    expect((await project.takeSheet()).rows[0]?.state).toBe(state);
    expect(project.marks('thanks').state).toBe('model-translated');
  });

  test.each([
    ['reviewed', 'reviewed'],
    ['done', 'translated'],
    ['', 'translated'],
  ])('of translated does not make a row whose status is "%s" seem split', async (status, state) => {
    const project = await modelTranslated();
    await project.run('mark', 'fr', 'translated');
    const handBack = await project.takeSheet();
    expect(await handBack('welcome', { status })).toMatchObject({ code: 0 });
    expect(project.marks().state).toBe(state);
  });

  test('is counted by status as an export shows it', async () => {
    const project = await modelTranslated();
    await project.run('mark', 'fr', 'reviewed');
    project.setEnglish({ welcome: 'Hello' });
    const { output } = await project.run('status');
    expect(output).toMatch(/needs review: 1 text.*\n {2}reviewed: 1 text/);
    expect(output).not.toContain('unreviewed');
  });

  test("of needs review leaves a model's text unreviewed, in any language", async () => {
    const project = await modelTranslated();
    project.remove('locales/fr.settings.json');
    const isUnreviewedAfter = async (state: string) => {
      await project.run('mark', 'fr', state, 'common:welcome');
      return (await project.run('status')).output.includes('unreviewed');
    };
    expect(await isUnreviewedAfter('needs review')).toBe(false);
    expect(await isUnreviewedAfter('model-translated')).toBe(true);
    expect(await isUnreviewedAfter('needs review')).toBe(true);
    expect(await isUnreviewedAfter('translated')).toBe(false);
  });

  test('that is mistyped is named, and the text is still imported', async () => {
    const project = await modelTranslated();
    const { output } = await (
      await project.takeSheet()
    )('welcome', { translation: 'Salut', state: 'reviewd' });
    expect(output).toContain('Did you mean "reviewed"?');
    expect(project.readJson(french).welcome).toBe('Salut');
  });

  test('of reviewed ends with an edit, and never reaches a text that its reviewer did not see', async () => {
    const project = await modelTranslated();
    const handBack = await project.takeSheet();
    await project.run('mark', 'fr', 'reviewed', 'common:welcome');
    expect(project.marks().state).toBe('reviewed');
    project.editJson(french, (json) => (json.welcome = 'Bonjour'));
    expect((await handBack('welcome', { state: 'reviewed' })).output).toContain('a newer text');
    expect(project.marks().state).toBe('translated');
  });

  test("outlasts the import of a colleague's older sheet", async () => {
    const project = await modelTranslated();
    const [mine, theirs] = [await project.takeSheet(), await project.takeSheet()];
    await mine('welcome', { state: 'reviewed', comment: 'Formal' });
    await theirs('thanks', { comment: 'Short' });
    expect(project.marks()).toMatchObject({ state: 'reviewed', comment: 'Formal' });
  });
});

test('a comment lasts, even on a missing text; two at once are both kept, and an emptied one goes', async () => {
  const project = await modelTranslated();
  const [mine, theirs] = [await project.takeSheet(), await project.takeSheet()];
  await mine('policy', { comment: 'Which policy?' });
  await theirs('policy', { comment: 'Ask Legal.' });
  expect(project.marks('policy').comment).toBe('Which policy?\nAsk Legal.');
  await (
    await project.takeSheet()
  )('policy', { comment: '' });
  expect(project.readJson('locales/fr.review.json')).toEqual({});
});

test('a comment that lists keys is no swallowed row, but one with a stray quote is', async () => {
  const project = await modelTranslated();
  const comment = 'Keep in step with:\ncommon:thanks, common:policy';
  await (
    await project.takeSheet()
  )('welcome', { comment });
  expect(await (await project.takeSheet())('thanks', { comment: 'END' })).toMatchObject({
    code: 0,
  });
  expect(project.marks().comment).toBe(comment);

  const [head, ...rows] = project.read('sheet.csv').replace(`"${comment}"`, '"Open').split('\n');
  project.write(
    'sheet.csv',
    [head, rows[0], rows[1]?.replace(/"[^"]*"/g, '').replace('END', 'shut"')].join('\n'),
  );
  expect((await project.run('import', 'fr', project.sheet)).output).toContain('swallowed');
});

describe('an outdated text', () => {
  test('shows the English that it was translated from, and what changed', async () => {
    const project = await modelTranslated();
    project.setEnglish({ thanks: 'Bless you, {{name}}' });
    await project.run('sync');
    const changes = '[-Thank-][+Bless+] you, {{name}}';
    expect((await project.takeSheet()).rows[1]).toMatchObject({
      status: 'outdated',
      state: 'needs review',
      'earlier English': 'Thank you, {{name}}',
      'what changed': changes,
    });
    expect((await project.run('status')).output).toContain(changes);
  });

  test("in release 1's baseline says that its English was not recorded", async () => {
    const project = await modelTranslated();
    project.editJson('locales/fr.baseline.json', (stamps) => {
      for (const key in stamps) stamps[key] = stamps[key].slice(0, 17);
    });
    project.setEnglish({ welcome: 'Hello' });
    expect((await project.run('status')).output).toMatch(/common:welcome\n.*was not recorded/);
    expect((await project.takeSheet()).rows[0]?.['what changed']).toContain('not recorded');
    expect(project.marks('thanks').status).toBe('translated');
  });

  test('takes no review or accepted warning from a sheet with the earlier English', async () => {
    const project = await modelTranslated();
    const older = await project.takeSheet();
    project.setEnglish({ welcome: 'Welcome, for 54 years' });
    const { output } = await older('welcome', { state: 'reviewed', accept: 'yes' });
    expect(output).toContain('The English has changed since this row');
    await project.run('confirm', 'fr');
    expect(project.marks()).toMatchObject({ state: 'model-translated', accepted: [] });
  });

  test('becomes current when it is called reviewed beside the present English, and only then', async () => {
    const project = await modelTranslated();
    const older = await project.takeSheet();
    project.setEnglish({ welcome: 'Hello', thanks: 'Thank you, {{visitor}}' });
    await older('welcome', { state: 'reviewed' });
    expect(project.marks().status).toBe('outdated');
    const newer = await project.takeSheet();
    await newer('welcome', { state: 'reviewed' });
    expect(project.marks()).toMatchObject({ status: 'translated', state: 'reviewed' });
    expect(await newer('thanks', { state: 'reviewed' })).toMatchObject({ code: 1 });
  });
});

test("a page's unreviewed line goes when its own texts are reviewed", async () => {
  const copy = copySmallProject();
  const locales = (...values: string[]) => callAfara(['locales', ...values, '--root', copy.root]);
  copy.writeJson('locales/ha/common.json', { nav: { skip: 'Tsallake' } });
  copy.writeJson('locales/ha/pages.json', { privacy: { title: 'Sirri' } });
  copy.writeJson('locales/ha/home.json', { certification: 'Shaida', title: 'Gida' });
  copy.writeJson('locales/ha.settings.json', { modelTranslated: true });
  async function lines() {
    const { pages } = await planSite(await loadProject(copy.root), readSettings({}));
    const urls = ['/ha/privacy', '/ha/', '/ha/industries', '/privacy'];
    return urls.map((url) => pages.find((page) => page.url === url)?.unreviewed);
  }
  expect(await lines()).toEqual([true, true, true, false]);
  await locales('mark', 'ha', 'reviewed', '--page', '/ha/privacy/');
  expect(await lines()).toEqual([false, true, true, false]);
  // A page with no translated text of its own goes by the header and the footer.
  await locales('mark', 'ha', 'reviewed', 'common');
  expect(await lines()).toEqual([false, true, false, false]);
});
