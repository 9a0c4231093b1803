// Turns what is pasted from a word processor into Markdown.
import { fromDom } from 'hast-util-from-dom';
import { toMdast } from 'hast-util-to-mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { ClipboardEvent } from 'react';
import { announce } from '../blocks/news.ts';
import { typeInto } from '../blocks/typing.ts';
import { say } from '../words.ts';

const unwrap = (element: Element): void => element.replaceWith(...element.childNodes);

function wrapInside(element: Element, tag: string): void {
  const wrapper = element.ownerDocument.createElement(tag);
  wrapper.append(...element.childNodes);
  element.append(wrapper);
}

/** Word writes a list as paragraphs, each with a bullet of its own. */
function gatherWordLists(body: HTMLElement): void {
  for (const paragraph of body.querySelectorAll('p[style*="mso-list"]')) {
    const bullet = paragraph.querySelector('[style*="mso-list"]');
    const tag = /\w[.)]/.test(bullet?.textContent ?? '') ? 'ol' : 'ul';
    bullet?.remove();
    if (paragraph.previousElementSibling?.localName !== tag)
      paragraph.before(body.ownerDocument.createElement(tag));
    wrapInside(paragraph, 'li');
    paragraph.previousElementSibling?.append(...paragraph.childNodes);
    paragraph.remove();
  }
}

/** Google Docs says with styles what is bold, and puts a bold tag that is not around the whole. */
function readStyles(body: HTMLElement): void {
  for (const element of body.querySelectorAll<HTMLElement>('b[style], span[style]')) {
    const { fontWeight, fontStyle } = element.style;
    if (element.localName === 'b' && fontWeight === 'normal') unwrap(element);
    if (element.localName === 'b' || element.closest('h1, h2, h3, h4, h5, h6')) continue;
    if (/bold|[6-9]00/.test(fontWeight)) wrapInside(element, 'strong');
    if (fontStyle === 'italic') wrapInside(element, 'em');
  }
}

export function markdownOf(html: string): { markdown: string; hadPictures: boolean } {
  const { body } = new DOMParser().parseFromString(
    html.replace(/&nbsp;|\u00a0/g, ' '),
    'text/html',
  );
  const hadPictures = body.querySelector('img') !== null;
  // A picture lies on the writer's disk or another site, and has no alt text.
  for (const element of body.querySelectorAll('img, video, audio, iframe')) element.remove();
  for (const element of body.querySelectorAll('u, s, strike, del, a:not([href])')) unwrap(element);
  gatherWordLists(body);
  readStyles(body);
  const tree = toMdast(fromDom(body), { nodeHandlers: { comment: () => undefined } });
  return {
    markdown: toMarkdown(tree, { bullet: '-', extensions: [gfmTableToMarkdown()] }).trim(),
    hadPictures,
  };
}

export function pasteAsMarkdown(event: ClipboardEvent<HTMLTextAreaElement>): void {
  const html = event.clipboardData.getData('text/html');
  // A code editor's HTML only colours its text, which may be Markdown already.
  if (!/<(p|h\d|li|table|a|b|strong|i|em)[\s>]/i.test(html)) return;
  event.preventDefault();
  const { markdown, hadPictures } = markdownOf(html);
  typeInto(event.currentTarget, markdown);
  if (hadPictures) announce(say('markdown.picturesLeft'));
}
