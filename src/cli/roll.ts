import { type Board, formatBoard, MAX_SIDE } from '../core/board/board.ts';
import type { Size } from '../core/board/size.ts';
import type { Dice } from '../core/dice/dice.ts';
import { ROLL_OPTIONS } from '../core/dice/options.ts';
import { hasFilters, rollBoards } from '../core/dice/order.ts';
import { newSeed } from '../core/random.ts';
import { Solver } from '../core/solver/solver.ts';
import { quote } from '../core/wording.ts';
import { loadDice } from '../disk/dice.ts';
import { tell } from '../disk/io.ts';
import { toCsv } from '../files/csv.ts';
import { grid } from '../report/grid.ts';
import { toJsonLine } from '../report/json.ts';
import { joinLines } from '../report/text.ts';
import { formatOf } from './endings.ts';
import { command, noteNoEffect, outputFlags, usageError } from './flags.ts';
import { diceFlag, diceFor, dictionaryFrom, gameFiles, gameFlags, rulesFrom, sizeFlag } from './game-flags.ts';
import { flagsFor } from './option-flags.ts';
import { type Output, withResult } from './output.ts';

const FORMATS = ['text', 'json', 'csv', 'jsonl', 'html'] as const;
const rollFlags = flagsFor(ROLL_OPTIONS);
/** Boards are written in groups, once there is this much text or this much time has passed. */
const WRITE_EVERY = { characters: 1 << 16, milliseconds: 100 };

/** How a list of boards is written in one format. */
type ListForm = [opening: string, each: (board: Board, index: number) => string, closing: string];

function formOf(format: (typeof FORMATS)[number], seed: string, { terminal, screen }: Output): ListForm {
  if (format === 'jsonl') return ['', (board) => toJsonLine({ board: formatBoard(board) }), ''];
  if (format === 'json') {
    return [
      `{"seed":${toJsonLine(seed).trim()},"boards":[`,
      (board, index) => `${index ? ',' : ''}"${formatBoard(board)}"`,
      ']}\n',
    ];
  }
  if (format === 'text' && terminal) {
    return ['', (board) => joinLines(['', ...grid(board, screen), '', formatBoard(board)]), ''];
  }
  return [format === 'csv' ? toCsv([['board']]) : '', (board) => `${formatBoard(board)}\n`, ''];
}

async function puzzles(
  boards: Generator<Board, never>,
  { rows, columns, count, seed }: Size & { count: number; seed: string },
  solver: Solver,
): Promise<string> {
  const { PUZZLE_LIMITS: most, puzzlesHtml } = await import('../report/html/puzzle.ts');
  if (count > most.count || Math.max(rows, columns) > most.side) {
    throw usageError(
      `A file holds at most ${most.count} puzzles, of at most ${most.side} by ${most.side}. Ask for less.`,
    );
  }
  return puzzlesHtml(
    Array.from({ length: count }, () => boards.next().value),
    solver,
    seed,
  );
}

export default command({
  name: 'roll',
  describe: 'Shake the dice for a board, or for many',
  flags: {
    ...rollFlags,
    dice: diceFlag,
    size: sizeFlag(rollFlags.size.describe, MAX_SIDE),
    ...gameFlags,
    ...outputFlags(FORMATS),
  },
  examples: [
    ['roll --dice big --seed finals', 'A 5 by 5 board, the same on any machine'],
    ['roll --min-words 200 --include birthday', 'A board with at least 200 words, one of which is birthday'],
    ['roll --size 5x5 --include pizza --family -o puzzle.html', 'A puzzle to print, with its answers'],
  ],
  async run(_, flags) {
    const { seed = newSeed(), count = 1, size } = flags;
    const format = formatOf(flags, FORMATS);
    if (size && flags.dice) throw usageError('--size draws letters without dice. Keep either --size or --dice.');
    if (!hasFilters(flags)) {
      const used = format === 'html' ? Object.keys(gameFlags) : ['dict'];
      const unused = ['max-tries', ...Object.keys(gameFlags)].filter((name) => !used.includes(name));
      noteNoEffect(flags, unused, 'without a filter, such as --min-words');
    }
    const rules = rulesFrom(flags);
    let solver: Solver | undefined;
    const solverFor = (): Solver => {
      solver ??= new Solver(dictionaryFrom(flags), rules);
      return solver;
    };
    const diceOrSize = size ?? loadDice(flags.dice ?? 'classic');
    const source =
      'cubes' in diceOrSize && flags.dict ? diceFor(diceOrSize as Dice, solverFor().dictionary) : diceOrSize;
    for (const word of flags.include ?? []) {
      if (!solverFor().dictionary.has(word))
        tell(`${quote(word)} is not in the dictionary, so solve will not list it.`);
    }
    const boards = rollBoards(source, seed, flags, solverFor);
    if (flags.seed === undefined) tell(`Seed: ${seed}`);
    await withResult({ ...flags, format }, [flags.dice, ...gameFiles(flags)], async (output) => {
      if (format === 'html') return output.write(await puzzles(boards, { ...source, count, seed }, solverFor()));
      const [opening, each, closing] = formOf(format, seed, output);
      let text = opening;
      for (let index = 0, lastWriteTime = Date.now(); index < count && !output.isCut(); index++) {
        text += each(boards.next().value, index);
        if (text.length < WRITE_EVERY.characters && Date.now() - lastWriteTime < WRITE_EVERY.milliseconds) continue;
        await output.write(text);
        [text, lastWriteTime] = ['', Date.now()];
      }
      await output.write(text + closing);
    });
  },
});
