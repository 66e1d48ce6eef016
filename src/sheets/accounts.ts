// A record of how each file of sheets was read. It is plain data, which src/report/reading.ts puts into words.
import type { Hint } from '../core/hints.ts';

/** The ways in which sheets are laid out. These names are part of the JSON of `score`. */
export type LayoutName =
  | 'one word a row'
  | 'words in one cell'
  | 'words running right'
  | "an online form's export"
  | 'blank cells as above'
  | 'one column a player'
  | 'a name, then its words'
  | "one player's words";

/** Why a file or tab was not read as sheets. */
export type SkipReason =
  | 'empty'
  | 'holds-boards'
  | 'holds-rulings'
  | 'holds-teams'
  | 'lock-file'
  | 'no-stored-values'
  | 'no-word-column'
  | 'no-words'
  | 'not-a-player'
  | 'not-an-ordinary-file'
  | 'other-purpose'
  | 'picture-or-settings'
  | 'report'
  | 'unknown-ending';

/** Something that the reader left out or assumed, and that needs no question. */
export interface ReadingNote {
  /** A clause, such as `line 1 is a title: "Spring Cup"`. */
  text: string;
  hint?: Hint;
  /** Whether it is so usual that it need not be shown among many files. */
  isRoutine?: boolean;
}

/** What became of one text file, or of one tab of a workbook. */
export type FileAccount = {
  /** Such as `sheets.xlsx`. */
  file: string;
  /** The file's name with the tab's, if it has tabs, as in `sheets.xlsx[Round 1]`. */
  name: string;
} & (
  | { kind: 'sheets'; layouts: LayoutName[]; sheets: number; words: number; notes: ReadingNote[] }
  | { kind: 'skipped'; reason: SkipReason }
  | { kind: 'settings' | 'teams' | 'schedule' | 'boards' | 'rulings'; remarks: string[] }
);

/** A `FileAccount` put into words, as the field `files` has it in the JSON of `joggle score`. */
export interface FileReading {
  file: string;
  /** `null` if it was skipped. The notes then say why. */
  layout: string | null;
  sheets: number;
  words: number;
  notes: string[];
}
