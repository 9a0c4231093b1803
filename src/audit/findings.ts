import { isDeepStrictEqual } from 'node:util';
import { kinds, type Kind, type Rule, type Severity, type Theme, type Violation } from './rules.ts';
import { restState } from './states/state.ts';

/** `address` is the path within the site, with any query. Reports were released with this name. */
export type View = { address: string; language: string; state: string; width: number };

export type Place = View & {
  theme: Theme;
  /** The control that the audit pressed to make the element appear. */
  opened?: string;
  /** These two are given only where they differ from the finding's. */
  selector?: string;
  detail?: string;
};

/** One element that breaks one rule, however many pages share it. The picture is a JPEG, in base 64. */
export type Finding = Pick<Violation, 'selector' | 'html' | 'detail'> & {
  id: string;
  severity: Severity;
  places: Place[];
  picture?: string;
};

export type RuleGroup = { rule: Rule; entries: Finding[] };

export type Findings = Record<Kind, RuleGroup[]>;

/** A finding, as it was seen in one place. */
export type Sighting = Omit<Finding, 'places' | 'severity'> & {
  kind: Kind;
  rule: Rule;
  place: Place;
};

const { compare } = new Intl.Collator('en', { numeric: true });

/** One order for visits and places, whichever worker or shard came to them first. */
export function compareViews(one: View & { theme?: Theme }, other: typeof one): number {
  const stateOf = ({ state }: View): string => (state === restState ? '' : state);
  return (
    compare(stateOf(one), stateOf(other)) ||
    compare(one.address, other.address) ||
    other.width - one.width ||
    compare(other.theme ?? '', one.theme ?? '')
  );
}

function compareSightings(one: Sighting, other: Sighting): number {
  return (
    compareViews(one.place, other.place) ||
    compare(one.selector, other.selector) ||
    compare(one.id, other.id) ||
    compare(one.detail, other.detail)
  );
}

function groupsOf(sightings: Sighting[]): RuleGroup[] {
  const groups = new Map<string, RuleGroup>();
  const findings = new Map<string, Finding>();
  for (const { id, rule, selector, html, detail, picture, place } of sightings) {
    let finding = findings.get(id);
    if (!finding) {
      finding = { id, severity: rule.severity, selector, html, detail, places: [] };
      findings.set(id, finding);
      const group = groups.get(rule.id) ?? { rule, entries: [] };
      groups.set(rule.id, group);
      group.entries.push(finding);
    }
    if (picture) finding.picture ??= picture;
    const here = {
      ...place,
      ...(selector !== finding.selector && { selector }),
      ...(detail !== finding.detail && { detail }),
    };
    if (!isDeepStrictEqual(finding.places.at(-1), here)) finding.places.push(here);
  }
  return [...groups.values()].toSorted((one, other) => compare(one.rule.id, other.rule.id));
}

/** Gathers sightings by rule and by id. Their order makes no difference. */
export function groupSightings(sightings: Sighting[]): Findings {
  const sorted = sightings.toSorted(compareSightings);
  const of = (wanted: Kind): RuleGroup[] => groupsOf(sorted.filter(({ kind }) => kind === wanted));
  return { violations: of('violations'), undecided: of('undecided'), advice: of('advice') };
}

/** The reverse of `groupSightings`. */
export function sightingsIn(findings: Findings): Sighting[] {
  return kinds.flatMap((kind) =>
    findings[kind].flatMap(({ rule, entries }) =>
      entries.flatMap(({ id, html, picture, places, ...first }) =>
        places.map(({ selector = first.selector, detail = first.detail, ...place }) => ({
          kind,
          rule,
          id,
          selector,
          html,
          detail,
          picture,
          place,
        })),
      ),
    ),
  );
}
