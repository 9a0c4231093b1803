import { until } from './until.ts';

/** What Playwright, Puppeteer and WebDriver can all do with a page. */
export type Driver = {
  evaluate: (expression: string) => Promise<unknown>;
  keyboard: { press: (key: Key) => Promise<unknown>; type: (text: string) => Promise<unknown> };
  mouse: { click: (x: number, y: number) => Promise<unknown> };
};

export type Key = 'Tab' | 'Enter' | 'Escape' | 'ArrowDown' | 'ArrowRight';

/** Runs in the page. Focuses or scrolls to what shows and has the name, and gives its centre. */
function reach(selector: string, name: string, takesFocus: boolean) {
  const found = [...document.querySelectorAll<HTMLInputElement>(selector)].find(
    (one) =>
      one.getClientRects().length > 0 && (one.labels?.[0] ?? one).textContent.startsWith(name),
  );
  if (!found) return null;
  found.scrollIntoView({ block: 'nearest' });
  if (takesFocus) found.focus();
  const { x, y, width, height } = found.getBoundingClientRect();
  const centre = [Math.round(x + width / 2), Math.round(y + height / 2)] as const;
  const isStill = document
    .getAnimations()
    .every(
      ({ effect, playState }) =>
        playState !== 'running' || !(effect as KeyframeEffect).target?.contains(found),
    );
  return takesFocus || (isStill && found.contains(document.elementFromPoint(...centre)))
    ? centre
    : null;
}

/** A visitor, in whichever browser. An element is named by a selector and the start of its text. */
export function visitorOf(driver: Driver) {
  const { keyboard, mouse } = driver;
  const run = <Values extends unknown[], Result>(
    code: (...values: Values) => Result,
    ...values: Values
  ) => driver.evaluate(`(${String(code)})(...${JSON.stringify(values)})`) as Promise<Result>;

  const find = (selector: string, name: string, takesFocus: boolean) =>
    until(
      () => run(reach, selector, name, takesFocus),
      () => `The page shows no ${selector} "${name}".`,
    );
  const focus = (selector: string, name = '') => find(selector, name, true);

  return {
    run,
    keyboard,
    focus,
    click: async (selector: string, name = '') =>
      mouse.click(...(await find(selector, name, false))),
    pressEnterOn: async (selector: string, name = '') => {
      await focus(selector, name);
      await keyboard.press('Enter');
    },
    path: () => run(() => location.pathname),
    textOf: (selector: string) =>
      run((one) => document.querySelector(one)?.textContent ?? null, selector),
    focused: () =>
      run(() => {
        const { localName, textContent } = document.activeElement ?? document.body;
        return `${localName}: ${textContent.slice(0, 100)}`;
      }),
  };
}
