import type { IconShape, Picture } from './picture.ts';
import type { TextKey } from './text-keys.ts';
import type {
  ArticleSummary,
  CardView,
  CategoryView,
  ClientView,
  CourseSummary,
  FaqGroupView,
  LinkGroup,
  Moment,
  NamedLink,
  ProgrammeView,
  SecuritySectionView,
  StandardView,
  StatementView,
  Teaser,
  TestimonialView,
  VideoView,
} from './views.ts';

type Enrolment = { faqs: FaqGroupView[]; form?: string; builtAt: number };

/** What each kind of page is given to show. */
export type PageRecords = {
  home: {
    picture: Picture;
    clients: ClientView[];
    features: CardView[];
    video?: VideoView;
    offerings: (NamedLink & { icon: IconShape })[];
    standards: StandardView[];
    certifications: { name: TextKey; statement: TextKey; logo: Picture; sample: boolean }[];
    values: CardView[];
    testimonials: TestimonialView[];
    aboutPicture: Picture;
  };
  about: { globe: Picture; picture: Picture; values: CardView[]; reasons: CardView[] };
  services: { picture: Picture; services: Teaser[]; security: NamedLink[]; steps: CardView[] };
  service: { name: TextKey; summary: TextKey; body: TextKey; picture: Picture; steps: CardView[] };
  unknownService: { services: NamedLink[] };
  security: {
    name: TextKey;
    headline: TextKey;
    subline: TextKey;
    callTitle: TextKey;
    callBody: TextKey;
    picture: Picture;
    sections: SecuritySectionView[];
    contactForm: boolean;
  };
  industries: { picture: Picture; industries: CardView[] };
  training: Enrolment & {
    picture: Picture;
    classPicture: Picture;
    features: CardView[];
    reasons: CardView[];
    extras: CardView[];
    courses: CourseSummary[];
    testimonials: TestimonialView[];
    videos: VideoView[];
  };
  course: Enrolment & {
    programme: ProgrammeView;
    role: TextKey;
    summary: TextKey;
    description: TextKey;
    picture: Picture;
    /** True when this course stands in for one that does not exist. */
    standIn: boolean;
  };
  bootcamp: Enrolment & { programme: ProgrammeView; picture: Picture };
  internship: {
    open: boolean;
    picture: Picture;
    info: CardView[];
    roles: (NamedLink & { duties: TextKey; icon: IconShape })[];
    steps: CardView[];
  };
  role: { open: boolean; position: TextKey; duties: TextKey; picture: Picture; form?: string };
  openings: {
    picture: Picture;
    openings: (Record<
      'title' | 'summary' | 'responsibilities' | 'qualifications' | 'benefits',
      TextKey
    > & { key: string; published: Moment })[];
  };
  blog: { featured?: ArticleSummary; recent: ArticleSummary[]; categories: CategoryView[] };
  article: ArticleSummary & { subtopics: { heading: TextKey; body: TextKey }[] };
  testimonials: { testimonials: TestimonialView[] };
  portfolio: {
    projects: {
      title: TextKey;
      summary: TextKey;
      picture: Picture;
      service: NamedLink;
      sample: boolean;
    }[];
  };
  clients: { clients: ClientView[] };
  contact: { mapPicture: Picture; mapEmbed: string };
  privacy: StatementView;
  accessibility: StatementView;
  accountDeletion: { picture: Picture };
  search: { index: string };
  siteMap: { groups: LinkGroup[] };
  notFound: { picture: Picture; serviceKeys: string[]; courseKeys: string[] };
};

export type PageKind = keyof PageRecords;

export type PageOf<Kind extends PageKind> = { kind: Kind; records: PageRecords[Kind] };
export type Page = { [Kind in PageKind]: PageOf<Kind> }[PageKind];
