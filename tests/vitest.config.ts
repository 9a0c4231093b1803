import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

export const inNode = {
  root,
  // The files share no state, and loading the generator or Playwright anew takes seconds.
  isolate: false,
  setupFiles: ['tests/support/file-setup.ts'],
  // The compiled prerenderer is ready to run as it is.
  server: { deps: { external: [/[\\/]\.cache[\\/]/] } },
  // The limits only end a test that hangs. Some tests build a site, and CI machines are slow.
  testTimeout: 180_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 20_000 } },
};

/** The tests of a folder that share one set-up, which for most is a built site. */
const onSite = (name: string) => ({
  test: {
    ...inNode,
    name,
    include: [`tests/${name}/*.test.ts`],
    globalSetup: [`tests/${name}/global-setup.ts`],
  },
});

export default defineConfig({
  root,
  test: {
    // One more than CI's cores, since a worker often waits for a frame or a timer.
    maxWorkers: 3,
    projects: [
      { test: { ...inNode, name: 'unit', include: ['tests/unit/**/*.test.{ts,tsx}'] } },
      { extends: 'tests/components/vitest.config.ts', root },
      onSite('journeys'),
      onSite('firm'),
      onSite('spec'),
      onSite('editor'),
    ],
  },
});
