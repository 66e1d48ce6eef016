// The assumptions about cells that are not read, and about those that a workbook hides, strikes through or can't show.

import { formatBoard } from '../core/board/board.ts';
import { entryOf } from '../core/collections.ts';
import { listedBriefly, quote } from '../core/wording.ts';
import { fieldOf } from '../files/grids/columns.ts';
import { cellName } from '../files/grids/doubts.ts';
import { type CellDoubt, filledCells, type Grid, type Row } from '../files/grids/grid.ts';
import { onlyLabels } from '../files/grids/labels.ts';
import type { Assumption, Piece, Stake } from './assumptions.ts';
import { MOST_LISTED } from './assumptions.ts';
import { firstWordsOf, isNumber, isNumberSign, mayChangeScore } from './cells.ts';
import { hasDate, hasTitleWord } from './classify.ts';
import type { Context } from './context.ts';
import type { ReadStretch } from './follow.ts';
import { columnHint, type GridScope, newPlan, type Plan } from './plan.ts';

/** Enough cells to show what a column or a tab holds. */
const MOST_CELLS_WEIGHED = 2000;
/** Cells that answer their column's question, though each is also a word. */
const ANSWER = /^(?:yes|no|true|false|ok|okay|none|nil|valid|invalid|done)$/i;
/** Headers under which a "no" says that its row's word should not count. */
const ASKS_IF_VALID = /^(?:is )?(?:ok|okay|valid|allowed|accepted|correct|counts|counted)\W*$/i;

/** What these cells would be as words, less those that are plainly something else, such as `Round 1` or `Date:`. */
export function asWords(cells: readonly string[], context: Context): Piece[] {
  return cells
    .filter(
      (cell) =>
        !ANSWER.test(cell) && !cell.includes('@') && !isDate(cell) && !(/^\p{Lu}/u.test(cell) && isHeading(cell)),
    )
    .map((cell) => ({ words: firstWordsOf(cell), context }));
}

const isDate = (cell: string): boolean => cell.length < 30 && hasDate(cell);

function isHeading(cell: string): boolean {
  return Boolean(onlyLabels(cell) || (!/:\s*\S/.test(cell) && fieldOf(cell)));
}

/** The first lines of every cell of a grid. */
export function sampleOf({ rows }: Grid): string[] {
  const cells = rows.slice(0, MOST_CELLS_WEIGHED).flatMap((row) => filledCells(row).slice(0, MOST_CELLS_WEIGHED));
  return cells.slice(0, MOST_CELLS_WEIGHED).filter((cell) => !isNumber(cell));
}

export const MAY_CHANGE_SCORE = 'It may change a score. If so, delete any word that should not count, or add a ruling.';

/** `mayBeOwn` says that the row stands above one player's list, so that it may hold that player's first words. */
export function titlePlan(row: Row, context: Context, { gridName, witnesses }: GridScope, mayBeOwn = false): Plan {
  const text = filledCells(row).join(' ');
  const letters = text.replaceAll(' ', '').toUpperCase();
  const rowsOfBoards = witnesses.boardsOf(context).flatMap((board) => formatBoard(board).toUpperCase().split('/'));
  const texts = mayBeOwn && !hasTitleWord(text) ? firstWordsOf(text) : [text];
  const cells = !mayBeOwn && rowsOfBoards.includes(letters) ? [] : asWords(texts, context);
  const title = { gridName, line: row.line, taken: `line ${row.line} is a title: ${quote(text)}`, isRoutine: true };
  const plan = newPlan(row.line, [], () => 'title');
  // "Penalty: Ana loses 5" is about a score. "Leave out words that are crossed out" only tells the typist what to do.
  if (mayChangeScore(text) && /\d/.test(text)) {
    plan.assumptions.push({ ...title, otherwise: MAY_CHANGE_SCORE, stake: { on: 'anything' } });
  } else {
    plan.assumptions.push({
      ...title,
      otherwise: mayBeOwn
        ? 'It may be words that the player wrote. If it is a title, delete it.'
        : "It may be a player's words. If so, type it as the other sheets are typed. If not, delete it.",
      hints: mayBeOwn ? [{ when: 'the player wrote it', setting: 'layout', value: 'list' }] : [],
      stake: { on: 'left-out', cells },
    });
  }
  return plan;
}

