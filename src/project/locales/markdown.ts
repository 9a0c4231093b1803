// Reads a text as Markdown. Placeholders are filled afterwards, so a firm's name is never markup.
import type { Definition, Image, Link, Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { toString } from 'mdast-util-to-string';
import { gfmTable } from 'micromark-extension-gfm-table';
import { link } from '#schema/fields.ts';
import { splitLanguage } from '#schema/urls.ts';
import { limits } from '../limits.ts';
import type { Explanation } from '../problems.ts';

export type Markdown = {
  /** Each `[words][label]` in it has become a plain link or picture. */
  root: Root;
  links: Link[];
  pictures: Image[];
  errors: Explanation[];
};

export const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);

export const nodesIn = (node: Nodes): Nodes[] => [node, ...childrenOf(node).flatMap(nodesIn)];

function isTooDeep(root: Root): boolean {
  let level: Nodes[] = [root];
  for (let depth = 0; depth <= limits.markdownLevels; depth++) level = level.flatMap(childrenOf);
  return level.length > 0;
}

/** Undefined for a URL that no link may have. */
export function kindOfUrl(url: string): 'site' | 'anchor' | 'outside' | undefined {
  if (link.safeParse(url).success) return 'site';
  if (/^#./.test(url)) return 'anchor';
  return /^(https?:\/\/|mailto:|tel:)/i.test(url) && URL.canParse(url) ? 'outside' : undefined;
}

function errorsIn(node: Nodes): Explanation[] {
  const error = (message: string, fix: string): Explanation[] => [{ message, fix }];
  if (node.type === 'link' && !kindOfUrl(node.url)) {
    return error(
      `A link cannot lead to "${node.url}".`,
      'Start it with "/" for a page or a file of this site, or with "https://", "mailto:" or "tel:".',
    );
  }
  if (node.type === 'link' && !toString(node).trim() && node.children[0]?.type !== 'image') {
    return error(`The link to "${node.url}" has no words.`, 'Write them between the [ and the ].');
  }
  if (node.type === 'image' && !node.alt?.trim()) {
    return error(
      `The picture "${node.url}" has no alt text.`,
      `Say what it shows, for someone who cannot see it: ![A class at work](${node.url})`,
    );
  }
  return [];
}

function refused(message: string, fix: string): Markdown {
  const root: Root = { type: 'root', children: [] };
  return { root, links: [], pictures: [], errors: [{ message, fix }] };
}

function parse(text: string): Markdown {
  if (text.length > limits.markdownCharacters) {
    return refused(
      `This text has ${text.length} characters. The limit for Markdown is ${limits.markdownCharacters}.`,
      'Split it into several subtopics or sections.',
    );
  }
  const root = fromMarkdown(text, {
    extensions: [gfmTable()],
    mdastExtensions: [gfmTableFromMarkdown()],
  });
  if (isTooDeep(root)) {
    return refused(
      `Lists, quotes or emphasis stand inside each other past the limit of ${limits.markdownLevels} levels.`,
      'Use fewer levels.',
    );
  }

  const nodes = nodesIn(root);
  const definitions = new Map<string, Definition>();
  for (const node of nodes.toReversed()) {
    if (node.type === 'definition') definitions.set(node.identifier, node);
  }
  for (const node of nodes) {
    if (node.type !== 'linkReference' && node.type !== 'imageReference') continue;
    const { url, title } = definitions.get(node.identifier) ?? {};
    Object.assign(node, { type: node.type === 'linkReference' ? 'link' : 'image', url, title });
  }

  const html = nodes.find((node) => node.type === 'html');
  const noHtml = html && {
    message: `Markdown here takes no HTML, such as "${html.value.split('\n')[0]}".`,
    fix: 'Write it as Markdown. To show it as typed, put it between backticks (`).',
  };
  return {
    root,
    links: nodes.filter((node) => node.type === 'link'),
    pictures: nodes.filter((node) => node.type === 'image'),
    errors: [...(noHtml ? [noHtml] : []), ...nodes.flatMap(errorsIn)],
  };
}

/** The checks, the pages, the search and the feed all read a text, and so does each fallback to it. */
const parsed = new Map<string, Markdown>();

export function readMarkdown(text: string): Markdown {
  const markdown = parsed.get(text) ?? parse(text);
  parsed.set(text, markdown);
  return markdown;
}

/** The words alone, with a line for each block. `code` says what becomes of a piece of code. */
export function withoutMarkdown(text: string, code: (value: string) => string): string {
  function words(node: Nodes): string {
    if (node.type === 'code' || node.type === 'inlineCode') return code(node.value);
    if (node.type === 'text') return node.value.replaceAll('\n', ' ');
    if (node.type === 'break') return ' ';
    const parts = childrenOf(node).map(words).filter(Boolean);
    if (node.type === 'tableRow') return parts.join(', ');
    const holdsBlocks = ['root', 'blockquote', 'list', 'listItem', 'table'].includes(node.type);
    return parts.join(holdsBlocks ? '\n' : '');
  }
  return words(readMarkdown(text).root);
}

/** Where placeholders count: code is exempt. */
export const withoutCode = (text: string): string => withoutMarkdown(text, () => ' ');

type Range = [start: number, end: number];

/** Changes the words, alt texts and captions, and leaves the markup, the URLs and the code. */
export function reword(text: string, change: (words: string) => string): string {
  function rangesIn(node: Nodes): Range[] {
    const [start, end] = [node.position?.start.offset ?? 0, node.position?.end.offset ?? 0];
    if (node.type === 'text') return [[start, end]];
    // In `<https://…>` and `[label]`, the words are also the target.
    if ((node.type === 'link' || node.type === 'image') && text[end - 1] !== ')') return [];
    if (node.type !== 'image') return childrenOf(node).flatMap(rangesIn);
    const alt: Range = [start, text.indexOf('](', start)];
    const caption = node.title ? text.lastIndexOf(node.title, end - node.title.length) : -1;
    return caption > alt[1] ? [alt, [caption, end]] : [alt];
  }
  return rangesIn(readMarkdown(text).root).reduceRight(
    (result, [start, end]) =>
      result.slice(0, start) + change(text.slice(start, end)) + result.slice(end),
    text,
  );
}

/** A page's English path, even where a translator has put a language before it. */
export function englishUrl(url: string, languages: { tag: string }[]): string {
  const [path = ''] = url.split(/[?#]/);
  return splitLanguage({ base: '', languages }, path).path + url.slice(path.length);
}

/** The links and pictures of an English text that its translation lacks. */
export function lostTargets(text: string, english: string, tag: string): Explanation[] {
  const target = (url: string): string =>
    kindOfUrl(url) === 'site' ? englishUrl(url, [{ tag }]) : url;
  const [own, source] = [readMarkdown(text), readMarkdown(english)];
  return (['links', 'pictures'] as const).flatMap((kind) => {
    const kept = new Set(own[kind].map(({ url }) => target(url)));
    const lost = new Set(
      source[kind].map(({ url }) => url).filter((url) => !kept.has(target(url))),
    );
    return [...lost].map((url) => ({
      message: `The ${kind === 'links' ? 'link to' : 'picture'} "${url}" is lost.`,
      fix: `Write ${kind === 'links' ? '' : '!'}[…](${url}), and translate only what is between the square brackets.`,
    }));
  });
}

/** Only what nobody types by chance. A line that starts with a dash or a number reads well as it is. */
const markupSigns = new RegExp(
  [
    /!?\[[^[\]\n]{1,200}\]\([^\s()]{1,500}\)/,
    /(?<![\p{L}\d*])(\*\*?|__)(?=\p{L})[^*_\n]{1,200}(?<=\S)\1(?![\p{L}\d*])/u,
    /`[^`\n]{1,200}`/,
    /^#{1,6} \S+/,
    /^\|? ?:?-{3,200}:? ?\|/,
    /<(?:a|b|i|u|p|br|em|strong|h[1-6]|ul|ol|li|img|div|span|table|iframe|script)(?:\s[^<>]{0,500}|\/)?>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'imu',
);

/** Markdown or HTML in a text that is shown as typed. */
export function strayMarkup(text: string): Explanation | undefined {
  const [found] = markupSigns.exec(text) ?? [];
  if (found === undefined) return undefined;
  return {
    message: `This is a plain text, so visitors see "${found}" as typed.`,
    fix: 'Take the markup out. The long texts of an article or a text section can be Markdown: add "format": "markdown" to its record.',
  };
}
