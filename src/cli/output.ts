import { isAscii } from 'node:buffer';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { AtomicFile, fileReplacedBy } from '../disk/atomic-file.ts';
import { hasContent, STDIN, tell } from '../disk/io.ts';
import { betweenSignals } from '../disk/signals.ts';
import { Spool } from '../disk/spool.ts';
import { BYTE_ORDER_MARK } from '../files/byte-order-mark.ts';
import { PLAIN, type Screen } from '../report/text.ts';
import { endingOf } from './endings.ts';
import type { Inputs } from './overwrite.ts';

type Data = string | Uint8Array;

/** Where a command's results go. */
export interface Output {
  /** Whether the output is a terminal. */
  terminal: boolean;
  screen: Screen;
  /**
   * Resolves once the data has been taken. The caller may then reuse its buffer, and a slow reader slows the writer.
   */
  write(data: Data): Promise<void>;
  /** Whether the reader has closed the pipe, as `head` does. Later writes are dropped, and long work should stop. */
  isCut(): boolean;
}

type Work = (output: Output) => Promise<void>;

let closedByReader = false;

/**
 * Whether standard output was closed while a result was being written. The command runs on, to find its exit status.
 */
export const isOutputClosed = (): boolean => closedByReader;

function standardOutput(): Output {
  const { stdout, env } = process;
  const terminal = Boolean(stdout.isTTY);
  const write = (data: Data): Promise<void> =>
    new Promise((resolve) =>
      stdout.write(data, (error) => {
        closedByReader ||= (error as NodeJS.ErrnoException | undefined)?.code === 'EPIPE';
        // Any other failure ends the process, through the stream's error event.
        if (!error || closedByReader) resolve();
      }),
    );
  return {
    terminal,
    screen: terminal ? { styled: !env.NO_COLOR && env.TERM !== 'dumb', columns: stdout.columns || 80 } : PLAIN,
    write: async (data) => (closedByReader ? undefined : write(data)),
    isCut: isOutputClosed,
  };
}

const fileOutput = (write: Output['write']): Output => ({ terminal: false, screen: PLAIN, write, isCut: () => false });

/**
 * Throws if the file of `-o` can't or may not be written. Calling this before long work saves that work from being
 * wasted.
 */
export async function checkOutput(path: string | undefined, inputs: Inputs, force?: boolean): Promise<void> {
  if (path === undefined || path === STDIN || !fileReplacedBy(path)) return;
  if (hasContent(path)) await (await import('./overwrite.ts')).checkReplaceable(path, inputs, force);
  await betweenSignals(() => new AtomicFile(path).abandon());
}

/** For a device or a named pipe, which can't be replaced by renaming. */
async function writeInPlace(path: string, work: Work): Promise<void> {
  const device = new AtomicFile(path);
  try {
    await work(fileOutput(async (data) => device.write(data)));
  } finally {
    device.abandon();
  }
}

/**
 * Copies the finished result to a temporary file, and renames that to `path`. A signal can leave a temporary file
 * behind only during this step, so only this step listens for signals.
 */
function replaceFile(path: string, opening: string, spool: Spool): Promise<void> {
  let file: AtomicFile | undefined;
  async function copy(): Promise<void> {
    file = new AtomicFile(path);
    try {
      file.write(opening);
      for (const part of spool.parts()) {
        file.write(part);
        await nextTurn();
      }
      await file.flush();
      file.finish();
    } finally {
      file.abandon();
    }
  }
  return betweenSignals(copy, () => file?.abandon());
}

/**
 * Runs `work` with standard output, or with the file at `path`. That file is replaced only if `work` succeeds, and if
 * overwrite.ts allows it. It starts with `opening`, which is asked for once all the rest is known.
 */
export async function withOutput(
  path: string | undefined,
  inputs: Inputs,
  work: Work,
  force?: boolean,
  opening = (): string => '',
): Promise<void> {
  if (path === undefined || path === STDIN) return work(standardOutput());
  const replaced = fileReplacedBy(path);
  if (!replaced) return writeInPlace(path, work);
  await checkOutput(path, inputs, force);
  const spool = new Spool(replaced);
  try {
    await work(fileOutput(async (data) => spool.write(data)));
    await replaceFile(path, opening(), spool);
  } finally {
    spool.close();
  }
}

/**
 * As `withOutput`, for a command that has the flags of `outputFlags`. CSV starts with a byte-order mark if `bom` says so,
 * or else if it goes to a .csv file whose letters need one.
 */
export function withResult(
  { output: path, format, bom, force }: { output?: string; format: string; bom?: boolean; force?: boolean },
  inputs: Inputs,
  work: Work,
): Promise<void> {
  if (bom && format !== 'csv') tell('--bom has no effect without --format csv.');
  if (format !== 'csv' || !(bom ?? endingOf(path) === '.csv')) return withOutput(path, inputs, work, force);
  let isStarted = false;
  let needsMark = false;
  const marking: Work = (output) => {
    async function write(data: Data): Promise<void> {
      if (bom && !isStarted) await output.write(BYTE_ORDER_MARK);
      isStarted = true;
      needsMark ||= !bom && !isAscii(typeof data === 'string' ? Buffer.from(data) : data);
      return output.write(data);
    }
    return work({ ...output, write });
  };
  return withOutput(path, inputs, marking, force, () => (needsMark ? BYTE_ORDER_MARK : ''));
}
