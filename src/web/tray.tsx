import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { BLOCKED, type Board, type Path, showFace } from '../core/board/board.ts';
import { turned } from '../core/board/turn.ts';
import { isUnderlined } from '../report/grid.ts';

/** What a pointer does on the cubes. */
export interface Touches {
  press(cell: number): void;
  dragTo(cell: number): void;
  release(): void;
}

/** The colour of a path: a word that scored, one that did not, or one that is not entered yet. */
export type Mood = 'good' | 'bad' | 'hint';

/** Cubes with no letters, for a board whose letters the player may not see. */
export function blankBoard({ rows, columns }: Pick<Board, 'rows' | 'columns'>): Board {
  return { rows, columns, faces: Array<string>(rows * columns).fill('') };
}

interface Props {
  board: Board;
  turns?: number;
  path?: Path;
  /** With no mood, the path is one that the player chose, and a screen reader reads it out. */
  mood?: Mood;
  /** Hides the cubes from a screen reader, where they are blank or only a picture. */
  mute?: boolean;
  touches?: Touches;
}

/** How near a drag must pass to a cube's centre, in cube widths. A diagonal drag then misses the cubes beside it. */
const REACH = 0.38;

/** The board as cubes, with a path lit on them. */
export function Tray({ board, turns = 0, path = [], mood, mute, touches }: Props): JSX.Element {
  const { rows, columns, cells } = turned(board, turns);
  const spotOf = (cell: number): [x: number, y: number] => [
    cells.indexOf(cell) % columns,
    Math.floor(cells.indexOf(cell) / columns),
  ];
  const last = useRef<[number, number] | undefined>(undefined);

  function pointOf(event: PointerEvent): [number, number] {
    const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    return [((event.clientX - left) / width) * columns, ((event.clientY - top) / height) * rows];
  }
  function cellAt(x: number, y: number, reach: number): number | undefined {
    const inside = x >= 0 && x < columns && y >= 0 && y < rows && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach;
    return inside ? cells[Math.floor(y) * columns + Math.floor(x)] : undefined;
  }
  function onPointerDown(event: PointerEvent): void {
    const cell = cellAt(...pointOf(event), 1);
    if (cell === undefined || event.button !== 0 || !event.isPrimary) return;
    // The word's field keeps the focus.
    event.preventDefault();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    last.current = pointOf(event);
    touches!.press(cell);
  }
  function onPointerMove(event: PointerEvent): void {
    if (!last.current || !event.isPrimary) return;
    const [[fromX, fromY], [x, y]] = [last.current, pointOf(event)];
    // A quick finger jumps, so the line between two of its reports counts too.
    const samples = Math.ceil(Math.hypot(x - fromX, y - fromY) * 8);
    for (let sample = 1; sample <= samples; sample++) {
      const cell = cellAt(fromX + ((x - fromX) * sample) / samples, fromY + ((y - fromY) * sample) / samples, REACH);
      if (cell !== undefined) touches!.dragTo(cell);
    }
    last.current = [x, y];
  }
  function onPointerUp(): void {
    if (last.current) touches!.release();
    last.current = undefined;
  }

  const spoken = Array.from({ length: rows }, (_, row) =>
    cells
      .slice(row * columns, (row + 1) * columns)
      .map((cell) => (board.faces[cell] === BLOCKED ? 'blocked' : showFace(board.faces[cell]!, board.hasDotlessI))),
  );
  return (
    <div class={`tray ${mood ?? ''}`} style={{ '--rows': rows, '--columns': columns }}>
      <div
        class={touches ? 'cubes live' : 'cubes'}
        aria-hidden="true"
        data-quick-taps
        {...(touches && { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp })}
      >
        <svg viewBox={`-0.5 -0.5 ${columns} ${rows}`} aria-hidden="true">
          <polyline points={path.map((cell) => spotOf(cell).join()).join(' ')} />
        </svg>
        {board.faces.map((face, cell) => {
          const [x, y] = spotOf(cell);
          const steps = path.flatMap((onPath, step) => (onPath === cell ? step + 1 : []));
          return (
            <div
              key={cell}
              class={face === BLOCKED ? 'cube blocked' : 'cube'}
              data-cell={cell}
              data-step={steps.join() || undefined}
              style={{ '--x': x, '--y': y }}
            >
              <span class={isUnderlined(face) ? 'underlined' : undefined}>
                {face === BLOCKED ? '' : showFace(face, board.hasDotlessI)}
              </span>
            </div>
          );
        })}
      </div>
      {!mute && (
        <table class="unseen" aria-label="The board">
          <tbody>
            {spoken.map((faces, row) => (
              <tr key={row}>
                {faces.map((face, column) => (
                  <td key={column}>{face}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="unseen" role="status">
        {!mood &&
          path
            .map(
              (cell) =>
                `${showFace(board.faces[cell]!, board.hasDotlessI)} in row ${spotOf(cell)[1] + 1}, column ${spotOf(cell)[0] + 1}`,
            )
            .join('; ')}
      </p>
    </div>
  );
}
