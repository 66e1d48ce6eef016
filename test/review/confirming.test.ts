import { describe, expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { BOARD } from '../support/joggle.ts';

const sheetsOf = (words, more = {}) =>
  Object.entries(words).map(([player, typed]) => ({ player, words: typed.split(' '), ...more[player] }));
const gamesOf = (...games) => games.map((game) => ({ board: BOARD, ...game }));
const queriesOf = ({ warnings }) => warnings.filter(({ likely }) => likely);
const codesOf = (scores) => queriesOf(scores).map(({ code }) => code);
const isSettled = ({ players }) => players.every(({ settled }) => settled);
const confirm = (word, more = {}) => ({ ruling: 'confirm', word, ...more });

describe('a confirmation', () => {
  /** Dee's sheet is alone in its game, and has fewer words than its count. */
  const withCount = (written) =>
    gamesOf(
      { table: 1, sheets: sheetsOf({ Ana: 'squid tear', Ben: 'soil denail' }) },
      { table: 11, sheets: sheetsOf({ Dee: 'rail' }, { Dee: { written } }) },
    );
  const games = withCount(3);
  const queries = queriesOf(score({ games }));

  test('by id closes exactly that query, and the others keep their ids', () => {
    expect(queries.map(({ code }) => code)).toEqual(['sheet-misfiled', 'count-mismatch', 'word-mistyped']);
    for (const query of queries) {
      const { warnings, rulings } = score({ games, rulings: [confirm(query.id.toUpperCase())] });
      expect(warnings.map(({ id }) => id)).toEqual(queries.filter((other) => other !== query).map(({ id }) => id));
      expect(rulings).toHaveLength(1);
    }
    expect(isSettled(score({ games, rulings: queries.map(({ id }) => confirm(id)) }))).toBe(true);
  });

  test('by id is shown in the question', () => {
    const ruling = JSON.parse(/\{.*\}/.exec(queries[0].question)[0]);
    expect(codesOf(score({ games, rulings: [ruling] }))).toEqual(['count-mismatch', 'word-mistyped']);
  });

  test('by id lapses when something else is asked', () => {
    const rulings = queries.map(({ id }) => confirm(id));
    expect(codesOf(score({ games: withCount(4), rulings }))).toEqual(['count-mismatch']);
  });

  test('by id tells apart two warnings that are alike', () => {
    const late = { ruling: 'adjust', player: 'Anna', points: -1 };
    const idsWith = (...more) =>
      score({ board: BOARD, sheets: sheetsOf({ Ana: 'tear' }), rulings: [late, late, ...more] }).warnings.map(
        ({ id }) => id,
      );
    const [first, second] = idsWith();
    expect([idsWith(confirm(first)), idsWith(confirm(second))]).toEqual([[second], [first]]);
    expect(idsWith(confirm(first), confirm(second))).toEqual([]);
  });

  test("of a sheet closes the sheet's one query, and none of several", () => {
    const rulings = [confirm(null, { table: 11, player: 'Dee' })];
    expect(codesOf(score({ games: withCount(1), rulings }))).toEqual(['word-mistyped']);
    const scores = score({ games, rulings });
    expect(queriesOf(scores)).toEqual(queries);
    expect(scores.warnings.find(({ code }) => code === 'ruling-unused').message).toContain('fits 2 queries');
  });

  test('with a blank leg closes a query only if it can mean no other', () => {
    const inLeg = (leg, Ben) => ({ leg, sheets: sheetsOf({ Ana: 'squid tear', Ben }) });
    const legsOpen = (second, ruling) =>
      queriesOf(score({ games: gamesOf(inLeg(1, 'denail'), inLeg(2, second)), rulings: [ruling] })).map(
        ({ leg }) => leg,
      );
    expect(legsOpen('soil', confirm('denail', { player: 'Ben' }))).toEqual([]);
    expect(legsOpen('denail', confirm('denail', { player: 'Ben' }))).toEqual(['1', '2']);
    expect(legsOpen('denail', confirm('denail', { player: 'Ben', leg: 2 }))).toEqual(['1']);
  });

  test('of a board brings out the queries on its words, and those can be confirmed too', () => {
    const game = {
      board: 'TEAR/SOIL/QuIDM/SPEM',
      sheets: sheetsOf({ Ana: 'denial snide tear', Ben: 'denial end pen soil' }),
    };
    expect(codesOf(score(game))).toEqual(['board-mistyped']);
    const rulings = [confirm(game.board)];
    const { warnings } = score({ ...game, rulings });
    expect(new Set(warnings.map(({ code }) => code))).toEqual(new Set(['word-mistyped']));
    expect(score({ ...game, rulings: [...rulings, ...warnings.map(({ id }) => confirm(id))] }).warnings).toEqual([]);
  });

  test('leaves a sheet that is set aside as it is', () => {
    const game = { board: BOARD, sheets: sheetsOf({ Ana: 'tear', ['x'.repeat(300)]: 'soil' }) };
    const [{ id, code }] = score(game).warnings;
    expect([code, score({ ...game, rulings: [confirm(id)] }).provisional]).toEqual(['sheet-set-aside', true]);
  });
});

test.each([
  ['a penalty with a misspelt name', false, { ruling: 'adjust', player: 'Anna', points: -5 }],
  ['a forfeit for a round that was not played', false, { ruling: 'forfeit', player: 'Ana', round: 9 }],
  ['a misspelt rejection', false, { ruling: 'reject', word: 'sqiud' }],
  ['a misspelt acceptance', false, { ruling: 'accept', word: 'enod' }],
  ['an acceptance for the wrong player', false, { ruling: 'accept', word: 'endo', player: 'Ana' }],
  ['a forfeit of a typed sheet that names no round', false, { ruling: 'forfeit', player: 'Ana' }],
  ['a forfeit of just one typed sheet', true, { ruling: 'forfeit', player: 'Ana', round: 1 }],
  ['an acceptance of a word that nobody wrote', true, { ruling: 'accept', word: 'squids' }],
  ['a rejection of a word that nobody wrote', true, { ruling: 'reject', word: 'spied' }],
  ['a confirmation whose query has gone', true, confirm('denail', { player: 'Ben' })],
])('after %s, whether the ranks are settled is %s', (_, settled, ruling) => {
  const games = gamesOf({ round: 1, sheets: sheetsOf({ Ana: 'squid tear denial pedlar', Ben: 'soil endo' }) });
  const scores = score({ games, rulings: [ruling] });
  expect(isSettled(scores)).toBe(settled);
  expect(isSettled(score({ games, rulings: [ruling, ...queriesOf(scores).map(({ id }) => confirm(id))] }))).toBe(true);
});

test('a sheet alone in its game is queried, unless everyone plays alone or shared words are kept', () => {
  const [pair, alone] = [sheetsOf({ Ana: 'tear', Ben: 'soil' }), sheetsOf({ Dee: 'tear' })];
  const games = gamesOf({ table: 1, sheets: pair }, { table: 11, sheets: alone });
  expect(codesOf(score({ games }))).toEqual(['sheet-misfiled']);
  expect(codesOf(score({ games }, { shared: 'keep' }))).toEqual([]);
  expect(codesOf(score({ games: gamesOf({ round: 1, sheets: alone }, { round: 2, sheets: alone }) }))).toEqual([]);
});
