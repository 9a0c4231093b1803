import type { Language } from '#schema/language.ts';
import type { Locale } from './publishing.ts';
import { directionOf, pluralRulesOf, pseudoTags } from './language.ts';
import { reword } from './markdown.ts';
import { slotsOf, type SourceTexts } from './source-texts.ts';
import { markup } from './text-checks.ts';

const plain = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const accented = 'áƀçðéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ';
const arabic = 'ابثدعفغهيجكلمنوحقرستضظشخذز'.repeat(2);

const growth = 0.4;

function respell(words: string, alphabet: string): string {
  return words.replace(/[a-z]/gi, (letter) => alphabet.charAt(plain.indexOf(letter)));
}

/** Repeats letters evenly, so that single words grow as well as sentences. */
function lengthen(words: string): string {
  const letters = words.match(/[a-z]/gi)?.length ?? 0;
  const extra = Math.ceil(words.length * growth);
  let seen = 0;
  return words.replace(/[a-z]/gi, (letter) => {
    const before = Math.floor((seen++ * extra) / letters);
    return letter.repeat(1 + Math.floor((seen * extra) / letters) - before);
  });
}

function pseudoLocale(
  sources: SourceTexts,
  tag: string,
  name: string,
  disguise: (words: string) => string,
): Locale {
  const rules = pluralRulesOf(tag);
  const disguised = (words: string): string =>
    words
      .split(markup)
      .map((piece, index) => (index % 2 ? piece : disguise(piece)))
      .join('');
  const texts = [...sources.values()].flatMap((source) =>
    slotsOf(source, rules).map(({ key, english }): [string, string] => [
      key,
      source.markdown ? reword(english, disguised) : disguised(english),
    ]),
  );
  const language: Language = {
    tag,
    name: disguise(name),
    direction: directionOf(tag),
    unreviewed: false,
  };
  return { language, texts: Object.fromEntries(texts) };
}

/** English in disguise: any plain word left on a page has bypassed the locale files. */
export function pseudoLocales(sources: SourceTexts): Locale[] {
  return [
    pseudoLocale(sources, pseudoTags.accented, 'Pseudo', (words) =>
      respell(lengthen(words), accented),
    ),
    pseudoLocale(sources, pseudoTags.rightToLeft, 'Pseudo', (words) => respell(words, arabic)),
  ];
}
