import { Undo2 } from 'lucide';
import { useId, type ReactNode, type Ref } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { Button } from '#ui/Button.tsx';
import { row, tightStack } from '#ui/theme/utilities.css.ts';
import type { Draft, Phase } from './draft.ts';
import * as styles from './Report.css.ts';
import { SendAnotherWay } from './SendAnotherWay.tsx';

const sentences: Partial<Record<Phase, TextKey[]>> = {
  failed: ['contact:failure.alert'],
  timedOut: ['contact:failure.alert', 'contact:failure.timedOut'],
  interrupted: ['contact:failure.interrupted'],
  sent: ['contact:thanks.title', 'contact:thanks.body'],
};

type Props = { ref?: Ref<HTMLDivElement>; draft: Draft; onRestore: () => void };

/** How the last send ended, and the way back to a message that is no longer in the fields. */
export function Outcome({ ref, draft: { phase, kept }, onRestore }: Props): ReactNode {
  const keptId = useId();
  const alert = phase && sentences[phase];
  const failed = phase === 'failed' || phase === 'timedOut';
  if (!alert && !kept) return null;
  return (
    <div className={failed ? styles.trouble : styles.news}>
      {/* Orca would read a focused alert twice, and a focused box's remedy before its failure. */}
      {alert && (
        <div ref={ref} tabIndex={-1} className={styles.lead}>
          <div key={phase} role="alert" className={tightStack}>
            {alert.map((text) => (
              <Text key={text} as="p" id={text} className={styles.sentence} />
            ))}
          </div>
        </div>
      )}
      {kept && (
        <>
          <Text
            as="p"
            htmlId={keptId}
            id={failed ? 'contact:failure.kept' : 'contact:failure.otherVersion'}
          />
          <div className={row}>
            <Button
              label="contact:failure.restore"
              icon={Undo2}
              aria-describedby={keptId}
              data-restore
              onClick={onRestore}
            />
            {failed && <SendAnotherWay message={kept} />}
          </div>
        </>
      )}
    </div>
  );
}
