// Sheets and boards, first as they were typed (`TypedSheet`, `TypedBoard`) and then as they are judged (`Sheet`,
// `Game`).
import type { Board } from '../board/board.ts';
import type { GameLabels } from './labels.ts';
import type { Player } from './names.ts';

export interface WrittenWord {
  typed: string;
  /** Such as `sheets.csv:4`. */
  source: string | null;
  /** Whether the typist has checked the paper again, and confirmed that it says this. */
  confirmed?: boolean;
}

/** One player's words for one game, as typed in one place. It may be only a stretch, which is a part of the sheet. */
export interface TypedSheet extends GameLabels, Player {
  /** Absent if only the labels were typed. A sheet with no word on it has an empty list. */
  words?: WrittenWord[];
  /** How many words the paper holds, if that was typed. */
  written?: number;
  board?: Board;
  /** Where it starts, such as `sheets.csv:4`. */
  source: string;
  /** The file that it is in. All the tabs of a workbook have the same. */
  file?: string;
  /** Stretches with the same origin, such as the rows of one file, are parts of one copy of the sheet. */
  origin: string;
  /** Whether the cell for its table was blank, so that the table was taken from the row above. */
  tableCarried?: boolean;
  /** Set only on a correction, which is a whole sheet and replaces all else that was typed for its player or seat. */
  revision?: number;
}

/** A board, for every game that has these labels. */
export interface TypedBoard extends GameLabels {
  board: Board;
  source: string;
}

/** A row of boards whose board can't be read. Its games have no board that they could be scored on. */
export interface UnreadBoard extends GameLabels {
  board?: undefined;
  typed: string;
  /** The cause and the remedy. */
  fault: string;
  source: string;
}

export type BoardRow = TypedBoard | UnreadBoard;

/** All of one player's words for one game. */
export interface Sheet extends Player {
  words: readonly WrittenWord[];
  /** How many words the paper holds, if someone counted them. */
  written?: number;
  source: string | null;
}

export interface Game extends GameLabels {
  board?: Board;
  /** Where the board was typed. */
  boardSource?: string;
  sheets: Sheet[];
}
