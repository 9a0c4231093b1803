import type { IconShape, Picture } from './picture.ts';
import type { TextKey } from './text-keys.ts';

/** A date or a time, worded at build time: browsers lack the formats of many African languages. */
export type Moment = { iso: string; text: string };

export type NamedLink = { name: TextKey; path: string };
export type Teaser = NamedLink & { summary: TextKey; picture: Picture };

export type CardView = {
  title: TextKey;
  body: TextKey;
  icon?: IconShape;
  iconActive?: IconShape;
  link?: string;
};

export type StandardView = { name: TextKey; subject: TextKey };

export type ClientView = {
  name: TextKey;
  caption?: TextKey;
  logo: Picture;
  url?: string;
  sample: boolean;
};

export type TestimonialView = {
  author: TextKey;
  country?: TextKey;
  track: TextKey;
  body: TextKey;
  picture: Picture;
  sample: boolean;
};

export type VideoView = {
  title: TextKey;
  transcript: TextKey;
  poster: Picture;
  sample: boolean;
  source:
    { file: string; captions: { src: string; tag: string; name: string } } | { player: string };
};

export type FaqGroupView = { title: TextKey; note?: TextKey; items: CardView[] };

export type CohortView = { from: Moment; to: Moment };
export type LessonView = { from: Moment; to: Moment; subject?: TextKey };

export type ProgrammeView = {
  name: TextKey;
  duration: Moment;
  cohorts: CohortView[];
  /** Stands in place of cohorts. */
  dates?: TextKey;
  schedule: Record<'morning' | 'afternoon' | 'weekendMorning' | 'weekendAfternoon', LessonView[]>;
};

export type CourseSummary = Teaser &
  Omit<ProgrammeView, 'schedule'> & { days: TextKey; noButton: boolean };

export type SecuritySectionView = {
  title: TextKey;
  intro?: TextKey;
  points?: TextKey;
} & (
  | { layout: 'split'; picture: Picture; items: CardView[] }
  | { layout: 'standards'; standards: StandardView[] }
  | { layout: 'cards' | 'accordion' | 'panel' | 'steps'; items: CardView[] }
);

export type CategoryView = { key: string; name: TextKey };
export type ArticleSummary = Teaser & { category: CategoryView; published: Moment };

export type StatementView = {
  updated: Moment;
  sections: { key: string; title: TextKey; body: TextKey; points?: TextKey }[];
};

export type LinkGroup = { title: TextKey; links: NamedLink[] };
