import { searchIndexPath } from '#schema/urls.ts';
import { definePage } from '../declaration.ts';

export default definePage({
  path: '/search',
  component: 'search/SearchPage.tsx',
  needsScripts: true,
  area: 'help',
  label: 'common:nav.search',
  texts: ['search:search', 'search:areas'],
  subject: { key: 'search', icon: 'Search' },
  search: false,
  head: () => ({ title: 'search:search.title', description: 'search:search.intro' }),
  props: ({ settings, language }) => ({ index: settings.base + searchIndexPath(language.tag) }),
});
