import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankBoard, readQuickBoard } from '../../src/core/solver/quick-board.ts';
import { decodeBoard } from '../../src/core/solver/search.ts';
import { formatBoard, parseBoard } from '../../src/index.ts';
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
  ])('reads %j', (typed) => {
    expect(formatBoard(parseBoard(typed))).toBe(BOARD);
  });

  test('the cell count settles whether a U is its own cube', () => {
    expect(parseBoard('quit/abcd').faces.slice(0, 4)).toEqual(['qu', 'u', 'i', 't']);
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
    ['T,,A\nS,O,I', /empty/],
    [`${'a'.repeat(257)}/`, /limit of 256/],
  ])('refuses %j', (typed, message) => {
    expect(() => parseBoard(typed)).toThrow(message);
  });

  test('the short cut for batches agrees with the parser, or declines', () => {
    const pieces = fc.array(fc.constantFrom(...'a B q Q u U Qu / / # [TH] [qu] [Q] [ ] [a#]'.split(' ')), {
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
          const coded = blankBoard();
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
