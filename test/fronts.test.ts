// The command, the library and HTTP agree, since their options come from the same declarations.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../dist/index.js';
import { ROLL_OPTIONS } from '../src/core/dice/options.ts';
import { RULE_OPTIONS } from '../src/core/rules/rule-options.ts';
import { BOARD, folderWith, joggle } from './support/joggle.ts';

const app = library.createApp({ threads: 1 });

/** Each option's good values, and then its bad ones. */
const WORD_RULES = {
  rules: [['big', 'super-big'], []],
  minLength: [
    [2, 5],
    [0, 2.5],
  ],
  reuse: [[true, false], []],
  letterPoints: [['q=10,s=2.5'], ['q', 'é=1', 'я=1']],
};
const SCORING = {
  ...WORD_RULES,
  check: [['all', 'challenged'], ['some']],
  tieBreak: [
    ['none', 'long-words:5'],
    ['long-words:0', 'coin'],
  ],
  shared: [['cancel', 'keep'], ['both']],
  penalty: [
    [1, 0.5, 'value'],
    [2_000_000, 'all'],
  ],
  freeMistakes: [[0, 1], [1001]],
};
const ROLLING = {
  dice: [['new'], []],
  size: [['3x4'], ['huge']],
  seed: [['a', '7'], []],
  count: [[2], [0]],
  minWords: [[20], ['many']],
  maxWords: [[400], []],
  minPoints: [[10.5], []],
  maxPoints: [[900], []],
  wordLength: [[5], [0, 256]],
  include: [[['tea']], []],
  useEveryCell: [[false], []],
  family: [[true], []],
  maxTries: [[1, 500], [0]],
};

/** Some good values, and now and then one bad one. */
function optionsOf(values) {
  const entries = Object.entries(values);
  const good = Object.fromEntries(entries.map(([name, [good]]) => [name, fc.constantFrom(...good)]));
  const bad = entries.flatMap(([name, [, bad]]) => bad.map((value) => ({ [name]: value })));
  return fc
    .tuple(fc.record(good, { requiredKeys: [] }), fc.oneof(fc.constant({}), fc.constant({}), fc.constantFrom(...bad)))
    .map(([good, bad]) => ({ ...good, ...bad }));
}

function flagsOf(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    const dashed = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    return typeof value === 'boolean' ? `--${value ? '' : 'no-'}${dashed}` : `--${dashed}=${value}`;
  });
}

function fromLibrary(call) {
  try {
    return { result: call() };
  } catch (error) {
    if (!(error instanceof library.JoggleError)) throw error;
    return { code: error.code, message: error.message };
  }
}

/** HTTP says `bad-field` for a value that a field's schema refuses, where the library names the kind of field. */
async function expectOverHttp(path, body, expected) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await app.request(`/v1/${path}`, body && post);
  const answer = await response.json();
  if (response.ok) return expect({ result: answer }).toEqual(expected);
  const codeOfField = (field) =>
    field in RULE_OPTIONS ? 'bad-rules' : field in ROLL_OPTIONS ? 'bad-usage' : 'bad-sheets';
  expect(answer.code === 'bad-field' ? codeOfField(answer.field) : answer.code, answer.detail).toBe(expected.code);
}

/** The command shows no code. It has the status 2 for a flag that it refuses, and otherwise the library's message. */
function expectOfCommand(args, options, expected, { read = JSON.parse, cwd } = {}) {
  const { status, stdout, stderr } = joggle([...args, ...flagsOf(options), '--format=json'], { cwd });
  if (status === 2) expect(['bad-usage', 'bad-rules'], stderr).toContain(expected.code);
  else if (expected.code) expect(stderr).toContain(expected.message.split('. ')[0]);
  else expect(read(stdout)).toEqual(read(JSON.stringify(expected.result)));
}

/** Every case goes to the library and over HTTP. The command is slower, so it gets the first few. */
function forCases(cases, compare) {
  let runs = 0;
  const property = fc.asyncProperty(...cases, (...drawn) => compare(runs++ < 5, ...drawn));
  return fc.assert(property, { seed: 21, numRuns: 40, endOnFailure: true });
}

