import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { formatLetterPoints, parseLetterPoints } from '../../src/core/rules/letter-points.ts';
import { toRules, withSettings } from '../../src/core/rules/rules.ts';
import { buildDictionary, check, loadDictionary, parseBoard, roll, score, solve } from '../../src/index.ts';
import { disputedWords } from '../../src/review/disputed.ts';
import { BOARD } from '../support/joggle.ts';
import { plainPath, plainPoints } from '../support/plain.ts';

const english = loadDictionary();
const toSheets = (lists) => lists.map((words, place) => ({ player: `Player ${place}`, words }));
const scoreLists = (lists, rules, rulings = []) => score({ board: BOARD, sheets: toSheets(lists), rulings }, { rules });
const pointsIn = ({ players }) =>
  players.toSorted((a, b) => a.player.localeCompare(b.player)).map(({ points }) => points);

describe('the settings', () => {
  test('are left out while they have their defaults', () => {
    expect(JSON.stringify(toRules({ shared: 'cancel', freeMistakes: 0 }))).toBe(JSON.stringify(toRules()));
    expect(withSettings(toRules({ shared: 'keep' }), { shared: 'cancel' })).toEqual(toRules());
  });

  test.each([
    { shared: 'both' },
    { freeMistakes: -1 },
    { freeMistakes: 1.5 },
    { freeMistakes: 1001 },
    { letterPoints: null },
    { letterPoints: [1] },
    { letterPoints: { qu: 10 } },
    { letterPoints: { 7: 2 } },
    { letterPoints: { q: 1, Q: 2 } },
    { letterPoints: { q: -1 } },
    { letterPoints: { q: '10' } },
  ])('%j is refused', (rules) => {
    expect(() => toRules(rules)).toThrow(`"${Object.keys(rules)[0]}" has a value that it can't take`);
  });

  test('points by letter may be text, in either case', () => {
    const { letterPoints } = toRules({ letterPoints: parseLetterPoints('Z: 8, Ñ = 0.5 q=10') });
    expect(formatLetterPoints(letterPoints)).toBe('q=10,z=8,ñ=0.5');
    for (const text of ['', 'q', 'q=1,q=2', 'qu=3', 'q=1,5', 'q=-1']) {
      expect(() => parseLetterPoints(text)).toThrow("Points by letter can't be");
    }
  });

  test('a house rule that is given as part of the game is not passed over', () => {
    expect(() => score({ board: BOARD, sheets: toSheets([['tear']]), shared: 'keep' })).toThrow('no part of a game');
    expect(() => score({ board: BOARD, sheets: toSheets([['tear']]), shared: true })).toThrow('no part of a game');
  });
});

const WORDS = 'tear soil squid denial quip spin to zebra quizzes lir tearlios soilre t?ar'.split(' ');
const anyLists = fc.array(fc.array(fc.constantFrom(...WORDS), { maxLength: 10 }), { minLength: 1, maxLength: 4 });
const anyRules = fc.record(
  {
    shared: fc.constantFrom('cancel', 'keep'),
    penalty: fc.constantFrom(0.5, 2, 'value'),
    freeMistakes: fc.nat(3),
    letterPoints: fc.constant({ q: 10, z: 8, e: 0, s: 0.25 }),
  },
  { requiredKeys: [] },
);

test('points match a plain referee, in whatever order the words are typed', () => {
  const holds = (word) => word.length >= 3 && english.has(word) && Boolean(plainPath(parseBoard(BOARD), word));
  fc.assert(
    fc.property(anyLists, anyRules, fc.string(), (lists, rules, seed) => {
      const reordered = lists.map((words) => shuffled(words, seededRandom(seed)));
      expect(pointsIn(scoreLists(reordered, rules))).toEqual(plainPoints(lists, holds, rules));
    }),
  );
});

test("a disputed word's stake is what scoring again with the other verdict gives", () => {
  fc.assert(
    fc.property(anyLists, anyRules, fc.constantFrom('all', 'challenged'), (lists, settings, check) => {
      const rules = toRules({ ...settings, check });
      const before = scoreLists(lists, rules);
      for (const { word, stake } of disputedWords(before.games, { dictionary: english, rules })) {
        const after = pointsIn(scoreLists(lists, rules, [{ ruling: check === 'all' ? 'accept' : 'reject', word }]));
        expect(stake).toBe(Math.max(...pointsIn(before).map((points, place) => Math.abs(after[place] - points))));
      }
    }),
  );
});

test('the costliest mistakes are free, and the first among equals', () => {
  const pointsOfWords = (penalty) =>
    scoreLists([['lir', 'zebra', 'lir', 'quizzes']], { penalty, freeMistakes: 2 }).games[0].sheets[0].words.map(
      ({ points }) => points,
    );
  expect(pointsOfWords('value')).toEqual([-1, 0, 0, 0]);
  expect(pointsOfWords(1)).toEqual([0, 0, 0, -1]);
});

test('a kept word is scored, and counts in the tie-break', () => {
  const { games, players } = scoreLists([['squid'], ['tear', 'soil'], ['squid', 'denial']], { shared: 'keep' });
  expect(games[0].sheets[0].words[0]).toMatchObject({ word: 'squid', verdict: 'scored', points: 2 });
  expect(players[1]).toMatchObject({ player: 'Player 0', rank: 2, tieBreak: 'more words of 5 letters (1 to 0)' });
});

test('where shared words are kept, only a sheet that is the same word for word is taken for a copy', () => {
  const words = 'tear soil squid denial quip spin toe sea oil'.split(' ');
  const messages = (other, rules) => scoreLists([words, other], rules).warnings.map(({ message }) => message);
  expect(messages(words.with(8, 'ear'), {})).toEqual([expect.stringContaining('and cancel')]);
  expect(messages(words.with(8, 'ear'), { shared: 'keep' })).toEqual([]);
  expect(messages(words, { shared: 'keep' })).toEqual([expect.stringContaining('are the same, word for word. If')]);
});

test('where shared words are kept, a failed word is queried unless many sheets have it', () => {
  const queriesWith = (writers) => scoreLists(Array(writers).fill(['denail']), { shared: 'keep' }).warnings;
  expect(queriesWith(2)).toMatchObject([
    { likely: true, stake: 3 },
    { likely: true, stake: 3 },
  ]);
  expect(queriesWith(3)).toEqual([]);
});

test('letters have their points once their accents are gone, and Qu is two letters', () => {
  const rules = { letterPoints: { Q: 10, u: 2, a: 3, e: 5 } };
  expect(check('SQUID', { board: BOARD, rules }).points).toBe(15);
  expect(check('Bär', { dictionary: buildDictionary(['bär'], { language: 'de' }), rules }).points).toBe(10);
});

test('a roll counts points by letter', () => {
  const rules = { letterPoints: { e: 100 } };
  const { boards } = roll({ seed: 'letters', count: 3, minPoints: 20_000, maxPoints: 21_000, rules });
  for (const board of boards) expect(Math.abs(solve(board, { rules }).points - 20_500)).toBeLessThanOrEqual(500);
});
