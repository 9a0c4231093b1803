// Calls the editor's server.
import type { Calls } from '../server/calls.ts';
import type { Located } from '../server/locate.ts';
import type { Refusal } from '../server/server.ts';
import { uploadMegabytes } from '../shared/uploads.ts';
import { say } from './words.ts';

/** Holds the token, and starts every URL. */
export const base = document.documentElement.dataset.base ?? '';

export class Refused extends Error {
  readonly problems: Located[];

  constructor({ message, problems }: Refusal) {
    super(message);
    this.problems = problems;
  }
}

async function send(path: string, body?: BodyInit): Promise<Response> {
  const response = await fetch(`${base}/${path}`, { method: 'POST', body }).catch(() => undefined);
  // A server that was started again has another token.
  if (!response?.ok) throw new Error(say('stopped'));
  return response;
}

async function resultOf<Result>(response: Response): Promise<Result> {
  const { result, refusal } = (await response.json()) as { result: Result; refusal?: Refusal };
  if (refusal) throw new Refused(refusal);
  return result;
}

const post = <Result>(path: string, body: BodyInit): Promise<Result> =>
  send(path, body).then(resultOf<Result>);

/** A plain link would save a refusal as if it were the sheet. */
export async function downloadSheet(name: string): Promise<void> {
  const response = await send(`sheet/${name}`);
  if (response.headers.get('content-type') === 'application/json') return resultOf(response);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export type Result<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]['run']>>;

export function call<Name extends keyof Calls>(
  name: Name,
  input: NonNullable<Calls[Name]['input']>,
): Promise<Result<Name>> {
  return post(`call/${name}`, JSON.stringify(input));
}

export async function upload<Uploaded>(
  kind: keyof typeof uploadMegabytes,
  file: File,
  query: Record<string, string> = {},
): Promise<Uploaded> {
  const megabytes = uploadMegabytes[kind];
  if (file.size > megabytes * 1_000_000)
    throw new Error(say('tooLarge', { name: file.name, megabytes }));
  return post(`upload/${kind}?${new URLSearchParams({ ...query, name: file.name })}`, file);
}
