import { expect, test } from 'vitest';
import { parseDice } from '../../src/core/dice/dice.ts';
import { seededRandom } from '../../src/core/random.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { Annealer } from '../../src/core/solver/anneal.ts';
import { Solver } from '../../src/core/solver/solver.ts';
import { buildDictionary, parseBoard, solve } from '../../src/index.ts';
import { joggleJson } from '../support/joggle.ts';
import { plainSolve } from '../support/plain.ts';

const WORDS = 'ate eat eats east sat sea seat set tea teas tat tee tees test stet asset state taste tease'.split(' ');
const pointsOn = (board) => plainSolve(board, WORDS).reduce((sum, { points }) => sum + points, 0);

function annealed(quest) {
  const annealer = new Annealer(new Solver(buildDictionary(WORDS), toRules()), quest, seededRandom('best'));
  while (annealer.tries < 30_000) annealer.step(0, Infinity);
  return annealer.best;
}

test('it finds the maximum that trying every board finds', () => {
  const every = Array.from({ length: 4 ** 6 }, (_, number) =>
    pointsOn({ rows: 2, columns: 3, faces: [0, 2, 4, 6, 8, 10].map((shift) => 'aest'[(number >> shift) & 3]) }),
  );
  const { board, points } = annealed({ rows: 2, columns: 3 });
  expect([points, pointsOn(parseBoard(board))]).toEqual([Math.max(...every), Math.max(...every)]);
});

test('with dice, it gives only a board that they can show', () => {
  // S and T share a cube, so the best free board, SEAT, can't be rolled.
  const { board, points } = annealed({ rows: 2, columns: 2, dice: parseDice('stxxxx eeeeee aaaaaa xxxxxx') });
  expect([[...board].sort().join(''), points]).toEqual(['/AETX', 3]);
});

test('the command reports what solve confirms', () => {
  const { board, points, count } = joggleJson(['best', '--size', '3x4', '--seconds', '1', '--rules', 'big']);
  expect(parseBoard(board)).toMatchObject({ rows: 3, columns: 4 });
  expect(solve(board, { rules: 'big' })).toMatchObject({ points, count });
});
