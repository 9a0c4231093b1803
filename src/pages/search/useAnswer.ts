import { useEffect, useState } from 'react';
import type { SearchIndex } from '#schema/page-data.ts';
import { besideSearchIndex } from '#schema/urls.ts';
import { fetchJson } from '#ui/fetch-json.ts';
import type { Answer, Engine } from './engine.ts';

const timeoutMs = 30_000;

// These outlive the page, so that Back finds the results ready and can restore the scroll position.
let engine: Promise<Engine> | undefined;
let latest: Answer | undefined;

async function loadEngine(url: string, isRetry: boolean): Promise<Engine> {
  const [index, code] = await Promise.all([
    fetchJson(url, timeoutMs),
    import('./engine.ts').catch(() => undefined),
  ]);
  if (code)
    return code.createEngine(index as SearchIndex, (name) =>
      fetchJson(besideSearchIndex(url, name), timeoutMs),
    );
  // A browser may remember a failed import until the page is reloaded. The index has just come,
  // so the visitor is online, and the query is safe in the URL.
  if (isRetry) location.reload();
  throw new Error('The search engine could not be loaded.');
}

async function ask(url: string, query: string, isRetry: boolean): Promise<Answer> {
  try {
    const find = await (engine ??= loadEngine(url, isRetry));
    return await find(query);
  } catch (error) {
    // The index may be what is out of date, so the next attempt starts afresh.
    engine = undefined;
    throw error;
  }
}

type Asked = { answer: Answer | undefined; failed: boolean; retry: () => void };

/** Loads the engine and the index for the first query. An answer stays until the next has come. */
export function useAnswer(url: string, query: string): Asked {
  const [answer, setAnswer] = useState(latest?.query === query ? latest : undefined);
  const [attempt, setAttempt] = useState(0);
  const [failure, setFailure] = useState<{ query: string; attempt: number }>();
  if (!query && answer) setAnswer(undefined);

  useEffect(() => {
    let isWanted = true;
    async function answerQuery(): Promise<void> {
      const found = await ask(url, query, attempt > 0).catch(() => undefined);
      if (!isWanted) return;
      setAnswer((latest = found));
      setFailure(found ? undefined : { query, attempt });
    }
    if (query) void answerQuery();
    return () => {
      isWanted = false;
    };
  }, [url, query, attempt]);

  const failed = failure?.query === query && failure.attempt === attempt;
  return { answer, failed, retry: () => setAttempt(attempt + 1) };
}
