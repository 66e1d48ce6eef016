// A plan says which cells of a grid belong to which sheet. The layouts in layouts/ make plans, and follow.ts then takes
// the words out of those cells. Rows with no header could have any of several layouts, so each proposes its own plan,
// and choose.ts picks among the proposals.

import { errorAt, type JoggleError } from '../core/errors.ts';
import type { Hint } from '../core/hints.ts';
import type { LabelName } from '../core/scorer/labels.ts';
import { quote } from '../core/wording.ts';
import type { Row } from '../files/grids/grid.ts';
import type { LayoutName } from './accounts.ts';
import type { Assumption } from './assumptions.ts';
import type { ClassifiedRow } from './classify.ts';
import type { Context } from './context.ts';
import type { LayoutChoice, ReadOptions } from './options.ts';
import type { Witnesses } from './witnesses.ts';

/** The grid that is being read, and how. */
export interface GridScope {
  /** Such as `sheets.xlsx[Round 1]`. */
  gridName: string;
  /** Whether it is a plain text file, which people type line by line and not cell by cell. */
  isText: boolean;
  options: ReadOptions;
  witnesses: Witnesses;
}

/** A label that the name of a folder, file or tab gives, or a title does. */
export interface LabelClaim {
  label: LabelName;
  typed: string;
  /** Such as `the tab's name`. */
  by: string;
  /** Claims with the same scope are one claim about several grids, as a workbook's name is. */
  scope: string;
}

/** Which cells of a row belong to a sheet. */
export interface SheetColumns {
  first: number;
  /** What each column holds, from `first` on. A `number` is the points or numbering of the word before it. */
  roles: readonly ('word' | 'number' | 'other')[];
  /** Whether the last role also applies to every further cell of the row. */
  runsOn: boolean;
}

const EVERY_COLUMN: SheetColumns = { first: 0, roles: ['word'], runsOn: true };

/** A run of neighbouring rows that hold one player's words for one game. A sheet is made of one stretch or more. */
export interface Stretch {
  context: Context & { player: string };
  /** The line on which it starts. */
  line: number;
  /** Its rows are `rows[start]` up to, but not including, `rows[end]`. */
  rows: readonly Row[];
  start: number;
  end: number;
  columns: SheetColumns;
  /**
   * Whether it is a complete sheet. If not, it is joined with the same player's other stretches for this game in this
   * grid.
   */
  isWhole: boolean;
  /** Whether only its place, at the head of a row, column or block, shows that its player's name is a name. */
  isNameByPlace?: boolean;
  /** How many blank columns lie between the first player's column and its own. */
  gapsToLeft?: number;
  /** Present if there is a column of tables. It says whether the cell was blank, and so taken from a row above. */
  tableCarried?: boolean;
  /** How many words the paper holds, if a column says so. */
  written?: number;
}

/** A fault that spoils one sheet, and leaves the rest of its grid readable. */
export interface SheetFault {
  line: number;
  error: JoggleError;
  /** A stretch of the spoiled sheet. It is absent for words that have no player, since they belong to no stretch. */
  stretch?: Stretch;
}

/** Where the sheets are in one part of a grid. */
export interface Plan {
  /** The plan covers the rows from this line to the line of the next plan. */
  line: number;
  layouts: LayoutName[];
  stretches: Stretch[];
  faults: SheetFault[];
  /** What a column holds, if it is read. */
  roleOf(column: number): 'words' | 'label' | 'title' | undefined;
  /** The cells above the columns, if some may not be read. */
  headers?: readonly string[];
  assumptions: Assumption[];
  /** The lines that hold nothing but a typist's total. */
  totalLines: number[];
}

export function sourceOf({ gridName }: GridScope, { line }: Pick<Row, 'line'>): string {
  return `${gridName}:${line}`;
}

/** The error for a row that can't be read. */
export function refusal(scope: GridScope, row: Pick<Row, 'line'>, message: string, hints?: Hint[]): JoggleError {
  return errorAt(sourceOf(scope, row), 'bad-sheets', message, hints);
}

export function columnHint(field: string, header: string): Hint {
  const when = field === 'ignore' ? `${quote(header)} should be left out` : `${quote(header)} holds the ${field}`;
  return { when, setting: 'column', value: `${field}=${header}` };
}

export function newPlan(line: number, layouts: LayoutName[], roleOf: Plan['roleOf'] = () => 'words'): Plan {
  return { line, layouts, stretches: [], faults: [], roleOf, assumptions: [], totalLines: [] };
}

/** Gives the context back if it names a player, and otherwise throws, because words must belong to someone. */
export function withPlayer(context: Context, scope: GridScope, row: Pick<Row, 'line'>): Stretch['context'] {
  if (context.player) return context as Stretch['context'];
  const remedy = 'Add a player column, or name the file after the player, as in "Ana (Red).txt".';
  throw refusal(scope, row, `These words have no player. ${remedy}`);
}

/** The assumption that a row with no name goes on with the sheet above it. */
export function assumeContinued(
  row: Row,
  owner: Stretch['context'],
  words: string[],
  { gridName }: GridScope,
): Assumption {
  return {
    gridName,
    line: row.line,
    taken: `${quote(words.join(' '))} has no name, and is read as more words of ${owner.player}`,
    otherwise:
      "It may be another player's. If so, type that name before it, as the others are typed. If not, move it up to the words above.",
    stake: { on: 'owner', pieces: [{ words, context: owner }] },
  };
}

/** More faults than this suggest that the whole grid was misread, and then one error serves better than many. */
const MOST_FAULTS = 100;

/** Records a fault, unless the last fault is of the same stretch. */
export function addFault({ faults }: Plan, fault: SheetFault): void {
  if (faults.length === MOST_FAULTS) throw faults[0]!.error;
  if (!fault.stretch || fault.stretch !== faults.at(-1)?.stretch) faults.push(fault);
}

/** A complete sheet that is made of all these rows. `rows` is empty for a player whose words are not typed yet. */
export function wholeSheet(
  context: Stretch['context'],
  line: number,
  rows: readonly Row[],
  columns = EVERY_COLUMN,
): Stretch {
  return { context, line, rows, start: 0, end: rows.length, columns, isWhole: true };
}

/** Rows with no header that share one layout: a whole grid, or the part under a heading such as `Round 2`. */
export interface Section extends GridScope {
  rows: readonly ClassifiedRow[];
  /** The first few of `rows`, which are enough to weigh the layouts against each other. */
  sample: readonly ClassifiedRow[];
  context: Context;
}

/** One way to read a section. */
export interface Proposal {
  choice: LayoutChoice;
  /**
   * How likely this reading is, in the points of evidence that classify.ts defines. `CERTAIN` if nothing else could be
   * meant.
   */
  evidence: number;
  /** Makes the plan, or throws if some row does not fit it. */
  plan(): Plan;
}

export const CERTAIN = Number.POSITIVE_INFINITY;

export const LAYOUT_HINTS: Record<LayoutChoice, Hint> = {
  columns: { when: 'the names are across the top', setting: 'layout', value: 'columns' },
  rows: { when: 'a name comes before its words', setting: 'layout', value: 'rows' },
  list: { when: "these are one player's words", setting: 'layout', value: 'list' },
};
