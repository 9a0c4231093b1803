import { join } from 'node:path';
import fc from 'fast-check';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { filesFor } from '#editor/server/edits.ts';
import { slotsIn } from '#editor/server/form-values.ts';
import { openHistory } from '#editor/server/history.ts';
import { allEntries, entryAt, readWritten } from '#editor/server/written.ts';
import { slugOf, type Place } from '#editor/shared/fields.ts';
import { withEmptyLines, withJoinedLines } from '#editor/shared/paragraphs.ts';
import { lostInMerge, merged } from '#editor/shared/values.ts';
import { rewriteJson } from '#project/files/rewrite-json.ts';
import { loadProject } from '#project/project.ts';
import { releaseOne, shipped } from '#tests/fixtures/frozen.ts';
import { makeOtherFirm } from '#tests/fixtures/other-firm/other-firm.ts';
import {
  copyProject,
  copySmallProject,
  type Json,
  type ProjectCopy,
} from '#tests/support/project.ts';

function save(project: ProjectCopy, place: Place, change: (value: Json) => unknown) {
  const written = readWritten(project.root);
  const value: Json = structuredClone(entryAt(written, place)?.value ?? {});
  change(value);
  const { files } = filesFor(written, place, value);
  for (const [file, content] of files) project.write(file, content);
  return files.map(([file]) => file);
}

async function otherFirm() {
  const project = copySmallProject();
  await makeOtherFirm(project);
  return project;
}

const course = { collection: 'courses', list: 'items', key: 'bdm' };

describe.each([
  ['release 1', async () => copyProject({ from: releaseOne })],
  ['the shipped content', async () => copyProject({ from: shipped })],
  ['another firm', otherFirm],
])('in %s', (_, make) => {
  test('every English text has a field, and saving a form untouched changes no file', async () => {
    const { root } = await make();
    const written = readWritten(root);
    const entries = allEntries(written);
    const withField = new Set(
      entries.flatMap((entry) => slotsIn(entry, entry.value).map(({ key }) => key)),
    );
    const { english, warnings } = await loadProject(root);
    const isUnused = (key: string) => warnings.some((warning) => warning.key === key);
    expect(
      Object.keys(english.texts).filter((key) => !withField.has(key) && !isUnused(key)),
    ).toEqual([]);
    expect(entries.flatMap(({ place, value }) => filesFor(written, place, value).files)).toEqual(
      [],
    );
  });
});

test('a new fact and a new text are small changes, which Prettier would leave alone', async () => {
  const project = copyProject({ from: shipped });
  const before = project.read('src/content/courses.json').split('\n');
  const files = save(project, course, (value) => {
    value.price = { amount: 5000 };
    value.syllabus.push({ title: 'Ẹ̀kọ́ & more', body: 'Two\nlines' });
  });
  expect(files).toEqual(['src/content/courses.json', 'locales/en/courses.json']);
  const added = project
    .read(files[0]!)
    .split('\n')
    .filter((line) => !before.includes(line));
  expect(added.length).toBeLessThan(4);
  expect(added.join()).toContain('"price": { "amount": 5000 }');
  expect(project.readJson(files[1]!).items.bdm.syllabus['eko-more']).toEqual({
    title: 'Ẹ̀kọ́ & more',
    body: 'Two\nlines',
  });
  for (const file of files) {
    expect(
      await format(project.read(file), { filepath: join(project.root, file), printWidth: 100 }),
    ).toBe(project.read(file));
  }
});

test('a part that is removed takes its texts along, but a shared text stays', async () => {
  const project = copyProject({ from: shipped });
  const { subjects } = project.readJson('locales/en/courses.json');
  save(project, course, (value) => Object.assign(value, { syllabus: undefined, schedule: {} }));
  expect(project.readJson('locales/en/courses.json').subjects).toEqual(subjects);
  expect(project.readJson('locales/en/courses.json').items.bdm.syllabus).toBeUndefined();
  await expect(loadProject(project.root)).resolves.toBeDefined();
});

test('a new category gets a key of its own, unless one has its very name', () => {
  const project = copySmallProject();
  const place = { collection: 'articles', list: 'items', key: 'The-Power-of-Soft-Skills' };
  for (const name of ['Technology', 'Technology!'])
    save(project, place, (value) => (value.category = { name }));
  expect(project.readJson('locales/en/articles.json').categories).toEqual({
    technology: { name: 'Technology' },
    'technology-2': { name: 'Technology!' },
  });
});

test.each([
  [
    'with tabs and Windows line ends',
    (text: string) => Buffer.from(`\uFEFF${text.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`),
  ],
  ['as UTF-16', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  [
    'with dotted names',
    (text: string) =>
      Buffer.from(text.replace(/"hero": \{\s*"headline"(.*),/, '"hero.headline"$1,\n  "hero": {')),
  ],
])('a file saved %s stays so', (_, saved) => {
  const project = copySmallProject();
  const file = 'locales/en/home.json';
  const [text, { headline }] = [project.read(file), project.readJson(file).hero];
  project.write(file, saved(text));
  const written = readWritten(project.root);
  const place = { collection: 'texts', list: 'home', key: 'hero' };
  const { files } = filesFor(written, place, {
    ...(entryAt(written, place)!.value as object),
    headline: 'New',
  });
  expect(files).toEqual([[file, saved(text.replace(headline, 'New'))]]);
});

test('any value that is written over any other reads back as itself', () => {
  const group = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }));
  fc.assert(
    fc.property(group, group, fc.constantFrom(0, 2, 4), (old, added, indent) => {
      const value = JSON.parse(JSON.stringify({ ...old, ...added }));
      expect(JSON.parse(rewriteJson(JSON.stringify(old, null, indent), value))).toEqual(value);
    }),
    { seed: 17 },
  );
});

