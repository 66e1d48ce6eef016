// What the sheet reader finds that may make a score wrong. src/report/reading.ts puts it into words.
import type { Hint } from '../core/hints.ts';
import type { SkipReason } from './accounts.ts';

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
