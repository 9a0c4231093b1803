import { useEffect, useState, type RefObject } from 'react';

export type Slides = {
  first: number;
  /** How many fit. Unknown until the browser has laid the carousel out. */
  inView: number | undefined;
  show: (slide: number) => void;
  step: (by: 1 | -1) => void;
};

export const inViewVariable = '--slides-in-view';

/** Which slides show. The style sheet decides how many fit, so that nothing shifts on hydration. */
export function useSlides(
  stage: RefObject<HTMLElement | null>,
  count: number,
  autoplayMs: number | undefined,
): Slides {
  const [wanted, show] = useState(0);
  const [inView, setInView] = useState<number>();
  const stops = Math.max(1, count - (inView ?? 1) + 1);
  const first = Math.min(wanted, stops - 1);

  useEffect(() => {
    const element = stage.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() =>
      setInView(Number(getComputedStyle(element).getPropertyValue(inViewVariable)) || 1),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage]);

  useEffect(() => {
    if (autoplayMs === undefined || stops === 1) return undefined;
    const timer = setTimeout(() => show((first + 1) % stops), autoplayMs);
    return () => clearTimeout(timer);
  }, [autoplayMs, first, stops]);

  return { first, inView, show, step: (by) => show((first + by + stops) % stops) };
}
