import type { Spot } from '../server/locate.ts';
import type { Place } from '../shared/fields.ts';

const pathOf = (...steps: (string | undefined)[]): string =>
  steps.flatMap((step) => (step ? `/${encodeURIComponent(step)}` : [])).join('');

/** A record's form, a list, or the form of some settings. */
export function placeUrl({ collection, list, key }: Place): string {
  return pathOf(list && !key ? 'list' : 'edit', collection, list, key);
}

export function newUrl({ collection, list }: Place, copy?: string): string {
  return pathOf('new', collection, list) + (copy ? `?${new URLSearchParams({ copy })}` : '');
}

/** `form` is the URL of its form, where that is not its record's own. */
export function spotUrl({ place, path }: Spot, form = placeUrl(place)): string {
  if (path.length === 0) return form;
  return `${form}${form.includes('?') ? '&' : '?'}${new URLSearchParams({ field: path.join('.') })}`;
}

export const languageUrl = (tag: string): string => pathOf('translate', tag);

export function textUrl(tag: string, text: { page?: string; key?: string }): string {
  const given = Object.entries(text).filter(([, value]) => value);
  return `${languageUrl(tag)}/text?${new URLSearchParams(given)}`;
}
