import { type BigIntStats, closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { errorAt, withPlace } from '../core/errors.ts';
import { printable } from '../core/wording.ts';
import { tooLarge } from '../files/limits.ts';
import { decodeText } from '../files/text.ts';

/** The name of standard input in an argument. */
export const STDIN = '-';

export function nameOf(path: string): string {
  return path === STDIN ? 'standard input' : path;
}

const NO_SUCH_FILE = 'There is no such file or folder. Check the name.';
const NOT_ALLOWED = 'Permission is denied. Check who may use it, and close any program that has it open.';

const SYSTEM_FAULTS: Record<string, string> = {
  ENOENT: NO_SUCH_FILE,
  ENOTDIR: NO_SUCH_FILE,
  ENAMETOOLONG: NO_SUCH_FILE,
  EISDIR: 'This is a folder. Name a file.',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: NOT_ALLOWED,
  EROFS: 'The disk is read-only. Choose another place.',
  ENOSPC: 'The disk is full. Free some space and try again.',
};

/**
 * Turns the operating system's error about a file into a `JoggleError` in plain words. Returns any other error as it
 * is.
 */
export function fileError(path: string, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  return errorAt(nameOf(path), 'bad-file', SYSTEM_FAULTS[code] ?? `${message}. Check the file.`);
}

/** Runs `work`, and turns any error from the operating system into a plain one about this file. */
export function onFile<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The path of one of the package's own files, by its name under `imports` in package.json. */
export function packagedFile(name: string): string {
  return createRequire(import.meta.url).resolve(name);
}

export function exists(path: string): boolean {
  try {
    return Boolean(statSync(path, { throwIfNoEntry: false }));
  } catch {
    return false;
  }
}

const isSame = (a: BigIntStats, b: BigIntStats): boolean => a.dev === b.dev && a.ino === b.ino;

export function isSameFile(a: string, b: string): boolean {
  return exists(a) && exists(b) && isSame(statSync(a, { bigint: true }), statSync(b, { bigint: true }));
}

export function isFolder(path: string): boolean {
  return exists(path) && statSync(path).isDirectory();
}

/** Whether this is an ordinary file with something in it. */
export function hasContent(path: string): boolean {
  return exists(path) && statSync(path).isFile() && statSync(path).size > 0;
}

/** Blocks this thread. */
export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * Reads like `readSync`. If another process has made the pipe non-blocking, it waits and tries again until there is
 * data.
 */
function readSome(descriptor: number, buffer: Uint8Array): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      pause(5);
    }
  }
}

/** A whole file, or standard input for `-`. It stops as soon as there are more than `limit` bytes. */
export function readBytes(path: string, limit: number): Buffer {
  return onFile(path, () => {
    const descriptor = path === STDIN ? 0 : openSync(path, 'r');
    try {
      const { size } = fstatSync(descriptor);
      if (size > limit) throw tooLarge(nameOf(path), limit);
      const buffer = Buffer.allocUnsafe(Math.max(size, 1 << 16));
      const chunks: Buffer[] = [];
      for (let total = 0; total <= limit; ) {
        const count = readSome(descriptor, buffer);
        if (count === 0) return Buffer.concat(chunks);
        chunks.push(Buffer.from(buffer.subarray(0, count)));
        total += count;
      }
      throw tooLarge(nameOf(path), limit);
    } finally {
      if (path !== STDIN) closeSync(descriptor);
    }
  });
}

export function readText(path: string, limit: number): string {
  const bytes = readBytes(path, limit);
  return withPlace(nameOf(path), () => decodeText(bytes));
}

/** The first bytes of an ordinary file. */
export function readStart(path: string, most: number): Buffer {
  return onFile(path, () => {
    const descriptor = openSync(path, 'r');
    try {
      const buffer = Buffer.alloc(most);
      return buffer.subarray(0, readSync(descriptor, buffer));
    } finally {
      closeSync(descriptor);
    }
  });
}

/** The file status of standard input, or undefined if it is closed. */
export function standardInput(): BigIntStats | undefined {
  try {
    return fstatSync(0, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Whether standard input is redirected from this file. */
export function isStandardInput(path: string): boolean {
  const input = standardInput();
  return input !== undefined && exists(path) && isSame(input, statSync(path, { bigint: true }));
}

/** Whether standard input is a pipe or a file, and not a terminal. */
export function isPiped(): boolean {
  return standardInput()?.isCharacterDevice() === false;
}

/** A message for the person, on standard error. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}
