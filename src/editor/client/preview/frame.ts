// What the editor does inside the preview's frame.
import { base } from '../server.ts';
import type { Remark } from './check-page.ts';

const blocks = 'a, h1, h2, h3, h4, h5, h6, p, li, dt, dd, th, td, label, figcaption, caption, img';

/** A button still works, so that what it opens can be chosen too. Nothing leads away, or is sent. */
function listenForClicks(page: Document, onChoose: (words: string) => void): void {
  page.addEventListener(
    'click',
    (event) => {
      // The frame has its own Element.
      const target = event.target as HTMLElement;
      if (target.closest('button, summary, input, textarea')) return;
      event.preventDefault();
      event.stopPropagation();
      const own = target.children.length === 0 && !target.matches('strong, em, code, [translate]');
      const element =
        (own && target.textContent.trim() ? target : target.closest(blocks)) ?? target;
      if (element === target && !own && !target.matches(blocks)) return;
      onChoose(element.getAttribute('alt') ?? element.textContent);
    },
    true,
  );
  page.addEventListener(
    'submit',
    (event) => [event.preventDefault(), event.stopPropagation()],
    true,
  );
}

const listenedTo = new WeakSet<Document>();

/** A page can be clicked well before it has loaded, and no event tells of it any sooner. */
export function listenUntilLoaded(
  frame: HTMLIFrameElement,
  onChoose: (words: string) => void,
): () => void {
  let next = 0;
  function look(): void {
    cancelAnimationFrame(next);
    const page = frame.contentDocument;
    if (page && !listenedTo.has(page)) {
      listenedTo.add(page);
      listenForClicks(page, onChoose);
    }
    next = requestAnimationFrame(look);
  }
  function stop(): void {
    look();
    frame.removeEventListener('load', stop);
    cancelAnimationFrame(next);
  }
  look();
  frame.addEventListener('load', stop);
  return stop;
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Scrolls the frame, and not the editor around it, to the text that is being typed. */
export function bringIntoView(view: Window, text: string): void {
  const start = lettersOf(
    text
      .replace(/\{\{.*|\]\(.*/s, '')
      .trim()
      .split('\n')[0] ?? '',
  ).slice(0, 40);
  const holders = [...view.document.querySelectorAll(`main :is(${blocks}, span)`)].filter(
    (element) =>
      start.length > 3 &&
      element.checkVisibility() &&
      lettersOf(element.textContent).includes(start),
  );
  const boxes = holders.map((element) => element.getBoundingClientRect());
  const [first] = boxes;
  if (!first || boxes.some(({ top, bottom }) => bottom > 100 && top < view.innerHeight - 50))
    return;
  view.scrollBy({ top: first.top - view.innerHeight / 3, behavior: 'instant' });
}

export async function checkFrame(view: Window): Promise<Remark[]> {
  if (!view.afaraCheckPage) {
    const script = Object.assign(view.document.createElement('script'), {
      type: 'module',
      src: `${base}/files/check.js`,
    });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      view.document.head.append(script);
    });
  }
  return (await view.afaraCheckPage?.()) ?? Promise.reject(new Error('The check did not load.'));
}
