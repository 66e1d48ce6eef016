import { availableParallelism } from 'node:os';
import { parseBoard } from '../../core/board/parse-board.ts';
import { JoggleError } from '../../core/errors.ts';
import { newSeed } from '../../core/random.ts';
import type { BoardSpace } from '../../core/solver/anneal.ts';
import type { Totals } from '../../core/solver/solver.ts';
import { thousands } from '../../core/wording.ts';
import { loadDice } from '../../disk/dice.ts';
import { tell } from '../../disk/io.ts';
import { startPool } from '../../disk/pool.ts';
import { toCsv } from '../../files/csv.ts';
import { MAX_SECONDS } from '../../play/clock.ts';
import { grid } from '../../report/grid.ts';
import { toJsonLine } from '../../report/json.ts';
import { totalsLine } from '../../report/solution.ts';
import { joinLines } from '../../report/text.ts';
import { formatOf } from '../endings.ts';
import { command, outputFlags, textFlag, usageError, wholeFlag } from '../flags.ts';
import { diceFor, dictionaryFrom, gameFiles, gameFlags, rulesFrom, sizeFlag, threadsFlag } from '../game-flags.ts';
import { checkOutput, withResult } from '../output.ts';
import { Progress } from '../progress.ts';
import type { BestJob, Stretch } from './worker.ts';

const MAX_SIDE = 16;

function spaceOf(size: BoardSpace | undefined, diceName: string | undefined): BoardSpace {
  if (!diceName) return size ?? { rows: 4, columns: 4 };
  const dice = loadDice(diceName);
  const { rows, columns } = size ?? dice;
  if (rows * columns > dice.cubes.length) {
    throw usageError(`--size needs ${rows * columns} cubes, and these dice have ${dice.cubes.length}. Leave it out.`);
  }
  if (Math.max(rows, columns) > MAX_SIDE) {
    throw usageError(`These dice fill more than ${MAX_SIDE} by ${MAX_SIDE}. Add a smaller --size.`);
  }
  return { rows, columns, dice };
}

/** Searches until the time is up or Ctrl-C is pressed. */
async function search(job: BestJob, seconds: number, threads: number): Promise<Totals & { tries: number }> {
  let deadline = Date.now() + seconds * 1000;
  const interrupt = (): void => {
    deadline = 0;
  };
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  const pool = await startPool('best-worker', threads, job);
  const progress = new Progress();
  let best: Totals | undefined;
  let tries = 0;
  async function keepBusy(): Promise<void> {
    do {
      const stretch: Stretch = await pool.run(deadline);
      tries += stretch.tries;
      if (stretch.best && stretch.best.points > (best?.points ?? -1)) best = stretch.best;
      progress.show(
        () =>
          `${Math.ceil((deadline - Date.now()) / 1000)} s left, ${thousands(tries)} tries. ${best ? totalsLine(best) : ''}`,
      );
    } while (Date.now() < deadline);
  }
  try {
    await Promise.all(Array.from({ length: threads }, keepBusy));
  } finally {
    progress.clear();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    await pool.destroy();
  }
  if (!best) {
    throw new JoggleError(
      'too-much-work',
      'Every board that was tried was too much work to solve. Use a smaller size.',
    );
  }
  return { ...best, tries };
}

const FORMATS = ['text', 'json', 'csv'] as const;

export default command({
  name: 'best',
  describe: 'Search for the highest-scoring board',
  flags: {
    size: sizeFlag('Rows by columns. The default is 4x4', MAX_SIDE),
    seconds: wholeFlag(
      'seconds',
      'How long to search. The default is 30; Ctrl-C gives the best so far',
      1,
      365 * MAX_SECONDS,
    ),
    seed: textFlag(
      'seed',
      'Any text. The same seed starts the search in the same way, but a faster machine gets further',
    ),
    dice: textFlag('dice', 'Try only boards that these dice can show: the name of a set, or a file of cubes'),
    threads: threadsFlag,
    ...gameFlags,
    ...outputFlags(FORMATS),
  },
  examples: [
    ['best --size 3x3 --seconds 5', 'Search for five seconds, with any letter in any cell'],
    ['best --dice classic', 'Search among the boards that the classic dice can show'],
  ],
  async run(_, flags) {
    const { seed = newSeed(), seconds = 30, threads = availableParallelism() } = flags;
    const format = formatOf(flags, FORMATS);
    const space = spaceOf(flags.size, flags.dice);
    const dictionary = dictionaryFrom(flags);
    const job = {
      ...space,
      dice: space.dice && diceFor(space.dice, dictionary),
      dictionary,
      rules: rulesFrom(flags),
      seed,
    };
    const inputs = [flags.dice, ...gameFiles(flags)];
    await checkOutput(flags.output, inputs, flags.force);
    if (flags.seed === undefined) tell(`Seed: ${seed}`);
    const found = await search(job, seconds, threads);
    await withResult({ ...flags, format }, inputs, ({ write, screen }) => {
      if (format === 'json') return write(toJsonLine({ ...found, seed }));
      if (format === 'csv') return write(toCsv([Object.keys(found), Object.values(found)]));
      const claim = `This is the best found in ${thousands(found.tries)} tries. A better board may exist.`;
      return write(joinLines([...grid(parseBoard(found.board), screen), '', totalsLine(found), claim]));
    });
  },
});
