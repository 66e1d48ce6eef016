// The optional column `joggle rules`, in which a file of sheets states the rules that its games were played by. A room
// writes it, so that its sheets score as they did in the room. A cell holds all the rules, and applies to the whole grid:
//
//   preset: big, shortest word: 5, reuse: yes, shared words: keep, letter points: q=10 z=8, dictionary: english
//
// The rules are text in one cell because a spreadsheet keeps that as it is, however the rows are sorted and saved.
import { isStoredBuiltIn } from '../core/dictionary/built-in.ts';
import { errorAt, JoggleError, withPlace } from '../core/errors.ts';
import { formatLetterPoints, parseLetterPoints } from '../core/rules/letter-points.ts';
import { expectedInstead, PRESET_NAMES, type Preset, type Rules, toRules } from '../core/rules/rules.ts';
import { listed, quote } from '../core/wording.ts';
import { fieldsOf } from '../files/grids/columns.ts';
import type { Grid, Row } from '../files/grids/grid.ts';
import type { ReadOptions } from './options.ts';
import { columnHint } from './plan.ts';

/** A header of plain `rules` would change how people's own files are read, if they already have such a column. */
export const RULES_HEADER = 'joggle rules';

/** What one cell of the column says. */
export interface RulesCell {
  rules: Rules;
  /** The name of a built-in dictionary, or of one that a server has loaded. It must never be opened as a path. */
  dictionary?: string;
  /** The dictionary's checksum, since one name may stand for different words on two machines. */
  checksum?: string;
}

/** The rules that one text file or one tab of a workbook states. */
export interface StatedRules extends RulesCell {
  gridName: string;
  /** The first cell that states them, such as `room.csv:2`. */
  source: string;
  /** That cell's text. */
  text: string;
  /** The source of each cell that has a checksum. Only a room writes one, on the first row of each of its sheets. */
  roomRows: string[];
}

const ENTRY_NAMES = [
  'preset',
  'shortest word',
  'reuse',
  'shared words',
  'letter points',
  'dictionary',
  'checksum',
] as const;

type EntryName = (typeof ENTRY_NAMES)[number];

/** The longest cell that a room writes is far shorter. */
const MAX_CELL_LENGTH = 4000;

const YES_OR_NO = new Map([
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
]);

/** Each rule as it is spelled in a cell or a message. A cell holds only the rules that a room can set. */
const ENTRY_FOR_RULE: Record<keyof Rules, (rules: Rules) => string> = {
  minLength: ({ minLength }) => `shortest word: ${minLength}`,
  reuse: ({ reuse }) => `reuse: ${reuse ? 'yes' : 'no'}`,
  shared: ({ shared = 'cancel' }) => `shared words: ${shared}`,
  // Commas separate a cell's entries, so spaces separate the letters.
  letterPoints: ({ letterPoints }) =>
    `letter points: ${letterPoints ? formatLetterPoints(letterPoints).replaceAll(',', ' ') : 'none'}`,
  points: ({ points }) =>
    `points by length: ${JSON.stringify(points)
      .replace(/^{|}$|"/g, '')
      .replaceAll(',', ' ')}`,
  check: ({ check }) => `words looked up: ${check}`,
  tieBreak: ({ tieBreak }) => `tie-break: ${tieBreak}`,
  penalty: ({ penalty }) => `penalty: ${penalty}`,
  freeMistakes: ({ freeMistakes = 0 }) => `free mistakes: ${freeMistakes}`,
};

/** The rules in which `rules` differs from `other`, with the values that it has, such as `reuse: yes`. */
export function rulesUnlike(rules: Rules, other: Rules): string[] {
  return Object.values(ENTRY_FOR_RULE)
    .filter((entryFor) => entryFor(rules) !== entryFor(other))
    .map((entryFor) => entryFor(rules));
}

/** The text of a cell. `rules` may differ from the preset only in the rules that a room can set. */
export function formatRulesCell(preset: Preset, { rules, dictionary, checksum }: RulesCell): string {
  const entries = [
    `preset: ${preset}`,
    ENTRY_FOR_RULE.minLength(rules),
    ENTRY_FOR_RULE.reuse(rules),
    ENTRY_FOR_RULE.shared(rules),
    rules.letterPoints && ENTRY_FOR_RULE.letterPoints(rules),
    dictionary && `dictionary: ${dictionary}`,
    checksum && `checksum: ${checksum}`,
  ];
  return entries.filter(Boolean).join(', ');
}

function badRules(message: string): JoggleError {
  return new JoggleError('bad-rules', message);
}

