import type { Locator } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { portrait } from '#tests/fixtures/other-firm/sections.ts';
import { runAfara } from '#tests/support/command.ts';
import {
  button,
  expectCleanEditor,
  field,
  follow,
  previewOf,
  readyProject,
  saveForm,
  startEditor,
  type Editor,
} from '#tests/support/editor.ts';
import { hold } from '#tests/support/network.ts';
import { copyFolder } from '#tests/support/project.ts';

const project = readyProject();
const service = '/edit/services/items/website';
const serviceTexts = () => project.readJson('locales/en/services.json').items.website;
let editor: Editor;

beforeAll(async () => {
  editor = await startEditor(project);
});

test('the preview shows unsaved words, and a text chosen in it opens its field', async () => {
  const before = project.read('locales/en/services.json');
  const page = await editor.open(service);
  // A page shows before its files have come, and must answer from then on.
  const files = await hold(page, /preview\/assets\//);
  await field(page, 'Summary').fill('Sites that <b>load</b> fast.');
  await previewOf(page).getByText('Sites that <b>load</b> fast.').waitFor();
  expect(project.read('locales/en/services.json')).toBe(before);

  await previewOf(page).getByRole('heading', { level: 1 }).click();
  await expect.poll(() => page.locator(':focus').getAttribute('id')).toBe('field.name');
  files.release();
  await previewOf(page)
    .getByRole('contentinfo')
    .getByText(/rights reserved/i)
    .click();
  await page.waitForURL(/\/edit\/texts\/common\/footer/);
  expect(await page.locator('textarea:focus').inputValue()).toMatch(/rights reserved/i);
});

test('a search opens a field inside a folded part, by keyboard', async () => {
  const page = await editor.open('/search');
  await field(page, 'Words to find').fill('bank teller');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: /Part 1 › Text$/ }).press('Enter');
  expect(await page.locator('textarea:focus').inputValue()).toContain('bank teller');
});

test('a search finds a translation, marked with its language, and leads to its screen', async () => {
  const own = readyProject(['fr', 'ar']);
  own.editJson('locales/ar/common.json', ({ nav }) => (nav.home = 'الرئيسية Accueil'));
  const page = await (await startEditor(own)).open('/search?q=Accueil');
  const result = page.getByRole('listitem').filter({ hasText: 'الرئيسية Accueil' });
  expect(await result.getByRole('link').innerText()).toMatch(/^Arabic › /);
  expect(await result.locator('[lang=ar][dir=rtl]').innerText()).toBe('الرئيسية Accueil');
  await expectCleanEditor(page);
  await follow(page, /^French › /);
  expect(await page.locator('textarea[lang=fr]').inputValue()).toBe('Accueil');
});

test("an error stands beside its field in the command line's words, and nothing is written", async () => {
  const wrong = copyFolder(project.root);
  wrong.editJson('src/content/site.json', ({ contact }) => (contact.email = 'ada'));
  const { output } = await runAfara(['check', '--root', wrong.root]);

  const before = project.read('src/content/site.json');
  const page = await editor.open('/edit/site');
  await field(page, 'E-mail').fill('ada');
  await page.keyboard.press('Control+s');
  await page
    .getByRole('region', { name: 'One error must be fixed first' })
    .getByRole('link')
    .press('Enter');
  const control = page.locator('input:focus[aria-invalid=true]');
  const [problemsId] = (await control.getAttribute('aria-describedby'))!.split(' ');
  const [message, fix] = await page.locator(`[id="${problemsId}"] p`).allInnerTexts();
  expect(output).toContain(`${message!.replace('Error: ', '')}\n  Fix: ${fix}`);
  expect(project.read('src/content/site.json')).toBe(before);
});

test('an impossible or half-typed date stops the save, and the saved one stays', async () => {
  const file = 'src/content/openings.json';
  project.editJson(file, ({ items }) => (items[0].closes = '2031-03-31'));
  const opening = () => project.readJson(file).items[0];
  const page = await editor.open(`/edit/openings/items/${opening().key}`, { locale: 'en-US' });
  const closes = page.locator('[id="field.closes"]');
  const refusal = page.getByRole('region', { name: 'One error must be fixed first' });
  async function expectRefused(keys: string) {
    const before = project.read(file);
    await closes.pressSequentially(keys);
    await page.keyboard.press('Control+s');
    await refusal.waitFor();
    await page.locator('[id="field.closes-problems"]').getByText('Fill in every part').waitFor();
    expect(project.read(file)).toBe(before);
  }
  async function discard() {
    await button(page, 'Discard').click();
    await button(page, 'Discard them').click();
  }

  await expectRefused('04');
  await discard();
  expect(await closes.inputValue()).toBe('2031-03-31');
  await closes.fill('');
  await saveForm(page);
  expect(opening().closes).toBeUndefined();

  await page.reload();
  await expectRefused('04');
  await discard();
  expect(await closes.evaluate((input: HTMLInputElement) => input.validity.badInput)).toBe(false);
  await page.reload();
  await expectRefused('043031');
  await closes.blur();
  await closes.pressSequentially('04302031');
  await saveForm(page);
  expect(opening().closes).toBe('2031-04-30');
});

