import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.ts';
import { buildDictionary, formatBoard, parseBoard, score } from '../../src/index.ts';
import { BOARD } from '../support/joggle.ts';
import { madeUpGames } from '../support/made-up.ts';

const warned = (scores, code) => scores.warnings.filter((warning) => warning.code === code);

test('of 120 games, half with one wrong cell, the wrong boards are repaired and the right ones left alone', () => {
  const random = seededRandom('wrong cells');
  const tally = { spoiled: 0, repaired: 0, falseAlarms: 0 };
  for (const [index, game] of madeUpGames(120, 12, random).entries()) {
    if (index % 2 === 0) {
      tally.falseAlarms += warned(score(game), 'board-mistyped').length;
      continue;
    }
    const board = parseBoard(game.board);
    const cell = random(16);
    const wrong = pick(
      [...'abcdefghijklmnoprstuvwxyz'].filter((face) => face !== board.faces[cell]),
      random,
    );
    const scores = score({ ...game, board: formatBoard({ ...board, faces: board.faces.with(cell, wrong) }) });
    const offBoard = ({ games }) =>
      new Set(
        games[0].sheets.flatMap(({ words }) =>
          words.filter(({ verdict }) => verdict === 'not-on-board').map(({ word }) => word),
        ),
      );
    const before = offBoard(score(game));
    if ([...offBoard(scores)].filter((word) => !before.has(word)).length < 4) continue;
    tally.spoiled++;
    if (warned(scores, 'board-mistyped')[0]?.suggestion === game.board) tally.repaired++;
  }
  console.info('Mistyped boards:', tally);
  expect(tally.spoiled).toBeGreaterThan(25);
  expect(tally.repaired / tally.spoiled).toBeGreaterThanOrEqual(0.9);
  expect(tally.falseAlarms).toBeLessThanOrEqual(1);
});

test('two swapped cells are found, and nothing is corrected', () => {
  const scores = score({
    round: 2,
    board: 'TEAR/SOIL/QuIDN/SPME',
    sheets: [{ player: 'Ana', words: ['spend', 'pen', 'pied', 'sped', 'tear'] }],
  });
  expect(warned(scores, 'board-mistyped')).toMatchObject([{ round: '2', leg: null, suggestion: BOARD }]);
  expect(scores.players[0].points).toBe(1);
});

test('a board that lost a row is queried', () => {
  const games = [BOARD, 'TEAR/SOIL/QuIDN'].map((board, leg) => ({
    leg,
    board,
    sheets: [{ player: 'Ana', words: [] }],
  }));
  expect(warned(score({ games }), 'board-mistyped')).toMatchObject([{ leg: '1' }]);
});

test.each([
  ['wet', 'met'],
  ['m?t', 'mat'],
  ['mte', 'met'],
  ['teamm', 'team'],
  ['wwt', undefined],
])('%s is one slip from %s, with look-alike letters first', (typed, suggestion) => {
  const dictionary = buildDictionary(['bet', 'mat', 'met', 'team']);
  const scores = score({ board: 'BEM/XTA', sheets: [{ player: 'Ana', words: [typed] }] }, { dictionary });
  expect(warned(scores, 'word-mistyped')[0]?.suggestion).toBe(suggestion);
});

test('a sheet under the wrong game is traced to its own, and no other is', () => {
  const games = madeUpGames(48, 12, seededRandom('misfiled'));
  expect(warned(score({ games }), 'sheet-misfiled')).toEqual([]);
  games[0].sheets[0].words = games[17].sheets[0].words;
  expect(warned(score({ games }), 'sheet-misfiled')).toMatchObject([
    { round: '1', leg: '1', table: '1', suggestion: 'round 2, leg 2, table 2' },
  ]);
});

test('a sheet that lacks a label which others have is queried', () => {
  const games = [{ round: 1, table: 1 }, { round: 1 }].map((labels, index) => ({
    ...labels,
    board: BOARD,
    sheets: [{ player: `P${index}`, words: ['tear'] }],
  }));
  expect(warned(score({ games }), 'sheet-misfiled')[0].message).toMatch(/no table/);
});

test('a sheet typed twice counts once, merged, and shows the difference', () => {
  const scores = score({
    board: BOARD,
    sheets: [
      { player: 'Ana', words: ['tear', 'soil'] },
      { player: 'ana', words: ['Tear', 'squid'] },
    ],
  });
  expect(scores.games[0].sheets).toHaveLength(1);
  expect(scores.players[0].points).toBe(4);
  expect(warned(scores, 'sheet-twice')[0].message).toMatch(/sheets\.0 has "soil"; sheets\.1 has "squid"/);
});

test.each([
  ['Zoë O’Neil', 'Zoe ONeil', 1],
  ['Jonathan', 'Jonahtan', 1],
  ['Ben Peña', 'Peña, Ben', 1],
  ['Ben Peña', 'Ben', 1],
  ['Ben Peña', 'B. Peña', 1],
  ['Ben Peña', 'Lucia Peña', 0],
  ['Player 1', 'Player 2', 0],
  ['Ana K', 'Ana M', 0],
  ['Ana', 'Bruno', 0],
])('%s and %s give %i similar-names warnings', (first, second, count) => {
  const games = [first, second].map((player, leg) => ({
    leg,
    board: BOARD,
    sheets: [{ player, team: 'Red', words: [] }],
  }));
  expect(warned(score({ games }), 'similar-names')).toHaveLength(count);
});

test('a game without its board is scored, with a warning', () => {
  const scores = score({ sheets: [{ player: 'Ana', words: ['zebra'] }] });
  expect([scores.games[0].board, scores.players[0].points, warned(scores, 'no-board').length]).toEqual([null, 2, 1]);
});

test('a copy under another name is noticed, but not two players who agree on a few words', () => {
  const twice = (player) => {
    const sheets = ['Ana', player].map((name) => ({ player: name, words: ['tear', 'soil', 'squid'] }));
    return warned(score({ board: BOARD, sheets }), 'sheet-twice').length;
  };
  expect([twice('Ana 2'), twice('Ben')]).toEqual([1, 0]);
});

test('one player at two tables of a leg is queried, unless everyone plays the tables in turn', () => {
  const queries = (...tables) => {
    const games = tables.map((players, table) => ({
      table,
      board: BOARD,
      sheets: players.map((player) => ({ player, words: [] })),
    }));
    return warned(score({ games }), 'sheet-misfiled').length;
  };
  expect([queries(['Ana', 'Ben'], ['Ana', 'Cy']), queries(['Ana', 'Ben'], ['Ana', 'Ben'])]).toEqual([1, 0]);
});

test('a forfeit with no round that voids typed words is queried', () => {
  const games = [1, 2].map((round) => ({ round, board: BOARD, sheets: [{ player: 'Ana', words: ['tear'] }] }));
  const queries = (round) =>
    warned(score({ games, rulings: [{ ruling: 'forfeit', player: 'Ana', round }] }), 'sheet-forfeited').length;
  expect([queries(null), queries(2)]).toEqual([1, 0]);
});

test('a mistyped label that makes a game of one sheet is queried', () => {
  const games = madeUpGames(3, 4, seededRandom('lone'));
  games.push({ ...games[0], table: '11', sheets: games[0].sheets.splice(0, 1) });
  expect(warned(score({ games }), 'sheet-misfiled')).toMatchObject([{ table: '11' }]);
});
