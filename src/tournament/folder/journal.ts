// The text of journal.jsonl: a line that gives the format's version, and then one line of JSON for each entry.

import { withAssumed } from '../../core/board/assumed-cells.ts';
import { formatBoard } from '../../core/board/board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { errorAt, JoggleError } from '../../core/errors.ts';
import type { GameLabels } from '../../core/scorer/labels.ts';
import type { Player } from '../../core/scorer/names.ts';
import { type RulingInput, toRuling } from '../../core/scorer/rulings.ts';
import type { WrittenWord } from '../../core/scorer/sheet.ts';
import { MEGABYTE } from '../../files/limits.ts';
import type { Edit } from '../edits.ts';
import { sourceOfEntry } from '../event.ts';
import type { Announcement, Entry } from '../journal.ts';

export const JOURNAL_FILE = 'journal.jsonl';

/** Room for the largest event to be typed twice over. */
export const MAX_JOURNAL_BYTES = 200 * MEGABYTE;

/** Version 2 only adds to what an entry may hold, so one reader serves both. */
const VERSION = 2;

export const JOURNAL_HEADER = `${JSON.stringify({ journalVersion: VERSION })}\n`;

const LINE_FEED = 10;

export function missingJournal(): JoggleError {
  const remedy = 'Put it back or, to do without those edits, set "journal" to false in event.json.';
  return errorAt(JOURNAL_FILE, 'bad-file', `This file holds all that was typed at the desk, and is missing. ${remedy}`);
}

/** An edit's source is its entry's number, so it is not stored. */
function toStored(edit: Edit): object {
  if ('ruling' in edit) return { ...edit, ruling: { ...edit.ruling, source: undefined } };
  if (edit.kind === 'put-board')
    return { ...edit, board: formatBoard(edit.board), assumed: edit.board.assumed, source: undefined };
  if (!('words' in edit)) return { ...edit, source: undefined };
  const confirmed = edit.words.flatMap((word, position) => (word.confirmed ? position : []));
  return {
    ...edit,
    words: edit.words.map(({ typed }) => typed),
    confirmed: confirmed.length > 0 ? confirmed : undefined,
    source: undefined,
  };
}

export function formatEntry({ number, time, by, edits, inverse, undoes, announces, files, draw }: Entry): string {
  return `${JSON.stringify({ number, time, by, edits: edits.map(toStored), inverse: inverse?.map(toStored), undoes, files, announces, draw })}\n`;
}

type Stored = Record<string, unknown>;

/** The functions below check each stored value as they read it, and throw this error if it has the wrong type. */
function expectValid(holds: unknown): asserts holds {
  if (!holds) throw new JoggleError('bad-file', 'It is not as the desk wrote it.');
}

function object(value: unknown): Stored {
  expectValid(typeof value === 'object' && value !== null && !Array.isArray(value));
  return value as Stored;
}

function text(value: unknown): string {
  expectValid(typeof value === 'string');
  return value;
}

function number(value: unknown): number {
  expectValid(typeof value === 'number');
  return value;
}

function list<T>(value: unknown, read: (item: unknown) => T): T[] {
  expectValid(Array.isArray(value));
  return value.map((item) => read(item));
}

const optional = <T>(value: unknown, read: (value: unknown) => T): T | undefined =>
  value === undefined ? undefined : read(value);

const textOrNull = (value: unknown): string | null => (value === null ? null : text(value));

function labels(value: unknown): GameLabels {
  const { round, leg, table } = object(value);
  return { round: textOrNull(round), leg: textOrNull(leg), table: textOrNull(table) };
}

function player(value: unknown): Player {
  return { player: text(object(value).player), team: textOrNull(object(value).team) };
}

function words(stored: Stored, source: string): { words: WrittenWord[]; written?: number } {
  const confirmed = new Set(optional(stored.confirmed, (positions) => list(positions, number)));
  return {
    words: list(stored.words, text).map((typed, position) =>
      confirmed.has(position) ? { typed, source, confirmed: true } : { typed, source },
    ),
    written: optional(stored.written, number),
  };
}

function toEdit(value: unknown, source: string): Edit {
  const stored = object(value);
  const { kind } = stored;
  const provenance = {
    source,
    revision: optional(stored.revision, number),
    typedBy: optional(stored.typedBy, text),
    replaces: optional(stored.replaces, text),
  };
  switch (kind) {
    case 'put-sheet':
      return { kind, game: labels(stored.game), who: player(stored.who), ...words(stored, source), ...provenance };
    case 'put-board': {
      const board = withAssumed(parseBoard(text(stored.board)), list(stored.assumed ?? [], number));
      return { kind, game: labels(stored.game), board, ...provenance };
    }
    case 'remove-sheet':
      return { kind, game: labels(stored.game), who: player(stored.who) };
    case 'remove-board':
      return { kind, game: labels(stored.game) };
    case 'add-ruling':
    case 'remove-ruling': {
      expectValid(Object.values(object(stored.ruling)).every((field) => field === null || typeof field !== 'object'));
      return { kind, ruling: toRuling({ ...(stored.ruling as RulingInput), source }) };
    }
    case 'add-substitute':
      return { kind, who: { ...player(stored.who), team: text(object(stored.who).team) }, source };
    case 'rename': {
      const who = object(stored.who);
      return { kind, who: { player: textOrNull(who.player), team: textOrNull(who.team) }, to: text(stored.to) };
    }
    default: {
      const { state } = stored;
      expectValid(kind === 'second-typing' && (state === 'wanted' || state === 'typed' || state === 'settled'));
      return {
        kind,
        state,
        game: labels(stored.game),
        who: player(stored.who),
        ...words(stored, source),
        typedBy: provenance.typedBy,
        source,
      };
    }
  }
}

