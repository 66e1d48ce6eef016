import { pathToFileURL } from 'node:url';
import type { Options, Tinypool } from 'tinypool';
import { packagedFile } from './io.ts';

const INPUT_TYPE_FLAG = /--input[-_]type(?:=|\s+)\S+/g;

/**
 * Threads inherit Node's flags. One of them, `--input-type`, describes code that was given as text, as with `node -e`, and
 * makes a thread refuse to load its file. If the process has that flag, these options keep it from the threads. They
 * drop the rest of the command line's flags too, because Node refuses many of them when a thread is given them by name.
 */
function withoutInputType(): Pick<Options, 'execArgv' | 'env'> {
  const { NODE_OPTIONS = '' } = process.env;
  if (![...process.execArgv, NODE_OPTIONS].join(' ').match(INPUT_TYPE_FLAG)) return {};
  return { execArgv: [], env: { ...process.env, NODE_OPTIONS: NODE_OPTIONS.replace(INPUT_TYPE_FLAG, '') } };
}

/** Starts threads on one of the worker files that scripts/build.js puts in dist/. Each is given `data`. */
export async function startPool(
  worker: string,
  threads: number,
  data: unknown,
  options: Pick<Options, 'concurrentTasksPerWorker' | 'resourceLimits'> = {},
): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: pathToFileURL(packagedFile(`#dist/${worker}.js`)).href,
    minThreads: threads,
    maxThreads: threads,
    ...withoutInputType(),
    ...options,
    workerData: data,
  });
}
