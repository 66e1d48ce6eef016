import writeWorkbook, { type Cell } from 'write-excel-file/universal';
import { capitalised, printable } from '../core/wording.ts';
import type { CsvLine } from '../files/csv.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import { describeNominated, type Nominated } from './rules-text.ts';
import { scoreTable, TABLE_NAMES } from './score-tables.ts';

/** The most that a spreadsheet takes in one cell. */
const CELL_LENGTH = 32_767;

/** In a workbook `_x0041_` stands for A, unless its first underscore is itself written in that way. */
function stored(text: string): string {
  return printable(text)
    .slice(0, CELL_LENGTH)
    .replace(/_(?=x[\da-fA-F]{4}_)/g, '_x005F_');
}

function widthsOf(rows: readonly CsvLine[]): { width: number }[] {
  const sample = rows.slice(0, 200);
  return rows[0]!.map((_, column) => ({
    width: Math.min(80, 3 + Math.max(...sample.map((row) => String(row[column] ?? '').length))),
  }));
}

/** A workbook with a tab for each table. Text is stored as text, so none of it is ever a formula. */
export async function scoresXlsx(scores: Scores, nominated: Nominated): Promise<Uint8Array> {
  // The first three tabs are there even if empty, since `isScoresWorkbook` knows a workbook of scores by them.
  const tabs: { name: string; rows: readonly CsvLine[] }[] = TABLE_NAMES.map((name) => ({
    name,
    rows: scoreTable(scores, name),
  })).filter(({ rows }, index) => index < 3 || rows.length > 1);
  tabs.push({ name: 'rules', rows: [[describeNominated(nominated)]] });
  const cellOf = (value: CsvLine[number], heading: boolean): Cell =>
    typeof value === 'string' ? { type: String, value: stored(value), ...(heading && { fontWeight: 'bold' }) } : value;
  const workbook = await writeWorkbook(
    tabs.map(({ name, rows }) => ({
      sheet: capitalised(name),
      data: rows.map((row, index) => row.map((value) => cellOf(value, index === 0))),
      columns: widthsOf(rows),
      stickyRowsCount: 1,
    })),
  ).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}
