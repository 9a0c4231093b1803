// Control characters can move the cursor or retitle a terminal; bidi controls reorder what is read.
const unsafeCharacters = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** A stranger's text, with each character that a terminal would obey spelt out instead. */
export function plainText(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(unsafeCharacters, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
