import { describe, expect, test } from 'vitest';
import { formatBoard } from '../../src/core/board/board.ts';
import { parseBoard } from '../../src/core/board/parse-board.ts';
import { entryOf } from '../../src/core/collections.ts';
import { seededRandom } from '../../src/core/random.ts';
import { roundPoints, toRules } from '../../src/core/rules/rules.ts';
import { describePlayer } from '../../src/core/scorer/names.ts';
import { buildDictionary, score, solve } from '../../src/index.ts';
import { identified, toScores } from '../../src/report/findings/warnings.ts';
import { changed } from '../../src/review/board-changes.ts';
import { apply } from '../../src/tournament/edits.ts';
import { fixesOf } from '../../src/tournament/fixes.ts';
import { toEvent } from '../../src/tournament/given.ts';
import { BOARD } from '../support/joggle.ts';
import { madeUpGames } from '../support/made-up.ts';
import { scored, sheetOf, smallEvent, WITH_HOUSE_RULES } from '../support/small-events.ts';

const sheetsOf = (wordsByPlayer) =>
  Object.entries(wordsByPlayer).map(([player, words]) => ({ player, words: words.split(' ').filter(Boolean) }));
const warningsOn = (wordsByPlayer, board = BOARD) => score({ board, sheets: sheetsOf(wordsByPlayer) }).warnings;

function madeUpQueries(settings = {}) {
  const cases = Array.from({ length: 25 }, (_, seed) => {
    const event = smallEvent(seededRandom(`queries ${seed}`), settings);
    const result = scored(event);
    return { event, result, ids: identified(result) };
  });
  const queries = cases.flatMap(({ event, result, ids }) =>
    [...ids].map(([query, id]) => ({
      event,
      result,
      query,
      id,
      ...fixesOf(query, sheetOf(query, result), 'test', { id }),
    })),
  );
  return { cases, queries };
}

describe('on made-up events', () => {
  const { cases, queries } = madeUpQueries();
  const idsIn = (result) => [...identified(result).values()];

  test.each(WITH_HOUSE_RULES)('the effects and the stake are what scoring again gives, with %s', (_, settings) => {
    const correctable = madeUpQueries(settings).queries.filter(({ corrections }) => corrections.length > 0);
    const warningsByResult = new Map();
    for (const { event, result, query, id, corrections } of correctable) {
      const before = new Map(result.players.map((row) => [describePlayer(row), row.points]));
      const changes = scored(apply(event, corrections[0].edit), result)
        .players.map((row) => [describePlayer(row), roundPoints(row.points - before.get(describePlayer(row)))])
        .filter(([, points]) => points !== 0);
      expect(new Map(query.effects.map((one) => [describePlayer(one), one.points]))).toEqual(new Map(changes));
      const warnings = entryOf(warningsByResult, result, () => toScores(result, 'library').warnings);
      const { stake } = warnings.find((warning) => warning.id === id);
      expect(stake).toBe(Math.max(0, ...changes.map(([, points]) => Math.abs(points))));
    }
    expect(correctable.length).toBeGreaterThan(50);
  });

  test('each correction closes its query', () => {
    for (const { event, result, query, id, corrections } of queries) {
      // A word that is typed twice has its query until both are corrected.
      if (sheetOf(query, result)?.words.filter(({ typed }) => typed === query.typed).length > 1) continue;
      for (const { edit } of corrections) expect(idsIn(scored(apply(event, edit), result))).not.toContain(id);
    }
  });

  test('a confirmation closes its query, is not called unused, and changes no verdict', () => {
    const verdictsIn = ({ games }) => JSON.stringify(games);
    const kinds = new Set();
    for (const { event, result, query, id, confirmation } of queries.filter(({ confirmation }) => confirmation)) {
      const after = scored(apply(event, confirmation), result);
      expect(idsIn(after)).not.toContain(id);
      expect(after.rulings).toContainEqual(confirmation.ruling);
      expect(verdictsIn(after)).toBe(verdictsIn(result));
      kinds.add(query.span === 2 ? 'split' : query.kind);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['word-mistyped', 'split', 'board-mistyped', 'count-mismatch']));
  });

  test('ids stay the same when rows move', () => {
    for (const { event, result } of cases) {
      const sheets = event.sheets.toReversed().map((sheet, row) => {
        const source = `moved.csv:${row}`;
        return { ...sheet, source, origin: source, words: sheet.words.map(({ typed }) => ({ typed, source })) };
      });
      expect(idsIn(scored({ ...event, sheets })).sort()).toEqual(idsIn(result).sort());
    }
  });
});

test('an id outlives other words being typed above it, and no two warnings share one', () => {
  const [alone] = warningsOn({ Ana: 'denail' });
  const more = warningsOn({ Ben: 'denail sqiud', Ana: 'soil sqiud DENAIL' });
  expect(more.find(({ player, typed }) => player === 'Ana' && typed === 'DENAIL').id).toBe(alone.id);
  expect(new Set(more.map(({ id }) => id)).size).toBe(4);
});

