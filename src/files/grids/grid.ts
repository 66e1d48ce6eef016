// A grid is the cells of a text file or of one tab of a workbook. Every kind of file is read into grids first, so that
// the readers of sheets, boards, rulings and teams need not know which kind it was.
import { JoggleError } from '../../core/errors.ts';
import type { Alphabet } from '../../core/letters/alphabet.ts';
import { thousands } from '../../core/wording.ts';
import { unguarded } from '../formulas.ts';
import type { TextOptions } from '../text.ts';

/** A cell that may not mean what its text says. */
export interface CellDoubt {
  /** The cell's place in its row's `cells`, from 0. A cell with no text may lie past their end. */
  column: number;
  /**
   * `struck`: some or all of its text is struck through, and is left out of the cell. `no-value`: it is a formula with
   * no stored value, and reads as blank. `error`: it shows an error such as #NAME?, and reads as blank. `swallowed`: in a
   * text file, its quotation marks enclose lines that look like rows. Those rows are then lost, so this doubt matters in
   * any column. `covered`: it lies under a merged cell that shows something else, and is read all the same.
   */
  kind: 'struck' | 'no-value' | 'error' | 'swallowed' | 'covered';
  /** The text that is struck through or covered, or the error that is shown. */
  text?: string;
}

export interface Row {
  /** Where the row starts, counted from 1 as an editor or a spreadsheet shows it. */
  line: number;
  /** Trimmed, and without the blank ones at the end. A blank row has none. */
  cells: string[];
  /** Whether a ruled line below it has been taken out, which is no gap. */
  isUnderlined?: boolean;
  /** Whether a workbook hides the row. */
  hidden?: boolean;
  doubts?: CellDoubt[];
}

/** The cells of a text file, or of one tab of a workbook. */
export interface Grid {
  /** `sheets.csv`, or `sheets.xlsx[Round 1]`. */
  name: string;
  tab?: string;
  hidden?: boolean;
  /** The columns, from 0, that a workbook hides and that hold something. */
  hiddenColumns?: ReadonlySet<number>;
  rows: Row[];
}

export interface GridOptions extends Omit<TextOptions, 'remedy'> {
  /**
   * The dictionary's alphabet. Boards must use its letters, and a cell that holds TRUE or FALSE is spelled in its
   * language.
   */
  alphabet?: Alphabet;
  /** The most bytes that a workbook may unpack to. */
  unpackedLimit?: number;
}

/** A file's bytes, and the name by which messages know it. */
export interface InputFile {
  /** Its name, which may include its folders, as in `finals/sheets/round1.csv`. */
  name: string;
  /** Its contents. */
  bytes: Uint8Array;
}

const INVISIBLE = /[\u200b\u00ad\u2060]/g;

export function cleanCell(typed: string): string {
  return unguarded(typed).replace(INVISIBLE, '').trim();
}

/** A cell that equals the one in the row `above` shares its string, which saves memory in a long file. */
export function toRow(line: number, typed: readonly string[], above?: Row): Row {
  const width = typed.findLastIndex((cell) => cell !== '' && cleanCell(cell) !== '') + 1;
  const cells = typed.slice(0, width).map((cell, column) => {
    const shared = above?.cells[column];
    // The apostrophe that keeps text from being a formula must go even if the cell above is left with one.
    return cell === shared && !cell.includes("'") ? shared : cleanCell(cell);
  });
  return { line, cells };
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** How many rows from the top are searched for a header. */
export const TITLE_ROWS = 30;

/** The same limit as Excel's. */
export const MAX_ROWS = 1_048_576;

/** The most cells in one file. Blank cells count too if a filled cell follows them in their row. */
export const MAX_CELLS = 10_000_000;

/** The error for a file past a limit, such as that of `MAX_ROWS` rows. */
export function pastLimit(limit: number, things: string): JoggleError {
  return new JoggleError(
    'too-large',
    `The file is past the limit of ${thousands(limit)} ${things}. Delete what is not needed, or split it.`,
  );
}
