import { expect, test } from 'vitest';
import { earlierList } from '../../src/disk/dictionary.ts';
import { check, parseBoard, score } from '../../src/index.ts';
import { changesPoints, GUESSES, holds, isPath, mended, simulateEvent } from '../support/simulation.ts';

// The simulated players know this list.
const dictionary = earlierList('english-1');
const OPTIONS = { games: 8, slipRate: 0.2 };
const event = simulateEvent('test', OPTIONS);

test('a seed gives one event, whose paper does not depend on the typing', () => {
  expect(simulateEvent('test', OPTIONS)).toEqual(event);
  const perfect = simulateEvent('test', { games: 8, slipRate: 0 });
  expect(perfect).toEqual({ paper: event.paper, typed: event.paper, slips: [], boardSlips: [] });
});

test('slips of every kind are made, and mending them all gives the paper', () => {
  expect(new Set(event.slips.map(({ kind }) => kind))).toEqual(new Set(Object.keys(GUESSES.slips)));
  const games = [...event.typed];
  for (const slip of event.slips.toReversed()) games[slip.game] = mended(games[slip.game], slip);
  expect(games).toEqual(event.paper);
});

test('players who make no mistakes write only valid words, under the rules given', () => {
  const { paper } = simulateEvent('test', { games: 2, mistakeRate: 0, rules: 'big' });
  const { games } = score({ games: paper }, { rules: 'big', dictionary });
  const verdicts = games.flatMap(({ sheets }) => sheets.flatMap(({ words }) => words.map(({ verdict }) => verdict)));
  expect(new Set(verdicts)).toEqual(new Set(['scored', 'shared']));
});

test('a planted board differs from the paper, and its spoiled words are counted', () => {
  const { paper, typed, boardSlips } = simulateEvent('test', { games: 6, boardSlipRate: 1 });
  expect(boardSlips).toHaveLength(6);
  for (const { game, spoiled } of boardSlips) {
    expect(typed[game].board).not.toBe(paper[game].board);
    const words = [...new Set(paper[game].sheets.flatMap((sheet) => sheet.words))];
    const isValidOn = ({ board }, word) => check(word, { board, dictionary }).verdict === 'scored';
    expect(words.filter((word) => isValidOn(paper[game], word) && !isValidOn(typed[game], word))).toHaveLength(spoiled);
  }
});

test('a path uses neighbouring cubes, each once unless the rules allow more', () => {
  const board = parseBoard('QuIT/SEA');
  expect(['quit', 'tqu', 'tit'].map((text) => isPath(text, board))).toEqual([true, false, false]);
  expect(isPath('tit', board, true)).toBe(true);
});

test('a slip is held by a query on its game, player and text, and may change no points', () => {
  const labels = { round: '1', leg: '1', table: '1' };
  const sheets = [{ player: 'Ana', words: ['so', 'il', 'zzx'] }];
  const small = { typed: [{ ...labels, board: 'TEAR/SOIL/QuIDN/SPEM', sheets }] };
  const split = { game: 0, sheet: 0, position: 0, player: 'Ana', paper: 'soil', typed: 'so il' };
  const asks = (query) => holds(small, { ...labels, player: 'Ana', typed: 'so', ...query }, split);
  expect([{}, { typed: 'il' }, { typed: 'so il' }].map(asks)).toEqual([true, true, true]);
  expect([{ typed: 'zzx' }, { player: 'Ben' }, { leg: '2' }].map(asks)).toEqual([false, false, false]);
  expect(changesPoints(small, split)).toBe(true);
  expect(changesPoints(small, { ...split, position: 2, paper: 'zzz', typed: 'zzx' })).toBe(false);
});
