import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeWorkbook, { type SheetData } from 'write-excel-file/node';
import { smallProject } from './translator.ts';

const french = 'locales/fr/common.json';

describe.each(['csv', 'xlsx', 'xliff'])('a .%s file', (ending) => {
  const pieces = ['=', '+', "'", '"', ',', '\t', '\n', ' ', '0', '7', '/', '&', '&amp;', '< ', '>'];
  const words = [']]>', '_x0041_', '](/a)', 'Ọ̀ṣun', 'مرحباً', '\u200F', '培训', '😀', '{{firm}}'];
  const text = fc
    .string({ unit: fc.constantFrom(...pieces, ...words), minLength: 1, maxLength: 8 })
    .filter((value) => value.trim() !== '');
  const entry = fc.record({
    text,
    comment: text.map((value) => value.trim()),
    state: fc.constantFrom('model-translated', 'needs review', 'reviewed'),
    accepted: fc.constantFrom('number', 'length, term'),
  });
  const names = Array.from('abcdefghijklmnopqrst', (letter) => `text${letter}`);

  test('brings back any text, state, comment and accepted warning', async () => {
    const project = smallProject(Object.fromEntries(names.map((name) => [name, `The ${name}`])));
    const file = project.path(`out/fr.${ending}`);
    const entries = fc.array(entry, { minLength: names.length, maxLength: names.length });
    const property = fc.asyncProperty(entries, async (all) => {
      const texts = Object.fromEntries(all.map((each, at) => [names[at], each.text]));
      const marks = Object.fromEntries(
        all.map(({ state, comment, accepted }, at) => [
          `common:${names[at]}`,
          { state, comment, accepted },
        ]),
      );
      project.writeJson(french, texts);
      project.writeJson('locales/fr.review.json', marks);
      await project.run('export', 'fr', file);
      const again = await project.run('import', 'fr', file);
      expect(again.output).toBe(`Français: 0 added, 0 changed, ${names.length} unchanged.`);

      for (const path of ['locales/fr', 'locales/fr.review.json']) project.remove(path);
      expect(await project.run('import', 'fr', file)).toMatchObject({ code: 0 });
      expect(project.readJson(french)).toEqual(texts);
      expect(project.readJson('locales/fr.review.json')).toMatchObject(marks);
    });
    await fc.assert(property, { seed: 2026, numRuns: 10 });
  });

  test('brings back placeholders, tags and plural forms, in any order and among any text', async () => {
    const project = smallProject();
    const file = project.path(`out/fr.${ending}`);
    const filler = fc.constantFrom('a', ' é ', '"', ',', '&', '> ', '\u200F', '培训');
    const around = (...parts: string[]) =>
      fc
        .array(filler, { minLength: 1, maxLength: 4 })
        .chain((some) =>
          fc.shuffledSubarray([...some, ...parts], { minLength: some.length + parts.length }),
        )
        .map((all) => all.join(''));
    const translations = fc.record({
      thanks: around('{{name}}', '{{name}}'),
      policy: around('x').chain((inside) => around(`<policy>${inside}</policy>`)),
      seats_one: around('{{count, number}}'),
      seats_many: around('{{count, number}}'),
      seats_other: around('{{count, number}}'),
    });
    const property = fc.asyncProperty(translations, async (texts) => {
      project.writeJson(french, texts);
      await project.run('export', 'fr', file);
      project.remove('locales/fr');
      expect(await project.run('import', 'fr', file)).toMatchObject({ code: 0 });
      expect(project.readJson(french)).toEqual({ ...texts });
    });
    await fc.assert(property, { seed: 2026, numRuns: 15 });
  });

  test('of another language is refused', async () => {
    const project = smallProject();
    project.writeJson(french, { welcome: 'Bienvenue' });
    await project.run('export', 'fr', project.path(`fr.${ending}`));
    expect(await project.run('import', 'ha', project.path(`fr.${ending}`))).toMatchObject({
      code: 1,
      output: expect.stringContaining('holds the "fr" texts'),
    });
  });
});

test('an import changes only the lines of its texts, however their file was saved', async () => {
  const project = smallProject();
  const file = (welcome: string) =>
    `\uFEFF{\r\n    "thanks": "Merci, {{name}}",\r\n    "welcome": "${welcome}"\r\n}\r\n`;
  project.write(french, file('Salut'));
  await project.importRows('fr', [['common:welcome', 'Bienvenue']]);
  expect(readFileSync(project.path(french), 'utf8')).toBe(file('Bienvenue'));
});

test('an export to any other ending names those that there are', async () => {
  const project = smallProject();
  expect(await project.run('export', 'fr', project.path('fr.ods'))).toEqual({
    code: 2,
    output: expect.stringContaining('.xlsx .xliff .xlf .csv'),
  });
});

