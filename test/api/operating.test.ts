import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Gate } from '../../src/http/gate.ts';
import { LIMITS } from '../../src/http/limits.ts';
import { BOARD, folderWith, joggle } from '../support/joggle.ts';
import { NGINX, UNIX } from '../support/needs.ts';
import { startNginx, startServer } from '../support/processes.ts';
import { askToJoin, rawGet } from '../support/raw-http.ts';
import { joinRoom } from '../support/rooms.ts';

const SOLVE = `/v1/solve?board=${BOARD}`;
/** It can't be met, so it works until it is stopped. */
const ENDLESS = '/v1/roll?minWords=9000&maxTries=999999999';

async function serving(flags = [], env = {}) {
  const server = await startServer(flags, env);
  onTestFinished(async () => void (await server.stop()));
  const get = (path, headers = {}) => fetch(server.url + path, { headers });
  return { ...server, get, port: new URL(server.url).port };
}

// The server waits ten seconds for headers. This client starts first and is tested last, so the other tests use that time.
let answerToSlowClient: Promise<string>;
beforeAll(async () => {
  const server = await startServer();
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  socket.write('GET /healthz HTTP/1.1\r\nHost: local');
  answerToSlowClient = text(socket).catch(String);
  return async () => {
    socket.destroy();
    await server.stop();
  };
});

test('it listens on loopback, and says plainly when the port is in use', async () => {
  const { url, port } = await serving();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(joggle(['serve'], { env: { PORT: port, HOST: '127.0.0.1' } })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^joggle: Port \d+ is in use\..*--port\.\n$/),
  });
});

test('a token guards /v1 and /metrics, and nothing else', async () => {
  const { get } = await serving([], { JOGGLE_TOKEN: 'sesame' });
  const responses = await Promise.all([
    get(SOLVE),
    get(SOLVE, { authorization: 'Bearer sesam' }),
    get(SOLVE, { authorization: 'Bearer sesame' }),
    get('/metrics'),
    get('/metrics', { authorization: 'Bearer sesame' }),
    get('/healthz'),
    get('/'),
  ]);
  expect(responses.map(({ status }) => status)).toEqual([401, 401, 200, 401, 200, 200, 200]);
});

test('CORS is off, except for the origins that a flag names', async () => {
  const [closed, open] = [await serving(), await serving(['--cors', 'https://club.example'])];
  const allowed = async ({ get }, origin) => (await get(SOLVE, { origin })).headers.get('access-control-allow-origin');
  expect(await allowed(closed, 'https://club.example')).toBeNull();
  expect(await allowed(open, 'https://other.example')).toBeNull();
  expect(await allowed(open, 'https://club.example')).toBe('https://club.example');
});

test('a rate limit answers 429 with Retry-After, for a room too, whatever address the client claims', async () => {
  const { url, get } = await serving(['--rate-limit', '2']);
  const responses = [];
  for (const client of '123') responses.push(await get(SOLVE, { 'x-forwarded-for': client }));
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 429]);
  expect(Number(responses[2].headers.get('retry-after'))).toBeGreaterThan(0);
  const room = await askToJoin(url);
  expect([room.status, JSON.parse(room.body).code]).toEqual([429, 'rate-limited']);
  expect(Number(room.headers['retry-after'])).toBeGreaterThan(0);
  expect((await get('/healthz')).status).toBe(200);
});

test('behind a trusted proxy each client has its own minute, which then ends', () => {
  const gate = new Gate({ rateLimit: 1, trustProxy: true });
  const delay = (client, now) => gate.delayFor({ headers: { 'x-forwarded-for': `claimed, ${client}` } }, now);
  expect([delay('a', 0), delay('b', 0), delay('a', 20_000), delay('a', 60_000)]).toEqual([0, 0, 40, 0]);
});

test('logs and metrics hold nothing that a client typed', async () => {
  const { get, output } = await serving(['--log']);
  await get('/v1/check?word=secret');
  await get('/secret');
  const metrics = await (await get('/metrics')).text();
  expect(metrics).toContain('joggle_requests_total{method="GET",route="/v1/check",status="200"} 1');
  expect(metrics).toContain('joggle_request_seconds_bucket{le="+Inf",route="other"} 1');
  await expect.poll(() => output().trim().split('\n').length).toBe(3);
  expect(JSON.parse(output().split('\n')[0])).toMatchObject({ method: 'GET', route: '/v1/check', status: 200 });
  expect(metrics + output()).not.toContain('secret');
});

test('work stops when its client has gone', async () => {
  const { url, get } = await serving(['--threads', '1']);
  const leave = new AbortController();
  const endless = fetch(url + ENDLESS, { signal: leave.signal }).catch(() => {});
  const metrics = async () => (await get('/metrics')).text();
  await expect.poll(metrics).toContain('joggle_queue_length 1');
  await Promise.all([leave.abort(), endless]);
  await expect.poll(metrics).toContain('route="/v1/roll",status="408"} 1');
});

