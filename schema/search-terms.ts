// The build and the browser both use these, so that they agree on what a word is.

const unspaced = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}]`;
const apostrophe = "['’ʼ‘`´]";
const letters = String.raw`(?:(?!${unspaced}|ʼ)[\p{L}\p{M}])+`;
/** The little words of French and Italian, as in "l’entreprise". */
const elided = `(?:[cdjlmnst]|(?:jus|lors|puis)?qu|un|(?:d[ae]|ne|su|a)ll)(?=${apostrophe})`;

/** One character of a script that leaves no spaces between its words. */
export const unspacedLetter = String.raw`(?=${unspaced})\p{L}\p{M}*`;

/** An apostrophe stays inside a word, as in Hausa's "sa'a", but for that of "firm's". */
const wordPattern = new RegExp(
  String.raw`(${unspacedLetter})|${elided}|${letters}(?:${apostrophe}(?!s(?!\p{L}))${letters})*|\p{N}+`,
  'giu',
);

/** `isPart` marks a character that also stands in a pair. */
export type Word = { text: string; start: number; isPart?: boolean };

/** Without spaces, nothing short of a dictionary tells the words, so each two characters are one. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  let last: Word | undefined;
  for (const { 0: found, 1: character, index } of text.matchAll(wordPattern)) {
    const word: Word = { text: found, start: index };
    if (character && last && last.start + last.text.length === index) {
      last.isPart = word.isPart = true;
      words.push({ text: last.text + found, start: last.start });
    }
    words.push(word);
    last = character ? word : undefined;
  }
  return words;
}

/** Letters that Unicode does not take apart, by what a plain keyboard gives for them. */
const plainLetters: Record<string, string> = {
  ɓ: 'b',
  ɗ: 'd',
  ƙ: 'k',
  ƴ: 'y',
  ŋ: 'n',
  ɛ: 'e',
  ɔ: 'o',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ς: 'σ',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ٱ: 'ا',
  ى: 'ي',
  ة: 'ه',
  ـ: '',
  // What Persian and Urdu keyboards give.
  ک: 'ك',
  ی: 'ي',
  ے: 'ي',
  ہ: 'ه',
  ھ: 'ه',
  ە: 'ه',
  ۃ: 'ه',
};

const accents = /\p{Script=Inherited}/gu;
const apostrophes = new RegExp(apostrophe, 'g');

/** Unicode keeps each script's digits together, from zero up. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

export const plainDigits = (text: string): string => text.replace(/\p{Nd}/gu, plainDigit);

/** Arabic writes "the", and "and", "with" or "for" before it, as part of the next word. */
const arabicArticle = /^[وف]?(?:[بك]?ال|لل)(?:ال)?(?=.{3})/u;
/** Without "the", these may as well be a word's own first letter. */
const arabicParticle = /^[وبل](?=.{3})/u;

/** A site repeats its words, and folding them is most of the work of reading it. */
const terms = new Map<string, string>();

/** The one spelling under which a word is both indexed and looked up. */
export function termOf(word: string): string {
  const term =
    terms.get(word) ??
    plainDigits(word.replace(apostrophes, '').normalize('NFKD'))
      .toLowerCase()
      .replace(accents, '')
      .replace(/[^a-z]/gu, (letter) => plainLetters[letter] ?? letter)
      .replace(arabicArticle, '');
  terms.set(word, term);
  return term;
}

const termsFor = (words: Word[]): string[] => words.map(({ text }) => termOf(text)).filter(Boolean);

export function termsOf(text: string): string[] {
  return termsFor(wordsOf(text).filter(({ isPart }) => !isPart));
}

/** The characters of its pairs, under which a text is indexed too: one alone may be a word. */
export function partsOf(text: string): string[] {
  return termsFor(wordsOf(text).filter(({ isPart }) => isPart));
}

const unspacedPair = new RegExp(`^(${unspacedLetter})(${unspacedLetter})$`, 'u');

/** Whether a pair only repeats the ends of its neighbours, and so may lie across two words. */
export function isBetweenPairs(term: string, at: number, all: string[]): boolean {
  const [, first, second] = unspacedPair.exec(term) ?? [];
  return Boolean(
    first && second && all[at - 1]?.endsWith(first) && all[at + 1]?.startsWith(second),
  );
}

/** "Cyber Security" is also "CyberSecurity". */
export function joinedPairs(words: string[]): string[] {
  return words.slice(1).map((word, before) => `${words[before]}${word}`);
}

/**
 * Each rule in turn cuts a term down to its first group. They work on terms, so a word that is
 * typed without its accents has the same stem.
 */
const english = [
  /^(.{2,}[^siu])s$/,
  /^(.{3,}ly)(?:sis|st|tic|tical|tique|[sz](?:e|ed|er|ing))$/,
  /^(.{2,}y)ment$/,
  /^(.{4,}?)(?:i[sz]ation|icat(?:ion|ed?|ing|or)|ation|ating|ated?|ator|ment|anc[ey]|ant|ist|i[sz]e|ing|ion|or|it(?:y|ie)|ship)$/,
  /^(.{2,}?[^e])(?:ing|(?:er)?ed|e[er])$/,
  /^(.{3,}?)(?:ie|[eiy])$/,
  /^(.{3,}t)r$/,
  /^(.{2,}([^s\d]))\2$/,
];
const endings: Record<string, RegExp[]> = {
  fr: [
    /^(.{3,})[sx]$/,
    /^(.{4,}?)(?:atrice|ateur|(?:ic)?ation|ement|ption|ique|aire|euse|iste|ite|eur|ons?|ent|ant|ee|ez|ir|re|au|ale?|el(?:le)?)$/,
  ],
  ar: [/^(.{3,}?)ت?(?:كم|نا|ها|هم|ي|ك)$/, /^(.{3,}?)(?:يات|ات|يون|ون|يين|ين|يه|يا|ه|ي|ا)$/],
};

/** A term's stem and, if it may start with a particle, the stem of the rest. */
export type Stemmer = (term: string) => string[];

/** English follows a language's own rules, if it has any: every language borrows and falls back. */
export function stemmerOf(tag: string): Stemmer {
  const rules = [...(endings[tag.replace(/-.*/, '')] ?? []), ...english];
  return (term) =>
    [...new Set([term, term.replace(arabicParticle, '')])].map((form) =>
      rules.reduce((stem, rule) => stem.replace(rule, '$1'), form),
    );
}

/** How many files a large site's words are spread over. */
export const wordFiles = 256;

/** Stems that start alike share a file, so the start of a word finds the rest. */
export function wordFileOf(stem: string): number {
  const codes = [0, 1, 2].map((at) => stem.codePointAt(at) ?? 0);
  return codes.reduce((hash, code) => hash * 31 + code) % wordFiles;
}
