// Boards as people type them in a cell of a grid or in a file of their own.

import type { Board } from '../core/board/board.ts';
import { fitBoard } from '../core/board/fit-board.ts';
import { parseBoard } from '../core/board/parse-board.ts';
import { withPlainSeparators } from '../core/board/row-signs.ts';
import { JoggleError } from '../core/errors.ts';
import type { Hint } from '../core/hints.ts';
import type { Alphabet } from '../core/letters/alphabet.ts';
import { toLabel } from '../core/scorer/labels.ts';
import { quote } from '../core/wording.ts';
import { LINE_END } from '../files/text.ts';

/** A column headed "Board" may hold a table's number in place of its letters. */
export function isTableNumber(cell: string): boolean {
  return /^(?:\d+\p{L}?|\p{L}\d*)$/u.test(toLabel('table', cell) ?? '');
}

/** The board in one cell of a grid. If the dictionary's alphabet is given, the board is fitted to its letters. */
export function parseBoardCell(cell: string, alphabet?: Alphabet): Board {
  const board = parseBoard(cell);
  if (board.faces.length > 4 || withPlainSeparators(cell).includes('/'))
    return alphabet ? fitBoard(board, alphabet) : board;
  throw new JoggleError(
    'bad-board',
    `${quote(cell)} is only one row of a board. Type all of it in one cell, as in TEAR/SOIL/QuIDN/SPEM.`,
  );
}

/** A first line such as "Board" is a title, unless it is the first row of a square, as it can be of 5 by 5. */
function withoutTitle(text: string): string {
  const [first = '', ...rest] = text.trim().split(LINE_END);
  const isTitle = /^(?:board|grid|letters):?\s*$/i.test(first) && rest.length > 0;
  const side = rest.length + 1;
  const isRow = first.trim().length === side && rest.every((row) => row.replace(/\s/g, '').length >= side);
  return isTitle && !isRow ? rest.join('\n') : text;
}

/** The board that a file holds, with or without what a spreadsheet or `roll --format csv` puts above it. */
export function parseBoardFile(text: string): Board {
  const board = withoutTitle(text.replace(/^sep=.\s*[\r\n]/i, ''));
  if (
    board.split(LINE_END).filter((line) => /[\p{L}\w#.]\/.*[\p{L}\w#.]\/[\p{L}\w#.]/u.test(line.slice(0, 2000)))
      .length < 2
  ) {
    return parseBoard(board);
  }
  const hints: Hint[] = [{ when: 'it is a list of boards', setting: 'boards' }];
  throw Object.assign(new JoggleError('bad-board', 'Each line looks like a whole board. Keep one.'), { hints });
}
