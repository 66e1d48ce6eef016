// Hints for whoever is solving a board by hand.
import { type Board, showFace } from '../core/board/board.ts';
import type { Totals } from '../core/solver/solver.ts';
import type { WordCounts } from '../core/solver/word-counts.ts';
import { plural } from '../core/wording.ts';
import type { CsvLine } from '../files/csv.ts';
import { totalsLine } from './solution.ts';
import { joinLines, leftToRight, type Screen, style } from './text.ts';

export function wordCountsText(
  board: Board,
  totals: Totals,
  { byLength, byFirstCell }: WordCounts,
  screen: Screen,
): string {
  const width = String(totals.count).length;
  const lengths = Object.entries(byLength).map(
    ([length, count]) => `  ${plural(Number(length), 'letter').padStart(10)}  ${String(count).padStart(width)}`,
  );
  const room = String(byFirstCell.reduce((most, count) => Math.max(most, count), 0)).length;
  const cells = board.faces.map(
    (face, cell) =>
      `${leftToRight(showFace(face, board.hasDotlessI).padEnd(2))} ${String(byFirstCell[cell]).padEnd(room)}`,
  );
  const rows = Array.from({ length: board.rows }, (_, row) =>
    `  ${cells.slice(row * board.columns, (row + 1) * board.columns).join('   ')}`.trimEnd(),
  );
  const heading = (text: string): string => style(text, 'bold', screen);
  return joinLines([
    totalsLine(totals),
    '',
    heading('Words by length'),
    ...lengths,
    '',
    heading('Words by first cell'),
    ...rows,
  ]);
}

export function wordCountsTable({ faces }: Board, { byLength, byFirstCell }: WordCounts): CsvLine[] {
  return [
    ['length', 'cell', 'face', 'words'],
    ...Object.entries(byLength).map(([length, count]) => [Number(length), null, null, count]),
    ...byFirstCell.map((count, cell) => [null, cell, faces[cell]!, count]),
  ];
}
