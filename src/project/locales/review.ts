import { textFieldAt } from '#schema/declared-fields.ts';
import { withoutPlural, type Catalogue } from '#schema/text-keys.ts';
import type { Problem } from '../problems.ts';
import { didYouMean, nearest, limitedCandidates } from '../spelling.ts';
import { hashOf, isOutdated, readStamp, type Baseline, type Stamp } from './baseline.ts';
import { formOf, splitKey, type LanguageFolder } from './language-folder.ts';
import { isReachable, neighbourForm, pluralRulesOf, type PluralRules } from './language.ts';
import {
  slotFor,
  slotsOf,
  wholeEnglish,
  type Slot,
  type SourceText,
  type SourceTexts,
} from './source-texts.ts';
import { damageIn, lostCount, markupErrors, markupWarnings } from './text-checks.ts';

export const statuses = ['translated', 'missing', 'outdated'] as const;
export type Status = (typeof statuses)[number];

export type ReviewedText = {
  source: SourceText;
  slots: (Slot & { text: string })[];
  status: Status;
  /** What an outdated text was translated from, if that was recorded. */
  earlierEnglish?: string;
};

export type Review = {
  texts: ReviewedText[];
  /** The texts that are fit to show. */
  catalogue: Catalogue;
  /** Keys in the files that the site does not ask for. */
  unused: string[];
  problems: Problem[];
};

export function keysWith(status: Status, texts: ReviewedText[]): string[] {
  return texts.filter((text) => text.status === status).map(({ source }) => source.key);
}

const translationOf = (slots: ReviewedText['slots']): string[] => slots.map(({ text }) => text);

export function stampOf({ source, slots }: ReviewedText): Stamp {
  const translationHash = hashOf(translationOf(slots));
  return { englishHash: source.hash, translationHash, english: wholeEnglish(source) };
}

function pluralGaps(
  gaps: ReviewedText['slots'],
  folder: LanguageFolder,
  rules: PluralRules,
): Verdict {
  const forms = gaps.map(({ form = 'other' }) => `_${form} (for ${rules.get(form)?.join(', ')})`);
  return {
    // A platform writes "" for a form that nobody has reached yet: that is only incomplete.
    severity: gaps.every(({ key }) => folder.entries.has(key)) ? 'warning' : 'error',
    message: `Missing plural forms: ${forms.join('; ')}.`,
    fix: `Write ${gaps.map(({ key }) => `"${splitKey(key).path.at(-1)}"`).join(', ')} as well.`,
  };
}

