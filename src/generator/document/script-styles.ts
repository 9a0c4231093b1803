import type { Language } from '#schema/language.ts';
import { familyOf } from '#project/locales/language.ts';

/** Languages that are set in Nastaliq, though `Intl` names their script as Arabic. */
const nastaliqLanguages = ['ur', 'ks', 'pnb', 'skr', 'pa'];

/** Their letters join, or carry marks above and below. */
const tallScripts =
  /^(Arab|Adlm|Nkoo|Syrc|Thaa|Hebr|Deva|Beng|Guru|Gujr|Orya|Taml|Telu|Knda|Mlym|Sinh|Thai|Laoo|Khmr|Mymr|Tibt)$/;
const squareScripts = /^(Hans|Hant|Jpan|Kore)$/;

/** The room that a language's script needs between lines. */
export function scriptStyles({ tag, direction }: Pick<Language, 'tag' | 'direction'>): string {
  const { script = '' } = new Intl.Locale(tag).maximize();
  // English that stands in keeps its own spacing.
  const own = `:lang(${tag})`;
  const headings = (lineHeight: number): string =>
    `${['h1', 'h2', 'h3', 'h4'].map((name) => name + own).join()}{letter-spacing:0;line-height:${lineHeight}}`;
  if (script === 'Aran' || (script === 'Arab' && nastaliqLanguages.includes(familyOf(tag)))) {
    // Each word slopes down over two lines' height, so labels and buttons need the room too.
    return `:root body ${own}{letter-spacing:0;line-height:2.2}`;
  }
  // Hausa that is set right to left is in Ajami, whatever its tag implies.
  if (tallScripts.test(script) || direction === 'rtl') return headings(1.45);
  return squareScripts.test(script) ? headings(1.3) : '';
}
