// How long a large tournament takes to score again after one edit, and to score with many rulings. It is timed inside
// one process.

import { groupBy } from '../src/core/collections.ts';
import { seededRandom } from '../src/core/random.ts';
import { toRules } from '../src/core/rules/rules.ts';
import { gameKey } from '../src/core/scorer/labels.ts';
import { type Ruling, toRuling } from '../src/core/scorer/rulings.ts';
import { loadDictionary, withEverydayWords } from '../src/disk/dictionary.ts';
import { draw } from '../src/tournament/draw.ts';
import { apply } from '../src/tournament/edits.ts';
import type { Event } from '../src/tournament/event.ts';
import { toEvent } from '../src/tournament/given.ts';
import { scoreEvent } from '../src/tournament/score-event.ts';
import { madeUpGames, TEAMS } from '../test/support/made-up.ts';
import { atMost, type Figures, whole } from './table.ts';
import { bestTimes } from './timing.ts';

const [ROUNDS, LEGS, TABLES] = [100, 3, 4];
const WORDS_A_SHEET = 21;
const EDITS = 100;
const RULINGS = { few: 200, many: 2_000 };

function largeTournament(): Event {
  const roster = Object.entries(TEAMS).flatMap(([team, players]) =>
    players.map((player, place) => ({ team, player, seat: place + 1, source: 'teams.csv' })),
  );
  const { schedule } = draw(roster, { pairing: 'seats', seed: 'bench', rounds: ROUNDS, legs: LEGS });
  const seatsByGame = groupBy(schedule, gameKey);
  const games = madeUpGames(ROUNDS * LEGS * TABLES, WORDS_A_SHEET, seededRandom('bench')).map((game) => {
    const seats = seatsByGame.get(gameKey(game))!;
    return { ...game, sheets: seats.map(({ team, player }, place) => ({ ...game.sheets[place]!, team, player })) };
  });
  return { ...toEvent({ games }, toRules()), tournament: { roster, schedule, pairing: 'seats' } };
}

/**
 * Most of these rulings adjust a team's points, or accept a word for it in every game. A few forfeit its games of one
 * leg.
 */
function teamWideRulings({ sheets }: Event, count: number): Ruling[] {
  return sheets.slice(0, count).map(({ team, round, leg, words }, number) => {
    if (number % 25 === 0) return toRuling({ ruling: 'forfeit', team, round, leg });
    if (number % 2 === 0) return toRuling({ ruling: 'adjust', team, points: 1 });
    return toRuling({ ruling: 'accept', team, word: words![0]!.typed });
  });
}

export function rescoring(figures: Figures): void {
  const dictionaries = withEverydayWords(loadDictionary());
  let event = largeTournament();
  const withRulings = (count: number): Event => ({ ...event, rulings: teamWideRulings(event, count) });
  const [few, many] = [withRulings(RULINGS.few), withRulings(RULINGS.many)];
  const [afresh, withFew, withMany] = bestTimes(
    3,
    () => scoreEvent(event, dictionaries),
    () => scoreEvent(few, dictionaries),
    () => scoreEvent(many, dictionaries),
  );

  let result = scoreEvent(event, dictionaries);
  const times = Array.from({ length: EDITS }, (_, number) => {
    const sheet = event.sheets[Math.floor((number * event.sheets.length) / EDITS)]!;
    event = apply(event, {
      kind: 'put-sheet',
      game: sheet,
      who: sheet,
      words: sheet.words!.slice(1),
      source: 'an edit',
    });
    const start = performance.now();
    result = scoreEvent(event, dictionaries, result);
    return performance.now() - start;
  });
  const median = times.sort((a, b) => a - b)[EDITS / 2]!;
  figures.add(
    `Scoring ${whole(event.sheets.length)} sheets again after one edit`,
    `${median.toFixed(1)} ms`,
    `the median of ${EDITS} edits, against ${whole(1000 * afresh)} ms to score afresh`,
  );
  figures.add(
    `Scoring those sheets with ${whole(RULINGS.many)} rulings that each cover a whole team`,
    `${(withMany / withFew).toFixed(1)}× the time with ${RULINGS.few}`,
    `${whole(1000 * withMany)} ms, against ${whole(1000 * withFew)}`,
    atMost(withMany / withFew, 2),
  );
}
