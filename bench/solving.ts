// How fast boards are solved: in batches, on several threads, at large sizes, and one at a time.
import { readFileSync } from 'node:fs';
import { type Board, formatBoard } from '../src/core/board/board.ts';
import { parseBoard } from '../src/core/board/parse-board.ts';
import { sum } from '../src/core/collections.ts';
import { diceNamed, rollBoard } from '../src/core/dice/dice.ts';
import type { Dictionary } from '../src/core/dictionary/dictionary.ts';
import { seededRandom } from '../src/core/random.ts';
import { toRules } from '../src/core/rules/rules.ts';
import { Annealer } from '../src/core/solver/anneal.ts';
import { Solver } from '../src/core/solver/solver.ts';
import { baseline as fourByFourSearch } from './baseline.mjs';
import { baselineFor } from './baseline.ts';
import { atLeast, atMost, type Figures, whole } from './table.ts';
import { bareStart, bestTimes, joggle, joggleTwice, OUTPUT, peakMemory, scratch } from './timing.ts';

const RUNS = 3;

function rolled(name: string, count: number): Board[] {
  const [dice, random] = [diceNamed(name), seededRandom('bench')];
  return Array.from({ length: count }, () => rollBoard(dice, random));
}

/** Writes the boards to a file, and gives the command that totals them. The caller adds the number of threads. */
function batchCommand(boards: readonly Board[], dawg: string, name = 'boards', copies = 1): string[] {
  const file = scratch(name, `${boards.map(formatBoard).join('\n')}\n`.repeat(copies));
  return ['solve', '--boards', file, '--totals', '--format', 'csv', '--dict', dawg, '--threads'];
}

/**
 * A plain search that Joggle is compared with. `search` adds up the points of all the boards, which are already in the
 * form that it reads.
 */
interface Baseline {
  name: string;
  search(): number;
}

function fourByFour(boards: readonly Board[], words: readonly string[]): Baseline {
  const pointsOf: (letters: string) => number = fourByFourSearch(words);
  const ready = boards.map((board) => {
    if (board.rows !== 4 || board.columns !== 4 || !board.faces.every((face) => /^(qu|[a-pr-z])$/.test(face))) {
      throw new Error(`The 4 by 4 baseline can't read ${formatBoard(board)}.`);
    }
    return board.faces.map((face) => face[0]).join('');
  });
  return { name: 'the 4 by 4 baseline', search: () => ready.reduce((points, board) => points + pointsOf(board), 0) };
}

const anySize = (boards: readonly Board[]): Baseline => ({ name: 'the general baseline', search: baselineFor(boards) });

/**
 * Both get the same boards and words, and must reach the same points. The comparison favours the baseline, whose time
 * covers only searching and adding up. Joggle's time is its whole process: starting Node, opening the dictionary,
 * reading the boards, counting both words and points, and writing the rows to a file.
 */
function againstBaseline(
  figures: Figures,
  work: string,
  boards: Board[],
  baseline: Baseline,
  dawg: string,
  least: number,
): void {
  const batch = batchCommand(boards, dawg);
  let points = 0;
  const [theirs, ours] = bestTimes(
    RUNS,
    () => (points = baseline.search()),
    () => joggle(...batch, '1'),
  );
  const rows = readFileSync(OUTPUT, 'utf8').trim().split('\n').slice(1);
  if (sum(rows.map((row) => Number(row.split(',')[2]))) !== points) throw new Error(`${work}: The points differ.`);
  const rates = `${whole(boards.length / ours)} boards a second, against ${whole(boards.length / theirs)}`;
  figures.add(
    `Solving ${whole(boards.length)} ${work}`,
    `${(theirs / ours).toFixed(1)}× ${baseline.name}`,
    rates,
    atLeast(theirs / ours, least),
  );
}

export function rolledBoards(figures: Figures, dawg: string, words: readonly string[]): void {
  const [classic, big, superBig] = [rolled('classic', 400_000), rolled('big', 40_000), rolled('super-big', 20_000)];
  againstBaseline(figures, 'rolled 4 by 4 boards on one thread', classic, fourByFour(classic, words), dawg, 6);
  againstBaseline(figures, 'rolled 5 by 5 boards', big, anySize(big), dawg, 3);
  againstBaseline(figures, 'rolled 6 by 6 boards', superBig, anySize(superBig), dawg, 3);
}

