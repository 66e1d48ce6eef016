// A room's sheets state its rules, and so score as they did in the room.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { checksumOf } from '../../src/core/dictionary/dawg/file.ts';
import { earlierList } from '../../src/disk/dictionary.ts';
import { startService } from '../../src/http/service.ts';
import { buildDictionary, writeDawg } from '../../src/index.ts';
import { Hub } from '../../src/play/rooms/server/hub.ts';
import { deskOn, eventFolder, formWith } from '../support/desk-event.ts';
import { runHere } from '../support/in-process.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';
import { type Running, startServer } from '../support/processes.ts';
import { ods, odsCell, odsRow, xlsx, xlsxRow } from '../support/workbooks.ts';

const dictionaries = {
  club: buildDictionary(['tear', 'soil', 'tsoe']),
  greek: buildDictionary(['νερο', 'ενα'], { alphabet: 'ακλμενοπρ' }),
};
const service = startService({ dictionaries });

let server: Running;
beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'joggle-test-'));
  const flags = Object.entries(dictionaries).flatMap(([name, dictionary]) => {
    writeFileSync(join(folder, name), writeDawg(dictionary));
    return ['--load', `${name}=${join(folder, name)}`];
  });
  server = await startServer(flags).finally(() => rmSync(folder, { recursive: true }));
});
afterAll(() => server.stop());

/** Only a room with re-use allows "tot" and "totes", and only the dictionary `club` has "tsoe". */
const WORDS = { Ana: 'tot totes tear tsoe', Ben: 'squid tear soil ail aril' };

/** Plays one game in a room, and gives its sheets and each player's points. */
function playedRoom(settings, words = WORDS) {
  const hub = new Hub(service);
  const heard = [];
  const players = Object.keys(words).map((name, index) => {
    const line = { send: (message) => heard.push(structuredClone(message)), hangUp() {} };
    const send = (message, now = 0) => hub.receive(line, JSON.stringify(message), now);
    hub.connect(line, 'ROOM', 0);
    const create = index === 0 ? { board: BOARD, seconds: 1, ...settings } : undefined;
    send({ type: 'join', name, key: name.padEnd(16, '.'), create });
    return { name, send };
  });
  players[0].send({ type: 'start' });
  for (const { name, send } of players) for (const word of words[name].split(' ')) send({ type: 'word', word });
  hub.tick(5000);
  players[0].send({ type: 'sheets' }, 5000);
  const { csv, flags } = heard.findLast(({ type }) => type === 'sheets');
  const { view } = heard.findLast(({ type }) => type === 'room');
  return { csv, flags, points: Object.fromEntries(view.players.map(({ name, total }) => [name, total])) };
}

const summaryOf = ({ players, warnings, files }) => ({
  points: Object.fromEntries(players.map(({ player, points }) => [player, points])),
  warnings: warnings.filter(({ code }) => code !== 'word-mistyped').map(({ code, message }) => `${code} ${message}`),
  notes: files.flatMap(({ notes }) => notes),
});

async function byCommand(files, args = '@room.csv') {
  const folder = folderWith(files);
  await runHere(`score ${args} -o @scores.json`, folder);
  return summaryOf(JSON.parse(readFileSync(`${folder}/scores.json`, 'utf8')));
}

async function byApi(files, query = '') {
  const body = new FormData();
  for (const [name, content] of Object.entries(files)) body.append('sheets', new Blob([content]), name);
  const answer = await (await fetch(`${server.url}/v1/score${query}`, { method: 'POST', body })).json();
  return answer.players ? summaryOf(answer) : answer;
}

const STANDARD_POINTS = { Ana: 0, Ben: 5 };
const REUSE_POINTS = { Ana: 3, Ben: 5 };
const withCell = (cell) => `board,player,word,joggle rules\n${BOARD},Ana,tot,"${cell}"\n,Ben,squid,\n`;

