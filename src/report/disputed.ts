import { countLabels, describeGame } from '../core/scorer/labels.ts';
import { describePlayer } from '../core/scorer/names.ts';
import { RULING_COLUMNS } from '../core/scorer/rulings.ts';
import { toCsv } from '../files/csv.ts';
import type { DisputedWord } from '../review/disputed.ts';
import { toJsonLine } from './json.ts';

function noteOn({ writers: [first, ...others] }: DisputedWord): string {
  const where = countLabels(first!) > 0 ? ` in ${describeGame(first!)}` : '';
  return `Written by ${describePlayer(first!)}${where}${others[0] ? ` and ${others.length} more` : ''}`;
}

/** The disputed words. The CSV form is a file of rulings, in which the judge only has to fill in each decision. */
export function disputedReport(words: readonly DisputedWord[], format: 'csv' | 'json'): string {
  const rows = words.map((disputed) => ({ word: disputed.word, note: noteOn(disputed), stake: disputed.stake }));
  if (format === 'json') return toJsonLine(rows);
  const columns = [...RULING_COLUMNS, 'stake'];
  return toCsv([columns, ...rows.map((row) => columns.map((column) => row[column as keyof typeof row] ?? null))]);
}
