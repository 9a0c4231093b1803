import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { runAxe } from '#cli/a11y/checks/axe.ts';

/** Fails on any violation of WCAG 2.2 A and AA, or of axe's best practices, in the page as it is. */
export async function expectAccessible(page: Page) {
  const { violations } = await runAxe(page);
  expect(violations.map(({ rule, html, detail }) => `${rule.id}: ${html}\n${detail}`)).toEqual([]);
}
