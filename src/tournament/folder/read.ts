// Reads an event from its files. The commands, the API and the pages all come through here, so they read files alike.

import { casedBoard } from '../../core/board/fit-board.ts';
import type { Dictionary } from '../../core/dictionary/dictionary.ts';
import { JoggleError } from '../../core/errors.ts';
import { toRules } from '../../core/rules/rules.ts';
import { toLabels, toLabelsOfSchedule } from '../../core/scorer/labels.ts';
import { nameKey } from '../../core/scorer/names.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import type { BoardRow, TypedBoard } from '../../core/scorer/sheet.ts';
import type { Referee } from '../../core/scorer/verdict.ts';
import { plural } from '../../core/wording.ts';
import type { GridOptions } from '../../files/grids/grid.ts';
import { type GridReader, readGrids } from '../../files/grids/read.ts';
import type { Finding } from '../../review/findings.ts';
import type { FileAccount } from '../../sheets/accounts.ts';
import { readBoards } from '../../sheets/boards.ts';
import type { Failure } from '../../sheets/faults.ts';
import type { SheetFile } from '../../sheets/file-names.ts';
import type { ReadingChoices, ReadOptions } from '../../sheets/options.ts';
import { readSheets, requireSheets, type SheetReading } from '../../sheets/read.ts';
import type { StatedRules } from '../../sheets/rules-column.ts';
import { readRulings } from '../../sheets/rulings.ts';
import { applyAll } from '../edits.ts';
import { Entrants } from '../entrants/entrants.ts';
import { entrantsReader } from '../entrants/read.ts';
import type { Event, Tournament } from '../event.ts';
import { type Entry, editsInForce } from '../journal.ts';
import { chooseRules, type RuleChoices } from './choose-rules.ts';
import {
  type EventFolder,
  filesOf,
  isOwnFile,
  mainFileOf,
  newRulings,
  type Part,
  strayFiles,
  type UnreadFile,
} from './folder.ts';
import { isCopyOfJournal, JOURNAL_FILE, missingJournal, parseJournal } from './journal.ts';
import { isOldEvent, migration } from './migration.ts';
import { readSchedule } from './schedule.ts';
import { SETTINGS_FILE } from './settings.ts';

export interface EventFiles {
  /** The name that an error uses for all the sheets together. */
  name: string;
  sheets: readonly SheetFile[];
  folder?: EventFolder;
  /** One board for every game. It replaces the folder's own boards, and so does `boards`. */
  board?: TypedBoard;
  boards?: readonly UnreadFile[];
  /** These add to the folder's own. */
  rulings?: readonly UnreadFile[];
  /** Leaves out the journal's edits. The desk asks for this, because it applies them itself. */
  withoutJournal?: boolean;
}

export interface EventReading {
  event: Event;
  accounts: FileAccount[];
  /** The name of the dictionary, if a file of sheets chose another than the usual one. */
  statedDictionary?: string;
}

/**
 * Reads an event's parts: its teams, schedule, boards and rulings. It collects the accounts and findings about those
 * files.
 */
class PartReader {
  readonly accounts: FileAccount[] = [];
  readonly findings: Finding[] = [];
  readonly #options: GridOptions;
  #readLabels: typeof toLabels;

  constructor(options: GridOptions, readLabels = toLabels) {
    this.#options = options;
    this.#readLabels = readLabels;
  }

