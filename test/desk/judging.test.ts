import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { KEYS } from '../support/desk.ts';
import {
  ANA,
  BEN,
  CY,
  DI,
  deskOn,
  deskProcessOn,
  eventFolder,
  formWith,
  TABLE_1,
  TEAMS,
} from '../support/desk-event.ts';
import { BOARD, folderWith, joggleJson } from '../support/joggle.ts';

const addressOf = ({ player, ...address }) => new URLSearchParams(address);
const wordsOf = async (desk, seat) => (await desk.ok('GET', `sheet?${addressOf(seat)}`)).content?.words.join(' ');
const undo = (desk, number) => desk.ok('POST', 'undo', { number });
const queriesOf = async (desk, code) => (await desk.queries()).filter((query) => query.code === code);

async function press(desk, code, label) {
  const [query] = await queriesOf(desk, code);
  const chosen = query.choices.find((one) => label.test(one.label));
  expect(chosen, JSON.stringify(query.choices)).toBeDefined();
  return desk.ok('POST', 'answer', { id: query.id, choice: chosen.choice });
}

test('an event is set up in an empty folder, with the draw that was shown, and only once', async () => {
  const desk = await deskOn(folderWith({}));
  expect(await desk.ok('GET', 'event')).toBe(null);
  const fields = { name: 'Made-up Cup', teams: TEAMS.replaceAll(',', '\t'), legs: '2', boards: 'rolled' };
  const shown = await desk.ok('POST', 'draw', formWith(fields));
  expect(existsSync(join(desk.folder, 'event.json'))).toBe(false);

  const list = [['dictionary', 'words.txt', 'tear\nsoil\nzzz\n']];
  expect(await desk.ok('POST', 'event', formWith({ ...fields, seed: shown.seed }, list))).toEqual(shown);
  expect(await desk.ok('GET', 'event')).toMatchObject({ name: 'Made-up Cup', rolled: true, seats: shown.seats });
  expect((await desk.ok('GET', 'word?word=denial')).check.verdict).toBe('not-a-word');
  expect((await desk.organiser('POST', 'event', formWith(fields))).status).toBe(409);
  await desk.expectSameAsCommand();
});

test('a word list may be larger than a dropped file, as one with definitions is', async () => {
  const desk = await deskOn(folderWith({}));
  const text = `TEAR\t${'a made-up meaning '.repeat(10)}\r\n`.repeat(30_000);
  await desk.ok('POST', 'event', formWith({ teams: TEAMS }, [['dictionary', 'words.txt', text]]));
  expect((await desk.ok('GET', 'word?word=tear')).check.verdict).toBe('scored');
  expect((await desk.organiser('POST', 'files', formWith({}, [['files', 'pile.txt', text]]))).status).toBe(413);
});

test('teams with no header and no seats make an event whose files have both', async () => {
  const desk = await deskOn(folderWith());
  const { notes } = await desk.ok(
    'POST',
    'event',
    formWith({ teams: 'Red,Ana Li\nRed,Cy Doe\nBlue,Ben Cole\nBlue,Di Fox' }),
  );
  expect(notes).toEqual([expect.stringMatching(/in the order given/)]);
  expect(desk.read('teams.csv')).toContain('Red,Cy Doe,P2');
  await desk.expectSameAsCommand();
});

test('one press takes a suggestion or confirms the paper, and a query is answered only once', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'tear soil denail');
  await desk.type(CY, 'tear soil sqiud');
  const [query] = await queriesOf(desk, 'word-mistyped');
  expect(query.pile).toBe('The organiser');

  await press(desk, 'word-mistyped', /^It says denial/);
  expect((await desk.organiser('POST', 'answer', { id: query.id, choice: query.choices[0].choice })).status).toBe(409);
  await press(desk, 'word-mistyped', /^The paper says sqiud/);
  expect([await wordsOf(desk, ANA), await wordsOf(desk, CY)]).toEqual(['tear soil denial', 'tear soil sqiud']);
  expect(await queriesOf(desk, 'word-mistyped')).toEqual([]);
  await desk.expectSameAsCommand();
});

