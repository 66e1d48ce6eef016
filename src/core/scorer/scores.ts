// Verdicts, points and standings, as plain data.

import type { FoundWord } from '../solver/solver.ts';
import type { GameLabels } from './labels.ts';
import type { Player } from './names.ts';
import type { Ruling } from './rulings.ts';
import type { Verdict } from './verdict.ts';

/** One written word, with its verdict. */
export interface JudgedWord {
  /** The word as the dictionary would spell it: in lower case, and without accents that the alphabet lacks. */
  word: string;
  /** The word as it was typed. */
  typed: string;
  /** `scored` if it earns its points, or else the first reason why it does not. */
  verdict: Verdict;
  /** What it adds to its sheet. It is negative if the word costs a penalty. */
  points: number;
  /** Where it was typed, such as `sheets.csv:4`, or `null` if it came from a program. */
  source: string | null;
  /** The judge's ruling that applied to it, if there was one. */
  ruling?: Ruling;
}

export interface Ranked {
  /** From 1. Those who are level after the tie-break share a rank, as in 1, 1, 3. */
  rank: number;
  /** The total, with any penalties and adjustments. */
  points: number;
  /** If the next rank has the same points: what put this one ahead, such as "more words of 6 letters (2 to 1)". */
  tieBreak?: string;
}

/** One player's result in one game. */
export interface ScoredSheet extends Player, Ranked {
  /** The words in the order in which they were typed. A forfeited sheet has none. */
  words: JudgedWord[];
  /** The sheet's forfeit and adjustments, if it has any. `points` already includes them. */
  rulings?: Ruling[];
}

/** One board, and the result of each sheet that was written for it. */
export interface ScoredGame extends GameLabels {
  /** The board, as in `TEAR/SOIL/QuIDN/SPEM`, or `null` if none was given. */
  board: string | null;
  /** The result of each sheet, in rank order. */
  sheets: ScoredSheet[];
  /** The 10 best words on the board that nobody wrote, or fewer. Rude words are left out. */
  missed: FoundWord[];
}

interface Standing extends Ranked {
  /**
   * The last stage reached, such as `Final`. `points` are then those of that stage alone. It is set only in the overall
   * standings of an event with stages.
   */
  stage?: string;
}

export interface PlayerStanding extends Player, Standing {}

export interface TeamStanding extends Standing {
  /** The team's name. */
  team: string;
  /** How many matches the team has won. It is set only in a head-to-head event, where it counts before points. */
  matchesWon?: number;
}

export interface Standings {
  /** The players, in rank order. */
  players: PlayerStanding[];
  /** The teams, in rank order. It is empty if nobody plays for a team. */
  teams: TeamStanding[];
}

/** Two teams that meet in one round of a head-to-head event. */
export interface Match {
  /** The names of the two teams. */
  teams: [string, string];
  /** The points of each team in that round, in the order of `teams`. */
  points: [number, number];
  /** The team that won. It is `null` for a draw, and until the match is complete. */
  winner: string | null;
  /** Whether every sheet of the match is typed or forfeited, and none is set aside. */
  complete: boolean;
}

/** The standings of one leg by itself. A leg is one of the boards of a round. */
export interface LegStandings extends Standings {
  /** The leg's label. */
  leg: string;
}

/** The standings of one round by itself. */
export interface RoundStandings extends Standings {
  /** The round's label, or `null` if the games have legs but no rounds. */
  round: string | null;
  /** The standings of each leg that has a label, in order of play. */
  legs: LegStandings[];
  /** The round's matches. It is set only in a head-to-head event. */
  matches?: Match[];
}

/** The standings of one stage by itself, such as the heats or a final. */
export interface StageStandings extends Standings {
  /** What the stage is called, such as `Final`. */
  name: string;
  /** How many of the leaders it was drawn for. */
  top?: number;
  /** Only for a play-off: the place that its entrants shared. */
  place?: number;
}
