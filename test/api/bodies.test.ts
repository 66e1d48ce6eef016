import { afterAll, beforeAll, expect, test } from 'vitest';
import { given } from '../../src/http/score-inputs.ts';
import { validated } from '../../src/http/validate.ts';
import { type Running, startServer } from '../support/processes.ts';
import { joinRoom } from '../support/rooms.ts';

let server: Running;
beforeAll(async () => {
  server = await startServer(['--threads', '1']);
});
afterAll(() => server.stop());

async function post(route, body, type = 'application/json') {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(`${server.url}/v1/${route}`, {
    method: 'POST',
    headers: { 'content-type': type },
    body: text,
  });
  return response.json();
}

const sheetOf = (words) => ({ board: 'QuI/TE', sheets: [{ player: 'Ana', words }] });
const PART = '--b\r\nContent-Disposition: form-data; name="sheets"\r\n\r\nx\r\n';

test.each([
  ['values', 'score', () => sheetOf(Array(2_400_000).fill(1))],
  ['lists and objects', 'score', () => ({ sheets: Array(1_000_000).fill({}) })],
  ['500,000 fields', 'score', () => `[${Array(1000).fill(`{${'"a":1,'.repeat(600)}"b":1}`)}]`],
  ['fields in one object', 'solve', () => `{${'"a":1,'.repeat(600_000)}"board":"QuI/TE"}`],
  ['inside one another', 'solve/batch', () => '['.repeat(2_000_000)],
  ['parts', 'score', () => `${PART.repeat(1001)}--b--\r\n`, 'multipart/form-data; boundary="b"'],
])('a body with too many %s is refused', async (what, route, body, type) => {
  expect(await post(route, body(), type)).toMatchObject({
    status: 413,
    code: 'too-large',
    field: 'body',
    detail: expect.stringContaining(what),
  });
});

test('brackets and quotes inside a string are not counted', async () => {
  const scores = await post('score', sheetOf([`\\"${'['.repeat(100)}`, 'quite']));
  expect(scores.players[0].points).toBe(2);
});

test('the check of a list stops at its first wrong item', () => {
  const words = Object.defineProperty(['tie', 1, 2], 2, { get: () => expect.unreachable('It read on.') });
  expect(() => validated(given, sheetOf(words))).toThrow(/"sheets.0.words.1" is wrong/);
  const sheets = Object.defineProperty([{ player: 'Ana', words: [], age: 9 }, {}], 1, {
    get: () => expect.unreachable('It read on.'),
  });
  expect(() => validated(given, { sheets })).toThrow(/no field "sheets.0.age"/);
});

test.each([
  [['QuI', 'TE']],
  [
    [
      ['qu', 'i'],
      ['t', 'e'],
    ],
  ],
])('every route takes the board %j', async (board) => {
  const solution = await post('solve', { board: 'QuI/TE' });
  const { sheets } = sheetOf(['quite']);
  expect(await post('solve', { board })).toEqual(solution);
  expect(await post('solve/batch', { boards: [board, 'QuI/TE'] })).toEqual({ results: [solution, solution] });
  expect((await post('score', { board, sheets })).games[0].board).toBe('QuI/TE');
  expect((await post('score', { games: [{ board, sheets }] })).games[0].board).toBe('QuI/TE');

  const host = await joinRoom(`${server.url}/`, `LIST${board[0].length}`, 'Ana', { board });
  host.send({ type: 'start' });
  await expect.poll(() => host.view().board).toBe('QuI/TE');
  host.close();
});

test('a wrong list is blamed on its field, and the reference shows the lists', async () => {
  expect(await post('solve', { board: [[1]] })).toMatchObject({ code: 'bad-field', field: 'board' });
  expect(await post('solve/batch', { boards: [['AB', 'C']] })).toMatchObject({ code: 'bad-board', field: 'boards.0' });
  const { components } = await (await fetch(`${server.url}/openapi.json`)).json();
  expect(components.schemas.SolveRequest.properties.board.$ref).toBe('#/components/schemas/Board');
  const board = components.schemas.Board;
  expect(board.anyOf.map(({ type }) => type)).toEqual(['string', 'array']);
});
