// The verdicts that a typist is shown while typing a sheet. The sheet is judged as if it were alone at its table, so
// that the verdicts reveal nothing about any other sheet.

import type { Board } from '../../core/board/board.ts';
import { JoggleError } from '../../core/errors.ts';
import { judgeGame } from '../../core/scorer/judge.ts';
import { GameRulings } from '../../core/scorer/ruling-book.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import { changed } from '../../review/board-changes.ts';
import { scoreEvent } from '../../tournament/score-event.ts';
import type { OwnWord } from '../protocol.ts';
import type { DeskState, SeatRecord } from './state.ts';
import type { StoredContent } from './typing.ts';

/**
 * If at least this many dictionary words are not on the board, and no more words than that are on it, the board is
 * probably mistyped. It is then in doubt even if no single change to it would make the words fit.
 */
const MANY_OFF_BOARD = 4;

/**
 * Ignores the rulings on a whole sheet. A forfeited sheet gets no verdicts in the scores, but its typist needs them.
 */
class RulingsOnWords extends GameRulings {
  override onSheet(): Ruling[] {
    return [];
  }
}

export function ownVerdicts(
  { game, scheduled }: SeatRecord,
  { player, words }: StoredContent,
  board: Board | undefined,
  state: DeskState,
): OwnWord[] {
  const gameWithOneSheet = { ...game.labels, board, sheets: [{ player, team: scheduled.team, words, source: null }] };
  const referee = { dictionary: state.dictionaries.dictionary, rules: state.rules };
  const judge = (rulings: GameRulings): OwnWord[] =>
    judgeGame(gameWithOneSheet, referee, rulings).sheets[0]!.words.map(({ word, typed, verdict }) => ({
      word,
      typed,
      verdict,
    }));
  try {
    return judge(new RulingsOnWords(state.layout.book.forGame(game.labels).scopes));
  } catch (error) {
    // Two rulings contradict each other. The organiser must settle that, and meanwhile typing goes on without rulings.
    if (error instanceof JoggleError && error.input === 'rulings') return judge(new GameRulings([]));
    throw error;
  }
}

/**
 * Says whether the words that are not on the board suggest that the board was mistyped. Gives the cells to check, or an
 * empty list if any cell may be wrong, or `undefined` if the board is not in doubt.
 */
export function doubtfulCells(
  { game }: SeatRecord,
  words: readonly OwnWord[],
  board: Board,
  { dictionaries, rules }: DeskState,
): number[] | undefined {
  const wordsOffBoard = words.filter(
    ({ word, verdict }) => verdict === 'not-on-board' && dictionaries.dictionary.has(word),
  ).length;
  if (wordsOffBoard < 2) return undefined;
  const sheet = {
    ...game.labels,
    player: 'The player',
    team: null,
    board,
    source: '',
    origin: '',
    words: words.map(({ typed }) => ({ typed, source: null })),
  };
  const { findings } = scoreEvent({ rules, sheets: [sheet], boards: [], rulings: [] }, dictionaries);
  const query = findings.find((finding) => finding.kind === 'board-mistyped');
  if (query)
    return changed(board, query.change).faces.flatMap((face, cell) => (face === board.faces[cell] ? [] : cell));
  const wordsOnBoard = words.filter(({ verdict }) => verdict === 'scored').length;
  return wordsOffBoard >= MANY_OFF_BOARD && wordsOffBoard >= wordsOnBoard ? [] : undefined;
}
