import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pathOf } from '../../src/core/board/trace.ts';
import { Dictionary } from '../../src/core/dictionary/dictionary.ts';
import { ENDS_WORD } from '../../src/core/dictionary/graph.ts';
import { ENGLISH } from '../../src/core/letters/alphabet.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { encodeBoard } from '../../src/core/solver/search.ts';
import { Solver } from '../../src/core/solver/solver.ts';
import { buildDictionary, loadDictionary, parseBoard, roll, solve } from '../../src/index.ts';
import { SolutionWriter } from '../../src/report/solution-writer.ts';
import { plainPath, plainSolve, plainValue } from '../support/plain.ts';

const boards = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 8 })).chain(([rows, columns]) =>
  fc
    .array(fc.constantFrom('a', 'a', 'u', 'z', 'ñ', 'qu', 'q', 'az', '#'), {
      minLength: rows * columns,
      maxLength: rows * columns,
    })
    .map((faces) => ({ rows, columns, faces })),
);
const words = fc
  .array(fc.constantFrom('a', 'u', 'z', 'ñ', 'qu', 'q'), { minLength: 1, maxLength: 5 })
  .map((parts) => parts.join(''));
const lists = fc.array(words, { minLength: 1, maxLength: 60, size: 'max' });
const runs = (letter, longest) => Array.from({ length: longest }, (_, index) => letter.repeat(index + 1));
const square = (letter, side) => Array(side).fill(letter.repeat(side)).join('/');

describe.each(['tunedSearch', 'generalSearch'])('%s', (search) => {
  function find(board, list, rules = {}) {
    const solver = new Solver(buildDictionary(list, { language: 'es' }), toRules(rules));
    const parsed = typeof board === 'string' ? parseBoard(board) : board;
    const finds = solver[search](encodeBoard(parsed, ENGLISH));
    expect(finds).toBeDefined();
    return solver.solve(parsed, finds);
  }
  const spellings = (...args) => find(...args).words.map(({ word }) => word);

  test('Qu is one cube and two letters', () => {
    expect(find('QuI/TE', ['quit', 'quite', 'tie', 'qi', 'qit'])).toEqual({
      board: 'QuI/TE',
      count: 3,
      points: 4,
      words: [
        { word: 'quite', points: 2, path: [0, 1, 2, 3] },
        { word: 'quit', points: 1, path: [0, 1, 2] },
        { word: 'tie', points: 1, path: [2, 1, 3] },
      ],
    });
  });

  test('points by letter add up as they do by hand, in the totals and in the JSON', () => {
    const letterPoints = { q: 10, u: 0, ñ: 8, z: 0.25 };
    fc.assert(
      fc.property(boards, lists, fc.boolean(), (board, list, reuse) => {
        const solver = new Solver(buildDictionary(list, { language: 'es' }), toRules({ letterPoints, reuse }));
        const finds = solver[search](encodeBoard(board, ENGLISH));
        fc.pre(finds !== undefined);
        const words = plainSolve(board, list, 3, reuse).map((found) => ({
          ...found,
          points: plainValue(found.word, { letterPoints }),
        }));
        const expected = { words, points: words.reduce((sum, { points }) => sum + points, 0) };
        expect(solver.solve(board, finds)).toMatchObject(expected);
        const writer = new SolutionWriter();
        writer.json(encodeBoard(board, ENGLISH), finds, solver.rules);
        expect(JSON.parse(new TextDecoder().decode(writer.take()))).toMatchObject(expected);
      }),
      { numRuns: 40 },
    );
  });

  test('no word ends in the middle of a face', () => {
    expect(spellings('CA/[TH]S', ['cat', 'cath', 'caths', 'has'])).toEqual(['caths', 'cath']);
  });

  test('a cube comes again only with re-use, and never twice in a row', () => {
    expect(spellings('SE/TX', ['set', 'sets', 'see'])).toEqual(['set']);
    expect(spellings('SE/TX', ['set', 'sets', 'see'], { reuse: true })).toEqual(['sets', 'set']);
  });

  test('a blocked cell stops a word', () => {
    expect(spellings('CA#T/', ['cat'])).toEqual([]);
  });

  test('there is no cap on length, and the points table has no end', () => {
    expect(find('IMPR/ISSE/ONXX/XXXX', ['impression']).points).toBe(11);
    expect(find('QuQu/QuQu', ['ququququ']).points).toBe(11);
    expect(find('AB/', ['ab'.repeat(127)], { reuse: true }).points).toBe(11);
  });

  test('presets and a table of points', () => {
    expect(spellings('CA/TS', ['act', 'cats'], 'big')).toEqual(['cats']);
    expect(find('IMPR/ISSE/ONXX/XXXX', ['impression', 'impress'], 'super-big').points).toBe(25);
    expect(find('CA/TS', ['act', 'cat', 'cats'], { points: { 3: 0.1, 4: 300 } }).points).toBe(300.2);
  });

  test('finds what the plain search finds, with the same paths', () => {
    fc.assert(
      fc.property(boards, lists, fc.integer({ min: 1, max: 4 }), fc.boolean(), (board, list, minLength, reuse) => {
        const expected = plainSolve(board, list, minLength, reuse);
        const points = expected.reduce((sum, word) => sum + word.points, 0);
        expect(find(board, list, { minLength, reuse })).toMatchObject({
          count: expected.length,
          points,
          words: expected,
        });
      }),
      { numRuns: 400 },
    );
  });
});