test.each([
  ['ods', 'Save it as "Excel Workbook (.xlsx)"'],
  ['XLS', 'Save it as "Excel Workbook (.xlsx)"'],
  ['sdlxliff', 'Export it as XLIFF 1.2'],
  ['xml', 'a name that ends in .xliff'],
])('an import of .%s says what to save it as', async (ending, fix) => {
  const project = smallProject();
  project.write(`fr.${ending}`, 'PK');
  expect(await project.run('import', 'fr', project.path(`fr.${ending}`))).toEqual({
    code: 2,
    output: expect.stringContaining(fix),
  });
});

describe('a workbook', () => {
  async function partsOf(tag: string) {
    const project = smallProject();
    await project.run('export', tag, project.path('out.XLSX'));
    const parts = unzipSync(readFileSync(project.path('out.XLSX')));
    const part = (name: string) => strFromU8(parts[`xl/${name}.xml`]!);
    return { sheet: part('worksheets/sheet1'), styles: part('styles') };
  }

  async function imported(content: Uint8Array | string | SheetData[]) {
    const project = smallProject();
    const bytes = Array.isArray(content)
      ? await writeWorkbook(content.map((data) => ({ data }))).toBuffer()
      : content;
    project.write('in.xlsx', typeof bytes === 'string' ? bytes : Buffer.from(bytes));
    const result = await project.run('import', 'fr', project.path('in.xlsx'));
    return { ...result, texts: project.has(french) ? project.readJson(french) : undefined };
  }

  test('has a frozen header, wrapped text cells with their widths, and no formula', async () => {
    const { sheet, styles } = await partsOf('fr');
    expect(sheet).toMatch(/<pane [^>]*ySplit="1"[^>]*state="frozen"/);
    expect(sheet).toMatch(/<col min="3" max="3" width="50"/);
    expect(sheet).not.toMatch(/<f>|rightToLeft="1"/);
    expect(styles).toMatch(/formatCode="@".*wrapText="1"/s);
    expect(styles).not.toContain('readingOrder="2"');
  });

  test('runs from right to left for such a language, with its English from left to right', async () => {
    const { sheet, styles } = await partsOf('ar');
    expect(sheet).toContain('rightToLeft="1"');
    expect(styles).toMatch(/readingOrder="1".*readingOrder="2"/s);
  });

  test('leaves out, by name, a text that no cell can hold', async () => {
    const project = smallProject({ long: 'word '.repeat(7000) });
    const { output } = await project.run('export', 'fr', project.path('out.xlsx'));
    expect(output).toContain('left out  common:long');
  });

  const header = [' Translation', 'mine', 'KEY'];

  test('is read with a title, moved columns, a number and a sheet of notes', async () => {
    const rows = [['Texts', null, 'for Ada'], [], header, [120, null, 'common:welcome']];
    expect(await imported([[['Notes']], rows])).toMatchObject({
      code: 0,
      texts: { welcome: '120' },
    });
  });

  test("with a formula's error for a text is refused with the cause", async () => {
    const parts = unzipSync(await writeWorkbook([header, [7, null, 'common:welcome']]).toBuffer());
    const sheet = 'xl/worksheets/sheet1.xml';
    parts[sheet] = strToU8(
      strFromU8(parts[sheet]!).replace(
        /<c r="A2".*?<\/c>/,
        '<c r="A2" t="e"><f>x</f><v>#NAME?</v></c>',
      ),
    );
    expect(await imported(zipSync(parts))).toEqual({
      code: 1,
      output: expect.stringMatching(/in.xlsx:2.*\n.*formula/),
    });
  });

  const date = { value: new Date(Date.UTC(2026, 6, 24)), format: 'dd/mm' };
  const large = zipSync({ 'xl/a.xml': new Uint8Array(100_000_001) }, { level: 1 });

  test.each<[string, Parameters<typeof imported>[0], RegExp]>([
    ['a date for a text', [[header, [date, null, 'common:welcome']]], /in.xlsx:2\n.*into a date/],
    ['a row with no key', [[header, ['Salut']]], /in.xlsx:2\n.*no key/],
    ['no headings', [[['a', 'b']]], /column headings/],
    ['two sheets of texts', [[header], [header]], /"Sheet1" and "Sheet2"/],
    ['text under its name', 'key,translation\n', /not a whole .xlsx/],
    ['another kind of archive', zipSync({ 'content.xml': strToU8('<a/>') }), /not a whole .xlsx/],
    ['too much inside', large, /100 MB unpacked/],
  ])('with %s is refused with the cause', async (_, content, cause) => {
    expect(await imported(content)).toEqual({ code: 1, output: expect.stringMatching(cause) });
  });
});

