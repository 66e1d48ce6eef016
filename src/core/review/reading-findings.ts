// What the sheet reader finds that may make a score wrong. src/reports/reading.ts puts it into words.
import type { GameLabels, LabelName } from '../game/labels.ts';
import type { Hint } from '../hints.ts';
import type { LayoutName, SkipReason } from '../referee/reading.ts';

/** A cell of a workbook, such as `B4`, and the text that is struck through or the error that it shows. */
export interface DoubtfulCell {
  address: string;
  text?: string;
}

export type ReadingFinding = {
  /** Where it is, or first is, such as `sheets.csv:4`. */
  source: string;
  hints: Hint[];
} & (
  | { kind: 'file-skipped'; reason: SkipReason }
  /** Files with names such as `1.csv` and `2.csv` make one game, and may be two. */
  | { kind: 'games-joined'; game: GameLabels; otherSource: string }
  /** Labels such as `Heat 1` and `Round 1` make two games, and may be one. */
  | { kind: 'labels-apart'; label: LabelName; typed: [string, string]; otherSource: string }
  | { kind: 'struck-cells' | 'error-cells' | 'formulas-without-values' | 'swallowed-lines'; cells: DoubtfulCell[] }
  /** Each run is its first and last line. */
  | { kind: 'hidden-rows'; runs: [number, number][] }
  /** The first line of `count` players' lists could be a title or words. */
  | { kind: 'title-or-words'; text: string; readAs: 'title' | 'words' | 'name'; count: number }
  /** `count` files with no header could have another layout. */
  | { kind: 'layout-doubtful'; firstRow: string[]; readAs: LayoutName; count: number }
);

/** The code of the warning that each kind of finding gives. */
export const READING_CODES = {
  'file-skipped': 'file-skipped',
  'games-joined': 'sheet-misfiled',
  'labels-apart': 'sheet-misfiled',
  'struck-cells': 'cell-doubtful',
  'error-cells': 'cell-doubtful',
  'formulas-without-values': 'cell-doubtful',
  'swallowed-lines': 'cell-doubtful',
  'hidden-rows': 'cell-doubtful',
  'title-or-words': 'cell-doubtful',
  'layout-doubtful': 'cell-doubtful',
} as const satisfies Record<ReadingFinding['kind'], string>;

export function isReadingFinding(finding: { kind: string }): finding is ReadingFinding {
  return finding.kind in READING_CODES;
}

/** What tells a finding from others of its kind. It leaves out the line, since rows move as others are typed above them. */
export function particularsOfReading({ source }: ReadingFinding): string {
  return source.replace(/:\d+$/, '');
}
