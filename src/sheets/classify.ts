// Classifies the rows of a grid, and weighs the evidence that some cells are players' names and not words. Every layout
// uses these weights, so that their evidence can be compared.
import { sum } from '../core/collections.ts';
import { nameKey } from '../core/scorer/names.ts';
import { fieldOf } from '../files/grids/columns.ts';
import { filledCells, type Row } from '../files/grids/grid.ts';
import { onlyLabels } from '../files/grids/labels.ts';
import { firstWordsOf, isNumber, isPlainWord, isTotal } from './cells.ts';
import { type Context, splitTeam } from './context.ts';
import type { Witnesses } from './witnesses.ts';

/** What can bear out a reading of some rows. */
interface Setting {
  witnesses: Witnesses;
  context: Context;
}

/** A row that is not blank. */
export interface ClassifiedRow extends Row {
  /**
   * `remark` is a line such as `Date: 4 March`, `named-line` is `Ana: tear, soil`, and `players` is `Ana (Red),Ben
   * (Blue)`. Any other row is `plain`, and only the rows around it can show what it is.
   */
  kind: 'remark' | 'named-line' | 'players' | 'plain';
  /** Its cells, less the blanks and the numbers. */
  entries: string[];
  /** Whether it is the first row, or follows a blank one. */
  opensBlock: boolean;
}

/** How many rows are enough to show how a file is laid out. It is about twice the length of a sheet. */
export const SAMPLE_ROWS = 60;
/** How many cells of a row are enough to show what it is. */
const SAMPLE_CELLS = 20;
/** Text with more parts than this is a list of words or a sentence, and not a name. */
const MOST_PARTS_OF_A_NAME = 5;
/** Enough for `Cruz, Ben, Jr.`. */
const MOST_CELLS_OF_A_NAME = 3;

/**
 * Evidence is counted in points, which add up. Roughly, a point means that a reading is three times as likely as it was.
 * These are the points for cells being names and not words.
 */
const NAME_EVIDENCE = {
  /** No word has a team in brackets after it, is a label such as `Round 1`, or is on the roster. */
  bracketsOrLabels: 12,
  /** Most of the words are on the board, and none of these cells is. */
  offBoard: 5,
  /** The cells have capitals and the words do not. It counts once, since a typist does it to all the names or to none. */
  capitals: 10,
  /** The cells have capitals and the words do not, but a phone may have added the capitals by itself. */
  automaticCapitals: 3.5,
  /** People type names in lower case far less often than words. */
  lowerCase: -3,
  /** The same cell comes again on other rows. Names often do, and words hardly ever. */
  repeated: 6,
  /** For each cell. About two names in three are not in the dictionary, and about one written word in ten. */
  notInDictionary: 1.5,
  inDictionary: -0.8,
  /** For each cell of two or three parts, where words come one to a cell. */
  severalParts: 2,
  /** The bounds on the sum for all the cells, so that a long row does not outweigh everything else. */
  leastFromDictionary: -3,
  mostFromDictionary: 6,
};

/** Capitals mark names only if fewer than this share of the words have them. It allows for one player's column of four. */
const FEW_CAPITALS = 0.3;
/** If more than this share of the words are in lower case, a name in upper case stands out too. */
const NEARLY_ALL = 0.9;

const REMARK =
  /^(?:# *)?(?:(?:date|time|typist|typed|event|venue|place|judge|notes?|source|title|exported|generated|created)\b[^:]{0,12}|from|to|cc|sent|subject):/i;
/** `Ana: tear` or `Ana - tear`, but not `tear: 1`. */
const NAMED_LINE =
  /^(?:\d+[.)] *)?(?:([^:]{0,200}\p{L}[^:]{0,200})[:：]|(\p{Lu}.{0,200}?|\p{L}[^-–—]{0,200}?(?= - [^-]+[ ,][^-]+$))(?: [-–—]+ |[-–—] | ?(?:[-=]>|→|=|—) ?))(?!\s*\d+(?: ?p[a-z]+)?$)(.*)$/su;
/** Words that people put in the title of an event or of a sheet. The list was chosen by a model. */
const TITLE_WORD =
  /^(?:boggle|joggle|factory|cup|trophy|tournament|championships?|competition|contest|challenge|league|club|night|(?:quarter|semi)?-?finals?|playoffs?|qualifiers?|heats|words|wordlist|answers|results|sheet|scoresheet)$/i;

export function isMostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}

export function caseOf(text: string): 'lower' | 'upper' | 'capitalised' {
  if (!/^\P{L}*\p{Lu}/u.test(text)) return 'lower';
  return text === text.toUpperCase() ? 'upper' : 'capitalised';
}

export function isCapitalised(text: string): boolean {
  return caseOf(text) === 'capitalised';
}

