import type { Violation } from '../../rules.ts';
import { checkFocusOrder } from './focus-order.ts';
import { checkForms } from './forms.ts';
import { checkLanguage } from './language.ts';
import { checkLegibility } from './legibility.ts';
import { readLines } from './lines.ts';
import { checkLinks } from './links.ts';
import { checkMedia } from './media.ts';
import { checkStructure } from './structure.ts';
import { checkTables } from './tables.ts';

export function findAdvice(): Violation[] {
  const lines = readLines();
  const found = [
    ...checkFocusOrder(),
    ...checkLinks(),
    ...checkMedia(),
    ...checkTables(),
    ...checkForms(),
    ...checkStructure(lines),
    ...checkLanguage(lines),
    ...checkLegibility(lines),
  ];
  // One element can hold many lines with the same mistake.
  return [...new Map(found.map((each) => [`${each.rule.id} ${each.selector}`, each])).values()];
}
