import { escapeUTF8 } from 'entities/escape';

/** HTML or XML that is safe to write out as it is. */
export type Markup = { readonly source: string };

export type Value = Markup | string | number | false | undefined | Value[];

/** A template whose values are escaped, unless they are markup themselves. */
export function markup(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return { source: parts.map((part, index) => part + render(values[index])).join('') };
}

function render(value: Value): string {
  if (value === undefined || value === false) return '';
  if (Array.isArray(value)) return value.map(render).join('');
  if (typeof value === 'object') return value.source;
  // XML has no way to write these, even escaped.
  return escapeUTF8(String(value)).replaceAll(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}
