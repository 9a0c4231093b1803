import type { Violation } from '../../rules.ts';
import { advise, quote, shown } from './advise.ts';
import { nameOf, plain, referredText } from './names.ts';
import * as words from './words.ts';

type Link = { element: HTMLAnchorElement; name: string; description: string; place: string };

const fileType =
  /\.(pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|csv|epub|zip|rar|7z|gz|exe|dmg|apk|msi|mp[34]|wav|mov)$/i;
const bareUrl = /^(https?:\/\/\S+|www\.\S+\/\S+)$/i;
/** The parts of a URL that make no difference to where it leads. */
const samePlace = /^https?:|(\/index\.\w+|\/)(?=$|[?#])|[?&]utm_\w+=[^&#]*/g;

export function checkLinks(): Violation[] {
  const links = shown<HTMLAnchorElement>('a[href]:not(svg a)').map((element) => ({
    element,
    name: nameOf(element),
    description: referredText(element, 'aria-describedby'),
    place: element.href.replace(samePlace, ''),
  }));
  return [
    ...links.flatMap((link) => [...checkWords(link), ...checkDownload(link)]),
    ...checkSameText(links.filter(({ element }) => !leadsNowhere(element))),
    ...checkDoubled(links.filter(({ element }) => element.tabIndex >= 0 && !leadsNowhere(element))),
    ...shown('a[href], button[formtarget], [onclick]').flatMap(checkNewWindow),
  ];
}

function leadsNowhere(link: Element): boolean {
  return /^\s*(#!?$|javascript:)/i.test(link.getAttribute('href') ?? '');
}

function* checkWords({ element, name, description }: Link): Generator<Violation> {
  const text = plain(name);
  const isMenuEntry = words.more.test(text) && element.closest('nav');
  const isVague = words.vagueLink.test(text) && !words.clearLink.test(text) && !isMenuEntry;
  if (!description && (isVague || bareUrl.test(name) || (name && !text))) {
    yield advise('link-vague', element, `Out of context, ${quote(name)} says little.`);
  }
  if (text && plain(element.title) === text) {
    yield advise('link-title', element, `Its title and its words are both ${quote(name)}.`);
  }
  // "#" is also the usual link to the top of a page.
  if (leadsNowhere(element) && !element.role && !/\b(top|haut)\b|اعلى/.test(text)) {
    yield advise('link-nowhere', element, `${quote(name)} has no URL.`);
  }
}

/** All that is said of a control: its name, its description, and a remark just after it. */
function saidOf(element: HTMLElement): string {
  const remark = /^\s*[([–-].{0,40}/s.exec(
    [element.nextSibling, element.nextSibling?.nextSibling]
      .map((node) => (node instanceof HTMLAnchorElement ? '' : (node?.textContent ?? '')))
      .join(''),
  );
  const description = referredText(element, 'aria-describedby');
  return plain([nameOf(element), element.title, description, remark?.[0]].join(' '));
}

function checkDownload({ element, name }: Link): Violation[] {
  const type = /^https?:/.test(element.href) && fileType.exec(element.pathname)?.[1];
  if (!type && !element.hasAttribute('download')) return [];
  const said = saidOf(element);
  const isTold = type ? said.split(' ').includes(plain(type)) : !words.hasKnownWords(element);
  if (isTold || words.download.test(said)) return [];
  const file = type ? `a ${type.toUpperCase()} file` : 'a download';
  return [advise('link-download', element, `${quote(name)} leads to ${file}.`)];
}

function checkNewWindow(element: HTMLElement): Violation[] {
  const read = (name: string): string => element.getAttribute(name) ?? '';
  const base = element.matches('a:not([href^="#"])') && document.querySelector('base')?.target;
  const target = read('target') || read('formtarget') || base || '_self';
  const staysHere =
    /^_(self|top|parent)$/i.test(target) ||
    document.querySelector(`:is(iframe, frame)[name="${CSS.escape(target)}"]`);
  const isScripted = /(window\.|(?<![\w.]))open\((?!\)|.*_self)/.test(
    read('onclick') + read('href'),
  );
  if ((staysHere && !isScripted) || /^(mailto|tel):/.test(read('href'))) return [];
  if (!words.hasKnownWords(element) || words.newWindow.test(saidOf(element))) return [];
  return [advise('link-new-window', element, `${quote(nameOf(element))} opens a new window.`)];
}

/** What gives a link its meaning: the list under a heading that it is an entry of, or a landmark. */
function contextOf(link: Element): Element | null {
  const entry = link.closest(':is(h2, h3, h4, h5, h6, button) + :is(ul, ol) > li');
  if (entry?.textContent.trim() === link.textContent.trim()) return entry.parentElement;
  return link.closest('nav, main, aside, dialog, [role=dialog]');
}

function* checkSameText(links: Link[]): Generator<Violation> {
  const byText = new Map<string, Link[]>();
  for (const link of links.filter(({ name }) => /\p{L}/u.test(name))) {
    const key = `${link.name} ${link.description}`.toLowerCase();
    const namesakes = byText.get(key) ?? [];
    byText.set(key, [...namesakes, link]);
    const rival = namesakes.find(
      ({ element, place }) =>
        place !== link.place && contextOf(element) === contextOf(link.element),
    );
    if (!rival) continue;
    const detail = `An earlier ${quote(link.name)} leads to ${rival.element.getAttribute('href')}.`;
    yield advise('link-same-text', link.element, detail);
  }
}

function* checkDoubled(links: Link[]): Generator<Violation> {
  // A logo and the "Home" of the menu beside it, or two entries of a list, each stand for something.
  const areaOf = ({ element }: Link): Element | null =>
    element.closest('li, nav, header, footer, main, section');
  const between = document.createRange();
  for (const [index, link] of links.entries()) {
    const before = links[index - 1];
    if (before?.place !== link.place || areaOf(before) !== areaOf(link)) continue;
    between.setStartAfter(before.element);
    between.setEndBefore(link.element);
    if (plain(between.toString())) continue;
    yield advise('link-doubled', link.element, 'The link before it leads to the same place.');
  }
}
