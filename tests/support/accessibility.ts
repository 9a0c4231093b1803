import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { auditPage } from '#audit/audit-page.ts';
import { runAxe } from '#audit/axe.ts';
import { themes, type PageResults } from '#audit/rules.ts';
import { faintOnAncestors } from './ancestor-contrast.ts';

function expectNone({ violations, advice }: PageResults) {
  const found = [...violations, ...advice];
  expect(found.map(({ rule, html, detail }) => `${rule.id}: ${html}\n${detail}`)).toEqual([]);
}

/** Fails on any violation of WCAG 2.2 A and AA, or of axe's best practices, in the page as it is. */
export async function expectAccessible(page: Page) {
  expectNone(await runAxe(page));
  expect(await page.locator('body').evaluate(faintOnAncestors)).toEqual([]);
}

/**
 * Runs every check of `npm run a11y` on the page as it is, light and dark. It takes a few seconds,
 * moves the focus and leaves motion reduced.
 */
export async function expectCleanAudit(page: Page) {
  expectNone(await auditPage(page, { themes, isOwn: true }));
}