test('rulings count, may be reversed, and are refused if they fit nothing', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'tear soil teos');
  await desk.type(BEN, 'denial');
  const rule = (ruling) => desk.ok('POST', 'ruling', ruling);
  await rule({ ruling: 'accept', word: 'teos' });
  expect(await desk.points()).toMatchObject({ 'Ana Li': 3, 'Ben Cole': 3 });
  await rule({ ruling: 'reject', word: 'teos' });
  await rule({ ruling: 'adjust', player: 'Ana Li', points: -1, note: 'Wrote after the bell' });
  const { number } = await rule({ ruling: 'forfeit', ...BEN });
  expect(await desk.points()).toMatchObject({ 'Ana Li': 1, 'Ben Cole': 0 });
  await undo(desk, number);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 1, 'Ben Cole': 3 });
  expect((await desk.ok('GET', 'word?word=teos')).writers).toMatchObject([{ player: 'Ana Li' }]);

  for (const nothing of [{ player: 'Nobody Here' }, { player: 'Ana Li', round: '9' }]) {
    expect((await desk.organiser('POST', 'ruling', { ruling: 'adjust', points: 1, ...nothing })).status).toBe(400);
  }
  await desk.expectSameAsCommand();
});

test('a corrected name keeps its sheets and rulings, whether they are in files or at the desk', async () => {
  const desk = await deskOn(
    eventFolder({
      'sheets/a.csv': 'round,leg,player,words\n1,2,Ana Li,squid',
      'rulings.csv': 'ruling,player,points\nadjust,Ana Li,10',
    }),
  );
  await desk.type(ANA, 'denial');
  const { number } = await desk.ok('POST', 'rename', { player: 'Ana Li', to: 'Anna Lee' });
  await desk.ok('POST', 'rename', { team: 'Red', to: 'Crimson' });
  expect((await desk.scores()).players[0]).toMatchObject({ player: 'Anna Lee', team: 'Crimson', points: 15 });
  expect((await desk.organiser('POST', 'rename', { player: 'Cy Doe', to: 'anna lee' })).status).toBe(400);
  await desk.expectSameAsCommand();
  await undo(desk, number);
  expect((await desk.scores()).players[0]).toMatchObject({ player: 'Ana Li', team: 'Crimson', points: 15 });
  await desk.expectSameAsCommand();
});

test('a name that is on no team is given to a player, or entered as a substitute', async () => {
  const sheets = 'round,leg,table,team,player,words\n1,1,1,Red,Anna Lee Jr,squid\n1,1,2,Blue,Zed Quill,denial';
  const desk = await deskOn(eventFolder({ 'sheets/a.csv': sheets }));
  await desk.ok('POST', 'rename', { team: 'Red', player: 'Anna Lee Jr', to: 'Ana Li' });
  await press(desk, 'similar-names', /substitute/);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 2, 'Zed Quill': 3 });
  expect(await queriesOf(desk, 'similar-names')).toEqual([]);
  await desk.expectSameAsCommand();
});

test.each(['Red', ''])(
  "a file's sheet under an unknown name of the team %j is queried in its seat and pile",
  async (team) => {
    const sheets = `round,leg,table,team,player,words\n1,1,1,${team},Cy Unknown,squid\n1,1,1,Blue,Ben Cole,tear`;
    const desk = await deskOn(eventFolder({ 'sheets/a.csv': sheets }));
    expect((await desk.ok('GET', 'overview')).seats[0]).toEqual({ state: 'queried', by: 'a.csv' });
    // A second typing of the paper would cancel every word of the first.
    expect((await desk.typist('Kim')('GET', 'progress')).body.states).toBe('++......');
    expect(await queriesOf(desk, 'similar-names')).toMatchObject([{ pile: 'a.csv' }]);
    await press(desk, 'similar-names', /It is Ana Li/);
    expect((await desk.ok('GET', 'overview')).seats[0]).toEqual({ state: 'typed', by: 'a.csv' });
    expect(await desk.points()).toMatchObject({ 'Ana Li': 2 });
    await desk.expectSameAsCommand();
  },
);

