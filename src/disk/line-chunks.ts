import { createReadStream } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { fileError, STDIN } from './io.ts';

export const LINE_FEED = 10;
export const RETURN = 13;

async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === STDIN ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 });
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Converts UTF-16 that has a byte-order mark to UTF-8, and passes any other bytes through unchanged. */
async function* withoutUtf16(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | null | undefined;
  for await (const bytes of source) {
    const marked = getBOMEncoding(bytes);
    if (decoder === undefined) decoder = marked?.startsWith('utf-16') ? new TextDecoder(marked) : null;
    yield decoder ? Buffer.from(decoder.decode(bytes, { stream: true })) : bytes;
  }
}

/** The index just after the first line ending at or after `from`, or 0 if there is none. */
function afterLineEnd(bytes: Buffer, from: number): number {
  for (let index = from; index < bytes.length; index++) {
    if (bytes[index] === LINE_FEED || bytes[index] === RETURN) {
      return index + (bytes[index] === RETURN && bytes[index + 1] === LINE_FEED ? 2 : 1);
    }
  }
  return 0;
}

/**
 * A file or standard input as chunks of whole lines, each of about `size` bytes, in constant memory. Of a line longer
 * than `longest`, only enough is kept to show that it is too long.
 */
export async function* lineChunks(path: string, size: number, longest: number): AsyncGenerator<Buffer> {
  let unfinishedLine: Buffer = Buffer.alloc(0);
  let afterReturn = false;
  for await (const read of withoutUtf16(bytesOf(path))) {
    // A CR LF may be split between two reads. The CR has already ended the line, so the LF is dropped.
    const fresh: Buffer = afterReturn && read[0] === LINE_FEED ? read.subarray(1) : read;
    afterReturn = read.at(-1) === RETURN;
    const wholeLinesEnd = Math.max(fresh.lastIndexOf(LINE_FEED), fresh.lastIndexOf(RETURN)) + 1;
    if (wholeLinesEnd === 0) {
      if (unfinishedLine.length <= longest) unfinishedLine = Buffer.concat([unfinishedLine, fresh]);
      continue;
    }
    const lines = Buffer.concat([unfinishedLine, fresh.subarray(0, wholeLinesEnd)]);
    unfinishedLine = fresh.subarray(wholeLinesEnd);
    for (let start = 0, end = 0; start < lines.length; start = end) {
      end = afterLineEnd(lines, start + size) || lines.length;
      yield lines.subarray(start, end);
    }
  }
  if (unfinishedLine.length > 0) yield unfinishedLine;
}
