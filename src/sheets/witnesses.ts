// The three witnesses that can bear out a reading: the roster, the schedule and the boards.

import { type Board, formatBoard } from '../core/board/board.ts';
import { casedBoard } from '../core/board/fit-board.ts';
import { isOnBoard, isQuickToTrace } from '../core/board/trace.ts';
import { best, entryOf } from '../core/collections.ts';
import { fold } from '../core/dictionary/spelling.ts';
import { ENGLISH } from '../core/letters/alphabet.ts';
import { type Rules, toRules } from '../core/rules/rules.ts';
import { type GameLabels, gameKey, scopeKeys, toLabels } from '../core/scorer/labels.ts';
import { MAX_NAME_LENGTH } from '../core/scorer/names.ts';
import { type Context, splitTeam } from './context.ts';
import type { ReadOptions } from './options.ts';

/** Nearly every short word is on one of so many boards, so they would show nothing. */
const MOST_BOARDS = 200;

export class Witnesses {
  readonly rules: Rules;
  /**
   * With a schedule, words that go to the wrong player or game leave a seat empty, and that is reported by itself. So
   * the schedule bears out any reading of whose words they are.
   */
  readonly hasSchedule: boolean;
  readonly #options: ReadOptions;
  /** By `gameKey`: the boards that are given for exactly that scope, and those of all the games within it. */
  readonly #boardsFor = new Map<string, Map<string, Board>>();
  readonly #boardsWithin = new Map<string, Map<string, Board>>();
  readonly #toIndex: (GameLabels & { board: Board })[];

  constructor(options: ReadOptions) {
    this.#options = options;
    this.rules = options.rules ?? toRules();
    this.hasSchedule = options.schedule !== undefined;
    this.#toIndex = [...(options.boards ?? [])];
  }

  /** Adds the board that was typed beside a sheet, since it may be the only one that its game has. */
  learnBoard({ board, ...labels }: Context): void {
    if (board && this.#toIndex.at(-1)?.board !== board) this.#toIndex.push({ ...toLabels(labels), board });
  }

  isEntrant(name: string): boolean {
    return name.length <= MAX_NAME_LENGTH && (this.#options.isEntrant?.(splitTeam(name).player) ?? false);
  }

  isWord(text: string): boolean {
    return this.#options.isWord(text);
  }

  /** The boards on which sheets with this context may have been played. There are none if that is not known. */
  boardsOf(context: Context): Board[] {
    if (context.board) return [casedBoard(context.board, this.#options.alphabet ?? ENGLISH)].filter(isQuickToTrace);
    // Most files need no witness, so the boards are sorted by game only when one does.
    for (const typed of this.#toIndex.splice(0)) {
      const text = formatBoard(typed.board);
      entryOf(this.#boardsFor, gameKey(typed), () => new Map()).set(text, typed.board);
      for (const key of scopeKeys(typed)) entryOf(this.#boardsWithin, key, () => new Map()).set(text, typed.board);
    }
    const keys = scopeKeys(toLabels(context));
    const found = this.#boardsWithin.get(keys[0]!) ?? keys.map((key) => this.#boardsFor.get(key)).find(Boolean);
    const boards = found && found.size <= MOST_BOARDS ? [...found.values()] : [];
    return boards.every(isQuickToTrace) ? boards : [];
  }

  /** The words that are on the board, or on the one board that has most of them. With no board, all of them are. */
  onBoard(words: readonly string[], context: Context): string[] {
    const spell = (word: string): string => fold(word, this.#options.alphabet ?? ENGLISH);
    const long = words.filter((word) => spell(word).length >= this.rules.minLength);
    const byBoard = this.boardsOf(context).map((board) =>
      long.filter((word) => isOnBoard(board, spell(word), this.rules.reuse)),
    );
    return best(byBoard, ({ length }) => length) ?? long;
  }

  /** The words that are in the dictionary and on the board. */
  playable(words: readonly string[], context: Context): string[] {
    const listed = words.filter((word) => this.isWord(word));
    return listed.length > 0 ? this.onBoard(listed, context) : [];
  }

  isPlayable(word: string, context: Context): boolean {
    return this.playable([word], context).length > 0;
  }

  /** Whether any of these words could earn or cost points on a sheet. */
  mayCount(words: readonly string[], context: Context): boolean {
    if (this.rules.penalty !== 0) return words.length > 0;
    return (
      (this.rules.check === 'challenged' ? this.onBoard(words, context) : this.playable(words, context)).length > 0
    );
  }
}
