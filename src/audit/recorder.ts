import { createHash } from 'node:crypto';
import type { Page } from 'playwright-core';
import type { Access } from './access.ts';
import type { Place, Sighting } from './findings.ts';
import type { Kind, Violation } from './rules.ts';

/** Keeps the report small enough to open when a whole site fails. */
export const mostPictures = 500;

export type RecordResult = (result: Violation, kind: Kind, place: Place) => Promise<void>;

type Twin = { selector: string; number?: number };

/** Adds it if it is new. A script may draw an element afresh, and then only its selector is the same. */
function orderAmong(alike: Twin[], twin: Twin): number {
  const same =
    alike.find(({ number }) => number !== undefined && number === twin.number) ??
    alike.find(({ selector }) => selector === twin.selector);
  return same ? alike.indexOf(same) : alike.push(twin) - 1;
}

/** Gives each result its id, hides the secrets in it, and takes one picture of each violation. */
export function startRecording({ hide, hasSecrets }: Access): {
  sightings: Sighting[];
  recorderFor: (page: Page) => RecordResult;
} {
  const sightings: Sighting[] = [];
  const pictured = new Set<string>();

  async function pictureOf(page: Page, selector: string): Promise<string | undefined> {
    const shown = hasSecrets ? await page.evaluate(shownText) : '';
    if (hide(shown) !== shown) return undefined;
    const clip = await page.evaluate((target) => afaraProbe.highlight(target), selector);
    const picture = await page.screenshot({ clip, type: 'jpeg', quality: 70, caret: 'initial' });
    await page.evaluate(() => afaraProbe.removeHighlight());
    return picture.toString('base64');
  }

  function recorderFor(page: Page): RecordResult {
    /** The elements that nothing but their order tells apart. */
    const twins = new Map<string, Twin[]>();
    return async ({ rule, selector, html, detail, variant }, kind, place) => {
      const element = await page.evaluate((target) => afaraProbe.identify(target), selector);
      const which = [
        element?.what ?? html.replace(/\d+/g, ''),
        element?.needsPage && place.address,
      ];
      const what = JSON.stringify([kind, rule.id, variant, ...which]);
      const alike = twins.get(what) ?? [];
      twins.set(what, alike);
      const order = orderAmong(alike, { selector, number: element?.number });
      const hash = createHash('sha256').update(hide(what) + order);
      const id = hash.digest('hex').slice(0, 12);

      const isFirst = kind === 'violations' && !pictured.has(id) && pictured.size < mostPictures;
      if (isFirst) pictured.add(id);
      sightings.push({
        kind,
        rule,
        id,
        selector: hide(selector),
        html: hide(html),
        detail: hide(detail),
        picture: isFirst ? await pictureOf(page, selector) : undefined,
        place: { ...place, ...(place.opened && { opened: hide(place.opened) }) },
      });
    };
  }
  return { sightings, recorderFor };
}

/** Runs in the browser. */
function shownText(): string {
  const fields = document.querySelectorAll<HTMLInputElement>('input, textarea');
  return [document.body.innerText, ...[...fields].map(({ value }) => value)].join('\n');
}
