import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ChunkSolver } from '../../src/cli/batch/chunk-solver.ts';
import { formatBoard } from '../../src/core/board/board.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { LineTotals } from '../../src/core/solver/line-totals.ts';
import { Solver } from '../../src/core/solver/solver.ts';
import { buildDictionary, loadDictionary, roll } from '../../src/index.ts';
import { plainSolve } from '../support/plain.ts';

function solveLines(dictionary, input: string | Buffer, rules = {}, format = 'csv') {
  const { graph, alphabet } = dictionary;
  const solver = new ChunkSolver({ graph, alphabet, rules: toRules(rules), format, totals: true, paths: false });
  const solved = solver.solve(Buffer.from(input));
  return { ...solved, output: Buffer.from(solved.output).toString() };
}

/** The same, with every line on the general path. */
function solveOneByOne(...args: Parameters<typeof solveLines>) {
  const spy = vi.spyOn(LineTotals, 'for').mockReturnValue(undefined);
  try {
    return solveLines(...args);
  } finally {
    spy.mockRestore();
  }
}

/** How many boards the kernel's short cut left to the general path. */
function searchedOneByOne(...args: Parameters<typeof solveLines>): number {
  const spy = vi.spyOn(Solver.prototype, 'search');
  solveLines(...args);
  const { length } = spy.mock.calls;
  spy.mockRestore();
  return length;
}

const lists = fc.array(
  fc
    .array(fc.constantFrom('a', 'u', 'z', 'ñ', 'qu', 'q'), { minLength: 1, maxLength: 5 })
    .map((parts) => parts.join('')),
  { minLength: 1, maxLength: 60, size: 'max' },
);

test('the totals of a run of boards are those of the plain search', () => {
  const runs = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 5 })).chain(([rows, columns]) => {
    const cells = { minLength: rows * columns, maxLength: rows * columns };
    const board = fc
      .array(fc.constantFrom('a', 'a', 'u', 'z', 'ñ', 'qu', '#'), cells)
      .map((faces) => ({ rows, columns, faces }));
    return fc.array(
      board.filter(({ faces }) => faces.some((face) => face !== '#')),
      { maxLength: 20, size: 'max' },
    );
  });
  fc.assert(
    fc.property(runs, lists, fc.integer({ min: 1, max: 4 }), fc.boolean(), (boards, list, minLength, reuse) => {
      const rows = boards.map((board) => {
        const words = plainSolve(board, list, minLength, reuse);
        return `${formatBoard(board)},${words.length},${words.reduce((sum, { points }) => sum + points, 0)}\n`;
      });
      const input = boards.map((board) => `${formatBoard(board)}\n`).join('');
      const solved = solveLines(buildDictionary(list, { language: 'es' }), input, { minLength, reuse });
      expect(solved).toEqual({ output: rows.join(''), lines: boards.length, boards: boards.length, faults: [] });
    }),
    { numRuns: 60 },
  );
});

test('odd lines among plain ones give the same rows and faults as on the general path', () => {
  const plain = fc.constantFrom('A', 'a', 'U', 'u', 'Z', 'Ñ', 'ñ', 'Qu', 'Q', 'q', '#', '.');
  const odd = fc.constantFrom('', '/', ' ', 'QU', 'qu', 'Qú', '[AZ]', '[Q]', 'é', 'Ж', '7', '\0', '\r', 'AA', ',', '€');
  const face = fc.oneof({ weight: 12, arbitrary: plain }, odd);
  const line = fc
    .tuple(
      face,
      face,
      fc.constantFrom('/', '/', ''),
      face,
      face,
      fc.constantFrom('\n', '\n', '\r\n', '\r', '\n\n', '/\n', ''),
    )
    .map((parts) => parts.join(''));
  const rules = fc.constantFrom(
    {},
    { reuse: true, minLength: 2 },
    { minLength: 1, points: { 1: { perLetter: 999_999 } } },
    { points: { 3: 0.125 } },
    { letterPoints: { q: 10 } },
  );
  const lines = fc.array(line, { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(
      lines,
      lists,
      rules,
      fc.constantFrom('csv', 'text', 'json', 'jsonl'),
      fc.constantFrom('utf8', 'latin1'),
      (lines, list, rules, format, encoding) => {
        const args = [
          buildDictionary(list, { language: 'es' }),
          Buffer.from(lines.join(''), encoding),
          rules,
          format,
        ] as const;
        expect(solveLines(...args)).toEqual(solveOneByOne(...args));
      },
    ),
    { numRuns: 80 },
  );
});

test.each(['classic', 'big', 'super-big'])('rolled %s boards give the same rows as one by one', (dice) => {
  // Enough that the stamps on found words wrap around, and that the kernel's text fills.
  const input = `${roll({ dice, seed: 'lines', count: 1500 }).boards.join('\n')}\n`;
  const args = [loadDictionary(), input, {}, 'jsonl'] as const;
  expect(solveLines(...args)).toEqual(solveOneByOne(...args));
});

test('after the first board, plain lines take the short cut, with letters outside ASCII too', () => {
  expect(searchedOneByOne(loadDictionary(), 'TEAR/SOIL/QuIDN/SPEM\r\ntearsoilqidnspem\n'.repeat(20))).toBe(1);
  const spanish = buildDictionary(['año', 'años', 'sano'], { language: 'es' });
  const input = 'AÑ/OS\naños\n'.repeat(5);
  expect(searchedOneByOne(spanish, input)).toBe(1);
  expect(solveLines(spanish, input).output).toBe('AÑ/OS,2,2\n'.repeat(10));
});

test('boards with too many steps, together or alone, are still right', () => {
  const dictionary = buildDictionary(Array.from({ length: 9 }, (_, index) => 'a'.repeat(index + 1)));
  // Nine cells alike have 10,305 paths, so that eight such boards are too many. Sixteen are too many alone.
  const [nine, sixteen] = ['AAAB/AAAB/AAAB/BBBB', 'AAAA/AAAA/AAAA/AAAA'];
  const boards = [...Array(12).fill(nine), sixteen, ...Array(3).fill(nine)];
  const input = `${boards.join('\n')}\n`;
  expect(solveLines(dictionary, input).output).toBe(boards.map((board) => `${board},7,34\n`).join(''));
  expect(searchedOneByOne(dictionary, input)).toBe(2);
});

test('points past 32 bits are written whole', () => {
  const rules = { reuse: true, points: { 1: { perLetter: 999_999 } } };
  const words = Array.from({ length: 120 }, (_, index) => 'ab'.repeat(index + 2));
  const points = 999_999 * words.join('').length;
  expect(solveLines(buildDictionary(words), 'AB/##\n'.repeat(3), rules).output).toBe(`AB/##,120,${points}\n`.repeat(3));
});
