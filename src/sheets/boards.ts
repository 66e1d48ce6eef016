import { errorAt, JoggleError } from '../core/errors.ts';
import type { Alphabet } from '../core/letters/alphabet.ts';
import { toLabels } from '../core/scorer/labels.ts';
import type { BoardRow } from '../core/scorer/sheet.ts';
import { capitalised } from '../core/wording.ts';
import type { Field } from '../files/grids/columns.ts';
import type { GridNote } from '../files/grids/doubts.ts';
import type { Grid, Row } from '../files/grids/grid.ts';
import { type RecordKind, readRecords } from '../files/grids/records.ts';
import { isTableNumber, parseBoardCell } from './typed-board.ts';

/** Beside a column of letters, a "Board" column of numbers is the table. */
function numbersAsTables(fields: (Field | undefined)[], body: Row[]): (Field | undefined)[] {
  if (fields.indexOf('board') === fields.lastIndexOf('board')) return fields;
  const isNumbers = (column: number): boolean =>
    body.every(({ cells }) => !cells[column] || isTableNumber(cells[column]));
  const column = fields.findIndex((field, index) => field === 'board' && isNumbers(index));
  return column < 0 ? fields : fields.with(column, 'table');
}

const BOARDS: RecordKind = {
  required: ['board'],
  optional: ['round', 'leg', 'table'],
  runsOn: ['board'],
  refine: numbersAsTables,
};

/** A row whose board is still blank gives nothing. */
export function readBoards(
  name: string,
  grids: readonly Grid[],
  note: GridNote,
  readLabels = toLabels,
  alphabet?: Alphabet,
): BoardRow[] {
  return readRecords(name, grids, BOARDS, note).flatMap(
    ({ source, values: { board: typed, ...labels } }): BoardRow[] => {
      if (!typed) return [];
      const row = { source, ...readLabels(labels) };
      try {
        return [{ board: parseBoardCell(typed, alphabet), ...row }];
      } catch (error) {
        if (!(error instanceof JoggleError)) throw error;
        if (error.code !== 'bad-board') throw errorAt(source, error.code, error.message);
        return [{ ...row, typed, fault: capitalised(error.message) }];
      }
    },
  );
}