/**
 * A dense board holds very many words. `file` is tab-separated, with a header and then a board at the start of each
 * row, such as the boards whose scores Dan Vanderkam published in danvk/hybrid-boggle. Only its 4 by 4 boards are used.
 * Without a file, short runs of the search for the best board make some.
 */
export function denseBoards(figures: Figures, dawg: string, dictionary: Dictionary, file: string | undefined): void {
  const annealed = (seed: number): Board => {
    const annealer = new Annealer(
      new Solver(dictionary, toRules()),
      { rows: 4, columns: 4 },
      seededRandom(String(seed)),
    );
    while (annealer.tries < 2000) annealer.step(0, Infinity);
    return parseBoard(annealer.best!.board);
  };
  const distinct = file
    ? readFileSync(file, 'utf8')
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => parseBoard(line.split('\t')[0]!))
        .filter(({ rows, columns }) => rows === 4 && columns === 4)
    : Array.from({ length: 100 }, (_, seed) => annealed(seed));
  const boards = Array.from({ length: Math.ceil(20_000 / distinct.length) }, () => distinct).flat();
  const work = `dense 4 by 4 boards (${distinct.length} different ones, repeated)`;
  againstBaseline(figures, work, boards, fourByFour(boards, [...dictionary.words()]), dawg, 3);
}

/**
 * Two separate processes, each with half of the boards, show the most that the machine's second core can give. Whether
 * that core is free changes from one second to the next, so this takes many runs.
 */
export function threads(figures: Figures, dawg: string): void {
  const boards = rolled('classic', 400_000);
  const batch = batchCommand(boards, dawg);
  const half = batchCommand(boards.slice(0, boards.length / 2), dawg, 'half');
  const [twoProcesses, one, two] = bestTimes(
    4 * RUNS,
    () => joggleTwice(...half, '1'),
    () => joggle(...batch, '1'),
    () => joggle(...batch, '2'),
  );
  const rowsFromTwoThreads = readFileSync(OUTPUT);
  joggle(...batch, '1');
  if (!rowsFromTwoThreads.equals(readFileSync(OUTPUT))) throw new Error('Two threads gave other rows than one.');
  const percent = (100 * twoProcesses) / two;
  figures.add(
    'Solving 400,000 rolled 4 by 4 boards on two threads',
    `${percent.toFixed(1)}% of the rate of two processes`,
    `${whole(boards.length / two)} boards a second, which is ${(one / two).toFixed(2)}× one thread`,
    atLeast(percent, 90, '%'),
  );

  const [short, long] = [peakMemory(...batch, '2'), peakMemory(...batchCommand(boards, dawg, 'long', 10), '2')];
  figures.add(
    'Memory for solving 4,000,000 boards on two threads',
    `${whole(long)} MB`,
    `${whole(short)} MB for a tenth as many`,
    atMost(long, 200, ' MB'),
  );
}

/**
 * Three boards are solved with every word and path, each with about ten times the cells of the one before. The result is
 * the larger rise in time. This is timed inside one process, because the time to start Node would hide the growth.
 */
export function largeBoards(figures: Figures, dictionary: Dictionary): void {
  const solver = new Solver(dictionary, toRules());
  const faces = rolled('classic', 4096).flatMap((board) => board.faces);
  const solving = (side: number) => () =>
    solver.solve({ rows: side, columns: side, faces: faces.slice(0, side * side) });
  const [small, middle, large] = bestTimes(2 * RUNS, solving(26), solving(81), solving(256));
  const growth = Math.max(middle / small, large / middle);
  const times = `${[small, middle, large].map((time) => whole(1000 * time)).join(', ')} ms for sides of 26, 81 and 256`;
  figures.add(
    'Solving a board with 10 times as many cells',
    `${growth.toFixed(1)}× the time`,
    times,
    atMost(growth, 12),
  );
}

export function oneBoard(figures: Figures): void {
  const [bare, ours] = bestTimes(40, bareStart, () => joggle('solve', 'TEAR/SOIL/QuIDN/SPEM'));
  const times = `${whole(1000 * ours)} ms, against ${whole(1000 * bare)}`;
  figures.add(
    'Starting `joggle solve` and solving one board with `english`',
    `${(ours / bare).toFixed(1)}× \`node -e 0\``,
    times,
    atMost(ours / bare, 6.5),
  );
}
