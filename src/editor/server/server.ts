// Lets in only the browser that was given the printed URL.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { loadBundle } from '#generator/bundle/bundle.ts';
import { listen } from '#generator/serve/server.ts';
import { describeError } from '#project/disk-errors.ts';
import { ProblemsError } from '#project/problems.ts';
import words from '../locales/en.json' with { type: 'json' };
import { loadClient } from './client-files.ts';
import type { Located } from './locate.ts';
import { noteStart } from './publishing.ts';
import { asJson, routesOf, type Answer } from './routes.ts';
import { openWorkspace } from './workspace.ts';

/** What the browser is told when a call fails. */
export type Refusal = { message: string; problems: Located[] };

/** The part of the URL after the token, unless the request is a stranger's. */
function admitted(
  { headers: { host = '', origin }, socket, url = '' }: IncomingMessage,
  token: string,
): string | undefined {
  // Another name for this address is a site that has pointed its own name here.
  const isOurHost = ['127.0.0.1', 'localhost'].some(
    (name) => host === `${name}:${socket.localPort}`,
  );
  const [given, wanted] = [Buffer.from(url.slice(1, token.length + 1)), Buffer.from(token)];
  const hasToken = given.length === wanted.length && timingSafeEqual(given, wanted);
  const isOurOrigin = origin === undefined || origin === `http://${host}`;
  return isOurHost && isOurOrigin && hasToken ? url.slice(token.length + 1) : undefined;
}

function send(
  response: ServerResponse,
  { status = 200, type, body, policy = 'sandbox', isLasting }: Answer,
): void {
  response.writeHead(status, {
    'Content-Type': type,
    'Content-Security-Policy': policy,
    'Cache-Control': isLasting ? 'private, max-age=86400, immutable' : 'no-store',
    // The token is in every URL.
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
}

function refusalOf(error: unknown): Answer {
  const isProblems = error instanceof ProblemsError;
  const refusal: Refusal = {
    message: isProblems ? '' : describeError(error),
    problems: isProblems ? error.problems : [],
  };
  return asJson({ refusal });
}

type EditorOptions = { root: string; port: number; onProgress?: (step: string) => void };

/** Gives its URL, which holds the token and has no trailing slash. */
export async function startEditor({ root, port, onProgress }: EditorOptions): Promise<string> {
  const token = randomBytes(16).toString('hex');
  const base = `/${token}`;
  const [bundle, client] = [await loadBundle(onProgress), await loadClient(onProgress)];
  const workspace = await openWorkspace(root, `${base}/preview`, bundle);
  noteStart(workspace);
  const answer = routesOf(workspace, base, client);

  const server = createServer((request, response) => {
    const path = admitted(request, token);
    if (path === undefined) {
      send(response, { status: 403, type: 'text/plain; charset=utf-8', body: words.stranger });
      return;
    }
    void answer(request, path)
      .catch(refusalOf)
      .then((result) => send(response, result));
  });
  return (await listen(server, port, '127.0.0.1')) + base;
}
