import type { CDPSession, Page } from 'playwright-core';
import type { Step } from './probe/focus-walk.ts';
import type { Violation } from './rules.ts';
import { sessionOf } from './session.ts';

const tabKey = { key: 'Tab', code: 'Tab', windowsVirtualKeyCode: 9 };
const shiftModifier = 8;

/** A full audit presses Tab some 50,000 times, and the bare protocol costs far less per press. */
async function run<Result>(session: CDPSession, expression: string): Promise<Result> {
  const options = { expression, awaitPromise: true, returnByValue: true };
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', options);
  if (exceptionDetails) throw new Error(`The Tab walk failed: ${result.description}`);
  return result.value as Result;
}

/**
 * Presses Tab, or Shift+Tab, once round the page, and yields while the control has the focus.
 * It passes by the controls in what matches `known`.
 */
export async function* walkWithTab(
  page: Page,
  backwards: boolean,
  known?: string,
): AsyncGenerator<Violation> {
  const session = await sessionOf(page);
  const key = { ...tabKey, modifiers: backwards ? shiftModifier : 0 };
  await page.evaluate((passed) => afaraProbe.startWalk(passed), known);
  for (let done = false; !done;) {
    await Promise.all([
      session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key }),
      session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key }),
    ]);
    const step = await run<Step>(session, 'afaraProbe.inspectStop()');
    // Some controls come only with scrolling down, so they are not there to be met backwards.
    yield* step.violations.filter(({ rule }) => !backwards || rule.id !== 'keyboard-reach');
    done = step.done;
  }
  await page.evaluate(() => afaraProbe.endWalk());
}
