import { type Board, type Path, showFace } from '../core/board/board.ts';
import { leftToRight, type Screen, style } from './text.ts';

/** The real cubes underline these, since each reads as another letter when it is turned. */
export function isUnderlined(face: string): boolean {
  return face === 'm' || face === 'w' || face === 'z';
}

/** A cell's face for a terminal. */
export function faceText({ faces, hasDotlessI }: Board, cell: number, screen: Screen): string {
  const shown = leftToRight(showFace(faces[cell]!, hasDotlessI));
  return isUnderlined(faces[cell]!) ? style(shown, 'underline', screen) : shown;
}

/** The board as lines of text. With a path, each of its cells carries its step numbers. */
export function grid(board: Board, screen: Screen, path: Path = []): string[] {
  const steps = new Map<number, number[]>();
  for (const [step, cell] of path.entries()) steps.set(cell, [...(steps.get(cell) ?? []), step + 1]);
  const marks = board.faces.map((_, cell) => steps.get(cell)?.join(',') ?? '');
  const cellWidth = marks.reduce((most, mark) => Math.max(most, mark.length + 3), 3);

  const cells = board.faces.map((face, cell) => {
    const mark = marks[cell]!;
    let text = faceText(board, cell, screen) + mark;
    if (path.length > 0) text = style(text, mark ? 'bold' : 'dim', screen);
    return text + ' '.repeat(cellWidth - face.length - mark.length);
  });
  return Array.from({ length: board.rows }, (_, row) =>
    `  ${cells.slice(row * board.columns, (row + 1) * board.columns).join('')}`.trimEnd(),
  );
}
