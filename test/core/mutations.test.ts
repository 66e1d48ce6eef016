import { expect, test } from 'vitest';
import { formatBoard } from '../../src/core/board/board.ts';
import { parseBoard } from '../../src/core/board/parse-board.ts';
import { parseDice } from '../../src/core/dice/dice.ts';
import { JoggleError } from '../../src/core/errors.ts';
import { pointsByLength, toRules } from '../../src/core/rules/rules.ts';
import { parseJson } from '../../src/files/json.ts';
import { parseBoardFile } from '../../src/sheets/typed-board.ts';
import { mutations } from '../support/mutate.ts';

/** Each reads a text, and checks that what it read is whole. */
const READERS = {
  board(text) {
    const { assumed = [], ...board } = parseBoardFile(text);
    expect(parseBoard(formatBoard(board))).toEqual(board);
    for (const cell of assumed) expect(board.faces[cell]).toMatch(/^[#u]$/);
  },
  dice(text) {
    const { rows, columns, cubes } = parseDice(text);
    expect(cubes.map((faces) => faces.length)).toEqual(Array(rows * columns).fill(6));
  },
  rules(text) {
    expect(pointsByLength(toRules(parseJson(text, 'rules.json'))).every(Number.isFinite)).toBe(true);
  },
};

test.each([
  ['board', 'TEAR/SO.L/QuIDN/SP[TH]M'],
  ['board', 'Tear Soil Quit Spem'],
  ['board', 'sep=;\r\n;c;a\r\nt;Qu;\r\nTh;;e\r\n'],
  ['board', '2 3\nA B Qu\nD E F\n'],
  ['board', 'a,b,c,d,,f,g,h,i'],
  ['board', 'a,b;c,d'],
  ['dice', '// Made up\n2x2\nAACIOT ABJMOQu\n[TH]EEIOS\nA,B,C,Qu,Th,#\n'],
  [
    'rules',
    '{ "preset": "big", "points": { "4": 1, "9": { "perLetter": 2 } }, "penalty": 1.5, "tieBreak": "long-words:6" }',
  ],
])('a damaged %s gives a whole result or a JoggleError: %j', (kind, sample) => {
  READERS[kind](sample);
  const copies = mutations(sample, kind, 2000);
  const refused = copies.filter((copy) => {
    try {
      READERS[kind](copy.toString());
      return false;
    } catch (error) {
      if (error instanceof JoggleError) return true;
      throw new Error(`${JSON.stringify(copy.toString())}: ${error.stack}`);
    }
  });
  expect(refused.length).toBeGreaterThan(0);
  expect(refused.length).toBeLessThan(copies.length);
});
