import Ajv from 'ajv/dist/2020.js';
import { Hono } from 'hono';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { STATUSES } from '../../src/http/problem.ts';
import { buildDictionary, check, createApp, loadDictionary, roll, score, solve } from '../../src/index.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';
import { LAYOUTS } from '../support/layouts.ts';
import { boardsCsv, madeUpGames } from '../support/made-up.ts';
import { type Running, startServer } from '../support/processes.ts';

const ajv = new Ajv({ strict: false });
let server: Running;
let openApi: { openapi: string; info: { description: string }; paths: object; components: object };

beforeAll(async () => {
  server = await startServer(['--load', 'club=fixtures/formats/dictionary-v1.dawg']);
  openApi = await (await fetch(`${server.url}/openapi.json`)).json();
  ajv.addSchema({ components: openApi.components }, 'api');
});
afterAll(() => server.stop());

const post = (body, type = 'application/json', headers = {}) => ({
  method: 'POST',
  headers: { 'content-type': type, ...headers },
  body: typeof body === 'string' ? body : JSON.stringify(body),
});

/** Every JSON answer in this file is held to the OpenAPI document, which may lack none of its fields. */
async function call(path, request = {}) {
  const response = await fetch(server.url + path, request);
  const { status, headers } = response;
  const type = headers.get('content-type');
  if (!type.includes('json')) return { status, headers, body: await response.text() };
  const body = await response.json();
  const described = response.ok
    ? openApi.paths[path.split('?')[0]][(request.method ?? 'get').toLowerCase()].responses[200]
    : openApi.components.responses.Problem;
  const { schema } = described.content[type];
  const isValid = schema.$ref ? ajv.validate(`api${schema.$ref}`, body) : ajv.validate(schema, body);
  expect(isValid, ajv.errorsText()).toBe(true);
  return { status, headers, body };
}
const answer = async (path, request = {}) => (await call(path, request)).body;

test('house rules are fields of a request, or settings in its rules', async () => {
  const sheets = [
    { player: 'Ana', words: ['squid', 'zebra', 'lir'] },
    { player: 'Ben', words: ['squid'] },
  ];
  const rules = { shared: 'keep', penalty: 1, freeMistakes: 1, letterPoints: { q: 10 } };
  for (const settings of [rules, { rules }]) {
    const { players } = await answer('/v1/score', post({ board: BOARD, sheets, ...settings }));
    expect(players.map(({ points }) => points)).toEqual([14, 13]);
  }
  const query = `board=${BOARD}&shared=keep&penalty=1&freeMistakes=1&letterPoints=q=10`;
  const { players } = await answer(
    `/v1/score?${query}`,
    post('player,word\nAna,squid\nAna,lir\nBen,squid', 'text/csv'),
  );
  expect(players.map(({ points }) => points)).toEqual([14, 14]);
  expect((await answer('/v1/check?word=squid&letterPoints=q=10')).points).toBe(14);
  expect(await answer(`/v1/solve?board=${BOARD}&letterPoints=q=10`)).toEqual(
    joggleJson(['solve', BOARD, '--letter-points', 'q=10']),
  );
  expect(await answer('/v1/check?word=squid&letterPoints=qu=10')).toMatchObject({ status: 400, field: 'letterPoints' });
});

