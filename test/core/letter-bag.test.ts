// Boards that are drawn by size, the filters for puzzles, and words that can't be planted.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { letterCounts } from '../../src/core/dice/letter-bag.ts';
import { rudeWordsOf } from '../../src/core/dictionary/rude.ts';
import { earlierList } from '../../src/disk/dictionary.ts';
import { buildDictionary, parseBoard, roll, solve } from '../../src/index.ts';
import { plainPath } from '../support/plain.ts';

const common = earlierList('common-1')!;

test('the letters are counted along the graph as they would be in the words themselves', () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[abcu]{2,6}$/), { minLength: 1, maxLength: 40 }), (words) => {
      const dictionary = buildDictionary(words, { minLength: 1 });
      const counts = {};
      for (const letter of [...dictionary.words()].join('')) counts[letter] = (counts[letter] ?? 0) + 1;
      expect(Object.fromEntries(letterCounts(dictionary))).toEqual(counts);
    }),
  );
});

test('Q is the face Qu only where nearly every Q has its U', () => {
  expect([...letterCounts(buildDictionary(['quit', 'aqua'])).keys()]).toContain('qu');
  expect([...letterCounts(buildDictionary(['quit', 'qat'])).keys()]).toContain('q');
});

test("a size draws only the dictionary's letters, each about as often as its words have it", () => {
  const dictionary = buildDictionary(['aaab', 'aaac']);
  const { faces, rows, columns } = parseBoard(roll({ size: '50x80', dictionary, seed: 'a' }).boards[0]);
  expect([rows, columns, new Set(faces)]).toEqual([50, 80, new Set('abc')]);
  expect(faces.filter((face) => face === 'a').length / faces.length).toBeCloseTo(0.75, 1);
});

test('a seed keeps the boards that it draws by size', () => {
  expect(roll({ size: '3x4', dictionary: common, seed: 'joggle', count: 2 }).boards).toMatchInlineSnapshot(`
    [
      "AOLO/KEER/ESAG",
      "SDEO/AOCN/GGSA",
    ]
  `);
});

test.each(['pizza', 'qat', 'quizzically', 'jazzy'])('%s can be planted on a board that is drawn by size', (word) => {
  for (const board of roll({ size: '4', include: [word], seed: 'a', count: 5, dictionary: common }).boards) {
    expect(plainPath(parseBoard(board), word), board).toBeDefined();
  }
});

test.each([
  [
    { include: ['pizza'] },
    /"pizza" can't be included\. It needs 2 cubes for Z, and only 1 cube of these dice has that letter.*a size/,
  ],
  [{ include: ['pizza'], rules: { reuse: true } }, /2 cubes for Z/],
  [{ include: ['off'], dice: 'new' }, /2 cubes for F/],
  [{ include: ['fork'], dice: 'new' }, /2 cubes for F and K, and only 1 cube of these dice has any of those/],
  [{ include: ['qat'] }, /a face that shows just Q/],
  [{ include: ['birthday'], size: '2x3' }, /needs 8 cells, and the board has 6/],
  [{ size: '0x3' }, /each from 1 to 256/],
  [{ size: '3x3', dice: 'big' }, /either the size or the dice/],
])('%j is refused with its reason', (options, reason) => {
  expect(() => roll(options)).toThrow(reason);
});

test('a cube that may be used again can spell one letter twice', () => {
  expect(
    plainPath(parseBoard(roll({ include: ['zigzag'], rules: { reuse: true } }).boards[0]), 'zigzag', true),
  ).toBeDefined();
});

test('useEveryCell keeps just the boards whose every cell is in a word', () => {
  const usesAll = (board) =>
    new Set(solve(board, { dictionary: common }).words.flatMap(({ path }) => path)).size === 16;
  const wanted = roll({ seed: 'a', count: 60 }).boards.filter(usesAll);
  expect(wanted.length).toBeLessThan(50);
  expect(roll({ seed: 'a', count: wanted.length, useEveryCell: true, dictionary: common }).boards).toEqual(wanted);
});

test('family keeps just the boards with no rude word, even one that the dictionary lacks', () => {
  const rude = [...rudeWordsOf('en')].filter(({ length }) => length > 2);
  const isClean = (text) => {
    const [board, letters] = [parseBoard(text), text.toLowerCase()];
    return !rude.some((word) => [...word].every((letter) => letters.includes(letter)) && plainPath(board, word));
  };
  const wanted = roll({ seed: 'a', count: 40 }).boards.filter(isClean);
  expect(wanted.length).toBeLessThan(35);
  const dictionary = buildDictionary(['tear']);
  expect(roll({ seed: 'a', count: wanted.length, family: true, dictionary }).boards).toEqual(wanted);
});
