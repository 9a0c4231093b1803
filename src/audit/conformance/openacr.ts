// The format is https://github.com/GSA/openacr: schema 0.1.0, with its WCAG 2.2 catalogue.
import { stringify } from 'yaml';
import type { Criterion } from '../report/criteria.ts';
import { parsingNote, type Conformance } from './conformance.ts';

export function openAcr(report: Conformance): string {
  const { title, date, product, contact, notes, rows, cautions, methods } = report;
  const { company, ...person } = contact;
  const author = { company_name: company, ...person };
  const criteriaAt = (level: Criterion['level']): object[] =>
    rows
      .filter(({ criterion }) => criterion.level === level)
      .map(({ criterion, outcome, remarks }) => {
        const lines = remarks.map(({ source, text }) => (source ? `${source}: ${text}` : text));
        const adherence = { level: outcome, notes: lines.join('\n\n') };
        return { num: criterion.number, components: [{ name: 'web', adherence }] };
      });
  const acr = {
    title,
    product,
    author,
    vendor: author,
    report_date: date,
    notes: [...cautions, notes].join('\n\n').trim(),
    evaluation_methods_used: [
      methods.manual,
      methods.automated,
      ...methods.skipped.map((line) => `Skipped by the automated audit: ${line}`),
      methods.rule,
    ].join('\n\n'),
    catalog: '2.5-edition-wcag-2.2-en',
    chapters: {
      success_criteria_level_a: { notes: parsingNote, criteria: criteriaAt('A') },
      success_criteria_level_aa: { criteria: criteriaAt('AA') },
      success_criteria_level_aaa: { notes: 'This report does not cover AAA.', disabled: true },
    },
  };
  return stringify(acr, (_, value: unknown) => (value === '' ? undefined : value), {
    // OpenACR's reader takes an unquoted date for a timestamp, which its schema then refuses.
    compat: 'yaml-1.1',
    aliasDuplicateObjects: false,
  });
}
