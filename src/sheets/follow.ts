// Takes the words out of the cells that the plans point to, and leaves out the typists' totals and remarks.
import { sum } from '../core/collections.ts';
import { errorAt } from '../core/errors.ts';
import { pointsFor, toRules } from '../core/rules/rules.ts';
import type { WrittenWord } from '../core/scorer/sheet.ts';
import { listedBriefly, plural, thousands } from '../core/wording.ts';
import type { Row } from '../files/grids/grid.ts';
import type { Assumption, Piece } from './assumptions.ts';
import { MOST_LISTED } from './assumptions.ts';
import { type CellListener, firstWordsOf, isNumber, isTotalWord, readCell, splitAtRemarks } from './cells.ts';
import { caseOf, followsGap } from './classify.ts';
import type { Plan, Stretch } from './plan.ts';

const MAX_WRITTEN_WORDS = 1_000_000;
/** If more than this share of the words have a number beside them, `total 2` may be a word and its points. */
const SHARE_NUMBERED = 1 / 3;

/** A cell, or one line of a cell, that holds words. */
interface Line {
  text: string;
  /** The index of its first word on the sheet. */
  position: number;
  count: number;
  followsGap: boolean;
}

/** Text such as `(crossed out)`. `position` is the index of the word after it, and `nearby` its own words. */
interface Remark {
  text: string;
  position: number;
  nearby: string[];
}

export interface ReadStretch {
  stretch: Stretch;
  /** Absent if nothing was typed, not even a dash. */
  words?: WrittenWord[];
  /** Whether a dash says that the player wrote nothing. */
  isDashed: boolean;
  lineCount: number;
  /** Its lines, less the usual ones, which are one word in lower case with no gap above. */
  lines: Line[];
  remarks: Remark[];
}

export function lineOf(word: WrittenWord | undefined): number | undefined {
  return word?.source ? Number(word.source.slice(word.source.lastIndexOf(':') + 1)) : undefined;
}

class WordCollector implements CellListener {
  /** The number that stands beside a word on its line, such as its points. */
  readonly numbers = new Map<WrittenWord, number>();
  count = 0;
  #read!: ReadStretch & { words: WrittenWord[] };
  #source = '';
  readonly #wordsAllowed: number;
  readonly #gridName: string;

  constructor(wordsAllowed: number, gridName: string) {
    this.#wordsAllowed = wordsAllowed;
    this.#gridName = gridName;
  }

