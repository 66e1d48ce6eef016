// Reads schedule.csv, which says who sits where.
import { groupBy } from '../../core/collections.ts';
import { withPlace } from '../../core/errors.ts';
import { describeGame, gameKey, LABELS, toLabelsAmong } from '../../core/scorer/labels.ts';
import { nameKey, sideOf } from '../../core/scorer/names.ts';
import { orderOfPlay } from '../../core/scorer/order-of-play.ts';
import type { GridNote } from '../../files/grids/doubts.ts';
import type { Grid } from '../../files/grids/grid.ts';
import { type GridRecord, type RecordKind, readRecords } from '../../files/grids/records.ts';
import { fail, toSeat } from '../entrants/roster.ts';
import type { ScheduledSeat } from '../seat.ts';

export const SCHEDULE_COLUMNS = ['round', 'leg', 'table', 'team', 'seat', 'player'] as const;

function requireFilled<const F extends RecordKind['required'][number]>(
  { source, values }: GridRecord,
  fields: readonly F[],
): Record<F, string> {
  const blank = fields.find((field) => !values[field]);
  if (blank)
    fail(`${source}: The ${blank} is blank. Fill it in: in a schedule, a blank cell does not mean the one above.`);
  return values as Record<F, string>;
}

export function readSchedule(
  name: string,
  grids: readonly Grid[],
  note: GridNote,
  individuals = false,
): (ScheduledSeat & { source: string })[] {
  const records = readRecords(name, grids, { required: [...SCHEDULE_COLUMNS], optional: [] }, note);
  const readLabels = toLabelsAmong(records.map(({ values }) => values));
  const scheduledSeats = records.map((record): ScheduledSeat & { source: string } => {
    const { source } = record;
    if (individuals) {
      const { player, round, leg, table } = requireFilled(record, [...LABELS, 'player']);
      return { ...readLabels({ round, leg, table }), team: null, seat: 1, player, source };
    }
    const { team, seat, player, ...labels } = requireFilled(record, SCHEDULE_COLUMNS);
    const number =
      withPlace(source, () => toSeat(seat)) ??
      fail(`${source}: A substitute takes an empty seat. Type that seat, such as P2.`);
    return { ...readLabels(labels), team, seat: number, player, source };
  });
  if (scheduledSeats.length === 0) fail(`${name}: There are no games. Restore the file.`);
  for (const [first, second] of groupBy(
    scheduledSeats,
    (scheduled) => `${gameKey(scheduled)} ${nameKey(sideOf(scheduled))}`,
  ).values()) {
    // An individual who is listed twice is refused later, by the check for players who would sit at two tables.
    if (second && !individuals) {
      fail(
        `${second.source}: ${first!.player} and ${second.player} both sit for ${second.team} at ${describeGame(second)}. Move one.`,
      );
    }
  }
  return scheduledSeats.sort(orderOfPlay([scheduledSeats]));
}
