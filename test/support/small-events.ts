// Small made-up events of every kind, with far more slips than real ones have, as values for `scoreEvent`.

import { groupBy } from '../../src/core/collections.ts';
import { pick, type Random, shuffled } from '../../src/core/random.ts';
import { type Rules, type RulesInput, toRules, withSettings } from '../../src/core/rules/rules.ts';
import { gameKey } from '../../src/core/scorer/labels.ts';
import { playerKey } from '../../src/core/scorer/names.ts';
import type { RulingInput } from '../../src/core/scorer/rulings.ts';
import type { Sheet } from '../../src/core/scorer/sheet.ts';
import { earlierList } from '../../src/disk/dictionary.ts';
import type { Finding } from '../../src/review/findings.ts';
import type { Event, Tournament } from '../../src/tournament/event.ts';
import { toEvent } from '../../src/tournament/given.ts';
import { type Result, scoreEvent } from '../../src/tournament/score-event.ts';
import { type SimulatedGame, simulateEvent } from './simulation.ts';

export const DICTIONARIES = { dictionary: earlierList('english-1')!, everyday: earlierList('common-1')! };

export const scored = (event: Event, before?: Result): Result => scoreEvent(event, DICTIONARIES, before);

/** The sheet that a finding is about. */
export function sheetOf({ game, who }: Finding, { judged }: Result): Sheet | undefined {
  const inGame = judged.find(({ key }) => game && key === gameKey(game));
  return inGame?.game.sheets.find((sheet) => who && playerKey(sheet) === playerKey(who));
}

/** Simulating is slow beside scoring, so every event takes its games from these. */
const POOL = simulateEvent('small events', { games: 48, wordsASheet: 9, slipRate: 0.12, boardSlipRate: 0.25 });

const RULES: RulesInput[] = [
  {},
  { penalty: 1 },
  { penalty: 'value' },
  { check: 'challenged' },
  { check: 'challenged', penalty: 'value' },
  { points: { 3: 1 } },
  { points: { 3: 0.1, 4: 0.7, 5: 0.2 }, penalty: 0.1 },
];

/** A game as it was typed, except that about half of its sheets are typed rightly, and some have their words counted. */
function typedGame(place: number, random: Random) {
  const [paper, typed] = [POOL.paper[place]!, POOL.typed[place]!] as [SimulatedGame, SimulatedGame];
  const sheets = paper.sheets.map(({ team, words }, sheet) => {
    const typedWords = random(2) ? typed.sheets[sheet]!.words : words;
    const written = random(12) === 0 ? typedWords.length + pick([-2, -1, 1, 1], random) : undefined;
    return { team, player: '', words: typedWords, written };
  });
  return { board: typed.board, sheets };
}

function madeUpRuling(games, random: Random): RulingInput {
  const { round, leg, table, sheets } = pick(games, random);
  const { player, team, words } = pick(sheets, random);
  const labels = pick([{}, { round }, { round, leg }, { round, leg, table }], random);
  const ruling = pick(['accept', 'accept', 'reject', 'reject', 'challenge', 'confirm', 'adjust', 'forfeit'], random);
  const named = pick([{ team }, { player, team }, { player }], random);
  if (ruling === 'adjust') return { ruling, ...labels, ...named, points: pick([-2, -0.5, 1, 3], random) };
  if (ruling === 'forfeit') return { ruling, round, ...labels, ...named };
  return { ruling, word: pick(words, random).replace(/\W/g, ''), ...labels, ...pick([{}, named], random) };
}

