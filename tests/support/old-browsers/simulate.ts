import type { Page } from 'playwright-core';
import { apis, unknownSelector, type Api } from './gaps.ts';

/** Runs in the page. */
function takeAway([lacking, selectorPattern]: readonly [Api[], string]) {
  const owners = { Window: window, TypedArray: Object.getPrototypeOf(Int8Array) };
  const find = (owner: string) =>
    Reflect.get(owners, owner) ??
    owner.split('.').reduce((parent, name) => parent && Reflect.get(parent, name), window);
  // All are found before any goes.
  for (const [owner, { name, isStatic }] of lacking.map((api) => [find(api.owner), api] as const)) {
    for (const holder of [owner, !isStatic && owner?.prototype]) {
      if (holder) Reflect.deleteProperty(holder, name);
    }
  }

  const unknown = new RegExp(selectorPattern);
  for (const { prototype } of [Element, Document, DocumentFragment]) {
    for (const name of ['matches', 'closest', 'querySelector', 'querySelectorAll']) {
      const method = Reflect.get(prototype, name);
      if (!method) continue;
      Reflect.set(prototype, name, function (this: Node, selector: string) {
        if (unknown.test(selector))
          throw new DOMException(`${selector} is not a valid selector.`, 'SyntaxError');
        return method.call(this, selector);
      });
    }
  }
}

const lacking = apis.filter(({ isLacking }) => isLacking);

/** For `before`: leaves the page only what all of the oldest browsers have. Locators keep the rest. */
export const asOldestBrowser = (page: Page) =>
  page.addInitScript(takeAway, [lacking, unknownSelector.source] as const);
