import { useRef, type TouchEvent } from 'react';

type SwipeProps = Record<'onTouchStart' | 'onTouchEnd', (event: TouchEvent) => void>;

const shortestSwipePx = 48;

/** Reports a sideways swipe: 1 towards the left, -1 towards the right. */
export function useSwipe(onSwipe: (towards: 1 | -1) => void): SwipeProps {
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
