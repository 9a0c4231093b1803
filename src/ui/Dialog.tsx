import * as Radix from '@radix-ui/react-dialog';
import type { ReactElement, ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import * as styles from './Dialog.css.ts';
import { minorHeading } from './theme/utilities.css.ts';

type Props = {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  /** The button that opens it, unless something else does. */
  trigger?: ReactElement;
  /** The control that closes it, which stands beside the title. */
  closer: ReactElement;
  title: TextKey;
  description?: TextKey;
  placement: keyof typeof styles.placement;
  /** Called once it has gone. Unless this prevents it, the focus returns to the trigger. */
  onCloseAutoFocus: (event: Event) => void;
  /** Picks out a press on the overlay that must not close it. */
  ignoresPress?: (press: PointerEvent) => boolean;
  widget?: string;
  children?: ReactNode;
};

/** A modal. Import it on demand: it weighs several kB. */
export function Dialog(props: Props): ReactNode {
  const { open, onOpenChange, trigger, closer, title, description, placement, widget } = props;
  return (
    <Radix.Root open={open} onOpenChange={onOpenChange}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      {/* Radix would keep it for one more render, and take the focus back from a new page. */}
      {open && (
        <Radix.Portal>
          <Radix.Overlay className={styles.overlay}>
            <Radix.Content
              className={styles.placement[placement]}
              data-widget={widget}
              aria-modal="true"
              {...(!description && { 'aria-describedby': undefined })}
              // Radix takes the focus from one end to the other without scrolling to it.
              // What is being pressed must stay put, and Safari 15.0 throws on `:focus-visible`.
              onFocus={({ target }) => {
                if (!target.matches(':hover')) target.scrollIntoView({ block: 'nearest' });
              }}
              onCloseAutoFocus={props.onCloseAutoFocus}
              onPointerDownOutside={(event) => {
                if (props.ignoresPress?.(event.detail.originalEvent)) event.preventDefault();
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
                <Radix.Close asChild>{closer}</Radix.Close>
              </div>
              {props.children}
            </Radix.Content>
          </Radix.Overlay>
        </Radix.Portal>
      )}
    </Radix.Root>
  );
}
