import type { Board } from '../core/board/board.ts';
import type { Judgement } from '../core/scorer/judge.ts';
import { writingsIn } from '../core/scorer/judge.ts';
import type { GameLabels } from '../core/scorer/labels.ts';
import { MOST_CELLS, wordsOn } from '../core/scorer/missed.ts';
import type { GameRulings } from '../core/scorer/ruling-book.ts';
import type { JudgedGame, Scorer } from '../core/scorer/score-game.ts';
import type { Game } from '../core/scorer/sheet.ts';
import type { Lexicon } from '../core/scorer/verdict.ts';

/** A scorer who also knows which words people are likely to write. */
export interface Reviewer extends Scorer {
  /** The everyday words of the dictionary's language. Without them, every word counts as an everyday word. */
  everyday?: Lexicon;
}

/** All that the review knows about one game: its sheets, their verdicts, its board and its rulings. */
export interface GameContext extends Judgement {
  labels: GameLabels;
  /** The game as typed. Its sheets are in the same order as the judged `sheets`. */
  game: Game;
  /** Absent if the game has none, or one too large to review. */
  board?: Board;
  /** The dictionary's words that are on the board, longest first. */
  onBoard: readonly string[];
  reviewer: Reviewer;
  rulings: GameRulings;
  /** The indexes of the sheets that seem to belong to another game. Their words are no evidence about this one. */
  strays: ReadonlySet<number>;
}

/** `strays` are the indexes of the sheets that seem to belong to another game. */
export function contextOf(
  { labels, game, sheets, used }: JudgedGame,
  reviewer: Reviewer,
  rulings: GameRulings,
  strays: ReadonlySet<number> = new Set(),
): GameContext {
  const board = game.board && game.board.faces.length <= MOST_CELLS ? game.board : undefined;
  // Scoring had these two, but to keep them for every game would take much memory.
  const [writings, onBoard] = [writingsIn(sheets), board ? wordsOn(board, reviewer.solver) : []];
  return { sheets, writings, used, labels, game, board, onBoard, reviewer, rulings, strays };
}

export type ContextWithBoard = GameContext & { board: Board };

export function hasBoard(context: GameContext): context is ContextWithBoard {
  return context.board !== undefined;
}

export function isEveryday(word: string, { everyday }: Reviewer): boolean {
  return everyday?.has(word) ?? true;
}
