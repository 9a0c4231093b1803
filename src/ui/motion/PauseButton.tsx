import { Pause, Play } from 'lucide';
import type { ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '../Button.css.ts';
import { classes } from '../classes.ts';
import { Icon } from '../Icon.tsx';
import { needsScripts, visuallyHidden } from '../theme/utilities.css.ts';
import type { AutoMotion } from './useAutoMotion.ts';

export function PauseButton({
  motion,
  subject,
}: {
  motion: AutoMotion;
  subject: TextKey;
}): ReactNode {
  return (
    <button
      type="button"
      data-pause
      className={classes(look.icon, needsScripts)}
      onClick={motion.toggle}
    >
      <Icon shape={motion.playing ? Pause : Play} />
      <Text
        id={motion.playing ? 'common:widgets.pause' : 'common:widgets.play'}
        values={{ subject: <Text id={subject} /> }}
        className={visuallyHidden}
      />
    </button>
  );
}
