import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOnBoard } from '../../src/core/board/trace.ts';
import { changed, faceChanges } from '../../src/review/board-changes.ts';
import { plainPath } from '../support/plain.ts';

const FACES = ['a', 'e', 'r', 'q', 'u', 'qu', 'er'];

const boardsUpTo = (side) =>
  fc.tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side })).chain(([rows, columns]) => {
    const cells = rows * columns;
    const faces = fc.array(fc.constantFrom(...FACES, '#'), { minLength: cells, maxLength: cells });
    return fc.record({ rows: fc.constant(rows), columns: fc.constant(columns), faces });
  });
const word = fc.array(fc.constantFrom(...FACES), { minLength: 1, maxLength: 5 }).map((faces) => faces.join(''));

test('a word is on the board exactly if trying every path finds it', () => {
  const answers = new Set();
  const agrees = fc.property(boardsUpTo(7), word, fc.boolean(), (board, word, reuse) => {
    answers.add(isOnBoard(board, word, reuse));
    return isOnBoard(board, word, reuse) === (plainPath(board, word, reuse) !== undefined);
  });
  fc.assert(agrees, { seed: 1, numRuns: 1500 });
  expect(answers.size).toBe(2);
});

test('a word is traced where paths multiply', () => {
  const board = { rows: 4, columns: 4, faces: [...'aaaaaaaaaaaaaaab'] };
  expect(isOnBoard(board, `${'a'.repeat(15)}b`, false)).toBe(true);
  expect(isOnBoard(board, `${'a'.repeat(7)}bb`, false)).toBe(false);
});

test('the changes of one face are those that trying every face in every cell finds', () => {
  let found = 0;
  const agrees = fc.property(boardsUpTo(3), word, fc.boolean(), (board, word, reuse) => {
    fc.pre(!plainPath(board, word, reuse));
    const everyChange = [...board.faces.keys()].flatMap((cell) => FACES.map((face) => ({ kind: 'face', cell, face })));
    const working = everyChange.filter((change) => plainPath(changed(board, change), word, reuse));
    found += working.length;
    expect(new Set(faceChanges(board, [word], reuse).keys())).toEqual(new Set(working));
  });
  fc.assert(agrees, { seed: 1, numRuns: 600 });
  expect(found).toBeGreaterThan(200);
});
