import { BLOCKED, type Board, neighboursOf, type Path } from '../../core/board/board.ts';

/**
 * One touch of the cubes, from the press to the release. A tap adds a cube to the word so far, and a drag spells a
 * whole word.
 */
export class Gesture {
  /** The cubes of the word so far. */
  path: Path;
  readonly #board: Board;
  readonly #reuse: boolean;
  readonly #beganOnLastCube: boolean;
  #hasDragged = false;

  /** Begins with a press on `cell`, when the word so far has the cubes `before`. */
  constructor(cell: number, before: Path, board: Board, reuse: boolean) {
    this.#board = board;
    this.#reuse = reuse;
    this.#beganOnLastCube = cell === before.at(-1);
    this.path = before;
    if (this.#beganOnLastCube || board.faces[cell] === BLOCKED) return;
    if (this.#canAdd(cell)) this.path = [...before, cell];
    // A tap on an earlier cube of the word goes back to that cube. A tap on any other cube starts a new word.
    else if (before.includes(cell)) this.path = before.slice(0, before.lastIndexOf(cell) + 1);
    else this.path = [cell];
  }

  dragTo(cell: number): void {
    if (cell === this.path.at(-1)) return;
    // A drag starts a new word, unless it began on the last cube of the word so far.
    if (!this.#hasDragged && !this.#beganOnLastCube) this.path = this.path.slice(-1);
    // Where a cube can't be used again, dragging back onto the cube before takes the last one off.
    const isGoingBack = !this.#reuse && cell === this.path.at(-2);
    if (!isGoingBack && !this.#canAdd(cell)) return;
    this.path = isGoingBack ? this.path.slice(0, -1) : [...this.path, cell];
    this.#hasDragged = true;
  }

  /** The end of a drag enters the word, and so does a second tap on its last cube. */
  get entersWord(): boolean {
    return this.#hasDragged || this.#beganOnLastCube;
  }

  #canAdd(cell: number): boolean {
    const last = this.path.at(-1);
    return (
      last !== undefined &&
      this.#board.faces[cell] !== BLOCKED &&
      neighboursOf(this.#board, last).includes(cell) &&
      (this.#reuse || !this.path.includes(cell))
    );
  }
}
