import { isatty } from 'node:tty';
import { describeAssumed } from '../core/board/assumed-cells.ts';
import type { Board } from '../core/board/board.ts';
import { fitBoard, idleFaceWarning } from '../core/board/fit-board.ts';
import { MAX_BOARD_TEXT } from '../core/board/parse-board.ts';
import { withPlace } from '../core/errors.ts';
import { SOLVE_OPTIONS } from '../core/solver/options.ts';
import { Solver } from '../core/solver/solver.ts';
import { countWords } from '../core/solver/word-counts.ts';
import { nameOf, readText, STDIN, tell } from '../disk/io.ts';
import { toCsv } from '../files/csv.ts';
import { toJsonLine } from '../report/json.ts';
import { solutionText, totalsLine, wordsCsv } from '../report/solution.ts';
import type { Screen } from '../report/text.ts';
import { wordCountsTable, wordCountsText } from '../report/word-counts.ts';
import { parseBoardFile } from '../sheets/typed-board.ts';
import type { BatchJob } from './batch/chunk-solver.ts';
import { endingOf, formatOf } from './endings.ts';
import { command, type FlagValues, noteNoEffect, outputFlags, textFlag, usageError } from './flags.ts';
import { boardFrom, dictionaryFrom, gameFiles, gameFlags, rulesFrom, threadsFlag } from './game-flags.ts';
import { flagsFor } from './option-flags.ts';
import { withResult } from './output.ts';

const FORMATS = ['text', 'json', 'csv', 'jsonl'] as const;

const solveFlags = {
  boards: textFlag(
    'boards',
    'A file with one board on each line, CSV with a column headed board, or - for standard input',
  ),
  totals: { type: 'boolean', describe: 'Give only the number of words and their points' },
  paths: { type: 'boolean', describe: "Show each word's cells in text output too" },
  hints: { type: 'boolean', describe: 'Show no words, but count them by length and by first cell' },
  threads: threadsFlag,
  ...flagsFor(SOLVE_OPTIONS),
  ...gameFlags,
  ...outputFlags(FORMATS),
} as const;

function report(board: Board, solver: Solver, flags: FlagValues<typeof solveFlags>, screen: Screen): string {
  const { words, ...totals } = solver.solve(board);
  const { format, paths = false } = flags;
  if (flags.hints) {
    const hints = countWords(words, board.faces.length);
    if (format === 'text') return wordCountsText(board, totals, hints, screen);
    return format === 'csv' ? toCsv(wordCountsTable(board, hints)) : toJsonLine({ ...totals, hints });
  }
  if (format === 'text') {
    return flags.totals ? `${totalsLine(totals)}\n` : solutionText(board, { ...totals, words }, screen, paths);
  }
  if (format !== 'csv') return toJsonLine(flags.totals ? totals : { ...totals, words });
  return flags.totals ? toCsv([Object.keys(totals), Object.values(totals)]) : wordsCsv(words);
}

function needsOneBoard(): Error {
  return usageError('Give one board, as in joggle solve TEAR/SOIL/QuIDN/SPEM, or a file of them with --boards.');
}

function oneBoard(args: readonly string[]): Board {
  // Rows typed with spaces and no quotes arrive as several arguments.
  if (args.length > 0) return boardFrom(args.join(' '));
  const piped = isatty(0) ? '' : readText(STDIN, 2 * MAX_BOARD_TEXT);
  if (piped.trim() === '') throw needsOneBoard();
  return withPlace(nameOf(STDIN), () => parseBoardFile(piped));
}

export default command({
  name: 'solve',
  takes: 'BOARD|FILE',
  takesRows: true,
  describe: 'Find every word on a board, or on many',
  flags: solveFlags,
  examples: [
    ['solve TEAR/SOIL/QuIDN/SPEM', 'Every word, longest first'],
    ['roll | joggle solve --hints', 'How many words there are to find, without giving any away'],
    ['roll --count 1000 | joggle solve --boards - --totals --format csv', 'The totals of many boards'],
  ],
  async run(args, given) {
    const { boards, maxSteps } = given;
    // As text, the totals of a batch have tabs between them.
    const isTabbed = boards !== undefined && given.totals && endingOf(given.output) === '.tsv';
    const flags = { ...given, format: isTabbed ? (given.format ?? 'text') : formatOf(given, FORMATS) };
    if (boards !== undefined && args.length > 0) throw needsOneBoard();
    if (boards !== undefined && flags.hints) throw usageError('--hints is for one board. Leave out --boards.');
    if (boards === undefined) noteNoEffect(flags, ['threads'], 'without --boards');
    if (flags.hints) noteNoEffect(flags, ['paths', 'totals'], 'with --hints');
    else if (flags.totals) noteNoEffect(flags, ['paths'], 'with --totals');
    else if (flags.format !== 'text') noteNoEffect(flags, ['paths'], 'in JSON or CSV, which always give paths');
    const inputs = [...args, boards ?? (args[0] ? undefined : STDIN), ...gameFiles(flags)];
    const makeSolver = (): Solver => new Solver(dictionaryFrom(flags), rulesFrom(flags), maxSteps);
    if (boards !== undefined) {
      const { solveBatch } = await import('./batch/run.ts');
      const { format, totals = false, paths = false } = flags;
      const makeJob = (): BatchJob => {
        const { dictionary, rules } = makeSolver();
        return { ...dictionary, rules, maxSteps, format, totals, paths };
      };
      return withResult(flags, inputs, async (output) => {
        if (!(await solveBatch(boards, makeJob, flags.threads, output))) process.exitCode = 1;
      });
    }
    const typed = oneBoard(args);
    const solver = makeSolver();
    const board = fitBoard(typed, solver.dictionary.alphabet);
    for (const note of [describeAssumed(board), idleFaceWarning(board, solver.dictionary.alphabet)])
      if (note) tell(note);
    await withResult(flags, inputs, (output) => output.write(report(board, solver, flags, output.screen)));
  },
});
