// The parts of the game's screen, each as lines of text.
import type { Board, Path } from '../../core/board/board.ts';
import { turned } from '../../core/board/turn.ts';
import { printable } from '../../core/wording.ts';
import { faceText } from '../../report/grid.ts';
import { clipped, leftToRight, type Screen, style } from '../../report/text.ts';
import width from '../../report/width.ts';
import type { ListedWord } from '../../web/word-list.tsx';
import type { WordList } from '../lists.ts';

/** Exactly this wide, cut short or padded. */
export function fit(text: string, columns: number): string {
  const shown = clipped(printable(text), columns);
  return shown + ' '.repeat(columns - width(shown));
}

export const CELL_WIDTH = 5;

/** The cells of a path carry their step numbers, so that it shows without colour too. */
export function boardPane(board: Board, turns: number, path: Path, spaced: boolean, screen: Screen): string[] {
  const { rows, columns, cells } = turned(board, turns);
  const draw = (cell: number): string => {
    const face = board.faces[cell]!;
    const step = path.indexOf(cell) + 1;
    const shown = faceText(board, cell, screen);
    const text = ` ${shown}${fit(step > 0 ? String(step) : '', CELL_WIDTH - 1 - face.length)}`;
    return style(text, step > 0 ? 'inverse' : 'bold', screen);
  };
  const lines = Array.from({ length: rows }, (_, row) =>
    cells
      .slice(row * columns, (row + 1) * columns)
      .map(draw)
      .join(''),
  );
  return spaced ? lines.flatMap((line) => [line, ' '.repeat(columns * CELL_WIDTH)]) : lines;
}

/** Lists under their titles, in a window that follows the chosen word. */
export class ListPane {
  /** Among all the lists' words, or -1 if none is chosen. */
  chosen = -1;
  #top = 0;

  draw(lists: readonly WordList[], columns: number, rows: number, followEnd: boolean, screen: Screen): string[] {
    const lines = lists.flatMap(({ title, words }): (string | ListedWord)[] => [
      `${title} (${words.length})`,
      ...words,
    ]);
    const chosen = lists.flatMap(({ words }) => words)[this.chosen];
    const at = chosen ? lines.indexOf(chosen) : followEnd ? lines.length - 1 : this.#top + 1;
    const room = Math.max(1, rows - 1);
    this.#top = Math.max(0, Math.min(Math.max(this.#top, at - room + 1), at - 1, lines.length - room));
    const shown = lines.slice(this.#top, this.#top + room).map((line) => {
      if (typeof line === 'string') return style(fit(line, columns), 'bold', screen);
      const text = fit(
        `${line === chosen ? '>' : ' '} ${leftToRight(line.word)} ${line.shared ? '(shared)' : line.points}`,
        columns,
      );
      return line === chosen ? style(text, 'inverse', screen) : text;
    });
    const [above, below] = [this.#top, lines.length - this.#top - shown.length];
    const more = [above > 0 && `${above} above`, below > 0 && `${below} below`].filter(Boolean).join(', ');
    return [...shown, style(fit(more && `  ${more}`, columns), 'dim', screen)];
  }
}

/** Panes side by side. Each is given with its width, which its lines already have. */
export function beside(panes: readonly [lines: string[], columns: number][], rows: number): string[] {
  return Array.from(
    { length: rows },
    (_, row) => ` ${panes.map(([lines, columns]) => lines[row] ?? ' '.repeat(columns)).join('  ')}`,
  );
}
