import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ANA, BEN, CY, DI, deskOn, deskProcessOn, eventFolder, individualsFolder } from '../support/desk-event.ts';
import { joggle } from '../support/joggle.ts';

type Desk = Awaited<ReturnType<typeof deskOn>>;

const previewOf = (desk: Desk, change: object) => desk.ok('POST', 'change-preview', { change });
const toSend = ({ change, fingerprint }) => ({ change, fingerprint });
const make = async (desk: Desk, change: object) => desk.ok('POST', 'change', toSend(await previewOf(desk, change)));
const refusalOf = async (desk: Desk, change: object) =>
  (await desk.organiser('POST', 'change-preview', { change })).body.detail;
const seatsIn = async (desk: Desk, round: string) =>
  (await desk.ok('GET', 'event')).seats.filter((seat) => seat.round === round);
const namesOf = (seats) => seats.map(({ table, player }) => `${table} ${player}`);

/** Ana has 3 points, Cy 2, Ben 1 and Di none, unless `words` says otherwise. */
async function afterRoundOne(words = ['denial', 'soil', 'squid', 'zzz']) {
  const desk = await deskOn(individualsFolder());
  for (const [index, seat] of [ANA, BEN, CY, DI].entries()) await desk.type({ ...seat, team: '' }, words[index]);
  return desk;
}

