/** Sent to the window once React answers presses. Parts of the page may still be hydrating. */
export const startedEvent = 'afara:started';

declare global {
  interface Window {
    /** The button that was pressed last before then, which the script in the head notes. */
    earlyPress?: HTMLElement | null;
    /** Set by any scroll, touch or key press, after which the page must not move by itself. */
    visitorActed?: boolean;
  }
}
