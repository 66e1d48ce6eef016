// An event's folder must score the same through the API and the library as through the command.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildDictionary, JoggleError, scoreFiles, writeDawg } from '../../src/index.ts';
import { eventFiles, type Files, inFolder, smallEvent, zipOf } from '../support/event-files.ts';
import { runHere } from '../support/in-process.ts';
import { folderWith } from '../support/joggle.ts';
import { type Running, startServer } from '../support/processes.ts';
import { simulateEvent } from '../support/simulation.ts';

let server: Running;
beforeAll(async () => {
  server = await startServer(['--threads', '1']);
});
afterAll(() => server.stop());

const listOf = (files: Files) =>
  Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));

/** Each upload with no query also goes to `scoreFiles`, which must give the same result or the same error. */
async function upload(files: Files, query = '') {
  const body = new FormData();
  for (const [name, content] of Object.entries(files)) body.append('sheets', new Blob([content]), name);
  const answer = await (await fetch(`${server.url}/v1/score${query}`, { method: 'POST', body })).json();
  if (query) return answer;
  const expected = answer.code ? new JoggleError(answer.code, answer.detail) : answer;
  expect(await scoreFiles(listOf(files)).catch((error) => error)).toEqual(expected);
  return answer;
}

async function byCommand(files: Files) {
  const folder = folderWith(inFolder('cup', files));
  await runHere('score @cup -o @scores.json', folder);
  return JSON.parse(readFileSync(`${folder}/scores.json`, 'utf8'));
}

const resultOf = ({ files, ...result }) => result;
const pointsOf = ({ teams }) => teams.map(({ points }) => points);
const CLUB = writeDawg(buildDictionary(['denail', 'soil']));

test('a simulated event scores alike as a folder on disk, as files, and as zips of each kind', async () => {
  const files = eventFiles(simulateEvent('uploads', { games: 12, slipRate: 0.03 }).typed);
  const expected = resultOf(await byCommand(files));
  expect(expected.provisional).toBe(false);
  expect(expected.warnings.filter(({ likely }) => likely).length).toBeGreaterThan(5);
  const fromMac = { '__MACOSX/cup/._event.json': '\0\x05', 'cup/sheets/.DS_Store': '\0', 'cup/sheets/': '' };
  for (const sent of [
    inFolder('cup', files),
    { 'cup.zip': zipOf(files) },
    { 'cup.zip': zipOf(inFolder('2026/cup', files)) },
    { 'cup.zip': zipOf({ ...inFolder('cup', files), ...fromMac }) },
  ]) {
    expect(resultOf(await upload(sent))).toEqual(expected);
  }
  const asBody = { method: 'POST', headers: { 'content-type': 'application/zip' }, body: zipOf(files) };
  expect(resultOf(await (await fetch(`${server.url}/v1/score`, asBody)).json())).toEqual(expected);
});

test.each([
  ['its own rules', smallEvent({ rules: { minLength: 5 } }), [2, 0]],
  ['its own dictionary', smallEvent({ dictionary: './club.dawg' }, { 'club.dawg': CLUB }), [1, 0]],
  ['a word list', smallEvent({ dictionary: './club.txt' }, { 'club.txt': 'squid\nsoil\n' }), [2, 1]],
  ['a copy of its dictionary', smallEvent({ dictionary: 'C:\\words\\club.dawg' }, { 'club.dawg': CLUB }), [1, 0]],
  ["the first release's list", smallEvent({ dictionary: 'english', dictionaryChecksum: '2c6b6527' }), [3, 1]],
  ['a backup of itself', smallEvent({}, { 'backup.zip': zipOf(smallEvent()) }), [3, 1]],
])('an event with %s scores as the command does', async (_, files, points) => {
  const expected = await byCommand(files);
  expect(pointsOf(expected)).toEqual(points);
  expect(expected.warnings.map(({ code }) => code)).not.toContain('dictionary-changed');
  expect(resultOf(await upload(inFolder('cup', files)))).toEqual(resultOf(expected));
  expect(resultOf(await upload({ 'cup.zip': zipOf(files) }))).toEqual(resultOf(expected));
});

test('sheets that are sent beside a zipped event count', async () => {
  const { 'sheets/typed.csv': typed, ...event } = smallEvent();
  expect(pointsOf(await upload({ 'cup.zip': zipOf(event), 'late.csv': typed }))).toEqual([3, 1]);
});

test("a dictionary is never read from the server's disk", async () => {
  const folder = folderWith({ 'club.dawg': CLUB });
  for (const dictionary of [`${folder}/club.dawg`, 'dict/common.dawg', `${folder}/none.dawg`]) {
    const problem = await upload(inFolder('cup', smallEvent({ dictionary })));
    expect(problem).toMatchObject({ status: 400, detail: expect.stringContaining('was not sent with it') });
  }
});

test('zips that unpack past the limit, alone or together, are refused', async () => {
  const half = new Uint8Array(13 << 20);
  const tooLarge = { status: 413, detail: expect.stringContaining('unpacks past the limit of 25 MB') };
  const event = smallEvent({}, { 'sheets/a.csv': half, 'sheets/b.csv': half });
  expect(await upload({ 'cup.zip': zipOf(event) })).toMatchObject(tooLarge);
  const zip = zipOf({ 'a.csv': half });
  expect(await upload({ 'a.zip': zip, 'b.zip': zip })).toMatchObject(tooLarge);
});

test('a remedy names a field for a program, and a control for the page', async () => {
  const files = { 'a.csv': 'player,word\nAna,tear' };
  expect((await upload(files)).warnings[0].message).toContain('use the field "boards"');
  expect((await upload(files, '?wording=page')).warnings[0].message).toContain('use "Boards"');
});

test("scoreFiles takes a board, rules and a dictionary in the library's forms, and files of boards and rulings", async () => {
  const files = listOf({ 'a.csv': 'Contestant,word\nAna,quite\nAna,eti\nAna,tie\nAna,zebra' });
  const pointsWith = async (options) =>
    (await scoreFiles(files, { column: ['player=Contestant'], ...options })).players[0].points;
  const board = [['Qu', 'I'], 'TE'];
  expect(await pointsWith({ board })).toBe(3);
  expect(await pointsWith({ board, rules: { minLength: 4 }, penalty: 0 })).toBe(2);
  expect(await pointsWith({ board, dictionary: buildDictionary(['eti']) })).toBe(1);
  const boards = listOf({ 'b.csv': 'board\nQuI/TE' });
  expect(await pointsWith({ boards, rulings: listOf({ 'r.csv': 'ruling,word\naccept,eti' }) })).toBe(4);
  await expect(pointsWith({ board, boards })).rejects.toMatchObject({ name: 'JoggleError', code: 'bad-usage' });
});

test.each([
  [[{ name: 'a.csv', bytes: 'player,word' }], {}, 'bad-usage'],
  ['a.csv', {}, 'bad-usage'],
  [[], {}, 'bad-sheets'],
  [[], { format: 'csv' }, 'bad-usage'],
  [[], { board: 'abc' }, 'bad-board'],
  [listOf({ 'a.csv': 'player,word\nAna,tear' }), { minLength: 0 }, 'bad-rules'],
])('scoreFiles refuses case %#', async (files, options, code) => {
  await expect(scoreFiles(files, options)).rejects.toMatchObject({ name: 'JoggleError', code });
});
