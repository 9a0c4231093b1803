import { offlinePath } from '#schema/offline.ts';
import { definePage } from '../declaration.ts';

export default definePage({
  path: offlinePath,
  standIn: true,
  component: 'help/OfflinePage.tsx',
  area: 'help',
  texts: ['pages:offline'],
  // It is never shared, so it takes a picture that is drawn already.
  subject: { key: 'not-found', icon: 'Signpost' },
  head: () => ({ title: 'pages:offline.title', description: 'pages:offline.intro' }),
  props: () => ({}),
});
