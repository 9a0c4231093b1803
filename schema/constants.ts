export const slidesInView = {
  logos: { narrow: 2, medium: 3, wide: 4 },
  features: { narrow: 2, wide: 3 },
} as const;

export const autoplayMs = { logos: 2000, features: 5000, testimonials: 12_000, videos: 5000 };
export const slideTransitionMs = 500;

export type TypingPace = { typeMs: number; deleteMs: number; pauseMs: number };
export const homeTyping: TypingPace = { typeMs: 25, deleteMs: 5, pauseMs: 1500 };
export const trainingTyping: TypingPace = { typeMs: 50, deleteMs: 50, pauseMs: 500 };

export const entranceMs = { training: 900, section: 1000, row: 1500, hero: 2000 };
export const clientsRevealDelayMs = 200;
export const smoothScrollMs = 500;

/** Past this, the header has its background and the scroll-to-top button shows. */
export const scrollThresholdPx = 100;

export const sharePopupPx = { width: 600, height: 400 };

/** Counted in graphemes, so that a cut never parts a letter from its tone marks. */
export const textLimits = { featuredIntro: 95, cardIntro: 199, testimonial: 200 };
export const articlesPerPage = 9;
export const relatedArticles = 3;
export const relatedRoles = 3;
export const wordsReadPerMinute = 200;
export const serviceClampLines = 4;
export const dutiesOnRoleCard = 2;
export const jobLists = ['responsibilities', 'qualifications', 'benefits'] as const;

/** Lagos keeps no summer time, so its offset is fixed. */
export const firmUtcOffset = '+01:00';
export const firmCountry = 'NG';

/** `element` is its id, and the `data-` attribute of the root that hides it. */
export const announcementNames = { element: 'announcement', storageKey: 'afara:announcement' };

export const anchors = {
  main: 'main',
  contactForm: 'contact-form-id',
  quickForm: 'quick-form',
  faq: 'faq',
  courses: 'courses',
  footerNavigation: 'site-navigation',
} as const;

/** Midnight in Lagos. */
export function startOfDay(day: string): number {
  return Date.parse(`${day}T00:00${firmUtcOffset}`);
}

export const dayMs = 86_400_000;

/** A cohort runs to the end of its last day in Lagos, wherever the visitor is. */
export function hasEnded(lastDay: string, now: number): boolean {
  return now > Date.parse(`${lastDay}T23:59:59.999${firmUtcOffset}`);
}

/** Sorts ISO dates. `localeCompare` would start Intl, which takes a slow phone 40 ms. */
export const earlierFirst = (one: { iso: string }, other: { iso: string }): number =>
  Date.parse(one.iso) - Date.parse(other.iso);

/** The drawings that show a place or a story, where others show an icon. */
export const sceneNames = [
  'chart',
  'crane',
  'door',
  'dyers',
  'fish',
  'gate',
  'lens',
  'lesson',
  'lighthouse',
  'port',
  'scales',
  'steps',
] as const;
export type SceneName = (typeof sceneNames)[number];
