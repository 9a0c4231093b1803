import { firmUtcOffset } from './constants.ts';

/** A cohort runs to the end of its last day in Lagos, wherever the visitor is. */
export function hasEnded(lastDay: string, now: number): boolean {
  return now > Date.parse(`${lastDay}T23:59:59.999${firmUtcOffset}`);
}
