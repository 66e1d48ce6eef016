import type { Board } from '../core/board/board.ts';
import { groupBy } from '../core/collections.ts';
import type { FoundWord, Solution, Totals } from '../core/solver/solver.ts';
import { plural } from '../core/wording.ts';
import { type CsvLine, toCsv } from '../files/csv.ts';
import { grid } from './grid.ts';
import { joinLines, leftToRight, type Screen, style, wrapped } from './text.ts';

export function totalsLine({ board, count, points }: Totals): string {
  return `${board}: ${plural(count, 'word')}, ${plural(points, 'point')}`;
}

/** The words under a heading for each length. They come longest first. */
function wordsByLength(words: readonly FoundWord[], screen: Screen, paths = false): string[] {
  // A program that reads the words must get no unseen marks.
  const inOrder = screen.styled ? leftToRight : String;
  return [...groupBy(words, ({ word }) => word.length)].flatMap(([length, group]) => {
    // With points by letter, words of one length differ, so each shows its own.
    const areEqual = group.every(({ points }) => points === group[0]!.points);
    const each = areEqual ? `, ${plural(group[0]!.points, 'point')} each` : '';
    const show = ({ word, points }: FoundWord): string => inOrder(word) + (areEqual ? '' : `(${points})`);
    return [
      style(`${plural(length, 'letter')}${each} (${group.length})`, 'bold', screen),
      ...(paths
        ? group.map((found) => `  ${show(found)}  ${found.path.join(' ')}`)
        : wrapped('  ', group.map(show), screen)),
    ];
  });
}

export function solutionText(board: Board, solution: Solution, screen: Screen, paths: boolean): string {
  const picture = board.columns * 3 < screen.columns ? [...grid(board, screen), ''] : [];
  return joinLines([...picture, totalsLine(solution), '', ...wordsByLength(solution.words, screen, paths)]);
}

const WORD_COLUMNS = ['word', 'points', 'path'];

export function wordRow({ word, points, path }: FoundWord): CsvLine {
  return [word, points, path.join(' ')];
}

export function wordsCsv(words: readonly FoundWord[]): string {
  return toCsv([WORD_COLUMNS, ...words.map(wordRow)]);
}

/** The header above the rows that `SolutionWriter` writes for many boards. */
export function batchColumns(totals?: boolean): string[] {
  return totals ? ['board', 'count', 'points'] : ['board', ...WORD_COLUMNS];
}