describe("a room's file scores as the room did, with no flag or field", () => {
  test.each([
    [{}, STANDARD_POINTS],
    [{ reuse: true }, REUSE_POINTS],
    [{ rules: 'big' }, { Ana: 0, Ben: 4 }],
    [{ rules: 'big', minLength: 3 }, STANDARD_POINTS],
    [{ minLength: 5 }, { Ana: 0, Ben: 2 }],
    [{ shared: 'keep' }, { Ana: 1, Ben: 6 }],
    [{ letterPoints: { q: 10, s: 0.5 } }, { Ana: 0, Ben: 24 }],
    [{ dictionary: 'common' }, { Ana: 0, Ben: 4 }],
  ])('%j', async (settings, points) => {
    const room = playedRoom(settings);
    expect(room.points).toEqual(points);
    const expected = { points, warnings: [], notes: [expect.stringContaining('scored by its own rules (preset: ')] };
    expect(await byCommand({ 'room.csv': room.csv })).toEqual(expected);
    expect(await byApi({ 'room.csv': room.csv })).toEqual(expected);
    expect(await byCommand({ 'room.csv': room.csv }, `@room.csv ${room.flags}`.trim())).toEqual(expected);
  });

  test('the rules follow the earlier columns, in words', () => {
    const { csv } = playedRoom({ rules: 'super-big', reuse: true, letterPoints: 'q=10,z=8', dictionary: 'club' });
    const [header, first] = parse(csv);
    expect(header).toEqual(['round', 'board', 'team', 'player', 'word', 'joggle rules', 'table']);
    expect(first[5]).toBe(
      `preset: super-big, shortest word: 4, reuse: yes, shared words: cancel, letter points: q=10 z=8, dictionary: club, checksum: ${checksumOf(dictionaries.club)}`,
    );
  });

  test('after a spreadsheet has sorted it, and saved it as a workbook or with semicolons', async () => {
    const [header, ...body] = parse(playedRoom({ reuse: true }).csv);
    const rows = [header, ...body.sort((a, b) => a[4].localeCompare(b[4]))];
    for (const file of [
      { 'room.xlsx': xlsx(rows.map((row) => xlsxRow(row)).join('')) },
      { 'room.ods': ods(rows.map((row) => odsRow(row.map((cell) => odsCell(cell)).join(''))).join('')) },
      { 'room.csv': rows.map((row) => row.join(';')).join('\r\n') },
    ]) {
      expect(await byApi(file)).toMatchObject({ points: REUSE_POINTS, warnings: [] });
    }
  });

  test('from standard input, which is read again for another dictionary', () => {
    const { csv, points } = playedRoom({ dictionary: 'common' });
    expect(summaryOf(joggleJson(['score', '-'], { input: csv })).points).toEqual(points);
  });

  test("with a server's own dictionary, in another alphabet", async () => {
    const room = playedRoom({ dictionary: 'greek', board: 'ΝΕΡ/ΑΚΟ/ΛΜΠ' }, { Ana: 'νερο ενα', Ben: 'ενα' });
    expect(await byApi({ 'room.csv': room.csv })).toMatchObject({ points: { Ana: 1, Ben: 0 }, warnings: [] });
  });
});

