// The scores as tables, for CSV, workbooks, pages and text alike.

import { type GameLabels, LABELS } from '../core/scorer/labels.ts';
import { describePlayer, playerKey } from '../core/scorer/names.ts';
import { RULING_COLUMNS, type Ruling } from '../core/scorer/rulings.ts';
import type { PlayerStanding, Ranked, Standings, TeamStanding } from '../core/scorer/scores.ts';
import { listedBriefly, ordinal, plural, thousands } from '../core/wording.ts';
import type { CsvLine } from '../files/csv.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import { adjustmentsIn, type Remarks, stageOfRound } from '../tournament/remarks.ts';
import { likelyQueries } from './checklist.ts';
import type { ShownScores } from './one-entrant.ts';
import { hasStages, inStage, STAGES_NOTE } from './stages.ts';

export const TABLE_NAMES = ['teams', 'players', 'words', 'rounds', 'rulings', 'warnings', 'queries'] as const;

export type TableName = (typeof TABLE_NAMES)[number];

const labelCells = (labels: Partial<GameLabels>): CsvLine => LABELS.map((name) => labels[name] ?? null);

/** A ruling in a few words, as in "accept: in the club's list". */
export function rulingNote({ ruling, points, note }: Ruling): string {
  return `${ruling}${points === null ? '' : ` ${points > 0 ? '+' : ''}${points}`}${note ? `: ${note}` : ''}`;
}

function hasMatches({ teams }: Standings): boolean {
  return teams[0]?.matchesWon !== undefined;
}

function roundRows({ rounds }: Scores): CsvLine[] {
  const rowsOf = (round: string | null, leg: string | null, { teams, players }: Standings): CsvLine[] => [
    ...teams.map(({ rank, team, points }) => [round, leg, rank, team, null, points]),
    ...players.map(({ rank, team, player, points }) => [round, leg, rank, team, player, points]),
  ];
  return rounds.flatMap((round) => [
    ...rowsOf(round.round, null, round),
    ...round.legs.flatMap((leg) => rowsOf(round.round, leg.leg, leg)),
  ]);
}

function wordRows({ games }: Scores): CsvLine[] {
  return games.flatMap((game) =>
    game.sheets.flatMap(({ team, player, words }) =>
      words.map(({ word, typed, verdict, points, source, ruling }) => [
        ...labelCells(game),
        team,
        player,
        word,
        typed,
        verdict,
        points,
        source,
        ruling ? rulingNote(ruling) : null,
      ]),
    ),
  );
}

/** One table, with its header. */
export function scoreTable(scores: Scores, name: TableName): CsvLine[] {
  const ifMatches = <T>(cell: T): T[] => (hasMatches(scores) ? [cell] : []);
  const ifStages = <T>(cell: T): T[] => (scores.stages.length > 0 ? [cell] : []);
  const tie = ({ tieBreak }: Ranked): string | null => tieBreak ?? null;
  switch (name) {
    case 'teams':
      return [
        ['rank', 'team', 'points', ...ifMatches('matches won'), 'tie-break', ...ifStages('stage'), 'settled'],
        ...scores.teams.map((team) => [
          team.rank,
          team.team,
          team.points,
          ...ifMatches(team.matchesWon!),
          tie(team),
          ...ifStages(team.stage ?? null),
          String(team.settled),
        ]),
      ];
    case 'players':
      return [
        ['rank', 'player', 'team', 'points', 'tie-break', ...ifStages('stage'), 'settled'],
        ...scores.players.map((player) => [
          player.rank,
          player.player,
          player.team,
          player.points,
          tie(player),
          ...ifStages(player.stage ?? null),
          String(player.settled),
        ]),
      ];
    case 'words':
      return [
        [...LABELS, 'team', 'player', 'word', 'typed', 'verdict', 'points', 'source', 'ruling'],
        ...wordRows(scores),
      ];
    case 'rounds':
      return [['round', 'leg', 'rank', 'team', 'player', 'points'], ...roundRows(scores)];
    case 'rulings':
      return [RULING_COLUMNS, ...scores.rulings.map((ruling) => RULING_COLUMNS.map((column) => ruling[column]))];
    case 'warnings':
      return [
        ['code', ...LABELS, 'message', 'suggestion'],
        ...scores.warnings.map((warning) => [
          warning.code,
          ...labelCells(warning),
          warning.message,
          warning.suggestion ?? null,
        ]),
      ];
    case 'queries':
      return [
        [
          'code',
          ...LABELS,
          'team',
          'player',
          'typed',
          'suggestion',
          'stake',
          'rank at stake',
          'source',
          'id',
          'message',
        ],
        ...likelyQueries(scores).map((query) => {
          const { code, team, player, typed, suggestion, stake, rankAtStake, source, id, message } = query;
          const details = [team, player, typed, suggestion, stake, rankAtStake, source, id, message];
          return [code, ...labelCells(query), ...details.map((cell) => cell ?? null)];
        }),
      ];
  }
}

/** More rounds than this would not fit beside the standings. */
const MOST_ROUND_COLUMNS = 8;

/**
 * The rounds and stages that get a column of points beside the total. The rounds of the heats come first, if they fit.
 */