const words = fc.constantFrom('tear', 'squid', 'soil', 'oils', 'ti', 'tetet', 'quite', 'denial');

test('every declared option is tried', () => {
  expect(Object.keys(SCORING)).toEqual(expect.arrayContaining(Object.keys(RULE_OPTIONS)));
  expect(Object.keys(ROLLING)).toEqual(Object.keys(ROLL_OPTIONS));
});

test('solve', () =>
  forCases([fc.constantFrom(BOARD, 'QuI/TE'), optionsOf(WORD_RULES)], async (withCommand, board, options) => {
    const expected = fromLibrary(() => library.solve(board, options));
    await expectOverHttp('solve', { board, ...options }, expected);
    if (withCommand) expectOfCommand(['solve', board], options, expected);
  }));

test('check', () =>
  forCases([words, optionsOf(WORD_RULES)], async (withCommand, word, rules) => {
    const options = { ...rules, board: BOARD };
    const expected = fromLibrary(() => library.check(word, options));
    await expectOverHttp(`check?${new URLSearchParams({ word, ...options })}`, undefined, expected);
    if (withCommand) expectOfCommand(['check', word], options, expected, { read: (text) => [JSON.parse(text)].flat() });
  }));

test('check, with many words', () =>
  forCases([fc.array(words, { minLength: 1 }), optionsOf(WORD_RULES)], async (_, words, rules) => {
    const options = { ...rules, board: BOARD };
    const expected = fromLibrary(() => ({ results: words.map((word) => library.check(word, options)) }));
    await expectOverHttp('check/batch', { words, ...options }, expected);
  }));

test('roll', () =>
  forCases([optionsOf(ROLLING)], async (withCommand, { dice, ...drawn }) => {
    const options = { seed: 'b', ...drawn, ...(dice && !drawn.size && { dice }) };
    const expected = fromLibrary(() => library.roll(options));
    await expectOverHttp(`roll?${new URLSearchParams(options)}`, undefined, expected);
    if (withCommand) expectOfCommand(['roll'], options, expected);
  }));

test('score, with one board for several games', () => {
  const lists = fc.array(fc.array(words, { minLength: 1, maxLength: 4 }), { minLength: 4, maxLength: 4 });
  // The sources and warnings name places in a file or in the input, so they differ.
  const read = (text) => {
    const { players, games } = JSON.parse(text, (key, value) => (key === 'source' ? undefined : value));
    return { games, players: players.map(({ settled, ...standing }) => standing) };
  };
  return forCases([lists, optionsOf(SCORING)], async (withCommand, lists, options) => {
    const sheets = (round) => ['Ana', 'Ben'].map((player, seat) => ({ player, words: lists[2 * round - 2 + seat] }));
    const input = { board: BOARD, games: [1, 2].map((round) => ({ round, sheets: sheets(round) })) };
    const expected = fromLibrary(() => library.score(input, options));
    await expectOverHttp('score', { ...input, ...options }, expected);
    if (!withCommand) return;
    const rows = input.games.flatMap(({ round, sheets }) =>
      sheets.flatMap(({ player, words }) => words.map((word) => `${round},${player},${word}`)),
    );
    const cwd = folderWith({ 'sheets.csv': ['round,player,word', ...rows].join('\n') });
    expectOfCommand(['score', 'sheets.csv'], { ...options, board: BOARD }, expected, { read, cwd });
  });
});

