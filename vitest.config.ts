import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const ROOT = fileURLToPath(new URL('.', import.meta.url)).replaceAll('\\', '/');
const escaped = (text: string) => text.replace(/[^\w/]/g, '\\$&');

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/needs.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Node imports these itself. test/support/source-loader.js says why.
    server: { deps: { external: ['src', 'dist'].map((folder) => new RegExp(`^${escaped(ROOT)}${folder}/`)) } },
    // Most of the tests' code runs too briefly to repay optimizing, so V8 waits longer. Later Nodes lack this flag.
    execArgv: process.versions.node.startsWith('20.') ? ['--interrupt-budget=1000000'] : [],
    // Tests often wait for a browser or a server, so two workers more than there are cores keep the cores busy.
    maxWorkers: availableParallelism() + 2,
    // A worker loads each module once, for all its test files. So a test must put back whatever it changes in a module,
    // and can't use `vi.mock`, which needs a module that is not yet loaded. `vi.spyOn` works.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
