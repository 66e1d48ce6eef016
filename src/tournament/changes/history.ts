// What every change to the draw needs to know of the event so far.
import { groupBy } from '../../core/collections.ts';
import { JoggleError } from '../../core/errors.ts';
import type { Hint } from '../../core/hints.ts';
import { type Random, seededRandom, shuffled } from '../../core/random.ts';
import { describeGame, gameKey, legKey } from '../../core/scorer/labels.ts';
import { playerKey, sideOf } from '../../core/scorer/names.ts';
import type { Ranked } from '../../core/scorer/scores.ts';
import { roundKey, type Stage } from '../../core/scorer/stages.ts';
import { type Finding, reachOf } from '../../review/findings.ts';
import type { Settled } from '../../review/reviewed-scores.ts';
import { type LineUp, lineUps } from '../draw.ts';
import type { Entrants } from '../entrants/entrants.ts';
import type { EarlierTable } from '../formats/format.ts';
import type { ScheduledSeat } from '../seat.ts';
import { NO_WORDS } from '../seating/seating.ts';
import type { ChangePlan, EventSoFar } from './change.ts';

export function refuse(message: string, hints: readonly Hint[] = []): never {
  throw Object.assign(new JoggleError('bad-usage', message), { hints });
}

export interface ScheduledRound {
  label: string | null;
  seats: ScheduledSeat[];
  legs: number;
  /** Absent for a round of the heats. */
  stage?: Stage;
}

/** A side that is still in the event, with its place in the standings. */
export interface RankedSide extends Pick<Ranked, 'rank'>, Settled {
  name: string;
  lineUp: LineUp;
}

/** "round 3", or "Final" */
export function describeRound({ label, stage }: Pick<ScheduledRound, 'label' | 'stage'>): string {
  return stage?.name ?? `round ${label}`;
}

/** Where to look for a sheet that is missing or set aside. */
function placeOf(finding: Finding): string | undefined {
  const game = finding.kind === 'games-not-begun' ? finding.first : finding.game;
  return finding.source ?? (game && describeGame(game));
}

export class History {
  readonly entrants: Entrants;
  /** In order of play. */
  readonly rounds: ScheduledRound[];
  /** How many of them, from the first, are played or are being played. */
  readonly roundsBegun: number;
  readonly #event: EventSoFar;

  constructor(event: EventSoFar) {
    const { entrants, stages } = event.result.layout;
    this.#event = event;
    this.entrants = entrants!;
    this.rounds = Array.from(
      groupBy(this.entrants.schedule, ({ round }) => round),
      ([label, seats]) => {
        const stage = stages.indexOf({ round: label });
        return { label, seats, legs: groupBy(seats, legKey).size, stage: stage > 0 ? stages.all[stage] : undefined };
      },
    );
    const begun = this.#begunLegs();
    const withSetAside = new Set(this.#setAside().flatMap(({ game }) => (game ? roundKey(game) : [])));
    const hasBegun = ({ label, seats }: ScheduledRound): boolean =>
      withSetAside.has(roundKey({ round: label })) || seats.some((seat) => begun.has(legKey(seat)));
    this.roundsBegun = 1 + this.rounds.findLastIndex(hasBegun);
  }

  /**
   * The keys of the legs that have begun. A forfeit does not count, since it may be entered long before its leg. Nor
   * does a board with no round, which is for the whole event.
   */
  #begunLegs(): Set<string> {
    const { result, settings, begunLegs = [] } = this.#event;
    const typed = result.layout.games.filter(
      ({ sheets, board }) => (board?.round && !settings.rolled) || sheets.some(([sheet]) => sheet!.words !== NO_WORDS),
    );
    return new Set([...begunLegs, ...typed.map(({ labels }) => legKey(labels))]);
  }

  #setAside(): Finding[] {
    return this.#event.result.findings.filter(({ kind }) => kind === 'set-aside');
  }

  /**
   * Refuses to take back a draw while a sheet is set aside whose round is unknown. It may belong to `first`, the first round
   * that seems not to have begun, and under a new draw its words would cancel against people who never sat at that
   * table.
   */
  refuseTypingOfUnknownRound(first: ScheduledRound): void {
    const known = new Set(this.rounds.map(({ label }) => roundKey({ round: label })));
    const unplaced = this.#setAside().find(({ game }) => !game || !known.has(roundKey(game)));
    if (!unplaced) return;
    const cause = `What is typed at ${unplaced.source} is set aside, and its round is not known, so ${describeRound(first)} may have begun.`;
    refuse(`${cause} Correct it as its warning says.`);
  }

  /** A plan that changes nothing. */
  get unchanged(): ChangePlan {
    const stages = this.#event.result.layout.stages.all.slice(1);
    const withdrawn = [...new Set(this.entrants.roster.map(sideOf))].filter((side) => !this.entrants.isStillIn(side));
    return { removedRounds: [], added: [], entered: [], stages, withdrawn, notes: [] };
  }

  /** The random numbers for drawing a round. They are the same each time that round is drawn. */
  randomFor(round: string): Random {
    return seededRandom(`draw ${this.#event.settings.seed} ${round}`);
  }

  /** The sides that have not withdrawn, in rank order. Those who share a rank are put in random order. */
  standings(random: Random): RankedSide[] {
    const { players, teams } = this.#event.result;
    const rows = this.entrants.individuals ? players : teams;
    const byName = new Map(rows.map((row) => [sideOf(row), row]));
    const stillIn = lineUps(this.entrants.roster.filter((member) => this.entrants.isStillIn(sideOf(member))));
    const ranked = stillIn.map((lineUp) => {
      const name = sideOf(lineUp[0]!);
      const { rank = rows.length + 1, settled = false } = byName.get(name) ?? {};
      return { name, lineUp, rank, settled };
    });
    return shuffled(ranked, random).sort((a, b) => a.rank - b.rank);
  }

  /** Refuses to draw from standings that lack some sheets. `what` names the round or stage that was to be drawn. */
  refuseProvisional(what: string): void {
    const { findings, provisional } = this.#event.result;
    if (!provisional) return;
    const leftOut = findings.filter((finding) => reachOf(finding) === 'left-out');
    const isSetAside = leftOut.every(({ kind }) => kind === 'set-aside');
    const cause = isSetAside ? 'some sheets are set aside' : 'some sheets are still to come';
    const remedy = isSetAside ? 'Correct those sheets' : 'Type those sheets, or enter their forfeits';
    const [place] = leftOut.flatMap((finding) => placeOf(finding) ?? []);
    const start = place ? ` Start with ${place}.` : '';
    refuse(`The draw for ${what} needs the standings, but they are provisional, as ${cause}. ${remedy}.${start}`, [
      { when: "the room can't wait", setting: 'allowProvisional' },
    ]);
  }

  /** The tables of these rounds, with the players numbered by their places in `sides`. */
  tablesOf(rounds: readonly ScheduledRound[], sides: readonly LineUp[]): EarlierTable[][] {
    const numbers = new Map(sides.flat().map((member, number) => [playerKey(member), number]));
    return rounds.map(({ seats }) => {
      // The legs of a round nearly always have the same seating, so only the first is looked at.
      const firstLeg = legKey(seats[0]!);
      const seatsOfFirstLeg = seats.filter((seat) => legKey(seat) === firstLeg);
      const tables = [...groupBy(seatsOfFirstLeg, gameKey).values()];
      const largest = tables.reduce((most, { length }) => Math.max(most, length), 0);
      return tables.map((table) => ({
        players: table.flatMap((seat) => numbers.get(playerKey(seat)) ?? []),
        isSmall: table.length < largest,
      }));
    });
  }
}
