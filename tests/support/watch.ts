import type { BrowserContext } from 'playwright-core';

const loopback = new Set(['127.0.0.1', 'localhost', '[::1]']);

/** Records all that goes wrong in a context's pages, and stops any request that leaves loopback. */
export async function watch(context: BrowserContext) {
  const errors: string[] = [];
  const outsideRequests: string[] = [];
  const notFoundPages = new Set<string>();

  await context.route(
    ({ protocol, hostname }) => protocol.startsWith('http') && !loopback.has(hostname),
    (route) => {
      outsideRequests.push(route.request().url());
      return route.abort();
    },
  );
  context.on('weberror', (event) => errors.push(`Uncaught: ${event.error().stack}`));
  context.on('response', (response) => {
    if (response.status() === 404 && response.request().isNavigationRequest()) {
      notFoundPages.add(response.url());
    }
  });
  // Chromium reports each violation of the content security policy as a console error.
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });

  // Chromium logs the status of the not-found page itself, which is no fault.
  const isOwnStatus = (error: string) =>
    [...notFoundPages].some((url) => error.includes(`status of 404 (Not Found) (${url}`));
  return { outsideRequests, errors: () => errors.filter((error) => !isOwnStatus(error)) };
}
