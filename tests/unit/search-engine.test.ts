import { expect, test } from 'vitest';
import { createEngine } from '#pages/search/engine.ts';

/** Searches pages given as a title and its lines of text. */
async function searching(
  pages: Record<string, string[]>,
  { language = 'en', keywords = {} }: { language?: string; keywords?: Record<string, string> } = {},
) {
  const entries = Object.entries(pages).map(([title, [description = '', ...lines]], position) => ({
    path: `/${position}`,
    area: 'search:areas.help' as const,
    title: { text: title },
    keywords: keywords[title] ?? '',
    description: { text: description },
    passages: lines.map((text) => ({ text })),
  }));
  const find = await createEngine(
    { language, ignoredWords: 'how, do, I, a, l, d, on', entries },
    () => Promise.reject(new Error('A small site has no other file.')),
  );
  return {
    find,
    titles: async (query: string) => (await find(query)).results.map(({ title }) => title.text),
    excerpt: async (query: string) =>
      (await find(query)).results[0]?.excerpt?.pieces
        .map(({ text, found }) => (found ? `[${text}]` : text))
        .join(''),
  };
}

// Short words, so that the tolerance of typos cannot be what finds them.
test.each([
  ['ola', 'Ọlá'],
  ['ỌLÁ', 'ola'],
  ['ola', 'Ọlá'.normalize('NFD')],
  ['kas', 'ƙasa'],
  ['dan', 'Ɗan'],
  ['ete', 'l’été'],
  ["d'été", 'été'],
  ['oeu', 'œuvre'],
  ['امن', 'الأَمْن'],
  ['أمن', 'والامـن'],
  ['لغه', 'لغة'],
  ['jobs', 'job'],
])('"%s" finds "%s", and marks it as written', async (query, written) => {
  const { titles, excerpt } = await searching({ One: [`x ${written} y`], Two: ['other words'] });
  expect(await titles(query)).toEqual(['One']);
  expect(await excerpt(query)).toBe(`x ${written.replace(/^(l’)?(.+)/u, '$1[$2]')} y`);
});

test('a title outranks any number of mentions', async () => {
  const { titles } = await searching({
    Mentions: ['Design design design', 'design and design'],
    'A long title that names design among many other words': ['Nothing'],
  });
  expect((await titles('design')).at(-1)).toBe('Mentions');
  expect(await titles('design')).toHaveLength(2);
});

test('a typo is forgiven, but a real word or a number is taken as meant', async () => {
  const { titles } = await searching({ A: ['python train 27001'], B: ['brain 27002'] });
  expect(await Promise.all(['pyhton', 'train', '27001', '27003'].map(titles))).toEqual([
    ['A'],
    ['A'],
    ['A'],
    [],
  ]);
});

test('a title is found as one word or two, and by the kin of its words', async () => {
  const { titles } = await searching({ 'Cyber Security': [], Wordpress: [], 'Data Analytics': [] });
  expect(await Promise.all(['cybersecurity', 'word press', 'data analysis'].map(titles))).toEqual([
    ['Cyber Security'],
    ['Wordpress'],
    ['Data Analytics'],
  ]);
});

test.each([
  ['en', 'hiring', 'hire'],
  ['en', 'vacancies', 'vacancy'],
  ['en', 'enrolled', 'enrolment'],
  ['en', 'scanning', 'scans'],
  ['en', 'designers', 'designing'],
  ['en', 'applying', 'applications'],
  ['en', 'registered', 'registration'],
  ['en', 'employees', 'employment'],
  ['en', 'certified', 'certificate'],
  ['en', 'payments', 'pay'],
  ['fr', 'formateurs', 'formation'],
  ['fr', 'certifier', 'certification'],
  ['fr', 'bureaux', 'bureau'],
  ['fr', 'recrutez', 'recrutement'],
  ['fr', 'developpeuse', 'développer'],
  ['fr', 'testing', 'tests'],
  ['ar', 'دوراتكم', 'الدورة'],
  ['ar', 'لموظفينا', 'الموظفون'],
  ['ar', 'تدريب', 'وتدريب'],
  ['ar', 'الكتروني', 'الإلكترونية'],
  ['ha', 'makaranta', 'makaranta'],
])(
  'in %s, "%s" is a form of "%s", so no guess at a typo is needed',
  async (language, query, written) => {
    const { titles } = await searching(
      { Form: [written], Near: [`${query.slice(0, -1)}q`] },
      { language },
    );
    expect(await titles(query)).toEqual(['Form']);
  },
);

