import { limits } from './limits.ts';

/** Something wrong in a file that a person edits, explained so that they can fix it. */
export type Problem = {
  severity: 'error' | 'warning';
  /** Relative to the project, or the name of an environment setting. */
  file: string;
  line?: number;
  key?: string;
  message: string;
  fix: string;
};

/** What is wrong and how to fix it, without the place. */
export type Explanation = Pick<Problem, 'message' | 'fix'>;

export function errorIn(file: string, explanation: Explanation, line?: number): Problem {
  return { severity: 'error', file, line, ...explanation };
}

const isError = ({ severity }: Problem): boolean => severity === 'error';

/** Keeps both ends, since a sentence goes on after the value that it quotes. */
function shortened(text: string, limit: number): string {
  const cut = text.length - limit;
  if (cut <= 0) return text;
  return `${text.slice(0, limit / 2)}… (${cut} more characters) …${text.slice(-limit / 2)}`;
}

export function withShortQuotes(text: string): string {
  return text.replace(
    /"([^"]*)"/g,
    (_, value: string) => `"${shortened(value, limits.quotedCharacters)}"`,
  );
}

/** Room for a sentence with several quoted values, or for one whose own quotes hide its ends. */
const longestPart = 5 * limits.quotedCharacters;

/** Safe to print. A value's further lines are indented, so that none can pass for a problem. */
export function formatProblem({ severity, file, line, key, message, fix }: Problem): string {
  const place = [line ? `${file}:${line}` : file, key].filter(Boolean).join('  ');
  return [`${severity}  ${place}`, `  ${message}`, `  Fix: ${fix}`]
    .map((part) => plainText(shortened(withShortQuotes(part), longestPart)))
    .map((part) => part.replace(/\n+/g, '\n    '))
    .join('\n');
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** As many as a person will read, in the order given. No warning takes the place of an error. */
export function formatProblems(problems: Problem[]): string[] {
  const [errors, warnings] = [problems.filter(isError), problems.filter((one) => !isError(one))];
  const shown = new Set([...errors, ...warnings].slice(0, limits.problemsPrinted));
  const more = Object.entries({ error: errors, warning: warnings }).flatMap(([noun, all]) => {
    const count = all.filter((one) => !shown.has(one)).length;
    return count > 0 ? countOf(count, `more ${noun}`) : [];
  });
  return [
    ...problems.filter((one) => shown.has(one)).map(formatProblem),
    ...(more.length > 0 ? [`Not shown: ${more.join(' and ')}. Fix those above to see them.`] : []),
  ];
}

/** Carries every problem at once, so that one run shows all there is to fix. */
export class ProblemsError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(formatProblems(problems).join('\n\n'));
    this.problems = problems;
  }
}

export function stopOnErrors(problems: Problem[]): void {
  if (problems.some(isError)) throw new ProblemsError(problems);
}

// Control characters can move the cursor or retitle a terminal; bidi controls reorder what is read.
const unsafeCharacters = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** A stranger's text, with each character that a terminal would obey spelt out instead. */
export function plainText(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(unsafeCharacters, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
