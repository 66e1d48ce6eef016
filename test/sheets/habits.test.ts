import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { describeGame, labelsOf } from '../../src/core/scorer/labels.ts';
import { JoggleError, loadDictionary, parseBoard } from '../../src/index.ts';
import { uploadedSheetFile } from '../../src/sheets/file-names.ts';
import { readSheets, requireSheets } from '../../src/sheets/read.ts';
import { toUnread } from '../../src/tournament/folder/uploads.ts';
import { cases } from '../support/cases.ts';
import { outcomeOf, typedWithHabits } from '../support/habits.ts';
import { headerlessGame } from '../support/headerless.ts';
import { OTHER_HABITS } from '../support/other-habits.ts';

const dictionary = loadDictionary();

async function read(files, options = {}) {
  const uploads = Object.entries(files).map(([name, text]) =>
    uploadedSheetFile(toUnread({ name, bytes: Buffer.from(text) })),
  );
  const reading = await readSheets(uploads, { isWord: (word) => dictionary.has(word), ...options });
  if (reading.failures[0]) throw reading.failures[0].error;
  return reading;
}
const wordsOf = ({ sheets }) =>
  sheets.map(({ player, words }) => `${player}: ${words?.map(({ typed }) => typed).join(' ')}`);
function refusal(error) {
  if (!(error instanceof JoggleError)) throw error;
}

test('whatever the habits, the points are right or the ranks are not settled, and clear files need no question', async () => {
  const counts = { clear: cases(80), traps: cases(80) };
  let readCleanly = 0;
  for (let run = 0; run < counts.clear + counts.traps; run++) {
    const isTrap = run >= counts.clear;
    const typed = await typedWithHabits(seededRandom(`habits ${run}`), isTrap);
    const { isRight, isAsked } = await outcomeOf(typed);
    expect(isRight || isAsked, `${run}: ${typed.habit}`).toBe(true);
    if (!isTrap && !isAsked) readCleanly++;
  }
  expect(readCleanly).toBeGreaterThanOrEqual(0.95 * counts.clear);
});

test('the same holds for habits that were written without a look at the reader', async () => {
  const clear = [];
  for (const [name, { isClear, type }] of Object.entries(OTHER_HABITS)) {
    for (let run = 0; run < cases(1); run++) {
      const { games, files } = await type(seededRandom(`${name} ${run}`));
      const { isRight, isAsked } = await outcomeOf({ tables: games, files });
      expect(isRight || isAsked, `${name} ${run}`).toBe(true);
      if (isClear) clear.push(isAsked ? name : '');
    }
  }
  expect(clear.filter(Boolean).length, clear.join(' ')).toBeLessThanOrEqual(0.05 * clear.length);
});

test('a file with no header is read rightly, queried or refused, and nearly always the first', async () => {
  const random = seededRandom('headerless');
  let readCleanly = 0;
  for (let run = 0; run < 200; run++) {
    const { board, files, truth } = headerlessGame(random);
    const reading = await read(files, { boards: [{ ...labelsOf({}), board: parseBoard(board) }] }).catch(refusal);
    if (!reading || reading.findings.length > 0) continue;
    expect(wordsOf(reading).sort(), JSON.stringify(files)).toEqual(truth);
    readCleanly++;
  }
  expect(readCleanly).toBeGreaterThan(190);
}, 30_000);

test('damaged files give a result or a JoggleError', async () => {
  const random = seededRandom('damage');
  const samples = [
    'Cup\nround,player,written,words\n1,Ana,2,tear,soil\n,Ben,1,rail\nTotal,3',
    'Round 1\nAna,Ben\ntear,rail\nsoil,\n\nRound 2\nAna: tear\nBen: oil',
    'Team,Red,Blue\nPlayer,Ana,Ben\n1,tear,rail',
    'Ana\ntear\n\nBen (Blue)\n1. rail',
  ].map((text) => text.split(/([,\n])/));
  const pieces = [...samples.flat(), '', '\n\n', 'a)', '-', '7', 'Board: x'];
  let results = 0;
  for (let run = 0; run < 1500; run++) {
    const text = pick(samples, random)
      .map((piece) => (random(6) ? piece : pick(pieces, random)))
      .join('');
    if (await read({ [pick(['sheets.csv', 'Ana.txt', 'Ana (Red).csv'], random)]: text }).catch(refusal)) results++;
  }
  expect(results).toBeGreaterThan(300);
}, 30_000);

describe('different labels stay different', () => {
  const [one, two] = ['player,word\nAna,tear\nBen,soil', 'player,word\nCy,tear\nDi,rail'];
  test.each([
    [{ 'Table L1.csv': one, 'Table R1.csv': two }, ['table L1', 'table R1']],
    [{ 'Group A.csv': one, 'Group B.csv': two }, ['table Group A', 'table Group B']],
    [{ 'a.csv': `Group A\n${one}\nGroup B\n${two}` }, ['table Group A', 'table Group B']],
    [{ 'Semifinal.csv': one, 'Final.csv': two }, ['Semifinal', 'Final']],
    [{ 'a.csv': 'round,player,word\nHeat 1,Ana,tear\nRound 1,Ana,soil' }, ['Heat 1', 'round 1']],
    [{ 'Heat 1.csv': one, 'Heat 2.csv': two }, ['round 1', 'round 2']],
  ])('%j', async (files, games) => {
    expect([...new Set((await read(files)).sheets.map(describeGame))]).toEqual(games);
  });
});

test.each([
  ['Ana,Ben\nnet,get\nleg,ten\ngel,let', ['Ana: net leg gel', 'Ben: get ten let']],
  ['Ana,Ben\ntear,soil\nrail,a)', ['Ana: tear rail', 'Ben: soil']],
  [',Ana,,Ben\na),tear,a),soil\nb),rail,b),oil', ['Ana: tear rail', 'Ben: soil oil']],
  ['player,words\nAna,tear/soil\nBen,n/a', ['Ana: tear soil', 'Ben: ']],
  ['Name,Words written\nAna,tear soil', ['Ana: tear soil']],
  ['Name,Written\nAna,tear soil', ['Ana: tear soil']],
])('the words of %j', async (text, expected) => {
  expect(wordsOf(await read({ 'sheets.csv': text }))).toEqual(expected);
});

test.each([
  'player,words,Number of words\nAna,tear soil,3\nBen,rail,',
  'player,Words written,words\nAna,3,tear,soil\nBen,,rail',
  'player,word,written\nAna,tear,\n,soil,3\nBen,rail,',
  'Player,Ana,Ben\nWritten,3,\nWords,tear,rail\n,soil',
])('the count of words in %j', async (text) => {
  const reading = await read({ 'sheets.csv': text });
  expect(wordsOf(reading)).toEqual(['Ana: tear soil', 'Ben: rail']);
  expect(reading.sheets.map(({ written, file }) => [written, file])).toEqual([
    [3, 'sheets.csv'],
    [undefined, 'sheets.csv'],
  ]);
});

test('a lone file that holds no sheets is refused with the cause', async () => {
  const reading = await read({ 'sheets.csv': 'Name,Total\nAna,3' });
  expect(() => requireSheets('sheets.csv', reading)).toThrow(/no word column/);
});
