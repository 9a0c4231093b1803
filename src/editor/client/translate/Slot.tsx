// One place to fill in: a text, or one form of a plural.
import type { ComponentProps, ReactNode } from 'react';
import type { Language } from '#schema/language.ts';
import type { Problem } from '#project/problems.ts';
import type { ExportRow } from '#project/sheets/rows.ts';
import { classes } from '#ui/classes.ts';
import { heardAfter, small, stack } from '#ui/theme/utilities.css.ts';
import { Action } from '../blocks/Action.tsx';
import { changed, halves, lines, problem } from '../blocks/blocks.css.ts';
import { field, label, tall } from '../blocks/Labelled.css.ts';
import { Labelled, Length, limitNote } from '../blocks/Labelled.tsx';
import { languageName, say } from '../words.ts';
import * as styles from './translate.css.ts';

/** `changes` reads as in "It takes [-45-][+54+] days." */
function Changes({ changes }: { changes: string }): ReactNode {
  return changes.split(/(\[-.*?-\]|\[\+.*?\+\])/s).map((part, at) => {
    if (at % 2 === 0) return part;
    const Mark = part.startsWith('[-') ? 'del' : 'ins';
    return (
      <Mark key={at}>
        {part.slice(2, -2)}
        <span className={heardAfter}>{say(`translate.${Mark}`)}</span>
      </Mark>
    );
  });
}

export const slotId = (key: string): string => `text.${key}`;

type Props = {
  row: ExportRow;
  language: Language;
  text: string;
  problems: Problem[];
  onChange: (text: string) => void;
  box: ComponentProps<'textarea'>;
};

export function Slot({ row, language, text, problems, onChange, box }: Props): ReactNode {
  const id = slotId(row.key);
  const form = /_(\w+)$/.exec(row.key.replace(/.*\./, ''))?.[1];
  const name = languageName(language.tag);
  return (
    <div className={stack}>
      <p id={`${id}-guide`} className={small}>
        {row.note} {limitNote(row.limit)}
      </p>
      <div className={halves}>
        <dl id={`${id}-english`} className={field}>
          <dt className={label}>{say('translate.english')}</dt>
          <dd className={styles.english}>{row.english}</dd>
        </dl>
        <Labelled
          id={id}
          label={form ? say('translate.form', { name, form }) : name}
          problems={problems}
        >
          {(control) => (
            <>
              <textarea
                {...control}
                {...box}
                className={classes(control.className, tall)}
                aria-describedby={`${id}-english ${row.changes && `${id}-changes`} ${control['aria-describedby']} ${id}-guide`}
                lang={language.tag}
                dir={language.direction}
                value={text}
                onChange={({ target }) => onChange(target.value)}
              />
              <Length text={text} limit={row.limit} />
            </>
          )}
        </Labelled>
      </div>
      {row.changes && (
        <div id={`${id}-changes`} className={problem.warning}>
          <p className={classes(lines, changed)}>
            <strong>{say('translate.changes')}</strong> <Changes changes={row.changes} />
          </p>
        </div>
      )}
      {row.suggestion && row.suggestion !== text && (
        <div className={problem.warning}>
          <p>
            {say('translate.suggestion')} <bdi lang={language.tag}>{row.suggestion}</bdi>
          </p>
          <Action
            look="compact"
            label={say('translate.useSuggestion')}
            onClick={() => {
              onChange(row.suggestion);
              document.getElementById(id)?.focus();
            }}
          />
        </div>
      )}
    </div>
  );
}