test.each([
  ['pen testing', 'pentest'],
  ['pentesting', 'pen test'],
  ['iso27001', 'ISO 27001'],
  ['ISO 27001', 'iso27001'],
  ['sitemap', 'site map'],
  ['ecommerce', 'e-commerce'],
  ['e commerce', 'ecommerce'],
  ['uiux', 'UI/UX'],
  ['on line', 'online'],
])('"%s" finds "%s", as a keyword or in a text', async (query, written) => {
  const asKeyword = await searching({ A: ['Other words'] }, { keywords: { A: written } });
  expect([await asKeyword.titles(query), await asKeyword.excerpt(query)]).toEqual([
    ['A'],
    'Other words',
  ]);
  expect(await (await searching({ A: ['x', written] })).titles(query)).toEqual(['A']);
});

test('a guess at a typo, even in a title, never outranks a real match', async () => {
  const { titles } = await searching({ Python: [], Mention: ['x', 'a laptop'] });
  expect(await titles('pyhton laptop')).toEqual(['Mention', 'Python']);
});

test('a question needs only its telling words, and a partial answer says that it is one', async () => {
  const { find } = await searching({ A: ['Apply for a place'], B: ['Place an order'] });
  expect(await find('How do I apply?')).toMatchObject({ partly: false, results: [{ path: '/0' }] });
  expect(await find('apply zebra')).toMatchObject({ partly: true, results: [{ path: '/0' }] });
});

test.each(['???', '\u0301', '(.*', 'constructor', '__proto__'])(
  '"%s" finds nothing',
  async (query) => {
    expect(await (await searching({ A: ['Some words'] })).titles(query)).toEqual([]);
  },
);

test('the excerpt shows a match deep in a paragraph, and the answer to a question', async () => {
  const filler = 'and so on '.repeat(40);
  const { excerpt } = await searching({
    A: ['About A', `${filler}laptop ${filler}`, 'Is there a certificate?', 'Yes, at the end.'],
  });
  expect(await excerpt('laptop')).toMatch(/^….{40,80}\[laptop\].{80,140}…$/);
  expect(await excerpt('certificate')).toBe('Is there a [certificate]? Yes, at the end.');
});

test.each([
  ['zh', '我们提供网络安全培训课程', '培训', '我们提供网络安全[培训]课程'],
  ['zh', '我们提供网络安全培训课程', '网络安全 课', '我们提供[网络安全]培训[课]程'],
  ['ja', 'ISO27001のセキュリティ研修', 'セキュリティ', 'ISO27001の[セキュリティ]研修'],
  ['th', 'หลักสูตรความปลอดภัยไซเบอร์', 'ปลอดภัย', 'หลักสูตรความ[ปลอดภัย]ไซเบอร์'],
  ['ar', 'معيار 27001 الدولي', '٢٧٠٠١', 'معيار [27001] الدولي'],
  ['fa', 'استاندارد ۲۷۰۰۱', '27001', 'استاندارد [۲۷۰۰۱]'],
  ['ar', 'كيف نعمل', 'کیف', '[كيف] نعمل'],
  ['ha', 'Horo ga jama’a duka', "jama'a", 'Horo ga [jama’a] duka'],
  ['ha', "Horo ga jama'a duka", 'jamaʼa', "Horo ga [jama'a] duka"],
  ['ha', 'Horo ga ʼyaʼya duka', 'yaya', 'Horo ga ʼ[yaʼya] duka'],
  ['fr', 'Pour l’entreprise', 'entreprise', 'Pour l’[entreprise]'],
  ['en', "The firm's work", 'firm', "The [firm]'s work"],
])('in %s, "%s" is found by "%s"', async (language, text, query, marked) => {
  const site = await searching({ One: [text], Two: ['训练 Other'] }, { language });
  expect(await site.titles(query)).toEqual(['One']);
  expect(await site.excerpt(query)).toBe(marked);
});

test.each([
  ['网络培训', false],
  ['安全课程', false],
  ['网络培养', true],
])('words typed together, as in %s, match a page that has them apart', async (query, partly) => {
  const site = await searching({ One: ['我们提供网络安全培训课程'] }, { language: 'zh' });
  expect(await site.find(query)).toMatchObject({ results: [{ path: '/0' }], partly });
});

test('a long text without spaces is cut around the match', async () => {
  const site = await searching({ One: [`${'我们'.repeat(200)}培训${'课程'.repeat(200)}`] });
  expect(await site.excerpt('培训')).toMatch(/^…[我们]{60}\[培训\][课程]{120,140}…$/);
});
