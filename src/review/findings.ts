// A finding is something that may make a score wrong, as plain data. src/report/findings/ puts it into words.
import type { Board } from '../core/board/board.ts';
import type { Hint } from '../core/hints.ts';
import type { CopiedSheet } from '../core/scorer/copies.ts';
import type { GameLabels, LabelName } from '../core/scorer/labels.ts';
import type { Named, Player } from '../core/scorer/names.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { Verdict } from '../core/scorer/verdict.ts';
import { isReadingFinding, READING_CODES, type ReadingFinding } from '../sheets/accounts.ts';
import type { BoardChange } from './board-changes.ts';
import type { Warning } from './reviewed-scores.ts';

/** The points that one player would gain or, below 0, lose. */
export interface Effect extends Player {
  points: number;
}

/** What a finding is about, as far as that is known. */
interface Subject {
  game?: GameLabels;
  who?: Named;
  /** Such as `sheets.csv:4`. */
  source?: string | null;
}

/** Why a sheet can't be scored as it was typed. */
export type SetAsideCause =
  | { why: 'name-too-long'; field: 'player' | 'team' | LabelName; typed: string }
  | { why: 'namesakes'; players: Player[] }
  | { why: 'player-unknown'; individuals: boolean }
  | { why: 'not-in-schedule' }
  | { why: 'label-missing'; label: LabelName }
  | { why: 'bye' }
  | { why: 'no-seat-at-table' }
  | { why: 'seat-unclear'; seats: { table: string | null; player: string }[] }
  | { why: 'no-seat-left'; takers: string[] }
  | { why: 'seat-taken'; seat: number; taker: string; otherSource: string }
  | { why: 'two-tables'; otherTable: string | null; otherSource: string }
  | { why: 'boards-differ'; boards: [string, string]; otherSource: string; lacking: LabelName[] }
  | { why: 'board-unread'; fault: string }
  | { why: 'too-much-work' }
  | { why: 'unreadable'; error: { message: string; hints: readonly Hint[] } };

export interface TypedTwice extends CopiedSheet {
  kind: 'typed-twice';
}

/** A query about a word that failed, and is one typist's slip away from a word on the board. */
export interface WordQuery extends Subject {
  kind: 'word-mistyped';
  game: GameLabels;
  who: Player;
  /** As it was typed. It is two words with a space between if one word may have been split. */
  typed: string;
  /** The index of the word on its sheet. */
  position: number;
  /** How many typed words the query covers. */
  span: 1 | 2;
  verdict: Verdict;
  /** What the paper may say, the likeliest first. It is empty where the likeliest is a rude word. */
  suggestions: string[];
  /** Who would gain or lose points if the likeliest suggestion is right. */
  effects: Effect[];
  likely: boolean;
}

export interface BoardQuery extends Subject {
  kind: 'board-mistyped';
  game: GameLabels;
  typed: string;
  suggestion: string;
  change: BoardChange;
  /** The written words that the change would put on the board. */
  gained: string[];
  effects: Effect[];
  /** Whether the change would alter a sheet's points, or the counts of words that break a tie. */
  likely: boolean;
}

/** A player or team, and how many sheets it has. */
export interface Entrant extends Named {
  sheets: number;
}