describe('the solver', () => {
  const english = loadDictionary();

  test.each(['classic', 'big', 'super-big'])(
    '%s boards take the tuned search, which agrees with the general one',
    (dice) => {
      const solver = new Solver(english, toRules());
      for (const board of roll({ dice, seed: 'agree', count: 200 }).boards.map(parseBoard)) {
        const tuned = solver.tunedSearch(encodeBoard(board, ENGLISH));
        expect(tuned).toBeDefined();
        expect(JSON.stringify(solver.solve(board, tuned))).toBe(
          JSON.stringify(solver.solve(board, solver.generalSearch(encodeBoard(board, ENGLISH)))),
        );
      }
    },
  );

  test('the tuned search stays right when its boards need more prefixes than its tree holds', () => {
    // Any five of 20 letters are a word. The graph is written out, since 3,200,000 words take long to build.
    const letters = [...ENGLISH.letters.slice(0, 20)];
    const arc = (depth, skipped) =>
      depth === 5 ? [ENDS_WORD, 0, skipped, 1] : [2 ** 20 - 1, 1 + 20 * depth, skipped, 20 ** (5 - depth)];
    const arcs = [1, 2, 3, 4, 5].flatMap((depth) => letters.map((_, code) => arc(depth, code * 20 ** (5 - depth))));
    const solver = new Solver(new Dictionary(Int32Array.from([arc(0, 0), ...arcs].flat()), ENGLISH), toRules());
    const random = seededRandom('tree');
    for (let count = 1; count <= 60; count++) {
      const board = { rows: 4, columns: 4, faces: shuffled(letters, random).slice(0, 16) };
      const tuned = solver.tunedSearch(encodeBoard(board, ENGLISH));
      // The faces all differ, so each path of five cells spells a word of its own.
      expect(tuned?.count).toBe(6712);
      if (count < 60) continue;
      const general = solver.generalSearch(encodeBoard(board, ENGLISH));
      expect(JSON.stringify(solver.solve(board, tuned))).toBe(JSON.stringify(solver.solve(board, general)));
    }
  });

  test('one dictionary serves different rules and shapes in turn', () => {
    const cases = [
      // sext, set, sex and tes
      { board: 'SE/TX', minLength: 3, reuse: false, count: 4 },
      { board: 'SE/TX', minLength: 3, reuse: true, count: 27 },
      // set and tes
      { board: 'SETX/', minLength: 3, reuse: false, count: 2 },
      // sext
      { board: 'SE/TX', minLength: 4, reuse: false, count: 1 },
    ];
    const candidates = [...english.words()].filter((word) => /^[setx]+$/.test(word));
    // The second pass shows that no case leaves anything behind in the dictionary.
    for (const { board, minLength, reuse, count } of [...cases, ...cases]) {
      const words = plainSolve(parseBoard(board), candidates, minLength, reuse);
      expect(solve(board, { rules: { minLength, reuse } })).toMatchObject({ count, words });
    }
  });

  test('a board with too many paths goes to the general search, which skips what is found', () => {
    const dictionary = buildDictionary(runs('a', 25));
    expect(
      new Solver(dictionary, toRules()).tunedSearch(encodeBoard(parseBoard(square('a', 5)), ENGLISH)),
    ).toBeUndefined();
    expect(solve(square('a', 5), { dictionary }).count).toBe(23);
    expect(solve(square('a', 40), { dictionary, rules: { reuse: true } }).count).toBe(23);
  });

  test('the default budget allows all 12 million paths of a 4 by 4 board', () => {
    expect(solve(square('a', 4), { dictionary: buildDictionary(runs('a', 17)) }).count).toBe(14);
  });

  test('past its budget it stops with a clear error, and the next board is right', () => {
    const dictionary = buildDictionary(runs('a', 26));
    expect(() => solve(square('a', 5), { dictionary, maxSteps: 10_000 })).toThrow(/limit of 10,000 steps/);
    expect(solve(`${'a'.repeat(50)}/`, { dictionary }).count).toBe(24);
  });

  test('the largest board has paths to its last cell', () => {
    const board = `${square('x', 256).slice(0, -3)}cat`;
    expect(solve(board, { dictionary: buildDictionary(['cat']) }).words[0].path).toEqual([65533, 65534, 65535]);
  });

  test('tracing one word gives the same path', () => {
    fc.assert(
      fc.property(
        boards,
        words,
        fc.boolean(),
        (board, word, reuse) => void expect(pathOf(board, word, reuse)).toEqual(plainPath(board, word, reuse)),
      ),
      { numRuns: 2000 },
    );
    expect(pathOf(parseBoard(square('a', 5)), `${'a'.repeat(20)}b`, false)).toBeUndefined();
  });

  const writer = new SolutionWriter();
  function expectSameJson(solver, board, search = 'tunedSearch') {
    writer.json(encodeBoard(board, ENGLISH), solver[search](encodeBoard(board, ENGLISH)), solver.rules);
    expect(Buffer.from(writer.take()).toString()).toBe(JSON.stringify(solver.solve(board)));
  }

  test.each(['tunedSearch', 'generalSearch'])('the bytes written from the %s are the JSON of its objects', (search) => {
    fc.assert(
      fc.property(boards, lists, fc.constantFrom(1, 0.125, { perLetter: 999_999.999 }), (board, list, points) => {
        const rules = toRules({ minLength: 1, points: { 1: points } });
        expectSameJson(new Solver(buildDictionary(list, { language: 'es' }), rules), board, search);
      }),
    );
  });

  test('so are those of a dense board, of one after an overflow, and of the longest word', () => {
    expectSameJson(new Solver(english, toRules({ reuse: true })), parseBoard('perslatgsineters'));
    const solver = new Solver(buildDictionary(runs('a', 25)), toRules());
    expectSameJson(solver, parseBoard(square('a', 2)));
    expect(solver.tunedSearch(encodeBoard(parseBoard(square('a', 6)), ENGLISH))).toBeUndefined();
    expectSameJson(solver, parseBoard(square('a', 2)));
    const longest = buildDictionary([`${'ab'.repeat(127)}a`]);
    expectSameJson(
      new Solver(longest, toRules({ reuse: true, points: { 1: { perLetter: 999_999.999 } } })),
      parseBoard('AB/'),
    );
  });
});
