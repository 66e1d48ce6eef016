import type { Board } from './board.ts';

/** A board as it is seen after some quarter turns clockwise. Cells keep their numbers, so paths need no change. */
export interface Turned {
  rows: number;
  columns: number;
  /** Along the rows as they are seen: the cell at each place. */
  cells: number[];
}

export function turned({ rows, columns, faces }: Board, turns: number): Turned {
  let seen: Turned = { rows, columns, cells: [...faces.keys()] };
  for (let turn = 0; turn < turns % 4; turn++) {
    const old = seen;
    const cells = old.cells.map(
      (_, place) => old.cells[(old.rows - 1 - (place % old.rows)) * old.columns + Math.floor(place / old.rows)]!,
    );
    seen = { rows: old.columns, columns: old.rows, cells };
  }
  return seen;
}