test('any edit is undone without those after it, and so is an undoing', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'tear denail soil');
  await desk.type(ANA, 'tear denial soil');
  await desk.type(ANA, 'tear denial soil squid');
  const { number } = await undo(desk, 2);
  expect(await wordsOf(desk, ANA)).toBe('tear denail soil squid');
  expect((await desk.organiser('POST', 'undo', { number: 2 })).status).toBe(400);
  await undo(desk, number);
  expect(await wordsOf(desk, ANA)).toBe('tear denial soil squid');

  const history = await desk.ok('GET', 'history');
  expect(history.map(({ undone }) => undone)).toEqual([false, true, false, false, false]);
  expect(history[3]).toMatchObject({ by: 'The organiser', what: expect.stringContaining('"denail" became "denial"') });
  await undo(desk, 1);
  expect(await wordsOf(desk, ANA)).toBeUndefined();
  await desk.expectSameAsCommand();
});

test.each([
  [/desk/, 'denial'],
  [/file/, 'squid tear'],
])('a file that disagrees with the desk is a query, which %s settles', async (label, words) => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'denial');
  desk.write('sheets/a.csv', 'round,leg,player,words\n1,1,Ana Li,denial');
  expect(await queriesOf(desk, 'sheet-twice')).toEqual([]);
  desk.write('sheets/a.csv', 'round,leg,player,words\n1,1,Ana Li,squid tear');
  await desk.expectSameAsCommand();
  const { number } = await press(desk, 'sheet-twice', label);
  expect([await wordsOf(desk, ANA), await queriesOf(desk, 'sheet-twice')]).toEqual([words, []]);
  await desk.expectSameAsCommand();
  await undo(desk, number);
  expect(await queriesOf(desk, 'sheet-twice')).toHaveLength(1);
});

test('a board that is changed in its file after the desk changed it is a query', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'tear');
  const { revision } = (await desk.ok('GET', `sheet?${addressOf(ANA)}`)).board;
  await desk.ok('PUT', 'board', { ...TABLE_1, board: 'TEAR/SOIL/QuIDN/SPEW', revision });
  expect(await queriesOf(desk, 'board-mistyped')).toEqual([]);
  desk.write('boards.csv', 'board\nBEAR/SOIL/QuIDN/SPEM\n');
  await press(desk, 'board-mistyped', /file/);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 0 });
  await desk.expectSameAsCommand();
});

test('while a file is broken, typing goes on, the room sees no error, and nothing can be announced', async () => {
  const desk = await deskOn(eventFolder());
  const settings = desk.read('event.json');
  await desk.type(BEN, 'tear');
  desk.write('event.json', settings.slice(0, 20));
  expect((await desk.organiser('POST', 'announce', { anyway: true })).status).toBe(400);
  await desk.type(ANA, 'denial');
  expect((await desk.ok('GET', 'overview')).fault).toContain('event.json');
  expect(JSON.stringify(await desk.ok('GET', 'projector'))).not.toContain('event.json');
  desk.write('event.json', settings);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 3, 'Ben Cole': 1 });
  await desk.expectSameAsCommand();
});

test('dropped files stay inside the event, replace nothing, and can be taken out again', async () => {
  const desk = await deskOn(eventFolder());
  const drop = (name, content) => desk.ok('POST', 'files', formWith({}, [['files', name, content]]));
  const sheet = (row) => `round,leg,player,words\n${row}\n`;
  await drop('../../pile.csv', sheet('1,1,Ana Li,denial'));
  expect((await drop('pile.csv', sheet('1,1,Ana Li,denial'))).notes.join()).toContain('already in the event');
  await drop('pile.csv', sheet('1,1,Cy Doe,squid'));
  await drop('calls.csv', 'ruling,player,points\nadjust,Di Fox,4\n');
  expect(readdirSync(join(desk.folder, 'sheets')).sort()).toEqual(['pile (2).csv', 'pile.csv', 'template.csv']);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 3, 'Cy Doe': 2, 'Di Fox': 4 });

  const { number } = await undo(desk, 1);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 0, 'Cy Doe': 2 });
  await desk.expectSameAsCommand();
  await undo(desk, number);
  expect(await desk.points()).toMatchObject({ 'Ana Li': 3 });
});

