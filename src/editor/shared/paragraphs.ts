/** In the order in which they are tried. The lines of the first three belong together. */
const blocks = {
  code: /^(```|~~~)[^]*?^\1.*/,
  table: /^.*\|.*\n[ |:]*-[ |:-]*$(?:\n.*\|.*)*/,
  listOrQuote: /^ *(?:[-*+] |\d+[.)] |>).*(?:\n(?:[-*+] |\d+[.)] |>|[ \t]+\S).*)*/,
  // A backslash at the end of a line is a line break.
  paragraph: /(?:[^\n\t]*\\\n)*[^\n\t]+/,
};

const block = new RegExp(
  Object.values(blocks)
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** In plain text each line is a paragraph. Markdown wants an empty line between two. */
export function withEmptyLines(text: string): string {
  return (text.match(block) ?? []).filter((each) => each.trim()).join('\n\n');
}

const { code, table } = blocks;
const blockStart = / *(?:[-*+] |\d+[.)] |[>#]|[-=]+$|```|~~~)/;
const wrap = new RegExp(
  `${code.source}|${table.source}|^(?:#.*|[-=]+)\\n|(?<=[^\\s\\\\])( ?\\n(?!${blockStart.source}|${table.source}) *)(?=\\S)`,
  'gm',
);

/** A paragraph of Markdown may run over several lines, which plain text would show as several. */
export function withJoinedLines(text: string): string {
  return text.replace(wrap, (found, _fence, lineEnd?: string) => (lineEnd ? ' ' : found));
}