test('a half-typed time, and a number that is none, stop the save', async () => {
  const place = { collection: 'courses', list: 'items', key: 'software_development' };
  const { value: base } = await editor.call('openForm', { place });
  await editor.call('saveForm', { place, base, value: { ...base, price: { amount: 5000 } } });
  const page = await editor.open('/edit/courses/items/software_development');
  await page.locator('input[type=time]').first().press('Backspace');
  await page.locator('[id="field.price.amount"]').fill('5e');
  await button(page, 'Save').click();
  expect(await page.getByRole('region', { name: /errors must be fixed/ }).innerText()).toMatch(
    /^(?=[^]*time is unfinished)(?=[^]*"5e")/,
  );
});

describe('what is pasted', () => {
  const item = (bullet: string, text: string, level = 1) =>
    `<p style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${bullet}<span>&nbsp;\r\n</span></span><![endif]>${text}<o:p></o:p></p>\r\n`;
  const docs = (html: string) => `<b style="font-weight:normal">${html}</b><br>`;
  const bold = (text: string) => `<span style="font-weight:700">${text}</span>`;

  /** Through the real clipboard, over the bar in `around`. Undo must bring that back. */
  async function pasted(box: Locator, around: string, html: string, plain = '') {
    await box.fill(around);
    await box.evaluate(
      (element: HTMLTextAreaElement, types) => {
        const copy = (event: ClipboardEvent) => {
          event.preventDefault();
          for (const [type, data] of Object.entries(types))
            event.clipboardData!.setData(type, data);
        };
        document.addEventListener('copy', copy, { once: true });
        document.execCommand('copy');
        const at = element.value.indexOf('|');
        element.setSelectionRange(at, at + 1);
      },
      { 'text/html': html, 'text/plain': plain },
    );
    await box.press('Control+v');
    const text = await box.inputValue();
    if (text !== around) await box.press('Control+z');
    expect(await box.inputValue()).toBe(around);
    return text;
  }

  test('from Word and Google Docs becomes Markdown', async () => {
    const page = await editor.open('/new/articles/items');
    await button(page, 'Hidden preview').click();
    const cases: [html: string, markdown: string][] = [
      [
        `<style>p { margin: 0 }</style><!--StartFragment--><h2>Fees</h2>${item('·', 'One')}${item('·', 'Two')}`,
        '## Fees\n\n- One\n- Two',
      ],
      [
        `${item('1.', 'A')}${item('o', 'B', 2)}${item('2.', 'C')}<p>Then</p>${item('3.', 'D')}`,
        '1. A\n   - B\n2. C\n\nThen\n\n3. D',
      ],
      [
        docs('<ul><li><p>A</p></li><ul><li><p>B</p></li></ul><li><p>C</p></li></ul>'),
        '- A\n  - B\n- C',
      ],
      [
        docs(`<p>${bold('Pay ')}now${bold(' ')}<a href="https://pay.test/">online </a>here</p>`),
        '**Pay** now [online](https://pay.test/) here',
      ],
      ['<p>A</p><p><b>&nbsp;</b></p><h2>&nbsp;</h2><br><p><i>B<br></i>C</p>', 'A\n\n*B*\\\nC'],
      [
        `<table><tr><td>Plan</td><td></td></tr><tr><td><p>A</p><p>B</p></td><td>${item('·', 'c')}${item('·', 'd')}</td></tr></table>`,
        '| Plan |     |\n| ---- | --- |\n| A B  | c d |',
      ],
      [
        `<p>Pay <del>50</del><ins>60</ins><a class=msocomanchor href="#_msocom_1">[A1]</a></p><div style='mso-element:comment-list'><p>Too low</p></div>`,
        'Pay 60',
      ],
      [
        '<table><tr><td><h2>News</h2><table><caption>Fees</caption><tr><td>A</td><td>B</td></tr></table></td></tr></table>',
        '## News\n\nFees\n\n| A | B |\n| - | - |',
      ],
      [
        '<p>10<sup>2</sup> CO<span style="vertical-align:sub">2</span> 1<sup>st</sup></p>',
        '10² CO₂ 1st',
      ],
      ['<p><a href="#_Toc1">Fees</a> <a href="file:///C:/a.docx">list</a></p>', 'Fees list'],
      ['<p>1. {{firm}}  &lt;b&gt; &amp;c 5*3</p>', '1\\. {{firm}} \\<b> \\&c 5\\*3'],
    ];
    for (const [html, markdown] of cases)
      expect.soft(await pasted(field(page, 'Introduction'), '|', html)).toBe(markdown);
  });

  test('fits in with the words around it, and a picture that is left out is mentioned', async () => {
    const page = await editor.open('/new/articles/items');
    const box = field(page, 'Introduction');
    expect(await pasted(box, 'A|D', '<b>B</b> C ', 'B C ')).toBe('A**B** C D');
    expect(await pasted(box, 'A|\nC', '<h2>B</h2>')).toBe('A\n\n## B\n\nC');
    expect(
      await pasted(box, 'A|', '<p><a href="https://a.test/"><img src="file:///a.png"></a></p>'),
    ).toBe('A|');
    await page.locator('form').getByText('pasted without its pictures').waitFor();
  });

  test('into plain text loses its tabs, the bullets of a list and the breaks in a line', async () => {
    const page = await editor.open('/edit/roles/items/data-analyst');
    const [line, list] = [field(page, 'Title of the role'), page.locator('[id="field.duties"]')];
    expect(await pasted(line, '|!', '', 'A\r\nB\tC\r\n')).toBe('A B C!');
    expect(await pasted(list, '|', '', '•\tA\r\no\tB\r\n1.\tC\r\n    • D\tE')).toBe('A\nB\nC\nD E');
  });
});

