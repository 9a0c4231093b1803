import { nameCriteria, namePlace, waiverWarnings, type EntryGroup, type Report } from './report.ts';

export type SarifOptions = { sarifViolationsOnly?: boolean };

/**
 * SARIF 2.1.0. What axe could not decide is of the kind "review", which is no failure. Advice and
 * fixed violations are left out, since GitHub makes an alert of every result.
 */
export function sarifReport(report: Report, { sarifViolationsOnly }: SarifOptions = {}): string {
  const { tool, site, violations, unreached, skipped, startedAt } = report;
  const undecided = sarifViolationsOnly ? [] : report.undecided;
  const rules = new Map([...violations, ...undecided].map(({ rule }) => [rule.id, rule]));
  const notify = (level: string, text: string): object => ({ level, message: { text } });

  /** One result for each element, located where it was first seen. */
  const resultsOf = ({ rule, entries }: EntryGroup, kind: string, level: string): object[] =>
    entries.map(({ id, severity, selector, html, detail, places, status, waiver }) => ({
      ruleId: rule.id,
      kind,
      level,
      message: { text: `${rule.title}. ${detail}` },
      occurrenceCount: places.length,
      // GitHub reads only the second.
      partialFingerprints: { 'findingId/v1': id, primaryLocationLineHash: id },
      baselineState: status,
      suppressions:
        report.waivers &&
        (waiver ? [waiver] : []).map(({ reason, expires }) => ({
          kind: 'external',
          status: 'accepted',
          justification: reason,
          properties: { expires },
        })),
      locations: places.slice(0, 1).map(({ address }) => ({
        physicalLocation: {
          artifactLocation: { uri: address.slice(1) || 'index.html', uriBaseId: 'SITE' },
          region: { startLine: 1, snippet: { text: html } },
        },
        logicalLocations: [{ fullyQualifiedName: selector, kind: 'element' }],
      })),
      properties: { severity, places: places.map(namePlace) },
    }));

  const run = {
    tool: {
      driver: {
        name: tool.name,
        version: tool.version,
        rules: [...rules.values()].map((rule) => ({
          id: rule.id,
          shortDescription: { text: rule.title },
          fullDescription: { text: nameCriteria(rule) },
          help: { text: rule.mend },
          helpUri: rule.helpUrl,
          properties: {
            severity: rule.severity,
            tags: ['accessibility', ...rule.criteria.map((number) => `WCAG ${number}`)],
          },
        })),
      },
    },
    originalUriBaseIds: { SITE: { uri: site.replace(/\/?$/, '/') } },
    invocations: [
      {
        startTimeUtc: startedAt,
        executionSuccessful: unreached.length === 0,
        toolExecutionNotifications: [
          ...unreached.map(({ subject, reason }) => notify('error', `${subject}: ${reason}`)),
          ...waiverWarnings(report).map((warning) => notify('warning', warning)),
          ...skipped.map(({ reason, subjects }) => ({
            ...notify('note', `Skipped (${subjects.length}): ${reason}`),
            properties: { subjects },
          })),
        ],
      },
    ],
    results: [
      ...violations.flatMap((group) => resultsOf(group, 'fail', 'error')),
      ...undecided.flatMap((group) => resultsOf(group, 'review', 'none')),
    ],
  };
  const $schema = 'https://json.schemastore.org/sarif-2.1.0.json';
  return `${JSON.stringify({ $schema, version: '2.1.0', runs: [run] }, null, 2)}\n`;
}
