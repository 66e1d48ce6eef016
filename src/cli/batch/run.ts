import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { MAX_BOARD_TEXT } from '../../core/board/parse-board.ts';
import { plural, thousands } from '../../core/wording.ts';
import { nameOf, onFile, STDIN, standardInput, tell } from '../../disk/io.ts';
import { lineChunks } from '../../disk/line-chunks.ts';
import { toCsv } from '../../files/csv.ts';
import { fieldOf } from '../../files/grids/columns.ts';
import { parseRows, SEPARATORS } from '../../files/grids/delimited.ts';
import { batchColumns } from '../../report/solution.ts';
import type { Output } from '../output.ts';
import { Progress } from '../progress.ts';
import type { BatchJob, SolvedChunk } from './chunk-solver.ts';
import { BatchThreads, startOtherThreads } from './threads.ts';

/** A thread takes about this long to start, so a shorter batch gains nothing from one. */
const WORTH_A_THREAD_MS = 100;
/** A file of more bytes than this is sure to take that long. */
const WORTH_A_THREAD_BYTES = 2_000_000;
/** The most threads to start unless `--threads` asks for more. Each holds its own copy of the dictionary. */
const MOST_THREADS = 64;
/** Listing a board's words takes far longer, and gives far more output, than totalling them. So its chunks are smaller. */
const CHUNK_BYTES = { totals: 1 << 15, words: 1 << 11 };

/** Four lines of four faces each, which are probably the rows of one board and not four boards. */
const ONE_BOARD_IN_ROWS = /^(?:(?:(?:qu|[a-z])[ ,;\t]*){4}(?:[\r\n]+|$)){4}/i;

/** The text that comes before all the results, and after them. */
function frameOf({ format, totals }: BatchJob): [opening: string, closing: string] {
  if (format === 'json') return ['{"results":[', '\n]}\n'];
  const columns = batchColumns(totals);
  if (format === 'csv') return [toCsv([columns]), ''];
  return [format === 'text' && totals ? `${columns.join('\t')}\n` : '', ''];
}

/**
 * Looks for a header with a `board` column in a batch's first lines. It overwrites that header, and any lines above it,
 * with spaces, so that they are skipped and later lines keep their numbers.
 */
function readHeader(chunk: Buffer, name: string): BatchJob['column'] {
  const start = chunk.toString('latin1', 0, 2000);
  if (ONE_BOARD_IN_ROWS.test(start)) {
    tell(`${name}: Each line is read as a whole board. To solve one board typed in rows, leave out --boards.`);
  }
  for (const { 0: line, index } of [...start.matchAll(/[^\r\n]+/g)].slice(0, 5)) {
    const hasUnclosedQuote = line.split('"').length % 2 === 0;
    if (!/board/i.test(line) || line.startsWith('{') || hasUnclosedQuote) continue;
    const separator = SEPARATORS.find((known) => line.includes(known)) ?? ',';
    const { cells } = parseRows(line.replace('\xef\xbb\xbf', ''), separator)[0]!;
    const column = cells.findIndex((cell) => fieldOf(cell) === 'board');
    if (column < 0) continue;
    // A board stands above this line, so it is not a header.
    if (start.slice(0, index).includes('/')) return undefined;
    chunk.write(start.slice(0, index + line.length).replace(/[^\r\n]/g, ' '), 'latin1');
    return cells.length > 1 ? { index: column, separator } : undefined;
  }
  return undefined;
}

/**
 * Solves the board on each line of a file or pipe. Returns false if any line could not be solved. The job is made by a
 * function, so that other threads can be starting while its dictionary is opened.
 */
export async function solveBatch(
  path: string,
  makeJob: () => BatchJob,
  threads: number | undefined,
  output: Output,
): Promise<boolean> {
  const source = path === STDIN ? standardInput() : onFile(path, () => statSync(path));
  const size = source?.isFile() ? Number(source.size) : 0;
  const threadCount = threads ?? Math.min(availableParallelism(), MOST_THREADS);
  let pool = threads || size > WORTH_A_THREAD_BYTES ? await startOtherThreads(threadCount) : undefined;
  const job = makeJob();
  const [opening, closing] = frameOf(job);
  const progress = new Progress(!output.terminal);
  const started = performance.now();
  let bytesRead = 0;
  let lines = 0;
  let boards = 0;
  let allSolved = true;

  async function deliver(solved: SolvedChunk): Promise<void> {
    for (const { line, message } of solved.faults) {
      progress.clear();
      tell(`joggle: ${nameOf(path)}:${lines + line}: ${message}`);
      allSolved = false;
    }
    // In JSON each result is written with a comma before it, which the very first must not have.
    await output.write(job.format === 'json' && boards === 0 ? solved.output.subarray(1) : solved.output);
    lines += solved.lines;
    boards += solved.boards;
    progress.show(() => {
      const rate = thousands(Math.round((1000 * boards) / (performance.now() - started)));
      return `${plural(boards, 'board')}${size ? ` (${Math.floor((100 * bytesRead) / size)}%)` : ''}, ${rate} a second`;
    });
  }

  let batchThreads: BatchThreads | undefined;
  try {
    for await (const chunk of lineChunks(path, CHUNK_BYTES[job.totals ? 'totals' : 'words'], 2 * MAX_BOARD_TEXT)) {
      if (!batchThreads) {
        batchThreads = new BatchThreads({ ...job, column: readHeader(chunk, nameOf(path)) }, deliver);
        await output.write(opening);
      }
      // Once nobody reads the output, the rest of a file is still checked, since it decides the exit status. The rest
      // of a pipe is not, since it may never end.
      if (output.isCut() && !source?.isFile()) break;
      const isLong = bytesRead > 0 && performance.now() - started > WORTH_A_THREAD_MS;
      if (isLong) pool ??= await startOtherThreads(threadCount);
      if (pool) batchThreads.shareWith(pool);
      bytesRead += chunk.length;
      await batchThreads.add(chunk, output.isCut());
    }
    await batchThreads?.drain();
    if (allSolved && boards === 0) tell(`${nameOf(path)} holds no board.`);
    await output.write(batchThreads ? closing : opening + closing);
  } finally {
    progress.clear();
    await pool?.destroy();
  }
  return allSolved;
}