function entriesIn(cell: string): Map<EntryName, string> {
  if (cell.length > MAX_CELL_LENGTH) throw badRules('This cell is too long to hold rules. Correct it.');
  const entries = new Map<EntryName, string>();
  for (const part of cell.replace(/\s+/g, ' ').split(',')) {
    if (part.trim() === '') continue;
    const [, typedName = '', value = ''] = /^([^:]*):(.*)$/.exec(part) ?? [];
    const name = ENTRY_NAMES.find((known) => known === typedName.trim().toLowerCase());
    if (!name) {
      const remedy = `Give ${listed(ENTRY_NAMES, 'or')}, then a colon and its value, with commas between the rules.`;
      throw badRules(`The rule ${quote(part.trim())} is not understood. ${remedy}`);
    }
    if (entries.has(name)) throw badRules(`The rule ${quote(name)} is given twice. Keep one.`);
    entries.set(name, value.trim());
  }
  return entries;
}

/** A rule that the cell leaves out has the preset's value. */
function parseRulesCell(cell: string): RulesCell {
  const entries = entriesIn(cell);
  /** `read` gives `undefined` for text that is no value of this entry. */
  function entry<Value>(
    name: EntryName,
    read: (text: string) => Value | undefined,
    expected: string,
  ): Value | undefined {
    const text = entries.get(name);
    const value = text === undefined ? undefined : read(text);
    if (text === undefined || value !== undefined) return value;
    throw badRules(`The rule ${quote(name)} can't be ${quote(text)}. Give ${expected}.`);
  }
  const oneOf = <Choice extends string>(name: EntryName, choices: readonly Choice[]): Choice | undefined =>
    entry(name, (text) => choices.find((choice) => choice === text.toLowerCase()), listed(choices, 'or'));
  const toLength = (text: string): number | undefined =>
    /^\d+$/.test(text) && !expectedInstead('minLength', Number(text)) ? Number(text) : undefined;
  const toDictionaryName = (text: string): string | undefined => {
    if (isStoredBuiltIn(text.toLowerCase())) return text.toLowerCase();
    return /^[\w.-]{1,40}$/.test(text) ? text : undefined;
  };

  const letterPoints = entries.get('letter points') ?? 'none';
  return {
    rules: toRules({
      preset: oneOf('preset', PRESET_NAMES),
      minLength: entry('shortest word', toLength, expectedInstead('minLength', undefined)!),
      reuse: entry('reuse', (text) => YES_OR_NO.get(text.toLowerCase()), 'yes or no'),
      shared: oneOf('shared words', ['cancel', 'keep']),
      letterPoints: letterPoints.toLowerCase() === 'none' ? undefined : parseLetterPoints(letterPoints),
    }),
    dictionary: entry('dictionary', toDictionaryName, 'a short name such as english, and no path'),
    checksum: entry(
      'checksum',
      (text) => /^[\da-f]{8}$/.exec(text.toLowerCase())?.[0],
      'eight digits or letters a to f',
    ),
  };
}

export function isRulesHeader(cell: string): boolean {
  return cell.length >= RULES_HEADER.length && /^joggle[\s_-]+rules$/i.test(cell);
}

/** The column of rules, if this row is a header of sheets that has one, and the user has not chosen to leave it out. */
function rulesColumnIn({ cells }: Row, { columns }: ReadOptions): number | undefined {
  const column = cells.findIndex(isRulesHeader);
  if (column < 0 || columns?.has(cells[column]!.toLowerCase())) return undefined;
  return fieldsOf(cells, columns).includes('word') ? column : undefined;
}

/**
 * The rules that a grid states, if it states any. It throws if a cell is mistyped, or if two cells disagree.
 * It looks for the column by itself, before any layout is chosen, because the boards can only be read once the
 * dictionary and its alphabet are known.
 */
export function findStatedRules({ name: gridName, rows }: Grid, options: ReadOptions): StatedRules | undefined {
  let header: { column: number; text: string } | undefined;
  let stated: StatedRules | undefined;
  let lastCell: string | undefined;
  const roomRows: string[] = [];
  for (const row of rows) {
    const column = rulesColumnIn(row, options);
    if (column !== undefined) header = { column, text: row.cells[column]! };
    const cell = header && column === undefined ? row.cells[header.column] : undefined;
    if (!cell) continue;
    const source = `${gridName}:${row.line}`;
    if (/checksum/i.test(cell)) roomRows.push(source);
    if (cell === lastCell) continue;
    lastCell = cell;

    const hints = [columnHint('ignore', header!.text)];
    let found: RulesCell;
    try {
      found = withPlace(source, () => parseRulesCell(cell));
    } catch (error) {
      throw error instanceof JoggleError ? Object.assign(error, { hints }) : error;
    }
    stated ??= { ...found, gridName, source, text: cell, roomRows };
    const isSameDictionary = found.dictionary === stated.dictionary && found.checksum === stated.checksum;
    if (isSameDictionary && rulesUnlike(found.rules, stated.rules).length === 0) continue;
    const remedy = 'Make the cells alike, or put these games in a file of their own and score it apart.';
    throw errorAt(source, 'bad-rules', `These rules differ from those at ${stated.source}. ${remedy}`, hints);
  }
  return stated;
}
