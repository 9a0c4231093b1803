// What a run covers and what it leaves out, in words.
import type { Site } from './discover.ts';
import { isOwn, sample, type Plan, type Subject, type Visit } from './plan.ts';
import { narrowWidth, themes, wideWidth } from './rules.ts';
import type { Selection } from './selection.ts';

/** What was left out for one reason. */
export type Skipped = { reason: string; subjects: string[] };

export function describeScope(selection: Selection, site: Site): string {
  const { all, pages, languages, states, widths } = selection;
  const names = Object.entries({ pages, languages, states, widths })
    .filter(([, values]) => values.length > 0)
    .map(([option, values]) => `${option}: ${values.join(', ')}`);
  const [wide, narrow] = [`at ${wideWidth} px, light`, `at ${narrowWidth} px, dark`];
  if (names.length > 0) {
    const depth = all
      ? 'Each is seen light and dark, at every width asked for.'
      : 'Wide views are light, and narrow ones dark; the list of visits says which had which.';
    return `Narrowed to ${names.join('; ')}. ${depth}`;
  }
  if (all) {
    return `Every page and state, in every language, at ${narrowWidth} and ${wideWidth} px, light and dark.`;
  }
  if (!site.pages.some(isOwn)) return `Every page, ${wide}, and ${narrow}.`;
  return (
    `The default subset: every English page and every state ${wide}; and in every language, ` +
    `the home page, ${sample.states.join(' and ')} ${narrow}.`
  );
}

/** Gathers subjects by their reason, in an order that does not depend on theirs. */
export function groupSkipped(skipped: Skipped[]): Skipped[] {
  const reasons = [...new Set(skipped.map(({ reason }) => reason))].toSorted();
  return reasons
    .map((reason) => {
      const subjects = skipped.flatMap((each) => (each.reason === reason ? each.subjects : []));
      return { reason, subjects: [...new Set(subjects)].toSorted() };
    })
    .filter(({ subjects }) => subjects.length > 0);
}

const nameOf = ({ path, state }: Subject): string => (state ? `${path} (${state.name})` : path);

/** `blocked` are the other origins that the pages asked something of. */
export function listSkipped(
  site: Site,
  plan: Plan,
  selection: Selection,
  blocked: string[],
): Skipped[] {
  const visitsOf = new Map(
    plan.subjects.map((subject): [string, Visit[]] => [nameOf(subject), []]),
  );
  for (const visit of plan.everyVisit) visitsOf.get(nameOf(visit))?.push(visit);
  const where = (reason: string, holds: (visits: Visit[], first: Visit) => unknown): Skipped => ({
    reason,
    subjects: [...visitsOf].flatMap(([name, all]) => (all[0] && holds(all, all[0]) ? name : [])),
  });
  const asked = new Set(plan.subjects.map(({ page }) => page));
  return groupSkipped([
    ...site.passedOver.map(({ path, reason }) => ({ reason, subjects: [path] })),
    {
      reason: 'Outside the pages, languages or states that were asked for.',
      subjects: site.pages.flatMap((page) => (asked.has(page) ? [] : page.path)),
    },
    {
      reason: 'Not in the default subset. --all or --language audits it.',
      subjects: [...visitsOf].flatMap(([name, visits]) => (visits.length > 0 ? [] : name)),
    },
    where(
      'Not seen at both widths, in both themes. --all does that.',
      (visits, { state }) =>
        visits.flatMap((visit) => visit.themes).length <
        themes.length * (state?.width || selection.widths.length > 0 ? 1 : 2),
    ),
    where(
      'No Tab walk or motion check: the longest page of its folder had them. --all or --page adds them.',
      (_, { brief }) => brief,
    ),
    where(
      'No enlarged text or forced colours: the longest page of its folder had them. --page adds them.',
      (visits, { state }) => !state && !visits.some(({ adapted }) => adapted),
    ),
    where(
      'Its header and footer match another page’s, which had the Tab walk there, and axe on their menus.',
      (visits) => visits.some(({ knownShell }) => knownShell),
    ),
    {
      reason:
        'The audit contacts no other origin, so its frames, scripts, styles and pictures were not loaded.',
      subjects: blocked,
    },
  ]);
}
