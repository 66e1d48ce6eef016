import { existsSync, readFileSync, statfsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const ROOT = fileURLToPath(new URL('.', import.meta.url)).replaceAll('\\', '/');
const escaped = (text: string) => text.replace(/[^\w/]/g, '\\$&');

const V8_FLAGS = [
  // Most of the tests' code runs too briefly to repay optimizing, so V8 waits longer.
  '--interrupt-budget=1000000',
  // No core is free to help with collecting garbage, and there is memory enough to collect it less often.
  ...['--single-threaded-gc', '--min-semi-space-size=16', '--max-semi-space-size=32', '--initial-old-space-size=512'],
];

/** A test file that imports one of these takes long, however short it is. */
const SLOW_SUPPORT = /support\/(?:browser|habits|model|relay|simulation|small-events)\b/;

/** Starts the slow files first, so that no worker idles at the end. In a fresh clone, Vitest knows only their sizes. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const slow = new Set(files.filter(({ moduleId }) => SLOW_SUPPORT.test(readFileSync(moduleId, 'utf8'))));
    return (await super.sort(files)).sort((a, b) => Number(slow.has(b)) - Number(slow.has(a)));
  }
}

// Temporary files go in memory, if Linux has room there. Chromium's processes share their memory through such files.
const memory = existsSync('/dev/shm') && statfsSync('/dev/shm');
if (memory && memory.bavail * memory.bsize > 2 ** 30) process.env.TMPDIR ??= '/dev/shm';

// Every Node that the tests start inherits this, and so do its threads.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require "${ROOT}test/support/same-priority.cjs"`;

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/needs.ts', 'test/support/site.ts'],
    sequence: { sequencer: SlowFirst },
    setupFiles: ['test/support/setup.ts'],
    // Node imports these itself. test/support/source-loader.js says why.
    server: { deps: { external: ['src', 'dist'].map((folder) => new RegExp(`^${escaped(ROOT)}${folder}/`)) } },
    // Later Nodes lack the first of these flags.
    execArgv: process.versions.node.startsWith('20.') ? V8_FLAGS : [],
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