/** Four teams, at tables of four or, head to head, of two. */
function smallInput(random: Random, headToHead = false): { games: GameInput[]; rulings: RulingInput[] } {
  const [rounds, seats] = [1 + random(headToHead ? 3 : 2), 1 + random(2)];
  const games: GameInput[] = [];
  for (let round = 1; round <= rounds; round++) {
    const lineUps = headToHead ? [[0, round], [1, 2, 3].filter((team) => team !== round)] : [[0, 1, 2, 3]];
    for (let table = 0; table < seats * lineUps.length; table++) {
      const { board, sheets } = typedGame(random(POOL.paper.length), random);
      const atTable = lineUps[Math.floor(table / seats)]!.map((team) => sheets[team]!);
      const named = atTable.map((sheet) => ({ ...sheet, player: `${sheet.team} ${1 + (table % seats)}` }));
      games.push({ round: String(round), leg: '1', table: String(table + 1), board, sheets: named });
    }
  }
  const rulings = Array.from({ length: random(3) * random(4) }, () => madeUpRuling(games, random));
  // Two rulings on one word may contradict each other, which is an error.
  const byWord = groupBy(rulings, (ruling) => ruling.word ?? ruling);
  return { games, rulings: [...byWord.values()].map(([first]) => first!) };
}

const LETTER_POINTS = { q: 10, z: 10, x: 8, k: 5, h: 4, s: 0, e: 0.5, d: 2, t: 1.25 };

/** Each house rule by itself, and all three at once. A row's settings go over those of `smallRules`. */
export const WITH_HOUSE_RULES: [name: string, settings: Partial<Rules>][] = [
  ['no house rule', {}],
  ['shared words kept', { shared: 'keep' }],
  ['a free mistake', { freeMistakes: 1, penalty: 2 }],
  ['free mistakes that cost their value', { freeMistakes: 2, penalty: 'value' }],
  ['points by letter', { letterPoints: LETTER_POINTS }],
  ['every house rule', { shared: 'keep', freeMistakes: 1, penalty: 'value', letterPoints: LETTER_POINTS }],
];

function smallRules(random: Random): RulesInput {
  const tieBreak = pick(['longest', 'long-words:4', 'none'] as const, random);
  return { ...(pick(RULES, random) as object), tieBreak };
}

/** The tournament in which these sheets have their seats. Each name ends in the number of its seat. */
function tournamentOf({ sheets }: Event, pairing: Tournament['pairing']): Tournament {
  const schedule = sheets.map(({ round, leg, table, team, player }) => {
    return { round, leg, table, team: team!, player, seat: Number(/\d+$/.exec(player)![0]) };
  });
  const roster = [...groupBy(schedule, playerKey).values()].map(([first]) => {
    const { team, player, seat } = first!;
    return { team, player, seat, source: 'teams.csv' };
  });
  return { roster, schedule, pairing };
}

/** A tournament whose rounds after the first are stages or play-offs, each among a few of its teams. */
export function smallEventInStages(random: Random): Event {
  const games = [1, 2, 3].flatMap((round) => {
    const teams = shuffled([0, 1, 2, 3], random).slice(0, round === 1 ? 4 : 2 + random(2));
    const { board, sheets } = typedGame(random(POOL.paper.length), random);
    const seated = teams.map((team) => ({ ...sheets[team]!, player: `${sheets[team]!.team} 1` }));
    return { round: ['1', 'Semi', 'Final'][round - 1], leg: '1', table: '1', board, sheets: seated };
  });
  // With a point for a word, and no tie-break, teams are often level, so that play-offs count.
  const event = toEvent({ games }, toRules({ points: { 3: 1 }, tieBreak: 'none' }));
  const stages = games.slice(1).map(({ round }) => ({ name: round!, place: random(2) ? 1 : undefined }));
  return { ...event, tournament: { ...tournamentOf(event, 'seats'), stages } };
}

/** Loose sheets, a tournament, or a tournament of matches. */
export function smallEvent(random: Random, settings: Partial<Rules> = {}): Event {
  const pairing = pick([undefined, 'seats', 'head-to-head'] as const, random);
  const event = toEvent(
    smallInput(random, pairing === 'head-to-head'),
    withSettings(toRules(smallRules(random)), settings),
  );
  const tournament = pairing && tournamentOf(event, pairing);
  return { ...event, sheets: shuffled(event.sheets, random), tournament };
}
