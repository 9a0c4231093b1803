// English, French and Arabic, as `plain` in names.ts leaves them: no accents, and no hamza on a letter.
import { languageOf } from './names.ts';

/** In another language, the lack of these words proves nothing. */
export function hasKnownWords(element: Element): boolean {
  return /^(en|fr|ar|)(-|$)/.test(languageOf(element));
}

/** Matches a text that has no words but these. */
function only(words: string): RegExp {
  return new RegExp(`^((${words.trim().split(/\s+/).join('|')})( |$))+$`, 'u');
}

export const vagueLink = only(`
  click tap press here there this that link page read reading learn see view show find out more
  further full details? info information go to for please the it now on continue
  cliquez cliquer clique ici la ce cette lien lire suite en savoir plus voir d de informations?
  infos pour continuer sur
  اضغط انقر هنا هذا الرابط رابط اقرا قراءة اعرف عرض المزيد للمزيد اكثر التفاصيل تفاصيل من المعلومات`);

/** Made of vague words, yet each names a page, a step or a language. */
export const clearLink =
  /^(informations?|press( info(rmation)?)?|(further )?reading|learn|continuer?|en|de|it)$/;

/** The usual name for the rest of a menu. */
export const more = only('more plus المزيد');

export const meaninglessAlt = only(`
  (image|img|pic|picture|photo|photograph|graphic|icon|logo|banner|slide|thumbnail|untitled)\\d*
  alt text tag description here placeholder spacer blank empty null undefined none default bullet
  decorative decoration screenshot chart graph diagram an? the of insert todo \\d+
  icone illustration banniere vignette texte alternatif sans titre une
  صورة الصورة شعار ايقونة رسم`);

export const meaninglessTitle = only(`
  untitled document new page title default index html? my web site website react vite app \\d{1,2}
  sans titre nouvelle nouveau بدون عنوان صفحة جديدة`);

export const newWindow =
  /\b(new|another|separate|second) (browser )?(window|tab)|pop ?up|external|(nouvel(le)?|autre) (fenetre|onglet)|externe|(نافذة|تبويب|لسان) (جديد|اخرى)|خارجي/;

/** "Word" and "Excel" are also plain words, unless they come last or name a kind of file. */
export const download =
  /download|telecharg|تحميل|تنزيل|\b(pdf|powerpoint|spreadsheet|\d+ ?[kmg][bo])\b|\b(word|excel)($| (doc|file|format|version|template|sheet|workbook))|(document|fichier|format) (word|excel)/;

export const transcript =
  /transcri|text (version|alternative)|version text|تفريغ|(^| )(ال)?نصي?ة?( |$)/;

/** The commonest words that belong to one language alone, among these. */
export const commonWords: Record<string, RegExp> = {
  en: only('the and of with that this is are you your our we for from have it to'),
  fr: only('le les et est une nous vous votre notre nos vos pour avec dans sur qui du au pas sont'),
  es: only('el los las y una con por para del es nuestro nuestra usted muy pero como'),
  de: only('der die das und ist nicht ein eine mit wir sie fur auf den von zu'),
};
