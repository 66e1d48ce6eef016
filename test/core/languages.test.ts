import { describe, expect, test } from 'vitest';
import { Dictionary } from '../../src/core/dictionary/dictionary.ts';
import { buildDictionary, check, createApp, parseBoard, roll, score, solve, writeDawg } from '../../src/index.ts';
import { grid } from '../../src/report/grid.ts';
import { PLAIN } from '../../src/report/text.ts';
import { folderWith, joggle, joggleJson } from '../support/joggle.ts';

const wordsOn = (board, dictionary) => solve(board, { dictionary }).words.map(({ word }) => word);

test.each([
  ['tr', 'KIZ kız Kız', 'kız'],
  ['tr', 'İZ iz I\u0307Z', 'iz'],
  ['ro', 'şţ ȘȚ ŞŢ s\u0327t\u0326', 'șț'],
  ['ca', 'col·la COL·LA coŀla COĿLA col.la col•la col‧la col∙la', 'colla'],
  ['he', 'שלום שָׁלוֹם שלומ', 'שלומ'],
])('under %s, "%s" are all "%s"', (language, typed, word) => {
  const dictionary = buildDictionary(typed.split(' '), { language, keepCapitals: true });
  expect([...dictionary.words()]).toEqual([word]);
  expect(dictionary.dropped.filter(({ reason }) => !['duplicate', 'merged'].includes(reason))).toEqual([]);
});

test('a board takes the folds of Romanian and Hebrew', () => {
  expect(wordsOn('ŞA/LX', buildDictionary(['șal'], { language: 'ro' }))).toEqual(['șal']);
  expect(wordsOn('של/ום', buildDictionary(['שלום'], { language: 'he' }))).toEqual(['שלומ']);
});

test('a terminal is told to draw a Hebrew row from the left, and the drawing reads back', () => {
  const lines = grid(parseBoard('של/ומ'), PLAIN);
  expect(lines[0]).toBe('  ש\u200e  ל\u200e');
  expect(parseBoard(lines.join('\n'))).toEqual(parseBoard('של/ומ'));
});

describe('under Turkish', () => {
  const dictionary = buildDictionary(['kız', 'kiz'], { language: 'tr' });
  const BOARDS = [
    ['KI/AZ', 'Kı/AZ', 'kız'],
    ['kı/az', 'Kı/AZ', 'kız'],
    ['Kİ/AZ', 'Kİ/AZ', 'kiz'],
    ['ki/az', 'Kİ/AZ', 'kiz'],
  ];

  test.each(BOARDS)('%s is written %s, and has only %s', async (typed, board, word) => {
    const rows = typed.split('/');
    for (const form of [typed, board, rows, rows.map((row) => [...row]), parseBoard(typed)]) {
      expect(solve(form, { dictionary })).toMatchObject({ board, words: [{ word }] });
      expect(check(word.toLocaleUpperCase('tr'), { board: form, dictionary }).verdict).toBe('scored');
      const { games } = score({ board: form, sheets: [{ player: 'Ana', words: ['KIZ', 'KİZ'] }] }, { dictionary });
      expect(games[0].sheets[0].words.filter(({ points }) => points)).toMatchObject([{ word }]);
    }
    const response = await createApp({ dictionaries: { tr: dictionary } }).request('/v1/solve', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ board: typed, dictionary: 'tr' }),
    });
    expect(await response.json()).toMatchObject({ board, words: [{ word }] });
  });

  test('a batch reads each board as the parser does', () => {
    const cwd = folderWith({
      'tr.dawg': writeDawg(buildDictionary(['kız'], { language: 'tr' })),
      'boards.txt': [...BOARDS, ...BOARDS].map(([typed]) => `${typed}\n`).join(''),
    });
    const rows = [...BOARDS, ...BOARDS].map(([, board, word]) => `${board},${word === 'kız' ? '1,1' : '0,0'}`);
    const { stdout } = joggle('solve --boards boards.txt --totals --format csv --dict tr.dawg'.split(' '), { cwd });
    expect(stdout.trim().split(/\r?\n/).slice(1)).toEqual(rows);
  });

  test('a board is the same in a flag, a heading and a column', () => {
    const cwd = folderWith({
      'tr.dawg': writeDawg(dictionary),
      'a.txt': 'Board: KI/AZ\nName: Ana\nKIZ\n',
      'b.csv': 'player,board,word\nBen,KI/AZ,KİZ\n',
    });
    const scores = joggleJson('score a.txt b.csv --board KI/AZ --dict tr.dawg'.split(' '), { cwd });
    expect(scores.players.map(({ player, points }) => `${player} ${points}`)).toEqual(['Ana 1', 'Ben 0']);
    expect(scores.warnings.map(({ message }) => message).join()).not.toMatch(/KI\/AZ/);
  });

  test('a drawing has the capitals of the cubes', () => {
    expect(grid(parseBoard(solve('Iİ/iı', { dictionary }).board), PLAIN)).toEqual(['  I  İ', '  İ  I']);
  });

  test('rolled boards keep I and İ apart', () => {
    const cubes = 'IIIIII İİİİİİ KKKKKK ZZZZZZ';
    for (const options of [{ cubes }, { cubes, minWords: 1 }]) {
      const [board] = roll({ ...options, dictionary }).boards;
      expect(wordsOn(board, dictionary)).toEqual(['kız', 'kiz']);
    }
    expect(roll({ size: '9x9', seed: 'a', dictionary }).boards[0]).toMatch(/^(?=.*İ)[KZİı/]+$/);
    expect(() => roll({ cubes })).toThrow(/both I and İ/);
  });

  test('only the dictionary decides, unless it is one of release 2', () => {
    expect(wordsOn('İN/IK', buildDictionary(['ink', 'nii']))).toEqual(['ink', 'nii']);
    const old = new Dictionary(dictionary.graph, { ...dictionary.alphabet, language: 'und', folds: {} });
    expect(solve('KI/AZ', { dictionary: old })).toMatchObject({ board: 'KI/AZ', words: [{ word: 'kiz' }] });
    expect(solve('KIAİ/AZAA', { dictionary: old })).toMatchObject({ board: 'KıAI/AZAA', words: [{ word: 'kız' }] });
  });
});

test('a Turkish name is one player in capitals and in small letters', () => {
  const sheets = ['Ali', 'ALİ', 'İpek', 'ipek', 'Işık', 'IŞIK'].map((player) => ({ player, words: [] }));
  expect(score({ board: 'TE/AR', sheets }).players).toHaveLength(3);
});
