import { withPlace } from '../core/errors.ts';
import { toLabels } from '../core/scorer/labels.ts';
import { RULING_COLUMNS, type Ruling, toRuling } from '../core/scorer/rulings.ts';
import { plural } from '../core/wording.ts';
import type { GridNote } from '../files/grids/doubts.ts';
import type { Grid } from '../files/grids/grid.ts';
import { type RecordKind, readRecords } from '../files/grids/records.ts';
import { splitTeam } from './context.ts';

const RULINGS: RecordKind = {
  required: ['ruling'],
  optional: RULING_COLUMNS.slice(1),
  runsOn: ['note'],
  // `score --disputed` writes a file for the judge to fill in, with a column of the points at stake on each word.
  ignored: ['stake'],
  refine: (fields) => fields.map((field) => (field === 'board' && !fields.includes('table') ? 'table' : field)),
};

/** A row whose ruling is still blank is one that the judge has not decided. */
export function readRulings(name: string, grids: readonly Grid[], note: GridNote, readLabels = toLabels): Ruling[] {
  const records = readRecords(name, grids, RULINGS, note);
  const [undecided, ...others] = records.filter(({ values }) => !values.ruling);
  if (undecided) {
    note(
      `${undecided.source}: ${plural(others.length + 1, 'row')} with no ruling yet, of which this is the first, had no effect.`,
    );
  }
  return records.flatMap(({ source, values: { ruling, ...values } }) => {
    // Reports spell a player as "Ana (Red)", and a judge may copy that.
    const named = values.player && !values.team ? splitTeam(values.player) : {};
    return ruling ? withPlace(source, () => toRuling({ ...values, ...named, ruling, source }, readLabels)) : [];
  });
}
