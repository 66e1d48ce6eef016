import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { JoggleError } from '../../src/core/errors.ts';
import { seededRandom } from '../../src/core/random.ts';
import { parseJournal } from '../../src/tournament/folder/journal.ts';
import { startDesk } from '../support/desk.ts';
import { ANA, BEN, CY, DI, deskOn, deskProcessOn, eventFolder } from '../support/desk-event.ts';
import { joggle } from '../support/joggle.ts';
import { UNIX } from '../support/needs.ts';

const addressOf = ({ player, ...address }) => new URLSearchParams(address);
const journalOf = (folder) => join(folder, 'journal.jsonl');
const SEATS = [ANA, BEN, CY, DI].flatMap((seat) => [seat, { ...seat, leg: '2' }]);

/** Other words for each revision, so that a sheet shows which save it came from. */
const wordsFor = (revision) => ['tear', [...String(revision)].map((digit) => 'abcdefghij'[digit]).join('')];

test('killed at random moments, with or without a torn line, the desk loses no confirmed save', async () => {
  const random = seededRandom('kill the desk');
  const folder = eventFolder();
  const confirmed = SEATS.map(() => 0);
  for (let life = 0; life < 8; life++) {
    const desk = await deskProcessOn(folder);
    const sheets = await Promise.all(SEATS.map((seat) => desk.ok('GET', `sheet?${addressOf(seat)}`)));
    for (const [index, { revision, content }] of sheets.entries()) {
      // A save may reach the disk, and the desk die before it says so.
      expect([0, 1]).toContain(revision - confirmed[index]);
      expect(content?.words).toEqual(revision > 0 ? wordsFor(revision) : undefined);
      confirmed[index] = revision;
    }
    if (life === 7) await desk.expectSameAsCommand();

    const before = confirmed.join();
    const typing = SEATS.map(async (seat, index) => {
      for (;;) {
        const revision = confirmed[index];
        const sheet = { ...seat, words: wordsFor(revision + 1), revision };
        const answer = await desk
          .typist(`Typist ${index}`)('PUT', 'sheet', sheet)
          .catch(() => undefined);
        if (!answer) return;
        expect(answer.body.revision).toBe(revision + 1);
        confirmed[index] = revision + 1;
      }
    });
    await expect.poll(() => confirmed.join(), { interval: 5, timeout: 30_000 }).not.toBe(before);
    await sleep(random(150));
    await desk.kill();
    await Promise.all(typing);
    const lastLine = readFileSync(journalOf(folder), 'utf8').trimEnd().split('\n').at(-1);
    if (life % 2 === 0) appendFileSync(journalOf(folder), lastLine.slice(0, 1 + random(lastLine.length - 1)));
  }
});

test.skipIf(!UNIX)('on a full disk, which a Unix shell imitates, a save is refused, and leaves no trace', async () => {
  const folder = eventFolder();
  const full = await deskProcessOn(folder, { through: ['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh'] });
  let revision = 0;
  const save = () => full.typist()('PUT', 'sheet', { ...ANA, words: wordsFor(revision + 1), revision });
  while (revision < 100 && (await save()).status === 200) revision++;
  const answer = await save();
  expect([answer.status, answer.body.code, revision > 0]).toEqual([507, 'not-saved', true]);
  const kept = { revision, content: { words: wordsFor(revision) } };
  expect(await full.ok('GET', `sheet?${addressOf(ANA)}`)).toMatchObject(kept);
  await full.expectSameAsCommand();
  await full.kill();

  const desk = await deskOn(folder);
  expect(await desk.ok('GET', `sheet?${addressOf(ANA)}`)).toMatchObject(kept);
  expect((await desk.type(ANA, 'denial')).revision).toBe(revision + 1);
});

test('a second desk on the folder is refused, by whatever path', async () => {
  const { folder } = await deskProcessOn(eventFolder());
  await expect(startDesk(join(folder, 'sheets', '..'))).rejects.toThrow(/desk is already/);
});

test('a folder keeps its settings until its first edit, and then may not be scored without its journal', async () => {
  const desk = await deskOn(eventFolder());
  const settings = desk.read('event.json');
  await desk.scores();
  expect(desk.read('event.json')).toBe(settings);
  await desk.type(ANA, 'denial');
  expect(JSON.parse(desk.read('event.json'))).toEqual({ ...JSON.parse(settings), journal: true });

  await desk.stop();
  rmSync(journalOf(desk.folder));
  const { status, stderr } = joggle(['score', desk.folder]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('journal.jsonl')]);
});

const FIXTURE = 'fixtures/formats/event-v2';

test('a journal that is cut anywhere gives the entries before the cut', () => {
  const bytes = readFileSync(journalOf(FIXTURE));
  const { entries } = parseJournal(bytes);
  for (let length = 0; length < bytes.length; length += 7) {
    const wholeLines = bytes.toString('utf8', 0, length + 1).split('\n').length - 1;
    const cut = parseJournal(bytes.subarray(0, length));
    expect(cut.entries.length).toBe(Math.max(0, wholeLines - 1));
    expect(cut.entries.at(-1)).toEqual(entries[cut.entries.length - 1]);
  }
});

test('a line that is spoiled or missing in the middle is an error that names it, and so is a newer version', () => {
  const lines = readFileSync(journalOf(FIXTURE), 'utf8').split('\n');
  const reading = (changed) => () => parseJournal(Buffer.from(changed.join('\n')));
  expect(reading(lines.with(2, lines[2].slice(0, 30)))).toThrow(/journal\.jsonl:3/);
  expect(reading(lines.toSpliced(2, 1))).toThrow(/journal\.jsonl:3/);
  expect(reading(lines.with(0, '{"journalVersion":3}'))).toThrow(/Upgrade Joggle/);

  const random = seededRandom('spoil the journal');
  for (let trial = 0; trial < 500; trial++) {
    const place = 1 + random(lines.length - 2);
    const values = [...lines[place].matchAll(/(?<=:)(?:"[^"]*"|\d+|\[\])/g)];
    const { 0: value, index } = values[random(values.length)];
    const other = ['null', '-1', '""', '[]', '{}', '[null]'][random(6)];
    try {
      reading(lines.with(place, lines[place].slice(0, index) + other + lines[place].slice(index + value.length)))();
    } catch (error) {
      expect(error).toBeInstanceOf(JoggleError);
    }
  }
});
