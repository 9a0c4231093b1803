import { ChevronDown } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { anchors } from '#schema/constants.ts';
import { Text } from '#i18n/Text.tsx';
import { Icon } from '#ui/Icon.tsx';
import * as styles from './ContactDisclosure.css.ts';
import { ContactForm } from './ContactForm.tsx';
import { isWritten } from './draft.ts';
import { disclosureDraft } from './draft-store.ts';

/** A second form, drawn only once it is opened, so that it adds next to nothing to start-up. */
export function ContactDisclosure(): ReactNode {
  const detailsRef = useRef<HTMLDetailsElement>(null);
  const [wanted, setWanted] = useState(false);

  useEffect(() => {
    const details = detailsRef.current;
    if (!details) return;
    // Nobody should have to hunt for their own draft, or for how its send ended.
    const draft = disclosureDraft.get();
    if (isWritten(draft) || draft.kept || draft.phase) details.open = true;
    // It may also have been opened before the scripts came.
    if (details.open) setWanted(true);
  }, []);

  return (
    <details
      ref={detailsRef}
      data-widget="form-disclosure"
      suppressHydrationWarning
      onToggle={() => setWanted(true)}
    >
      <summary className={styles.summary}>
        <Text id="contact:disclosure.open" />
        <Icon shape={ChevronDown} className={styles.chevron} />
      </summary>
      <div className={styles.content}>
        {wanted && <ContactForm name="contact:disclosure.name" store={disclosureDraft} />}
        <a href={`#${anchors.contactForm}`} className={styles.otherWays}>
          <Text id="contact:disclosure.otherWays" />
        </a>
      </div>
    </details>
  );
}
