import { HtmlValidate } from 'html-validate';
import { ownRule, type Violation } from './rules.ts';

// The "standard" preset holds what the HTML standard demands, and no rule of style.
const validator = new HtmlValidate({ root: true, extends: ['html-validate:standard'] });
const excerptLength = 160;

/** A page's visits at its several widths follow each other. */
let last: { source: string; found: Promise<Violation[]> } | undefined;

export function checkHtml(source: string): Promise<Violation[]> {
  if (last?.source !== source) last = { source, found: validate(source) };
  return last.found;
}

async function validate(source: string): Promise<Violation[]> {
  const { results } = await validator.validateString(source);
  return results
    .flatMap(({ messages }) => messages)
    .map(({ selector, offset, message, ruleId }) => {
      const start = Math.max(source.lastIndexOf('<', offset), 0);
      return {
        rule: ownRule('valid-html'),
        selector: selector ?? 'html',
        html: source.slice(start, start + excerptLength),
        detail: `${message} (${ruleId})`,
        variant: message.replace(/\d+/g, ''),
      };
    });
}
