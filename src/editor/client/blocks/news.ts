// What has just happened. A screen reader says it, and the bar at the foot of the screen shows it.
import { createStore } from '#ui/store.ts';

export type News = {
  number: number;
  text: string;
  /** The screen that it is shown on. With none, it is only spoken. */
  url?: string;
  /** The save that it offers to undo. */
  save?: number;
};

export const news = createStore<News | undefined>(undefined);

export function announce(text: string, shown?: Pick<News, 'url' | 'save'>): void {
  news.set({ number: (news.get()?.number ?? 0) + 1, text, ...shown });
}

export function report(text: string, save?: number): void {
  announce(text, { url: location.href, save });
}
