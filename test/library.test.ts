import { expect, test } from 'vitest';
import * as joggle from '../src/index.ts';
import { BOARD } from './support/joggle.ts';

const { buildDictionary, check, createApp, JoggleError, roll, score, solve } = joggle;

test('every released export is still there', () => {
  expect(Object.keys(joggle).sort().join(' ')).toBe(
    'JoggleError buildDictionary check createApp formatBoard loadDictionary parseBoard readDawg roll score solve writeDawg',
  );
});

test.each([
  [() => solve(BOARD, { minLength: 5 }), /no option "minLength"/],
  [() => solve(BOARD, { dictionary: 'common' }), /loadDictionary/],
  [() => solve({ rows: 2, columns: 2, faces: ['a'] }), /parseBoard/],
  [() => check('zebra', BOARD), /must be an object/],
  [() => check(5), /must be a string/],
  [() => score(), /must be an object/],
  [() => score({ sheets: [], penalty: 1 }), /second argument/],
  [() => createApp({ tokn: 'x' }), /no option "tokn"/],
  [() => createApp({ dictionaries: { club: 'club.dawg' } }), /loadDictionary/],
  [() => roll({ minWords: 'many' }), /minWords must be a number/],
  [() => roll({ include: 'cat' }), /list of strings/],
  [() => buildDictionary('cat\ndog'), /list of words/],
  [() => buildDictionary(['cat'], { exclude: 'cat' }), /list of words/],
])('a wrong argument is refused, not passed over: %s', (call, message) => {
  expect(call).toThrow(JoggleError);
  expect(call).toThrow(message);
});
