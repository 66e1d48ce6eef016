// Brings an event folder of version 1 or 2 up to version 3, in memory. Those versions allowed text files in older
// encodings, with nothing to say which, so here each such file becomes UTF-8 as it is opened. No file is rewritten.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { best, sum } from '../../core/collections.ts';
import { JoggleError } from '../../core/errors.ts';
import { isMultiByte, toEncoding } from '../../files/encodings.ts';
import { decodeText, isUtf8, LINE_END, UNREADABLE } from '../../files/text.ts';
import { linesOf } from '../../files/word-list/read.ts';
import type { UnreadFile } from './folder.ts';

/** The encodings that such a file may have. If the evidence is equal, the earlier wins. */
const ENCODINGS = ['windows-1252', 'macintosh', 'ibm850', 'windows-1250', 'windows-1251'];

/** Excel's "CSV (MS-DOS)" and the names in Windows' zip archives use this encoding, which the Encoding Standard lacks. */
const IBM850_FROM_128 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

function decodeAs(bytes: Uint8Array, encoding: string): string {
  if (encoding !== 'ibm850') return new TextDecoder(encoding).decode(bytes);
  const units = new Uint16Array(bytes).map((byte) => (byte < 128 ? byte : IBM850_FROM_128.charCodeAt(byte - 128)));
  return new TextDecoder('utf-16le').decode(units);
}

export function isOldEvent({ formatVersion = 3 }: { formatVersion?: number }): boolean {
  return formatVersion < 3;
}

/** The name of a file in a zip of an old event. */
export function oldZipName(bytes: Uint8Array): string {
  return decodeAs(bytes, isUtf8(bytes) ? 'utf-8' : 'ibm850');
}

/** UTF-16 with no byte-order mark has a zero in every other byte, if its letters are Latin. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 200);
  const zeros = (side: number): number => start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const side = [0, 1].find((each) => zeros(each) > start.length / 4 && zeros(1 - each) < zeros(each) / 4);
  return side === undefined ? undefined : ['utf-16be', 'utf-16le'][side];
}

/** The stretches that hold a character outside ASCII. They lie at the same places, whichever encoding was used. */
const unsureIn = (text: string): string[] =>
  (text.match(/[A-Za-z\P{ASCII}]+/gu) ?? []).filter((stretch) => /\P{ASCII}/u.test(stretch));

const wordsOf = (stretch: string): string[] => stretch.split(/[\s‘’“”–—…•]+/).filter(Boolean);

/** More stretches than this would take longer and give the same answer. */
const MOST_WEIGHED = 2000;

/** Gives the bytes as UTF-8, and the encoding that they had. `weigh` says how well the event bears out a stretch of text. */
function converted(bytes: Uint8Array, named?: string, weigh = (_: string): number => 0): [Uint8Array, string?] {
  if (isUtf8(bytes) || getBOMEncoding(bytes)?.startsWith('utf-16')) return [bytes];
  const utf16 = unmarkedUtf16(bytes);
  if (utf16) return [new TextEncoder().encode(decodeAs(bytes, utf16)), utf16];
  // A workbook holds zeros too.
  if (bytes.includes(0) || (named && isMultiByte(named))) return [bytes];
  // Another program may have added lines in UTF-8, and those stay as they are.
  const lines = decodeAs(bytes, 'utf-8').split(LINE_END);
  const isOld = (index: number): boolean => lines[index]!.includes(UNREADABLE);
  const linesIn = (encoding: string): string[] => decodeAs(bytes, encoding).split(LINE_END);
  const evidenceFor = (encoding: string): number => {
    const stretches = linesIn(encoding).flatMap((line, index) => (isOld(index) ? unsureIn(line) : []));
    return sum(stretches.slice(0, MOST_WEIGHED).map(weigh));
  };
  const encoding = named ?? best(ENCODINGS, evidenceFor)!;
  const text = linesIn(encoding).map((line, index) => (isOld(index) ? line : lines[index]));
  return [new TextEncoder().encode(text.join('\n')), encoding];
}

/** The bytes of an old event's word list, as UTF-8. */
export function oldWordList(bytes: Uint8Array): Uint8Array {
  return converted(bytes)[0];
}

/**
 * The stems of a Hunspell list, which releases 1 and 2 took for its words. They knew such a list by a first line with
 * a count that is near the truth, or by flags on most lines.
 */
export function oldStems(bytes: Uint8Array): string[] | undefined {
  const [count = '', ...stems] = linesOf(decodeAs(bytes, 'utf-8')).filter((line) => !line.startsWith('#'));
  if (!/^[1-9]\d{0,8}$/.test(count)) return undefined;
  const flagged = stems.filter((line) => /^[^\s/]{1,100}\/\S/.test(line)).length;
  const isCountNear = Number(count) < 2 * stems.length && stems.length < 2 * Number(count);
  return flagged > (isCountNear ? 0 : stems.length / 2) ? stems.map((line) => line.split(/[/\t]/, 1)[0]!) : undefined;
}

/** The text of event.json, which itself says whether it may have an older encoding. */
export function settingsText(bytes: Uint8Array): string {
  const [utf8] = converted(bytes);
  return decodeText(/"formatVersion"\s*:\s*[12]\b/.test(decodeAs(utf8, 'utf-8')) ? utf8 : bytes);
}

/** The stretches that a file spells for certain, in lower case. */
function spellingsIn(file: UnreadFile): string[] {
  try {
    const { bytes } = file.open();
    const encoding = getBOMEncoding(bytes) ?? unmarkedUtf16(bytes);
    if (!encoding && bytes.includes(0)) return [];
    return unsureIn(
      decodeAs(bytes, encoding ?? 'utf-8')
        .normalize()
        .toLowerCase(),
    );
  } catch (error) {
    // The fault is reported when that file's own turn comes.
    if (error instanceof JoggleError) return [];
    throw error;
  }
}

interface MigrationOptions {
  /** The files whose names and words may show the encoding of the others. */
  witnesses: readonly UnreadFile[];
  /** The file of teams or players. Whatever its own encoding, the other files should agree with it. */
  roster?: UnreadFile;
  isWord?(text: string): boolean;
  /** The encoding that the user named, if any. */
  encoding?: string;
  /** Is told of each file whose encoding had to be worked out. */
  note(remark: string): void;
}

/** A name that the event spells just so counts for more than a word, which a wrong encoding may make by chance. */
const WEIGHT_OF_SPELLING = 10;

/** Gives a function that makes one of an old event's files open as UTF-8. */
export function migration({
  witnesses,
  roster,
  isWord,
  encoding,
  note,
}: MigrationOptions): <T extends UnreadFile>(file: T) => T {
  let spellings: Set<string> | undefined;
  const isPlainWord = (word: string): boolean => /^(?:\p{Lu}+|\p{L}\p{Ll}*)$/u.test(word) && Boolean(isWord?.(word));
  const weigh = (stretch: string): number => {
    if (!spellings) {
      spellings = new Set(witnesses.flatMap(spellingsIn));
      for (const spelling of roster ? spellingsIn(migrate(roster)) : []) spellings.add(spelling);
    }
    return spellings.has(stretch.toLowerCase()) ? WEIGHT_OF_SPELLING : Number(wordsOf(stretch).every(isPlainWord));
  };
  const migrate = <T extends UnreadFile>(file: T): T => ({
    ...file,
    open() {
      const opened = file.open();
      const [bytes, found] = converted(opened.bytes, encoding && toEncoding(encoding), weigh);
      if (found && !encoding) note(`${file.name} is read as ${found}.`);
      return { ...opened, bytes };
    },
  });
  return migrate;
}
