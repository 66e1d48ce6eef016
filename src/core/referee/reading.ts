// A record of how each file of sheets was read. It is plain data, which src/reports/reading.ts puts into words.
import type { LabelName } from '../game/labels.ts';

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
  | 'not-a-player'
  | 'not-an-ordinary-file'
  | 'other-purpose'
  | 'picture-or-settings'
  | 'report'
  | 'unknown-ending';

/** Something that the reader left out or assumed. */
export type ReadingNote =
  | { kind: 'first-line-is-word'; word: string }
  | { kind: 'hidden-tab' }
  | { kind: 'label-overruled'; label: LabelName; inName: string; source: string; inFile: string | null }
  | { kind: 'rules-followed'; text: string }
  | { kind: 'several-words'; line: number; count: number }
  | { kind: 'shares-game'; otherFile: string }
  | { kind: 'team-from-folder' }
  | { kind: 'title'; line: number; text: string }
  | { kind: 'totals'; lines: number[] }
  | { kind: 'unread-columns'; headers: string[] };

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
