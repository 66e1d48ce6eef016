// Answers a challenge by the same boards and rulings that scoring uses.

import type { Board } from '../core/board/board.ts';
import { groupBy } from '../core/collections.ts';
import { fold } from '../core/dictionary/spelling.ts';
import { checkWord, standsUnchallenged, type WordCheck } from '../core/scorer/check.ts';
import { countLabels, describeGame, type GameLabels, gameKey, scopeKeys } from '../core/scorer/labels.ts';
import { describePlayer, type Named, NOBODY, playerKey } from '../core/scorer/names.ts';
import { decidingRuling } from '../core/scorer/ruling-book.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { Referee } from '../core/scorer/verdict.ts';
import { listed, quote } from '../core/wording.ts';
import type { Entrants } from './entrants/entrants.ts';
import { fail, rosterFile } from './entrants/roster.ts';
import type { Layout } from './seating/seat-event.ts';
import type { LaidOutGame } from './seating/seating.ts';

/** Where a word was challenged, as far as it is known. */
export interface Challenge {
  game: GameLabels;
  player: Named;
  /** The games that fit the labels and the player. `board` is set only if exactly one does. */
  fitting: LaidOutGame[];
  board?: Board;
}

function memberNamed(named: Named, entrants: Entrants): Named {
  const found = entrants.find(named);
  if (found.length > 1)
    fail(`The player could be ${listed(found.map(describePlayer), 'or')}. Type the name with its team.`);
  return (
    found[0] ??
    fail(
      `${quote(describePlayer(named))} is not in ${rosterFile(entrants.individuals)}. Is it ${describePlayer(entrants.nearest(named))}?`,
    )
  );
}

/** Finds the game of a tournament in which a word was challenged. Any labels and name that single it out will do. */
export function challengeIn({ games, entrants }: Layout, labels: GameLabels, named?: Named): Challenge {
  const player = named ? memberNamed(named, entrants!) : NOBODY;
  if (countLabels(labels) === 0) return { game: labels, player, fitting: [] };
  const labelled = games.filter((game) => scopeKeys(game.labels).includes(gameKey(labels)));
  if (labelled.length === 0) fail(`The schedule has no ${describeGame(labels)}. Check the labels.`);

  // A typed sheet shows where a player really sat, even as a substitute. For a leg with no sheet yet, use the schedule.
  const isPlayer = (other: Named): boolean => playerKey(other) === playerKey(player);
  const scheduled = groupBy(entrants!.schedule.filter(isPlayer), gameKey);
  const playedLegs = labelled.filter(({ sheets }) => sheets.some(([sheet]) => isPlayer(sheet!)));
  const isElsewhere = (game: LaidOutGame): boolean =>
    playedLegs.some(({ labels: { round, leg } }) => round === game.labels.round && leg === game.labels.leg);
  const own = [...playedLegs, ...labelled.filter((game) => scheduled.has(game.key) && !isElsewhere(game))];
  const fitting = own.length > 0 ? own : labelled;
  if (fitting.length > 1) return { game: labels, player, fitting };
  return { game: fitting[0]!.labels, player, fitting, board: fitting[0]!.board?.board };
}

/**
 * The answer for each word, and the rulings on those words that are for other games or players. `stillCounting` are the
 * words that the dictionary lacks, but that score until a challenge is recorded.
 */
export function answerChallenge(
  words: readonly string[],
  { game, player, board }: Challenge,
  { book, rulings }: Layout,
  referee: Referee,
): { checks: WordCheck[]; narrower: Ruling[]; stillCounting: string[] } {
  const spell = (word: string): string => fold(word.trim(), referee.dictionary.alphabet);
  const onWords = words.map((word) => book.forGame(game).onWord(spell(word), player));
  const [asked, applied] = [new Set(words.map(spell)), new Set(onWords.flat())];
  const isNarrower = (ruling: Ruling): boolean =>
    ruling.ruling !== 'confirm' &&
    ruling.word !== null &&
    asked.has(spell(ruling.word)) &&
    !applied.has(book.firstAlike(ruling));
  const checks = words.map((word, index) => checkWord(word, board, referee, decidingRuling(onWords[index]!)));
  return {
    checks,
    stillCounting: checks.filter((check) => standsUnchallenged(check, referee.rules)).map(({ typed }) => typed),
    narrower: rulings.filter(isNarrower),
  };
}
