// Whatever the reader can't be sure of is an assumption, and `isSafe` judges every one. A safe assumption is a note in
// its file's account. Any other is a question, which keeps the ranks unsettled until it is answered.

import { formatBoard } from '../core/board/board.ts';
import { groupBy } from '../core/collections.ts';
import type { Hint } from '../core/hints.ts';
import { cancelsShared } from '../core/rules/rules.ts';
import type { ReadingFinding } from './accounts.ts';
import { caseOf, isTitleWord } from './classify.ts';
import type { Context } from './context.ts';
import type { Witnesses } from './witnesses.ts';

/** A longer list of lines or cells would bury the sentence that holds it. */
export const MOST_LISTED = 8;

/** The words of a cell, a line or a sheet, and what is known of their game. */
export interface Piece {
  words: readonly string[];
  context: Context;
}

/** What the other reading would change. */
export type Stake =
  | { on: 'nothing' | 'anything' }
  /** Cells that are not read would be someone's words. */
  | { on: 'left-out'; cells: readonly Piece[] }
  /** These words would count where they don't, or the other way round. */
  | { on: 'words'; pieces: readonly Piece[] }
  /** These words would be another player's, or from another game. */
  | { on: 'owner'; pieces: readonly Piece[] }
  /** This would be no player's name, or not all of one. */
  | { on: 'name'; name: string; pieces: readonly Piece[] }
  /** These parts would be one game where they are several, or the other way round. */
  | { on: 'game'; parts: readonly (readonly Piece[])[] }
  /** Sheets would have other labels. `meetsOthers` says whether that would change whom they play against. */
  | { on: 'label'; contexts: readonly [Context, Context]; meetsOthers: boolean };

export interface Assumption {
  /** Such as `sheets.xlsx[Round 1]`. */
  gridName: string;
  line?: number;
  /** How it was read, as a clause, such as `line 1 is a title: "Spring Cup"`. */
  taken: string;
  /** The other reading, and how to choose between the two, in whole sentences. */
  otherwise: string;
  hints?: Hint[];
  stake: Stake;
  /** Whether it is so usual that its note need not be shown among many files. */
  isRoutine?: boolean;
}

/** Among names and headings, a few are words of a board by chance. More than this share of the cells are not. */
const SHARE_BY_CHANCE = 1 / 3;

/** Whether cells hold words that a player may have written, and not names, headings or sentences. */
function mayBeSheet(cells: readonly Piece[], witnesses: Witnesses): boolean {
  const filled = cells.filter(({ words }) => words.length > 0);
  let found = 0;
  return filled.some(({ words, context }) => {
    const playable = witnesses.playable(words, context);
    const isLower = playable.some((word) => caseOf(word) === 'lower');
    // In "Ana: tear" half the words are on the board, but so they may be in "Main Hall".
    if (isLower) return playable.length * 2 >= words.length;
    const telling = playable.filter((word) => !isTitleWord(word)).length;
    return telling * 2 > words.length && (telling > 2 || ++found >= filled.length * SHARE_BY_CHANCE);
  });
}

/** Whether some word would cancel across the parts, or be a repeat, if they were one game. */
function haveWordInCommon(parts: readonly (readonly Piece[])[], witnesses: Witnesses): boolean {
  const partsByWord = new Map<string, number>();
  return parts.some((part, index) =>
    part.some(({ words, context }) =>
      words.some((word) => {
        const key = `${word.toLowerCase()} ${cancelsShared(witnesses.rules) ? '' : context.player}`;
        const first = partsByWord.get(key) ?? index;
        partsByWord.set(key, first);
        return first !== index && witnesses.mayCount([word], context);
      }),
    ),
  );
}

/** Whether a witness bears the assumption out, or the other reading would give the same points. */
export function isSafe({ stake }: Pick<Assumption, 'stake'>, witnesses: Witnesses): boolean {
  const changeNothing = (pieces: readonly Piece[]): boolean =>
    !pieces.some(({ words, context }) => witnesses.mayCount(words, context));
  switch (stake.on) {
    case 'nothing':
      return true;
    case 'anything':
      return false;
    case 'left-out':
      return !mayBeSheet(stake.cells, witnesses);
    case 'words':
      return changeNothing(stake.pieces);
    case 'owner':
      return witnesses.hasSchedule || changeNothing(stake.pieces);
    case 'name':
      return witnesses.isEntrant(stake.name) || changeNothing(stake.pieces);
    case 'game':
      return witnesses.hasSchedule || !haveWordInCommon(stake.parts, witnesses);
    case 'label': {
      const [one, other] = stake.contexts.map((context) => witnesses.boardsOf(context).map(formatBoard).join());
      return witnesses.hasSchedule || (!stake.meetsOthers && one === other);
    }
  }
}

export function sourceOfAssumption({ gridName, line }: Assumption): string {
  return line === undefined ? gridName : `${gridName}:${line}`;
}

/**
 * The questions that unsafe assumptions raise. Those that differ only in their place make one question. One fault often
 * raises several on its line, so a line is asked about once, and for the gravest reason first.
 */
export function toQuestions(unsafe: readonly Assumption[]): ReadingFinding[] {
  const gravest = [...groupBy(unsafe, sourceOfAssumption).values()].map(
    (onLine) => onLine.find(({ stake }) => stake.on === 'anything') ?? onLine[0]!,
  );
  return [...groupBy(gravest, ({ taken, otherwise }) => `${taken}\n${otherwise}`).values()].map((alike) => {
    const { taken, otherwise, hints = [], stake } = alike[0]!;
    const kind = stake.on === 'game' ? 'game-assumed' : 'cell-assumed';
    return {
      kind,
      source: sourceOfAssumption(alike[0]!),
      places: alike.map(sourceOfAssumption),
      taken,
      otherwise,
      hints,
    };
  });
}
