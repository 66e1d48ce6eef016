import { expect, test } from 'vitest';
import { rudeSolverFor } from '../../src/core/dice/family.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { encodeBoard } from '../../src/core/solver/search.ts';
import { Solver } from '../../src/core/solver/solver.ts';
import { loadDictionary, parseBoard } from '../../src/index.ts';
import { CLUB, newCup } from '../support/cup.ts';
import { folderWith, joggle } from '../support/joggle.ts';

const NAMES = { 'names.txt': CLUB.join('\n') };
const solver = new Solver(loadDictionary(), toRules({}));

function wordCounts(cup: ReturnType<typeof newCup>, by: Solver) {
  return cup
    .rows('boards.csv')
    .map(({ board }) => by.search(encodeBoard(parseBoard(board), by.dictionary.alphabet)).count);
}

test('family boards with a least number of words are rolled for later rounds and stages too', () => {
  const cup = newCup(NAMES, ...'--players names.txt --pairing swiss --legs 5 --family --min-words 150'.split(' '));
  cup.ok('next', '--allow-provisional');
  cup.ok('stage', '--place', '1', '--allow-provisional');
  expect(wordCounts(cup, rudeSolverFor(solver))).toEqual(Array(35).fill(0));
  expect(Math.min(...wordCounts(cup, solver))).toBeGreaterThanOrEqual(150);
});

test('without a filter, a seed rolls the boards that it did in release 2', () => {
  const cup = newCup(NAMES, ...'--players names.txt --pairing swiss --legs 1 --roll'.split(' '));
  cup.ok('next', '--allow-provisional');
  expect(cup.rows('boards.csv').map(({ board }) => board)).toEqual([
    'OANL/UKIA/SING/SEYA',
    'NTRB/FLNT/ASOH/NEAL',
    'SEBI/CICE/EGHO/UUQuH',
    'HDLF/WORB/MABU/SWGS',
    'LETH/SIAB/DDSA/UAOT',
    'NDDW/GAVN/SMED/TIOS',
  ]);
});

test('a number of words that the dice do not give is refused', () => {
  const cwd = folderWith({ ...NAMES, 'few.txt': 'tea\n' });
  const { stderr } = joggle('tournament init cup --players names.txt --dict few.txt --min-words 2'.split(' '), { cwd });
  expect(stderr).toContain('too seldom roll a board of 2 words');
});
