import { plainText } from '#build/inbox/plain-text.ts';
import { formatProblem, type Problem } from '#build/problems.ts';

export function print(lines: string[]): void {
  console.log(plainText(lines.join('\n')));
}

export function printProblems(problems: Problem[]): void {
  for (const problem of problems) console.error(`${plainText(formatProblem(problem))}\n`);
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
