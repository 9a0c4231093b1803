export const baseLanguage = 'en';

export type Direction = 'ltr' | 'rtl';

export type Language = {
  /** The BCP 47 tag, in its canonical spelling. */
  tag: string;
  /** The language's name for itself. */
  name: string;
  direction: Direction;
  /** True for a model's translation, until the owner marks it reviewed. */
  unreviewed: boolean;
  /** A release leaves it out. */
  draft?: true;
};
