import { expect, test } from 'vitest';
import { readContent } from '#project/content/read-content.ts';
import { checkReferences } from '#project/content/references.ts';
import { formatProblem, ProblemsError, type Problem } from '#project/problems.ts';
import { loadProject } from '#project/project.ts';
import { copySmallProject, type Json } from '#tests/support/project.ts';

const project = copySmallProject();
const { warnings: usual } = await loadProject(project.root);

const problemsInAll = () =>
  loadProject(project.root).then(
    ({ warnings }) => warnings,
    (error: unknown) => {
      if (error instanceof ProblemsError) return error.problems;
      throw error;
    },
  );

/** Much quicker, where the texts play no part. */
function problemsInContent() {
  const problems: Problem[] = [];
  const references = checkReferences(readContent(project.root, problems));
  return Promise.resolve([...problems, ...references]);
}

/** What is printed for one edit, which is then undone. */
async function printedAfter(
  file: string,
  edit: ((json: Json) => unknown) | string,
  read = problemsInAll,
) {
  const before = project.has(file) ? project.read(file) : undefined;
  if (typeof edit === 'string') project.write(file, edit);
  else project.editJson(file, edit);
  const problems = await read();
  if (before === undefined) project.remove(file);
  else project.write(file, before);
  const known = usual.map(formatProblem);
  return problems.map(formatProblem).filter((text) => !known.includes(text));
}

const section = (fields: object) => ({ sections: [{ key: 'more', ...fields }] });

test.each<[string, object, string]>([
  [
    'courses',
    { duration: undefined },
    '{ "value": 1, "unit": "day" }. Its fields are: value, unit (day or week or month)',
  ],
  ['courses', { duration: '8 weeks' }, 'Write it as in { "value": 1, "unit": "day" }'],
  ['courses', { duration: { value: 8, unit: 'weeks' } }, 'Did you mean "week"?'],
  ['courses', { duration: { value: '8', unit: 'week' } }, 'number, without quotes'],
  ['courses', { schedule: undefined }, '{ "morning": [{ "from": "14:30", "to": "14:30" }] }'],
  [
    'courses',
    { cohorts: { from: '2031-01-01', to: '2031-02-01' } },
    '[{"from":"2031-01-01","to":"2031-02-01"}]',
  ],
  ['courses', { cohorts: ['2031-01-01'] }, '{ "from": "2025-03-31", "to": "2025-03-31" }'],
  ['courses', { price: { amount: '350,000' } }, 'a number, without quotes or commas'],
  ['courses', { price: { amount: 350000, installments: 3 } }, 'Did you mean "instalments"?'],
  ['courses', { tutor: 'Ada' }, 'The fields here are: key, icon,'],
  ['courses', { name: 'Python' }, 'Move it to locales/en/courses.json'],
  ['openings', { title: 'Tester' }, 'Move it to locales/en/careers.json'],
  ['openings', { published: undefined, publised: '2025-01-01' }, 'Did you mean "published"?'],
  ['openings', { published: '01/03/2025' }, 'year-month-day'],
  ['openings', { draft: 'yes' }, 'true or false'],
  [
    'portfolio',
    { service: undefined },
    'a record in src/content/services.json or src/content/security.json',
  ],
  ['portfolio', { service: 'Website Development' }, 'Write the "key" of a record'],
  ['portfolio', { service: 'design' }, 'Write one of: website, mobile,'],
  ['portfolio', { service: ['website', 'mobile'] }, '"service" takes one value, not a list'],
  ['services', { aliases: 'site' }, 'as in ["site"]'],
  ['services', { photo: ['a.jpg', 'b.jpg'] }, '"photo" takes one value, not a list'],
  ['services', { photo: '' }, 'Or take the field out'],
  ['services', { photo: null }, 'Or take the field out'],
  ['services', section({}), 'The field "layout" is missing.\n  Fix: Write one of: text, split,'],
  ['services', section({ layout: 'card' }), 'Did you mean "cards"? Write one of: text,'],
  [
    'services',
    section({ layout: 'text', link: '/about' }),
    'The fields here are: key, layout, format, tone,',
  ],
  ['services', section({ layout: 'text', body: 'Hello' }), 'Move it to locales/en/services.json'],
  ['services', section({ layout: 'video' }), 'a record in src/content/videos.json'],
  ['services', section({ layout: 'logos', clients: 5 }), 'a record in src/content/clients.json'],
  ['articles', { category: ['a', 'b'] }, 'under that key in locales/en/articles.json'],
  ['articles', { category: undefined }, 'under that key in locales/en/articles.json'],
  [
    'articles',
    { subtopics: [{ key: 'one', heading: 'One' }] },
    'Move it to locales/en/articles.json',
  ],
  ['clients', { url: 'www.client.test' }, 'starting with "https://"'],
  ['videos', { use: undefined }, 'Write one of: promotion, testimonial'],
])('in %s.json, %j gives one error with its cause', async (name, fields, cause) => {
  const edit = ({ items }: Json) => Object.assign(items[0], fields);
  expect(await printedAfter(`src/content/${name}.json`, edit, problemsInContent)).toEqual([
    expect.stringContaining(cause),
  ]);
});