describe('the API and the commands agree', () => {
  const LARGE = joggle(['roll', '--seed', 'large', '--count', '9']).stdout.trim().replaceAll('\n', '/');

  test.each([
    [{ board: BOARD }, []],
    [{ board: 'tear soil qidn spem', rules: 'super-big' }, ['--rules', 'super-big']],
    [{ board: 'SE/TX', reuse: true, minLength: 4 }, ['--reuse', '--min-length', '4']],
    [{ board: 'QuI/TE', dictionary: 'club' }, ['--dict', 'fixtures/formats/dictionary-v1.dawg']],
    [{ board: LARGE }, []],
  ])('solve %j', async (fields, flags) => {
    const expected = joggleJson(['solve', fields.board, ...flags]);
    expect(expected.count).toBeGreaterThan(0);
    expect(await answer('/v1/solve', post(fields))).toEqual(expected);
    expect(await answer(`/v1/solve?${new URLSearchParams(fields)}`)).toEqual(expected);
  });

  test('the library takes the same options as the routes', async () => {
    const options = { dictionary: 'common', rules: 'big', minLength: 5, reuse: true, letterPoints: 'q=10' };
    const solution = solve(BOARD, { ...options, maxSteps: 1e6 });
    expect(solution).toEqual(
      solve(BOARD, {
        dictionary: loadDictionary('common'),
        rules: { minLength: 5, reuse: true, letterPoints: { q: 10 } },
      }),
    );
    expect(await answer('/v1/solve', post({ board: BOARD, ...options, maxSteps: 1e6 }))).toEqual(solution);
    expect(await answer('/v1/solve', post({ board: LARGE, maxSteps: 1 }))).toMatchObject({ status: 422 });
    const query = new URLSearchParams(options);
    expect(await answer(`/v1/check?word=squid&${query}`)).toEqual(check('squid', options));
    expect(await answer(`/v1/roll?seed=a&minWords=30&${query}`)).toEqual(roll({ seed: 'a', minWords: 30, ...options }));

    const game = { board: BOARD, sheets: ['Ana', 'Ben'].map((player) => ({ player, words: ['squid', 'a', 'zebra'] })) };
    const scoring = { ...options, check: 'all', tieBreak: 'none', penalty: 2, shared: 'keep', freeMistakes: 1 };
    expect(score(game, scoring)).not.toEqual(score(game, options));
    expect(await answer('/v1/score', post({ ...game, ...scoring }))).toEqual(score(game, scoring));
  });

  test.each([true, false])('a batch, with totals %s', async (totals) => {
    const boards = [BOARD, 'perslatgsineters', 'QuI/TE', LARGE];
    expect(await answer('/v1/solve/batch', post({ boards, totals }))).toEqual(
      joggleJson(['solve', '--boards', '-', `--totals=${totals}`], { input: boards.join('\n') }),
    );
  });

  test.each([
    ['dice=big&count=3', '--dice big --count 3'],
    ['minWords=150&maxPoints=400&wordLength=7', '--min-words 150 --max-points 400 --word-length 7'],
    ['include=quiet&include=zebra', '--include quiet --include zebra'],
  ])('roll %s', async (query, flags) => {
    expect(await answer(`/v1/roll?seed=1e3&${query}`)).toEqual(
      joggleJson(['roll', '--seed', '1e3', ...flags.split(' ')]),
    );
  });

  test('check', async () => {
    const words = ['Squid', 'oils', 'lir', 'true'];
    const answers = await Promise.all(words.map((word) => answer(`/v1/check?word=${word}&board=${BOARD}`)));
    expect(answers).toEqual(joggleJson(['check', ...words, '--board', BOARD]));
  });

  const games = madeUpGames(5, 6, seededRandom('api'));

  test('score, from JSON', async () => {
    const rulings = [{ ruling: 'adjust', player: 'Ana', points: -2, note: 'late' }];
    expect(await answer('/v1/score', post({ games, rulings, penalty: 1 }))).toEqual(
      score({ games, rulings }, { rules: { penalty: 1 } }),
    );
    expect(await answer('/v1/score', post(games[0]))).toEqual(score(games[0]));
    // Spaces make the same game too long for the main thread.
    expect(await answer('/v1/score', post(JSON.stringify(games[0]).padEnd(3000)))).toEqual(score(games[0]));
  });

  test.each(Object.keys(LAYOUTS))('score, from an upload of %s', async (layout) => {
    const sheets = await LAYOUTS[layout](games);
    const others = { boards: boardsCsv(games), rulings: `ruling,word\nreject,${games[0].sheets[0].words[0]}` };
    const body = new FormData();
    for (const [name, content] of Object.entries(sheets)) body.append('sheets', new Blob([content]), name);
    for (const [name, content] of Object.entries(others)) body.append(name, new Blob([content]), `${name}.csv`);
    const cwd = folderWith({
      ...Object.fromEntries(Object.entries(sheets).map(([name, content]) => [`sheets/${name}`, content])),
      'boards.csv': others.boards,
      'rulings.csv': others.rulings,
    });
    const expected = joggleJson(['score', 'sheets', '--boards', 'boards.csv', '--rulings', 'rulings.csv'], { cwd });
    expect(await answer('/v1/score', { method: 'POST', body })).toEqual({
      ...expected,
      files: expect.arrayContaining(expected.files),
    });
  });

  test.each([
    ['text/csv', 'csv'],
    ['text/html,application/xhtml+xml,*/*;q=0.8', 'html'],
  ])('score, from CSV to %s', async (accept, format) => {
    const csv = 'player,word\n=1+1,quite\n<b>,tie';
    const { stdout } = joggle(['score', 'sheets.csv', '--board', 'QuI/TE', '--format', format], {
      cwd: folderWith({ 'sheets.csv': csv }),
    });
    expect(await answer('/v1/score?board=QuI/TE', post(csv, 'text/csv', { accept }))).toBe(stdout);
  });
});