test('a photo that was uploaded can still be chosen after the next', async () => {
  const page = await editor.open(service);
  await field(page, 'Name').fill('With photos');
  for (const name of ['first.jpg', 'second.jpg']) {
    const file = { name, mimeType: 'image/jpeg', buffer: await portrait('#357') };
    await field(page, 'Upload a new file for Photo').setInputFiles(file);
    await expect.poll(() => field(page, 'Photo').inputValue()).toBe(name);
    await page.getByText('Uploading…').waitFor({ state: 'detached' });
  }
  expect(await field(page, 'Photo').getByRole('option').allInnerTexts()).toContain('first.jpg');
  expect(await field(page, 'Name').inputValue()).toBe('With photos');
});

test('switching Markdown and switching back gives the text as it was', async () => {
  const page = await editor.open('/new/articles/items');
  const [box, markdown] = [field(page, 'Introduction'), page.locator('[id="field.format"]')];
  const text = 'One\nparagraph\n\n| A | B |\n| - | - |\n| 1 | 2 |\n\n- x\n- y';
  await box.fill(text);
  await markdown.uncheck();
  await markdown.check();
  expect(await box.inputValue()).toBe(text);

  await markdown.uncheck();
  await page.reload();
  await markdown.check();
  expect(await box.inputValue()).toBe(text.replace('One\n', 'One '));

  await markdown.uncheck();
  await box.fill('One\nTwo');
  await markdown.check();
  expect(await box.inputValue()).toBe('One\n\nTwo');
  await markdown.uncheck();
  expect(await box.inputValue()).toBe('One\nTwo');
});

test('the checks explain a vague link to its writer, and lead to its field', async () => {
  const page = await editor.open('/new/pages/items');
  await field(page, 'Title').fill('Fees');
  await field(page, 'Summary').fill('What it costs.');
  await button(page, /^Add: Section/).click();
  await field(page, 'Text').fill('For the fees, [click here](/training).');
  await previewOf(page).getByRole('link', { name: 'click here' }).waitFor();
  await expect
    .poll(
      async () => {
        await button(page, 'Check accessibility').click();
        return page.getByRole('region', { name: 'What the checks found' }).allInnerTexts();
      },
      { interval: 1000 },
    )
    .toEqual([expect.stringContaining('Make the name of the page or document the link')]);
  await button(page, 'Edit “click here”').click();
  await expect.poll(() => page.locator(':focus').getAttribute('id')).toBe('field.sections.0.body');
});