const rename = (group: Json, from: string, to: string) => {
  group[to] = group[from];
  delete group[from];
};
const texts = 'locales/en/services.json';

test.each<[string, string, ((json: Json) => unknown) | string, string]>([
  [
    'a field at the wrong level',
    'src/content/site.json',
    (json) => (json.email = 'a@firm.test'),
    'inside "contact"',
  ],
  [
    'one page in place of a list',
    'src/content/faqs.json',
    ({ groups }) => (groups[0].shownOn = 'course'),
    '["course"]',
  ],
  ['a bare list', 'src/content/roles.json', '[]', '{ "items": [ … ] }'],
  [
    'a mistyped category',
    'src/content/articles.json',
    ({ items }) => items.push({ ...items.pop(), category: 'technolgy' }),
    'Did you mean "technology"?',
  ],
  [
    'an unsupported text',
    texts,
    ({ items }) => (items.mobile.tagline = 'Apps'),
    'no text called "tagline".\n  Fix: Its texts are: name, summary, body',
  ],
  [
    'an unsupported group of texts',
    texts,
    ({ items }) => (items.mobile.seo = { title: 'Apps' }),
    'no text called "seo"',
  ],
  [
    'a mistyped text',
    texts,
    ({ items }) => rename(items.mobile, 'summary', 'sumary'),
    'Did you mean "summary"?',
  ],
  [
    'a fact among the texts',
    texts,
    ({ items }) => (items.mobile.photo = 'a.jpg'),
    'Move it to its record in src/content/services.json',
  ],
  [
    'a group in place of a text',
    texts,
    ({ items }) => (items.mobile.body = { one: 'Apps' }),
    '"body" is one text',
  ],
  [
    'a text without its record',
    texts,
    ({ items }) => (items.drones = { name: 'Drones' }),
    'No record in src/content/services.json has the key "drones"',
  ],
  [
    'a text without its section',
    texts,
    ({ items }) => (items.mobile.sections = { why: { title: 'Why' } }),
    'No record under "sections" in src/content/services.json has the key "why"',
  ],
  [
    'a text outside its group',
    texts,
    (json) => {
      json.mobile = { name: json.items.mobile.name };
      delete json.items.mobile.name;
    },
    'Did you mean "name" under "items" > "mobile"',
  ],
])('%s gives one error with its cause', async (_, file, edit, cause) => {
  const errors = (await printedAfter(file, edit)).filter((text) => text.startsWith('error'));
  expect(errors).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['src/content/teams.json', 'Did you mean "team.json"?'],
  ['src/content/Team.json', 'Did you mean "team.json"?'],
  ['src/content/courses.json.txt', 'Did you mean "courses.json"?'],
  ['src/content/events.json', 'The content files are: site,'],
  ['src/content/office.jpg', 'go in src/content/media'],
  ['locales/en/article.json', 'Did you mean "articles.json"?'],
  ['locales/en/courses.json.txt', 'Did you mean "courses.json"?'],
  ['locales/en/openings.json', 'Did you mean "careers.json"?'],
  ['locales/en/events.json', 'The text files are: common,'],
])('a stray %s gets a warning', async (file, fix) => {
  const printed = await printedAfter(file, '{ "title": "Ours" }');
  expect(printed).toEqual([expect.stringContaining(`warning  ${file}\n`)]);
  expect(printed[0]).toContain(fix);
});

test('what a system or an editor leaves in a folder is no mistake', async () => {
  for (const name of ['.DS_Store', 'Thumbs.db', 'site.json~'])
    expect(await printedAfter(`src/content/${name}`, '')).toEqual([]);
});
