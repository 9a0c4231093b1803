import type { ComponentType, ReactNode } from 'react';
import { useLoaderData, type LoaderFunction, type RouteObject } from 'react-router-dom';
import pages, { parts } from 'virtual:pages';
import type { PageData } from '#schema/page-data.ts';
import { loadedParts } from '#ui/Parts.tsx';
import { ErrorScreen } from './ErrorScreen.tsx';
import { Layout } from './Layout.tsx';

/** The data names the component: an owner's page, and what `404.html` shows, may be on any route. */
export type LoadedPage = PageData & { Component: ComponentType };

async function componentOf(kind: string): Promise<ComponentType> {
  const page = pages.find((each) => each.kind === kind);
  if (!page) throw new Error(`There is no kind of page called ${kind}.`);
  return (await page.load()).default;
}

/** Resolves, with the page's component, once all the code that draws it has come. */
export async function loadCode(kind: string, partNames: string[] = []): Promise<ComponentType> {
  const [Component] = await Promise.all([
    componentOf(kind),
    ...partNames.map(async (name) => (loadedParts[name] = await parts[name]?.())),
  ]);
  return Component;
}

export async function withCode(data: PageData): Promise<LoadedPage> {
  return { ...data, Component: await loadCode(data.kind, data.parts) };
}

export function Page(): ReactNode {
  const { props, Component } = useLoaderData<LoadedPage>();
  return <Component {...props} />;
}

export function createRoutes(loader: LoaderFunction): RouteObject[] {
  const pageRoutes = pages.flatMap(({ kind, paths }) =>
    paths.map((path): RouteObject => ({
      id: `${kind} ${path}`,
      path,
      handle: kind,
      loader,
      // If the code fails, the loader finds that out, and says so.
      lazy: () => Promise.allSettled([componentOf(kind)]).then(() => ({ Component: Page })),
    })),
  );
  const wholePageError = (
    <main>
      <ErrorScreen />
    </main>
  );
  return [
    {
      element: <Layout />,
      errorElement: wholePageError,
      children: [{ errorElement: <ErrorScreen />, children: pageRoutes }],
    },
  ];
}