test('the next round waits for every sheet unless told not to, and a preview changes nothing', async () => {
  const desk = await deskProcessOn(individualsFolder());
  expect(await refusalOf(desk, { do: 'next' })).toMatch(/provisional.*use "Draw from provisional standings"\.$/);
  const schedule = desk.read('schedule.csv');
  const preview = await previewOf(desk, { do: 'next', allowProvisional: true });
  expect(desk.read('schedule.csv')).toBe(schedule);

  // The second is a double click, or a second tab.
  const answers = await Promise.all([1, 2].map(() => desk.organiser('POST', 'change', toSend(preview))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await seatsIn(desk, '2')).toMatchObject(preview.seats);
  await desk.kill();

  const again = await deskOn(desk.folder);
  expect(await again.ok('GET', 'history')).toMatchObject([
    { what: expect.stringContaining('Drew round 2 from the provisional standings.'), changesDraw: true },
  ]);
  expect((await again.organiser('POST', 'undo', { number: 1 })).status).toBe(400);
  await again.expectSameAsCommand();
});

test('a stage is not drawn from standings that have changed since it was shown, even in a file', async () => {
  const desk = await afterRoundOne();
  const final = { do: 'stage', name: 'Final', top: 2 };
  const preview = await previewOf(desk, final);
  expect(namesOf(preview.seats)).toEqual(['1 Ana Li', '1 Cy Doe']);
  desk.write('rulings.csv', 'ruling,player,points\nadjust,Di Fox,10\n');
  expect((await desk.organiser('POST', 'change', toSend(preview))).status).toBe(409);
  await make(desk, final);
  expect(namesOf(await seatsIn(desk, 'Final'))).toEqual(['1 Di Fox', '1 Ana Li']);
});

test('a tie across the cut is named with its play-off, and what changed since the announcement names the stage', async () => {
  const desk = await afterRoundOne(['denial', 'soil', 'tear', 'zzz']);
  const final = { do: 'stage', name: 'Final', top: 2 };
  for (const [name, words] of [
    ['Play-off for 2nd', ['tear', 'soil']],
    ['Further play-off 2 for 2nd', ['squid', 'soil']],
  ]) {
    const preview = await previewOf(desk, final);
    expect(preview.tie).toMatch(/^(Ben Cole and Cy Doe|Cy Doe and Ben Cole) are tied for 2nd place/);
    expect(preview.change).toMatchObject({ name, place: 2 });
    await desk.ok('POST', 'change', toSend(preview));
    const { round, leg, table } = preview.seats[0];
    await desk.type({ round, leg, table, player: 'Cy Doe' }, words[0]);
    await desk.type({ round, leg, table, player: 'Ben Cole' }, words[1]);
  }
  await desk.ok('POST', 'announce', { anyway: true });
  // Until the final, everyone's points are from the heats, so the room need not be told.
  expect((await desk.ok('GET', 'projector')).players.map(({ stage }) => stage)).toEqual(Array(4).fill(undefined));
  await make(desk, final);
  const [ana, cy] = await seatsIn(desk, 'Final');
  await desk.type({ ...ana, team: '' }, 'soil');
  await desk.type({ ...cy, team: '' }, 'squid');
  expect((await desk.ok('GET', 'announcement')).changedRanks).toMatchObject([
    { player: 'Cy Doe', before: { rank: 2, points: 1, stage: 'Heats' }, now: { rank: 1, points: 2, stage: 'Final' } },
    { player: 'Ana Li', before: { rank: 1, points: 3, stage: 'Heats' }, now: { rank: 2, points: 1, stage: 'Final' } },
  ]);
  await desk.expectSameAsCommand();
});

test('a save that races a late entry either keeps its round as it was, or is refused', async () => {
  for (const delay of [0, 5, 20]) {
    const desk = await afterRoundOne();
    await make(desk, { do: 'next' });
    const [seat] = await seatsIn(desk, '2');
    const preview = await previewOf(desk, { do: 'redraw', fromRound: 2, entering: { players: 'Ed Gray\nFlo Hill' } });
    const changing = desk.organiser('POST', 'change', toSend(preview));
    await new Promise((resolve) => setTimeout(resolve, delay));
    const saved = await desk.typist('Maria')('PUT', 'sheet', { ...seat, words: ['tear'], revision: 0 });
    expect([saved.status, (await changing).status].sort()).toEqual([200, saved.status === 200 ? 400 : 409]);
    expect((await seatsIn(desk, '2')).length).toBe(saved.status === 200 ? 4 : 6);
    expect((await desk.points())[seat.player]).toBe(saved.status === 200 ? 4 : 3);
    await desk.stop();
  }
});

test('a withdrawal warns of a sheet that is being typed, and nothing of the old draw lands on the new', async () => {
  const desk = await afterRoundOne();
  await make(desk, { do: 'next' });
  const [seat] = await seatsIn(desk, '2');
  await desk.type({ ...seat, team: '' }, 'tear');
  const { number } = await desk.ok('POST', 'undo', { number: 6 });
  await desk.typist('Maria')('PUT', 'typing', { ...seat, typing: true });
  const withdrawal = { do: 'redraw', withdrawing: ['Di Fox'] };
  expect(await previewOf(desk, withdrawal)).toEqual({ inDoubt: [{ name: 'round 2', fromRound: 2 }] });
  const preview = await previewOf(desk, { ...withdrawal, fromRound: 2 });
  expect(preview.cautions).toEqual([expect.stringMatching(/^Maria is typing the sheet of Ana Li in round 2/)]);
  await desk.ok('POST', 'change', toSend(preview));

  const { round, leg, table, code } = seat;
  const board = { round, leg, table, code, board: 'ABCD/EFGH/IJKL/MNOP', revision: 1 };
  expect((await desk.organiser('PUT', 'board', board)).body).toMatchObject({ status: 409, field: 'code' });
  expect((await desk.organiser('POST', 'undo', { number })).body.detail).toContain('its round has changed');
  expect((await desk.ok('GET', 'event')).withdrawn).toEqual(['Di Fox']);
  await make(desk, { do: 'redraw', fromRound: 2, returning: ['Di Fox'] });
  expect(await seatsIn(desk, '2')).toHaveLength(4);
});

test("taking back a draw takes its leg off the display, and can't be done once its clock has started", async () => {
  const desk = await afterRoundOne();
  await make(desk, { do: 'next' });
  await desk.ok('POST', 'display', { do: 'show-leg', round: '2', leg: '1' });
  await make(desk, { do: 'take-back' });
  expect((await desk.ok('GET', 'overview')).display.leg).toBeNull();

  await make(desk, { do: 'next' });
  await desk.ok('POST', 'display', { do: 'start-clock', seconds: 60 });
  expect(await refusalOf(desk, { do: 'take-back' })).toBe('Round 2 has begun, and what was played is kept.');
});

test("a late team's players take its seats in order, and a folder that can't be read stops any change", async () => {
  const desk = await deskOn(eventFolder({}, { rolled: true }));
  const entry = (players: string) => ({ do: 'redraw', fromRound: 1, entering: { team: 'Green', players } });
  expect(await refusalOf(desk, entry('Ed Gray'))).toContain('The team Green has no P2');
  await make(desk, entry('Ed Gray\nFlo Hill\nGus Ito'));
  expect(desk.read('teams.csv')).toContain('Green,Ed Gray,P1\nGreen,Flo Hill,P2\nGreen,Gus Ito,substitute\n');

  const preview = await previewOf(desk, { do: 'redraw', fromRound: 1, withdrawing: ['Green'] });
  const schedule = desk.read('schedule.csv');
  rmSync(join(desk.folder, 'teams.csv'));
  expect((await desk.organiser('POST', 'change', toSend(preview))).body.detail).toContain('teams.csv');
  expect(desk.read('schedule.csv')).toBe(schedule);
});

test('a command changes no draw while a desk runs on the folder', async () => {
  const desk = await deskProcessOn(individualsFolder());
  const next = () => joggle(['tournament', 'next', desk.folder, '--allow-provisional']);
  const schedule = desk.read('schedule.csv');
  expect(next()).toMatchObject({ status: 1, stderr: expect.stringContaining('Change the draw on its Draw screen') });
  expect(desk.read('schedule.csv')).toBe(schedule);
  await desk.kill();
  expect(next().status).toBe(0);
});
