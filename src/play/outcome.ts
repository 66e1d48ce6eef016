import { parseBoard } from '../core/board/parse-board.ts';
import type { Language } from '../core/letters/languages.ts';
import { checkWord } from '../core/scorer/check.ts';
import { judgeGame } from '../core/scorer/judge.ts';
import { labelsOf } from '../core/scorer/labels.ts';
import { rankSheets } from '../core/scorer/ranking.ts';
import { GameRulings } from '../core/scorer/ruling-book.ts';
import type { ScoredSheet } from '../core/scorer/scores.ts';
import { describeVerdict, type Verdict } from '../core/scorer/verdict.ts';
import { listed, plural } from '../core/wording.ts';
import { leftToRight } from '../report/text.ts';
import { offeredWords, type PlayWord, type Puzzle, refereeOf } from './words.ts';

/** What a player hears at once about a word. Whether it is shared shows only at the end. */
export interface Answer {
  word: string;
  verdict: Verdict;
  points: number;
  path: number[] | null;
  text: string;
}

export function answerTo(typed: string, found: readonly string[], puzzle: Puzzle): Answer {
  const { word, verdict, points, path, reason } = checkWord(typed, parseBoard(puzzle.board), refereeOf(puzzle));
  const shown = word.length > 40 ? `${word.slice(0, 40)}…` : word;
  if (found.includes(word)) return { word, verdict: 'repeat', points: 0, path, text: `${shown}: you already have it` };
  const why = verdict === 'not-a-word' ? '' : `: ${reason}`;
  return {
    word,
    verdict,
    points,
    path,
    text: reason
      ? `${shown} is ${describeVerdict(verdict)}${why}`
      : `${leftToRight(shown)}: ${plural(points, 'point')}`,
  };
}

export interface Outcome {
  /** In rank order. */
  sheets: ScoredSheet[];
  /** Every word on the board. */
  words: PlayWord[];
  language: Language;
  allowsRudeWords?: boolean;
}

/** Scores the game with the same referee that scores paper sheets. `found` holds each player's words. */
export function outcomeOf(puzzle: Puzzle, found: ReadonlyMap<string, readonly string[]>): Outcome {
  const sheets = [...found].map(([player, words]) => ({
    player,
    team: null,
    source: null,
    words: words.map((typed) => ({ typed, source: null })),
  }));
  const game = { ...labelsOf({}), board: parseBoard(puzzle.board), sheets };
  const judged = judgeGame(game, refereeOf(puzzle), new GameRulings([]));
  return outcomeWith(puzzle, rankSheets(judged.sheets, puzzle.rules.tieBreak));
}

/** The outcome of a game whose sheets are already scored and ranked. */
export function outcomeWith({ words, alphabet, allowsRudeWords }: Puzzle, sheets: ScoredSheet[]): Outcome {
  return { sheets, words, language: alphabet.language, allowsRudeWords };
}

/** The words that a player did not find, best first. */
export function missedBy(player: string, outcome: Outcome): { common: PlayWord[]; obscure: PlayWord[] } {
  const found = new Set(outcome.sheets.find((sheet) => sheet.player === player)?.words.map(({ word }) => word));
  const missed = offeredWords(outcome, outcome.language)
    .filter(({ word }) => !found.has(word))
    .sort((a, b) => b.points - a.points);
  return { common: missed.filter(({ common }) => common), obscure: missed.filter(({ common }) => !common) };
}

/** A sentence that says who won, written for the player who is named `you`. */
export function headline({ sheets }: Outcome, you: string): string {
  const winners = sheets.filter((sheet) => sheet.rank === 1);
  const { player, tieBreak } = winners[0]!;
  const points = plural(winners[0]!.points, 'point');
  if (sheets.length === 1) return `${player === you ? 'You' : player} scored ${points}`;
  if (winners.length > 1) return `${listed(winners.map(({ player }) => player))} tie with ${points}`;
  return `${player === you ? 'You win' : `${player} wins`} with ${points}${tieBreak ? `, by ${tieBreak}` : ''}`;
}