describe("nothing is asked about the typing of a room's sheets", () => {
  /** Each game is its players' words. Whoever is not named in a game is away for it. */
  function sheetsOf(code, games, board = BOARD) {
    const hub = new Hub(service);
    let csv: string;
    for (const [index, game] of games.entries()) {
      const now = index * 5000;
      const players = Object.keys(game).map((name, place) => {
        const line = { send: (message) => (csv = message.csv ?? csv), hangUp() {} };
        const send = (message, time = now) => hub.receive(line, JSON.stringify(message), time);
        hub.connect(line, code, now);
        const create = index + place === 0 ? { board, seconds: 1, seed: 'a' } : undefined;
        send({ type: 'join', name, key: name.padEnd(16, '.'), create });
        return { line, send, words: game[name].split(' ') };
      });
      players[0].send({ type: 'start' });
      for (const { send, words } of players) for (const word of words) send({ type: 'word', word });
      hub.tick(now + 2000);
      players[0].send({ type: 'sheets' }, now + 2000);
      for (const { line } of players) hub.disconnect(line, now + 2000);
    }
    return csv;
  }
  const warningsOf = async (files) => (await byApi(files)).warnings.map((text) => text.split(' ')[0]);
  const MISSED = [{ Ana: 'squid' }, { Ana: '', Ben: '' }];

  test.each([
    ['someone missed a game', MISSED],
    ['two with like names found the same words', [{ Dan: 'tear soil squid', Dani: 'tear soil squid' }]],
    ['the names are numbered', [{ 'Ana 1': 'tear', 'Ana 2': 'soil', 'Ben 1': 'squid', 'Ben 2': 'ail' }]],
    [
      'the first board has another shape',
      [
        { Ana: 'tear', Ben: '' },
        { Ana: '', Ben: '' },
      ],
      'TEAR/SOIL',
    ],
  ])('when %s', async (_, games, board) => {
    expect(await warningsOf({ 'room.csv': sheetsOf('ROOM', games, board) })).toEqual([]);
  });

  test('when a player was in two rooms', async () => {
    const a = sheetsOf('AAAA', [{ Ana: 'tear', Ben: 'soil' }]);
    expect(await warningsOf({ 'a.csv': a, 'b.csv': sheetsOf('BBBB', [{ Ana: 'squid', Cy: 'ail' }]) })).toEqual([]);
  });

  test('but a sheet that someone adds to the file is checked', async () => {
    const csv = `${sheetsOf('ROOM', MISSED)}1,${BOARD},,Cy,soil,,ROMO\n`;
    expect((await byApi({ 'room.csv': csv })).warnings).toEqual([expect.stringMatching(/^sheet-misfiled.*Cy/)]);
  });
});

describe('rules that disagree', () => {
  test("the user's choice wins, with a warning, and the file's other rules still hold", async () => {
    const files = { 'room.csv': playedRoom({ reuse: true, shared: 'keep' }).csv };
    const expected = {
      points: { Ana: 1, Ben: 6 },
      warnings: [expect.stringMatching(/^rules-differ room.csv:2: .*"reuse: yes", but is scored with "reuse: no"/)],
      notes: [],
    };
    expect(await byCommand(files, '@room.csv --no-reuse')).toEqual(expected);
    expect(await byApi(files, '?reuse=false')).toEqual(expected);
    expect(await byCommand(files, '@room.csv --rules standard')).toMatchObject({
      points: STANDARD_POINTS,
      warnings: [expect.stringContaining('"reuse: no" and "shared words: cancel"')],
    });
    expect((await byApi(files, '?dictionary=common')).warnings).toEqual([
      expect.stringContaining('asks for the dictionary "english"'),
    ]);
  });

  test('two files with different rules are refused, until the user chooses for both', async () => {
    const files = { 'a.csv': playedRoom({ reuse: true }).csv, 'b.csv': playedRoom({}, { Cy: 'soil' }).csv };
    expect((await byApi(files)).detail).toMatch(/^b.csv:2: This file has "reuse: no", but a.csv:2 has "reuse: yes"/);
    expect(await byApi(files, '?reuse=true')).toMatchObject({
      points: { Ana: 3, Ben: 4, Cy: 0 },
      warnings: [expect.stringMatching(/^rules-differ b.csv:2/)],
    });
    const otherWords = { 'a.csv': playedRoom({ dictionary: 'common' }).csv, 'b.csv': files['b.csv'] };
    expect((await byApi(otherWords)).detail).toContain('ask for different dictionaries');
  });

  test('so are two rooms that were pasted into one file', async () => {
    const pasted = playedRoom({ reuse: true }).csv + playedRoom({}).csv;
    expect((await byApi({ 'room.csv': pasted })).detail).toMatch(/These rules differ from those at room.csv:2/);
  });

  test("a file with no rules takes another's, with a warning unless they are the standard ones", async () => {
    const typed = { 'typed.csv': `round,board,player,word\n2,${BOARD},Cy,tot\n2,${BOARD},Di,soil\n` };
    expect(await byApi({ ...typed, 'room.csv': playedRoom({ reuse: true }).csv })).toMatchObject({
      points: { Cy: 1 },
      warnings: [expect.stringMatching(/^rules-differ typed.csv states no rules, and is scored with "reuse: yes"/)],
    });
    expect(await byApi({ ...typed, 'room.csv': playedRoom({}).csv })).toMatchObject({
      points: { Cy: 0 },
      warnings: [],
    });
  });

  test('an event keeps its own rules, and warns of a file that is dropped on its desk with others', async () => {
    const desk = await deskOn(eventFolder());
    const csv = `round,leg,player,word,joggle rules\n1,1,Ana Li,tot,reuse: yes\n1,1,Ben Cole,squid,\n`;
    await desk.ok('POST', 'files', formWith({}, [['files', 'room.csv', csv]]));
    expect(await desk.points()).toMatchObject({ 'Ana Li': 0, 'Ben Cole': 2 });
    expect(JSON.stringify(await desk.ok('GET', 'overview'))).toContain("An event's rules and dictionary hold");
    await desk.expectSameAsCommand();

    const mistyped = formWith({}, [['files', 'other.csv', csv.replace('yes', 'yse')]]);
    expect((await desk.organiser('POST', 'files', mistyped)).body.detail).toContain(`can't be "yse"`);
  });
});

