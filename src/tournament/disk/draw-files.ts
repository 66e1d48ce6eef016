// The rows of the files that hold a draw: who plays, who sits where, and on which boards.

import { formatBoard } from '../../core/board/board.ts';
import { entryOf, groupBy } from '../../core/collections.ts';
import type { Dice } from '../../core/dice/dice.ts';
import { casedDice } from '../../core/dice/fit-dice.ts';
import { rollBoards } from '../../core/dice/order.ts';
import type { Dictionary } from '../../core/dictionary/dictionary.ts';
import { JoggleError } from '../../core/errors.ts';
import { gameKey, LABELS, legKey } from '../../core/scorer/labels.ts';
import { Solver } from '../../core/solver/solver.ts';
import type { CsvLine } from '../../files/csv.ts';
import { formatSeat, type Member } from '../entrants/roster.ts';
import { SCHEDULE_COLUMNS } from '../folder/schedule.ts';
import type { EventSettings } from '../folder/settings.ts';
import type { ScheduledSeat } from '../seat.ts';

export const BOARD_COLUMNS = [...LABELS, 'board'];

export function rosterColumns(individuals = false): CsvLine {
  return individuals ? ['player'] : ['team', 'player', 'seat'];
}

export function rosterRows(roster: readonly Member[]): CsvLine[] {
  return roster.map(({ team, player, seat }) => (team === null ? [player] : [team, player, formatSeat(seat)]));
}

/** An individual's seat is only their position at the table, and `readSchedule` ignores it. */
export function scheduleRows(schedule: readonly ScheduledSeat[]): CsvLine[] {
  return [...groupBy(schedule, gameKey).values()].flatMap((game) =>
    game.map((place, index) => {
      const seat = formatSeat(place.team === null ? index + 1 : place.seat);
      return SCHEDULE_COLUMNS.map((column) => (column === 'seat' ? seat : place[column]));
    }),
  );
}

export interface Rolling extends Pick<EventSettings, 'seed' | 'rules' | 'family' | 'minWords'> {
  dice: Dice;
  dictionary: Dictionary;
  /** Whether all the tables of a leg get one board. */
  sameBoard: boolean;
}

function* boardsOf({ dice, seed, family, minWords, dictionary, rules }: Rolling): Generator<string, never> {
  const boards = rollBoards(
    casedDice(dice, dictionary.alphabet),
    seed,
    { family, minWords },
    () => new Solver(dictionary, rules),
  );
  try {
    for (;;) yield formatBoard(boards.next().value);
  } catch (error) {
    if (!(error instanceof JoggleError) || error.code !== 'too-much-work' || !minWords) throw error;
    throw new JoggleError(
      error.code,
      `These dice too seldom roll a board of ${minWords} words or more. Ask for fewer.`,
    );
  }
}

/** A row for each game. With no `rolling`, the boards are left for the tables to shake and fill in. */
export function boardRows(schedule: readonly ScheduledSeat[], rolling: Rolling | undefined): CsvLine[] {
  const boards = rolling && boardsOf(rolling);
  const rolled = new Map<string, string>();
  return [...groupBy(schedule, gameKey).values()].map(([game]) => {
    const key = (rolling?.sameBoard ? legKey : gameKey)(game!);
    const board = boards ? entryOf(rolled, key, () => boards.next().value) : null;
    return [...LABELS.map((name) => game![name]), board];
  });
}
