// The result of scoring. It is plain data: the library's `score` returns it, and the command prints it as JSON.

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
  /** In rank order. */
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
  team: string;
  /** How many matches the team has won. It is set only in a head-to-head event, where it counts before points. */
  matchesWon?: number;
}

/** The players and the teams, each in rank order. `teams` is empty if nobody plays for a team. */
export interface Standings {
  players: PlayerStanding[];
  teams: TeamStanding[];
}

/** Two teams that meet in one round of a head-to-head event. */
export interface Match {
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
  leg: string;
}

/** The standings of one round by itself. */
export interface RoundStandings extends Standings {
  /** The round's label, or `null` if the games have legs but no rounds. */
  round: string | null;
  /** The standings of each leg that has a label, in order of play. */
  legs: LegStandings[];
  /** Set only in a head-to-head event. */
  matches?: Match[];
}

/** The standings of one stage by itself, such as the heats or a final. */
export interface StageStandings extends Standings {
  name: string;
  /** How many of the leaders it was drawn for. */
  top?: number;
  /** Only for a play-off: the place that its entrants shared. */
  place?: number;
}

export const WARNING_CODES = [
  'sheet-missing',
  'sheet-set-aside',
  'no-board',
  'board-mistyped',
  'sheet-misfiled',
  'sheet-twice',
  'count-mismatch',
  'sheet-forfeited',
  'similar-names',
  'not-scheduled',
  'stage-outdated',
  'ruling-unused',
  'file-skipped',
  'cell-doubtful',
  'dictionary-changed',
  'rules-differ',
  'word-mistyped',
] as const;

/**
 * Something that may make a score wrong. If it is about a game, it has that game's `round`, `leg` and `table`. A
 * warning that asks someone to check the typing against the paper is called a query.
 */
export interface Warning extends Partial<GameLabels> {
  /** The kind of warning. Test this in a program, and not the message, whose wording may change. */
  code: (typeof WARNING_CODES)[number];
  /** It stays the same for as long as the same thing is asked. A `confirm` ruling with it as `word` closes the warning. */
  id: string;
  /** The team that it is about, if any. */
  team?: string | null;
  /** The player that it is about, if any. */
  player?: string;
  /** The word or board that it is about, as typed. It is two words if one word may have been split. */
  typed?: string;
  /** What the paper probably says in place of `typed`. It is two words if they may have been run together. */
  suggestion?: string;
  /**
   * Set only on a query: whether the typing is probably wrong in a way that changes somebody's points, or one answer
   * could change the first three places, or it has `unsettlesAll`.
   */
  likely?: boolean;
  /** The most points that any one player would gain or lose if the suggestion is right. */
  stake?: number;
  /** On a likely query: the highest rank, of a team or a player, that it could help to change. */
  rankAtStake?: number;
  /** Set on a likely query that could change any score by any amount. No rank is settled while it is open. */
  unsettlesAll?: true;
  /** Where the cause was typed, such as `sheets.csv:4`. */
  source?: string;
  /** The cause and the remedy, in sentences that can be shown to a user. */
  message: string;
  /** On a likely query: the message for someone who already has the paper in hand. */
  question?: string;
}

/** A rank that a rival could still take or share, depending on the answers to the likely queries. */
export interface CloseCall {
  /** Which list of standings the rank is in. */
  standings: keyof Standings;
  /** The index in that list of the player or team that has the rank. */
  holder: number;
  /** The index in that list of the highest rival who could take or share it. */
  rival: number;
  /** The ids of the queries that would settle it. */
  queries: string[];
}

export interface Settled {
  /**
   * Whether this rank is safe: no sheet is missing or set aside, and no answer to the likely queries could change it.
   */
  settled: boolean;
}

/** The result of scoring one game or a whole event. */
export interface Scores extends Standings {
  /**
   * Whether the scores are incomplete, because a sheet is still to come or could not be scored. `warnings` says which.
   */
  provisional: boolean;
  /** Every game that was scored, in order of play. */
  games: ScoredGame[];
  /** The overall standings of the players, in rank order. */
  players: (PlayerStanding & Settled)[];
  /** The overall standings of the teams, in rank order. It is empty if nobody plays for a team. */
  teams: (TeamStanding & Settled)[];
  /** The standings of each round, in order of play. It is empty if no game has a round or a leg. */
  rounds: RoundStandings[];
  /** The heats and each later stage, in order of play. It is empty for an event that has only heats. */
  stages: StageStandings[];
  /** The judge's rulings that matched something. Each of the others gets a `ruling-unused` warning. */
  rulings: Ruling[];
  /** Everything that may make a score wrong, such as a missing sheet or a word that looks mistyped. */
  warnings: Warning[];
  /** The ranks that could still change hands: up to 10 for the teams and 10 for the players, from the top. */
  closeCalls: CloseCall[];
}
