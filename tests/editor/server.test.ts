import { once } from 'node:events';
import { mkdirSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { portrait } from '#tests/fixtures/other-firm/sections.ts';
import { filesIn } from '#tests/support/built-files.ts';
import { temporaryFolder } from '#tests/support/clean-up.ts';
import { readyProject, startEditor, type Editor } from '#tests/support/editor.ts';
import type { Json } from '#tests/support/project.ts';

const project = readyProject(['fr']);
const everyFile = () => [filesIn(project.path('src/content')), filesIn(project.path('locales'))];
const course = { collection: 'courses', list: 'items', key: 'product_design' };
let editor: Editor;

beforeAll(async () => {
  project.write('src/content/public/page.html', '<script>fetch("../../call/overview")</script>');
  editor = await startEditor(project);
});

async function edit(place: object, change: object) {
  const { value: base } = await editor.call('openForm', { place });
  return editor.attempt('saveForm', { place, base, value: { ...base, ...change } });
}

describe('the server', () => {
  async function answerTo(path: string, headers = {}, method = 'GET') {
    const { port } = new URL(editor.url);
    const sent = request({ host: '127.0.0.1', port, path, headers, method });
    sent.on('error', () => undefined).flushHeaders();
    const [response]: IncomingMessage[] = await once(sent, 'response');
    const text = (await response!.toArray()).join('');
    sent.destroy();
    return { status: response!.statusCode, headers: response!.headers, text };
  }
  const own = () => new URL(editor.url).pathname;

  test('listens on loopback, and lets in only its own token, host and origin', async () => {
    expect(new URL(editor.url).hostname).toBe('127.0.0.1');
    const answers = [
      await answerTo(`${own()}/`),
      await answerTo('/'),
      await answerTo(`/${'0'.repeat(32)}/`),
      await answerTo(`${own()}/`, { host: `firm.test:${new URL(editor.url).port}` }),
      await answerTo(`${own()}/`, { origin: 'http://127.0.0.1:1' }),
      await answerTo(`${own()}/`, { origin: 'null' }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 403, 403, 403, 403, 403]);
  });

  test("gives no file outside the media, and lets no owner's file run as a page", async () => {
    await editor.call('checkForm', {
      place: course,
      value: (await editor.call('openForm', { place: course })).value,
    });
    expect((await answerTo(`${own()}/photo/..%2F..%2F..%2F.env`)).status).toBe(404);
    expect(await answerTo(`${own()}/preview/page.html`)).toMatchObject({
      status: 200,
      headers: { 'content-security-policy': 'sandbox' },
    });
  });

  test('refuses an upload past the limit before it is sent', async () => {
    const { text } = await answerTo(
      `${own()}/upload/photo?name=a.jpg`,
      { 'content-length': 31_000_000 },
      'POST',
    );
    expect(text).toContain('up to 30 MB');
  });

  test('keeps an upload inside the media folder, replaces nothing, and refuses what is no photo', async () => {
    const upload = (name: string, body: BodyInit) =>
      editor.post(`upload/photo?${new URLSearchParams({ name })}`, body);
    const [one, other] = [
      new Uint8Array(await portrait('#123')),
      new Uint8Array(await portrait('#456')),
    ];
    const names = [
      await upload('../../Ẹ̀kọ́ 1.PNG', one),
      await upload('Eko 1.jpeg', one),
      await upload('eko-1.jpg', other),
    ];
    expect(names).toEqual([
      { result: 'eko-1.jpg' },
      { result: 'eko-1.jpg' },
      { result: 'eko-1-2.jpg' },
    ]);
    expect((await upload('a.jpg', '<!DOCTYPE html>')).refusal.problems).toMatchObject([
      { file: 'a.jpg', message: 'This is a web page, not a picture.' },
    ]);
  });

  test('writes nothing through a link that leads out of the project', async () => {
    const [outside, media] = [temporaryFolder(), project.path('src/content/media')];
    renameSync(media, `${outside}/media`);
    symlinkSync(`${outside}/media`, media);
    onTestFinished(() => {
      project.remove('src/content/media');
      renameSync(`${outside}/media`, media);
    });
    const { refusal } = await editor.post(
      'upload/photo?name=out.jpg',
      new Uint8Array(await portrait('#789')),
    );
    expect(refusal.message).toContain('leads outside');
    expect(readdirSync(`${outside}/media`)).not.toContain('out.jpg');
  });

  test('takes an upload back, but not while a record names it', async () => {
    await editor.post('upload/photo?name=private.jpg', new Uint8Array(await portrait('#abc')));
    const [{ id }] = await editor.call('history');
    const { result } = await edit(course, { photo: 'private.jpg', decorative: true });
    expect((await editor.attempt('undo', { id })).refusal.message).toContain(
      'still names private.jpg',
    );
    await editor.call('undo', { id: result.save });
    await editor.call('undo', { id });
    expect(project.has('src/content/media/private.jpg')).toBe(false);
  });

  test.each([{ collection: '../package' }, { collection: 'texts', list: '../../x', key: 'y' }])(
    'saves nothing for %j',
    async (place) => {
      const before = everyFile();
      expect(
        (await editor.attempt('saveForm', { place, value: { a: 'b' } })).refusal.message,
      ).toContain('The site has no');
      expect(everyFile()).toEqual(before);
    },
  );
});

describe('a save', () => {
  test('from a second tab is a conflict, but one of another record is not', async () => {
    const { value: base } = await editor.call('openForm', { place: course });
    await edit({ ...course, key: 'digital_literacy' }, { role: 'Clerk' });
    const save = (role: string) =>
      editor.call('saveForm', { place: course, base, value: { ...base, role } });
    expect((await save('First')).value.role).toBe('First');
    expect((await save('Second')).conflict.theirs.role).toBe('First');
    expect(project.readJson('locales/en/courses.json').items).toMatchObject({
      product_design: { role: 'First' },
      digital_literacy: { role: 'Clerk' },
    });
  });

  test('can be undone beneath a later one, but not beneath a change to the same words', async () => {
    const roleOf = (key: string) => project.readJson('locales/en/courses.json').items[key].role;
    const before = roleOf(course.key);
    const { result: early } = await edit(course, { role: 'Early' });
    await edit({ ...course, key: 'digital_literacy' }, { role: 'Late' });
    await editor.call('undo', { id: early.save });
    expect([roleOf(course.key), roleOf('digital_literacy')]).toEqual([before, 'Late']);

    const { result: covered } = await edit(course, { role: 'Covered' });
    await edit(course, { role: 'On top' });
    expect((await editor.attempt('undo', { id: covered.save })).refusal.message).toContain(
      'has changed since',
    );
  });

  test('is never undone in a copy of its record', async () => {
    const original = { collection: 'roles', list: 'items', key: 'digital-marketer' };
    const { result } = await edit(original, { icon: 'Anchor' });
    const copy = { ...result.value, key: 'copied' };
    await editor.call('saveForm', { place: { ...original, key: undefined }, value: copy });
    await edit(original, { icon: 'Bell' });
    expect((await editor.attempt('undo', { id: result.save })).refusal.message).toContain(
      'has changed since',
    );
  });

  test.each([
    ['delete', { place: course }],
    ['rename', { place: course, to: 'design' }],
    ['startLanguage', { name: 'ig' }],
    [
      'saveForm',
      { place: { collection: 'team', list: 'items' }, value: { name: 'A Person', role: 'Tutor' } },
    ],
  ])('by %s is undone to the byte', async (name, input) => {
    const before = everyFile();
    await editor.call(name, input);
    expect(everyFile()).not.toEqual(before);
    await editor.call('undo', { id: (await editor.call('history'))[0].id });
    expect(everyFile()).toEqual(before);
  });

  test("with another record's key is refused at that field", async () => {
    const place = { collection: 'roles', list: 'items' };
    const { refusal } = await editor.attempt('saveForm', {
      place,
      value: { key: 'data-analyst', position: 'A', duties: 'B' },
    });
    expect(refusal.problems).toMatchObject([
      {
        message: expect.stringContaining('cannot be used'),
        fix: expect.stringContaining('used twice'),
      },
    ]);
  });
});

test('deleting shows what refers to a record, and refuses while a reference is needed', async () => {
  const place = { ...course, key: 'software_development' };
  const referrers = (await editor.call('referrers', { place })).map(
    ({ place: { collection }, path, goes }: Json) => [collection, path[0], goes],
  );
  expect(referrers).toEqual(
    expect.arrayContaining([
      ['site', 'defaultCourse', false],
      ['navigation', 'footerCourses', true],
    ]),
  );
  const { refusal } = await editor.attempt('delete', { place });
  expect(refusal.problems).toMatchObject([
    { spot: { place: { collection: 'site' }, path: ['defaultCourse'] } },
  ]);
});

test('a record that switches Markdown keeps the paragraphs and the status of its translations', async () => {
  const place = { collection: 'articles', list: 'items', key: 'spacing' };
  const names = ['current', 'outdated', 'reworded'];
  const keyOf = (name: string) => `articles:items.spacing.subtopics.${name}.body`;
  const subtopics = (...bodies: string[]) =>
    bodies.map((body, at) => ({ key: names[at], heading: 'Part', body }));
  const open = (name: string) => editor.call('openText', { tag: 'fr', key: keyOf(name) });
  const rows = async () => (await Promise.all(names.map(open))).map(({ rows: [row] }) => row);

  const { value: model } = await editor.call('openForm', {
    place: { ...place, key: 'The-Power-of-Soft-Skills' },
  });
  const value = { ...model, key: place.key, subtopics: subtopics('A\nB', 'A\nB', 'A\nB') };
  await editor.call('saveForm', { place: { ...place, key: undefined }, value });
  for (const name of names) {
    const [key, { value: base }] = [keyOf(name), await open(name)];
    const typed = { ...base, texts: { [key]: 'Un\nDeux' }, state: 'reviewed' };
    await editor.call('saveText', { tag: 'fr', key, base, value: typed });
  }
  await edit(place, { subtopics: subtopics('A\nB', 'A\nC', 'A\nB') });

  const before = everyFile();
  const { result } = await edit(place, {
    format: 'markdown',
    subtopics: subtopics('A\n\nB', 'A\n\nC', 'A\n\nD'),
  });
  const translation = 'Un\n\nDeux';
  expect(await rows()).toMatchObject([
    { translation, status: 'translated', state: 'reviewed' },
    { translation, status: 'outdated' },
    { translation, status: 'outdated' },
  ]);
  await editor.call('undo', { id: result.save });
  expect(everyFile()).toEqual(before);

  await edit(place, { format: 'markdown' });
  const [key, { value: base }] = [keyOf('current'), await open('current')];
  const wrapped = { ...base, texts: { [key]: 'Un\nDeux' } };
  await editor.call('saveText', { tag: 'fr', key, base, value: wrapped });
  await edit(place, { format: undefined, subtopics: subtopics('A B', 'A C', 'A B') });
  expect((await open('current')).rows).toMatchObject([
    { translation: 'Un Deux', status: 'translated' },
  ]);
});

test('a deleted record takes its translations along', async () => {
  const place = { collection: 'articles', list: 'items', key: 'The-Power-of-Soft-Skills' };
  project.writeJson('locales/fr/articles.json', {
    items: { [place.key]: { title: 'Savoir-être' } },
  });
  await editor.call('delete', { place });
  expect(project.readJson('locales/fr/articles.json')).toEqual({});
});

test('each item of the launch list leads to its field, or to .env', async () => {
  const { value: base } = await editor.call('openForm', { place: { collection: 'site' } });
  await edit({ collection: 'site' }, { contact: { ...base.contact, email: 'hello@example.com' } });
  const list: Json[] = await editor.call('launchList');
  expect(list.find(({ severity }) => severity === 'error').spot).toMatchObject({
    place: { collection: 'site' },
    path: ['contact', 'email'],
  });
  expect(list.filter(({ spot, tag }) => !spot && !tag)).toEqual([]);
});

describe('a translation', () => {
  const key = 'home:hero.headline';
  const saveText = async (change: (typed: Json) => object) => {
    const { value: base } = await editor.call('openText', { tag: 'fr', key });
    return editor.attempt('saveText', {
      tag: 'fr',
      key,
      base,
      value: { ...base, ...change(base) },
    });
  };

  test('shows what changed in the English, and keeps its state and comment', async () => {
    await saveText(() => ({ texts: { [key]: 'Des logiciels sûrs' } }));
    await edit(
      { collection: 'texts', list: 'home', key: 'hero' },
      { headline: 'Software for Lagos.' },
    );
    expect((await editor.call('openText', { tag: 'fr', key })).rows).toMatchObject([
      { status: 'outdated', changes: expect.stringContaining('[+Lagos+]') },
    ]);
    await saveText(() => ({ state: 'reviewed', comment: 'Agreed with sales.' }));
    expect((await editor.call('openText', { tag: 'fr', key })).rows).toMatchObject([
      { status: 'translated', state: 'reviewed', comment: 'Agreed with sales.' },
    ]);
  });

  test('of English that has changed meanwhile is a conflict', async () => {
    const { value: base } = await editor.call('openText', { tag: 'fr', key });
    await edit({ collection: 'texts', list: 'home', key: 'hero' }, { headline: 'We sell goats.' });
    const { conflict } = await editor.call('saveText', {
      tag: 'fr',
      key,
      base,
      value: { ...base, texts: { [key]: 'Logiciels' } },
    });
    expect(conflict.theirs.english).toEqual({ [key]: 'We sell goats.' });
  });

  test('can be taken out, with a comment', async () => {
    const { result } = await saveText(() => ({ texts: { [key]: '' }, comment: 'Ask sales.' }));
    expect(result.value).toMatchObject({ texts: { [key]: '' }, comment: 'Ask sales.' });
    await editor.call('undo', { id: result.save });
  });

  test('is refused with a placeholder that the site does not fill', async () => {
    const { refusal } = await saveText(() => ({ texts: { [key]: 'Bonjour {{nom}}' } }));
    expect(refusal.problems).toMatchObject([{ key, severity: 'error' }]);
  });

  test('in a file that cannot be read is refused under the name of that file', async () => {
    const { refusal } = await editor.post('upload/sheet?tag=fr&name=French.xlsx', 'Cut short');
    expect(refusal.problems).toMatchObject([{ file: 'French.xlsx' }]);
  });

  test.each(['xlsx', 'xliff'])('comes back from a downloaded .%s', async (ending) => {
    const sheet = await (
      await fetch(`${editor.url}/sheet/fr.${ending}`, { method: 'POST' })
    ).arrayBuffer();
    const before = project.readJson('locales/fr/home.json').hero.headline;
    renameSync(project.path('locales/fr'), project.path('.cache/fr'));
    mkdirSync(project.path('locales/fr'));
    const { result } = await editor.post(`upload/sheet?tag=fr&name=French.${ending}`, sheet);
    project.remove('.cache/fr');
    expect(result.changed).toBeGreaterThan(100);
    expect(project.readJson('locales/fr/home.json').hero.headline).toBe(before);
  });
});
