// Runs inside the preview, where it checks the page's own content with axe and the audit's advice.
import axe from 'axe-core';
import { axeOptions } from '#audit/axe-options.ts';
import { findAdvice } from '#audit/probe/advice/index.ts';
import { find, settle } from '#audit/probe/elements.ts';

/** `fix` is only given by the advice, whose words are for a writer. `words` are those of the element. */
export type Remark = { rule: string; title: string; fix?: string; words: string };

function wordsOf(element: Element | null): string {
  return (element?.textContent.trim() || element?.getAttribute('alt')) ?? '';
}

async function checkPage(): Promise<Remark[]> {
  await settle();
  // The header and the footer are not a writer's.
  const { violations } = await axe.run('main', {
    ...axeOptions,
    resultTypes: ['violations'],
    iframes: false,
  });
  return [
    ...violations.flatMap(({ id, help, nodes }) =>
      nodes.map(({ target }) => ({
        rule: id,
        title: help,
        words: wordsOf(find(target.join(' '))),
      })),
    ),
    ...findAdvice().flatMap(({ rule: { id, title, mend }, selector }) => {
      const element = find(selector);
      return element?.closest('main')
        ? { rule: id, title, fix: mend, words: wordsOf(element) }
        : [];
    }),
  ];
}

declare global {
  interface Window {
    afaraCheckPage?: typeof checkPage;
  }
}

window.afaraCheckPage = checkPage;
