import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isCopyOfJournal, parseJournal } from '../../src/tournament/folder/journal.ts';
import { ANA, BEN, deskOn, eventFolder } from '../support/desk-event.ts';
import { startDeskHere } from '../support/desk-here.ts';
import { folderWith, joggleJson } from '../support/joggle.ts';

const FIXTURE = 'fixtures/formats/event-v2';
const journalOf = (folder: string) => join(folder, 'journal.jsonl');
const TEXT = readFileSync(journalOf(FIXTURE), 'utf8');
const LINES = TEXT.split(/(?<=\n)/);
const UTF16 = Buffer.from(`\ufeff${TEXT}`, 'utf16le');

test.each([
  ['a last line that has its line end', `${TEXT}{"number":19,\n`, 20],
  ['two last lines', `${TEXT}{"number":19,\n{"num`, 20],
  ['UTF-16', UTF16, 1],
  ['Windows-1252', Buffer.from(TEXT.replace('Kim', 'Zoë'), 'latin1'), 2],
  ['line ends of an old Mac', TEXT.replaceAll('\n', '\r'), 1],
  [
    'last entries that have run together',
    LINES.slice(0, -2).join('') + LINES.slice(-2).join('').replaceAll('\n', ' '),
    18,
  ],
  ['nothing but zeros', Buffer.alloc(TEXT.length), 1],
])('a journal with %s is an error that names the line and the remedy', (_, content, line) => {
  expect(() => parseJournal(Buffer.from(content))).toThrow(new RegExp(`^journal\\.jsonl:${line}: .*restore it`));
});

test('a byte-order mark, the line ends of Windows, and the zeros of a power cut do no harm', () => {
  const { entries } = parseJournal(Buffer.from(TEXT));
  expect(parseJournal(Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}\0\0\0`)).entries).toEqual(entries);
});

function fixtureWith(name: string, content: string | Buffer) {
  const folder = folderWith();
  cpSync(FIXTURE, folder, { recursive: true });
  writeFileSync(join(folder, name), content);
  return folder;
}

test('a desk saves nothing over a damaged journal', async () => {
  const folder = fixtureWith('journal.jsonl', UTF16);
  const desk = await startDeskHere(folder).catch(() => undefined);
  const answer = await desk?.organiser('PUT', 'sheet', { ...ANA, words: ['tear'], revision: 0 });
  await desk?.stop();
  expect(answer?.status).not.toBe(200);
  expect(readFileSync(journalOf(folder))).toEqual(UTF16);
});

test('copies are known by the names that people and syncing programs give them', () => {
  const copies = [
    "journal (Kim's conflicted copy 2026-01-02).jsonl",
    'journal-LAPTOP-7.jsonl',
    'journal.sync-conflict-20260102-101500-ABCDEFG.jsonl',
    'journal (1).jsonl',
    'journal 2.jsonl',
    'Copy of journal.jsonl',
    'journal.jsonl.bak',
  ];
  const others = ['journal.jsonl', '.journal.jsonl.12.tmp', 'data.jsonl', 'journal of the club.txt'];
  expect([...copies, ...others].filter(isCopyOfJournal)).toEqual(copies);
});

test.each([
  ['other edits', TEXT.replace('squid', 'denial'), 1],
  ['damage', UTF16, 1],
  ['only earlier edits', LINES.slice(0, 5).join(''), 0],
])('a copy of the journal with %s raises its question only if the journal lacks something', (_, content, count) => {
  const { warnings } = joggleJson(['score', fixtureWith('journal (1).jsonl', content)]);
  expect(warnings.filter(({ message }) => message.includes('journal (1).jsonl'))).toHaveLength(count);
});

async function deskWithASheet() {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'denial');
  const copies = () => readdirSync(desk.folder).filter(isCopyOfJournal).map(desk.read);
  return { desk, path: journalOf(desk.folder), held: desk.read('journal.jsonl'), copies };
}

test('a running desk writes a deleted journal again, unasked', async () => {
  const { desk, path, held, copies } = await deskWithASheet();
  rmSync(path);
  await expect.poll(() => existsSync(path), { timeout: 30_000 }).toBe(true);
  expect([desk.read('journal.jsonl'), copies()]).toEqual([held, []]);
});

test('a desk mends a journal that was cut, before it saves and before it stops', async () => {
  const { desk, path, held } = await deskWithASheet();
  writeFileSync(path, held.slice(0, 40));
  await desk.typist()('PUT', 'sheet', { ...BEN, words: ['tear'], revision: 0 });
  const later = desk.read('journal.jsonl');
  expect(parseJournal(Buffer.from(later)).entries).toHaveLength(2);
  writeFileSync(path, '');
  await desk.stop();
  expect(desk.read('journal.jsonl')).toBe(later);
});

test.each(['in place', 'by a rename'])(
  'when its journal is replaced %s, a desk keeps both versions and asks',
  async (how) => {
    const { desk, path, held, copies } = await deskWithASheet();
    const other = held.replace('denial', 'nailed');
    writeFileSync(how === 'in place' ? path : join(desk.folder, '.new'), other);
    if (how !== 'in place') renameSync(join(desk.folder, '.new'), path);
    const question = (await desk.scores()).warnings.find(({ message }) => message.includes('conflicted copy'));
    expect([desk.read('journal.jsonl'), copies(), question.code]).toEqual([held, [other], 'file-skipped']);
    const zip = join(folderWith({ 'event.zip': await desk.ok('GET', 'download/event.zip') }), 'event.zip');
    expect(joggleJson(['score', zip]).warnings.map(({ id }) => id)).toContain(question.id);
  },
);

test('a desk leaves alone a journal that another desk has added to, and says so', async () => {
  const { desk, path, held } = await deskWithASheet();
  const added = `${held.split('\n')[1].replace('"number":1', '"number":2')}\n`;
  appendFileSync(path, added);
  expect((await desk.typist()('PUT', 'sheet', { ...BEN, words: ['tear'], revision: 0 })).status).toBe(507);
  await expect
    .poll(async () => (await desk.ok('GET', 'overview')).fault, { timeout: 30_000 })
    .toContain('Another desk');
  expect(desk.read('journal.jsonl')).toBe(held + added);
});
