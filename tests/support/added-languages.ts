import type { ProjectCopy } from './project.ts';

const arabicCounts = {
  shown_zero: 'لا مقالات',
  shown_one: 'مقال واحد',
  shown_two: 'مقالان',
  shown_few: '{{count, number}} مقالات',
  shown_many: '{{count, number}} مقالًا',
  shown_other: '{{count, number}} مقال',
};

/** Six articles, one of them featured: two on design and three on careers. */
function writeArticles(project: ProjectCopy) {
  const items = ['design', 'design', 'design', 'careers', 'careers', 'careers'].map(
    (category, index) => ({
      key: `article-${index}`,
      category,
      featured: index === 0,
      published: '2024-03-05',
      subtopics: [],
    }),
  );
  project.writeJson('src/content/articles.json', { items });
  project.writeJson('locales/en/articles.json', {
    categories: { design: { name: 'Design' }, careers: { name: 'Careers' } },
    items: Object.fromEntries(items.map(({ key }) => [key, { title: key, introduction: 'Text.' }])),
  });
}

/** What translators drop in, beside the few records whose values the tests read. */
export function addLanguages(project: ProjectCopy) {
  writeArticles(project);
  project.editJson('src/content/bootcamp.json', (json) => {
    json.duration = { value: 2, unit: 'week' };
    json.cohorts = [{ from: '2023-12-18', to: '2023-12-29' }];
    json.schedule.afternoon = [{ from: '14:30', to: '17:00' }];
  });

  project.writeJson('locales/ha/common.json', { nav: { home: 'Gida' } });

  const deletion = Object.keys(project.readJson('locales/en/pages.json').accountDeletion);
  project.writeJson('locales/pt_BR/pages.json', {
    accountDeletion: Object.fromEntries(deletion.map((key) => [key, `Excluir a conta (${key})`])),
    blog: { title: '' },
  });
  project.writeJson('locales/pt_BR.settings.json', { modelTranslated: true, reviewed: true });

  project.writeJson('locales/ar-EG/pages.json', { blog: arabicCounts });
  project.writeJson('locales/ar-EG.settings.json', { modelTranslated: true });

  // Browsers have no plural rules or number formats for Tiv.
  const count = 'Ngeren {{count, number}}';
  project.writeJson('locales/tiv/pages.json', { blog: { shown_one: count, shown_other: count } });
}
