import type { ReactNode } from 'react';
import { Action } from '../blocks/Action.tsx';
import { problem, problems } from '../blocks/blocks.css.ts';
import { say, sayAny } from '../words.ts';
import type { Remark } from './check-page.ts';
import * as styles from './Preview.css.ts';

export function Remarks({
  remarks,
  onChoose,
}: {
  remarks: Remark[];
  onChoose: (words: string) => void;
}): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <section tabIndex={0} aria-label={say('preview.remarks')} className={styles.remarks}>
      <ul className={problems}>
        {remarks.map(({ rule, title, fix, words }, at) => (
          <li key={at} className={problem.warning}>
            <p>
              <strong>{title}.</strong>{' '}
              {fix ?? sayAny(`preview.axe.${rule}`) ?? say('preview.axe.other')}
            </p>
            {words && (
              <Action
                look="compact"
                label={say('preview.goTo', { words: words.slice(0, 60) })}
                onClick={() => onChoose(words)}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
