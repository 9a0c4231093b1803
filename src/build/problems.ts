/** A fault in a file that a person edits, told so that they can mend it. */
export type Problem = {
  severity: 'error' | 'warning';
  /** Relative to the project, or the name of an environment setting. */
  file: string;
  line?: number;
  key?: string;
  message: string;
  mend: string;
};

export function formatProblem({ severity, file, line, key, message, mend }: Problem): string {
  const place = [line ? `${file}:${line}` : file, key].filter(Boolean).join('  ');
  return `${severity}  ${place}\n  ${message}\n  Mend: ${mend}`;
}

/** Carries every fault at once, so that one run shows all there is to mend. */
export class ProblemsError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(formatProblem).join('\n\n'));
    this.problems = problems;
  }
}

export function stopOnErrors(problems: Problem[]): void {
  if (problems.some(({ severity }) => severity === 'error')) throw new ProblemsError(problems);
}
