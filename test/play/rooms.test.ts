import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startService } from '../../src/http/service.ts';
import { lateWordsNotice } from '../../src/play/notices.ts';
import { ROOM_LIMITS } from '../../src/play/rooms/protocol.ts';
import { RoomClient } from '../../src/play/rooms/room-client.ts';
import { Hub } from '../../src/play/rooms/server/hub.ts';
import { summaryOf } from '../../src/play/terminal/summary.ts';
import { PLAIN } from '../../src/report/text.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';
import { UNIX } from '../support/needs.ts';
import { BIN, type Running, startServer } from '../support/processes.ts';
import { startRelay } from '../support/relay.ts';
import { joinRoom } from '../support/rooms.ts';

const MINUTE = 60_000;
const service = startService({});

/** A room whose time is only a number. */
function openRoom(settings = {}, hub = new Hub(service)) {
  let now = 0;
  function connect(code = 'ROOM') {
    const heard = [];
    const line = { send: (message) => heard.push(structuredClone(message)), hangUp: () => heard.push({ type: 'end' }) };
    hub.connect(line, code, now);
    const last = (type) => heard.findLast((message) => message.type === type);
    return {
      heard,
      last,
      view: () => last('room').view,
      send: (message) => hub.receive(line, typeof message === 'string' ? message : JSON.stringify(message), now),
      drop: () => hub.disconnect(line, now),
    };
  }
  function join(name, { code = 'ROOM', ...fields } = {}) {
    const guest = connect(code);
    guest.send({ type: 'join', name, key: name.padEnd(16, '.'), ...fields });
    const enter = (words) => {
      for (const word of words.split(' ')) guest.send({ type: 'word', word });
    };
    return { ...guest, enter };
  }
  function wait(ms) {
    now += ms;
    hub.tick(now);
  }
  return { hub, connect, join, wait, host: join('Ana', { create: { board: BOARD, seconds: 60, ...settings } }) };
}

const totals = ({ players }) => Object.fromEntries(players.map(({ name, total }) => [name, total]));

