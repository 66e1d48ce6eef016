import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardFrom } from '../../src/cli/game-flags.ts';
import { formatBoard } from '../../src/core/board/board.ts';
import { folderWith } from '../support/joggle.ts';

test.each([
  ['.EA./SOIL/QuIDN/.PE.', '#EA#/SOIL/QuIDN/#PE#'],
  ['tear/soil/qidn/s.em', 'TEAR/SOIL/QuIDN/S#EM'],
  ['../ab', '##/AB'],
  ['abcd.fghi', 'ABC/D#F/GHI'],
])('the argument %s is a board', (argument, board) => {
  expect(formatBoard(boardFrom(argument))).toBe(board);
});

test.each(['board.txt', 'mygrid.in', 'games/b.csv', './board', 'games\\board'])(
  '%s is a missing file, and no board',
  (name) => {
    expect(() => boardFrom(name)).toThrow(expect.objectContaining({ code: 'bad-file' }));
  },
);

test("a spreadsheet's empty cells are blocked", () => {
  const folder = folderWith({
    'holes.csv': 'sep=;\r\n;c;a\r\nt;s;\r\n',
    'holes.tsv': '\tc\ta\nt\ts\t\n',
    'headed.tsv': 'sep=\t\n\tc\ta\nt\ts\t\n',
  });
  for (const name of ['holes.csv', 'holes.tsv', 'headed.tsv'])
    expect(formatBoard(boardFrom(join(folder, name)))).toBe('#CA/TS#');
});