describe('a mistyped cell is refused', () => {
  test.each([
    ['resue: yes', 'The rule "resue: yes" is not understood'],
    ['reuse yes', 'The rule "reuse yes" is not understood'],
    ['reuse: maybe', `"reuse" can't be "maybe". Give yes or no`],
    ['reuse: yes shared words: keep', `"reuse" can't be "yes shared words: keep"`],
    ['reuse: yes, Reuse: no', '"reuse" is given twice'],
    ['preset: huge', 'Give standard, big or super-big'],
    ['shortest word: 0', 'Give a whole number from 1'],
    ['shared words:', 'Give cancel or keep'],
    ['letter points: q', "Points by letter can't be"],
    ['dictionary: ../words.txt', 'and no path'],
    ['checksum: 12', 'eight digits'],
  ])('%s', async (cell, cause) => {
    const { code, detail } = await byApi({ 'room.csv': withCell(cell) });
    expect([code, detail]).toEqual(['bad-rules', expect.stringContaining(cause)]);
    expect(detail).toMatch(/^room.csv:2: .* set "column" to "ignore=joggle rules"/);
  });

  test('unless its column is left out, and a column that is only headed "rules" is never read', async () => {
    const points = { Ana: 0, Ben: 2 };
    const leftOut = await byApi({ 'room.csv': withCell('resue: yes') }, '?column=ignore%3Djoggle+rules');
    expect(leftOut).toEqual({ points, warnings: [], notes: [] });
    const ownColumn = await byApi({ 'room.csv': withCell('reuse: yes').replace('joggle rules', 'rules') });
    expect(ownColumn).toEqual({ points, warnings: [], notes: ['the column "rules" is not read'] });
  });
});

describe("a file's dictionary", () => {
  test('is never opened as a file, and the user may supply it', async () => {
    const { csv, points } = playedRoom({ dictionary: 'club' });
    const files = { 'room.csv': csv, club: writeDawg(dictionaries.club) };
    const { status, stderr } = joggle(['score', 'room.csv'], { cwd: folderWith(files) });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/"club", which is not available here.* use --dict\./)]);
    expect(await byCommand(files, '@room.csv --dict @club')).toMatchObject({ points, warnings: [] });
    expect((await byApi({ 'room.csv': withCell('dictionary: package.json') })).detail).toContain('not available here');
  });

  test('is known by its checksum, which finds an earlier list and shows up a namesake', async () => {
    const earlier = withCell(`dictionary: english, checksum: ${checksumOf(earlierList('english-1')!)}`);
    for (const csv of [earlier, earlier.replace('dictionary: english', 'dictionary: english-1')]) {
      expect((await byApi({ 'room.csv': csv })).warnings).toEqual([]);
      expect((await byCommand({ 'room.csv': csv }, '@room.csv')).warnings).toEqual([]);
    }
    expect((await byApi({ 'room.csv': withCell('dictionary: club, checksum: 00000000') })).warnings).toEqual([
      expect.stringContaining('asks for the dictionary "club", but the one in use has other words'),
    ]);
  });
});
