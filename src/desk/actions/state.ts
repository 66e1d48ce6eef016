// The event as the desk holds it in memory: what its files hold, the journal's entries, and the scores that follow.

import type { Board } from '../../core/board/board.ts';
import { groupBy } from '../../core/collections.ts';
import type { Dictionaries } from '../../core/dictionary/dictionary.ts';
import { JoggleError } from '../../core/errors.ts';
import {
  countLabels,
  describeGame,
  type GameLabels,
  gameKey,
  LABELS,
  labelsOf,
  legKey,
  toLabels,
  toLabelsOfSchedule,
} from '../../core/scorer/labels.ts';
import { type Named, sideOf } from '../../core/scorer/names.ts';
import type { Sheet } from '../../core/scorer/sheet.ts';
import type { EventBoard, EventSheet } from '../../tournament/edit-mark.ts';
import { applyAll, type Edit, toEditedBoard, toEditedSheet } from '../../tournament/edits.ts';
import type { Entrants } from '../../tournament/entrants/entrants.ts';
import type { Event, SecondTyping } from '../../tournament/event.ts';
import { seatKey, sourceOfEntry } from '../../tournament/event.ts';
import type { Announcement } from '../../tournament/journal.ts';
import { type Entry, undoneEntries } from '../../tournament/journal.ts';
import { type Result, scoreEvent } from '../../tournament/score-event.ts';
import type { ScheduledSeat } from '../../tournament/seat.ts';
import { sheetInFiles } from '../../tournament/seating/conflicts.ts';
import { type Replay, refuseNewTrouble, replay } from './replay.ts';

/** One seat of the schedule, and what has been typed for it. */
export interface SeatRecord {
  /** Its position in `DeskState.seats`, counting from 0. */
  index: number;
  scheduled: ScheduledSeat;
  game: GameRecord;
  forfeited: boolean;
  /** The sheet that was typed or corrected at the desk. If there is one, it counts in place of `inFiles`. */
  edited?: EventSheet;
  /** The sheet that the event's files hold for this seat. */
  inFiles?: Sheet;
  /** The file that `inFiles` is in. */
  file?: string;
  /**
   * A sheet from a file that seems to belong here, but names a player who is not in the event. It is scored, and
   * queried.
   */
  unknownPlayerSheet?: EventSheet;
  secondTyping?: SecondTyping;
}

/** One game of the schedule. `edited` and `inFiles` are its board, from the desk and from the files, as for a seat. */
export interface GameRecord {
  labels: GameLabels;
  seats: SeatRecord[];
  edited?: EventBoard;
  inFiles?: EventBoard;
}

/** How many times a sheet or board has been saved. One that only a file holds counts as saved once. */
export function revisionOf({ edited, inFiles }: SeatRecord | GameRecord): number {
  return edited?.revision ?? Number(inFiles !== undefined);
}

/** The sheet that counts for this seat. */
export function sheetIn({ edited, inFiles }: SeatRecord): Sheet | undefined {
  // The cast is safe: a `EventSheet` lacks `words` only if it is a row of a file, and this one is from the desk.
  return (edited as Sheet | undefined) ?? inFiles;
}

/** The board that counts for this game. */
export function boardIn({ edited, inFiles }: GameRecord): Board | undefined {
  return (edited ?? inFiles)?.board;
}

/**
 * An entry that only types sheets or boards changes no other seat or game. Its records can therefore be updated in
 * place, without replaying the journal, and scoring can wait until someone asks for the result.
 */
const isOnlyTyping = ({ edits, undoes }: Entry): boolean =>
  !undoes && edits.length > 0 && edits.every(({ kind }) => kind === 'put-sheet' || kind === 'put-board');

export class DeskState {
  readonly dictionaries: Dictionaries;
  readonly entries: Entry[];
  /** Turns the round, leg and table of a request into labels, spelled as the schedule spells them. */
  readonly toLabels: typeof toLabels;
  /** Why the event can't be scored now, if it can't. `result` is then provisional, and leaves the cause out. */
  fault?: JoggleError;
  /** In the order of the schedule. */
  seats: SeatRecord[] = [];
  /** The event without the journal's edits. */
  readonly inFiles: Event;
  /** How many entries were passed to the constructor, as opposed to being added since. */
  readonly entriesAtOpening: number;
  readonly #entryBySource = new Map<string | null, Entry>();
  #event!: Event;
  #result!: Result;
  #clashes: Replay['clashes'] = [];
  /** Edits that `#event` and `#result` do not have yet. */
  #unscored: Edit[] = [];
  #seatsByKey = new Map<string, SeatRecord>();
  #games = new Map<string, GameRecord>();
  #bySideAndLeg = new Map<string, SeatRecord[]>();

