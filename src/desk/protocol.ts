// The requests and answers that pass between the desk and its pages. Every route is under /v1/desk, and every error is
// a problem document. A "view" is what a GET route gives. Many of the comments here start with the route that they
// describe.

import type { Alphabet } from '../core/letters/alphabet.ts';
import type { Rules } from '../core/rules/rules.ts';
import type { WordCheck } from '../core/scorer/check.ts';
import type { GameLabels } from '../core/scorer/labels.ts';
import type { Named, Player } from '../core/scorer/names.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { Ranked, Standings } from '../core/scorer/scores.ts';
import type { Stage } from '../core/scorer/stages.ts';
import type { Verdict } from '../core/scorer/verdict.ts';
import type { Clock } from '../play/clock.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import type { FileReading } from '../sheets/accounts.ts';
import type { NewStage, NextRound, Redraw, TakeBack } from '../tournament/changes/change.ts';
import type { Pairing } from '../tournament/formats/index.ts';
import type { Remarks } from '../tournament/remarks.ts';

export type Role = 'organiser' | 'typist' | 'projector';

/**
 * Typists share one key, so a page also says who it is. `name` is shown to the organiser, and is sent percent-encoded.
 * `device` is a secret that the browser makes once: a sheet may be changed only from the browser that typed it.
 */
export const HEADERS = { name: 'joggle-name', device: 'joggle-device' } as const;

export const DESK_LIMITS = {
  wordsOnASheet: 500,
  typistNameLength: 60,
  noteLength: 500,
  jsonBytes: 200_000,
  uploadBytes: 5_000_000,
  /** A request that waits for a change is answered after this long, even if nothing has changed. */
  waitSeconds: 15,
  /** A sheet counts as being typed for this long after its typist's page last said so. */
  typingSeconds: 30,
} as const;

/** How long a page pauses before it asks again for each live view, so that a busy room leaves the desk time to save. */
export const PAUSES_MS = { projector: 100, overview: 250, progress: 300 } as const;

/** What a typist is told when the sheet code that their page sends is no longer in the schedule. */
export const SEAT_HAS_GONE =
  'Its seat is no longer in the schedule: the round has been drawn again, or the desk has another event.';

export type LegLabels = Pick<GameLabels, 'round' | 'leg'>;

/**
 * Names one seat. A team has one seat in a game, whichever of its players sits there, so `team` identifies the seat. In
 * an event with no teams, `player` does.
 */
export interface SeatAddress extends GameLabels, Player {
  /** The code of the sheet that the page has open. If its round has been drawn again since, a save gets 409. */
  code?: string;
}

/** A seat of the schedule. Its `player` is the scheduled player, even if a substitute played. */
export interface DeskSeat extends SeatAddress {
  /** The sheet code: four letters or digits that are printed on the seat's sheet. */
  code: string;
}

/** `GET /event`, for typists and the organiser. It gives `null` while the folder has no event. */
export interface EventView {
  /** A hash of the other fields. Live views carry it too, so that a page knows when to fetch this view again. */
  edition: string;
  name: string;
  rules: Rules;
  alphabet: Alphabet;
  /** The size of a board. */
  rows: number;
  columns: number;
  /** Whether the boards were rolled in advance, so that nobody types them. */
  rolled: boolean;
  /** Whether the players have no teams. */
  individuals: boolean;
  pairing: Pairing;
  /** For a pairing that draws one round at a time: how many rounds are planned, if the organiser said. */
  plannedRounds?: number;
  /** The stages after the heats, such as a final, in order of play. */
  stages: Stage[];
  /** The teams, or the individuals, who have left. */
  withdrawn: string[];
  /** In order of play. */
  seats: DeskSeat[];
  roster: (Player & { substitute: boolean })[];
}

/** One character for each state of a seat, so that the whole day's progress is a short text. */
export const SEAT_STATES = {
  missing: '.',
  /** Someone else is typing it now. */
  beingTyped: '~',
  typed: '+',
  /** Typed by the typist who is asking, who is therefore allowed to change it. */
  own: '*',
  /** The organiser wants it typed a second time, and whoever is asking may do so. */
  wantedAgain: '?',
  forfeited: '-',
} as const;

/**
 * A view that changes as the day goes on. If a request has `?after=VERSION`, the desk does not answer until there is a
 * newer version, or until `DESK_LIMITS.waitSeconds` have passed.
 */
export interface Live {
  version: string;
}

