import { announcementNames, dayMs, hasEnded, startOfDay } from '#schema/constants.ts';
import type { Part } from '#schema/values.ts';
import { parts } from '#pages/parts.ts';
import { fingerprint } from '#project/cache.ts';
import type { Project } from '#project/project.ts';

/** An attribute of the root hides it, so React draws the same page whether or not it shows. */
export type PlannedAnnouncement = {
  part: Part;
  /** As things stand at build time, which is all that a visitor with scripts off gets. */
  rootAttributes: Record<string, string>;
  styles: string;
  /** For the head: it judges again before the first paint, since a build outlives both dates. */
  script: string;
};

export function announcementOf(
  { content, english }: Project,
  now: number,
): PlannedAnnouncement | undefined {
  if (!content.site.announcement) return undefined;
  const { key, from, to, link, url, text, linkLabel } = content.site.announcement;
  if (to && hasEnded(to.iso, now)) return undefined;
  const start = from ? startOfDay(from.iso) : 0;
  const end = to ? startOfDay(to.iso) + dayMs : Infinity;
  // The same in every language, and new even if the owner only types over the last one.
  const id = fingerprint(JSON.stringify([key, start, english.texts[text.textKey]]));
  const { element: name, storageKey } = announcementNames;
  return {
    part: parts.announcement({ id, text, link, url, linkLabel }),
    rootAttributes: { [`data-${name}`]: now < start ? 'off' : 'on' },
    styles: `[data-${name}=off] #${name}{display:none}`,
    // Where a visitor blocks storage, even naming it throws.
    script: [
      `{let now=Date.now(),on=now>=${start}&&now<${end};`,
      `try{if(localStorage.getItem("${storageKey}")=="${id}")on=false}catch{}`,
      `document.documentElement.dataset.${name}=on?"on":"off"}`,
    ].join(''),
  };
}