test('an announcement stays as it was, and a protest shows what changed and why', async () => {
  const desk = await deskOn(eventFolder());
  await desk.type(ANA, 'denial');
  await desk.type(BEN, 'squid');
  expect((await desk.organiser('POST', 'announce', {})).status).toBe(409);
  await desk.ok('POST', 'announce', { anyway: true });
  await desk.ok('POST', 'ruling', { ruling: 'reject', word: 'denial', note: 'A protest' });

  expect(await desk.ok('GET', 'projector')).toMatchObject({ status: 'announced', teams: [{ team: 'Red' }, {}] });
  const since = await desk.ok('GET', 'announcement');
  expect(since.changedRanks[0]).toMatchObject({ team: 'Blue', before: { rank: 2 }, now: { rank: 1 } });
  expect(since.changedSheets).toMatchObject([{ player: 'Ana Li', before: 3, now: 0, lost: [{ word: 'denial' }] }]);
  expect(since.edits).toMatchObject([{ what: expect.stringContaining('A protest') }]);
});

test('held standings stay held after a restart, and are revealed from the last', async () => {
  const first = await deskProcessOn(eventFolder());
  await first.type(ANA, 'denial');
  await first.type(BEN, 'squid');
  await first.ok('POST', 'display', { do: 'hold' });
  await first.kill();

  const desk = await deskOn(first.folder);
  expect(await desk.ok('GET', 'projector')).toMatchObject({ status: 'held', teams: [], players: [], games: [] });
  const revealed = async (standings) => {
    await desk.ok('POST', 'display', { do: 'reveal-next', standings });
    return (await desk.ok('GET', 'projector'))[standings].map((row) => row.player ?? row.team);
  };
  expect(await revealed('teams')).toEqual(['Blue']);
  expect(await revealed('teams')).toEqual(['Red', 'Blue']);
  expect(await revealed('players')).toEqual(['Cy Doe', 'Di Fox']);
});

test('the downloads score as the desk does, hold no key, and keep names as text', async () => {
  const desk = await deskProcessOn(eventFolder());
  await desk.ok('POST', 'rename', { player: 'Di Fox', to: '=<b>Di</b>' });
  await desk.type(ANA, 'denial tear');
  await desk.type({ ...DI, player: '=<b>Di</b>' }, 'squid');
  const projectorKey = (await desk.ok('GET', 'overview')).links.projector.split('key=')[1];
  const download = (name) => desk.ok('GET', `download/${name}`);
  const zipped = unzipSync(await download('event.zip'));
  const [report, csv, papers] = await Promise.all(['report.html', 'sheets.csv', 'print.html'].map(download));

  const everything = Buffer.concat([...Object.values(zipped), report, csv, papers]).toString() + desk.said.stderr;
  for (const key of [...Object.values(KEYS), projectorKey]) expect(everything).not.toContain(key);
  expect(`${report}${papers}`).not.toContain('<b>Di');
  expect(`${csv}`).not.toMatch(/,"?=/);

  const { players } = await desk.scores();
  const unzipped = folderWith(zipped);
  const settings = Object.keys(zipped).find((name) => name.endsWith('event.json'));
  expect(joggleJson(['score', join(unzipped, settings, '..')]).players).toEqual(players);
  const fromCsv = joggleJson(['score', join(folderWith({ 'all.csv': csv }), 'all.csv')]);
  expect(fromCsv.players.map(({ player, points }) => [player, points])).toEqual([
    ['Ana Li', 4],
    ['=<b>Di</b>', 2],
  ]);
  expect(fromCsv.games[0].board).toBe(BOARD);
});
