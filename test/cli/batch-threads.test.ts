import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { ChunkSolver } from '../../src/cli/batch/chunk-solver.ts';
import { BatchThreads, startOtherThreads } from '../../src/cli/batch/threads.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { loadDictionary, roll } from '../../src/index.ts';

test.each([true, false])(
  'threads get chunks only once they are ready, and keep the order (totals: %s)',
  async (totals) => {
    const { graph, alphabet } = loadDictionary('common');
    const job = { graph, alphabet, rules: toRules(), format: 'jsonl', totals, paths: false };
    const { boards } = roll({ seed: 'threads', count: 50 });
    const [chunks, results] = [[], []];
    const threads = new BatchThreads(job, async (solved) => void results.push(solved));
    const solvedHere = vi.spyOn(ChunkSolver.prototype, 'solve');
    const addChunk = () => {
      chunks.push(Buffer.from(`${boards[chunks.length % boards.length]}\nTEAR/SOI\n`));
      return threads.add(chunks.at(-1), false);
    };
    const pool = await startOtherThreads(3);
    try {
      threads.shareWith(pool);
      await addChunk();
      expect(results).toHaveLength(1);
      expect(solvedHere).toHaveBeenCalledOnce();
      while (solvedHere.mock.calls.length === chunks.length) await sleep(10).then(addChunk);
      for (let more = 0; more < 40; more++) await addChunk();
      await threads.drain();
    } finally {
      solvedHere.mockRestore();
      await pool.destroy();
    }
    const alone = new ChunkSolver(job);
    const asText = (solved) => ({ ...solved, output: Buffer.from(solved.output).toString() });
    expect(results.map(asText)).toEqual(chunks.map((chunk) => asText(alone.solve(chunk))));
  },
);
