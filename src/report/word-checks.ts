import type { Board } from '../core/board/board.ts';
import type { WordCheck } from '../core/scorer/check.ts';
import { plural, printable } from '../core/wording.ts';
import { toCsv } from '../files/csv.ts';
import { grid } from './grid.ts';
import { rulingNote } from './score-tables.ts';
import { joinLines, type Screen } from './text.ts';

export function checkText(
  { word, verdict, points, path, reason, ruling }: WordCheck,
  board: Board | undefined,
  screen: Screen,
): string {
  const whenValid = `${board ? 'on the board' : 'a word'}, ${plural(points, 'point')}`;
  const line = printable(
    `${word}: ${reason ? `${verdict}: ${reason}` : whenValid}${ruling ? ` [${rulingNote(ruling)}]` : ''}`,
  );
  return joinLines(board && path && !reason ? [line, ...grid(board, screen, path)] : [line]);
}

export function checksCsv(checks: readonly WordCheck[]): string {
  const rows = checks.map(({ word, verdict, points, path, reason }) => [
    word,
    verdict,
    points,
    path?.join(' ') ?? null,
    reason,
  ]);
  return toCsv([['word', 'verdict', 'points', 'path', 'reason'], ...rows]);
}
