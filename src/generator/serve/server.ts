import { once } from 'node:events';
import { realpathSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import send from 'send';
import { compressibleType, encodings } from '../publish/compress.ts';
import {
  cacheControl,
  hashedFolders,
  hostFileNames,
  readHostRules,
  sendRedirect,
} from '../publish/host-files.ts';
import { inboxMiddleware } from './inbox.ts';

const hostFiles = new Set(Object.values(hostFileNames));

/** False also for a symbolic link that leads out of the folder. */
function isFileIn(folder: string, path: string): boolean {
  try {
    const file = realpathSync(join(folder, path));
    return file.startsWith(realpathSync(folder) + sep) && statSync(file).isFile();
  } catch {
    return false;
  }
}

function decode(path: string): string | undefined {
  try {
    return decodeURIComponent(path);
  } catch {
    return undefined;
  }
}

/** The file, relative to the folder, that a URL names. A malformed URL names none. */
function findFile(folder: string, base: string, url: string): string | undefined {
  const pathname = decode(url.replace(/[?#].*/s, ''));
  if (pathname === undefined || !`${pathname}/`.startsWith(`${base}/`)) return undefined;

  const segments = pathname.slice(base.length).split('/').filter(Boolean);
  const path = segments.join('/');
  // Other hidden files, such as .htaccess, are meant for a host and not for visitors.
  const isHidden = /(^|\/)\.|\\/.test(path.replace(/^\.well-known\//, ''));
  if (isHidden || hostFiles.has(path)) return undefined;
  return [path, [...segments, 'index.html'].join('/')].find((file) => isFileIn(folder, file));
}

function accepts({ headers }: IncomingMessage, encoding: string): boolean {
  return String(headers['accept-encoding'])
    .split(',')
    .map((entry) => entry.replaceAll(' ', '').split(';q='))
    .some(([name, weight = '1']) => name === encoding && Number(weight) > 0);
}

/**
 * Sends a file of the site, or its best precompressed copy, under the response's own status.
 * `send` does ranges and conditional requests. sirv gets `bytes=0-0` and `bytes=-3` wrong.
 */
function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  folder: string,
  path: string,
): void {
  const hashed = hashedFolders.some((name) => path.startsWith(`${name}/`));
  response.setHeader('Cache-Control', cacheControl[hashed ? 'hashed' : 'other']);

  const type = compressibleType(path);
  if (type) response.setHeader('Content-Type', type).setHeader('Vary', 'Accept-Encoding');

  const encoding = encodings.find(
    ({ name, suffix }) => type && accepts(request, name) && isFileIn(folder, path + suffix),
  );
  if (encoding) response.setHeader('Content-Encoding', encoding.name);

  send(request, encodeURIComponent(path + (encoding?.suffix ?? '')), {
    root: folder,
    dotfiles: 'allow',
    // A range would turn the not-found page's 404 into a 206.
    acceptRanges: response.statusCode === 200,
  }).pipe(response);
}

type ServerOptions = {
  folder: string;
  port: number;
  host?: string;
  /** The folder that receives the contact form's messages. */
  inbox: string;
  log?: (text: string) => void;
};

type ServedSite = {
  /** With the base, and no trailing slash. */
  url: string;
  close(this: void): Promise<void>;
};

export async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const busy = cause instanceof Error && 'code' in cause && cause.code === 'EADDRINUSE';
    const message = busy
      ? `Port ${port} is in use. Stop the program that holds it, or set PORT to another number.`
      : `Could not listen on ${host}, port ${port}. Check --host and PORT. ${String(cause)}`;
    throw new Error(message, { cause });
  }
  const address = server.address();
  const chosenPort = typeof address === 'object' ? address?.port : port;
  return `http://${host.includes(':') ? `[${host}]` : host}:${chosenPort}`;
}

/** Serves a build as a well-configured static host would, with the local inbox beside it. */
export async function serveSite(options: ServerOptions): Promise<ServedSite> {
  const { folder, port, host = '127.0.0.1', inbox, log } = options;
  let rules = readHostRules(folder);
  const { base } = rules;
  const receiveMessage = inboxMiddleware({ folder: inbox, base, log });

  const serveFile = (request: IncomingMessage, response: ServerResponse): void => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (base && request.url === '/') {
      response.writeHead(302, { Location: `${base}/` }).end();
    } else if (!sendRedirect(rules, request, response)) {
      const file = findFile(folder, base, request.url ?? '/');
      response.statusCode = file ? 200 : 404;
      sendFile(request, response, folder, file ?? '404.html');
    }
  };

  const server = createServer((request, response) => {
    try {
      // A new build may have changed the policy.
      rules = readHostRules(folder);
    } catch {
      // The folder is being replaced: the last rules stand.
    }
    response.setHeaders(new Map(Object.entries(rules.headers)));
    receiveMessage(request, response, () => serveFile(request, response));
  });

  return {
    url: (await listen(server, port, host)) + base,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
