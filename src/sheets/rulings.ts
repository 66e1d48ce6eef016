import { withPlace } from '../core/errors.ts';
import { LABELS, toLabels } from '../core/scorer/labels.ts';
import { RULING_COLUMNS, type Ruling, toRuling } from '../core/scorer/rulings.ts';
import { plural } from '../core/wording.ts';
import type { GridNote } from '../files/grids/doubts.ts';
import type { Grid } from '../files/grids/grid.ts';
import { type GridRecord, type RecordKind, readRecords } from '../files/grids/records.ts';
import { splitTeam } from './context.ts';

const RULINGS: RecordKind = {
  required: ['ruling'],
  optional: RULING_COLUMNS.slice(1),
  runsOn: ['note'],
  // `score --disputed` writes a file for the judge to fill in, with a column of the points at stake on each word.
  ignored: ['stake'],
  refine: (fields) => fields.map((field) => (field === 'board' && !fields.includes('table') ? 'table' : field)),
};

/** What judges write for the kinds of ruling. The list was chosen by a model. */
const OTHER_NAMES: [RegExp, Ruling['ruling']][] = [
  [/^allow(?:ed)?$/i, 'accept'],
  [/^(?:disallow(?:ed)?|not (?:allowed|accepted))$/i, 'reject'],
  [/^(?:bonus|penalty)$/i, 'adjust'],
];
const TAKES_BACK = /^(?:overturned|overruled|reversed|rescinded)\b/i;
const TAKES_OFF = /\b(?:penalty|deduct(?:ed|ion)?|take off|minus|loses?)\b/i;

type Values = GridRecord['values'];

/** A row in the terms of `toRuling`, in which "every one" is a blank, and a penalty is negative. */
function inUsualTerms(typed: Values): Values {
  const values = { ...typed };
  for (const field of [...LABELS, 'team', 'player'] as const)
    if (/^(?:all|any|every(?:one|body)?)$/i.test(values[field] ?? '')) values[field] = '';
  if (/^penalty$/i.test(typed.ruling!)) values.points = typed.points?.replace(/^\+?(?=\d)/, '-');
  values.ruling = OTHER_NAMES.find(([name]) => name.test(typed.ruling!))?.[1] ?? typed.ruling;
  // Reports spell a player as "Ana (Red)", and a judge may copy that.
  return values.player && !values.team ? { ...values, ...splitTeam(values.player) } : values;
}

/** Tells of the rows that may not mean what they say. In a file of disputed words, a blank ruling is usual. */
function noteDoubts(records: readonly GridRecord[], isDisputed: boolean, note: GridNote): void {
  for (const [index, { source, values }] of records.entries()) {
    const { ruling, word, player, team, points = '', note: text = '' } = values;
    const subject = word ?? player ?? team;
    const addsPoints = /^adjust/i.test(ruling ?? '') && /^\d/.test(points);
    if (!ruling && subject && !isDisputed && records[index - 1]?.values.ruling)
      note(`${source}: A blank ruling is not read as the one above.`, { kind: 'blank-ruling', source, text: subject });
    else if (ruling && (TAKES_BACK.test(text) || (addsPoints && TAKES_OFF.test(text))))
      note(`${source}: The ruling counts as it is typed, whatever its note says.`, {
        kind: 'contrary-note',
        source,
        text,
      });
  }
}

/** A row whose ruling is still blank is one that the judge has not decided. */
export function readRulings(name: string, grids: readonly Grid[], note: GridNote, readLabels = toLabels): Ruling[] {
  const records = readRecords(name, grids, RULINGS, note);
  const [undecided, ...others] = records.filter(({ values }) => !values.ruling);
  if (undecided) {
    note(
      `${undecided.source}: ${plural(others.length + 1, 'row')} with no ruling yet, of which this is the first, had no effect.`,
    );
  }
  const isDisputed = grids.some(({ rows }) => rows[0]?.cells.some((cell) => cell.toLowerCase() === 'stake'));
  noteDoubts(records, isDisputed, note);
  return records.flatMap(({ source, values }) => {
    if (!values.ruling) return [];
    const { ruling = '', ...rest } = inUsualTerms(values);
    return withPlace(source, () => toRuling({ ...rest, ruling, source }, readLabels));
  });
}