describe('CSV over HTTP', () => {
  const boards = [BOARD, 'QuI/TE', 'ZZ/Z#'];
  const large = Array(12).fill('TEARSOILDNSP').join('/');
  const ask = (path, body, accept = '*/*') => {
    const headers = { accept, 'content-type': 'application/json' };
    return app.request(`/v1/${path}`, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
  };

  test.each([
    [`solve ${BOARD} --letter-points q=2.5`, `solve?board=${BOARD}&letterPoints=q%3D2.5`],
    [`solve ${large}`, 'solve?', { board: large }],
    ['solve --boards good', 'solve/batch?', { boards }],
    ['solve --boards good --totals', 'solve/batch?', { boards, totals: true }],
    ['solve --boards bad --totals', 'solve/batch?', { boards: ['abc', ...boards], totals: true, keepGoing: true }],
    [`check squid --board ${BOARD}`, `check?word=squid&board=${BOARD}`],
    ['check café =1 a;=1 привет', 'check/batch?', { words: ['café', '=1', 'a;=1', 'привет'] }],
    ['roll --seed a --count 3', 'roll?seed=a&count=3'],
    ['roll --seed a --size 1x4', 'roll?seed=a&size=1x4'],
  ])('is that of %s, byte for byte', async (line, path, body?) => {
    const cwd = folderWith({ good: boards.join('\n'), bad: ['abc', ...boards].join('\n') });
    const { stdout } = joggle([...line.split(' '), '--format', 'csv'], { cwd });
    expect(stdout).toMatch(/^[a-z,]+\n./);
    for (const response of [
      await ask(`${path}&format=csv`, body, 'application/json'),
      await ask(path, body, 'text/csv'),
    ]) {
      expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
      expect(response.headers.get('vary')).toMatch(/\bAccept(?:,|$)/);
      expect(response.headers.get('joggle-warnings') ?? '0').toBe(line.includes('bad') ? '1' : '0');
      expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(stdout);
    }
  });

  test.each([
    ['', '*/*'],
    ['', 'text/html'],
    ['', 'text/csv;q=0.5, application/json'],
    ['&format=json', 'text/csv'],
  ])('is not given for %j with Accept: %s', async (field, accept) => {
    const response = await ask(`check?word=tear${field}`, undefined, accept);
    expect(await response.json()).toMatchObject({ verdict: 'scored' });
    expect(response.headers.get('vary')).toMatch(/\bAccept(?:,|$)/);
  });

  test.each([
    [{ words: Array(10_001).fill('tear') }, 413, 'words'],
    [{ words: ['tear', 7] }, 400, 'words.1'],
    [{ words: ['tear'], board: 'abc' }, 400, 'board'],
    [{ words: ['tear'], format: 'xlsx' }, 400, 'format'],
  ])('gives way to JSON for error %#', async (body, status, field) => {
    expect(await (await ask('check/batch', body, 'text/csv')).json()).toMatchObject({ status, field });
  });
});

const sheet = { player: 'Ana', words: ['zebra'] };

test("a board beside the games is that of each game without one, and null is a game's own", () => {
  const games = [{ board: undefined }, { board: 'QuI/TE' }, { board: null }].map((game) => ({
    ...game,
    sheets: [sheet],
  }));
  expect(library.score({ board: BOARD, games }).games.map(({ board }) => board)).toEqual([BOARD, 'QuI/TE', null]);
});

test.each([
  [{ sheets: [sheet], ruling: [] }, /^The game: There is no field "ruling". Use .*rulings/],
  [{ games: [{ sheets: [{ ...sheet, teem: 'Red' }] }] }, /^games.0.sheets.0: There is no field "teem"/],
  [{ sheets: [{ ...sheet, written: '3' }] }, /^sheets.0.written: This must be a whole number from 0/],
  [{ sheets: [{ ...sheet, written: -1 }] }, /^sheets.0.written: /],
  [{ sheets: [{ words: [] }] }, /^sheets.0.player: This must be the player's name/],
  [{ sheets: [sheet], rulings: [{ ruling: 'allow', word: 'zebra' }] }, /^rulings.0.ruling: There is no ruling "allow"/],
  [{ sheets: [sheet], games: [] }, /but not both/],
  [{ board: 'TEAR/SOI', games: [{ sheets: [sheet] }] }, /^board: Row 2/],
])('the library and HTTP both refuse %j', async (input, message) => {
  const refusal = fromLibrary(() => library.score(input));
  expect(refusal.message).toMatch(message);
  await expectOverHttp('score', input, refusal);
});
