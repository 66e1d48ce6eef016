import { at } from '../core/errors.ts';
import { type Ruling, toRuling } from '../core/scoring/rulings.ts';
import { plural } from '../core/wording.ts';
import { type RecordKind, readRecords } from './tables/records.ts';
import type { Table } from './tables/table.ts';

export const RULING_COLUMNS = ['ruling', 'word', 'round', 'leg', 'table', 'team', 'player', 'points', 'note'] as const;

const RULINGS: RecordKind = {
  required: ['ruling'],
  optional: RULING_COLUMNS.slice(1),
  runsOn: ['note'],
  refine: (fields) => fields.map((field) => (field === 'board' && !fields.includes('table') ? 'table' : field)),
};

/** A row whose ruling is still blank is one that the judge has not decided. */
export function readRulings(name: string, tables: readonly Table[], note: (message: string) => void): Ruling[] {
  const records = readRecords(name, tables, RULINGS, note);
  const [open, ...others] = records.filter(({ values }) => !values.ruling);
  if (open)
    note(
      `${open.source}: ${plural(others.length + 1, 'row')} with no ruling yet, of which this is the first, had no effect.`,
    );
  return records.flatMap(({ source, values }) =>
    values.ruling ? at(source, () => toRuling({ ...values, ruling: values.ruling!, source })) : [],
  );
}