function partsOf({
  rounds = [],
  stages = [],
}: Partial<Pick<Scores, 'rounds' | 'stages'>>): { title: string; standings: Standings }[] {
  const heats = rounds.filter(({ round }) => round !== null && stageOfRound(stages, round) === stages[0]);
  const fits = heats.length > 1 && heats.length + stages.length <= MOST_ROUND_COLUMNS;
  return [
    ...(fits ? heats : []).map((round) => ({ title: round.round!.replace(/^(?=\d)/, 'R'), standings: round })),
    ...stages.slice(0, MOST_ROUND_COLUMNS).map((stage) => ({ title: stage.name, standings: stage })),
  ];
}

/**
 * Standings for people to read, without any column that would be empty. `detail` chooses the columns:
 * - `brief` has just the rank, the name and the result.
 * - `rounds` adds the points of each round and stage.
 * - `remarks` adds whether each rank is settled, and what broke a tie.
 * - `full` adds both.
 *
 * All but `brief` also show the judge's adjustments, which the points include.
 */
export function standingsTable(
  standings: Standings & Partial<Pick<Scores, 'rounds' | 'stages' | 'provisional' | 'games' | 'rulings'>>,
  kind: 'teams' | 'players',
  detail: 'full' | 'rounds' | 'remarks' | 'brief' = 'full',
): CsvLine[] {
  const hasRemarks = detail === 'full' || detail === 'remarks';
  const parts = detail === 'full' || detail === 'rounds' ? partsOf(standings) : [];
  const byPart = parts.map((part) => new Map(part.standings[kind].map((row) => [playerKey(row), row.points])));
  const adjustmentOf = adjustmentsIn(detail === 'brief' ? {} : standings);
  const header = [
    'Rank',
    'Player',
    'Team',
    'Stage',
    'Won',
    'Points',
    'By ruling',
    ...parts.map(({ title }) => title),
    'Settled',
    'Ahead by',
    'Withdrawn',
  ];
  const isUnsettled = (entrant: object): boolean => 'settled' in entrant && !entrant.settled;
  const showsStage = hasStages(standings);
  const showsSettled = hasRemarks && !standings.provisional && standings[kind].some(isUnsettled);
  const rows = standings[kind].map((entrant: (PlayerStanding | TeamStanding) & Remarks) => [
    entrant.rank,
    'player' in entrant ? entrant.player : null,
    entrant.team,
    showsStage ? (entrant.stage ?? null) : null,
    'matchesWon' in entrant ? entrant.matchesWon! : null,
    entrant.points,
    entrant.adjustment ?? (adjustmentOf(entrant) || null),
    ...byPart.map((points) => points.get(playerKey(entrant)) ?? null),
    showsSettled ? (isUnsettled(entrant) ? 'no' : 'yes') : null,
    hasRemarks ? (entrant.tieBreak ?? null) : null,
    entrant.withdrawn ? 'yes' : null,
  ]);
  const kept = header.map((_, column) => rows.some((row) => row[column] !== null));
  return [header, ...rows].map((row) => row.filter((_, column) => kept[column]));
}

/** What a reader must know to follow the full standings, if anything. */
export function standingsNotes(standings: Standings & Partial<Pick<Scores, 'rulings'>>): string[] {
  const isAdjusted = standings.rulings?.some(({ ruling }) => ruling === 'adjust');
  return [
    ...(hasStages(standings) ? [STAGES_NOTE] : []),
    ...(isAdjusted ? ['"By ruling" is what the judge added or took off. The points include it.'] : []),
  ];
}

export const PROVISIONAL = 'Provisional: some sheets are still to come, or are set aside.';

const MOST_LEADERS = 6;

/** For example, "3rd of 16, with 54 points in Final". */
export function placeLine(entrant: PlayerStanding | TeamStanding, among: number): string {
  const wins = 'matchesWon' in entrant ? `${plural(entrant.matchesWon!, 'match', 'matches')} won and ` : '';
  return `${ordinal(entrant.rank)} of ${thousands(among)}, with ${wins}${plural(entrant.points, 'point')}${inStage(entrant)}`;
}

/**
 * Names the leading team or, if there are no teams, the leading player, as in "First: Red, with 54 points.". For scores
 * that are narrowed to one entrant, it gives that entrant's place instead.
 */
export function leaderLine(scores: ShownScores): string {
  const { teams, players, provisional, only } = scores;
  const sides = teams.length > 0 ? teams : players;
  if (only) return `${describePlayer(only)}: ${placeLine(sides[0]!, only.among)}.`;
  const leaders = sides.filter(({ rank }) => rank === 1);
  if (!leaders[0]) return '';
  const names = leaders.map((leader) => ('player' in leader ? leader.player : leader.team));
  const mayChange = provisional || leaders.some(({ settled }) => !settled);
  const points = `${plural(leaders[0].points, 'point')}${hasStages(scores) ? inStage(leaders[0]) : ''}`;
  return `${mayChange ? 'Leading' : 'First'}: ${listedBriefly(names, MOST_LEADERS)}, with ${points}.`;
}