/** `GET /progress`, for typists and the organiser. */
export interface ProgressView extends Live {
  /** The current `EventView.edition`. A page that holds another edition must fetch the event again. */
  edition: string;
  /** One of `SEAT_STATES` for each of the event's seats. */
  states: string;
  /** One character for each seat: `SEAT_STATES.typed` if its game has a board, and `SEAT_STATES.missing` if not. */
  boards: string;
  /** The `legKey` of each leg that has not begun, so that the page asks before it saves a sheet there. */
  toCome: string[];
}

export interface BoardView {
  /** `null` if it is not typed yet, or is secret. */
  board: string | null;
  /** Whether it was rolled in advance, and its leg has not begun. */
  secret: boolean;
  /** How many times it has been saved. A save sends this back, so that two people never overwrite each other. */
  revision: number;
  mayChange: boolean;
  /** The name of the typist who typed it, or of the file that it came from. */
  typedBy: string | null;
}

/** All that was typed for one sheet. */
export interface SheetContent {
  /** The scheduled player, or a substitute. */
  player: string;
  /** As typed, in the paper's order. A sheet on which nothing was written has none. */
  words: string[];
  /** How many words the paper says that it holds. */
  written?: number | null;
  /** The invalid words that the typist has checked, and that the paper really does say. */
  confirmed?: string[];
}

/** `GET /sheet?round&leg&table&team&player`, for typists and the organiser. */
export interface SheetView {
  revision: number;
  /** Only for the organiser, and for the typist who typed it unless it is wanted a second time. */
  content: SheetContent | null;
  /**
   * A hash of the words, sent only with `content`. Unlike `revision`, it also changes when a file is edited by hand.
   */
  fingerprint?: string;
  mayChange: boolean;
  typedBy: string | null;
  /** The name of someone else who is typing it now. */
  beingTypedBy: string | null;
  /** Whether whoever is asking may type it a second time. */
  wantedAgain: boolean;
  board: BoardView;
}

/** `PUT /sheet`. A stale `revision` or `fingerprint` gets 409, and someone else's sheet gets 403. */
export interface PutSheet extends SeatAddress, SheetContent {
  revision: number;
  fingerprint?: string;
}

/** `POST /move-sheet`: takes one's own sheet off its seat. With no `to`, the sheet is withdrawn. */
export interface MoveSheet {
  from: SeatAddress;
  to?: SeatAddress;
  revision: number;
  /** Whether the table's board goes too. It must be one's own as well. */
  withBoard: boolean;
}

/** `PUT /second-typing`: a second copy of a sheet, typed without seeing the first. It changes no score. */
export type PutSecondTyping = SeatAddress & SheetContent;

/** `PUT /board`, which gives `{ revision }`. */
export interface PutBoard extends GameLabels {
  /** The code of any sheet of the game. If its round has been drawn again since, a save gets 409. */
  code?: string;
  board: string;
  revision: number;
}

/** `PUT /typing`: says that a sheet is being typed, or no longer is. */
export interface PutTyping extends SeatAddress {
  typing: boolean;
}

/** A word's verdict when its sheet is judged alone. It is never `shared`, since the other sheets are ignored. */
export interface OwnWord {
  word: string;
  typed: string;
  verdict: Verdict;
}

/** What `PUT /sheet` gives. */
export interface SavedSheet {
  revision: number;
  words: OwnWord[];
}

/** `POST /check`: the verdicts on a sheet that is still being typed. Nothing is stored. */
export interface CheckRequest extends SeatAddress {
  words: string[];
}

export interface CheckedSheet {
  words: OwnWord[];
  /** False if the game has no board yet, or its board is still secret. The words are then only looked up. */
  boardChecked: boolean;
  /**
   * Set if the invalid words suggest a mistyped board. It lists the cells to check, from 0, and is empty if any may be
   * wrong.
   */
  doubtfulCells?: number[];
}

// All that follows is for the organiser alone, except the projector's view.

/** One seat as the organiser sees it. */
export interface SeatStatus {
  state: 'missing' | 'being-typed' | 'typed' | 'queried' | 'forfeited';
  /** Who typed it or is typing it: a typist's name, or a file's. */
  by?: string;
  /** Only if a substitute played. */
  player?: string;
  secondTyping?: 'wanted' | 'agrees' | 'differs' | 'settled';
}

