import { ArrowUp } from 'lucide';
import type { ReactNode } from 'react';
import { IconButton } from '#ui/Button.tsx';
import { focusHeading } from '../routing/focus.ts';
import { glideToTop } from '../routing/glide.ts';
import * as styles from './ScrollToTop.css.ts';
import { useScrolled } from './useScrolled.ts';

function goUp(): void {
  // The button is about to go, and would take the focus with it.
  focusHeading();
  glideToTop();
}

export function ScrollToTop(): ReactNode {
  return (
    <IconButton
      icon={ArrowUp}
      label="common:nav.toTop"
      className={styles.button}
      data-widget="scroll-top"
      hidden={!useScrolled()}
      onClick={goUp}
    />
  );
}
