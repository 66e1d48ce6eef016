import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ANA, BEN, deskOn, eventFolder } from '../support/desk-event.ts';
import { folderWith, joggle, joggleJson } from '../support/joggle.ts';

const saved = (name: string, bytes: Uint8Array) => join(folderWith({ [name]: bytes }), name);

test('the zip scores as the folder does, with its own dictionary and its open questions', async () => {
  const dictionary = saved('club.txt', Buffer.from('tear\nlin\nsoil\n'));
  const files = {
    'sheets/late/Cy.csv': 'round,leg,table,player,words\n1,1,2,Cy Doe,soil lin\n',
    'sheets/scribbles': 'round,leg,table,player,words\n1,1,2,Di Fox,soil\n',
    'mislaid.csv': 'round,leg,table,player,words\n1,2,2,Di Fox,soil\n',
  };
  const desk = await deskOn(eventFolder(files, { dictionary: [dictionary] }));
  await desk.type(ANA, 'lin denial');
  const zip = saved('event.zip', await desk.ok('GET', 'download/event.zip'));
  const ofFolder = joggleJson(['score', desk.folder]);
  rmSync(dictionary);
  expect(ofFolder.players.find(({ player }) => player === 'Ana Li').points).toBe(1);
  expect(JSON.stringify(ofFolder.warnings)).toContain('mislaid.csv');
  expect(joggleJson(['score', zip])).toEqual(ofFolder);
  expect(joggle(['score', zip, '--format', 'json', '-o', zip]).stderr).toContain('this input file');
});

test('a zip that holds no event is refused', () => {
  const { status, stderr } = joggle(['score', saved('a.zip', zipSync({ 'a.csv': Buffer.from('Ana,tear') }))]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/a\.zip: This is no zip of an event/)]);
});

test('a dictionary never takes the place of another file in the zip', async () => {
  const dictionary = ['tear\n', 'soil\n'].map((words) => saved('club.txt', Buffer.from(words)));
  const desk = await deskOn(eventFolder({}, { dictionary }));
  expect((await desk.organiser('GET', 'download/event.zip')).body.detail).toContain("can't hold both");
});

test("the workbook is the command's", async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'denial');
  const path = join(folderWith(), 'results.xlsx');
  joggle(['score', desk.folder, '-o', path]);
  const tabsOf = (bytes: Uint8Array) => unzipSync(bytes, { filter: ({ name }) => name.startsWith('xl/') });
  expect(tabsOf(await desk.ok('GET', 'download/results.xlsx'))).toEqual(tabsOf(readFileSync(path)));
});

test('in the download of the sheets, a forfeited one neither scores nor cancels', async () => {
  const desk = await deskOn(eventFolder({ 'rulings.csv': 'ruling,player,round,leg\nforfeit,Ben Cole,1,1\n' }));
  await desk.type(ANA, 'tear');
  await desk.type(BEN, 'tear denial', { written: 2 });
  const { players, warnings } = joggleJson(['score', saved('all.csv', await desk.ok('GET', 'download/sheets.csv'))]);
  expect(players.map(({ player, points }) => `${player} ${points}`)).toEqual(['Ana Li 1', 'Ben Cole 0']);
  expect(warnings).toEqual([]);
});
