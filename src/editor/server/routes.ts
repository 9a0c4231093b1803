// Answers a request that has been let in.
import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { extname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { buffer } from 'node:stream/consumers';
import { contentType } from 'mime-types';
import { fontFile } from '#generator/media/media.ts';
import { hashedFolders } from '#generator/publish/host-files.ts';
import { htmlFileOf } from '#generator/site-files.ts';
import { limits } from '#project/limits.ts';
import { mediaFolder } from '#project/media/read-media.ts';
import { uploadMegabytes } from '../shared/uploads.ts';
import { calls, longCalls, type Calls } from './calls.ts';
import { editorPage } from './client-files.ts';
import { addMedia, mediaFiles } from './media.ts';
import { downloadSheet, uploadSheet } from './sheets.ts';
import type { Workspace } from './workspace.ts';

/** With no `policy`, a file that is opened as a page can run no script. */
export type Answer = {
  status?: number;
  type: string;
  body: string | Uint8Array;
  policy?: string;
  isLasting?: boolean;
};

export const asJson = (value: unknown): Answer => ({
  type: 'application/json',
  body: JSON.stringify(value),
});

function asFile(name: string, body: Answer['body'] | undefined): Answer {
  if (body === undefined) return { status: 404, type: 'text/plain', body: '' };
  return { type: contentType(extname(name)) || 'application/octet-stream', body };
}

const editorPolicy =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

/** A browser always states the length, and Node reads no more than is stated. */
async function bodyOf(request: IncomingMessage, megabytes: number): Promise<Buffer> {
  const length = Number(request.headers['content-length']);
  if (length <= megabytes * 1_000_000) return buffer(request);
  throw new Error(
    `The editor takes up to ${megabytes} MB of this kind. Make a smaller copy, and try again.`,
  );
}

/** A page is drawn from the trial that its URL names. Its files may be any recent trial's. */
async function previewFile(
  { trials }: Workspace,
  path: string,
  version: string | null,
): Promise<Answer> {
  const sites = trials
    .sites()
    .toSorted((one, other) => Number(other.id === version) - Number(one.id === version));
  for (const { plan, files } of sites) {
    const page = plan.pages.find(({ url }) => url === `/${path}`);
    const name = (page && htmlFileOf(page)) ?? path;
    const make = files.get(name);
    if (!make) continue;
    const file = asFile(name, await make());
    // The page's own policy stands in its head.
    if (page) return { ...file, policy: "frame-ancestors 'self'" };
    return { ...file, isLasting: hashedFolders.some((folder) => name.startsWith(`${folder}/`)) };
  }
  return asFile(path, undefined);
}

type Route = (name: string, query: URLSearchParams, request: IncomingMessage) => Promise<Answer>;

export function routesOf(
  workspace: Workspace,
  base: string,
  client: Map<string, string>,
): (request: IncomingMessage, url: string) => Promise<Answer> {
  const { root } = workspace;
  let last: Promise<unknown> = Promise.resolve();
  /** Requests share one trial folder, so they take turns. */
  function inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  }

  const routes: Record<string, Route> = {
    async 'POST call'(name, _, request) {
      if (!Object.hasOwn(calls, name)) return asFile(name, undefined);
      const input: unknown = JSON.parse(String(await bodyOf(request, limits.textFileMegabytes)));
      const run = (): unknown => calls[name as keyof Calls].run(workspace, input);
      return asJson({ result: await (longCalls.includes(name) ? run() : inTurn(run)) });
    },
    async 'POST upload'(kind, query, request) {
      if (kind !== 'photo' && kind !== 'video' && kind !== 'sheet') return asFile(kind, undefined);
      const [name, bytes] = [query.get('name') ?? '', await bodyOf(request, uploadMegabytes[kind])];
      const sheet = { name, bytes, trustSheet: query.get('trust') === 'true' };
      const result = await inTurn<unknown>(() =>
        kind === 'sheet'
          ? uploadSheet(workspace, query.get('tag') ?? '', sheet)
          : addMedia(workspace, kind, name, bytes),
      );
      return asJson({ result });
    },
    'POST sheet': async (name) => asFile(name, await inTurn(() => downloadSheet(workspace, name))),
    'GET preview': (name, query) => previewFile(workspace, name, query.get('version')),
    'GET photo': async (name) =>
      asFile(
        name,
        mediaFiles(root).photo.includes(name)
          ? await readFile(join(root, mediaFolder, name))
          : undefined,
      ),
    'GET files': async (name) => ({
      ...asFile(name, name === 'font.woff2' ? await readFile(fontFile) : client.get(name)),
      isLasting: true,
    }),
  };

  return async (request, url) => {
    const [, start = '', rest = '', search] = /^\/?([^/?]*)\/?([^?]*)(.*)/s.exec(url) ?? [];
    const route = routes[`${request.method} ${start}`];
    if (route) return route(unescape(rest), new URLSearchParams(search), request);
    const page = request.method === 'GET' ? editorPage(base, root) : undefined;
    return { ...asFile('editor.html', page), policy: editorPolicy };
  };
}
