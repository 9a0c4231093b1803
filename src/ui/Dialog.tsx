import * as Radix from '@radix-ui/react-dialog';
import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import * as styles from './Dialog.css.ts';
import { minorHeading } from './theme/utilities.css.ts';

type Props = {
  title: TextKey;
  description?: TextKey;
  placement: keyof typeof styles.placement;
  /** The control that closes it, which stands beside the title. */
  closer: ReactNode;
  /** Escape, or a press on the overlay. */
  onDismiss: () => void;
  /** Called once it has gone, to put focus where the visitor expects it. */
  onGone: () => void;
  widget?: string;
  children?: ReactNode;
};

/** A modal that is open for as long as it is rendered. Import it on demand: it weighs several kB. */
export function Dialog(props: Props): ReactNode {
  const { title, description, placement, closer, onDismiss, onGone, widget, children } = props;
  return (
    <Radix.Root open onOpenChange={onDismiss}>
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay}>
          <Radix.Content
            className={styles.placement[placement]}
            data-widget={widget}
            aria-modal="true"
            {...(!description && { 'aria-describedby': undefined })}
            // Radix takes the focus from one end to the other without scrolling to it.
            onFocus={({ target }) => {
              if (target.matches(':focus-visible')) target.scrollIntoView({ block: 'nearest' });
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              onGone();
            }}
          >
            <div className={styles.top}>
              <div className={styles.words}>
                <Radix.Title className={minorHeading}>
                  <Text id={title} />
                </Radix.Title>
                {description && (
                  <Radix.Description>
                    <Text id={description} />
                  </Radix.Description>
                )}
              </div>
              {closer}
            </div>
            {children}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
