import { ChevronLeft, ChevronRight } from 'lucide';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import type { TextKey } from '#schema/text-keys.ts';
import { useLocale } from '#i18n/locale.ts';
import { useText } from '#i18n/useText.ts';
import { IconButton } from '../Button.tsx';
import { visuallyHidden } from '../theme/utilities.css.ts';
import * as styles from './Carousel.css.ts';
import { PauseButton } from './PauseButton.tsx';
import { Thumbnails, type Thumbnail } from './Thumbnails.tsx';
import { useAutoMotion } from './useAutoMotion.ts';
import { useSlides } from './useSlides.ts';
import { useSwipe } from './useSwipe.ts';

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
  const { t } = useText();
  const forwards = useLocale().language.direction === 'ltr' ? 1 : -1;
  const stage = useRef<HTMLDivElement>(null);
  const motion = useAutoMotion(stage);
  const rotating = motion.moving && !held;
  const { first, inView, show, step } = useSlides(
    stage,
    slides.length,
    rotating ? autoplayMs : undefined,
  );

  const [steered, setSteered] = useState(false);
  if (steered && rotating) setSteered(false);
  const nameOf = (position: number): string =>
    t('common:widgets.slide', { position: position + 1, total: slides.length });

  const steer = (move: () => void): void => {
    setSteered(true);
    onLeaveSlide?.();
    move();
  };
  const swipe = useSwipe((towards) => steer(() => step(towards === forwards ? 1 : -1)));

  return (
    <fieldset
      aria-roledescription={t('common:widgets.carousel')}
      aria-label={t(label)}
      className={styles.layout[layout]}
      data-widget="carousel"
      data-count={slides.length}
      {...motion.holdProps}
    >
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
            aria-label={nameOf(position)}
            inert={inView !== undefined && (position < first || position >= first + inView)}
            className={styles.slide}
            style={{ '--offset': position - first } as CSSProperties}
          >
            {slide}
          </fieldset>
        ))}
      </div>
      {/* Tells of a chosen slide. A live stage would be read twice over, and as the page loads. */}
      <span aria-live="polite" aria-atomic className={visuallyHidden}>
        {steered && nameOf(first)}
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
