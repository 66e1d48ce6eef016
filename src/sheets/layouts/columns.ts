// One column for each player, under the player's name.
import { LABELS } from '../../core/scorer/labels.ts';
import { quote } from '../../core/wording.ts';
import { fieldOf, fieldsOf, mayHeadCount } from '../../files/grids/columns.ts';
import { filledCells, type Row } from '../../files/grids/grid.ts';
import { onlyLabels } from '../../files/grids/labels.ts';
import { isBlankOrNumber, isNumber, isNumberSign, isTotal } from '../cells.ts';
import {
  type ClassifiedRow,
  evidenceOfNames,
  evidenceOfSheets,
  isMostly,
  isWide,
  SAMPLE_ROWS,
  splitNamedLine,
  TYPED_AS_NAMES,
} from '../classify.ts';
import { type Context, carriedInto, splitTeam } from '../context.ts';
import { contextOfPair, LABEL_FIELDS, type LabelColumn, type LabelField, labelCellReader } from '../headings.ts';
import {
  addFault,
  CERTAIN,
  newPlan,
  type Plan,
  type Proposal,
  refusal,
  type Section,
  type Stretch,
  sourceOf,
  withPlayer,
} from '../plan.ts';

const EVIDENCE = {
  /** Columns end at different depths, which leaves gaps that a list typed line by line never has. */
  gaps: 5,
  /** Words with no name above them. */
  overhang: -3,
};

/** Whether the row says how many words each paper holds, as `Written,12,15` does. */
function isRowOfCounts({ cells }: Row): boolean {
  return cells.length > 1 && mayHeadCount(cells[0]!) && cells.slice(1).every(isBlankOrNumber);
}

/**
 * Counts the keyed rows at the top. A keyed row says in its first cell what the other cells hold, as `Team,Red,Blue`
 * and `Player,Ana,Ben` do. It gives 0 unless one of them names the players and the rows below fit this layout.
 */
export function countKeyedRows(rows: readonly Row[]): number {
  const isKeyed = (row: Row): boolean =>
    row.cells.length > 1 && (LABEL_FIELDS.includes(fieldOf(row.cells[0]!) as LabelField) || isRowOfCounts(row));
  const top = rows.slice(0, LABEL_FIELDS.length);
  const count = top.every(isKeyed) ? top.length : top.findIndex((row) => !isKeyed(row));
  const names = top.slice(0, count).find(({ cells }) => fieldOf(cells[0]!) === 'player');
  const couldBeName = (cell: string): boolean => !fieldOf(cell) && !isNumber(cell) && !mayHeadCount(cell);
  if (!names || !filledCells(names).slice(1).every(couldBeName)) return 0;

  const body = rows.slice(count, count + SAMPLE_ROWS);
  const hasNoWordFirst = ({ cells: [key = ''] }: Row): boolean =>
    isBlankOrNumber(key) || ['word', 'points'].includes(fieldOf(key)!) || mayHeadCount(key);
  return body.some(({ cells }) => cells.length > 1) && body.every(hasNoWordFirst) ? count : 0;
}

/** Whether the row is `Word,Points,Word,Points`, which may stand under a row of names. */
export function isSubheader({ cells }: Row): boolean {
  return cells.length >= 4 && cells.every((cell, column) => fieldOf(cell) === (column % 2 === 0 ? 'word' : 'points'));
}

function hasSubheader([top, second]: readonly Row[]): boolean {
  return top!.cells[1] === '' && second !== undefined && isSubheader(second);
}

/** The columns at the left of a row of names that hold the round, leg, table or board. */
function labelColumnsOf({ cells }: Row): LabelColumn[] {
  const fields = fieldsOf(cells);
  const end = fields.findIndex((field) => ![...LABELS, 'board'].includes(field!));
  return fields.slice(0, Math.max(end, 0)).map((field, column) => ({ field: field as LabelField, column }));
}

/**
 * The context that each cell of the top row gives its column: usually a player, but a game in one player's own file.
 */
function ownersIn(top: Row, firstColumn: number): (Context | undefined)[] {
  const isName = (cell: string): boolean =>
    cell !== '' && (cell === 'N' || !isNumberSign(cell)) && !['points', 'note', 'timestamp'].includes(fieldOf(cell)!);
  return top.cells.map((cell, column) =>
    column >= firstColumn && isName(cell) ? (onlyLabels(cell) ?? splitTeam(cell)) : undefined,
  );
}