  async read<T>(part: Part, file: UnreadFile, reader: GridReader<T[]>, mayBeEmpty = false): Promise<T[]> {
    const remarks: string[] = [];
    try {
      const opened = file.open();
      const grids = await readGrids(opened, this.#options);
      const found =
        mayBeEmpty && opened.bytes.length === 0
          ? []
          : reader(file.name, grids, (remark, doubt) => {
              if (doubt)
                this.findings.push({ kind: 'row-doubtful', source: doubt.source, doubt: doubt.kind, text: doubt.text });
              else remarks.push(remark);
            });
      if (remarks.length > 0) this.accounts.push({ kind: part, file: file.name, name: file.name, remarks });
      return found;
    } catch (error) {
      if (error instanceof JoggleError && (part === 'boards' || part === 'rulings')) error.input = part;
      throw error;
    }
  }

  async boards(files: readonly UnreadFile[], mayBeEmpty: boolean): Promise<BoardRow[]> {
    let boards: BoardRow[] = [];
    const reader: GridReader<BoardRow[]> = (name, grids, note) =>
      readBoards(name, grids, note, this.#readLabels, this.#options.alphabet);
    for (const file of files) boards = boards.concat(await this.read('boards', file, reader, mayBeEmpty));
    return boards;
  }

  async rulings(files: readonly UnreadFile[], mayBeEmpty: boolean): Promise<Ruling[]> {
    let rulings: Ruling[] = [];
    const reader: GridReader<Ruling[]> = (name, grids, note) => readRulings(name, grids, note, this.#readLabels);
    for (const file of files) {
      const more = await this.read('rulings', file, reader, mayBeEmpty);
      rulings = rulings.concat(rulings.length > 0 ? newRulings(rulings, more) : more);
    }
    return rulings;
  }

  async tournament(folder: EventFolder): Promise<Tournament> {
    const { pairing, individuals, stages, withdrawn } = folder.settings;
    const rosterFile = mainFileOf('teams', folder);
    const schedule = await this.read('schedule', mainFileOf('schedule', folder), (name, grids, note) =>
      readSchedule(name, grids, note, individuals),
    );
    const entered = new Set([...schedule.map(({ player }) => player), ...(withdrawn ?? [])].map(nameKey));
    const known = { entered, seats: new Set(schedule.map(({ seat }) => seat)) };
    const roster = await this.read('teams', rosterFile, entrantsReader(individuals ? 'players' : 'teams', known));
    // Boards and rulings are for the games of this schedule.
    this.#readLabels = toLabelsOfSchedule(schedule) ?? this.#readLabels;
    return { roster, schedule, pairing, stages, withdrawn };
  }

  /** The folder's files of boards or of rulings. There may be none. */
  ownFiles(part: 'boards' | 'rulings', folder: EventFolder | undefined): UnreadFile[] {
    const files = folder ? filesOf(part, folder) : [];
    const name = `${part}.csv`;
    if (folder && files.length === 0) {
      // A game with no board has a query of its own, but nothing else would show that a ruling is lost.
      if (part === 'rulings') this.findings.push({ kind: 'rulings-missing', source: name });
      else this.accounts.push({ kind: part, file: name, name, remarks: [`${name} is missing, so it gives nothing.`] });
    }
    return files;
  }
}

/** The edits that were made at the desk, or nothing if the folder has no journal. */
export function readEntries({ files, settings }: EventFolder): Entry[] | undefined {
  const file = files.find(({ name }) => name === JOURNAL_FILE);
  if (!file && settings.journal) throw missingJournal();
  return file && parseJournal(file.open().bytes).entries;
}

/** The rulings of the folder's files, and those given for this run that neither those files nor the desk has. */
async function readAllRulings(reader: PartReader, { folder, rulings: givenFiles = [] }: EventFiles): Promise<Ruling[]> {
  const own = await reader.rulings(reader.ownFiles('rulings', folder), true);
  if (givenFiles.length === 0) return own;
  const edits = editsInForce((folder && readEntries(folder)) ?? []);
  const ofDesk = edits.flatMap((edit) => (edit.kind === 'add-ruling' ? edit.ruling : []));
  return own.concat(newRulings(own.concat(ofDesk), await reader.rulings(givenFiles, false)));
}

/** The event with the edits that were made at the desk, if any were. */
function withJournal({ event, accounts }: EventReading, folder: EventFolder, keepsDeskBoards: boolean): EventReading {
  const entries = readEntries(folder);
  if (!entries) return { event, accounts };
  const edited = applyAll(event, editsInForce(entries));
  const remarks = [`Read ${JOURNAL_FILE}: ${plural(entries.length, 'edit')} made at the desk.`];
  return {
    event: keepsDeskBoards ? edited : { ...edited, editedBoards: undefined },
    accounts: [...accounts, { kind: 'settings', file: JOURNAL_FILE, name: JOURNAL_FILE, remarks }],
  };
}

/** The files, with an old event's made to open as UTF-8. `remarks` is told of each one that is not. */
function upToDate(
  files: EventFiles,
  options: Partial<Pick<ReadOptions, 'encoding' | 'isWord'>>,
  remarks = new Set<string>(),
): EventFiles {
  const { folder, sheets } = files;
  if (!folder || !isOldEvent(folder.settings)) return files;
  const own = folder.files.filter(({ name }) => isOwnFile(name) || name === JOURNAL_FILE);
  const witnesses = [...own, ...sheets.filter(({ skipped }) => !skipped)];
  const [roster] = filesOf('teams', folder);
  const migrate = migration({ ...options, witnesses, roster, note: (remark) => remarks.add(remark) });
  const migrated = folder.files.map((file) =>
    file.name === JOURNAL_FILE || isCopyOfJournal(file.name) ? file : migrate(file),
  );
  return { ...files, sheets: sheets.map(migrate), folder: { ...folder, files: migrated } };
}

/** A tournament and its boards, for work that needs no sheets and no dictionary, such as printing. */
export async function readDraw(stored: EventFolder): Promise<EventReading> {
  const { encoding } = stored.settings;
  const folder = upToDate({ name: '', sheets: [], folder: stored }, { encoding }).folder!;
  const parts = new PartReader({ encoding });
  const tournament = await parts.tournament(folder);
  const boards = folder.settings.rolled ? await parts.boards(parts.ownFiles('boards', folder), true) : [];
  const { findings, accounts } = parts;
  const event = { rules: folder.settings.rules, sheets: [], boards, rulings: [], tournament, findings };
  return withJournal({ event, accounts }, folder, folder.settings.rolled);
}

/** Most files raise no doubt about a name, so the roster is indexed only when one does. */
function entrantTest(tournament: Tournament): (player: string) => boolean {
  let entrants: Entrants | undefined;
  return (player) => {
    entrants ??= new Entrants(tournament);
    return entrants.find({ player, team: null }).length > 0;
  };
}

/** What the files hold, when they are read with one dictionary. */
interface Contents extends Pick<Event, 'tournament' | 'boards' | 'rulings'> {
  reading: SheetReading;
  parts: PartReader;
  options: ReadOptions;
  /** The rulings as they read before the sheets showed how to read their labels. */
  plainRulings: readonly Ruling[];
}

/** The dictionary gives the letters that boards may have, and helps to tell names from words. */
async function readContents(
  files: EventFiles,
  { dictionary, rules }: Referee,
  choices: ReadingChoices,
): Promise<Contents> {
  const options = {
    ...choices,
    alphabet: dictionary.alphabet,
    isWord: (text: string): boolean => dictionary.has(text),
  };
  const { folder, board, boards: givenBoards = [] } = files;
  const parts = new PartReader(options);
  const tournament = folder && (await parts.tournament(folder));
  const readBoardsAndRulings = async (reader: PartReader): Promise<Pick<Event, 'boards' | 'rulings'>> => ({
    boards: board
      ? [{ ...board, board: casedBoard(board.board, dictionary.alphabet) }]
      : givenBoards[0]
        ? await reader.boards(givenBoards, false)
        : await reader.boards(reader.ownFiles('boards', folder), true),
    rulings: await readAllRulings(reader, files),
  });
  const plain = await readBoardsAndRulings(parts);

  const reading = await readSheets(files.sheets, {
    ...options,
    rules,
    boards: plain.boards.filter((row) => row.board !== undefined),
    schedule: tournament?.schedule,
    isEntrant: tournament && entrantTest(tournament),
  });
  // Unless a schedule has both, only the sheets show whether `Heat 1` is round 1 or a round of its own.
  const { boards, rulings } = reading.toLabels
    ? await readBoardsAndRulings(new PartReader(options, reading.toLabels))
    : plain;
  return { tournament, boards, rulings, reading, parts, options, plainRulings: plain.rulings };
}

/** The files and tabs that hold sheets and state no rules. */
function gridsWithoutRules({ accounts, statedRules }: SheetReading): string[] {
  const withRules = new Set(statedRules.map(({ gridName }) => gridName));
  return accounts.flatMap((account) =>
    account.kind === 'sheets' && account.sheets > 0 && !withRules.has(account.name) ? account.name : [],
  );
}

/** The accounts, with a note on each file that is scored by the rules that it states. */
function withRulesNotes(accounts: readonly FileAccount[], followed: readonly StatedRules[]): FileAccount[] {
  const textByGrid = new Map(followed.map(({ gridName, text }) => [gridName, text]));
  return accounts.map((account) => {
    const text = textByGrid.get(account.name);
    if (account.kind !== 'sheets' || !text) return account;
    return { ...account, notes: [{ text: `it is scored by its own rules (${text})` }, ...account.notes] };
  });
}

function toSetAsideFinding({ source, sheet, error: { message, hints } }: Failure): Finding {
  return {
    kind: 'set-aside',
    source,
    ...(sheet && { ...sheet, sheets: 1 }),
    cause: { why: 'unreadable', error: { message, hints } },
  };
}

/** The event in these files, and the dictionary to score it with. Each file may be opened more than once. */
export async function readEvent(
  stored: EventFiles,
  ruleChoices: RuleChoices,
  choices: ReadingChoices = {},
): Promise<EventReading & { dictionary: Dictionary }> {
  const encoding = choices.encoding || stored.folder?.settings.encoding;
  const readingChoices = { ...choices, encoding };
  const remarks = new Set<string>();
  const files = upToDate(stored, { encoding, isWord: (text) => ruleChoices.dictionary.has(text) }, remarks);
  const { folder, board, boards: givenBoards = [] } = files;
  const usual = { rules: ruleChoices.applyTo(folder?.settings.rules ?? toRules()), dictionary: ruleChoices.dictionary };
  let contents = await readContents(files, usual, readingChoices);
  const grids = { stated: contents.reading.statedRules, unstated: gridsWithoutRules(contents.reading) };
  const chosen = chooseRules(grids, usual, ruleChoices, folder !== undefined);
  const { rules, dictionary } = chosen;
  // A file has named another dictionary, whose alphabet may read the boards differently.
  if (dictionary !== usual.dictionary) contents = await readContents(files, chosen, readingChoices);

  const { tournament, boards, rulings, reading, parts, options, plainRulings } = contents;
  // A tournament that has not begun has no sheets, and still has standings.
  if (!folder) requireSheets(files.name, reading);
  const findings = [
    ...parts.findings,
    ...reading.findings,
    ...reading.failures.map(toSetAsideFinding),
    ...(folder ? await strayFiles(folder, plainRulings, options) : []),
    ...chosen.findings,
  ];
  const roomRows = grids.stated.flatMap((grid) => grid.roomRows);
  const event = { rules, sheets: reading.sheets, boards, rulings, tournament, findings, roomRows };
  const accounts = [...withRulesNotes(reading.accounts, chosen.followed), ...parts.accounts];
  if (remarks.size > 0)
    accounts.push({
      kind: 'settings',
      file: SETTINGS_FILE,
      name: SETTINGS_FILE,
      remarks: [...remarks, 'If accents look wrong, save that file as "CSV UTF-8".'],
    });
  const statedDictionary = dictionary === usual.dictionary ? undefined : grids.stated[0]?.dictionary;
  if (!folder || files.withoutJournal) return { event, accounts, dictionary, statedDictionary };
  // Boards that are given for this run also replace those that were typed at the desk.
  return { ...withJournal({ event, accounts }, folder, !board && !givenBoards[0]), dictionary };
}
