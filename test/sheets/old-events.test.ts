import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { createApp } from '../../src/index.ts';
import { changeSettings } from '../../src/tournament/disk/settings.ts';
import { oldZipName } from '../../src/tournament/folder/migration.ts';
import { eventFiles, type Files, inFolder, zipOf } from '../support/event-files.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';

const OLD = 'fixtures/formats/event-v2-encodings';
/** What release 2 gives for that folder. */
const OLD_POINTS = {
  'Zoë Müller': 8,
  'José Peña': 3,
  'Renée O’Neil': 2,
  'Иван Петров': 2,
  'Małgorzata Wąsik': 1,
  'Søren Ås': 1,
  'Ana Lima': 0,
  'François Noël': 0,
};

const pointsIn = ({ players }) => Object.fromEntries(players.map(({ player, points }) => [player, points]));
const scored = (files: Files, ...flags: string[]) => joggleJson(['score', folderWith(files), ...flags]);

async function uploaded(zip: Uint8Array) {
  const body = new FormData();
  body.append('sheets', new Blob([zip]), 'cup.zip');
  return (await createApp().request('/v1/score', { method: 'POST', body })).json();
}

/** José has 2 points and Zoë 1. The files that `encodings` names are saved in those encodings. */
function cup(settings: object, encodings: Record<string, string>): Files {
  const sheets = [
    { team: 'Red', player: 'José', words: ['squid'] },
    { team: 'Blue', player: 'Zoë', words: ['soil'] },
  ];
  const files = eventFiles([{ round: '1', leg: '1', table: '1', board: BOARD, sheets }], settings);
  for (const [name, encoding] of Object.entries(encodings)) files[name] = iconv.encode(String(files[name]), encoding);
  return files;
}
const CUP_POINTS = { José: 2, Zoë: 1 };

test('an old event with files in many encodings scores the same, before and after a change to its draw and its settings', () => {
  const folder = folderWith();
  cpSync(OLD, folder, { recursive: true });
  expect(pointsIn(joggleJson(['score', folder]))).toEqual(OLD_POINTS);
  expect(joggle(['tournament', 'next', folder]).status).toBe(0);
  changeSettings(folder, { withdrawn: ['Ana Lima'] });
  expect(pointsIn(joggleJson(['score', folder]))).toEqual(OLD_POINTS);
  expect(JSON.parse(readFileSync(join(folder, 'event.json'), 'utf8')).name).toMatch(/^Café Cup/);
  expect(readFileSync(join(folder, 'sheets/mac.csv'))).toEqual(readFileSync(join(OLD, 'sheets/mac.csv')));
});

test.each([
  { 'teams.csv': 'macintosh' },
  { 'teams.csv': 'cp850', 'schedule.csv': 'macintosh' },
  { 'teams.csv': 'windows-1252', 'schedule.csv': 'windows-1252', 'sheets/typed.csv': 'macintosh' },
])("an old event's names show the encodings %j", (encodings) => {
  expect(pointsIn(scored(cup({}, encodings)))).toEqual(CUP_POINTS);
});

test("the dictionary's words show an old file's encoding, and its word list may be old too", () => {
  const files = {
    ...cup({ dictionary: './words.txt' }, {}),
    'words.txt': iconv.encode('idéal\nsoil', 'windows-1252'),
    'boards.csv': 'board\nIDE/SLA/OIX',
    'teams.csv': 'team,player,seat\nRed,Al,P1',
    'schedule.csv': 'round,leg,table,team,seat,player\n1,1,1,Red,P1,Al',
    'sheets/typed.csv': iconv.encode('player,words\nAl,idéal soil', 'macintosh'),
  };
  expect(pointsIn(scored(files))).toEqual({ Al: 3 });
});

test('a zip from Windows may hold an old event, but a garbled name in a new one is not used', async () => {
  const zipFor = (formatVersion: number) => {
    const files = cup({ formatVersion }, {});
    files['sheets/typed.csv'] = 'player,words\nZoë,soil';
    files['sheets/Jos#.txt'] = 'squid';
    const zip = Buffer.from(zipOf(inFolder('cup', files)));
    return Buffer.from(zip.toString('latin1').replaceAll('Jos#.txt', 'Jos\x82.txt'), 'latin1');
  };
  expect(pointsIn(await uploaded(zipFor(2)))).toEqual(CUP_POINTS);
  expect(JSON.stringify((await uploaded(zipFor(3))).warnings)).toMatch(/zip does not store this name in UTF-8/);
});

test('every byte of ibm850 is as iconv has it', () => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  expect(oldZipName(bytes)).toBe(iconv.decode(bytes, 'ibm850'));
});

test('a new event has no encoding but the one that is named, and its UTF-8 files keep their own', () => {
  const files = cup({ formatVersion: 3 }, { 'sheets/typed.csv': 'windows-1252' });
  expect(scored(files).warnings.find(({ message }) => /typed/.test(message)).message).toMatch(
    /typed\.csv is set aside\. Line 2 .*"CSV UTF-8".*--encoding/,
  );
  expect(pointsIn(scored(files, '--encoding', 'windows-1252'))).toEqual(CUP_POINTS);
  expect(pointsIn(joggleJson(['score', 'fixtures/formats/event-v3']))).toMatchObject({
    'Zoë Müller': 8,
    'José Peña': 3,
  });
});