/** Compares one language with English. */
export function review(folder: LanguageFolder, sources: SourceTexts, baseline: Baseline): Review {
  const rules = pluralRulesOf(folder.tag);
  const catalogue: Catalogue = {};
  const problems: Problem[] = [];
  const textAt = (key: string): string => folder.entries.get(key)?.text ?? '';
  const report = (key: string, verdict: Verdict): void => {
    problems.push({ file: folder.path, ...folder.entries.get(key)?.place(), key, ...verdict });
  };

  const texts = [...sources.values()].map((source): ReviewedText => {
    const needed = slotsOf(source, rules);
    // i18next takes a `_zero` form in any language.
    if (source.forms && !rules.has('zero') && textAt(`${source.key}_zero`)) {
      needed.unshift(slotFor(source, 'zero'));
    }
    const slots = needed.map((slot) => ({ ...slot, text: textAt(slot.key) }));
    const written = slots.filter(({ text }) => text);
    const gaps = slots.filter(({ text, form }) => !text && (!form || isReachable(form, rules)));
    const stamp = readStamp(baseline.get(source.key));
    const isOld = stamp && isOutdated(stamp, source.hash, translationOf(slots));
    const status = gaps.length > 0 ? 'missing' : isOld ? 'outdated' : 'translated';
    if (written[0] && gaps.length > 0) report(written[0].key, pluralGaps(gaps, folder, rules));

    let fit = status !== 'missing';
    for (const slot of written) {
      const damage = damageIn(slot.text, slot.english);
      if (damage) report(slot.key, { severity: 'warning', ...damage });
      const errors = markupErrors(slot.text, slot, source, rules);
      const warnings =
        errors.length > 0
          ? []
          : [
              ...markupWarnings(slot.text, slot, source, folder.tag),
              ...lostCount(slot, slots, source, rules),
            ];
      for (const warning of warnings) report(slot.key, { severity: 'warning', ...warning });
      for (const { message, fix } of errors) {
        fit = false;
        // The owner who changed the English cannot be asked to fix every language first.
        report(
          slot.key,
          status === 'outdated'
            ? { severity: 'warning', message: `${message} The new English shows instead.`, fix }
            : { severity: 'error', message, fix },
        );
      }
    }
    if (fit) {
      for (const { key, text } of slots)
        catalogue[key] = text || textAt(`${source.key}_${neighbourForm(rules)}`);
    }
    return { source, slots, status, ...(isOld && { earlierEnglish: stamp.english }) };
  });

  const asked = new Set(texts.flatMap(({ slots }) => slots.map(({ key }) => key)));
  const unused = [...folder.entries.keys()].filter((key) => !asked.has(key));
  const candidates = {
    all: limitedCandidates([...sources.keys()]),
    untranslated: limitedCandidates(keysWith('missing', texts)),
  };
  for (const key of unused.filter(textAt)) {
    report(key, judgeUnknownKey(key, sources, baseline, candidates));
  }
  return { texts, catalogue, unused, problems };
}

type Verdict = Pick<Problem, 'severity' | 'message' | 'fix'>;

function withoutDigits(key: string): string {
  return key.replace(/\d/g, '');
}

/**
 * Judges a translated key that the site does not ask for. An owner who removes a record touches
 * only English, so what that leaves behind must not stop the build. A typing mistake must.
 */
function judgeUnknownKey(
  fullKey: string,
  sources: SourceTexts,
  baseline: Baseline,
  candidates: Record<'all' | 'untranslated', () => string[]>,
): Verdict {
  const key = withoutPlural(fullKey);
  const source = sources.get(key);
  if (source?.forms && formOf(fullKey)) {
    const message = 'This language has no such plural form, so it is never shown.';
    return { severity: 'warning', message, fix: 'Remove it.' };
  }

  const plural = key.replace(/_(plural|\d)$/, '');
  if (plural !== key && sources.get(plural)?.forms) {
    return {
      severity: 'error',
      message: 'This plural form is named as in the older format "i18next JSON v3".',
      fix: `Name it as in "${plural}_other". On a platform, choose the format "i18next JSON v4".`,
    };
  }

  const untranslated = baseline.has(key) ? [] : candidates.untranslated();
  const guess = nearest(key, untranslated);
  const isTypo = guess !== undefined && withoutDigits(guess) !== withoutDigits(key);
  if (baseline.has(key) || (textFieldAt(splitKey(key)) && !isTypo)) {
    return {
      severity: 'warning',
      message: 'English no longer has this text, so its translation is not used.',
      fix: 'Remove it, or run: npm run locales -- sync --prune',
    };
  }
  if (source) {
    const fix = source.forms
      ? `Write one text for each plural form, as in "${key}_other".`
      : `Write one text, as "${key}".`;
    const message = `In English this text is ${source.forms ? 'a' : 'not a'} plural.`;
    return { severity: 'error', message, fix };
  }

  // A text in the wrong group is far from its key by spelling, but keeps its last name.
  const lastName = key.split(/[.:]/).at(-1);
  const endings = [`.${lastName}`, `:${lastName}`];
  const moved = untranslated.filter((each) => endings.some((ending) => each.endsWith(ending)));
  const question =
    didYouMean(key, candidates.all()) || (moved.length === 1 ? `Did you mean "${moved[0]}"? ` : '');
  return {
    severity: 'error',
    message: 'Unknown key: English has no such text.',
    fix: `${question}Spell the key as in English, or remove it.`,
  };
}
