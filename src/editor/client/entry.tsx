import '#ui/theme/global.css.ts';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import {
  createBrowserRouter,
  RouterProvider,
  type LoaderFunctionArgs,
  type RouteObject,
} from 'react-router-dom';
import { baseLanguage, type Language } from '#schema/language.ts';
import { LocaleProvider } from '#i18n/Text.tsx';
import type { Place } from '../shared/fields.ts';
import { FormScreen, loadForm } from './form/FormScreen.tsx';
import { EnvironmentScreen } from './screens/EnvironmentScreen.tsx';
import { HistoryScreen } from './screens/HistoryScreen.tsx';
import { HomeScreen } from './screens/HomeScreen.tsx';
import { ListScreen } from './screens/ListScreen.tsx';
import { PublishScreen } from './screens/PublishScreen.tsx';
import { SearchScreen } from './screens/SearchScreen.tsx';
import { base, call } from './server.ts';
import { ErrorScreen, Loading, Shell } from './Shell.tsx';
import { LanguageScreen } from './translate/LanguageScreen.tsx';
import { LanguagesScreen } from './translate/LanguagesScreen.tsx';
import { TextScreen } from './translate/TextScreen.tsx';
import { say, translator } from './words.ts';

const placeIn = ({ params: { collection = '', list, key } }: LoaderFunctionArgs): Place => ({
  collection,
  list,
  key,
});

const queryIn = ({ request }: LoaderFunctionArgs): Record<string, string | undefined> =>
  Object.fromEntries(new URL(request.url).searchParams);

const screens: RouteObject[] = [
  { index: true, Component: HomeScreen, loader: () => call('overview', {}) },
  {
    path: 'list/:collection/:list',
    Component: ListScreen,
    loader: (url) => call('list', { place: placeIn(url) }),
  },
  {
    path: 'edit/:collection/:list?/:key?',
    Component: FormScreen,
    loader: (url) => loadForm(placeIn(url)),
  },
  {
    path: 'new/:collection/:list',
    Component: FormScreen,
    loader: (url) => loadForm(placeIn(url), queryIn(url).copy),
  },
  {
    path: 'search',
    Component: SearchScreen,
    loader: (url) => call('search', { query: queryIn(url).q ?? '' }),
  },
  { path: 'translate', Component: LanguagesScreen, loader: () => call('languages', {}) },
  {
    path: 'translate/:tag',
    Component: LanguageScreen,
    loader: ({ params: { tag = '' } }) => call('progress', { tag }),
  },
  {
    path: 'translate/:tag/text',
    Component: TextScreen,
    loader: (url) => call('openText', { ...queryIn(url), tag: url.params.tag ?? '' }),
  },
  { path: 'history', Component: HistoryScreen, loader: () => call('history', {}) },
  { path: 'publish', Component: PublishScreen, loader: () => call('unpublished', {}) },
  { path: 'environment', Component: EnvironmentScreen },
  { path: '*', Component: ErrorScreen },
];

const router = createBrowserRouter(
  [
    {
      Component: Shell,
      children: [{ ErrorBoundary: ErrorScreen, HydrateFallback: Loading, children: screens }],
    },
  ],
  { basename: base },
);

const language: Language = {
  tag: baseLanguage,
  name: baseLanguage,
  direction: 'ltr',
  unreviewed: false,
};

createRoot(document.getElementById('root') ?? document.body).render(
  <I18nextProvider i18n={translator}>
    <LocaleProvider language={language} firm={say('name')}>
      <RouterProvider router={router} />
    </LocaleProvider>
  </I18nextProvider>,
);