test('with keepGoing, a batch has an error in place of each bad board', async () => {
  const bad = ['abc', null, 5, `${'a'.repeat(257)}/`, [['é', 1]]];
  const { results } = await answer('/v1/solve/batch', post({ boards: [BOARD, ...bad, 'QuI/TE'], keepGoing: true }));
  const failures = bad.map((board, index) =>
    answer('/v1/solve/batch', post({ boards: [...Array(index + 1).fill('QuI/TE'), board] })),
  );
  const errors = (await Promise.all(failures)).map((error) => ({ error }));
  expect(results).toEqual([solve(BOARD), ...errors, solve('QuI/TE')]);
  expect(results[1].error).toMatchObject({ status: 400, code: 'bad-board', field: 'boards.1' });
  expect(await answer('/v1/solve/batch', post({ boards: [BOARD], keepGoing: true, dictionary: 'none' }))).toMatchObject(
    {
      code: 'unknown-dictionary',
    },
  );
});

describe('the OpenAPI document', () => {
  async function toRequest([type, { example, examples = {} }]) {
    const [file] = Object.values(examples);
    expect(example ?? file, type).toBeDefined();
    if (file) return { ...post('', type), body: await (await fetch(`${server.url}/${file['x-address']}`)).blob() };
    if (type !== 'multipart/form-data') return post(example, type);
    const body = new FormData();
    for (const [field, texts] of Object.entries(example)) for (const text of texts) body.append(field, text);
    return { method: 'POST', body };
  }

  test('has an example for each input, and each example works', async () => {
    expect(openApi.openapi).toMatch(/^3\.1\./);
    expect(Object.keys(openApi.paths)).toHaveLength(12);
    for (const [path, operations] of Object.entries(openApi.paths)) {
      for (const { parameters = [], requestBody } of Object.values(operations)) {
        const query = new URLSearchParams(
          parameters.flatMap(({ name, example }) => (example ? [[name, example]] : [])),
        );
        const requests = requestBody ? await Promise.all(Object.entries(requestBody.content).map(toRequest)) : [{}];
        for (const request of requests) {
          const { status, body } = await call(`${path}?${query}`, request);
          expect([status, body.warnings ?? []], `${path} ${JSON.stringify(request.headers)}`).toEqual([200, []]);
        }
      }
    }
  });

  test('explains each code of error that the API gives, and states the limits', () => {
    const { description } = openApi.info;
    const unexplained = Object.entries(STATUSES).filter(
      ([code, status]) => !description.includes(`| ${status} | \`${code}\` |`),
    );
    expect(unexplained.map(([code]) => code)).toEqual(['bad-address', 'conflict', 'not-saved']);
    expect(description).toContain('50,000,000 steps, and 5,000 more for each cell');
  });

  test('the lists say what is loaded', async () => {
    expect((await answer('/v1/dictionaries')).dictionaries.map(({ name }) => name)).toEqual([
      'english',
      'common',
      'club',
    ]);
    expect((await answer('/v1/dice')).dice).toContainEqual(expect.objectContaining({ name: 'big', rows: 5 }));
  });
});

