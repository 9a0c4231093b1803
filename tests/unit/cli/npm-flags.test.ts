import { afterEach, expect, test, vi } from 'vitest';
import { createProgram } from '#cli/main.ts';
import { withNpmFlags } from '#cli/npm-flags.ts';
import { callAfara } from '#tests/support/call.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function given(args: string[], kept: Record<string, string>) {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  for (const [name, value] of Object.entries(kept)) vi.stubEnv(`npm_config_${name}`, value);
  return { args: withNpmFlags(createProgram(), args), said: warn.mock.calls.join('\n') };
}

const flags = createProgram().commands.flatMap((command) =>
  command.options.map((option) => [command.name(), option.name(), option.isBoolean()] as const),
);

test.for(flags)('%s gets --%s back from npm, and says so', ([command, name, isSwitch]) => {
  const flag = isSwitch ? `--${name}` : `--${name}=a b`;
  const { args, said } = given([command], { [name]: isSwitch ? 'true' : 'a b' });
  expect(args).toEqual([command, flag]);
  expect(said).toContain(name === 'header' ? '--header=…' : flag);
});

test.for(flags.filter(([, , isSwitch]) => !isSwitch))(
  '%s is refused when npm has parted --%s from its value',
  async ([command, name]) => {
    vi.stubEnv(`npm_config_${name}`, 'true');
    const { code, stderr } = await callAfara([command, 'the-value']);
    expect(code).toBe(2);
    expect(stderr).toContain(`npx afara ${command} --${name} <`);
  },
);

test('a repeated flag keeps each value, and a subcommand gets the flags of its parent', () => {
  expect(given(['a11y'], { page: '/a\n\n/b' }).args).toEqual(['a11y', '--page=/a', '--page=/b']);
  expect(given(['locales', 'sync'], { prune: 'true' }).args).toContain('--prune');
});

test('a flag that arrived wins, and one that was turned off stays off', () => {
  const args = ['build', '--out=here'];
  expect(given(args, { out: 'there', release: '' })).toEqual({ args, said: '' });
});

test("another command's flag and a mistyped one are reported, and npm's own settings are not", () => {
  const { args, said } = given(['start'], { release: 'true', psuedo: 'true', call: 'x' });
  expect(args).toEqual(['start']);
  expect(said.match(/--\w+(?= is ignored)/g)).toEqual(['--release', '--psuedo']);
});
