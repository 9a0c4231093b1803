import type { CDPSession, Page } from 'playwright-core';

const sessions = new WeakMap<Page, Promise<CDPSession>>();

/** The tab's one connection to Chromium's own protocol. */
export function sessionOf(page: Page): Promise<CDPSession> {
  const session = sessions.get(page) ?? page.context().newCDPSession(page);
  sessions.set(page, session);
  return session;
}

/**
 * Makes the browser draw only a corner of the window, or the whole again. The page keeps its size.
 * Without a graphics card, drawing is a third of the cost of scrolling through it.
 */
export async function setDrawing(page: Page, isWhole: boolean): Promise<void> {
  const size = isWhole ? page.viewportSize() : { width: 16, height: 16 };
  // The command is deprecated. Without it the audit is slower, and no less right.
  if (size)
    await (await sessionOf(page)).send('Emulation.setVisibleSize', size).catch(() => undefined);
}
