// What the room may see of an event. Whatever is secret is left out here, so that no page can give it away.
import { best, groupBy } from '../../core/collections.ts';
import { isRude } from '../../core/dictionary/rude.ts';
import type { Language } from '../../core/letters/languages.ts';
import { labelsOf, legKey } from '../../core/scorer/labels.ts';
import { compareNames } from '../../core/scorer/names.ts';
import type { PlayerStanding, ScoredGame, Standings, TeamStanding } from '../../core/scorer/scores.ts';
import { hasStages } from '../../report/stages.ts';
import { type Remarks, remarksIn } from '../../tournament/remarks.ts';
import type { Result } from '../../tournament/score-event.ts';
import type { ScheduledSeat } from '../../tournament/seat.ts';
import type { Layout } from '../../tournament/seating/seat-event.ts';
import { NO_WORDS, type SeatedGame } from '../../tournament/seating/seating.ts';
import { gamesSafeToShow, legsPlayedIn } from '../../tournament/secrecy.ts';
import type { Display, LegLabels, ProjectedRow, ProjectorView } from '../protocol.ts';

export type Projection = Omit<ProjectorView, 'version' | 'now'>;

export type Seating = NonNullable<Projection['seating']>;

export interface ProjectionInputs {
  title: string;
  /** Absent while there is no event. */
  result?: Result;
  /** The `legKey` of each leg that has begun. Without a desk, the sheets alone show that. */
  begun?: ReadonlySet<string>;
  /** Absent when there is no desk, as with `score --watch`. */
  display?: Display;
  /** The standings that were announced. They are shown in place of the current ones. */
  announced?: Standings | null;
  /** The dictionary's language, which decides what counts as a rude word. */
  language?: Language;
}

/** The most finished games to show, which is as many as fit side by side on the screen. */
const MOST_GAMES = 4;

/** Who sits where in each leg, keyed by `legKey`, in order of play. */
function seatingsOf(schedule: readonly ScheduledSeat[]): Map<string, Seating> {
  const seatingOf = (seats: ScheduledSeat[]): Seating => ({
    round: seats[0]!.round,
    leg: seats[0]!.leg,
    tables: [...groupBy(seats, ({ table }) => table ?? '')]
      .sort(([a], [b]) => compareNames(a, b))
      .map(([table, seated]) => ({ table, players: seated.map(({ player, team }) => ({ player, team })) })),
  });
  return new Map([...groupBy(schedule, legKey)].map(([key, seats]) => [key, seatingOf(seats)]));
}

/**
 * The `legKey` of each leg that the room has yet to finish. A leg is over once it has begun and has a sheet, or if all
 * of its seats are forfeited. A forfeit does not count as a sheet, since it may be entered early.
 */
function legsToCome({ games, progress = [] }: Layout, begun: ReadonlySet<string>): Set<string> {
  const legsOf = (seatedGames: SeatedGame[]): string[] => seatedGames.map(({ labels }) => legKey(labels));
  const withSheets = new Set(
    legsOf(games.filter(({ sheets }) => sheets.some((typed) => typed[0]!.words !== NO_WORDS))),
  );
  const unfinished = legsOf(games.filter((_, index) => progress[index]?.complete === false));
  return new Set([...unfinished, ...withSheets].filter((key) => !(withSheets.has(key) && begun.has(key))));
}

export function seatingsFor(
  layout: Layout,
  begun: ReadonlySet<string>,
  onDisplay?: LegLabels | null,
): Pick<Projection, 'seating' | 'seatingAfterClock'> {
  const seatings = seatingsOf(layout.entrants?.schedule ?? []);
  const toCome = legsToCome(layout, begun);
  const keys = [...seatings.keys()];
  const shownIndex = onDisplay ? keys.indexOf(legKey(labelsOf(onDisplay))) : -1;
  const nextKey = keys.slice(shownIndex + 1).find((key) => toCome.has(key));
  const next = nextKey === undefined ? null : seatings.get(nextKey)!;
  const isShownLegToCome = shownIndex >= 0 && toCome.has(keys[shownIndex]!);
  return { seating: isShownLegToCome ? seatings.get(keys[shownIndex]!)! : next, seatingAfterClock: next };
}

/**
 * Copies only the fields that the room may see. A standing also says whether a query could change it, which is secret.
 */
function projectedRow(standing: PlayerStanding | TeamStanding, remarks?: Remarks): ProjectedRow {
  const { rank, points, team, stage, tieBreak } = standing;
  const row = { rank, team, points, ...(stage !== undefined && { stage }), ...(tieBreak && { tieBreak }), ...remarks };
  if ('player' in standing) return { ...row, player: standing.player };
  return { ...row, player: null, ...(standing.matchesWon !== undefined && { matchesWon: standing.matchesWon }) };
}

function projectedGame(game: ScoredGame, language: Language): Projection['games'][number] {
  const scored = game.sheets.flatMap(({ player, words }) =>
    words
      .filter(({ word, verdict }) => verdict === 'scored' && !isRude(word, language))
      .map(({ word }) => ({ word, player })),
  );
  return { ...labelsOf(game), board: game.board!, longest: best(scored, ({ word }) => word.length) ?? null };
}

export function projectionOf(inputs: ProjectionInputs): Projection {
  const { title, result, display, announced, language = 'en' } = inputs;
  const begun = inputs.begun ?? (result ? legsPlayedIn(result.layout) : new Set<string>());
  const standings = announced ?? result ?? { teams: [], players: [] };
  const seatings = result
    ? seatingsFor(result.layout, begun, display?.leg)
    : { seating: null, seatingAfterClock: null };
  const remarksOn = result && remarksIn(result);
  const showsStage = hasStages({ teams: standings.teams, players: standings.players, stages: result?.stages });
  const toRow = (standing: PlayerStanding | TeamStanding): ProjectedRow =>
    projectedRow(showsStage ? standing : { ...standing, stage: undefined }, remarksOn?.(standing));
  const withoutScores = {
    title,
    clock: display?.clock ?? null,
    ...seatings,
    teams: [],
    players: [],
    hidden: 0,
    games: [],
  };
  if (display?.held) {
    const rows = standings[display.revealing];
    const hidden = Math.max(0, rows.length - display.revealed);
    return { ...withoutScores, status: 'held', hidden, [display.revealing]: rows.slice(hidden).map(toRow) };
  }
  // Without a schedule, nothing shows that every sheet is in.
  const isComplete = result?.layout.progress && !result.provisional;
  const finished = result ? gamesSafeToShow(result, begun, MOST_GAMES) : [];
  return {
    ...withoutScores,
    status: announced ? 'announced' : isComplete ? 'complete' : 'live',
    teams: standings.teams.map(toRow),
    players: standings.players.map(toRow),
    games: finished.map((game) => projectedGame(game, language)),
  };
}