export type Finding = Subject &
  (
    | ReadingFinding
    | WordQuery
    | BoardQuery
    | TypedTwice
    // Sheets that do not count yet.
    | { kind: 'words-not-typed' | 'seats-empty'; players: Player[] }
    | { kind: 'games-not-begun'; count: number; total: number; first: GameLabels }
    /** `sheets` is how many are set aside for this one cause, if that is known. */
    | { kind: 'set-aside'; cause: SetAsideCause; sheets?: number }
    // Boards.
    | { kind: 'no-board' }
    | { kind: 'board-assumed'; board: Board }
    /** A board that can't be read, and that no sheet is waiting for. */
    | { kind: 'board-unread'; fault: string }
    | { kind: 'board-size'; board: Board; usual: Pick<Board, 'rows' | 'columns'> }
    // Counts of words. `swappedWith` is a player of the same game whose sheet has the opposite mismatch, so the two
    // sheets may have been typed under each other's names.
    | { kind: 'count-mismatch'; written: number; counted: number; swappedWith?: Player }
    // Sheets that may be in the wrong game.
    | { kind: 'fits-other-board'; words: number; here: number; there: number; other: GameLabels; board: string }
    | { kind: 'labels-missing'; labels: LabelName[]; sheets: number }
    | { kind: 'alone-in-game' }
    | { kind: 'at-two-tables'; otherTable: string | null }
    | { kind: 'not-own-table'; scheduled: GameLabels }
    | { kind: 'seat-guessed'; scheduledPlayer: string }
    // Sheets that may count twice.
    | { kind: 'files-alike'; files: string[]; sheets: number; differing: TypedTwice[] }
    | { kind: 'sheets-alike'; other: Player }
    // Two typings of one paper that disagree. The first one counts, and `other` says where the second was typed.
    | {
        kind: 'file-differs' | 'typings-differ';
        other: string;
        otherPlayer: string;
        onlyFirst: string[];
        onlyOther: string[];
      }
    /** `request` is the source of the edit that asked for it. */
    | { kind: 'second-typing-wanted'; request: string }
    | { kind: 'board-differs'; other: string; boards: [string, string] }
    // Names.
    | { kind: 'names-alike'; rare: Entrant; usual: Entrant }
    | { kind: 'player-unknown'; nearest?: Player; individuals: boolean }
    | { kind: 'player-renamed'; typed: string; substitute: boolean }
    | { kind: 'seat-not-scheduled'; seat: number }
    // Stages. `last` is the lowest ranked of those in the stage. `others` were left out although they are now level
    // with `last` or ahead. For a play-off, they are those who are left out but tied with `last`, or in it but no
    // longer tied.
    | { kind: 'stage-outdated'; stage: string; playOff: boolean; last: string; others: string[] }
    // Rulings.
    | { kind: 'sheets-forfeited'; ruling: Ruling; sheets: number; lacks?: 'round' | 'leg' }
    /** `meant` is a written word that it may be meant for. `fits` is how many queries a vague confirmation fits. */
    | { kind: 'ruling-unused'; ruling: Ruling; meant?: string; fits?: number }
    // An event's folder.
    /** A row of boards, rulings, teams or the schedule that may not mean what it says. */
    | {
        kind: 'row-doubtful';
        doubt: 'struck' | 'hidden' | 'no-value' | 'error' | 'swallowed' | 'covered' | 'blank-ruling' | 'contrary-note';
        text?: string;
      }
    | { kind: 'stray-file' }
    | { kind: 'rulings-not-applied'; rulings: number }
    | { kind: 'rulings-missing' }
    /** A copy of the journal. `lines` counts those that the journal lacks. */
    | { kind: 'journal-conflicts'; lines: number }
    | { kind: 'dictionary-changed'; checksum: string; expected: string }
    // Rules that files of sheets state. Each rule is text such as `reuse: yes`, and `files` counts the files alike.
    /** `dictionary` is the one that the file asks for, if the one in use has other words. */
    | {
        kind: 'rules-overruled';
        files: number;
        isTournament: boolean;
        stated: string[];
        used: string[];
        dictionary?: string;
      }
    /** A file that states no rules is scored by those of another, at `statedAt`. */
    | { kind: 'rules-borrowed'; files: number; statedAt: string; used: string[] }
  );

export type FindingOf<K extends Finding['kind']> = Finding & { kind: K };

/**
 * How far a finding could change the scores while it is open:
 * - `nothing`: it is a note, and every rank may be settled.
 * - `known`: by an amount that swings.ts works out, so it unsettles only the ranks within that amount.
 * - `anything`: no rank is settled.
 * - `left-out`: no rank is settled, and the result is provisional, because a sheet that should count does not.
 */
export type Reach = 'nothing' | 'known' | 'anything' | 'left-out';

interface Kind<F> {
  /** The code of its warning. */
  code: Warning['code'];
  reach: Reach | ((finding: F) => Reach);
}