describe('a room', () => {
  test('plays by house rules, names them, and gives the flags that score its sheets alike', () => {
    const { host, join, wait } = openRoom({ shared: 'keep', letterPoints: { Q: 10 } });
    const ben = join('Ben');
    host.send({ type: 'start' });
    host.enter('squid tear');
    ben.enter('squid');
    wait(2 * MINUTE);
    expect(totals(host.view())).toEqual({ Ana: 18, Ben: 14 });
    expect(ben.view().summary).toContain('shared words score for everyone, points by letter (q=10)');
    host.send({ type: 'sheets' });
    const { csv, flags } = host.last('sheets');
    const { players } = joggleJson(['score', 'room.csv', ...flags.split(' ')], {
      cwd: folderWith({ 'room.csv': csv }),
    });
    expect(players.map(({ points }) => points)).toEqual([18, 14]);
  });

  test("shows no board before the start, and nobody else's words before the end", () => {
    const { host, join, wait } = openRoom({ computer: 'perfect' });
    const ben = join('Ben');
    expect(JSON.stringify(ben.heard)).not.toContain('TEAR');
    host.send({ type: 'start' });
    host.enter('squid');
    wait(MINUTE - 1);
    expect(ben.view()).toMatchObject({ board: BOARD, phase: 'playing', players: [{ count: 1 }, { count: 0 }, {}] });
    expect(JSON.stringify(ben.heard)).not.toMatch(/squid|denial/);
    wait(1);
    expect(ben.view().outcome.sheets.find(({ player }) => player === 'Ana').words).toMatchObject([
      { word: 'squid', verdict: 'shared' },
    ]);
  });

  test("does not give another's points to a player who sat out", () => {
    const { host, join, wait } = openRoom();
    host.send({ type: 'start' });
    host.enter('squid');
    wait(MINUTE);
    expect(summaryOf(join('Ben').view(), PLAIN)).toContain('Ben: did not play, 0 in all\nAna scored 2 points.');
    expect(summaryOf(host.view(), PLAIN)).toContain('You scored 2 points.');
  });

  test('tells a player of a late word until the next game has ended', () => {
    const { hub, host, wait } = openRoom();
    let now = 0;
    const socket = { send: (text) => hub.receive(line, text, now), close() {} };
    const line = { send: (message) => socket.onmessage({ data: JSON.stringify(message) }), hangUp() {} };
    const address = { server: 'http://127.0.0.1/', code: 'ROOM', join: { name: 'Ben', key: 'k'.repeat(16) } };
    const ben = new RoomClient({ ...address, open: () => socket, now: () => now, onChange() {} });
    onTestFinished(() => ben.close());
    hub.connect(line, 'ROOM', now);
    socket.onopen();
    host.send({ type: 'start' });
    now = MINUTE;
    ben.enter('squid');
    wait(MINUTE);
    host.send({ type: 'start' });
    expect([ben.view().phase, lateWordsNotice(ben.view())]).toEqual([
      'playing',
      'Too late to count: squid. Game 1 had ended when the server got it.',
    ]);
    wait(MINUTE);
    expect([ben.view().phase, lateWordsNotice(ben.view())]).toEqual(['ended', undefined]);
  });

  test('owns the clock: a late word does not count', () => {
    const { host, wait } = openRoom();
    host.send({ type: 'start' });
    wait(MINUTE);
    host.enter('squid');
    expect([host.last('error').code, totals(host.view())]).toEqual(['not-playing', { Ana: 0 }]);
  });

  test('answers a word that is sent again as it did the first time, and takes none for another game', () => {
    const { host, wait } = openRoom();
    host.send({ type: 'start' });
    const squid = { type: 'word', word: 'squid', id: 'a', game: 1 };
    host.send(squid);
    wait(MINUTE);
    host.send(squid);
    expect(host.heard.filter(({ answer }) => answer?.verdict === 'scored')).toHaveLength(2);
    host.send({ type: 'start' });
    host.send({ ...squid, id: 'b' });
    expect([host.last('error').code, totals(host.view())]).toEqual(['not-playing', { Ana: 2 }]);
  });

  test('gives the result of a finished game to whoever asks, and of no other', () => {
    const { host, wait } = openRoom();
    host.send({ type: 'start' });
    host.enter('squid');
    wait(MINUTE);
    const { outcome } = host.view();
    host.send({ type: 'start' });
    for (const game of [1, 2]) host.send({ type: 'result', game });
    expect(host.last('result').result).toMatchObject({ game: 1, board: BOARD, outcome });
    expect(host.last('error').message).toContain('no finished game 2');
  });

  test("keeps its games apart from another room's, and a second copy of its sheets counts once", () => {
    const { host, join, wait } = openRoom();
    const eve = join('Eve', { code: 'OTHER', create: { board: BOARD, seconds: 60 } });
    const files = {};
    for (const player of [host, eve]) {
      player.send({ type: 'start' });
      player.enter('squid');
    }
    wait(MINUTE);
    for (const [name, player] of Object.entries({ 'room1.csv': host, 'room2.csv': host, 'other.csv': eve })) {
      player.send({ type: 'sheets' });
      files[name] = player.last('sheets').csv;
    }
    expect(joggleJson(['score', ...Object.keys(files)], { cwd: folderWith(files) }).players).toMatchObject([
      { player: 'Ana', points: 2 },
      { player: 'Eve', points: 2 },
    ]);
  });

  test('counts no win for a game in which nobody scored', () => {
    const { host, wait } = openRoom();
    host.send({ type: 'start' });
    wait(MINUTE);
    expect(host.view().standings).toEqual([{ rank: 1, player: 'Ana', points: 0, wins: 0 }]);
  });

  test('breaks a tie in its standings as the referee does', () => {
    const { host, join, wait } = openRoom();
    const ben = join('Ben');
    host.send({ type: 'start' });
    host.enter('tear soil');
    ben.enter('squid');
    wait(MINUTE);
    expect(host.view().standings).toEqual([
      { rank: 1, player: 'Ben', points: 2, wins: 1, tieBreak: 'more words of 5 letters (1 to 0)' },
      { rank: 2, player: 'Ana', points: 2, wins: 0 },
    ]);
  });

  test.each([
    [undefined, 3],
    [true, 4],
  ])('with rude set to %s, the computer finds %i words on CRAP', (rude, count) => {
    const { host, wait } = openRoom({ board: 'C/R/A/P', computer: 'perfect', rude });
    host.send({ type: 'start' });
    wait(MINUTE);
    expect(totals(host.view()).Computer).toBe(count);
  });

  test('keeps a seat for its player alone, and outlives its host', () => {
    const { host, join, wait } = openRoom();
    const ben = join('Ben');
    ben.send({ type: 'start' });
    expect(ben.last('error').code).toBe('not-host');
    host.send({ type: 'start' });
    host.enter('squid');
    host.drop();
    wait(1);
    expect(ben.view().host).toBe('Ben');
    expect(join(' ANA').last('error').code).toBe('name-taken');
    expect(join('Ana').view().found).toMatchObject([{ word: 'squid' }]);
  });

  test('adds up its games, and its sheets score the same from the command line', () => {
    const { host, join, wait } = openRoom({ seed: 'sum', computer: 'casual', reuse: true, minLength: 4 });
    const others = [join('=1+1'), join('Ben (Red)'), join('Round 2')];
    for (const _ of [1, 2]) {
      host.send({ type: 'start' });
      const { words } = joggleJson(['solve', host.view().board, '--reuse']);
      for (const [index, player] of [host, ...others.slice(0, 2)].entries()) {
        for (const { word } of words.slice(index * 3, index * 3 + 5)) player.enter(word);
      }
      wait(MINUTE);
    }
    host.send({ type: 'sheets' });
    const { csv, flags } = host.last('sheets');
    const scores = joggleJson(['score', 'room.csv', ...flags.split(' ')], { cwd: folderWith({ 'room.csv': csv }) });
    expect(csv).toContain("'=1+1");
    expect(totals(host.view()).Ana).toBeGreaterThan(scores.rounds[0].players.find((p) => p.player === 'Ana').points);
    expect(Object.fromEntries(scores.players.map(({ player, points }) => [player, points]))).toEqual(
      totals(host.view()),
    );
  });

  test.each(['nonsense', 'null', '[]', '{"type":"word"}', '{"type":"word","word":7}', '{"type":"__proto__"}'])(
    'answers %s with an error, and goes on',
    (message) => {
      const { host } = openRoom();
      host.send({ type: 'start' });
      host.send(message);
      host.enter('squid');
      expect([host.last('error').code, host.last('answer').answer.verdict]).toEqual(['bad-message', 'scored']);
    },
  );
});

