import type { Violation } from '../../rules.ts';
import { advise, quote } from './advise.ts';
import { count, isCode, type Line, type Run } from './lines.ts';
import { languageOf, plain } from './names.ts';
import { commonWords } from './words.ts';

/** Writing systems that Unicode knows as several scripts. */
const scriptsOf: Record<string, string[]> = {
  Hans: ['Hani'],
  Hant: ['Hani'],
  Jpan: ['Hani', 'Hira', 'Kana'],
  Kore: ['Hani', 'Hang'],
};
const inSeveralScripts = /^(az|bs|kk|ku|mn|pa|sr|uz)(-\w\w)?$/;
const rightToLeft = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Thaa}\p{sc=Syrc}\p{sc=Nkoo}]/gu;

const foreignLetters = new Map<string, RegExp | undefined>();

export function checkLanguage(lines: Line[]): Violation[] {
  return lines.flatMap(({ block, runs }) => {
    const prose = runs.filter((run) => !isCode(run));
    const languages = prose.map(({ element }) => languageOf(element));
    const misfits = [...new Set(languages)].flatMap((language) => {
      const text = textOf(prose.filter((_, index) => languages[index] === language));
      if (!isOtherScript(text, language) && !isOtherLanguage(text, language)) return [];
      return advise('text-language', block, `${quote(text)} is marked as "${language}".`);
    });
    return [...misfits, ...checkDirection(block, prose)];
  });
}

function textOf(runs: Run[]): string {
  return runs.map(({ text }) => text).join(' ');
}

/** Matches the letters that the language is not written in. Nothing for an unknown language. */
function foreignTo(language: string): RegExp | undefined {
  try {
    const { script } = new Intl.Locale(language).maximize();
    if (!script || inSeveralScripts.test(language)) return undefined;
    const own = [...(scriptsOf[script] ?? [script]), 'Zyyy'].map((name) => `\\p{scx=${name}}`);
    return new RegExp(`[^\\P{L}\\p{Lm}${own.join('')}]`, 'gu');
  } catch {
    return undefined;
  }
}

/** Names, brands and URLs keep their Latin letters in any language, but have few small words. */
function isLatinSentence(text: string): boolean {
  return count(text, /(?<=^|\s)[a-zà-ÿ]{2,}(?=[\s,]|\.?$)/g) >= 3;
}

function isOtherScript(text: string, language: string): boolean {
  if (!foreignLetters.has(language)) foreignLetters.set(language, foreignTo(language));
  const pattern = foreignLetters.get(language);
  const foreign = (pattern && text.match(pattern)?.join('')) ?? '';
  // A Greek letter or two is a symbol, but two Chinese characters are a word.
  if (count(foreign, /\P{sc=Latn}/gu) >= (/\p{sc=Hani}/u.test(foreign) ? 2 : 4)) return true;
  return foreign.length > count(text, /\p{L}/gu) / 2 && isLatinSentence(text);
}

/** Tells languages of one script apart by their commonest words. */
function isOtherLanguage(text: string, language: string): boolean {
  const own = commonWords[language.replace(/-.*/, '')];
  if (!own || text.length < 40) return false;
  const words = [...new Set(plain(text).split(' '))];
  const hits = (pattern: RegExp): number => words.filter((word) => pattern.test(word)).length;
  const needed = 3 + hits(own) * 3;
  return Object.values(commonWords).some((other) => other !== own && hits(other) >= needed);
}

function checkDirection(block: Element, runs: Run[]): Violation[] {
  const text = textOf(runs);
  const share = count(text, rightToLeft) / count(text, /\p{L}/gu);
  // A word or two, as in a choice of languages, comes out right in either direction.
  const isRtl = share > 0.7 && count(text, /\p{L}{2,}/gu) >= 3;
  if (!isRtl && !(share === 0 && isLatinSentence(text))) return [];
  const [wrong, needed] = isRtl ? ['ltr', 'right to left'] : ['rtl', 'left to right'];
  const isWrong = ({ style }: Run): boolean =>
    style.direction === wrong && style.unicodeBidi !== 'plaintext';
  if (!runs.every(isWrong)) return [];
  return [advise('text-direction', block, `${quote(text)} should run from ${needed}.`)];
}