test('a change on disk is shown beside mine, and neither is lost', async () => {
  const page = await editor.open(service);
  await field(page, 'Name').fill('Websites');
  project.editJson(
    'locales/en/services.json',
    ({ items }) => (items.website.summary = 'From a colleague.'),
  );
  await button(page, 'Save').click();
  const conflict = page.getByRole('region', { name: 'This has changed since you began' });
  expect(await conflict.innerText()).toMatch(/Yours\s+Websites[^]*Saved\s+From a colleague/);
  expect(serviceTexts().name).not.toBe('Websites');

  await button(page, 'Keep my changes').click();
  await saveForm(page);
  expect(serviceTexts()).toMatchObject({ name: 'Websites', summary: 'From a colleague.' });

  await button(page, 'Undo').click();
  await expect.poll(() => field(page, 'Name').inputValue()).not.toBe('Websites');
  expect(serviceTexts()).toMatchObject({
    name: await field(page, 'Name').inputValue(),
    summary: 'From a colleague.',
  });
});

test('a change of theirs that keeping mine would drop is named first', async () => {
  const page = await editor.open(service);
  await field(page, 'Name').fill('Mine');
  project.editJson('locales/en/services.json', ({ items }) =>
    Object.assign(items.website, { name: 'Theirs', summary: 'This stays.' }),
  );
  await button(page, 'Save').click();
  expect(await page.getByText('drops the other changes').innerText()).toContain('to: Name.');
});

test('a record is copied, drafted, moved and deleted from its list', async () => {
  const keys = () =>
    project.readJson('src/content/roles.json').items.map(({ key }: { key: string }) => key);
  const [first, second] = keys();
  const page = await editor.open('/list/roles/items');
  await follow(page, /^Copy /);
  await field(page, 'Title of the role').fill('Tester');
  await field(page, 'Draft: keep it out of a release').check();
  await saveForm(page);
  await follow(page, 'Internship roles');
  expect(await page.getByRole('listitem').last().innerText()).toContain('Draft');
  await button(page, 'Move up Tester').click();
  await expect.poll(keys).toEqual([first, 'tester', second]);
  await button(page, 'Delete Tester').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete Tester' }).click();
  await expect.poll(keys).toEqual([first, second]);
});

test("a second tab that discards or saves a form leaves the first tab's work alone", async () => {
  const page = await editor.open(service);
  await field(page, 'Name').fill('My long work');
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await button(tab, 'Discard').click();
  await button(tab, 'Discard them').click();
  await expect.poll(() => field(tab, 'Name').inputValue()).not.toBe('My long work');
  await page.reload();
  expect(await field(page, 'Name').inputValue()).toBe('My long work');

  await tab.reload();
  await saveForm(tab);
  await page.reload();
  expect(await field(page, 'Name').inputValue()).toBe('My long work');
  expect(await button(page, /^(Keep my changes|Discard)$/).count()).toBe(0);
});

test.each(['new', 'duplicated'])(
  'work that a %s tab discards is still there once its own tab is closed',
  async (kind) => {
    const first = await editor.open(service);
    await field(first, 'Name').fill('My closed work');
    // A tab that another opens gets a copy of its session, as a duplicate does.
    const [second] = await Promise.all([
      first.context().waitForEvent('page'),
      first.evaluate(`void open(location, '', '${kind === 'new' ? 'noopener' : ''}')`),
    ]);
    await button(second, 'Discard').click();
    await button(second, 'Discard them').click();
    await button(second, 'Discard').waitFor({ state: 'detached' });
    await expect
      .poll(() => second.evaluate(() => JSON.stringify(localStorage)))
      .toContain('My closed');
    await first.close();
    await second.reload();
    expect(await field(second, 'Name').inputValue()).toBe('My closed work');
  },
);

test('unsaved work survives a reload, and a server that is stopped and started', async () => {
  const own = readyProject();
  const first = await startEditor(own);
  const page = await first.open(service, {
    expectedErrors: [/ERR_(CONNECTION|EMPTY|INCOMPLETE)|Failed to fetch/],
  });
  await field(page, 'Name').fill('Half a thought');
  await page.reload();
  expect(await field(page, 'Name').inputValue()).toBe('Half a thought');

  await first.stop();
  await field(page, 'Name').fill('A whole thought');
  await page.getByText('The editor has stopped. Your work is kept').waitFor();
  const second = await startEditor(own, { PORT: new URL(first.url).port });
  const tab = await page.context().newPage();
  await tab.goto(`${second.url}/`);
  await follow(tab, /^Carry on with/);
  await saveForm(tab);
  expect(own.readJson('locales/en/services.json').items.website.name).toBe('A whole thought');
});