/** A button that closes a query. `POST /answer` takes `{ id, choice }`. */
export interface Choice {
  /** What to send as `choice` when the button is pressed. */
  choice: string;
  /** The button's text, such as `It says denial` or `The paper says denail`. */
  label: string;
  /** Whether it leaves the typing as it is. */
  confirms: boolean;
}

/** What the organiser needs to deal with a warning: where to find its paper, and the buttons that answer it. */
export interface QueryHandling {
  /** The typist or file that the sheet came from. Each typist keeps a pile of the papers that they have typed. */
  pile?: string;
  choices: Choice[];
  /** The indexes of the seats that it is about, where the warning's own labels don't say. */
  seats?: number[];
  /** The edit that added its file, if that was dropped on the desk. Undoing it takes all of `files` out again. */
  drop?: { number: number; files: string[] };
}

/** What the room sees. */
export interface Display {
  /** The leg whose seating the projector shows. Starting the clock begins it. */
  leg: LegLabels | null;
  /** Its times are by the desk's own clock, in milliseconds since 1970. */
  clock: Clock | null;
  /** Whether the standings are held back. The projector then shows only the last `revealed` rows of `revealing`. */
  held: boolean;
  revealing: keyof Standings;
  revealed: number;
  /** The `legKey` of each leg that the organiser has begun. Its rolled boards are no secret any more. */
  begun: string[];
}

/** `POST /display`, which gives the new `Display`. */
export type DisplayCommand =
  /** With neither a round nor a leg, the room sees whichever leg is next. */
  | ({ do: 'show-leg' } & LegLabels)
  /** Begins a leg without the clock, or takes back a start that was a mistake. */
  | ({ do: 'begin-leg' | 'take-back-leg' } & LegLabels)
  | { do: 'start-clock'; seconds: number }
  | { do: 'pause-clock' | 'resume-clock' | 'clear-clock' | 'hold' | 'release' }
  /** Reveals one more rank, from the bottom up. Switching between teams and players starts again from the last rank. */
  | { do: 'reveal-next'; standings: keyof Standings };

/** `GET /overview`. */
export interface Overview extends Live {
  /**
   * The current `EventView.edition`, or `null` while the folder has no event. The fields from `scores` on are then
   * absent.
   */
  edition: string | null;
  /** The desk's time, in milliseconds since 1970. */
  now: number;
  folder: string;
  /** Complete links, including their keys. `onLan` says whether phones can reach them. */
  links: { typist: string; projector: string; onLan: boolean };
  /** Why the folder can't be read or scored now. The other fields then describe the last event that could be scored. */
  fault?: string;
  /**
   * Its `games` and `rounds` are empty, and its warnings leave out the unlikely queries, to keep this view small. Each
   * row of its standings has its `Remarks` too.
   */
  scores?: Scores;
  /** How many unlikely queries were left out of `scores`. */
  unlikely?: number;
  /** Keyed by the `id` of each warning in `scores`. */
  handling?: Record<string, QueryHandling>;
  /** One for each of the event's seats. */
  seats?: SeatStatus[];
  /** The games that have no board yet. */
  boardsMissing?: GameLabels[];
  files?: FileReading[];
  display?: Display;
  /** As in `ProgressView`. */
  toCome?: string[];
  /** How many edits there are, so that a page knows when to fetch the history again. */
  edits?: number;
  announced?: { time: string; changed: boolean } | null;
}

/** `GET /word?word`, with any of `round`, `leg` and `table`. */
export interface WordView {
  check: WordCheck;
  /** The players who wrote the word, in the games that match the request's round, leg and table. */
  writers: (GameLabels & Player & { verdict: Verdict })[];
  rulings: Ruling[];
}

/** `GET /disputed`: the words that are on their boards and not in the dictionary, the highest stake first. */
export type DisputedView = { word: string; stake: number; writers: number }[];

/** One edit, as `GET /history?before=NUMBER` lists them: at most 100, the newest first. `POST /undo` takes `{ number }`. */
export interface HistoryItem {
  number: number;
  /** In ISO 8601. */
  time: string;
  by: string;
  /** A sentence, such as `Changed the sheet of Ana (Red) in round 1, leg 2, table 3: denail became denial.` */
  what: string;
  undone: boolean;
  /** Whether it changed the draw. That can't be undone from the history, because the change is in the event's files. */
  changesDraw: boolean;
}

/**
 * In an event with stages, `stage` is the last one that the player or team reached, and `points` are from that stage.
 */
export interface RankAndPoints {
  rank: number;
  points: number;
  stage?: string;
}

