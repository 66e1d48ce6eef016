import { describe, expect, test } from 'vitest';
import { parseBoard, score } from '../../src/index.ts';
import { eventFolder } from '../support/desk-event.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';

const isSettled = ({ players }) => players.every(({ settled }) => settled);

describe('a board whose text leaves a cell open', () => {
  const sheets = [
    { player: 'Ana', words: ['tear'] },
    { player: 'Ben', words: [] },
  ];

  test.each([
    ['tear soil quid spem', 'TEAR/SOIL/QuUID/SPEM', /"qu" in row 3.*two cubes.*one cube Qu/],
    ['T,E,A,R/S,,I,L/Qu,I,D,N/S,P,E,M', 'TEAR/S#IL/QuIDN/SPEM', /column 2 of row 2.*blocked.*letter may be missing/],
    [['TEAR', ['S', 'O', '', 'L']], 'TEAR/SO#L', /column 3 of row 2/],
  ])('%j is a question, until it is typed as %s or confirmed', (board, plain, readings) => {
    for (const given of [board, parseBoard(board)]) {
      const scores = score({ board: given, sheets });
      expect(scores.warnings).toMatchObject([{ code: 'board-mistyped', likely: true, typed: plain }]);
      expect(scores.warnings[0].question).toMatch(readings);
      expect(scores.warnings[0].question).toContain(plain);
      expect(isSettled(scores)).toBe(false);
    }
    for (const answer of [{ board: plain }, { board, rulings: [{ ruling: 'confirm', word: plain }] }]) {
      const scores = score({ ...answer, sheets });
      expect([scores.warnings, isSettled(scores)]).toEqual([[], true]);
    }
  });

  test.each(['tear soil quidn spem', 'T E A R/S O I L/Q U I D/S P E M', 'TEAR/S.IL/QIDN/SPEM', ',T,E,A,R,\n,S,O,I,L,'])(
    '%j leaves nothing open',
    (board) => expect(score({ board, sheets }).warnings).toEqual([]),
  );

  test('is one question for all of its games, which a plain typing of the same board closes', () => {
    const games = (board) => `table,player,words,board\n1,Ana,tear,${board}\n1,Ben,-,\n2,Cy,-,${board}\n2,Di,-,\n`;
    const cwd = folderWith({ 'open.csv': games(''), 'plain.csv': games('TEAR/SOIL/QuUID/SPEM') });
    const warningsOn = (file) => joggleJson(['score', file, '--board', 'tear soil quid spem'], { cwd }).warnings;
    expect(warningsOn('open.csv')).toMatchObject([{ source: '--board', table: null }]);
    expect(warningsOn('plain.csv')).toEqual([]);
  });

  test('is solved as it was read, with a note on standard error', () => {
    const [open, plain] = ['tear soil quid spem', 'TEAR\\SOIL\\QuUID\\SPEM'].map((board) => joggle(['solve', board]));
    expect(open.stderr).toMatch(/read as two cubes/);
    expect(plain).toEqual({ status: 0, stdout: open.stdout, stderr: '' });
  });
});

describe("a board that can't be read", () => {
  const files = {
    'boards.csv': `round,leg,table,board\n,,,${BOARD}\n1,1,,TEAR/SOIL/QuIDN/SPE\n1,1,2,${BOARD}\n1,2,1,TEAR/S0IL\n1,2,2,ABC\n`,
    'sheets/a.csv': 'round,leg,table,player,words\n1,1,1,Ana Li,squid\n1,1,2,Cy Doe,squid\n1,2,1,Ben Cole,tear\n',
  };

  test('sets aside only its own games, and is named with all the others', () => {
    const { players, provisional, warnings } = joggleJson(['score', eventFolder(files)]);
    expect(players.filter(({ points }) => points > 0)).toMatchObject([{ player: 'Cy Doe', points: 2 }]);
    expect(provisional).toBe(true);
    const named = warnings.filter(({ code }) => code !== 'sheet-missing').map(({ source, code }) => [source, code]);
    expect(named.sort()).toEqual([
      ['boards.csv:3', 'sheet-set-aside'],
      ['boards.csv:5', 'sheet-set-aside'],
      ['boards.csv:6', 'board-mistyped'],
    ]);
  });

  test('stops only the commands that need it', () => {
    const folder = eventFolder(files, { rolled: true });
    const check = (table) =>
      joggle(['check', 'tear', '--event', folder, '--round', '1', '--leg', '1', '--table', table]);
    expect(check('1')).toMatchObject({ status: 1, stderr: expect.stringContaining('boards.csv:3: Row 4') });
    expect(check('2').status).toBe(0);
    const { status, stderr } = joggle(['tournament', 'print', folder]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/boards.csv:3.*boards.csv:5.*boards.csv:6/s);
  });
});