function toAnnouncement(value: unknown): Announcement {
  const { players, teams, sheets } = object(value);
  for (const row of [...list(players, object), ...list(teams, object)]) {
    expectValid([row.rank, row.points].every(Number.isFinite) && typeof (row.player ?? row.team) === 'string');
    textOrNull(row.team);
  }
  for (const sheet of list(sheets, object))
    expectValid(labels(sheet) && text(sheet.player) && list(sheet.scored, text));
  return value as Announcement;
}

function toDraw(value: unknown): Entry['draw'] {
  const { notes, removedRounds } = object(value);
  return { notes: list(notes, text), removedRounds: list(removedRounds, textOrNull) };
}

/** `entryNumber` is the number that the entry must have: its position in the journal, from 1. */
export function parseEntry(line: string, entryNumber: number): Entry {
  const stored = object(JSON.parse(line));
  expectValid(stored.number === entryNumber);
  const { role, name, device } = object(stored.by);
  expectValid(role === 'organiser' || role === 'typist');
  const edits = (value: unknown): Edit[] => list(value, (edit) => toEdit(edit, sourceOfEntry(entryNumber)));
  const undoes = optional(stored.undoes, (numbers) => list(numbers, number));
  expectValid(undoes?.every((earlier) => Number.isInteger(earlier) && earlier >= 1 && earlier < entryNumber) ?? true);
  return {
    number: entryNumber,
    time: text(stored.time),
    by: { role, name: text(name), device: text(device) },
    edits: edits(stored.edits),
    inverse: optional(stored.inverse, edits),
    undoes,
    announces: optional(stored.announces, toAnnouncement),
    files: optional(stored.files, (names) => list(names, text)),
    draw: optional(stored.draw, toDraw),
  };
}

function isJson(line: string): boolean {
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}

function checkHeader(line: string): void {
  const { journalVersion } = object(JSON.parse(line));
  if ([1, VERSION].includes(number(journalVersion))) return;
  throw new JoggleError(
    'bad-file',
    `It has format version ${journalVersion}, and this Joggle reads up to ${VERSION}. Upgrade Joggle.`,
  );
}

export interface Journal {
  entries: Entry[];
  /**
   * How many bytes hold the entries. Any bytes after those are from a write that was cut short, which the desk never
   * confirmed.
   */
  length: number;
}

/** Each line has its line end, but for the last, which may lack one. */
function linesOf(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  for (let start = 0; start < bytes.length; start += lines.at(-1)!.length)
    lines.push(bytes.subarray(start, bytes.indexOf(LINE_FEED, start) + 1 || bytes.length));
  return lines;
}

/**
 * Whether a crash may have left this line. It is never valid JSON, so a line that lacks only its line end is complete.
 * A file or several entries that have lost their line ends look like one line too, and must not be dropped.
 */
function isCutShort(line: Uint8Array, isFirst: boolean): boolean {
  const text = new TextDecoder().decode(line);
  if (line.at(-1) === LINE_FEED || isJson(text)) return false;
  return isFirst ? JOURNAL_HEADER.startsWith(text.replace(/\d+$/, '')) : text.lastIndexOf('{"number":') <= 0;
}

function completeLinesOf(bytes: Uint8Array): Uint8Array[] {
  const lines = linesOf(bytes);
  return lines.length > 0 && isCutShort(lines.at(-1)!, lines.length === 1) ? lines.slice(0, -1) : lines;
}

function textOf(line: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(line).trim();
  } catch {
    throw new SyntaxError('The line is not UTF-8.');
  }
}

const DAMAGED =
  'This line is not as the desk wrote it. If another program saved the file, save it again as UTF-8. If not, restore it from a copy of the event.';

export function parseJournal(bytes: Uint8Array): Journal {
  const entries: Entry[] = [];
  let hasHeader = false;
  let length = 0;
  for (const [index, line] of completeLinesOf(bytes).entries()) {
    try {
      const text = textOf(line);
      length += line.length;
      if (text === '') continue;
      if (hasHeader) entries.push(parseEntry(text, entries.length + 1));
      else checkHeader(text);
      hasHeader = true;
    } catch (error) {
      if (!(error instanceof JoggleError || error instanceof SyntaxError)) throw error;
      const isNewer = !hasHeader && error instanceof JoggleError && /^\{"journalVersion":\d/.test(textOf(line));
      throw errorAt(`${JOURNAL_FILE}:${index + 1}`, 'bad-file', isNewer ? error.message : DAMAGED);
    }
  }
  // Blank lines alone are no journal yet, and the header must be written in their place.
  return { entries, length: hasHeader ? length : 0 };
}

/** Whether a file beside the journal is named as a copy of it, by a person or by a program that syncs folders. */
export function isCopyOfJournal(name: string): boolean {
  return name !== JOURNAL_FILE && /^(?![.~]).*journal.*\.jsonl/i.test(name);
}

/** How many lines of a copy the journal lacks. They are compared as text, since a copy may be damaged. */
export function countLinesOnlyIn(copy: Uint8Array, journal: Uint8Array): number {
  const decoder = new TextDecoder();
  const textsOf = (bytes: Uint8Array): string[] => completeLinesOf(bytes).map((line) => decoder.decode(line).trim());
  const known = new Set(['', ...textsOf(journal)]);
  return textsOf(copy).filter((text) => !known.has(text) && !/^\{"journalVersion":\d+\}$/.test(text)).length;
}
