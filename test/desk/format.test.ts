import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caller } from '../support/desk.ts';
import { ANA, deskOn, deskProcessOn, eventFolder } from '../support/desk-event.ts';
import { folderWith, joggleJson } from '../support/joggle.ts';

const FIXTURE = 'fixtures/formats/event-v2';

test('an event of format 2 still opens, with every kind of edit in its journal', () => {
  const { players } = joggleJson(['score', FIXTURE]);
  expect(players.map(({ player, points }) => `${player} ${points}`)).toEqual([
    'Ana Li 3',
    'Cy Dow 2',
    'Di Fox 2',
    'Sam Roe 1',
    'Ben Cole 0',
  ]);
});

test("a journal of version 2 opens, and its last entry takes back Ana's penalty", () => {
  const folder = folderWith();
  cpSync(FIXTURE, folder, { recursive: true });
  cpSync('fixtures/formats/journal-v2.jsonl', join(folder, 'journal.jsonl'));
  const [ana, ...others] = joggleJson(['score', folder]).players;
  expect(ana).toMatchObject({ player: 'Ana Li', points: 4 });
  expect(others).toEqual(joggleJson(['score', FIXTURE]).players.slice(1));
});

test('the desk opens an event of format 2 with its history and its announcement, and sheets that were printed keep their codes', async () => {
  const folder = folderWith();
  cpSync(FIXTURE, folder, { recursive: true });
  const desk = await deskOn(folder);
  expect((await desk.ok('GET', 'event')).seats.map(({ code }) => code)).toEqual(['KVXB', 'NV73', 'HJ7M', '48MV']);
  expect(await desk.ok('GET', 'history')).toHaveLength(18);
  expect((await desk.ok('GET', 'announcement')).changedRanks).toMatchObject([
    { team: 'Red', before: { points: 6 }, now: { points: 5 } },
    { player: 'Ana Li', before: { points: 4 }, now: { points: 3 } },
  ]);
  await desk.expectSameAsCommand();
});

test("the desk's own files of version 1 keep their links, their clock and their held standings", async () => {
  const folder = eventFolder({}, { rolled: true });
  cpSync('fixtures/formats/desk-v1', join(folder, '.desk'), { recursive: true });
  const { url } = await deskProcessOn(folder, { env: { JOGGLE_ORGANISER_KEY: '', JOGGLE_TYPIST_KEY: '' } });
  const [organiser, typist, projector] = ['organiser', 'typist', 'projector'].map((role) =>
    caller(url, `made-up-${role}-key`),
  );
  expect((await organiser('GET', 'overview')).body.display.leg).toEqual({ round: '1', leg: '1' });
  expect((await projector('GET', 'projector')).body).toMatchObject({
    status: 'held',
    hidden: 1,
    clock: { seconds: 180, spent: 45_000, since: null },
  });
  const isSecret = async (leg: string) =>
    (await typist('GET', `sheet?${new URLSearchParams({ ...ANA, leg })}`)).body.board.secret;
  expect([await isSecret('1'), await isSecret('2')]).toEqual([false, true]);
});
