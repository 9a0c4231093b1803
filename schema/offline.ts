// What the build, the page and the service worker agree on.

/** Visitors' browsers ask here for a newer worker, so it must not change. */
export const workerPath = '/offline-worker.js';

/** Of the page that is both the notice and the shell in which a stored page is drawn. */
export const offlinePath = '/unmatched/offline';

/** The least recently opened go first. */
export const storedPagesLimit = 50;

/** How long a connection may hang before a stored copy is shown. */
export const networkTimeoutSeconds = 6;

/** What a page tells the worker. `json` is its data, as a link would fetch it. */
export type OpenedPage = { pathname: string; json: string };

/** The build writes these into the worker's file. Without them, the worker removes itself. */
export type WorkerSettings = {
  base: string;
  languages: { tag: string }[];
  /** Stored data and code are of use only with the bundle that they were made for. */
  bundle: string;
  /** Changes with the menus and the contacts, which the shells hold. */
  shells: string;
  /** The scripts and styles of the shell, and what each kind of page and each part adds to them. */
  code: { shell: string[]; kinds: Record<string, string[]>; parts: Record<string, string[]> };
};
