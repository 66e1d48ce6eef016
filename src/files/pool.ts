import type { Tinypool } from 'tinypool';

/** Starts threads on one of the worker files that scripts/build.js puts in dist/. Each is given `data`. */
export async function startPool(worker: string, threads: number, data: unknown, tasksAThread = 1): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: import.meta.resolve(`#dist/${worker}.js`),
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: tasksAThread,
    workerData: data,
  });
}
