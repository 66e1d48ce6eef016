import { join } from 'node:path';
import { formatBoard } from '../../core/board/board.ts';
import { groupBy } from '../../core/collections.ts';
import { type Dice, diceNamed, parseDice } from '../../core/dice/dice.ts';
import { DICE_NAMES } from '../../core/dice/sets.ts';
import type { Dictionaries } from '../../core/dictionary/dictionary.ts';
import { errorAt, withPlace } from '../../core/errors.ts';
import { gameKey, legKey, scopeKeys } from '../../core/scorer/labels.ts';
import type { BoardRow } from '../../core/scorer/sheet.ts';
import type { CsvLine } from '../../files/csv.ts';
import type { ChangePlan, DrawChange } from '../changes/change.ts';
import { planChange } from '../changes/plan.ts';
import { underNamesInFiles } from '../changes/spelling.ts';
import { toRoster } from '../entrants/roster.ts';
import type { Event } from '../event.ts';
import { filesOf, type Part, stemOfPart } from '../folder/folder.ts';
import { SCHEDULE_COLUMNS } from '../folder/schedule.ts';
import { type EventSettings, SETTINGS_FILE, withChangedSettings } from '../folder/settings.ts';
import type { Result } from '../score-event.ts';
import { changeAllOrNothing, type FileChanges } from './all-or-nothing.ts';
import { BOARD_COLUMNS, boardRows, rosterColumns, rosterRows, scheduleRows } from './draw-files.ts';
import { EventFileWriter } from './file-writer.ts';
import { openEventFolder } from './folder.ts';
import { readSettingsText } from './settings.ts';

export interface EventToChange {
  folder: string;
  settings: EventSettings;
  /** What its files hold, without the edits made at the desk. */
  inFiles: Event;
  dictionaries: Dictionaries;
  /** Its result, with those edits. */
  result: Result;
  /** The `legKey` of each leg whose clock has been started. */
  begunLegs?: readonly string[];
}

/**
 * The event's dice. If its settings name none, as those of release 1 never do, it gets the first published set that
 * fills its tray.
 */
function diceOf({ dice, rows, columns }: EventSettings): Dice {
  if (dice !== undefined) return withPlace(SETTINGS_FILE, () => parseDice(dice));
  const fitting = DICE_NAMES.map(diceNamed).find((set) => set.rows === rows && set.columns === columns);
  if (fitting) return fitting;
  const remedy = 'Add "dice" with the text of the file of dice, with \\n for each line end.';
  throw errorAt(
    SETTINGS_FILE,
    'bad-file',
    `New boards must be rolled, and no published dice fill this tray. ${remedy}`,
  );
}

const textOf = (row: BoardRow): string => (row.board ? formatBoard(row.board) : row.typed);

/**
 * Whether all the tables of a leg have the same board. The settings of release 1 do not say, so the boards themselves
 * must show it.
 */
function sharesBoards(boards: readonly BoardRow[]): boolean {
  const legs = [...groupBy(boards, legKey).values()].filter(({ length }) => length > 1);
  return legs.length > 0 && legs.every((leg) => new Set(leg.map(textOf)).size === 1);
}

/** A rolled board stays with its game when that is drawn again, so only games that are new get rows. */
function newBoardRows({ added }: ChangePlan, { settings, inFiles, dictionaries }: EventToChange): CsvLine[] {
  const { rolled, sameBoard = sharesBoards(inFiles.boards) } = settings;
  const known = new Set([...inFiles.boards, ...(rolled ? [] : inFiles.tournament!.schedule)].map(gameKey));
  const games = added.filter((seat) => !scopeKeys(seat).some((key) => known.has(key)));
  if (!rolled || !games[0]) return boardRows(games, undefined);
  const seed = `boards ${settings.seed} ${games[0].round} ${inFiles.boards.length}`;
  const rolling = { ...settings, dice: diceOf(settings), dictionary: dictionaries.dictionary, sameBoard, seed };
  const ofLeg = new Map(sameBoard ? inFiles.boards.map((typed) => [legKey(typed), textOf(typed)]) : []);
  const firstSeats = [...groupBy(games, gameKey).values()].map(([seat]) => seat!);
  return boardRows(firstSeats, rolling).map((row, index) =>
    row.with(-1, ofLeg.get(legKey(firstSeats[index]!)) ?? row.at(-1)!),
  );
}

