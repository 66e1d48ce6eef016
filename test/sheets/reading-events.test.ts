import { describe, expect, test } from 'vitest';
import { withEverydayWords } from '../../src/disk/dictionary.ts';
import { loadDictionary, score } from '../../src/index.ts';
import { toScores } from '../../src/report/findings/warnings.ts';
import { uploadedSheetFile } from '../../src/sheets/file-names.ts';
import { readEvent } from '../../src/tournament/folder/read.ts';
import { toUnread } from '../../src/tournament/folder/uploads.ts';
import { scoreEvent } from '../../src/tournament/score-event.ts';
import { BOARD } from '../support/joggle.ts';

const dictionary = loadDictionary();
const fileOf = (name, text) => toUnread({ name, bytes: Buffer.from(text) });

async function scored(texts, { boards = `board\n${BOARD}`, rulings = 'ruling,word' } = {}) {
  const files = {
    name: 'sheets',
    sheets: Object.entries(texts).map(([name, text]) => uploadedSheetFile(fileOf(name, text))),
    boards: [fileOf('boards.csv', boards)],
    rulings: [fileOf('rulings.csv', rulings)],
  };
  const { event } = await readEvent(files, { applyTo: (rules) => rules, dictionary });
  const { players, warnings } = toScores(scoreEvent(event, withEverydayWords(dictionary)), 'command');
  return {
    points: Object.fromEntries(players.map(({ player, points }) => [player, points])),
    codes: warnings.map(({ code }) => code),
    warnings,
  };
}

describe('a fault in one sheet', () => {
  test.each([
    ['a bad board', `board,player,words\n${BOARD},Ana,tear\nTEAR/S0IL,Cy,rail\n${BOARD},Ben,soil`, 3],
    [
      'a bad board in one of its rows',
      `board,player,word\n${BOARD},Cy,rail\n${BOARD},Ana,tear\nTEAR/SO,Cy,lid\n${BOARD},Cy,oil\n${BOARD},Ben,soil`,
      4,
    ],
    ['words above the first name', 'player,word\n,rail\n,lid\nAna,tear\nBen,soil', 2],
    ['a form with a name left out', 'Timestamp,Name,Words\n10:01,Ana,tear\n10:02,,"rail, lid"\n10:03,Ben,soil', 3],
    ['a team with no name', 'team,player,word\nRed,Ana,tear\nGold,,rail\n,,lid\nBlue,Ben,soil', 3],
    ['a column with no name', 'Ana (Red),Ben (Blue)\ntear,soil,rail\n,,lid', 2],
    ['text under no header', 'word,player\ntear,Ana\nrail,Cy,lid\nsoil,Ben', 3],
  ])('%s sets aside only that sheet', async (_, text, line) => {
    const { points, warnings } = await scored({ 'x.csv': text });
    expect(points).toEqual({ Ana: 1, Ben: 1 });
    expect(warnings).toMatchObject([{ code: 'sheet-set-aside', source: `x.csv:${line}` }]);
  });

  test("is none if the file's name gives the only player", async () => {
    expect((await scored({ 'Ana.csv': 'player,word\n,tear\nAna,soil' })).points).toEqual({ Ana: 2 });
  });

  test('is an error if nothing else can be read', async () => {
    await expect(scored({ 'x.csv': 'board,player,word\nTEAR/S0IL,Ana,tear' })).rejects.toThrow(/x.csv:2.*not a face/);
  });
});

describe('Heat 1 beside Round 1', () => {
  test('has its own board and rulings', async () => {
    const sheets = 'round,player,words\nHeat 1,Ana,cat dog\nHeat 1,Ben,tear\nRound 1,Cy,tear soil\nRound 1,Di,rail';
    const boards = `round,board\nHeat 1,CATX/DOGX/TEAR/XXXX\nRound 1,${BOARD}`;
    const { points } = await scored({ 'x.csv': sheets }, { boards, rulings: 'ruling,word,round\nreject,tear,Heat 1' });
    expect(points).toEqual({ Ana: 2, Ben: 0, Cy: 2, Di: 1 });
  });

  test('stays apart in games given as data', () => {
    const game = (round, player) => ({ round, table: 1, board: BOARD, sheets: [{ player, words: ['tear'] }] });
    const rulings = [{ ruling: 'reject', word: 'tear', round: 'Heat 1' }];
    const { players } = score({ games: [game('Heat 1', 'Ana'), game('Round 1', 'Ben')], rulings });
    expect(players).toMatchObject([
      { player: 'Ben', points: 1 },
      { player: 'Ana', points: 0 },
    ]);
  });
});