/** Whether a header names something about a sheet, such as its typist, that is neither its words nor its game. */
export function describesSheet(header: string): boolean {
  return /\b(?:id|e-?mail|phone|typist|typed by|encoder|entered|checked|scorer|judge|age|gender|sex)\b(?! group)/i.test(
    header,
  );
}

/** A column that is not read, with its cells that may be words, and the first that may change a score otherwise. */
interface UnreadColumn {
  line: number;
  header: string;
  example: string;
  cells: Piece[];
  remark?: { line: number; text: string };
}

/**
 * Every column that is not read may hold words, or a remark such as "crossed out". A word that its own row's sheet has
 * anyway, as under "Longest word", would change nothing.
 */
export function assumeOfUnreadColumns(plan: Plan, read: readonly ReadStretch[], scope: GridScope): Assumption[] {
  const { gridName, options } = scope;
  const { headers } = plan;
  if (!headers) return [];
  const isUnread = (column: number): boolean =>
    !plan.roleOf(column) && !options.columns?.has(headers[column]!.toLowerCase()) && !describesSheet(headers[column]!);
  const unread = [...headers.keys()].filter((column) => headers[column] && isUnread(column));
  if (unread.length === 0) return [];

  const columns = new Map<number, UnreadColumn>();
  const seen = new Set<Row>();
  for (const { stretch, words = [] } of read) {
    let ownWords: Set<string> | undefined;
    for (const row of stretch.rows.slice(stretch.start, stretch.end)) {
      if (seen.has(row)) continue;
      seen.add(row);
      for (const column of unread) {
        const [header, cell] = [headers[column]!, row.cells[column]];
        if (!cell) continue;
        const found = entryOf(
          columns,
          column,
          (): UnreadColumn => ({ line: row.line, header, example: cell, cells: [] }),
        );
        const saysNo = /^(?:no?|false|none|[-–—0]+)$/i.test(cell);
        const isRejected = ASKS_IF_VALID.test(header) && /^(?:no?|false|invalid|wrong|[✗✘❌])$/i.test(cell);
        if (isRejected || (!saysNo && (mayChangeScore(cell) || mayChangeScore(header))))
          found.remark ??= { line: row.line, text: cell };
        if (isNumber(cell) || found.cells.length >= MOST_CELLS_WEIGHED) continue;
        ownWords ??= new Set(words.map(({ typed }) => typed.toLowerCase()));
        const isNew = ({ words }: Piece): boolean => words.some((word) => !ownWords!.has(word.toLowerCase()));
        found.cells.push(...asWords([cell], stretch.context).filter(isNew));
      }
    }
  }
  const isWorthSaying = ({ header, cells, remark }: UnreadColumn): boolean =>
    Boolean(remark) ||
    !(fieldOf(header) || isNumberSign(header)) ||
    cells.some(({ words, context }) => scope.witnesses.mayCount(words, context));
  return [...columns.values()].filter(isWorthSaying).map(({ line, header, example, cells, remark }): Assumption => {
    const ignore = columnHint('ignore', header);
    const taken = `the column ${quote(header)} is not read`;
    if (remark) {
      const otherwise = `It has ${quote(remark.text)}. ${MAY_CHANGE_SCORE}`;
      return { gridName, line: remark.line, taken, otherwise, hints: [ignore], stake: { on: 'anything' } };
    }
    const otherwise = `It may hold players' words, such as ${quote(example)}.`;
    const hints = [columnHint('word', header), ignore];
    return {
      gridName,
      line,
      taken,
      otherwise,
      hints,
      stake: { on: 'left-out', cells },
      isRoutine: Boolean(fieldOf(header)),
    };
  });
}