describe('every error is a problem document', () => {
  const sheet = { player: 'Ana', words: [] };

  test.each([
    ['/v1/solve', post('{"board":'), 400, 'bad-json', 'body'],
    ['/v1/solve', { method: 'POST' }, 400, 'no-body', 'body'],
    ['/v1/solve', post({ board: 5 }), 400, 'bad-field', 'board'],
    ['/v1/solve', post([]), 400, 'bad-field', 'body'],
    ['/v1/solve', post({ board: BOARD, minlength: 4 }), 400, 'bad-field', 'minlength'],
    ['/v1/solve', post({ board: 'TEAR/SOI' }), 400, 'bad-board', 'board'],
    ['/v1/solve', post({ board: BOARD, dictionary: 'dict/common.dawg' }), 400, 'unknown-dictionary', 'dictionary'],
    ['/v1/solve', post({ board: BOARD, rules: { points: 'many' } }), 400, 'bad-rules', 'rules'],
    ['/v1/solve', post({ board: `${'a'.repeat(257)}/` }), 413, 'too-large', 'board'],
    ['/v1/solve', post(' '.repeat(5_000_001)), 413, 'too-large', 'body'],
    ['/v1/solve', post('<board/>', 'text/xml'), 415, 'unsupported-type', 'Content-Type'],
    ['/v1/solve?board=AB/CD&minLength=three', {}, 400, 'bad-field', 'minLength'],
    ['/v1/solve?board=%E0%A4%A', {}, 400, 'bad-board', 'board'],
    ['/v1/solve/batch', post({ boards: [BOARD, 'abc'] }), 400, 'bad-board', 'boards.1'],
    ['/v1/solve/batch', post({ boards: Array(10_001).fill('a'), totals: true }), 413, 'too-large', 'boards'],
    ['/v1/score', post({ sheets: [{ ...sheet, words: [1] }] }), 400, 'bad-field', 'sheets.0.words.0'],
    ['/v1/score', post({ games: [{ board: 'abc', sheets: [sheet] }] }), 400, 'bad-board', 'games.0.board'],
    ['/v1/score', post({ sheets: [sheet], rulings: [{ ruling: 'accept' }] }), 400, 'bad-sheets', 'rulings.0'],
    ['/v1/score', post('player,score\nAna,3', 'text/csv'), 400, 'bad-sheets', 'sheets'],
    ['/v1/score', post('nonsense', 'multipart/form-data; boundary=x'), 400, 'bad-request', 'body'],
    ['/v1/score', post({ sheets: [sheet] }, undefined, { accept: 'image/png' }), 406, 'not-acceptable', 'Accept'],
    ['/v1/score', post({ sheets: [sheet], penalty: 1e308 }), 400, 'bad-rules', 'penalty'],
    ['/v1/roll?minWords=9000&maxTries=10', {}, 422, 'too-much-work', 'minWords'],
    ['/v1/check', {}, 400, 'bad-field', 'word'],
    ['/v1/nothing', {}, 404, 'not-found', undefined],
  ])('%s, case %#', async (path, request, status, code, field) => {
    const { body, ...response } = await call(path, request);
    expect([response.status, body.status, body.code, body.field]).toEqual([status, status, code, field]);
  });

  test('a wrong method is told the right ones', async () => {
    const { status, headers } = await call('/v1/solve', { method: 'DELETE' });
    expect([status, headers.get('allow')]).toEqual([405, 'GET, HEAD, POST']);
  });
});

test('the app mounts in another server, with its pages', async () => {
  const dictionaries = { small: buildDictionary(['quit', 'quite', 'tie']) };
  const host = new Hono().route('/words', createApp({ dictionaries }));
  const response = await host.request('/words/v1/solve?board=QuI/TE&dictionary=small');
  expect(await response.json()).toMatchObject({ count: 3, points: 4 });
  expect(await (await host.request('/words/docs')).text()).toContain('src="assets/docs.js"');
  expect((await host.request('/words/assets/docs.js')).status).toBe(200);
  expect((await host.request('/words?seed=a')).headers.get('location')).toBe('./words/?seed=a');
  expect(await (await host.request('/words/')).text()).toContain('src="assets/game.js"');
  expect(await (await host.request('/words/v1/nothing')).json()).toMatchObject({ code: 'not-found' });
  expect(await (await createApp().request('/')).text()).toContain('src="assets/game.js"');
});
