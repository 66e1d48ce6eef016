import { workerData } from 'node:worker_threads';
import { Dictionary } from '../../core/dictionary/dictionary.ts';
import { seededRandom } from '../../core/random.ts';
import type { Rules } from '../../core/rules/rules.ts';
import { Annealer, type BoardSpace } from '../../core/solver/anneal.ts';
import { Solver, type Totals } from '../../core/solver/solver.ts';

export interface BestJob extends BoardSpace {
  dictionary: Pick<Dictionary, 'graph' | 'alphabet'>;
  rules: Rules;
  seed: string;
}

/** The outcome of a short stretch of searching. */
export interface Stretch {
  best?: Totals;
  /** The tries in this stretch alone. `best` is the best of all this thread's stretches. */
  tries: number;
}

const STRETCH_MS = 100;
/** A board that needs more search steps than this is skipped, so that no single board uses up the time. */
const MAX_STEPS = 20_000_000;

const [{ workerId }, job]: [{ workerId: number }, BestJob] = workerData;
const solver = new Solver(new Dictionary(job.dictionary.graph, job.dictionary.alphabet), job.rules, MAX_STEPS);
const annealer = new Annealer(solver, job, seededRandom(`${job.seed} ${workerId}`));

/** Anneals for a moment, so that the command can show progress and stop at any time. */
export default function work(deadline: number): Stretch {
  const before = annealer.tries;
  const until = Math.min(Date.now() + STRETCH_MS, deadline);
  do annealer.step(Date.now(), deadline);
  while (Date.now() < until);
  return { best: annealer.best, tries: annealer.tries - before };
}