  /** `inFiles` must have a `tournament`. No entry can make this throw: see `fault`. */
  constructor(inFiles: Event, dictionaries: Dictionaries, entries: readonly Entry[]) {
    this.inFiles = inFiles;
    this.dictionaries = dictionaries;
    this.entries = [...entries];
    this.toLabels = toLabelsOfSchedule(inFiles.tournament!.schedule) ?? toLabels;
    this.entriesAtOpening = entries.length;
    for (const entry of entries) this.#entryBySource.set(sourceOfEntry(entry.number), entry);
    this.#rebuild();
  }

  #replay(entries: readonly Entry[]): Replay {
    return replay(this.inFiles, entries, this.dictionaries, this.#result);
  }

  #rebuild({ event, result, clashes, fault } = this.#replay(this.entries)): void {
    this.#event = event;
    this.#result = result;
    this.#clashes = clashes;
    this.#unscored = [];
    this.fault = fault;

    const { alphabet } = this.dictionaries.dictionary;
    this.#games = new Map(
      result.layout.games.map(({ key, labels, board, superseded }) => {
        const edited = board?.revision === undefined ? undefined : board;
        return [key, { labels, seats: [], edited, inFiles: edited ? superseded : board }];
      }),
    );
    this.seats = result.layout.tables!.flat().map((seat, index): SeatRecord => {
      const game = this.#games.get(gameKey(seat))!;
      const record = {
        index,
        scheduled: seat,
        game,
        forfeited: seat.forfeited,
        edited: seat.sheets.find(({ revision }) => revision !== undefined),
        inFiles: sheetInFiles(seat, alphabet),
        file: seat.sheets.find(({ file }) => file)?.file,
        secondTyping: event.secondTypings?.get(seatKey(seat, seat)),
      };
      game.seats.push(record);
      return record;
    });
    this.#seatsByKey = new Map(this.seats.map((seat) => [seatKey(seat.scheduled, seat.scheduled), seat]));
    this.#bySideAndLeg = groupBy(this.seats, ({ scheduled }) => `${legKey(scheduled)} ${sideOf(scheduled)}`);
    if (result.findings.some(({ kind }) => kind === 'player-unknown')) this.#seatUnknownPlayers(result.layout);
  }

  /**
   * Finds a seat for each sheet whose player is not in the event. That is the seat of the sheet's team or, failing
   * that, the only seat at its table that has no sheet.
   */
  #seatUnknownPlayers({ games, entrants }: Result['layout']): void {
    for (const { key, labels, sheets } of games) {
      const ofUnknownPlayers = sheets.map(([sheet]) => sheet!).filter((sheet) => entrants!.find(sheet).length === 0);
      for (const sheet of ofUnknownPlayers) {
        const [empty, anotherEmpty] = this.#games
          .get(key)!
          .seats.filter((seat) => !sheetIn(seat) && !seat.unknownPlayerSheet);
        const seat = this.findSeat(labels, sheet) ?? (anotherEmpty ? undefined : empty);
        if (seat) seat.unknownPlayerSheet = sheet;
      }
    }
  }

  /** The event as it would be with this entry. Throws if it could then not be scored, now or after more typing. */
  tryOut(entry: Entry): Replay {
    this.#scoreTyping();
    const after = this.#replay([...this.entries, entry]);
    refuseNewTrouble({ clashes: this.#clashes, fault: this.fault }, after);
    return after;
  }

  /** Adds the next entry. Throws, and adds nothing, if `tryOut` does. */
  add(entry: Entry): void {
    if (isOnlyTyping(entry)) for (const edit of entry.edits) this.#applyTyping(edit);
    else this.#rebuild(this.tryOut(entry));
    this.entries.push(entry);
    this.#entryBySource.set(sourceOfEntry(entry.number), entry);
  }

  #applyTyping(edit: Edit): void {
    if (edit.kind === 'put-sheet') this.seatAt(edit.game, edit.who).edited = toEditedSheet(edit, edit.revision!);
    if (edit.kind === 'put-board') this.gameAt(edit.game).edited = toEditedBoard(edit, edit.revision!);
    this.#unscored.push(edit);
  }

  /** Removes every entry after the first `count`. This is for entries that could not be written to the disk. */
  rollBackTo(count: number): void {
    this.entries.length = count;
    this.#rebuild();
  }

  #scoreTyping(): void {
    if (this.#unscored.length === 0) return;
    this.#event = applyAll(this.#event, this.#unscored.splice(0));
    try {
      this.#result = scoreEvent(this.#event, this.dictionaries, this.#result);
      this.fault = undefined;
    } catch (error) {
      // Rulings from a file or an old journal may clash over a word that no sheet had until now.
      if (!(error instanceof JoggleError)) throw error;
      this.#rebuild();
    }
  }

  /** The result with every edit so far. Only the games that changed since it was last asked for are judged. */
  get result(): Result {
    this.#scoreTyping();
    return this.#result;
  }

  /**
   * The names, stages and rulings. Typing does not change these, so this getter is cheap: unlike `result`, it scores
   * nothing.
   */
  get layout(): Pick<Result['layout'], 'book' | 'rulings' | 'stages'> & { entrants: Entrants } {
    const { book, rulings, stages, entrants } = this.#result.layout;
    return { book, rulings, stages, entrants: entrants! };
  }

  get rules(): Event['rules'] {
    return this.inFiles.rules;
  }

  /** The latest announcement that has not been undone. */
  get announcement(): (Entry & { announces: Announcement }) | undefined {
    const announcements = this.entries.filter(
      (entry): entry is Entry & { announces: Announcement } => entry.announces !== undefined,
    );
    const undone = announcements.length > 0 ? undoneEntries(this.entries) : undefined;
    return announcements.findLast(({ number }) => !undone!.has(number));
  }

  get games(): Iterable<GameRecord> {
    return this.#games.values();
  }

  /** The entry that put this sheet, board or ruling in place, unless it is from a file. */
  entryOf(thing: { source: string | null } | undefined): Entry | undefined {
    return thing && this.#entryBySource.get(thing.source);
  }

  findGame(labels: GameLabels): GameRecord | undefined {
    return this.#games.get(gameKey(labels));
  }

  gameAt(labels: GameLabels): GameRecord {
    const game = this.findGame(labels);
    if (game) return game;
    const given = labelsOf(labels);
    throw new JoggleError(
      'bad-sheets',
      countLabels(given) < LABELS.length
        ? 'The game is not named in full. Give its round, leg and table.'
        : `The schedule has no ${describeGame(given)}. Check the round, leg and table.`,
    );
  }

  /** `key` is a `seatKey`. */
  seatByKey(key: string): SeatRecord | undefined {
    return this.#seatsByKey.get(key);
  }

  /** A seat is identified by its team or, in an event with no teams, by its player. */
  findSeat(labels: GameLabels, { player, team }: Partial<Named>): SeatRecord | undefined {
    const { entrants } = this.layout;
    const side = entrants.side((entrants.individuals ? player : team) ?? '');
    return side === undefined ? undefined : this.#seatsByKey.get(seatKey(labels, { team: side }));
  }

  seatAt(labels: GameLabels, who: Partial<Named>): SeatRecord {
    const seat = this.findSeat(this.gameAt(labels).labels, who);
    if (seat) return seat;
    const field = this.layout.entrants.individuals ? 'player' : 'team';
    const game = describeGame(labelsOf(labels));
    throw new JoggleError(
      'bad-sheets',
      who[field]
        ? `${who[field]} has no seat at ${game}. Check the ${field} and the table.`
        : `There are several seats at ${game}. Give the ${field}.`,
    );
  }

  /** The seats that the same team has in the same leg, this one among them. An individual has only this one. */
  seatsOfSameTeam({ scheduled }: SeatRecord): readonly SeatRecord[] {
    return this.#bySideAndLeg.get(`${legKey(scheduled)} ${sideOf(scheduled)}`)!;
  }
}
