/** The paragraphs or bullets of a text. A tab parts them as a new line does. */
export function linesOf(text: string): string[] {
  return text.split(/[\n\t]+/).filter((line) => line.trim() !== '');
}
