// The user's own git. It is never asked to merge, and never allowed to ask for anything.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { editedFolders } from './snapshot.ts';

const longestMs = 120_000;

const noQuestions = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  GCM_INTERACTIVE: 'never',
  SSH_ASKPASS_REQUIRE: 'never',
  // Its messages are matched in English.
  LANGUAGE: 'en',
};

type Ran = { isFine: boolean; bytes: Buffer; text: string; message: string };

async function git(root: string, ...options: string[]): Promise<Ran> {
  const child = spawn('git', options, {
    cwd: root,
    env: { ...process.env, ...noQuestions },
    stdio: ['ignore', 'pipe', 'pipe'],
    // With no terminal of its own, ssh cannot ask for a passphrase in ours.
    detached: process.platform !== 'win32',
    timeout: longestMs,
  });
  const ended = once(child, 'close').catch(() => undefined);
  const [bytes, errors] = await Promise.all([buffer(child.stdout), buffer(child.stderr), ended]);
  const text = bytes.toString().trim();
  return {
    isFine: child.exitCode === 0,
    bytes,
    text,
    message: `${text}\n${errors.toString()}`.trim(),
  };
}

export type Checkout = {
  branch: string;
  /** Where a push goes, if the branch has such a place. */
  upstream: string | undefined;
  /** The commit that the host has, as far as this computer knows. */
  published: string;
  /** Commits that a push would send besides the editor's. */
  unpushed: number;
};

/** Undefined if git is not installed, or does not keep this project. */
export async function readCheckout(root: string): Promise<Checkout | undefined> {
  const answer = async (...options: string[]): Promise<string | undefined> => {
    const { isFine, text } = await git(root, ...options);
    return isFine && text ? text : undefined;
  };
  if (!(await answer('ls-tree', 'HEAD', '--', ...editedFolders))) return undefined;
  return {
    branch: (await answer('branch', '--show-current')) ?? 'HEAD',
    upstream: await answer('rev-parse', '--abbrev-ref', '@{upstream}'),
    published: (await answer('merge-base', 'HEAD', '@{upstream}')) ?? 'HEAD',
    unpushed: Number((await answer('rev-list', '--count', '@{upstream}..HEAD')) ?? 0),
  };
}

export async function filesChangedSince(root: string, commit: string): Promise<string[]> {
  const lists = [
    await git(
      root,
      'diff',
      '--name-only',
      '--relative',
      '--no-renames',
      '-z',
      commit,
      '--',
      ...editedFolders,
    ),
    await git(root, 'ls-files', '--others', '--exclude-standard', '-z', '--', ...editedFolders),
  ];
  return lists.flatMap(({ text }) => text.split('\0')).filter(Boolean);
}

export async function fileAt(
  root: string,
  commit: string,
  file: string,
): Promise<Buffer | undefined> {
  const { isFine, bytes } = await git(root, 'show', `${commit}:./${file}`);
  return isFine ? bytes : undefined;
}

const causes = {
  identity: /tell me who you are|user\.(name|email)|empty ident/i,
  behind: /fetch first|non-fast-forward/i,
  signIn: /authentication|could not read (username|password)|permission denied|host key/i,
  unreachable: /could not resolve|unable to access|could not read from remote/i,
  merging: /during a (merge|rebase|cherry-pick)|unmerged/i,
};

export type GitFailure = {
  step: 'commit' | 'push';
  cause: keyof typeof causes | 'noUpstream' | 'otherName' | 'other';
  message: string;
};

function failureOf(step: GitFailure['step'], { isFine, message }: Ran): GitFailure | undefined {
  const names = Object.keys(causes) as (keyof typeof causes)[];
  return isFine
    ? undefined
    : { step, message, cause: names.find((name) => causes[name].test(message)) ?? 'other' };
}

async function commit(root: string, message: string): Promise<GitFailure | undefined> {
  if ((await filesChangedSince(root, 'HEAD')).length === 0) return undefined;
  // Adding a file would tell git that its conflict is settled.
  const unmerged = await git(root, 'diff', '--name-status', '--diff-filter=U');
  if (unmerged.text) return { step: 'commit', cause: 'merging', message: unmerged.text };
  return (
    failureOf('commit', await git(root, 'add', '--all', '--', ...editedFolders)) ??
    // Naming the folders leaves out whatever else is staged.
    failureOf('commit', await git(root, 'commit', `--message=${message}`, '--', ...editedFolders))
  );
}

/** Names the remote and the branch, since git's settings could send it elsewhere, or others too. */
async function push(root: string): Promise<GitFailure | undefined> {
  const { text: branch } = await git(root, 'branch', '--show-current');
  const { text: remote } = await git(root, 'config', `branch.${branch}.remote`);
  const { text: target } = await git(root, 'config', `branch.${branch}.merge`);
  if (remote && target === `refs/heads/${branch}`)
    return failureOf(
      'push',
      await git(root, 'push', '--no-follow-tags', '--', remote, `${target}:${target}`),
    );
  const { text } = await git(root, 'status', '--short', '--branch');
  const [message = ''] = text.split('\n');
  return { step: 'push', cause: remote && target ? 'otherName' : 'noUpstream', message };
}

export async function commitAndPush(
  root: string,
  message: string,
  shouldPush: boolean,
): Promise<GitFailure | undefined> {
  return (await commit(root, message)) ?? (shouldPush ? push(root) : undefined);
}