/** A row of the standings that is not as it was announced. */
export interface ChangedRank extends Named {
  before: RankAndPoints | null;
  now: RankAndPoints | null;
}

/** A sheet whose points are not as they were announced. */
export interface ChangedSheet extends GameLabels, Player {
  before: number;
  now: number;
  /** The words that score now, but did not when the result was announced. */
  gained: string[];
  /** The words that scored then and no longer do. `verdict` is `null` if the word is no longer on the sheet. */
  lost: { word: string; verdict: Verdict | null }[];
}

/**
 * `GET /announcement`, which gives `null` until a result is announced. `POST /announce` announces one. While any rank
 * is unsettled, it gets 409 unless it sends `{ anyway: true }`.
 */
export interface AnnouncementView extends Standings {
  time: string;
  by: string;
  changedRanks: ChangedRank[];
  changedSheets: ChangedSheet[];
  /** The edits made since the announcement, the newest first. */
  edits: HistoryItem[];
}

/**
 * What `POST /draw` and `POST /event` give. Both take the same form, whose fields are in `server/setup-routes.ts`.
 * The first only shows the draw, and the second makes the event.
 */
export interface DrawView {
  /** Sending this with the form makes the same draw again. */
  seed: string;
  /** How many rounds this draw has. */
  rounds: number;
  /** Whether the later rounds will be drawn from the standings, each in its turn. */
  drawsInTurn: boolean;
  /**
   * How many rounds the pairing needs to be complete, as when every team must meet every other. Not every pairing has
   * one.
   */
  neededRounds?: number;
  roster: EventView['roster'];
  seats: SeatAddress[];
  /** Whatever was left out or assumed in reading the teams or players. */
  notes: string[];
}

/**
 * A late entry as it is typed. `players` has one name on each line: for a team, in the order of its seats, followed by
 * its substitutes.
 */
export interface LateEntry {
  team?: string;
  players: string;
}

/** A change to the draw, as a page asks for it. */
export type AskedChange = NextRound | NewStage | TakeBack | (Omit<Redraw, 'entering'> & { entering?: LateEntry });

/** What `POST /change-preview` gives for a redraw that does not say which of these rounds is the first not begun. */
export interface RoundsInDoubt {
  inDoubt: { name: string; fromRound: number }[];
}

/**
 * `POST /change-preview` takes `{ change }`, changes nothing, and gives this. To make the change, the page sends
 * `change` and `fingerprint` to `POST /change`, which gives `{ notes }`. That gets 409 if the outcome would now differ
 * from the preview.
 */
export interface ChangePreview {
  change: AskedChange;
  fingerprint: string;
  /**
   * Set if the stage can't be drawn because its last place is tied. It describes the tie, and `change` is then a
   * play-off.
   */
  tie?: string;
  /** What History will say. */
  notes: string[];
  /** Warnings about work that the change would disturb, such as a sheet that someone is typing. */
  cautions: string[];
  /** Who would sit where, in the first leg of each new round. */
  seats: SeatAddress[];
}

/** One row of the standings on the projector. */
export interface ProjectedRow extends Named, Ranked, Remarks {
  matchesWon?: number;
  /** Only in an event with stages: the last stage that this row reached. `points` are from that stage. */
  stage?: string;
}

/** `GET /projector`, for the projector and the organiser. It never holds an error or a query. */
export interface ProjectorView extends Live {
  /** How many of the journal's entries this view includes. It is absent if there is no desk, or no event. */
  edits?: number;
  now: number;
  title: string;
  clock: Clock | null;
  /** Who sits where in the next leg, or in the one that is being played. */
  seating: (LegLabels & { tables: { table: string; players: Player[] }[] }) | null;
  /**
   * The seating to show once the clock has run out. The page switches by itself, as the desk sends nothing at that
   * moment.
   */
  seatingAfterClock: ProjectorView['seating'];
  /**
   * `live` while sheets are still to come, `complete` once all are in, and `announced` for a result that is frozen. While
   * they are `held`, only the rows that have been revealed are here.
   */
  status: 'live' | 'complete' | 'announced' | 'held';
  teams: ProjectedRow[];
  players: ProjectedRow[];
  /** While a list is being revealed: how many rows above these are still hidden. */
  hidden: number;
  /** The last few finished games whose boards are no secret, each with its longest word that scored. */
  games: (GameLabels & { board: string; longest: { word: string; player: string } | null })[];
}