describe('limits', () => {
  test('seats, names and codes', () => {
    const { join } = openRoom();
    const refusal = (...args) => join(...args).last('error')?.code;
    expect(refusal('\x1b[31mRed')).toBe('bad-name');
    expect(refusal('computer')).toBe('name-taken');
    expect(refusal('Ben', { code: 'OTHER' })).toBe('no-room');
    expect(refusal('Ben', { create: {} })).toBe('code-taken');
    for (let seat = 2; seat <= ROOM_LIMITS.seats; seat++) expect(refusal(`Player ${seat}`)).toBeUndefined();
    expect(refusal('One more')).toBe('room-full');
    join('Player 2').drop();
    expect(refusal('One more')).toBeUndefined();
  });

  test('rooms, and idle time', () => {
    const { hub, join, host, wait, connect } = openRoom();
    for (let room = 1; room < ROOM_LIMITS.rooms; room++) join('Ana', { code: `ROOM${room}`, create: {} }).drop();
    expect(join('Ana', { code: 'MORE', create: {} }).last('error').code).toBe('busy');
    const silent = connect();
    wait(ROOM_LIMITS.emptyMinutes * MINUTE);
    expect([hub.roomCount, silent.last('error').code]).toEqual([1, 'not-joined']);
    host.send({ type: 'ping' });
    expect(host.heard.at(-1)).toEqual({ type: 'pong' });
    wait((ROOM_LIMITS.idleMinutes - ROOM_LIMITS.emptyMinutes) * MINUTE);
    expect([hub.roomCount, host.last('error').code]).toEqual([0, 'room-closed']);
  });

  test('the rate of messages', () => {
    const { host, wait } = openRoom();
    const flood = (count) => Array.from({ length: count }, () => host.send({ type: 'computer', level: null }));
    flood(ROOM_LIMITS.burst);
    expect([host.last('error').code, host.last('end')]).toEqual(['rate-limited', undefined]);
    wait(1000);
    host.send({ type: 'start' });
    expect(host.view().phase).toBe('playing');
    flood(2 * ROOM_LIMITS.burst);
    expect(host.last('end')).toBeDefined();
  });

  test('the token', () => {
    const { host, join } = openRoom({}, new Hub(startService({ token: 'sesame' })));
    expect(host.last('error').code).toBe('unauthorized');
    expect(join('Ana', { token: 'sesame', create: {} }).view().you).toBe('Ana');
  });
});

