import { ChevronLeft, ChevronRight } from 'lucide';
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type RefObject,
  type TouchEvent,
} from 'react';
import { useTranslation } from 'react-i18next';
import type { Picture as PictureData } from '#schema/page-data.ts';
import type { TextKey } from '#schema/text-keys.ts';
import { Text, useLocale } from '#i18n/Text.tsx';
import { IconButton } from '../Button.tsx';
import { Picture } from '../Picture.tsx';
import { useRemembered } from '../remembered.ts';
import { visuallyHidden } from '../theme/utilities.css.ts';
import { PauseButton, useAutoMotion } from './auto-motion.tsx';
import * as styles from './Carousel.css.ts';

type Slides = {
  first: number;
  /** How many fit. Unknown until the browser has laid the carousel out. */
  inView: number | undefined;
  show: (slide: number) => void;
  step: (by: 1 | -1) => void;
};

/** Which slides show. The style sheet decides how many fit, so that nothing shifts on hydration. */
function useSlides(
  stage: RefObject<HTMLElement | null>,
  count: number,
  autoplayMs: number | undefined,
  name: string,
): Slides {
  const [chosen, remember] = useRemembered(name, 0);
  const [rotatedTo, rotate] = useState<number>();
  const wanted = rotatedTo ?? chosen;
  const [inView, setInView] = useState<number>();
  const stops = Math.max(1, count - (inView ?? 1) + 1);
  const first = Math.min(wanted, stops - 1);

  useEffect(() => {
    const element = stage.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() =>
      setInView(Number(getComputedStyle(element).getPropertyValue(styles.inViewVariable)) || 1),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage]);

  useEffect(() => {
    if (autoplayMs === undefined || stops === 1) return undefined;
    const timer = setTimeout(() => rotate((first + 1) % stops), autoplayMs);
    return () => clearTimeout(timer);
  }, [autoplayMs, first, stops]);

  function show(slide: number): void {
    rotate(undefined);
    remember(slide);
  }
  return { first, inView, show, step: (by) => show((first + by + stops) % stops) };
}

type SwipeProps = Record<'onTouchStart' | 'onTouchEnd', (event: TouchEvent) => void>;

const shortestSwipePx = 48;

/** Reports a sideways swipe: 1 towards the left, -1 towards the right. */
function useSwipe(onSwipe: (towards: 1 | -1) => void): SwipeProps {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    onTouchStart({ touches, target }) {
      // Two fingers zoom, and a drag on a video seeks.
      const touch = touches.length === 1 && !(target instanceof HTMLVideoElement) && touches[0];
      start.current = touch ? { x: touch.clientX, y: touch.clientY } : undefined;
    },
    onTouchEnd({ changedTouches }) {
      const touch = changedTouches[0];
      if (!start.current || !touch) return;
      const across = touch.clientX - start.current.x;
      const down = touch.clientY - start.current.y;
      if (Math.abs(across) > Math.max(shortestSwipePx, Math.abs(down)))
        onSwipe(across < 0 ? 1 : -1);
    },
  };
}

/** Keeps a sideways swipe on a trackpad from going Back. React's own wheel listener is passive. */
function holdSideways(carousel: HTMLElement | null): () => void {
  function hold(event: WheelEvent): void {
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) event.preventDefault();
  }
  carousel?.addEventListener('wheel', hold);
  return () => carousel?.removeEventListener('wheel', hold);
}

type Thumbnail = { name: TextKey; picture: PictureData };

type ThumbnailsProps = {
  thumbnails: Thumbnail[];
  current: number;
  onChoose: (slide: number) => void;
};

function Thumbnails({ thumbnails, current, onChoose }: ThumbnailsProps): ReactNode {
  return (
    <div className={styles.thumbnails}>
      {thumbnails.map(({ name, picture }, position) => (
        <button
          key={name}
          type="button"
          aria-current={position === current}
          className={styles.thumbnail}
          onClick={() => onChoose(position)}
        >
          <Picture picture={{ ...picture, alt: undefined }} shape="emblem" />
          <Text
            id="common:widgets.showSlide"
            values={{ subject: <Text id={name} /> }}
            className={visuallyHidden}
          />
        </button>
      ))}
    </div>
  );
}

type Props = {
  label: TextKey;
  layout: keyof typeof styles.layout;
  autoplayMs: number;
  slides: ReactNode[];
  thumbnails?: Thumbnail[];
  /** Keeps it from rotating, as while one of its videos plays. */
  held?: boolean;
  /** Called when the visitor moves to another slide. */
  onLeaveSlide?: () => void;
};

export function Carousel(props: Props): ReactNode {
  const { label, layout, autoplayMs, slides, thumbnails, held, onLeaveSlide } = props;
  const { t } = useTranslation();
  const forwards = useLocale().language.direction === 'ltr' ? 1 : -1;
  const stage = useRef<HTMLDivElement>(null);
  const motion = useAutoMotion(stage);
  const rotating = motion.moving && !held;
  const { first, inView, show, step } = useSlides(
    stage,
    slides.length,
    rotating ? autoplayMs : undefined,
    `slide ${label}`,
  );

  const [steered, setSteered] = useState(false);
  if (steered && rotating) setSteered(false);
  const total = slides.length;
  // Each move renders the carousel again, and wording a dozen slides takes a slow phone 20 ms.
  const names = useMemo(
    () =>
      Array.from({ length: total }, (_, at) => {
        const values = { position: at + 1, total };
        const id = 'common:widgets.slide';
        return { label: t(id, values), legend: <Text id={id} values={values} /> };
      }),
    [t, total],
  );

  const steer = (move: () => void): void => {
    setSteered(true);
    onLeaveSlide?.();
    move();
  };
  const swipe = useSwipe((towards) => steer(() => step(towards === forwards ? 1 : -1)));

  return (
    <fieldset
      ref={holdSideways}
      aria-roledescription={t('common:widgets.carousel')}
      aria-label={t(label)}
      className={styles.layout[layout]}
      data-widget="carousel"
      data-count={slides.length}
      {...motion.holdProps}
    >
      {/* Some checkers demand a legend. Shown to a screen reader, it would repeat the label. */}
      <legend hidden>
        <Text id={label} />
      </legend>
      <div className={styles.controls}>
        <PauseButton motion={motion} subject={label} />
        <IconButton
          icon={ChevronLeft}
          directional
          label="common:widgets.previous"
          onClick={() => steer(() => step(-1))}
        />
        <IconButton
          icon={ChevronRight}
          directional
          label="common:widgets.next"
          onClick={() => steer(() => step(1))}
        />
      </div>
      <div ref={stage} className={styles.stage} data-slides {...swipe}>
        {slides.map((slide, position) => (
          <fieldset
            key={position}
            aria-label={names[position]?.label}
            inert={inView !== undefined && (position < first || position >= first + inView)}
            className={styles.slide}
            style={{ '--offset': position - first } as CSSProperties}
          >
            <legend hidden>{names[position]?.legend}</legend>
            {slide}
          </fieldset>
        ))}
      </div>
      {/* Tells of a chosen slide. A live stage would be read twice over, and as the page loads. */}
      <span aria-live="polite" aria-atomic className={visuallyHidden}>
        {steered && names[first]?.label}
      </span>
      {thumbnails && (
        <Thumbnails
          thumbnails={thumbnails}
          current={first}
          onChoose={(slide) => slide !== first && steer(() => show(slide))}
        />
      )}
    </fieldset>
  );
}
