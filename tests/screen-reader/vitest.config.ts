import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    include: ['tests/screen-reader/*.test.ts'],
    // A user may run only one Orca at a time.
    fileParallelism: false,
    globalSetup: ['tests/screen-reader/support/global-setup.ts'],
    // A failed test prints all that Orca said. With --silent=false, every test does.
    silent: 'passed-only',
    setupFiles: ['tests/support/file-setup.ts'],
    // The limits only end a test that hangs.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
