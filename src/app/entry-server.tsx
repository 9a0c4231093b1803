import { prerender as renderToStream } from 'react-dom/static';
import { createStaticHandler, createStaticRouter, StaticRouterProvider } from 'react-router-dom';
import type { Prerenderer } from '#schema/page-data.ts';
import { urlOf } from '#schema/urls.ts';
import { App, translatorFor } from './App.tsx';
import { createRoutes, withCode } from './routes.tsx';

export const prerender: Prerenderer['prerender'] = async (data, path) => {
  const { base, language } = data.site;
  const page = await withCode(data);
  const basename = urlOf(base, language.tag, '/');
  const handler = createStaticHandler(
    createRoutes(() => page),
    { basename },
  );
  const context = await handler.query(
    new Request(`http://localhost${urlOf(base, language.tag, path)}`),
  );
  if (context instanceof Response) throw new Error(`${path} has no page to prerender.`);
  const router = createStaticRouter(handler.dataRoutes, context);
  const errors: unknown[] = [];
  const { prelude } = await renderToStream(
    <App site={data.site} translator={translatorFor(data)}>
      {/* The page's data is in the document already, and the security policy allows no other script. */}
      <StaticRouterProvider router={router} context={context} hydrate={false} />
    </App>,
    // React would move a large island to the end of the page, and leave out one that throws.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  if (errors.length > 0) throw errors[0];
  return new Response(prelude).text();
};