test('a client that offers HTTP/2 gets its answer in HTTP/1.1', async () => {
  const { url } = await serving();
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const [response] = await once(
    request(`${url}/v1/solve`, { method: 'POST', headers }).end('{"board":"QuI/TE"}'),
    'response',
  );
  expect(await text(response)).toContain('"quite"');
});

/** The server's clock stands still until a file named `late` is put beside this one, and then jumps past the limit. */
const JUMPING_CLOCK = `
  const late = require('path').join(__dirname, 'late');
  performance.now = () => (require('fs').existsSync(late) ? ${LIMITS.workSeconds * 1000 + 1} : 0);`;

test('costly work stalls nobody, fills the queue, and is stopped at its limit', async () => {
  const folder = folderWith({ 'clock.cjs': JUMPING_CLOCK });
  const env = { NODE_OPTIONS: `${process.env.NODE_OPTIONS} --require ${JSON.stringify(join(folder, 'clock.cjs'))}` };
  const { get } = await serving(['--threads', '1', '--queue', '0'], env);
  const endless = get(ENDLESS);
  await expect.poll(async () => (await get('/metrics')).text()).toContain('joggle_queue_length 1');
  const refused = await get(ENDLESS);
  expect([refused.status, refused.headers.get('retry-after'), (await get(SOLVE)).status]).toEqual([503, '1', 200]);
  expect((await get('/v1/check?word=cat&board=AAAA/AAAA/AAAA/AAAA')).status).toBe(200);
  expect(await (await get('/metrics')).text()).toContain('joggle_queue_length 1');
  writeFileSync(join(folder, 'late'), '');
  expect(await (await endless).json()).toMatchObject({ status: 422, code: 'too-much-work' });
  expect((await get('/v1/roll?minWords=1')).status).toBe(200);
});

test.skipIf(!UNIX)('the Unix signal SIGTERM lets the request in flight finish', async () => {
  const { port, stop, get } = await serving();
  const body = JSON.stringify({ boards: [BOARD] });
  const socket = connect(Number(port), '127.0.0.1');
  const headers = `Host: localhost\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\nExpect: 100-continue`;
  socket.write(`POST /v1/solve/batch HTTP/1.1\r\n${headers}\r\n\r\n`);
  await once(socket, 'readable');
  const stopped = stop();
  await expect.poll(() => get('/healthz').then(Boolean, () => false)).toBe(false);
  socket.write(body);
  expect(await text(socket)).toMatch(/200 OK.*"squid"/s);
  expect(await stopped).toBe(0);
});

describe.skipIf(!NGINX)('behind nginx', () => {
  async function replicated() {
    const replicas = [await serving(['--trust-proxy']), await serving(['--trust-proxy'])];
    const nginx = await startNginx(replicas);
    onTestFinished(async () => void (await nginx.stop()));
    const counts = (pattern) =>
      Promise.all(replicas.map(async ({ get }) => Number(pattern.exec(await (await get('/metrics')).text())?.[1])));
    return { replicas, url: nginx.url, counts };
  }

  test.skipIf(!UNIX)('stopping one of two replicas with a Unix signal fails no request', async () => {
    const { replicas, url, counts } = await replicated();
    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: `{"board":"${BOARD}"}` };
    const client = async () => {
      for (let sent = 0; sent < 50; sent++) {
        expect(await (await fetch(`${url}/v1/solve`, post)).json()).toMatchObject({ board: BOARD });
      }
    };
    const load = () => Promise.all(Array.from({ length: 8 }, client));
    await load();
    expect(Math.min(...(await counts(/route="\/v1\/solve",status="200"} (\d+)/)))).toBeGreaterThan(0);
    expect((await Promise.all([replicas[0].stop(), load()]))[0]).toBe(0);
    await load();
  });

  test("the site's own name is served, and the metrics are not, however they are spelled", async () => {
    const { url } = await replicated();
    const site = { host: 'club.example' };
    expect((await rawGet(url, SOLVE, site)).status).toBe(200);
    expect((await askToJoin(url, site)).status).toBe(101);
    for (const path of [
      '/metrics',
      '/metrics?a',
      '/%6Detrics',
      '/a%2Fb/../metrics',
      '/v1/rooms/a%2Fb%2Fc%2Fd/../../../metrics',
    ]) {
      expect((await rawGet(url, path, site)).status, path).toBe(404);
    }
  });

  test("a room's players all reach its replica", async () => {
    const { url, counts } = await replicated();
    for (let room = 0; room < 24; room++) {
      const players = [await joinRoom(url, `ROOM${room}`, 'Ana', {}), await joinRoom(url, `ROOM${room}`, 'Ben')];
      expect(players[1].view().players).toHaveLength(2);
      for (const player of players) player.close();
    }
    expect(Math.min(...(await counts(/^joggle_rooms (\d+)/m)))).toBeGreaterThan(0);
  });
});

test('a client that never finishes its headers is timed out', async () => {
  expect(await answerToSlowClient).toMatch(/^HTTP\/1\.1 408 .*"code":"timeout"/s);
});