describe('over WebSocket', () => {
  let server: Running;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());
  const open = (options = {}) => new WebSocket(`${server.url.replace('http', 'ws')}/v1/rooms/ABCD`, options);

  test('a page of another origin is refused', async () => {
    const [error] = await once(open({ origin: 'https://other.example' }), 'error');
    expect(error.message).toContain('403');
  });

  test('a message past the limit closes its connection', async () => {
    const socket = open();
    await once(socket, 'open');
    socket.send('x'.repeat(ROOM_LIMITS.messageBytes + 1));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  test('words entered as the line drops still arrive, once each', async () => {
    const ana = await joinRoom(server.url, 'DROP', 'Ana', { board: BOARD });
    ana.send({ type: 'start' });
    await expect.poll(() => ana.view().phase).toBe('playing');
    ana.enter('tear');
    ana.drop();
    ana.enter('soil');
    await expect.poll(() => ana.view().found.map(({ word }) => word)).toEqual(['tear', 'soil']);
    ana.close();
  });

  test('the command line makes a room and plays in it', () => {
    const { stdout } = joggle(['play', '--join', server.url, '--name', 'Ana', '--board', BOARD, '--seconds', '2'], {
      input: '/start\nsquid\nzebra\n',
    });
    expect(stdout).toContain('zebra is not on the board');
    expect(stdout).toMatch(/Found \(1 word, 2 points\):\n {2}squid\n.*Ana: 2 points/s);
  });

  test('a request for the sheets outlasts a lost connection', async () => {
    const heard = [];
    const ana = await joinRoom(server.url, 'SHEETS', 'Ana', { board: BOARD }, (message) => heard.push(message?.type));
    onTestFinished(() => ana.close());
    ana.drop();
    ana.askForSheets();
    await expect.poll(() => heard).toContain('sheets');
  });

  test('piped play gives the result of its own game, though the room began another while it was cut off', async () => {
    const ana = await joinRoom(server.url, 'MISSED', 'Ana', { board: BOARD, seconds: 3 });
    onTestFinished(() => ana.close());
    const relay = await startRelay(server.url);
    const ben = spawn(process.execPath, [BIN, 'play', '--join', `${relay.url}/?room=MISSED`, '--name', 'Ben']);
    onTestFinished(() => void ben.kill());
    const output = text(ben.stdout);
    ben.stdin.end('squid');
    await expect.poll(() => ana.view().players).toHaveLength(2);
    ana.send({ type: 'start' });
    await expect.poll(() => ana.view().players[1].count).toBe(1);
    Object.assign(relay.drops, { requests: true, answers: true });
    await expect.poll(() => ana.view().phase).toBe('ended');
    ana.send({ type: 'start' });
    await expect.poll(() => ana.view().phase).toBe('playing');
    relay.mend();
    expect(await output).toMatch(/Found \(1 word, 2 points\).*denial.*You win with 2 points/s);
  });

  /** Piped play in a long game. Its input stays open, and it has had one word answered. */
  async function pipedPlay(url) {
    const player = spawn(process.execPath, [BIN, 'play', '--join', url, '--board', BOARD, '--seconds', '600']);
    onTestFinished(() => void player.kill());
    const ended = Promise.all([once(player, 'close'), text(player.stderr)]);
    let output = '';
    player.stdout.on('data', (data) => {
      output += data;
    });
    player.stdin.write('/start\ntear\n');
    await expect.poll(() => output).toContain('tear: 1 point');
    return { player, ended };
  }

  test.skipIf(!UNIX)('piped play ends when a Unix signal stops its server', async () => {
    const own = await startServer();
    const { ended } = await pipedPlay(own.url);
    await own.stop();
    expect(await ended).toEqual([[1, null], expect.stringContaining('The server has stopped')]);
  });

  test('piped play gives up on a silent server, and names the words that got no answer', async () => {
    const relay = await startRelay(server.url);
    const { player, ended } = await pipedPlay(relay.url);
    Object.assign(relay.drops, { requests: true, answers: true });
    player.stdin.write('squid soil\n');
    expect(await ended).toEqual([[1, null], expect.stringMatching(/Reconnecting.*no answer: squid, soil/s)]);
  });
});
