// What headings, titles and label cells say about the sheets that follow them.
import { remembered } from '../core/collections.ts';
import { JoggleError, withPlace } from '../core/errors.ts';
import { toLabel } from '../core/scorer/labels.ts';
import { quote } from '../core/wording.ts';
import { fieldOf } from '../files/grids/columns.ts';
import { filledCells, type Row } from '../files/grids/grid.ts';
import { findLabels, onlyLabels, trimSigns, typedLabel } from '../files/grids/labels.ts';
import { type Context, splitTeam, stageAndGroupIn } from './context.ts';
import { columnHint, type GridScope, refusal, sourceOf } from './plan.ts';
import { isTableNumber, parseBoardCell } from './typed-board.ts';

export const LABEL_FIELDS = ['round', 'leg', 'table', 'board', 'team', 'player', 'first name', 'last name'] as const;

export type LabelField = (typeof LABEL_FIELDS)[number];

export interface LabelColumn {
  field: LabelField;
  column: number;
}

/** Enough for every label to have one cell for its key and one for its value. */
const MOST_CELLS_OF_A_HEADING = 2 * LABEL_FIELDS.length;

export function isDitto(cell: string): boolean {
  return /^(?:["〃”^]|''|-?do-|ditto|same(?: as above)?)$/i.test(cell);
}

/** What `Name: Ana`, `Team: Red` or `Board: TEAR/…` sets. It gives nothing if the key is none of those. */
export function contextOfPair(key: string, value: string, source: string): Context | undefined {
  const field = fieldOf(key);
  if (field === 'player') return splitTeam(value);
  if (field === 'team') return { team: value };
  if (field === 'board')
    return isTableNumber(value) ? { table: value } : { board: withPlace(source, () => parseBoardCell(value)) };
  const name = field === 'game' ? 'leg' : field;
  return name === 'round' || name === 'leg' || name === 'table' ? { [name]: typedLabel(name, key, value) } : undefined;
}

/**
 * Reads text that is only a group or a stage, such as `Group A` or `Semifinal 2`. It must have a capital, and end in a
 * letter or a number, so that two words that a player wrote are not mistaken for it.
 */
function onlyStageOrGroup(text: string): Context | undefined {
  const { labels, rest } = findLabels(text);
  if (!/^\p{Lu}[\p{L}-]+ (?:\p{Lu}|\d+)$/u.test(rest)) return undefined;
  const found = stageAndGroupIn(rest);
  return found.group === rest || found.stage === rest ? { ...labels, ...found } : undefined;
}

/** What the row sets, if it holds labels and nothing else: `Round 2`, `R1 L2 T3`, `Name: Ana, Team: Red`. */
export function contextOfLabelRow(row: Row, source: string): Context | undefined {
  const cells = filledCells(row);
  if (cells.length === 0 || cells.length > MOST_CELLS_OF_A_HEADING) return undefined;
  const text = cells.join('\t').replace(/:\s+/g, ': ');
  const only = onlyLabels(text) ?? onlyStageOrGroup(text);
  if (only || !text.includes(':')) return only;

  const { labels, rest } = findLabels(text);
  const context: Context = { ...labels };
  const pieces = rest.split(/(?:^|[\s,;]+)(name|player|team|board|letters|round|leg|table) ?: ?/i);
  if (pieces[0] !== '' || pieces.length === 1) return undefined;
  for (let index = 1; index < pieces.length; index += 2) {
    const value = pieces[index + 1]!.replaceAll('\t', ', ').trim();
    if (value) Object.assign(context, contextOfPair(pieces[index]!, value, source));
  }
  return context;
}

function contextOfText(text: string): Context {
  const { labels, rest } = findLabels(text);
  return { ...labels, ...stageAndGroupIn(trimSigns(rest)) };
}

/** What a heading between rows sets. It may say more than its labels, as `Round 2 - Finals` does. */
export function contextOfHeading(row: Row, source: string): Context | undefined {
  const [text = '', more] = filledCells(row);
  const opensWithLabel = !more && /^(?:round|leg|table|game) \d+\s*[-–—:(]/i.test(text);
  return contextOfLabelRow(row, source) ?? (opensWithLabel ? contextOfText(text) : undefined);
}

/** What a row above the sheets sets. Any other text in it is only a title. */
export function contextOfTitle(row: Row, source: string): Context {
  const [key = '', value, more] = filledCells(row);
  const pair = value && !more && !/[\d:]/.test(key) ? contextOfPair(key, value, source) : undefined;
  return contextOfLabelRow(row, source) ?? pair ?? contextOfText(row.cells.join(' '));
}

/** What a row's own cells set. If its board cell can't be read, the other cells still say whose row it is. */
export interface RowLabels {
  own: Context;
  fault?: JoggleError;
}

const withoutNumber = (name: string): string => name.replace(/^\d+[.)] +(?=\p{L})/u, '');

/** Reads the labels in a row's own cells. A blank cell or a ditto mark sets nothing. */
export function labelCellReader(labels: readonly LabelColumn[], scope: GridScope): (row: Row) => RowLabels {
  const hasTeamColumn = labels.some(({ field }) => field === 'team');
  const playerIn = remembered((cell) =>
    hasTeamColumn ? { player: withoutNumber(cell) } : splitTeam(withoutNumber(cell)),
  );
  const namesTable = remembered(isTableNumber);
  const boardIn = remembered((cell) => parseBoardCell(cell, scope.options.alphabet));
  return (row) => {
    const own: Context = {};
    let fault: JoggleError | undefined;
    for (const { field, column } of labels) {
      const cell = row.cells[column];
      if (!cell || isDitto(cell)) continue;
      if (field === 'player') Object.assign(own, playerIn(cell));
      else if (field === 'first name' || field === 'last name')
        own.player = own.player ? `${own.player} ${cell}` : cell;
      else if (field !== 'board') own[field] = cell;
      else if (!namesTable(cell)) {
        try {
          own.board = withPlace(sourceOf(scope, row), () => boardIn(cell));
        } catch (error) {
          if (!(error instanceof JoggleError) || error.code === 'too-large') throw error;
          // The rows below must not take the board of the rows above in place of this one.
          own.board = undefined;
          fault = error;
        }
      } else if (own.table === undefined) own.table = cell;
      else if (toLabel('table', own.table) !== toLabel('table', cell)) {
        const cause = `The board is ${quote(cell)} but the table is ${quote(own.table)}.`;
        throw refusal(scope, row, cause, [columnHint('leg', 'Board')]);
      }
    }
    return { own, fault };
  };
}
