import { workerData } from 'node:worker_threads';
import { ChunkSolver, type SolvedChunk } from './chunk-solver.ts';

// The pool puts its own data first.
const solver = new ChunkSolver(workerData[1]);

export default function solveChunk(chunk: Uint8Array): SolvedChunk {
  return solver.solve(chunk);
}
