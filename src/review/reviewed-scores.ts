// Scores with all that the review says of them. It is plain data: the library's `score` returns it, and the command
// prints it as JSON.

import type { GameLabels } from '../core/scorer/labels.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type {
  PlayerStanding,
  RoundStandings,
  ScoredGame,
  StageStandings,
  Standings,
  TeamStanding,
} from '../core/scorer/scores.ts';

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
  /** The kind of warning, which docs/scoring.md explains. Test this, and not the message, whose wording may change. */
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