/** Every kind of finding but the reader's, which can all change anything. */
const KINDS: { [K in Exclude<Finding['kind'], ReadingFinding['kind']>]: Kind<FindingOf<K>> } = {
  'words-not-typed': { code: 'sheet-missing', reach: 'left-out' },
  'seats-empty': { code: 'sheet-missing', reach: 'left-out' },
  'games-not-begun': { code: 'sheet-missing', reach: 'left-out' },
  'set-aside': { code: 'sheet-set-aside', reach: 'left-out' },

  'word-mistyped': { code: 'word-mistyped', reach: ({ likely }) => (likely ? 'known' : 'nothing') },
  'count-mismatch': { code: 'count-mismatch', reach: ({ swappedWith }) => (swappedWith ? 'anything' : 'known') },

  'no-board': { code: 'no-board', reach: 'anything' },
  'board-mistyped': { code: 'board-mistyped', reach: ({ likely }) => (likely ? 'known' : 'nothing') },
  'board-assumed': { code: 'board-mistyped', reach: 'anything' },
  'board-unread': { code: 'board-mistyped', reach: 'nothing' },
  'board-size': { code: 'board-mistyped', reach: 'anything' },
  'board-differs': { code: 'board-mistyped', reach: 'anything' },

  'fits-other-board': { code: 'sheet-misfiled', reach: 'anything' },
  'labels-missing': { code: 'sheet-misfiled', reach: 'anything' },
  'alone-in-game': { code: 'sheet-misfiled', reach: 'anything' },
  'at-two-tables': { code: 'sheet-misfiled', reach: 'anything' },
  'not-own-table': { code: 'sheet-misfiled', reach: 'anything' },
  'seat-guessed': { code: 'sheet-misfiled', reach: 'anything' },

  'typed-twice': { code: 'sheet-twice', reach: (finding) => (copiesDiffer(finding) ? 'anything' : 'nothing') },
  'files-alike': { code: 'sheet-twice', reach: ({ differing }) => (differing.length > 0 ? 'anything' : 'nothing') },
  'sheets-alike': { code: 'sheet-twice', reach: 'anything' },
  'file-differs': { code: 'sheet-twice', reach: 'anything' },
  'typings-differ': { code: 'sheet-twice', reach: 'anything' },
  'second-typing-wanted': { code: 'sheet-twice', reach: 'anything' },

  'names-alike': { code: 'similar-names', reach: 'anything' },
  'player-unknown': { code: 'similar-names', reach: 'anything' },
  'player-renamed': { code: 'similar-names', reach: 'anything' },
  'seat-not-scheduled': { code: 'not-scheduled', reach: 'anything' },
  'stage-outdated': { code: 'stage-outdated', reach: 'anything' },

  'sheets-forfeited': { code: 'sheet-forfeited', reach: 'anything' },
  'ruling-unused': { code: 'ruling-unused', reach: (finding) => (mayBeLost(finding) ? 'anything' : 'nothing') },

  'row-doubtful': { code: 'cell-doubtful', reach: 'anything' },
  'stray-file': { code: 'file-skipped', reach: 'anything' },
  'rulings-not-applied': { code: 'file-skipped', reach: 'anything' },
  'rulings-missing': { code: 'file-skipped', reach: 'anything' },
  'journal-conflicts': { code: 'file-skipped', reach: 'anything' },
  'dictionary-changed': { code: 'dictionary-changed', reach: 'anything' },
  // The user or the event chose the rules that won.
  'rules-overruled': { code: 'rules-differ', reach: 'nothing' },
  'rules-borrowed': { code: 'rules-differ', reach: 'anything' },
};

function kindOf(finding: Finding): Kind<Finding> {
  if (isReadingFinding(finding)) return { code: READING_CODES[finding.kind], reach: 'anything' };
  return KINDS[finding.kind] as Kind<Finding>;
}

export function codeOf(finding: Finding): Warning['code'] {
  return kindOf(finding).code;
}

export function reachOf(finding: Finding): Reach {
  const { reach } = kindOf(finding);
  return typeof reach === 'string' ? reach : reach(finding);
}

/**
 * Whether a finding is a likely query, which is one that someone must answer before every rank is sure to be settled.
 * It gives `undefined` for a kind that is never a query.
 */
export function isLikely(finding: Finding): boolean | undefined {
  const reach = reachOf(finding);
  if (reach === 'known' || reach === 'anything') return true;
  return typeof kindOf(finding).reach === 'string' ? undefined : false;
}

/** Whether a `confirm` ruling can close a finding. It can't make up for a sheet, or for another confirmation. */
export function canConfirm(finding: Finding): boolean {
  return reachOf(finding) !== 'left-out' && !(finding.kind === 'ruling-unused' && finding.ruling.ruling === 'confirm');
}

/** Whether a ruling that matches nothing may be a decision that should have changed a score. */
function mayBeLost({ ruling: { ruling }, meant }: FindingOf<'ruling-unused'>): boolean {
  return ruling === 'adjust' || ruling === 'forfeit' || meant !== undefined;
}

export function copiesDiffer({ copies }: TypedTwice): boolean {
  return copies.some(({ ownWords }) => ownWords.length > 0);
}

/** The most points that any one player would gain or lose if the suggestion is right. */
export function stakeOf(effects: readonly Effect[]): number {
  return effects.reduce((most, { points }) => Math.max(most, Math.abs(points)), 0);
}