test.each([
  ['sheets-alike', [{ sheets: sheetsOf({ Ana: 'tear soil squid', 'Ana 2': 'tear soil squid' }) }]],
  ['names-alike', [{ sheets: sheetsOf({ Jonathan: 'tear' }) }, { sheets: sheetsOf({ Jonahtan: 'soil' }) }]],
  ['board-size', [{ sheets: sheetsOf({ Ana: '' }) }, { board: 'TEAR/SOIL/QuIDN', sheets: sheetsOf({ Ana: '' }) }]],
  [
    'fits-other-board',
    [{ sheets: sheetsOf({ Ana: 'much such chum' }) }, { board: 'MU/CH/SU', sheets: sheetsOf({ Ana: '' }) }],
  ],
])('a confirmation closes a query of the kind %s', (kind, games) => {
  const event = toEvent({ games: games.map((game, leg) => ({ leg, board: BOARD, ...game })) }, toRules());
  const query = scored(event).findings.find((finding) => finding.kind === kind);
  expect(query.source).toMatch(/^games\.\d\.sheets\.\d$/);
  const kindsLeft = scored(apply(event, fixesOf(query, undefined, 'test').confirmation)).findings.map(
    ({ kind }) => kind,
  );
  expect(kindsLeft).not.toContain(kind);
  expect(kindsLeft).not.toContain('ruling-unused');
});

test.each([
  ['tearsoil', 'tearsoil', 'tear soil'],
  ['SquidTear', 'SquidTear', 'squid tear'],
  ['den ial', 'den ial', 'denial'],
  ['squ id', 'squ id', 'squid'],
  ['d enial', 'd enial', 'denial'],
])('the words %j are queried as %j, for %j', (words, typed, suggestion) => {
  expect(warningsOn({ Ana: 'pen', Ben: `din ${words} sped` })).toMatchObject([
    { code: 'word-mistyped', player: 'Ben', typed, suggestion, likely: true, source: 'sheets.1' },
  ]);
});

test("a real word off the board is the player's own mistake, and a slip that changes nothing is not likely", () => {
  expect(warningsOn({ Ana: 'bear wear' }).filter(({ likely }) => likely)).toEqual([]);
  expect(warningsOn({ Ana: 'denail', Ben: 'denial', Cy: 'denial' })).toMatchObject([{ likely: false, stake: 0 }]);
});

test("two sheets on each other's rows are told from a skipped word", () => {
  const sheets = sheetsOf({ Ana: 'tear soil', Ben: 'squid pen din', Cy: 'sped' });
  const { warnings, players } = score({
    board: BOARD,
    sheets: sheets.map((sheet, place) => ({ ...sheet, written: [3, 2, 4][place] })),
  });
  expect(warnings.map(({ code, player, message }) => [code, player, /each other's rows/.test(message)])).toEqual([
    ['count-mismatch', 'Ana', true],
    ['count-mismatch', 'Ben', true],
    ['count-mismatch', 'Cy', false],
  ]);
  expect(players.some(({ settled }) => settled)).toBe(false);
});

describe('boards', () => {
  const wordsOf = (board) => solve(board).words.map(({ word }) => word);

  test.each(['rows', 'columns'])('any two %s that were swapped are put back', (kind) => {
    const pairs = [
      [0, 1],
      [1, 2],
      [2, 3],
      [0, 2],
      [1, 3],
      [0, 3],
    ];
    const games = madeUpGames(18, 10, seededRandom(kind));
    const repaired = games.filter((game, index) => {
      const board = formatBoard(changed(parseBoard(game.board), { kind, swapped: pairs[index % pairs.length] }));
      const query = score({ ...game, board }).warnings.find(({ code }) => code === 'board-mistyped');
      // A mirrored board has the same words, and is as good a repair.
      return query && String(wordsOf(query.suggestion)) === String(wordsOf(game.board));
    });
    expect(repaired.length).toBeGreaterThanOrEqual(17);
  });

  test('two spoiled words can be enough, and one is not', () => {
    const turnedCube = 'TEAR/SOIL/QuIDN/SPEW';
    expect(warningsOn({ Ana: 'tear mend', Ben: 'soil men' }, turnedCube)).toMatchObject([
      { code: 'board-mistyped', suggestion: BOARD, likely: true, stake: 1 },
    ]);
    expect(warningsOn({ Ana: 'tear mend', Ben: 'soil' }, turnedCube).map(({ code }) => code)).not.toContain(
      'board-mistyped',
    );
  });
});

describe('rude words', () => {
  test.each([
    ['porn', 'PORN/ETAS/LIDE/MUCH', 'pirn porm pron'],
    ['shit', 'SHIT/EANS/LODE/MUCK', 'shjt hsit'],
    ['tits', 'TITS/EANR/LODE/MUCK', 'titts tts'],
  ])('%s is never a suggestion or a missed word', (rude, board, typed) => {
    const dictionary = buildDictionary([rude]);
    expect(solve(board, { dictionary }).words.map(({ word }) => word)).toContain(rude);
    for (const word of typed.split(' ')) {
      const scores = score({ board, sheets: [{ player: 'Ana', words: [word] }] }, { dictionary });
      expect(JSON.stringify(scores)).not.toMatch(new RegExp(`\\b${rude}\\b`));
      expect(scores.warnings).toMatchObject([{ typed: word, likely: true }]);
    }
    expect(score({ board, sheets: [{ player: 'Ana', words: [rude] }] }, { dictionary }).players[0].points).toBe(1);
  });
});

test.each([
  ['Dan', 'Don'],
  ['Jan', 'Jane'],
  ['Eva', 'Ava'],
  ['Maria', 'Mario'],
])('%s and %s, each with their own words in one game, are two players', (one, other) => {
  expect(warningsOn({ [one]: 'tear soil', [other]: 'squid tear pen' })).toEqual([]);
  const apart = [one, other].map((player, leg) => ({ leg, board: BOARD, sheets: sheetsOf({ [player]: 'tear' }) }));
  expect(score({ games: apart }).warnings).toMatchObject([{ code: 'similar-names' }]);
});
