import { setImmediate as nextTurn } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { ChunkSolver } from './chunk-solver.ts';

// Tinypool keeps `workerData[0]` for itself.
const solver = new ChunkSolver(workerData[1]);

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