export function hasSeveralWords(cell: string): boolean {
  return !isPlainWord(cell) && firstWordsOf(cell).length > 1;
}

export function isTitleWord(word: string): boolean {
  return TITLE_WORD.test(word) || /^word$/i.test(word);
}

export function hasTitleWord(text: string): boolean {
  return firstWordsOf(text).some((word) => TITLE_WORD.test(word));
}

export function hasDate(text: string): boolean {
  return /\d{4}|\d[-/.]\d+[-/.]\d/.test(text);
}

/**
 * Splits `Ana: tear, soil` into the name and the cells after it. The name is `''` if the row does not open with one. A
 * comma in a name, as in `Cruz, Ben: tear`, has made two cells of it.
 */
export function splitNamedLine({ cells }: Row): [name: string, ...rest: string[]] {
  const end = cells.slice(0, MOST_CELLS_OF_A_NAME).findIndex((cell) => NAMED_LINE.test(cell) || /\.[:：]/.test(cell));
  const parts = cells.slice(0, end + 1);
  const isLower = (part: string): boolean => caseOf(part) === 'lower';
  if (end < 0 || parts.slice(0, -1).some((part) => isLower(part) !== isLower(parts[end]!) || part === ''))
    return ['', ...cells];
  const [, beforeColon, beforeDash, rest = ''] = NAMED_LINE.exec(parts.join(', ')) ?? [];
  const name = (beforeColon ?? beforeDash ?? '').trim().replace(/['’]s? words$/i, '');
  return name ? [name, rest.trim(), ...cells.slice(end + 1)] : ['', ...cells];
}

/** A row as the line that was typed, where its commas divide words and not columns. */
export function asOneCell(row: Row): Row {
  return { line: row.line, cells: [filledCells(row).join(', ')] };
}

/** Whether a blank row stands above this one. A workbook leaves blank rows out, so its line numbers jump. */
export function followsGap(rows: readonly Row[], index: number): boolean {
  const [above, row] = [rows[index - 1], rows[index]!];
  if (!above?.cells.length) return true;
  if (above.isUnderlined) return row.line > above.line + 2;
  return row.line > above.line + 1 && row.line > above.line + above.cells.join().split('\n').length;
}

function kindOf(row: Row, entries: readonly string[], witnesses: Witnesses): ClassifiedRow['kind'] {
  const { cells } = row;
  if (cells.every((cell) => cell === '' || isPlainWord(cell))) return 'plain';
  if (REMARK.test(cells[0]!)) return 'remark';
  const [name, ...rest] = splitNamedLine(row);
  if (name !== '' && !fieldOf(name) && !hasTitleWord(name) && !hasDate(name)) {
    const words = firstWordsOf(rest.slice(0, SAMPLE_CELLS).join(' '));
    const isTitle = (word: string): boolean => caseOf(word) !== 'lower' && isTitleWord(word);
    if (!isMostly(words, (word) => !witnesses.isWord(word) || isTitle(word))) return 'named-line';
  }
  const names = entries.slice(0, SAMPLE_CELLS).filter((cell) => !fieldOf(cell) || splitTeam(cell).team);
  return names.length > 1 && names.every((cell) => splitTeam(cell).team && !fieldOf(cell)) ? 'players' : 'plain';
}

/** Classifies the rows from `start` up to `end`, and leaves out the blank ones. */
export function classifyRows(rows: readonly Row[], start: number, end: number, witnesses: Witnesses): ClassifiedRow[] {
  const classified: ClassifiedRow[] = [];
  for (let index = start; index < Math.min(end, rows.length); index++) {
    const row = rows[index]!;
    if (row.cells.length === 0) continue;
    const entries = filledCells(row).filter((cell) => !isNumber(cell));
    const opensBlock = followsGap(rows, index);
    classified.push({ ...row, kind: kindOf(row, entries, witnesses), entries, opensBlock });
  }
  return classified;
}

/** Cells that a layout takes for names, and what they are to be compared with. */
export interface NameQuestion {
  names: readonly string[];
  /** Cells that the same layout takes for words. */
  words: readonly string[];
  /** Whether these cells open the lines of what may be one player's text, where a phone adds a capital by itself. */
  capitalsMayBeAutomatic?: boolean;
  /** Whether the file could be one player's, so that it need hold no names at all. */
  namesAreOptional?: boolean;
}

/** The points of evidence that these cells are names. Below 0, they look more like words. */
export function evidenceOfNames(question: NameQuestion, { witnesses, context }: Setting): number {
  const isWord = (text: string): boolean => witnesses.isWord(text);
  const hasLetters = (cell: string): boolean => /\p{L}/u.test(cell) && !isTotal(cell);
  const typedNames = question.names.filter(hasLetters);
  const names = [...new Map(typedNames.map((name) => [nameKey(name), name])).values()];
  const words = question.words.filter(hasLetters);
  const shareOfWords = (test: (cell: string) => boolean): number => words.filter(test).length / words.length;
  const capitalsTell = shareOfWords(isCapitalised) < FEW_CAPITALS;
  const upperCaseTells = shareOfWords((cell) => caseOf(cell) === 'lower') > NEARLY_ALL;
  const wordsComeSingly = !isMostly(words, hasSeveralWords);

  const standsOut = (name: string): boolean =>
    (capitalsTell && isCapitalised(name)) || (upperCaseTells && caseOf(name) === 'upper');
  const byDictionary = (name: string): number => {
    const parts = firstWordsOf(name);
    if (parts.length > MOST_PARTS_OF_A_NAME || name.includes('?')) return NAME_EVIDENCE.leastFromDictionary;
    const byParts = parts.length > 1 && wordsComeSingly ? NAME_EVIDENCE.severalParts : 0;
    return byParts + (isMostly(parts, isWord) ? NAME_EVIDENCE.inDictionary : NAME_EVIDENCE.notInDictionary);
  };

  const { leastFromDictionary, mostFromDictionary } = NAME_EVIDENCE;
  let points = Math.min(Math.max(sum(names.map(byDictionary)), leastFromDictionary), mostFromDictionary);
  const isOnBoard = (cell: string): boolean =>
    isMostly(firstWordsOf(cell), (word) => witnesses.isPlayable(word, context));
  const boardTells = names.length > 1 && witnesses.boardsOf(context).length > 0;
  if (boardTells && !names.some(isOnBoard) && isMostly(words.slice(0, SAMPLE_ROWS), isOnBoard))
    points += NAME_EVIDENCE.offBoard;
  const isSurelyName = (name: string): boolean =>
    witnesses.isEntrant(name) || (Boolean(splitTeam(name).team ?? onlyLabels(name)) && caseOf(name) !== 'lower');
  if (isMostly(names, isSurelyName)) {
    points += NAME_EVIDENCE.bracketsOrLabels;
  } else if (isMostly(names, standsOut)) {
    points += question.capitalsMayBeAutomatic ? NAME_EVIDENCE.automaticCapitals : NAME_EVIDENCE.capitals;
  } else if (question.namesAreOptional && isMostly(names, (name) => caseOf(name) === 'lower')) {
    points += NAME_EVIDENCE.lowerCase;
  }
  if (names.length > 0 && names.length * 2 <= typedNames.length) points += NAME_EVIDENCE.repeated;
  return points;
}

/**
 * More evidence than the dictionary alone can give. Cells reach it only if they are typed as names are, as with
 * capitals.
 */
export const TYPED_AS_NAMES = NAME_EVIDENCE.capitals + NAME_EVIDENCE.leastFromDictionary;

/** The points for the way in which a layout divides the words into sheets. */
const DIVISION_EVIDENCE = {
  /** Players at one table find many of the same words, whereas one player seldom writes a word twice. */
  manySharedWords: 8,
  someSharedWords: 3,
  /** More players than words on any sheet, as a grid gives when it is read the wrong way round. */
  moreSheetsThanWords: -5,
};
/** One player repeats about one word in thirty, so these counts and shares are beyond that. */
const MANY_SHARED = { count: 4, share: 0.12 };
const SOME_SHARED = { count: 3, share: 0.06 };
/** This many sheets make an ordinary table, so they are believed even if they are very short. */
const USUAL_TABLE = 4;

/** The points of evidence that these are several players' sheets. Each is given as its cells. */
export function evidenceOfSheets(sheets: readonly (readonly string[])[]): number {
  const wordSets = sheets.map((cells) => new Set(cells.flatMap(firstWordsOf).map((word) => word.toLowerCase())));
  const allWords = wordSets.flatMap((words) => [...words]).filter((word) => !isTotal(word));
  const shared = allWords.length - new Set(allWords).size;
  const reaches = ({ count, share }: typeof MANY_SHARED): boolean =>
    shared >= count && shared >= share * allWords.length;
  const { manySharedWords, someSharedWords, moreSheetsThanWords } = DIVISION_EVIDENCE;
  const isWrongWayRound = sheets.length > USUAL_TABLE && wordSets.every(({ size }) => size < sheets.length);
  if (isWrongWayRound) return moreSheetsThanWords;
  return reaches(MANY_SHARED) ? manySharedWords : reaches(SOME_SHARED) ? someSharedWords : 0;
}

/** Whether no row has more than one entry. */
export function isOneColumn(rows: readonly ClassifiedRow[]): boolean {
  return rows.every(({ entries }) => entries.length <= 1);
}

/** Whether the first row, or most rows, have several entries. */
export function isWide(rows: readonly ClassifiedRow[]): boolean {
  return rows[0]!.entries.length > 1 || isMostly(rows.slice(1), ({ entries }) => entries.length > 1);
}
