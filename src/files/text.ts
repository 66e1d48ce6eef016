// Turns a file's bytes into text. Nothing is guessed: they are UTF-8, unless a byte-order mark or the user says otherwise.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { JoggleError } from '../core/errors.ts';
import type { Hint } from '../core/hints.ts';
import { withoutColours } from '../core/wording.ts';
import { isMultiByte, NOT_IN_ENCODING, toEncoding } from './encodings.ts';

export const LINE_END = /\r\n|\r|\n/;

/** What a decoder gives for bytes that mean nothing. */
export const UNREADABLE = '\ufffd';

/** Counts line ends without splitting the text, which may hold millions of lines. */
export function lineEndsIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  for (let at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) if (text[at + 1] !== '\n') count++;
  return count;
}

/** Whether the bytes are text in UTF-8, which never holds a zero. */
export function isUtf8(bytes: Uint8Array): boolean {
  try {
    return !new TextDecoder('utf-8', { fatal: true }).decode(bytes).includes('\0');
  } catch {
    return false;
  }
}

export interface TextOptions {
  /** The encoding of a file that is not Unicode. A file that is keeps its own, so one folder may hold both kinds. */
  encoding?: string;
  /** What the error tells the user to do with a file that can't be read. */
  remedy?: string;
  /** Whether whoever reads that error has a way to name an encoding. */
  offersEncoding?: boolean;
}

const NAME_IT: Hint = { when: 'you know its encoding, such as windows-1252', setting: 'encoding' };

/** The first line with letters outside ASCII that are all UTF-8, which another encoding would garble, or else 0. */
function utf8LineIn(bytes: Uint8Array): number {
  const lines = legacyHookDecode(bytes).split(LINE_END);
  return 1 + lines.findIndex((line) => /\P{ASCII}/u.test(line) && !line.includes(UNREADABLE));
}

export function decodeText(bytes: Uint8Array, options: TextOptions = {}): string {
  const { remedy = 'Save the file as UTF-8.', offersEncoding } = options;
  const named = options.encoding ? toEncoding(options.encoding) : 'utf-8';
  const isSound = isUtf8(bytes);
  const encoding = isSound ? 'utf-8' : (getBOMEncoding(bytes) ?? named);
  const text = legacyHookDecode(bytes, encoding);
  if (!isSound) {
    // An encoding of single bytes gives a control code for a byte that it has no use for.
    const fault = text.search(/[\0\x80-\x9f\ufffd]/);
    const line = fault >= 0 ? 1 + lineEndsIn(text.slice(0, fault)) : isMultiByte(encoding) ? 0 : utf8LineIn(bytes);
    if (line > 0) {
      const error = new JoggleError(
        'bad-file',
        `Line ${line} ${NOT_IN_ENCODING} ${encoding.replace('utf', 'UTF')}. ${remedy}`,
      );
      throw Object.assign(error, { hints: offersEncoding ? [NAME_IT] : [] });
    }
  }
  // Joining two files leaves the second one's byte-order mark in the middle.
  return withoutColours(text.replaceAll('\ufeff', ''));
}
