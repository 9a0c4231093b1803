/** Rejects if the answer is an error, or has not all come in time. */
export async function fetchJson(url: string, timeoutMs: number): Promise<unknown> {
  // Safari 15 has no `AbortSignal.timeout`.
  const request = new AbortController();
  setTimeout(() => request.abort(), timeoutMs);
  const response = await fetch(url, { signal: request.signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}
