import { setImmediate as nextTurn } from 'node:timers/promises';
import { Tinypool } from 'tinypool';
import { type BatchJob, ChunkSolver } from './chunk-solver.ts';

let solver: ChunkSolver;

export function takeJob(job: BatchJob): void {
  solver = new ChunkSolver(job);
}

/**
 * Transfers the output's buffer to the main thread, and the chunk's buffer too. A buffer left here would stay until a
 * garbage collection, and this thread makes so few objects that tens of megabytes would pile up before it had one.
 */
export default async function solveChunk(chunk: Uint8Array): Promise<unknown> {
  // In one turn, Tinypool would solve all the waiting chunks before it answered any, and then have none left to solve.
  await nextTurn();
  const solved = solver.solve(chunk);
  return Tinypool.move({
    [Tinypool.valueSymbol]: solved,
    [Tinypool.transferableSymbol]: [solved.output.buffer, chunk.buffer],
  } as never);
}
