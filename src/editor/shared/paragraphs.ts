/** In the order in which they are tried. The lines of the first three belong together. */
const blocks = {
  code: /^(```|~~~)[^]*?^\1.*/,
  table: /^.*\|.*\n[ |:]*-[ |:-]*$(?:\n.*\|.*)*/,
  listOrQuote: /^ *(?:[-*+] |\d+[.)] |>).*(?:\n(?:[-*+] |\d+[.)] |>|[ \t]+\S).*)*/,
  paragraph: /[^\n\t]+/,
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
