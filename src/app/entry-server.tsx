import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router-dom';
import type { Prerenderer } from '#schema/page-data.ts';
import { App } from './App.tsx';
import { withComponent } from './routing/page-components.ts';

export const prerender: Prerenderer['prerender'] = async (data) =>
  renderToString(
    <StaticRouter location={data.path ?? '/'}>
      <App first={await withComponent(data)} />
    </StaticRouter>,
  );
