// A record of how each file of sheets was read, and of what in it may make a score wrong. It is plain data, which
// src/report/reading.ts puts into words.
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
  /** The file's name, with the tab's if it has tabs, as in `sheets.xlsx[Round 1]`. */
  file: string;
  /** How it was read, such as `words in one cell` or `rulings`. If it was skipped, this is `null`, and `notes` says why. */
  layout: string | null;
  /** How many sheets it holds. */
  sheets: number;
  /** How many words those sheets hold. */
  words: number;
  /** What was assumed or left out in reading it, in words for people. */
  notes: string[];
}

export type ReadingFinding = {
  /** Where it is, or first is, such as `sheets.csv:4`. */
  source: string;
  hints: Hint[];
} & (
  | { kind: 'file-skipped'; reason: SkipReason }
  /** An assumption that nothing bears out: how something was `taken` in these places, and what it may be `otherwise`. */
  | { kind: 'cell-assumed' | 'game-assumed'; places: string[]; taken: string; otherwise: string }
);

/** The code of the warning that each kind of finding gives. */
export const READING_CODES = {
  'file-skipped': 'file-skipped',
  'cell-assumed': 'cell-doubtful',
  'game-assumed': 'sheet-misfiled',
} as const satisfies Record<ReadingFinding['kind'], string>;

export function isReadingFinding(finding: { kind: string }): finding is ReadingFinding {
  return finding.kind in READING_CODES;
}

/** What tells a finding from others of its kind. It leaves out the lines, since rows move as others are typed above. */
export function particularsOfReading(finding: ReadingFinding): string {
  if (finding.kind === 'file-skipped') return finding.source;
  return [finding.taken, ...finding.places].map((text) => text.replace(/:\d+$/, '')).join('\n');
}