/** The context that the keyed rows give each column. A blank cell means the one to its left, as in a merged cell. */
function keyedOwnersIn(keyedRows: readonly Row[], section: Section): (Context | undefined)[] {
  const names = keyedRows.find(({ cells }) => fieldOf(cells[0]!) === 'player')!;
  let context: Context = {};
  return names.cells.map((name, column) => {
    if (column === 0) return undefined;
    for (const row of keyedRows) {
      const cell = row.cells[column];
      if (cell) context = { ...context, ...contextOfPair(row.cells[0]!, cell, sourceOf(section, row)) };
    }
    return name ? context : undefined;
  });
}

/** A second row of names, such as players under their teams or another game, must not be read as words. */
function refuseSecondNames(body: readonly ClassifiedRow[], firstColumn: number, section: Section): void {
  const { isWord, layout } = section.options;
  if (layout === 'columns') return;
  const entriesOf = ({ cells }: Row): string[] => cells.slice(firstColumn).filter((cell) => cell && !/\d/.test(cell));
  const words = body.slice(0, SAMPLE_ROWS).flatMap(entriesOf);
  const isDoubleSpaced = isMostly(body, ({ opensBlock }) => opensBlock);
  for (const [index, row] of body.entries()) {
    const names = entriesOf(row);
    if (names.length < 2 || (new Set(names).size === 1 && isWord(names[0]!))) continue;
    const followsGap = index > 0 && row.opensBlock && !isDoubleSpaced;
    // Going down, columns only ever end. So a row that is fuller than the one before the gap starts something new.
    const startsAfresh = followsGap && names.length > entriesOf(body[index - 1]!).length;
    const isCandidate = index === 0 || row.opensBlock || !names.every(isWord);
    const evidence = (): number => evidenceOfNames({ names, words }, section);
    const hasCapitals = names.every((name) => /^\p{Lu}/u.test(name));
    if (!hasCapitals || !isCandidate || !(startsAfresh || evidence() >= (followsGap ? 0 : TYPED_AS_NAMES))) continue;
    const remedy = 'Put a line such as "Round 2" above each game, and type a team as "Ana (Red)".';
    throw refusal(section, row, `${quote(names.join(', '))} may be a second row of names. ${remedy}`, [
      { when: 'these are words', setting: 'layout', value: 'columns' },
    ]);
  }
}

/** The labels that a row such as `Table 1,,,Table 2` gives each column, if it stands above the names. */
function labelsAbove({ rows: [top, names], context }: Section): Context[] | undefined {
  const isLabelRow = filledCells(top!).every(onlyLabels) && (!context.player || top!.cells.includes(''));
  const labels: Context[] = [];
  for (const column of isLabelRow && names ? names.cells.keys() : []) {
    labels.push(onlyLabels(top!.cells[column] ?? '') ?? labels.at(-1) ?? {});
  }
  return labels[0] && labels;
}

