import { Pause, Play } from 'lucide';
import {
  useEffect,
  useState,
  type FocusEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
} from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { Text } from '#i18n/Text.tsx';
import { look } from '../Button.css.ts';
import { classes } from '../classes.ts';
import { Icon } from '../Icon.tsx';
import { motionStopped, usePreference } from '../preferences.ts';
import { needsScripts, visuallyHidden } from '../theme/utilities.css.ts';

type AutoMotion = {
  /** What the pause button shows: false once the visitor, or the site's switch, has stopped it. */
  playing: boolean;
  /** Playing, in sight, and neither under the pointer nor holding focus. */
  moving: boolean;
  toggle: () => void;
  /** Spread on the widget. */
  holdProps: {
    onPointerOver: (event: PointerEvent) => void;
    onPointerLeave: () => void;
    onFocus: (event: FocusEvent) => void;
    onBlur: () => void;
  };
};

function useInSight(widget: RefObject<HTMLElement | null>): boolean {
  const [onScreen, setOnScreen] = useState(false);
  const [tabShown, setTabShown] = useState(true);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setOnScreen(entries.pop()?.isIntersecting ?? false),
    );
    const noteTab = (): void => setTabShown(!document.hidden);
    noteTab();
    if (widget.current) observer.observe(widget.current);
    document.addEventListener('visibilitychange', noteTab);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', noteTab);
    };
  }, [widget]);

  return onScreen && tabShown;
}

// Otherwise Play would seem dead, since pressing it leaves the pointer or the focus on it.
const holds = ({ target }: SyntheticEvent): boolean =>
  target instanceof Element && !target.closest('[data-pause]');

/** Decides when something that moves by itself may move. */
export function useAutoMotion(widget: RefObject<HTMLElement | null>): AutoMotion {
  const stopped = usePreference(motionStopped);
  const inSight = useInSight(widget);
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const [choice, setChoice] = useState<{ playing: boolean; stopped: boolean }>();

  // The site's switch, once flipped, overrules an earlier choice for this one widget.
  if (choice && choice.stopped !== stopped) setChoice(undefined);
  const playing = choice?.playing ?? !stopped;

  return {
    playing,
    moving: playing && inSight && !hovered && !focused,
    toggle: () => setChoice({ playing: !playing, stopped }),
    holdProps: {
      onPointerOver: (event) => setHovered(holds(event)),
      onPointerLeave: () => setHovered(false),
      onFocus: (event) => setFocused(holds(event)),
      onBlur: () => setFocused(false),
    },
  };
}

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
