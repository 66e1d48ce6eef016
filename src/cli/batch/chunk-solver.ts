// A batch is the many boards of `solve --boards`. Its input is cut into chunks of whole lines, which threads share.

import { parseBoard } from '../../core/board/parse-board.ts';
import { Dictionary } from '../../core/dictionary/dictionary.ts';
import type { Graph } from '../../core/dictionary/graph.ts';
import { JoggleError } from '../../core/errors.ts';
import type { Alphabet } from '../../core/letters/alphabet.ts';
import type { Rules } from '../../core/rules/rules.ts';
import { LineTotals, type RowForm } from '../../core/solver/line-totals.ts';
import { blankBoard, readQuickBoard } from '../../core/solver/quick-board.ts';
import { type CodedBoard, decodeBoard, encodeBoard } from '../../core/solver/search.ts';
import { Solver } from '../../core/solver/solver.ts';
import { LINE_FEED, RETURN } from '../../disk/line-chunks.ts';
import { parseRows } from '../../files/grids/delimited.ts';
import { toRow } from '../../files/grids/grid.ts';
import { decodeText, isUtf8 } from '../../files/text.ts';
import { solutionText } from '../../report/solution.ts';
import { JSON_ROW, SolutionWriter } from '../../report/solution-writer.ts';
import { PLAIN } from '../../report/text.ts';

type BatchFormat = 'text' | 'json' | 'jsonl' | 'csv';

/** All that a thread needs to solve its share of a batch. */
export interface BatchJob {
  graph: Graph;
  alphabet: Alphabet;
  rules: Rules;
  maxSteps?: number;
  format: BatchFormat;
  totals: boolean;
  paths: boolean;
  /** Which column holds the board, if the lines are rows of a spreadsheet with several columns. */
  column?: { index: number; separator: string };
}

export interface SolvedChunk {
  output: Uint8Array;
  lines: number;
  boards: number;
  /** The lines that could not be solved. They are numbered from 1 within the chunk. */
  faults: { line: number; message: string }[];
}

const TAB = 9;

const ROW_FORMS: Record<BatchFormat, RowForm> = {
  text: ['', '\t', '\t', '\n'],
  csv: ['', ',', ',', '\n'],
  json: [`,\n${JSON_ROW[0]}`, JSON_ROW[1], JSON_ROW[2], JSON_ROW[3]],
  jsonl: [JSON_ROW[0], JSON_ROW[1], JSON_ROW[2], `${JSON_ROW[3]}\n`],
};

/** Solves the boards in a chunk of lines. */
export class ChunkSolver {
  readonly #job: BatchJob;
  readonly #solver: Solver;
  readonly #writer = new SolutionWriter();
  readonly #board: CodedBoard;
  readonly #lineTotals?: LineTotals;
  /** The shape of the last board, which the next lines probably share. */
  readonly #shape = { rows: 0, columns: 0 };

  constructor(job: BatchJob) {
    this.#job = job;
    this.#board = blankBoard(job.alphabet);
    this.#solver = new Solver(new Dictionary(job.graph, job.alphabet), job.rules, job.maxSteps);
    if (job.totals && !job.column) {
      this.#lineTotals = LineTotals.for(this.#solver, ROW_FORMS[job.format], (text) => this.#readBoard(text));
    }
  }

  /** With `checkOnly`, it solves nothing, and only reports the lines that are not valid boards. */
  solve(chunk: Uint8Array, checkOnly = false): SolvedChunk {
    const faults: SolvedChunk['faults'] = [];
    let lines = 0;
    let boards = 0;
    // A line is read in the quickest way that can take it: by the kernel, by `readQuickBoard`, or by `parseBoard`.
    const lineTotals = !checkOnly && this.#lineTotals?.load(chunk) ? this.#lineTotals : undefined;
    for (let start = 0, end = 0; start < chunk.length; start = ++end) {
      const totalled = lineTotals?.total(start, this.#shape);
      if (totalled) {
        this.#writer.bytes(totalled.rows);
        lines += totalled.lines;
        boards += totalled.lines;
        end = totalled.next - 1;
        continue;
      }
      while (end < chunk.length && chunk[end] !== LINE_FEED && chunk[end] !== RETURN) end++;
      lines++;
      try {
        const quick = !this.#job.column && readQuickBoard(chunk, start, end, this.#board);
        const board = quick ? this.#board : this.#readLine(chunk.subarray(start, end));
        if (board) {
          this.#shape.rows = board.rows;
          this.#shape.columns = board.columns;
          if (!checkOnly) this.#write(board);
          boards++;
        }
      } catch (error) {
        if (!(error instanceof JoggleError)) throw error;
        faults.push({ line: lines, message: error.message });
      }
      if (chunk[end] === RETURN && chunk[end + 1] === LINE_FEED) end++;
    }
    return { output: this.#writer.take(), lines, boards, faults };
  }

  #readLine(bytes: Uint8Array): CodedBoard | undefined {
    if (!isUtf8(bytes)) throw new JoggleError('bad-file', 'The line is not UTF-8. Save the file as "CSV UTF-8".');
    const line = decodeText(bytes);
    if (!/[^\s,;"]/.test(line)) return undefined;
    const { column } = this.#job;
    if (!column) return this.#readBoard(line);
    // Starting the parser takes longer than solving a board, and a line with no quotation mark does not need it.
    const { cells } = line.includes('"')
      ? parseRows(line, column.separator)[0]!
      : toRow(1, line.split(column.separator));
    return this.#readBoard(cells[column.index] ?? '');
  }

  #readBoard(text: string): CodedBoard {
    return encodeBoard(parseBoard(text), this.#job.alphabet);
  }

  #write(coded: CodedBoard): void {
    const { format, totals, rules, paths } = this.#job;
    const writer = this.#writer;
    const finds = this.#solver.search(coded);
    if (format === 'json' || format === 'jsonl') {
      if (format === 'json') writer.text(',\n');
      writer.json(coded, finds, totals ? undefined : rules);
      if (format === 'jsonl') writer.text('\n');
    } else if (format === 'csv') writer.csv(coded, finds, totals ? undefined : rules);
    else if (totals) writer.totalsRow(coded, finds, TAB);
    else {
      const board = decodeBoard(coded);
      writer.text(`${solutionText(board, this.#solver.solve(board, finds), PLAIN, paths)}\n`);
    }
  }
}