  word(typed: string): void {
    if (++this.count > this.#wordsAllowed) {
      const message = `The sheets are past the limit of ${thousands(MAX_WRITTEN_WORDS)} words. Score them in parts.`;
      throw errorAt(this.#source, 'too-large', message);
    }
    this.#read.words.push({ typed, source: this.#source });
  }

  number(text: string): void {
    const last = this.#read.words.at(-1);
    const digits = /\d+/.exec(text);
    if (digits && last?.source === this.#source && !this.numbers.has(last)) this.numbers.set(last, Number(digits[0]));
  }

  nothing(): void {
    this.#read.isDashed = true;
  }

  #readWords(cell: string, isAfterGap: boolean): void {
    const read = this.#read;
    if (!isAfterGap && /^[a-z]+$/.test(cell)) {
      read.lineCount++;
      this.word(cell);
      return;
    }
    for (const text of cell.split(/[\r\n]+/)) {
      const position = read.words.length;
      for (const [index, part] of splitAtRemarks(text).entries()) {
        if (index % 2 === 0) readCell(part, this);
        else
          read.remarks.push({
            text: part,
            position: read.words.length,
            nearby: firstWordsOf(part.replace(/[()[\]{}]/g, ' ')),
          });
      }
      const count = read.words.length - position;
      if (count === 0) continue;
      read.lineCount++;
      read.lines.push({ text, position, count, followsGap: isAfterGap && read.lines.at(-1)?.position !== position });
    }
  }

  #readRow({ line, cells, doubts }: Row, { first, roles, runsOn }: Stretch['columns'], isAfterGap: boolean): void {
    const roleOf = (column: number): string | undefined =>
      runsOn && column >= first ? roles[Math.min(column - first, roles.length - 1)] : roles[column - first];
    const end = runsOn ? cells.length : Math.min(cells.length, first + roles.length);
    const before = this.count;
    this.#source = `${this.#gridName}:${line}`;
    for (let column = first; column < end; column++) {
      const cell = cells[column]!;
      if (cell === '') continue;
      if (roleOf(column) === 'word') this.#readWords(cell, isAfterGap && this.count === before);
      // Beside a cell of many words, a number is the sheet's, and not its last word's.
      else if (roleOf(column) === 'number' && isNumber(cell) && (this.#read.lines.at(-1)?.count ?? 1) <= 2)
        this.number(cell);
    }
    // A sheet whose words are all struck through has been typed, and has none.
    if (doubts?.some(({ kind, column }) => kind === 'struck' && roleOf(column) === 'word')) this.nothing();
  }

  read(stretch: Stretch): ReadStretch {
    const { rows, start, end, columns } = stretch;
    this.#read = { stretch, words: [], isDashed: false, lineCount: 0, lines: [], remarks: [] };
    let wasBlank = false;
    for (let index = start; index < end; index++) {
      const before = this.count;
      this.#readRow(rows[index]!, columns, index > start && (wasBlank || followsGap(rows, index)));
      wasBlank = this.count === before && !rows[index]!.cells[columns.first];
    }
    const read = this.#read;
    return read.words.length > 0 || read.isDashed ? read : { ...read, words: undefined };
  }
}

/**
 * Finds the entries of a sheet that are a typist's total, and not the word "total", "sum" or the like. Such a word with
 * a number beside it is a total, unless words usually have numbers in this grid. In that case only the last entry can
 * be a total, and even that is kept as a word if its number could be its own points or numbering and is not the sum of
 * the other numbers.
 */
function totalsIn(
  words: readonly WrittenWord[],
  numbers: Map<WrittenWord, number>,
  wordsAreNumbered: boolean,
): Set<WrittenWord> {
  const totals = new Set<WrittenWord>();
  for (const [index, word] of words.entries()) {
    const number = numbers.get(word);
    if (number === undefined || !isTotalWord(word.typed)) continue;
    const before = words[index - 1];
    if (wordsAreNumbered) {
      if (index < words.length - 1) continue;
      const nextInNumbering = (numbers.get(before!) ?? 0) + 1;
      const couldBeItsOwn = [0, pointsFor(word.typed, toRules()), nextInNumbering].includes(number);
      const isSum = index > 0 && sum(words.slice(0, index).map((other) => numbers.get(other) ?? Number.NaN)) === number;
      if (couldBeItsOwn && !isSum) continue;
    }
    totals.add(word);
    // "Total points: 12" is one total. In a cell of many words, the word before a total is just a word.
    if (before?.source === word.source && /^(?:Total|TOTAL|Grand|GRAND)$/.test(before.typed)) totals.add(before);
  }
  return totals;
}

/** Takes the totals out of a sheet, and keeps the positions of its lines and remarks true. */
function remove(totals: ReadonlySet<WrittenWord>, entry: ReadStretch): void {
  const removedBefore = [0];
  for (const word of entry.words!) removedBefore.push(removedBefore.at(-1)! + Number(totals.has(word)));
  for (const line of entry.lines)
    line.count -= removedBefore[line.position + line.count]! - removedBefore[line.position]!;
  for (const placed of [...entry.lines, ...entry.remarks]) placed.position -= removedBefore[placed.position]!;
  entry.lines = entry.lines.filter(({ count }) => count > 0);
  const words = entry.words!.filter((word) => !totals.has(word));
  entry.words = words.length > 0 || entry.isDashed ? words : undefined;
}

/** Takes the typists' totals out of the words. One may be a word after all, if its number could be its own points. */
function assumeTotals(
  read: ReadStretch[],
  plans: readonly Plan[],
  collector: WordCollector,
  gridName: string,
): Assumption[] {
  const { numbers, count } = collector;
  const lines = new Set(plans.flatMap((plan) => plan.totalLines));
  const pieces: Piece[] = [];
  const possibleTotals = [...numbers.keys()].filter(({ typed }) => isTotalWord(typed)).length;
  const wordsAreNumbered = numbers.size - possibleTotals > (count - possibleTotals) * SHARE_NUMBERED;
  for (const entry of possibleTotals > 0 ? read : []) {
    const totals = totalsIn(entry.words ?? [], numbers, wordsAreNumbered);
    for (const total of totals) {
      lines.add(lineOf(total)!);
      const isTypedAsWord = entry.words!.some(
        (word) => !totals.has(word) && caseOf(word.typed) === caseOf(total.typed),
      );
      const mayBeWord = isTypedAsWord || numbers.get(total) === pointsFor(total.typed, toRules());
      if (mayBeWord) pieces.push({ words: [total.typed], context: entry.stretch.context });
    }
    if (totals.size > 0) remove(totals, entry);
  }
  if (lines.size === 0) return [];
  const inOrder = [...lines].sort((a, b) => a - b);
  return [
    {
      gridName,
      line: inOrder[0],
      taken: `a typist's total is left out on ${plural(lines.size, 'line')}: ${listedBriefly(inOrder.map(String), MOST_LISTED)}`,
      otherwise: 'It may be a word and its points. If the player wrote it, delete the number. If not, delete both.',
      stake: { on: 'words', pieces },
      isRoutine: true,
    },
  ];
}

/** `wordsSoFar` is the number of words in the files before this one, since the limit applies to all files together. */
export function followPlans(
  plans: readonly Plan[],
  gridName: string,
  wordsSoFar: number,
): { byPlan: ReadStretch[][]; assumptions: Assumption[] } {
  const collector = new WordCollector(MAX_WRITTEN_WORDS - wordsSoFar, gridName);
  const byPlan = plans.map(({ stretches }) => stretches.map((stretch) => collector.read(stretch)));
  return { byPlan, assumptions: assumeTotals(byPlan.flat(), plans, collector, gridName) };
}