/**
 * Notes for the organiser when an event gains its second round. Until then, its sheets and boards did not need to name
 * their round.
 */
function typedWithoutRound({ added, removedRounds }: ChangePlan, { tournament, sheets, boards }: Event): string[] {
  const [only, another] = new Set(tournament!.schedule.map(({ round }) => round));
  if (!only || another !== undefined || !added[0] || removedRounds.length > 0) return [];
  const sheet = sheets.find(({ round, words }) => round === null && words);
  const board = boards.find(({ round }) => round === null);
  const remedy = `add a column called round to each such file, with ${only} in every row.`;
  return [
    sheet && `Sheets that name no round, as at ${sheet.source}, are set aside from now on. To keep them, ${remedy}`,
    board && `Boards that name no round, as at ${board.source}, now count for every round. If that is wrong, ${remedy}`,
  ].filter((note) => note !== undefined);
}

/**
 * Makes the change, and gives the plan with its notes for the organiser. It is synchronous, so nothing else runs in
 * between, and it changes all the files or none.
 */
export function changeDraw(change: DrawChange, event: EventToChange): ChangePlan {
  const { folder, settings, inFiles } = event;
  const plan = planChange(change, event);
  const { roster, schedule } = inFiles.tournament!;
  const { added, entered, removedRounds, stages, withdrawn } = underNamesInFiles(plan, inFiles, event.result);
  const newRoster = toRoster([...roster, ...entered]);
  const newBoards = newBoardRows(plan, event);

  const opened = openEventFolder(folder, () => {});
  const files: FileChanges = new Map();
  const fileOf = (part: Part, columns: CsvLine): EventFileWriter =>
    new EventFileWriter(
      folder,
      files,
      stemOfPart(part, settings),
      filesOf(part, opened).map(({ name }) => name),
      columns,
    );
  const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
  const redraws = [...(settings.redraws ?? []), ...removedRounds.flatMap((round) => round ?? [])];
  const changes = { stages: unlessEmpty(stages), withdrawn: unlessEmpty(withdrawn), redraws: unlessEmpty(redraws) };
  files.set(SETTINGS_FILE, withChangedSettings(readSettingsText(join(folder, SETTINGS_FILE)), changes));

  const notes = [...plan.notes, ...typedWithoutRound(plan, inFiles)];
  const rosterFile = fileOf('teams', rosterColumns(settings.individuals));
  if (entered[0] && !rosterFile.append(rosterRows(entered))) notes.push(...rosterFile.replace(rosterRows(newRoster)));

  // Blank rows are only a help to whoever types the boards, and no reason to rewrite their file.
  const boardsFile = fileOf('boards', BOARD_COLUMNS);
  if (newBoards[0] && !boardsFile.append(newBoards) && settings.rolled) {
    const old = inFiles.boards.map((row) => [row.round, row.leg, row.table, textOf(row)]);
    notes.push(...boardsFile.replace([...old, ...newBoards]));
  }

  const scheduleFile = fileOf('schedule', SCHEDULE_COLUMNS);
  if (removedRounds.length > 0 || (added[0] && !scheduleFile.append(scheduleRows(added)))) {
    const kept = schedule.filter(({ round }) => !removedRounds.includes(round));
    notes.push(...scheduleFile.replace(scheduleRows([...kept, ...added])));
  }
  changeAllOrNothing(folder, files);
  return { ...plan, notes };
}