type Doubt = CellDoubt['kind'] | 'struck-label' | 'hidden-row' | 'hidden-column';

export const NO_VALUE = 'a formula has no stored value, and is read as blank';

/** How each kind of doubtful cell is read, what it may be otherwise, and what that would change. */
const DOUBTS: Record<Doubt, [taken: string, otherwise: string, stake: Stake]> = {
  struck: ['text that is struck through does not count', '', { on: 'nothing' }],
  'struck-label': [
    'a name or label is struck through, so the words that go with it are read as if it were blank',
    'If they should not count, delete them too. If they should, type the right name or label.',
    { on: 'anything' },
  ],
  error: ['a cell shows an error, and is read as blank', 'Type what the paper says.', { on: 'anything' }],
  'no-value': [NO_VALUE, 'Open the file in a spreadsheet and save it again.', { on: 'anything' }],
  swallowed: [
    'quotation marks make one cell of several lines',
    'If the lines are rows, remove the marks.',
    { on: 'anything' },
  ],
  covered: [
    'text that lies under a merged cell counts like any other',
    'Unmerge the cell, and delete the text if it should not count.',
    { on: 'anything' },
  ],
  'hidden-row': [
    'hidden rows count like the others',
    'If they should count, show them. If not, delete them.',
    { on: 'anything' },
  ],
  'hidden-column': [
    'hidden columns count like the others',
    'If they should count, show them. If not, delete them.',
    { on: 'anything' },
  ],
};

/** One assumption for each kind of doubtful cell in the columns that are read. `plans` are in the order of their lines. */
export function assumeOfDoubtfulCells(grid: Grid, plans: readonly Plan[]): Assumption[] {
  const { name: gridName, rows, hiddenColumns } = grid;
  const found = new Map<Doubt, { line: number; places: Set<string> }>();
  let planIndex = 0;
  for (const [index, { line, cells, hidden, doubts }] of rows.entries()) {
    if (!hidden && !doubts && !hiddenColumns?.size) continue;
    while (plans[planIndex + 1] && plans[planIndex + 1]!.line <= line) planIndex++;
    const plan = plans[planIndex];
    const add = (doubt: Doubt, place: string): void =>
      void entryOf(found, doubt, () => ({ line, places: new Set<string>() })).places.add(place);
    // Above the first plan, an unreadable cell in any column may have been meant as a word.
    const roleOf = (column: number): string | undefined => (plan ? plan.roleOf(column) : 'words');
    const isRead = (column: number): boolean => roleOf(column) === 'words' || roleOf(column) === 'label';
    for (const { column, kind, text } of doubts ?? []) {
      const place = text ? `${cellName(column, line)} ${quote(text)}` : cellName(column, line);
      const next = rows[index + 1]?.cells ?? [];
      // The rows below a name that is struck through would go to the player above it.
      const leavesWords = cells.length > 0 || (next.length > 0 && !next[column]);
      const isLabel = kind === 'struck' && roleOf(column) === 'label' && !cells[column] && leavesWords;
      // Lines that a stray quotation mark swallows are lost, whichever column holds the mark.
      if (isRead(column) || kind === 'swallowed') add(isLabel ? 'struck-label' : kind, place);
    }
    for (const [column, cell] of cells.entries()) {
      if (cell === '' || !isRead(column)) continue;
      if (hidden) add('hidden-row', String(line));
      if (hiddenColumns?.has(column)) add('hidden-column', cellName(column, line).replace(/\d+/, ''));
    }
  }
  return [...found].map(([doubt, { line, places }]) => {
    const [taken, otherwise, stake] = DOUBTS[doubt];
    return { gridName, line, taken: `${taken} (${listedBriefly([...places], MOST_LISTED)})`, otherwise, stake };
  });
}
