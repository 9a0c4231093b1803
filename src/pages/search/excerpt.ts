import type { Passage } from '#schema/page-data.ts';
import { unspacedLetter, wordsOf } from '#schema/search-terms.ts';

export type Excerpt = { pieces: { text: string; found: boolean }[]; fallback?: true };

type IsFound = (word: string) => boolean;

const excerptLength = 190;
const leadIn = 60;
/** Anything shorter is a heading or a question, which says little without what follows it. */
const headingLength = 80;

const breaks = new RegExp(` |${unspacedLetter}`, 'gu');

/** The first of the passages that hold the most of the words. */
function bestPassage(passages: Passage[], isFound: IsFound): Passage {
  const counts = passages.map(
    ({ text }) =>
      new Set(
        wordsOf(text.toLowerCase())
          .map((word) => word.text)
          .filter(isFound),
      ).size,
  );
  const [best = { text: '' }, next] = passages.slice(counts.indexOf(Math.max(...counts)));
  const standsAlone = best === passages[0] || best.text.length >= headingLength;
  if (standsAlone || !next || next.fallback !== best.fallback) return best;
  return { ...best, text: [best.text, next.text].join(/\p{P}$/u.test(best.text) ? ' ' : ' · ') };
}

/** Cuts only at a space or between unspaced characters, so no letter loses its marks. */
function shorten(text: string, isFound: IsFound): string {
  const first = wordsOf(text).find((word) => isFound(word.text))?.start ?? 0;
  const cuts = [...text.matchAll(breaks)].map(({ index }) => index);
  const before = first < excerptLength - leadIn ? [] : cuts.filter((at) => at <= first - leadIn);
  const start = before.pop() ?? 0;
  const end = cuts.find((at) => at > start + excerptLength);
  return (start > 0 ? '…' : '') + text.slice(start, end).trim() + (end ? '…' : '');
}

function piecesOf(text: string, isFound: IsFound): Excerpt['pieces'] {
  const pieces: Excerpt['pieces'] = [];
  let done = 0;
  for (const word of wordsOf(text).filter((each) => isFound(each.text))) {
    const end = Math.max(done, word.start + word.text.length);
    const last = pieces[pieces.length - 1];
    // Pairs of characters overlap.
    if (last && word.start <= done) last.text += text.slice(done, end);
    else {
      pieces.push({ text: text.slice(done, word.start), found: false });
      pieces.push({ text: word.text, found: true });
    }
    done = end;
  }
  return [...pieces, { text: text.slice(done), found: false }];
}

export function excerptOf(passages: Passage[], isFound: IsFound): Excerpt {
  const { text, fallback } = bestPassage(passages, isFound);
  return { pieces: piecesOf(shorten(text, isFound), isFound), fallback };
}