function planColumns(section: Section): Plan {
  const above = labelsAbove(section);
  const rows = above ? section.rows.slice(1) : section.rows;
  const top = rows[0]!;
  const keyedRows = countKeyedRows(rows);
  const labels = keyedRows > 0 ? [] : labelColumnsOf(top);
  const firstColumn = keyedRows > 0 ? 1 : labels.length;
  const owners = keyedRows > 0 ? keyedOwnersIn(rows.slice(0, keyedRows), section) : ownersIn(top, firstColumn);
  const counts = owners[0] ? undefined : rows.find(isRowOfCounts);
  const body = rows.slice(keyedRows || (hasSubheader(rows) ? 2 : 1)).filter((row) => row !== counts);
  refuseSecondNames(body, labels.length, section);

  const roleOf: Plan['roleOf'] = (column) => (column < labels.length ? 'label' : owners[column] && 'words');
  const plan: Plan = {
    ...newPlan(top.line, ['one column a player'], roleOf),
    headers: keyedRows > 0 ? undefined : top.cells,
  };
  const isBlank = (column: number): boolean => rows.slice(0, SAMPLE_ROWS).every(({ cells }) => !cells[column]);
  let gaps = 0;
  const gapsToLeft = owners.map((owner, column) => (owner || !isBlank(column) ? gaps : ++gaps));
  // A file's name such as `Final (Hall)` looks like a player and a team. If the columns name the players, it is
  // neither.
  const namesPlayers = owners.some((owner) => owner?.player);
  const hasFalseTeam = namesPlayers && section.context.player && section.context.team;
  let context = hasFalseTeam ? { ...section.context, team: undefined } : section.context;
  let stretches: Stretch[] = [];
  const beginGame = (row: Row, start: number): void => {
    stretches = owners.flatMap((owner, column): Stretch[] => {
      if (!owner) return [];
      const count = labels.length === 0 ? counts?.cells[column] : undefined;
      const player = withPlayer({ ...context, ...above?.[column], ...owner }, section, row);
      const columns = { first: column, roles: ['word', 'number'] as const, runsOn: false };
      const written = count && /^\d+$/.test(count) ? Number(count) : undefined;
      return [
        {
          context: player,
          line: row.line,
          rows: body,
          start,
          end: body.length,
          columns,
          isWhole: true,
          written,
          isNameByPlace: keyedRows === 0 && !owner.team && section.options.layout !== 'columns',
          gapsToLeft: gapsToLeft[column],
        },
      ];
    });
    for (const stretch of stretches) plan.stretches.push(stretch);
  };

  const labelsIn = labelCellReader(labels, section);
  const strayColumns = new Set<number>();
  if (labels.length === 0) beginGame(top, 0);
  for (const [index, row] of body.entries()) {
    const { own, fault } = labelsIn(row);
    if (fault) throw fault;
    const isNewGame = Object.entries(own).some(([key, value]) => context[key as keyof Context] !== value);
    if (isNewGame || (index === 0 && labels.length > 0)) {
      for (const stretch of stretches) stretch.end = index;
      context = carriedInto(context, own);
      beginGame(row, index);
    }
    for (const [column, cell] of row.cells.entries()) {
      const isUnnamed = column >= firstColumn && !owners[column] && !top.cells[column];
      if (!isUnnamed || strayColumns.has(column) || isBlankOrNumber(cell) || /^totals?:?$/i.test(cell)) continue;
      strayColumns.add(column);
      const message = `${quote(cell)} is in a column with no player's name. Type the name above it.`;
      addFault(plan, { line: row.line, error: refusal(section, row, message) });
    }
  }
  return plan;
}

function weighColumns(section: Section): number {
  const { sample, context } = section;
  const [top, ...below] = sample as [ClassifiedRow, ...ClassifiedRow[]];
  const body = below.filter(({ entries }) => !entries.some(isTotal));
  const owners = ownersIn(top, labelColumnsOf(top).length);
  const columns = owners.flatMap((owner, column) => (owner && !isNumber(top.cells[column]!) ? column : []));
  const sheets = columns.map((column) => body.flatMap(({ cells }) => cells[column] || []));
  const names = columns.map((column) => top.cells[column]!);
  // The first column is left out of the comparison, because its capitals may have been added by a phone, or may be the
  // names of a layout with one player on each row.
  const words = sheets.slice(1).flat().length > 0 ? sheets.slice(1).flat() : sheets.flat();
  const hasGaps = body.some(({ cells }) => columns.some((column) => cells[column] === ''));
  const hasOverhang = body.some(({ entries }) => entries.length > top.cells.length);
  return (
    evidenceOfNames({ names, words, namesAreOptional: Boolean(context.player) }, section) +
    evidenceOfSheets(sheets) +
    (hasGaps ? EVIDENCE.gaps : 0) +
    (hasOverhang ? EVIDENCE.overhang : 0)
  );
}

export function proposeColumns(section: Section): Proposal | undefined {
  const { sample, context, options } = section;
  const top = sample[0]!;
  const plan = (): Plan => planColumns(section);
  const isCertain =
    (top.kind === 'players' && !splitNamedLine(top)[0]) ||
    countKeyedRows(sample) > 0 ||
    hasSubheader(sample) ||
    filledCells(top).every((cell) => /\d/.test(cell) && top.cells.length > 1 && onlyLabels(cell));
  if (isCertain) return { choice: 'columns', evidence: CERTAIN, plan };
  const isPossible = isWide(sample) || (options.layout === 'columns' && !context.player);
  return isPossible ? { choice: 'columns', evidence: weighColumns(section), plan } : undefined;
}
