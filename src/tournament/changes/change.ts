// The ways in which an event's draw changes once it has begun. They are planned here, and src/tournament/disk/ writes them.

import type { Stage } from '../../core/scorer/stages.ts';
import type { Member } from '../entrants/roster.ts';
import type { Pairing } from '../formats/index.ts';
import type { Result } from '../score-event.ts';
import type { ScheduledSeat } from '../seat.ts';

interface FromStandings {
  /** Draw although a sheet is missing or set aside. */
  allowProvisional?: boolean;
}

export interface NextRound extends FromStandings {
  do: 'next';
  /** Draw a round although the event has all that were planned. */
  extra?: boolean;
}

/** Adds a stage. Exactly one of `top` and `place` must be given. */
export interface NewStage extends Stage, FromStandings {
  do: 'stage';
  /** By default, as many as the last round has. */
  legs?: number;
  /** The most players at one table. The default is the event's own, except that a play-off is at one table. */
  tableSize?: number;
}

/** Late entries and withdrawals. With neither, the unplayed rounds are just drawn again. */
export interface Redraw {
  do: 'redraw';
  /** The whole teams, or the individuals, who enter late. Naming a side that had withdrawn brings it back. */
  entering?: readonly Member[];
  /** The names of teams, or of individuals, who had withdrawn and come back. */
  returning?: readonly string[];
  /** The names of those who leave. */
  withdrawing?: readonly string[];
  /** The number of the first round that has not begun. It is needed unless every round is known to have begun. */
  fromRound?: number;
  /** How many rounds the heats are to have in all. By default, as many as now. */
  rounds?: number;
}

/** Takes back the draw of the last round or stage, which must not have begun. */
export interface TakeBack {
  do: 'take-back';
}

export type DrawChange = NextRound | NewStage | Redraw | TakeBack;

/** How the event was set up. */
export interface DrawSettings {
  pairing: Pairing;
  seed: string;
  tableSize?: number;
  /** How many rounds were planned, for a pairing that draws each in its turn. */
  rounds?: number;
  /** Whether the boards were rolled in advance. If they were not, a typed board shows that its round has begun. */
  rolled: boolean;
}

export interface EventSoFar {
  settings: DrawSettings;
  /** The scores so far. The event must be a tournament. */
  result: Result;
  /** The `legKey` of each leg that is known to have begun although nothing of it is typed, as by the desk's clock. */
  begunLegs?: readonly string[];
}

/** What a change does to the event. It uses the current names of players and teams. */
export interface ChangePlan {
  /** The rounds whose games leave the schedule. They may come again in `added`. */
  removedRounds: (string | null)[];
  added: ScheduledSeat[];
  /** Those who join the roster. */
  entered: Member[];
  /** This and `withdrawn` are the complete lists after the change, and not only what is added. */
  stages: Stage[];
  withdrawn: string[];
  /** What was done, and then whatever else the organiser should know, in whole sentences. */
  notes: string[];
}