test('a category that was only chosen keeps the name that it has by now', () => {
  const project = copySmallProject();
  const place = { collection: 'articles', list: 'items', key: 'The-Power-of-Soft-Skills' };
  const category = { key: 'technology', name: 'Former name', asChosen: 'Former name' };
  expect(save(project, place, (value) => (value.category = category))).toEqual([]);
});

test("a new record with a key that is taken leaves that record's texts alone", () => {
  const typed = { key: 'data-analyst', position: 'Another', duties: 'Others' };
  const files = save(copySmallProject(), { collection: 'roles', list: 'items' }, (value) =>
    Object.assign(value, typed),
  );
  expect(files).toEqual(['src/content/roles.json']);
});

test("two people's changes to one list of sections are both kept", () => {
  const [a, b, c] = ['a', 'b', 'c'].map((key) => ({ key, title: key }));
  const mine = [{ ...a, title: 'Mine' }, b, { title: 'New' }];
  const theirs = [c, a, { ...b, title: 'Theirs' }];
  expect(merged([a, b], mine, theirs)).toEqual([c, mine[0], theirs[2], mine[2]]);
  expect(merged([a, b], [b, a], [a, b, c])).toEqual([b, c, a]);
});

describe('in a list without keys', () => {
  const cohort = (month: number) => ({ from: `2027-0${month}-01`, to: `2027-0${month}-28` });
  const [a, b, c, d] = [cohort(1), cohort(2), cohort(3), cohort(4)];
  const [longer, earlier] = [{ to: '2027-12-20' }, { from: '2026-12-01' }];

  test("two people's changes are merged by position, and what each added stays", () => {
    expect(merged([a, b], [{ ...a, ...longer }, b], [a, b, c])).toEqual([
      { ...a, ...longer },
      b,
      c,
    ]);
    expect(merged([a], [{ ...a, ...longer }], [{ ...a, ...earlier }])).toEqual([
      { ...longer, ...earlier },
    ]);
    expect(merged([a], [a, b, d], [a, c, d])).toEqual([a, c, d, b]);
    expect(merged(undefined, [a], [b])).toEqual([b, a]);
  });

  test("one person's order and the other's changes are both kept", () => {
    const changed = [{ ...a, ...longer }, b, c];
    expect(merged([a, b], changed, [b, a])).toEqual([b, changed[0], c]);
    expect(merged([a, b], [b, a], changed)).toEqual([b, changed[0], c]);
    expect(lostInMerge([a, b], [b, a], changed)).toEqual([]);
  });

  test.each([
    ['removed', [b]],
    ['put in front', [c, a, b]],
    ['removed and another added', [b, c]],
    [
      'moved and changed',
      [
        { ...b, ...earlier },
        { ...a, ...earlier },
      ],
    ],
  ])('the whole list is one conflict once an entry is %s', (_, shifted) => {
    const changed = [{ ...a, ...longer }, b];
    expect(merged([a, b], changed, shifted)).toEqual(changed);
    expect(merged([a, b], shifted, changed)).toEqual(shifted);
    expect(lostInMerge({ list: [a, b] }, { list: shifted }, { list: changed })).toEqual([['list']]);
  });

  test('a change to one menu is undone beneath a change to another', () => {
    const project = copyProject({ from: shipped });
    const history = openHistory(project.root, project.path('.cache/saves'));
    const [place, file] = [{ collection: 'navigation' }, 'src/content/navigation.json'];
    const [before, expected] = [Buffer.from(project.read(file)), project.readJson(file)];
    save(project, place, ({ menu }) => menu[1].columns[0].shift());
    const after = Buffer.from(project.read(file));
    const id = history.add({ changes: [], isUndo: false }, [{ file, before, after }]);
    const reverseLast = ({ menu }: Json) => menu.at(-1).columns[0].reverse();
    save(project, place, reverseLast);
    for (const [name, content] of history.filesWithout(id)) project.write(name, content);
    reverseLast(expected);
    expect(project.readJson(file)).toEqual(expected);
  });
});

test('plain lines become paragraphs of Markdown, and its own blocks stay whole', () => {
  const blocks = [
    'A | B',
    'C | D',
    '| A | B |\n| - | - |\n| 1 | 2 |',
    '- One\n  more\n  - Inner\n- Two',
    'After the list',
    '```\na\n\n\tb\n```',
    '> A\n> quote',
  ];
  for (const between of ['\n', '\n\n', '\n \n'])
    expect(withEmptyLines(blocks.join(between))).toBe(blocks.join('\n\n'));
  expect(withEmptyLines('One\tTwo')).toBe('One\n\nTwo');
});

test('wrapped Markdown keeps its paragraphs as plain text, and as Markdown again', () => {
  const whole = ['| A |\n| - |\n| 1 |', '```\na\nb\n```', '- A\n- B', '> A\n> B', 'Line\\\nbreak'];
  const plain = withJoinedLines(
    ['## Title\nOne \nlong\n  line\n- An\nitem', ...whole].join('\n\n'),
  );
  expect(plain).toBe(['## Title\nOne long line\n- An item', ...whole].join('\n\n'));
  expect(withEmptyLines(plain)).toBe(
    ['## Title', 'One long line', '- An item', ...whole].join('\n\n'),
  );
  expect(withJoinedLines('Title\n===\nA\n\n---\nB')).toBe('Title\n===\nA\n\n---\nB');
});

test('a key keeps the letters of Hausa and Yoruba', () => {
  expect(slugOf('Ɗan ƙasa: Ẹ̀kọ́’s {{firm}}')).toBe('dan-kasa-ekos');
});
