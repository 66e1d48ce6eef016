import { formatBoard } from '../board/board.ts';
import { entryOf, groupBy } from '../collections.ts';
import { countLabels, type GameLabels, gameKey, LABELS, scopeKeys } from './labels.ts';
import type { BoardRow, TypedBoard } from './sheet.ts';

/** Finds each game's board. */
export class BoardBook<Row extends BoardRow> {
  readonly #boards: readonly Row[];
  /**
   * A game may lack a label that the boards have, such as a table. So there is one index for each set of lacking
   * labels, in which the boards are filed by their other labels.
   */
  readonly #indexes = new Map<string, Map<string, Row[]>>();

  constructor(boards: readonly Row[]) {
    this.#boards = boards;
  }

  /** The typed boards whose labels fit the game most closely. One for the game itself beats one for its whole round. */
  rowsFor(game: GameLabels): Row[] {
    if (this.#boards.length === 0) return [];
    const lacking = LABELS.filter((name) => game[name] === null);
    const blankedLabels = Object.fromEntries(lacking.map((name) => [name, null]));
    const withoutLacking = (row: GameLabels): GameLabels => (lacking.length === 0 ? row : { ...row, ...blankedLabels });
    const index = entryOf(this.#indexes, lacking.join(), () =>
      groupBy(this.#boards, (row) => gameKey(withoutLacking(row))),
    );
    const own = index.get(gameKey(game));
    if (own) return own;
    const fitting = scopeKeys(game).flatMap((key) => index.get(key) ?? []);
    const closest = fitting.reduce((most, row) => Math.max(most, countLabels(withoutLacking(row))), 0);
    return fitting.filter((row) => countLabels(withoutLacking(row)) === closest);
  }
}

/** The first of these boards that is not the same as the very first, if they disagree. */
export function firstDifferingBoard([first, ...others]: readonly TypedBoard[]): TypedBoard | undefined {
  return others.find(({ board }) => board !== first!.board && formatBoard(board) !== formatBoard(first!.board));
}
