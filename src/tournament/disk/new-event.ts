// The draw and the files of a new event, for `tournament init` and for the desk.

import { join, win32 } from 'node:path';
import { type Dice, diceNamed, formatDice } from '../../core/dice/dice.ts';
import { casedDice, fitDice } from '../../core/dice/fit-dice.ts';
import { checksumOf, writeDawg } from '../../core/dictionary/dawg/file.ts';
import type { Dictionary } from '../../core/dictionary/dictionary.ts';
import { checkLetterPoints, fitRules, type Rules } from '../../core/rules/rules.ts';
import { RULING_COLUMNS } from '../../core/scorer/rulings.ts';
import { type CsvLine, toSpreadsheetCsv } from '../../files/csv.ts';
import type { Member } from '../entrants/roster.ts';
import { SCHEDULE_COLUMNS } from '../folder/schedule.ts';
import { FORMATS, type Pairing } from '../formats/index.ts';
import type { ScheduledSeat } from '../seat.ts';
import type { EventContents } from './create.ts';
import { BOARD_COLUMNS, boardRows, rosterColumns, rosterRows, scheduleRows } from './draw-files.ts';
import { formatSettingsIn } from './settings.ts';

/** Where the boards come from: real dice at the tables, or rolled now for each game, or for each leg. */
export const BOARD_SOURCES = ['dice', 'rolled', 'same-board'] as const;

export interface NewEvent {
  name: string;
  roster: readonly Member[];
  schedule: readonly ScheduledSeat[];
  pairing: Pairing;
  seed: string;
  tableSize?: number;
  /** The number of rounds, if the organiser gave one. */
  rounds?: number;
  rules: Rules;
  dice: Dice;
  boards: (typeof BOARD_SOURCES)[number];
  /** What each rolled board must be like, as in `RollFilters`. */
  family?: boolean;
  minWords?: number;
  /** The dictionary, and the names or files that it is loaded by. */
  dictionary: Dictionary;
  dictionaryNames: string[];
  /** Whether the folder gets its own copy of the dictionary, so that it needs no file from elsewhere. */
  copiesDictionary: boolean;
}

const LONGEST_LIST_NAME = 60;

/** The papers call a dictionary by its file's name, so the copy is named after the lists that it was made from. */
function nameOfCopy(lists: readonly string[]): string {
  const names = lists.map((list) => win32.parse(list).name.replace(/^dictionary-/, '')).join(' and ');
  const safe = [...names.replace(/[^\p{L}\p{M}\p{N} ._-]/gu, '_')].slice(0, LONGEST_LIST_NAME).join('');
  return `dictionary-${safe}.dawg`;
}

/** `bom` says whether the CSV files start with a byte-order mark. By default they do if their letters need one. */
export function filesOfNewEvent(folder: string, event: NewEvent, bom?: boolean): EventContents {
  const { name, roster, schedule, pairing, seed, tableSize } = event;
  const rules = fitRules(event.rules, event.dictionary.alphabet);
  const dice = casedDice(event.dice, event.dictionary.alphabet);
  const individuals = roster[0]!.team === null;
  const [rolled, sameBoard] = [event.boards !== 'dice', event.boards === 'same-board'];
  // Dice or letter points that don't fit the dictionary are refused now. Otherwise the error would come with the first
  // sheet.
  if (rolled) fitDice(dice, event.dictionary.alphabet);
  checkLetterPoints(rules, event.dictionary.alphabet);
  const isClassic = formatDice(dice) === formatDice(diceNamed('classic'));
  const copy = event.copiesDictionary ? nameOfCopy(event.dictionaryNames) : undefined;
  const settings = {
    name,
    rules,
    dictionary: copy ? [join(folder, copy)] : event.dictionaryNames,
    dictionaryChecksum: checksumOf(event.dictionary),
    seed,
    pairing,
    rows: dice.rows,
    columns: dice.columns,
    rolled,
    dice: rolled && !isClassic ? formatDice(dice) : undefined,
    sameBoard: sameBoard || undefined,
    family: (rolled && event.family) || undefined,
    minWords: (rolled && event.minWords) || undefined,
    individuals: individuals || undefined,
    tableSize,
    rounds: FORMATS[pairing].drawsAhead ? undefined : event.rounds,
  };
  const csv = (rows: CsvLine[]): string => toSpreadsheetCsv(rows, bom);
  const rolling = rolled
    ? { ...settings, dice, dictionary: event.dictionary, sameBoard, seed: `boards ${seed}` }
    : undefined;
  return {
    [individuals ? 'players' : 'teams']: csv([rosterColumns(individuals), ...rosterRows(roster)]),
    schedule: csv([SCHEDULE_COLUMNS, ...scheduleRows(schedule)]),
    boards: csv([BOARD_COLUMNS, ...boardRows(schedule, rolling)]),
    rulings: csv([RULING_COLUMNS]),
    dictionary: copy ? { name: copy, bytes: writeDawg(event.dictionary) } : undefined,
    settings: formatSettingsIn(folder, settings),
  };
}
