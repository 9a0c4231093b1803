import { X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { validateHeaderName, validateHeaderValue } from 'node:http';

/** What lets the audit into a protected copy of a site. */
export type Access = {
  /** By their names, in small letters. */
  headers: Record<string, string>;
  /** A certificate authority to trust, as PEM. */
  ca?: string;
  hasSecrets: boolean;
  /** Takes the secrets out of what a page or a server wrote, since either may repeat them. */
  hide: (text: string) => string;
};

export type AccessOptions = { header?: string[]; ca?: string };

/** Hiding a value such as "1" or "true" would garble a report, and protect nothing. */
const tooPlain = /^(.{0,3}|true|false)$/i;

const browsersOwn =
  /^(host|connection|keep-alive|content-length|te|trailer|transfer-encoding|upgrade|proxy-.*)$/i;

/** A shorter secret may be an ordinary word, and so a part of other words. */
const distinctLength = 8;

/** A browser's cookies are pasted whole, and hiding the word of `role=admin` would rename `/admin`. */
const settingCookie = /^[\w-]+=[a-z]{1,7}$/i;

const hidden = '[hidden]';

const spellingsOf = (secret: string): string[] => [
  secret,
  encodeURIComponent(secret),
  new URLSearchParams({ '': secret }).toString().slice(1),
  secret.replaceAll('&', '&amp;'),
];

function withoutSecret(text: string, secret: string): string {
  const start = secret.slice(0, distinctLength).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  if (secret.length < distinctLength) {
    return text.replace(new RegExp(`(?<![a-z])${start}(?![a-z])`, 'g'), hidden);
  }
  // An excerpt may end in the middle of it.
  return text
    .replaceAll(secret, hidden)
    .replace(new RegExp(`${start}[^…]*`, 'g'), (cut) => (secret.startsWith(cut) ? hidden : cut));
}

function readHeader(line: string, position: number): [string, string] {
  const [, name = '', value = ''] = /^\s*([^:]*?)\s*:\s*(.*?)\s*$/s.exec(line) ?? [];
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    // Neither this message nor its cause may quote the header.
    throw new Error(
      `--header number ${position + 1} is not a header. Write it as in --header "X-Token: abc123", with straight quotes, on one line.`,
    );
  }
  if (browsersOwn.test(name)) throw new Error(`--header cannot set ${name}: a browser does that.`);
  return [name.toLowerCase(), value];
}

function readAuthority(file: string): string {
  if (!existsSync(file)) throw new Error(`There is no file ${file}, which --ca names.`);
  const bytes = readFileSync(file);
  try {
    const first = new X509Certificate(bytes).toString();
    // A PEM file may hold several.
    return bytes.includes('-----BEGIN') ? bytes.toString() : first;
  } catch {
    throw new Error(`${file} is not a certificate. Give --ca the authority's .pem or .crt file.`);
  }
}

export function readAccess(
  { header = [], ca }: AccessOptions,
  { A11Y_USER: user, A11Y_PASSWORD: password }: NodeJS.ProcessEnv,
): Access {
  const headers: Access['headers'] = {};
  for (const [name, value] of header.map(readHeader)) {
    const separator = name === 'cookie' ? '; ' : ', ';
    headers[name] = Object.hasOwn(headers, name) ? headers[name] + separator + value : value;
  }
  if (Boolean(user) !== Boolean(password)) {
    throw new Error('Set both A11Y_USER and A11Y_PASSWORD, or neither.');
  }
  if (user && headers.authorization) {
    throw new Error('Give an Authorization header, or A11Y_USER and A11Y_PASSWORD, not both.');
  }
  if (user)
    headers.authorization = `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;

  // A page repeats a token without its "Bearer", and a cookie's value without its name.
  const values = Object.entries(headers).flatMap(([name, value]) => [
    value,
    ...value
      .split(/[;,]\s*/)
      .filter((part) => name !== 'cookie' || !settingCookie.test(part))
      .map((part) => part.replace(/^\w+ |^[\w-]+=(?!=|$)/, '')),
  ]);
  const secrets = [...values, password ?? '']
    .filter((secret) => !tooPlain.test(secret))
    .flatMap(spellingsOf)
    .toSorted((one, other) => other.length - one.length);
  return {
    headers,
    ca: ca === undefined ? undefined : readAuthority(ca),
    hasSecrets: secrets.length > 0,
    hide: (text) => secrets.reduce(withoutSecret, text),
  };
}