describe('XLIFF', () => {
  async function exported(prepare: (project: ReturnType<typeof smallProject>) => unknown) {
    const project = smallProject();
    await prepare(project);
    await project.run('export', 'fr', project.path('fr.xlf'));
    const unit = (key: string) =>
      project
        .read('fr.xlf')
        .split('<trans-unit ')
        .find((each) => each.startsWith(`id="common:${key}"`));
    /** Hands the file back with one unit changed. */
    const handBack = (key: string, from: RegExp | string, to: string) => {
      const changed = project.read('fr.xlf').replace(unit(key)!, (old) => old.replace(from, to));
      project.write('fr.xlf', changed);
      return project.run('import', 'fr', project.path('fr.xlf'));
    };
    return { ...project, unit, handBack };
  }
  const target = /<target.*/;

  test('protects placeholders and tags, and carries limits and the previous English', async () => {
    const { unit } = await exported(async (project) => {
      project.writeJson(french, { welcome: 'Bienvenue' });
      await project.run('sync');
      project.editJson('locales/en/common.json', (json) => (json.welcome = 'Welcome back'));
    });
    expect(unit('thanks')).toContain('<source>Thank you, <ph id="1">{{name}}</ph></source>');
    expect(unit('thanks')).toContain('<target state="new"');
    expect(unit('policy')).toMatch(/<bpt id="1">.*<\/bpt>privacy policy<ept id="1">/);
    expect(unit('nav.home')).toMatch(/maxwidth="\d+" size-unit="char"/);
    expect(unit('welcome')).toContain('<target state="needs-review-translation">');
    expect(unit('welcome')).toContain('"previous-version"><source>Welcome</source>');
  });

  test.each([
    ['policy', '<target>Lisez <g id="1">ceci</g></target>', 'Lisez <policy>ceci</policy>'],
    ['policy', '<target><bpt id="1"/>Ceci<ept id="1"/></target>', '<policy>Ceci</policy>'],
    ['thanks', '<target><mrk mtype="seg">Merci, <x id="1"/></mrk></target>', 'Merci, {{name}}'],
    ['welcome', '<target state="new"><![CDATA[A & B]]></target>', 'A & B'],
  ])('reads %s from %s', async (key, written, text) => {
    const project = await exported(() => {});
    expect(await project.handBack(key, target, written)).toMatchObject({ code: 0 });
    expect(project.readJson(french)).toEqual({ [key]: text });
  });

  test('takes no untouched copy of the source for a translation', async () => {
    const project = await exported(() => {});
    await project.handBack('welcome', target, '<target state="needs-translation">Welcome</target>');
    expect(project.has(french)).toBe(false);
  });

  test("takes a tool's state and a translator's note, but not our own notes repeated", async () => {
    const project = await exported(() => {});
    await project.handBack(
      'nav.home',
      /<target.*([^]*?<note from="developer">(.*)<\/note>)/,
      '<target state="final">Accueil</target>$1<note>$2\nOr "Maison"?</note>',
    );
    expect(project.readJson('locales/fr.review.json')).toEqual({
      'common:nav.home': { state: 'reviewed', comment: 'Or "Maison"?', stamp: expect.any(String) },
    });
  });

  test('takes none of our notes for a comment when a tool forgets whom they are from', async () => {
    const project = await exported(() => {});
    await project.handBack('nav.home', / from="developer"/g, '');
    expect(project.has('locales/fr.review.json')).toBe(false);
  });

  test.each([
    ['leaves them alone', /$/, ''],
    ['drops them all', /<note.*<\/note>/g, ''],
    ['repeats them', /<\/trans-unit>/, '<note>Accept: our word\naccept: english</note>$&'],
    ["adds another unit's", /<\/trans-unit>/, '<note>OTHER</note>$&'],
  ])(
    'keeps a comment and an accepted warning when a tool that meets the notes %s',
    async (_, from, to) => {
      const marks = { 'common:nav.home': { comment: 'Accept: our word', accepted: 'english' } };
      const project = await exported((each) => {
        each.writeJson(french, { nav: { home: 'Home' } });
        each.writeJson('locales/fr.review.json', marks);
      });
      const [, other = ''] = /"developer">(.*)<\/note>/.exec(project.unit('nav.skip')!)!;
      expect(project.unit('nav.home')).not.toContain(other);
      await project.handBack('nav.home', from, to.replace('OTHER', other));
      expect(project.readJson('locales/fr.review.json')).toEqual(marks);
    },
  );

  test.each([
    ['<xliff version="1.2">\n<file>A & B</file></xliff>', /in.xlf:2\n.*well-formed/],
    ['<xliff version="1.2"><file><body>', /well-formed/],
    ['<!DOCTYPE x [<!ENTITY e "text">]><xliff version="1.2">&e;</xliff>', /well-formed/],
    ['<xliff version="2.0"/>', /not an XLIFF 1.2 file/],
    ['<xliff version="1.2"><trans-unit id="1"/></xliff>', /numbered them anew/],
    [
      '<xliff version="1.2"><file target-language="de"><trans-unit id="common:a"/></file></xliff>',
      /holds the "de" texts/,
    ],
  ])('refuses %j with the cause', async (content, cause) => {
    const project = smallProject();
    project.write('in.xlf', content);
    expect(await project.run('import', 'fr', project.path('in.xlf'))).toEqual({
      code: 1,
      output: expect.stringMatching(cause),
    });
  });
});
