// teams.csv and schedule.csv
import { groupBy } from '../../core/collections.ts';
import { at } from '../../core/errors.ts';
import { compareGames, describeGame, gameKey, toLabel } from '../../core/scoring/labels.ts';
import { nameKey, playerKey } from '../../core/scoring/names.ts';
import type { Place } from '../../core/tournament/draw.ts';
import { fail, type Member, toRoster, toSeat } from '../../core/tournament/roster.ts';
import { type RecordKind, readRecords, type TableRecord } from '../tables/records.ts';
import type { Table } from '../tables/table.ts';

export const TEAM_COLUMNS = ['team', 'player', 'seat'] as const;
export const SCHEDULE_COLUMNS = ['round', 'leg', 'table', 'team', 'seat', 'player'] as const;

type Note = (message: string) => void;

function filled<const F extends RecordKind['required'][number]>(
  { source, values }: TableRecord,
  fields: readonly F[],
): Record<F, string> {
  const blank = fields.find((field) => !values[field]);
  if (blank) fail(`${source}: The ${blank} is blank. Fill it in: only in sheets does a blank cell mean the one above.`);
  return values as Record<F, string>;
}

export function readTeams(name: string, tables: readonly Table[], note: Note): Member[] {
  const records = readRecords(name, tables, { required: [...TEAM_COLUMNS], optional: [] }, note);
  if (records.length === 0) fail(`${name}: There are no players. Add a row for each.`);
  return toRoster(
    records.map((record) => {
      const { team, player, seat } = filled(record, TEAM_COLUMNS);
      return { team, player, seat: at(record.source, () => toSeat(seat)), source: record.source };
    }),
  );
}

export function readSchedule(name: string, tables: readonly Table[], note: Note): (Place & { source: string })[] {
  const places = readRecords(name, tables, { required: [...SCHEDULE_COLUMNS], optional: [] }, note).map((record) => {
    const { source } = record;
    const { round, leg, table, team, seat, player } = filled(record, SCHEDULE_COLUMNS);
    const number =
      at(source, () => toSeat(seat)) ??
      fail(`${source}: A substitute takes an empty seat. Type that seat, such as P2.`);
    return { round: toLabel(round), leg: toLabel(leg), table: toLabel(table), team, seat: number, player, source };
  });
  if (places.length === 0) fail(`${name}: There are no games. Restore the file.`);
  for (const [first, second] of groupBy(places, (place) => `${gameKey(place)} ${nameKey(place.team)}`).values()) {
    if (second)
      fail(
        `${second.source}: ${first!.player} and ${second.player} both sit for ${second.team} at ${describeGame(second)}. Move one.`,
      );
  }
  for (const [first, second] of groupBy(
    places,
    (place) => `${gameKey({ ...place, table: null })} ${playerKey(place)}`,
  ).values()) {
    if (second)
      fail(
        `${second.source}: ${second.player} sits at ${describeGame(second)} and at table ${first!.table}. Keep one.`,
      );
  }
  return places.sort(compareGames);
}
