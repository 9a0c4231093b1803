import { baseLanguage } from '#schema/language.ts';
import type { FormattedTime } from '#schema/page-data.ts';
import type { DateTime, Money } from '#schema/values.ts';

export type Formats = {
  time: (value: DateTime) => FormattedTime;
  money: (value: Money) => string;
  year: (year: number) => string;
  digits: string;
};

const units: Record<string, string> = { D: 'day', W: 'week', M: 'month' };

/**
 * Where `Intl`'s data is broken, English stands in. Yoruba has "9:0" for a time and cut-off words
 * for "day" and "week", Igbo has "1 many days", and Fula has only the letters "d", "w" and "m".
 */
const broken = { times: /^yo\b/, durations: /^(yo|ig|ff(?!-Adlm))\b/ };

/** Content gives Lagos wall-clock values, so they are read and written in one fixed zone. */
export function formatsOf(tag: string): Formats {
  const english = tag === baseLanguage;
  // Nigeria writes the day first. Node has no formats for some languages.
  const locales = english ? ['en-GB'] : [tag, 'en-GB'];
  const timeZone = 'UTC';
  const dates = new Intl.DateTimeFormat(locales, {
    dateStyle: english ? 'medium' : 'long',
    timeZone,
  });
  const unless = (isBroken: RegExp): string[] => (isBroken.test(tag) ? ['en-GB'] : locales);
  const times = new Intl.DateTimeFormat(unless(broken.times), {
    timeZone,
    ...(english
      ? { hour: 'numeric', minute: '2-digit', hourCycle: 'h12' }
      : { timeStyle: 'short' }),
  });

  const wordings: Record<DateTime['kind'], (iso: string) => string> = {
    date: (iso) => dates.format(new Date(iso)),
    time(iso) {
      const text = times.format(new Date(`1970-01-01T${iso}Z`));
      // The firm writes "10am" and "2:30pm".
      return english ? text.replace(/:00|\s/g, '') : text;
    },
    duration: (iso) =>
      Number(iso.slice(1, -1)).toLocaleString(unless(broken.durations), {
        style: 'unit',
        unit: units[iso.slice(-1)],
        unitDisplay: 'long',
      }),
  };

  // `Intl` is slow, and a site repeats the same few dates and times.
  const worded = new Map<string, string>();
  return {
    time({ kind, iso }) {
      const text = worded.get(iso) ?? wordings[kind](iso);
      worded.set(iso, text);
      return { iso, text };
    },
    // Nigeria's own English has the sign for the naira, where Britain's writes "NGN".
    money: ({ amount, currencyCode }) =>
      amount.toLocaleString(english ? 'en-NG' : [tag, 'en-NG'], {
        style: 'currency',
        currency: currencyCode,
        minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
        maximumFractionDigits: 2,
      }),
    digits: Array.from({ length: 10 }, (_, digit) => digit.toLocaleString(locales)).join(''),
    year: (year) => year.toLocaleString(locales, { useGrouping: false }),
  };
}
