import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../src/core/letters/alphabet.ts';
import { blankBoard, readQuickBoard } from '../../src/core/solver/quick-board.ts';
import { decodeBoard } from '../../src/core/solver/search.ts';
import { formatBoard, JoggleError, parseBoard, score, solve } from '../../src/index.ts';
import { parseBoardFile } from '../../src/sheets/typed-board.ts';
import { BOARD } from '../support/joggle.ts';

const boards = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).chain(([rows, columns]) =>
  fc
    .array(fc.constantFrom('a', 'u', 'qu', 'q', 'th', '#', 'ñ', 'z'), {
      minLength: rows * columns,
      maxLength: rows * columns,
    })
    .map((faces) => ({ rows, columns, faces })),
);

describe('board notation', () => {
  test.each([
    'tear/soil/quidn/spem',
    'TEAR/SOIL/QIDN/SPEM',
    'TEAR SOIL QUIDN SPEM',
    'tear,soil,qidn,spem',
    'TEAR\r\nSOIL\r\nQuIDN\r\nSPEM\r\n',
    'T,E,A,R\nS,O,I,L\nQu,I,D,N\nS,P,E,M',
    'T\tE\tA\tR\nS\tO\tI\tL\nQ\tI\tD\tN\nS\tP\tE\tM',
    '4 4\nT E A R\nS O I L\nQu I D N\nS P E M',
    'T E A R S O I L QU I D N S P E M',
    'tearsoilqidnspem',
    'tearsoilquidnspem',
    'TEAR-SOIL-QuIDN-SPEM',
    'tear - soil - quidn - spem',
    'TEAR – SOIL — QuIDN − SPEM',
    'TEAR--SOIL--QuIDN--SPEM--',
    'TEAR | SOIL | QuIDN | SPEM',
    '|TEAR|SOIL|QuIDN|SPEM|',
    '|TEARSOILQuIDNSPEM|',
    'TEAR\\SOIL\\QuIDN\\SPEM',
    'TEAR • SOIL • QuIDN • SPEM',
    '4x4 TEAR-SOIL-QuIDN-SPEM',
    '“TEAR/SOIL/QuIDN/SPEM”',
    'T E A R - S O I L - Qu I D N - S P E M',
    'T,E,A,R|S,O,I,L|Qu,I,D,N|S,P,E,M',
    'T-E-A-R S-O-I-L Qu-I-D-N S-P-E-M',
    'T-E-A-R | S-O-I-L | Qu-I-D-N | S-P-E-M',
    'T - E - A - R/S - O - I - L/Qu - I - D - N/S - P - E - M',
    'T|E|A|R S|O|I|L Qu|I|D|N S|P|E|M',
    '| T | E | A | R |\n|---|---|---|---|\n| S | O | I | L |\n| Qu | I | D | N |\n| S | P | E | M |',
    '+------+\n| TEAR |\n| SOIL |\n| QIDN |\n| SPEM |\n+------+',
  ])('reads %j', (typed) => {
    expect(formatBoard(parseBoard(typed))).toBe(BOARD);
  });

  test.each([
    ['.EA./SOIL/QuIDN/_PE_', '#EA#/SOIL/QuIDN/#PE#'],
    [',c,a\nt,s,\n', '#CA/TS#'],
    ['\tc\ta\r\nt\ts\t\r\n', '#CA/TS#'],
    ['"";"c";"a"\n"t";"s";""', '#CA/TS#'],
    [',c,a/t,s,', '#CA/TS#'],
    [',c,a;t,s,', '#CA/TS#'],
    [',c,a t,s,', '#CA/TS#'],
    [',,,,\n,,c,a,\n,t,s,,\n,,,,', '#CA/TS#'],
    ['2,3,\n,c,a\nt,s,', '#CA/TS#'],
    ['T, , A\nS, O, Th', 'T#A/SO[TH]'],
    ['a,b,c,d,,f,g,h,i', 'ABC/D#F/GHI'],
    [',b,c,d,e,f,g,h,', '#BC/DEF/GH#'],
    ['a,,c/', 'A#C/'],
    ['a,b,c,d,,e,f,g,h,,i,j,k,l,,', 'ABCD/EFGH/IJKL'],
    ['a;b;c;; d;e;f;; g;h;i;; j;k;l;', 'ABC/DEF/GHI/JKL'],
    ['a,,b,,c d,,e,,f', 'ABC/DEF'],
    ['a\t\tb\t\tc; d\t\te\t\tf', 'ABC/DEF'],
    [',a,b,c,d,,e,f,g,h,,i,j,k,l,', '#ABC/D#EF/GH#I/JKL#'],
    ['a,b,;,c,d', 'AB#/#CD'],
    ['a,,b;c,,d', 'A#B/C#D'],
    ['a,b,\nc,d', 'AB/CD'],
    ['a,b,,,\nc,d,,,\n,,,,', 'AB/CD'],
    ['\ta,b\n\t\tc,d', 'AB/CD'],
    ['a\tb\n\tc\td\n\te\tf', 'AB/CD/EF'],
    ['a b , c d ,', 'AB/CD'],
    ['a,b,c,d,,,,,', 'AB/CD'],
    ['Tear Soil Quit Spem', 'TEAR/SOIL/QuUIT/SPEM'],
    ['Quit tear soil spem', 'QuUIT/TEAR/SOIL/SPEM'],
    [['TEAR', 'soil', 'Qu I D N', ['s', 'P', 'e', 'm']], BOARD],
    [
      [
        ['Qu', 'u', 'th'],
        ['', '.', '[Q]'],
      ],
      'QuU[TH]/##[Q]',
    ],
    [['abcd'], 'ABCD/'],
    ['TEARS/SOThLE/QuIDNA/InErHeAnA/SPEMS', 'TEARS/SO[TH]LE/QuIDNA/[IN][ER][HE][AN]A/SPEMS'],
    ['TEARSOThLQuIDNSPEM', 'TEAR/SO[TH]L/QuIDN/SPEM'],
    ['ThEAR/SOInL', '[TH]EAR/SO[IN]L'],
    ['Then Inch Herb Ants', 'THEN/INCH/HERB/ANTS'],
    ['He/An', 'HE/AN'],
    ['TEAR - SOIL', 'TEAR/SOIL'],
  ])('reads %j as %s', (typed, board) => {
    expect(formatBoard(parseBoard(typed))).toBe(board);
  });

  test('a grid with empty cells, and a list of faces, give the board that they were made from', () => {
    const isOpen = (faces) => faces.some((face) => face !== '#');
    fc.assert(
      fc.property(boards, fc.constantFrom(',', ';', '\t', ', '), (board, separator) => {
        const cells = board.faces.map((face) => ({ '#': '', q: '[Q]', th: '[TH]' })[face] ?? face);
        const inRows = (items) =>
          Array.from({ length: board.rows }, (_, row) => items.slice(row * board.columns, (row + 1) * board.columns));
        const empty = cells.flatMap((cell, index) => (cell ? [] : index));
        const marked = { ...board, assumed: empty.length > 0 ? empty : undefined };
        const withMarks = (parsed) => ({ ...parsed, assumed: parsed.assumed });
        expect(withMarks(parseBoard(inRows(cells)))).toEqual(marked);

        const rows = inRows(board.faces);
        const edges = [rows.map((row) => row[0]), rows.map((row) => row.at(-1))];
        if (Math.min(board.rows, board.columns) === 1 || ![...rows, ...edges].every(isOpen)) return;
        const isSpacedOut = rows.every((row) => row.every((face, column) => column % 2 === 0 || face === '#'));
        if (isSpacedOut && board.columns > 3) return;
        const lines = inRows(cells).map((row) => row.join(separator));
        expect(withMarks(parseBoard(lines.join('\r\n')))).toEqual(marked);
      }),
      { numRuns: 2000 },
    );
  });

  test('a board in capitals that has lost one cell is refused, however it is laid out', () => {
    const faces = fc.array(fc.constantFrom('A', 'U', 'Qu', 'T'), { minLength: 16, maxLength: 16 });
    const layouts = fc.constantFrom(['', ''], ['', ' '], ['', '/'], ['', '\n'], ['', ','], [' ', '\n'], [',', ',\n']);
    fc.assert(
      fc.property(faces, fc.nat(15), layouts, (cells, lost, [betweenCells, betweenRows]) => {
        const rows = [0, 4, 8, 12].map((start) => cells.filter((_, cell) => cell >> 2 === start >> 2 && cell !== lost));
        const text = rows.map((row) => row.join(betweenCells) + betweenRows).join('');
        expect(() => parseBoard(text)).toThrow(JoggleError);
      }),
      { numRuns: 2000 },
    );
  });

  test('any sign between the rows gives the same board', () => {
    const signs = fc.constantFrom('-', ' - ', '–', ' — ', '--', '|', ' | ', '\\');
    fc.assert(
      fc.property(boards, signs, (board, sign) => {
        fc.pre(board.rows > 2 && board.columns > 2);
        expect(parseBoard(formatBoard(board).replaceAll('/', sign))).toEqual(board);
      }),
      { numRuns: 1000 },
    );
  });

  test('a title above the board in its file is no row', () => {
    expect(formatBoard(parseBoardFile('Grid\nTEAR\nSOIL\nQuIDN\nSPEM\n'))).toBe(BOARD);
    expect(formatBoard(parseBoardFile('Board:\nTEAR-SOIL-QuIDN-SPEM\n'))).toBe(BOARD);
    expect(formatBoard(parseBoardFile('GRID\nSOIL\nQuIDN\nSPEM\n'))).toBe('GRID/SOIL/QuIDN/SPEM');
  });

  test('the cell count settles whether a U is its own cube', () => {
    expect(parseBoard('quit/abcd').faces.slice(0, 4)).toEqual(['qu', 'u', 'i', 't']);
    expect(parseBoard('abcde/quaqu/abcde').assumed).toEqual([6, 9]);
    expect(parseBoard('quit/abc').faces.slice(0, 3)).toEqual(['qu', 'i', 't']);
  });

  test('where it does not, the error shows both readings', () => {
    expect(() => parseBoard('qua/qub')).toThrow(/"QuA\/QuB".*"QuUA\/QuUB"/);
  });

  test('reads what it wrote', () => {
    fc.assert(
      fc.property(boards, (board) => void expect(parseBoard(formatBoard(board))).toEqual(board)),
      { numRuns: 1000 },
    );
  });

  test.each([
    ['TEAR/SOIL/QuID/SPEM', /Row 3.*3 cells.*needs 4/],
    ['TEAR/S0IL/QuIDN/SPEM', /row 2: "0".*letter O/],
    ['tearsoilqidnspe', /15 cells.*no square/],
    ['', /empty/],
    ['3 3\nabc\ndef', /size 3 by 3/],
    ['TEAR SOIL QuID SPEM', /Row 3.*3 cells.*needs 4/],
    ['TEAR\nSOIL\nQuID\nSPEM', /Row 3.*3 cells/],
    ['tear soil Quid spem', /Row 3.*3 cells/],
    ['TEARSOILQuIDSPEM', /15 cells/],
    ['4 4\nTEAR\nSOIL\nQuID\nSPEM', /Row 3.*3 cells/],
    ['T,E,A,\nS,O,\nI,L,D,', /Row 2.*2 cells/],
    ['T,,A,R\nS,O,I', /Row 2 has 3 cells with its empty ones/],
    [',c,a\nt,s', /Row 2 has 2 cells with its empty ones/],
    ['a,b,c,d,e,f,g,h,', /8 cells/],
    ['a,b,c,remarks\nd,e,f,checked', /a word among its cells/],
    ['a,,b,,c\nd,,e,,f', /Every second column is empty/],
    ['a,b\n,\nc,d', /Row 2 is empty/],
    ['TEAR/SOIL//SPEM', /Row 3 is empty/],
    ['tear,,qidn,spem', /Row 2 is empty/],
    ['  C A\nT S  ', /Row 1 has a space/],
    [['TEAR', '', 'SPEM'], /row 2.*empty/],
    [['TEAR', 'SOIL', 'QuID', 'SPEM'], /Row 3.*3 cells/],
    [['AB/CD', 'EF'], /more than one row/],
    [[...'abcdefghi'], /cells of a square/],
    [[['a', 'b'], ['qu']], /Row 2.*1 cell/],
    [[['a', 'the']], /row 1: "the" is not a face/],
    [[['a', 5]], /row 1: A face is a string/],
    [[], /empty/],
    ['TEARS/SOThL/QuIDNA/SPEMS/ABCDE', /Row 2.*4 cells.*Th is one cell/],
    ['TEAR--QuIDN-SPEM', /Row 2 is empty/],
    ['TEAR-SOIL-QuID-SPEM', /Row 3.*3 cells/],
    ['ABCD-FGHI', /Type # for a blocked cell/],
    ['TE-R SO-L QI-N SP-M', /Type # for a blocked cell/],
    ['-EARS/SOIL-', /"-" is not a face/],
    ['T.E.A.R/S.O.I.L/Qu.I.D.N/S.P.E.M', /stands between all the letters/],
    ['TEAR.SOIL.QuIDN.SPEM', /A dot or an underscore is a blocked cell/],
    ['TEAR SOIL\nQuIDN SPEM', /"TEAR SOIL" looks like more than one row/],
    ['TEAR SOIL QuIDN SPEM/', /more than one row/],
    ['TEAR|SOIL|QIDN|SPEM\nPERS|LATG|SINE|TERS', /more than one row/],
    [`${'a'.repeat(257)}/`, /limit of 256/],
  ])('refuses %j', (typed, message) => {
    expect(() => parseBoard(typed)).toThrow(message);
  });

  test('the short cut for batches agrees with the parser, or declines', () => {
    const pieces = fc.array(fc.constantFrom(...'a B T h q Q u U Qu / / # . _ [a.] [TH] [qu] [Q] [ ] [a#]'.split(' ')), {
      maxLength: 10,
    });
    let read = 0;
    fc.assert(
      fc.property(
        fc.oneof(
          pieces.map((parts) => parts.join('')),
          boards.map(formatBoard),
        ),
        (text) => {
          const bytes = Buffer.from(`x${text}u`);
          const coded = blankBoard(ENGLISH);
          if (!readQuickBoard(bytes, 1, bytes.length - 1, coded)) return;
          read++;
          expect(decodeBoard(coded)).toEqual(parseBoard(text));
        },
      ),
      { numRuns: 20_000 },
    );
    expect(read).toBeGreaterThan(1000);
  });
});

test("the library's board has only its three fields, and is still asked about", () => {
  const board = parseBoard('t,e,a/s,,i/r,n,d');
  expect(Object.keys(board)).toEqual(['rows', 'columns', 'faces']);
  const sheets = ['tea', 'rest'].map((word) => ({ player: word, words: [word] }));
  const scores = score({ board, sheets });
  expect(scores.players.map(({ settled }) => settled)).toEqual([false, false]);
  expect(JSON.stringify([scores, solve(board)])).not.toContain('"assumed"');
});
