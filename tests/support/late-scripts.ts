import { hold } from './network.ts';
import { hydrated, visit, type VisitOptions } from './visit.ts';

/** Opens a page whose scripts wait for `arrive`. Its clock runs, and can be wound on. */
export async function visitEarly(path: string, options: VisitOptions = {}, late = /\.js$/) {
  let release = () => {};
  const page = await visit(path, {
    ...options,
    waitForHydration: false,
    async before(blank) {
      await blank.clock.install();
      ({ release } = await hold(blank, late));
      await options.before?.(blank);
    },
  });
  async function arrive() {
    release();
    await hydrated(page);
  }
  return { page, arrive };
}
