import { hasEnded } from '#schema/constants.ts';
import type { Content, ContentName } from '#schema/content.ts';
import { publicFolder } from '#project/content/public-files.ts';
import type { JsonPath } from '#project/files/json-file.ts';
import { fileBeside, findLanguages } from '#project/locales/language.ts';
import { countOf, type Problem } from '#project/problems.ts';
import type { Project } from '#project/project.ts';

function warning(place: Pick<Problem, 'file' | 'line'>, message: string, fix: string): Problem {
  return { severity: 'warning', ...place, message, fix };
}

function samples({ fields, locate }: Project): Problem[] {
  const all = fields.filter(({ info }) => info.type === 'sample');
  return [...new Set(all.map(({ collection }) => collection))].flatMap((name) => {
    const marks = all.filter(({ collection }) => collection === name);
    const set = marks.filter(({ value }) => value === true);
    if (!set[0]) return [];
    return warning(
      locate(name, set[0].path),
      `Sample records in this file: ${set.length} of ${marks.length}. A release leaves them out.`,
      "Add the firm's own records. The samples may stay, or go with their English texts.",
    );
  });
}

function endedCohorts({ content, locate }: Project, now: number): Problem[] {
  const endedIn = (
    { cohorts }: Content['bootcamp'],
    title: string,
    name: ContentName,
    path: JsonPath,
  ): Problem[] => {
    const ended = cohorts.filter(({ to }) => hasEnded(to.iso, now));
    if (!ended[0]) return [];
    const days = new Intl.ListFormat('en').format(ended.map(({ to }) => to.iso));
    const next = ended.length === cohorts.length ? ', and add the next when it has dates' : '';
    return [
      warning(
        locate(name, [...path, 'cohorts', cohorts.indexOf(ended[0])]),
        `${title} lists ${ended.length === 1 ? 'a cohort' : 'cohorts'} that ended on ${days}.`,
        `Remove what has ended from "cohorts"${next}.`,
      ),
    ];
  };
  return [
    ...content.courses.items.flatMap((course, index) =>
      endedIn(course, `The course "${course.key}"`, 'courses', ['items', index]),
    ),
    ...endedIn(content.bootcamp, 'The bootcamp', 'bootcamp', []),
  ];
}

function closedJobs({ content, locate }: Project, now: number): Problem[] {
  return content.openings.items.flatMap(({ key, closes }, index) =>
    closes && hasEnded(closes.iso, now)
      ? warning(
          locate('openings', ['items', index, 'closes']),
          `The job "${key}" closed on ${closes.iso}, and its page says so.`,
          'Remove the job, or write a later day as "closes".',
        )
      : [],
  );
}

function unreviewedLanguages({ root, locales }: Project): Problem[] {
  const folders = findLanguages(root, []);
  return locales
    .filter(({ unreviewed }) => unreviewed?.size)
    .map(({ language: { tag, name }, unreviewed }) =>
      warning(
        { file: fileBeside(root, { tag, path: folders.get(tag) ?? '' }, 'settings') },
        `${name} is model-translated, with ${countOf(unreviewed?.size ?? 0, 'unreviewed text')}, and their pages say so.`,
        `Have a fluent speaker review it: see "Review" in docs/translating.md.`,
      ),
    );
}

function legalReview({ content, locate }: Project): Problem[] {
  if (content.privacy.legallyReviewed) return [];
  return [
    warning(
      locate('privacy', ['legallyReviewed']),
      'The privacy policy needs legal review.',
      'Have a lawyer read it against what the firm does, then set "legallyReviewed": true.',
    ),
  ];
}

/** Points at the sentence that analytics has made untrue, while the policy still has it. */
function undisclosedAnalytics({ content, english, locate, locateText }: Project): Problem[] {
  const { analytics } = content.site;
  if (!analytics || analytics.inPrivacyPolicy) return [];
  const [denial] =
    Object.entries(english.texts).find(
      ([key, text]) =>
        key.startsWith('privacy:') && /\bno (trackers|tracking|analytics)\b/i.test(text),
    ) ?? [];
  return [
    warning(
      denial ? locateText(denial) : locate('site', ['analytics']),
      `The site loads an analytics script, ${denial ? 'but the privacy policy says that it has none' : 'which the privacy policy must describe'}.`,
      'Say there, in each language, who counts visits and what they receive. Then set "inPrivacyPolicy": true under "analytics" in src/content/site.json.',
    ),
  ];
}

function lostAnalytics({ content, publicFiles, locate }: Project): Problem[] {
  const script = content.site.analytics?.script;
  if (!script?.startsWith('/') || publicFiles.some(({ name }) => `/${name}` === script)) return [];
  return [
    warning(
      locate('site', ['analytics', 'script']),
      `There is no file "${script.slice(1)}" in ${publicFolder}, so no visit is counted.`,
      "Put it there, or write the script's whole URL.",
    ),
  ];
}

function endedAnnouncement({ content, locate }: Project, now: number): Problem[] {
  const to = content.site.announcement?.to;
  if (!to || !hasEnded(to.iso, now)) return [];
  return [
    warning(
      locate('site', ['announcement', 'to']),
      `The announcement ended on ${to.iso}, so it is left out.`,
      'Remove it with its English texts, or give it new dates.',
    ),
  ];
}

function pastCopyright({ content, locate }: Project, now: number): Problem[] {
  const { copyrightYear } = content.site;
  if (!hasEnded(`${copyrightYear}-12-31`, now)) return [];
  return [
    warning(
      locate('site', ['copyrightYear']),
      `The footer's copyright year, ${copyrightYear}, is past.`,
      'Write this year as "copyrightYear".',
    ),
  ];
}

/** What the owner should know, though a release may go out with it. */
export function reminders(project: Project, now: number): Problem[] {
  return [
    ...legalReview(project),
    ...undisclosedAnalytics(project),
    ...lostAnalytics(project),
    ...endedAnnouncement(project, now),
    ...unreviewedLanguages(project),
    ...pastCopyright(project, now),
    ...samples(project),
    ...endedCohorts(project, now),
    ...closedJobs(project, now),
  ];
}
