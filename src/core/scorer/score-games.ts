// Scoring turns games into verdicts, points and standings. It takes from the memo the games that have not changed.

import { formatBoard } from '../board/board.ts';
import { groupBy } from '../collections.ts';
import type { Memo } from '../memo.ts';
import type { Rules } from '../rules/rules.ts';
import { type Adjustments, placeAdjustments } from './adjust.ts';
import type { Player } from './names.ts';
import type { CompareGames } from './order-of-play.ts';
import { lengthsOf, type Placed, rankSheets } from './ranking.ts';
import { countWins, sumByRound } from './rounds.ts';
import { RulingBook } from './ruling-book.ts';
import type { Ruling } from './rulings.ts';
import { inputsOf, type JudgedGame, type Scorer, scoreGame, type TypedGame } from './score-game.ts';
import type { RoundStandings, ScoredGame, StageStandings } from './scores.ts';
import { overallTotals, type Stages, stageStandings } from './stages.ts';
import {
  awaiting,
  type Earning,
  type Fixture,
  type PlayedFixture,
  rankTotals,
  type StandingsKind,
  type Total,
  type Totals,
} from './standings.ts';

/** What must be known of some games, besides their sheets and boards, to score them together. */
export interface Competition {
  compareGames: CompareGames;
  /** Everyone whom a ruling may name. */
  players: readonly Player[];
  /** The players who are in the standings even before they play, each with the index of that stage. */
  entered: readonly (Player & { stage: number })[];
  stages: Stages;
  /** Only where teams play matches. */
  fixtures?: readonly Fixture[];
  /** All the rulings, with the current names of their players and teams. */
  rulings: Ruling[];
  /** The same rulings, indexed for look-up. Adjustments and confirmations are left out, since they change no verdict. */
  book: RulingBook;
}

export interface Scoring {
  games: ScoredGame[];
  /** The same games as they were judged, before any adjustment or ranking. */
  judged: JudgedGame[];
  rounds: RoundStandings[];
  stages: StageStandings[];
  /** The overall standings. */
  ranked: Record<StandingsKind, Placed<Total>[]>;
  /** In the order of `Stages.all`. `played` is given only where teams play matches. */
  byStage: { totals: Totals; played?: readonly PlayedFixture[] }[];
  /** The rulings that had an effect. */
  used: Set<Ruling>;
}

/** A game with its adjustments and ranks, and what it earns each player. */
function rankGame(
  judged: JudgedGame,
  { onSheets }: Adjustments,
  rules: Rules,
  memo: Memo,
): { scored: ScoredGame; earnings: Earning[] } {
  const adjustments = judged.sheets.flatMap((sheet) => onSheets.get(sheet) ?? []);
  return memo.step(`ranks ${judged.key}`, [judged, ...adjustments], () => {
    const { labels, game, missed } = judged;
    const { round, leg, table } = labels;
    const sheets = rankSheets(judged.sheets, rules.tieBreak, (sheet) => onSheets.get(sheet) ?? []);
    const earnings = sheets.map(({ player, team, points, words }) => {
      return { player, team, round, leg, points, lengths: lengthsOf(words) };
    });
    const board = game.board ? formatBoard(game.board) : null;
    return { scored: { round, leg, table, board, sheets, missed }, earnings };
  });
}

export function scoreGames(games: readonly TypedGame[], competition: Competition, scorer: Scorer, memo: Memo): Scoring {
  const { rules, dictionary } = scorer;
  const { players, stages, book } = competition;
  const judged = games.map((game) => {
    const rulings = book.forGame(game.labels);
    return memo.step(`game ${game.key}`, [...inputsOf(game), scorer, ...rulings.scopes], () =>
      scoreGame(game, scorer, rulings),
    );
  });

  const adjusts = competition.rulings.filter(({ ruling }) => ruling === 'adjust');
  const adjustments = placeAdjustments(judged, players, adjusts, new RulingBook(adjusts, dictionary.alphabet));
  const ranked = judged.map((game) => rankGame(game, adjustments, rules, memo));
  const adjustmentsByLeg = groupBy(adjustments.earnings, ({ round, leg }) => JSON.stringify([round, leg])).values();
  const earnings = [...ranked.map((game) => game.earnings), ...adjustmentsByLeg];

  const leftOut = judged.flatMap(({ labels, unjudged }) => unjudged.map(({ team }) => ({ round: labels.round, team })));
  const fixtures = competition.fixtures && awaiting(competition.fixtures, leftOut);
  const { byStage, rounds, played } = sumByRound(earnings, fixtures, rules, competition, memo);
  for (const { player, team, stage } of competition.entered)
    byStage[stage]!.add({ player, team, points: 0, lengths: [] });
  const playedByStage = played && stages.split(played, ({ fixture }) => fixture);
  for (const [index, matches] of playedByStage?.entries() ?? []) countWins(byStage[index]!, matches);
  // These come first, because `overallTotals` marks each total with its stage.
  const ofStages = stageStandings(stages, byStage, rules);
  return {
    games: ranked.map(({ scored }) => scored),
    judged,
    rounds,
    stages: ofStages,
    ranked: rankTotals(overallTotals(stages.all, byStage), rules),
    byStage: byStage.map((totals, index) => ({ totals, played: playedByStage?.[index] })),
    used: new Set([...adjustments.used, ...judged.flatMap(({ used }) => [...used])]),
  };
}
