// What `joggle serve` and the desk do alike, with Host, Accept-Encoding and a mistyped address.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../src/api/serve.ts';
import type { DeskSeat } from '../../src/desk/protocol.ts';
import { serveDesk } from '../../src/desk/server/serve.ts';
import { listenWith } from '../../src/http/listen.ts';
import { createApp } from '../../src/index.ts';
import { KEYS } from '../support/desk.ts';
import { eventFolder } from '../support/desk-event.ts';
import { BOARD } from '../support/joggle.ts';
import { TEAMS_CSV } from '../support/made-up.ts';
import { askToJoin, rawGet } from '../support/raw-http.ts';

const FOREIGN = { host: 'club.example' };
const GZIP = { 'accept-encoding': 'gzip' };
const ORGANISER = { authorization: `Bearer ${KEYS.organiser}` };

const servers = {};
let seats: DeskSeat[];
beforeAll(async () => {
  servers.api = await listen('127.0.0.1', 0, { cors: ['https://club.example'] });
  const folder = mkdtempSync(join(tmpdir(), 'joggle-test-'));
  servers.desk = await serveDesk(folder, { host: '127.0.0.1', port: 0 }, KEYS);
  const body = new FormData();
  body.set('teams', TEAMS_CSV);
  body.set('rounds', '12');
  const made = await fetch(`${servers.desk.url}/v1/desk/event`, { method: 'POST', headers: ORGANISER, body });
  ({ seats } = await made.json());
  return async () => {
    await Promise.all([servers.api.stop(), servers.desk.stop()]);
    rmSync(folder, { recursive: true });
  };
});

describe.each(['api', 'desk'])('the %s', (name) => {
  const get = (path, headers) => rawGet(servers[name].url, path, headers);

  test.each([
    'localhost',
    'LocalHost:8000',
    'localhost.',
    'joggle.localhost:3000',
    '127.0.0.1',
    '127.1.2.3:80',
    '[::1]',
    '[::1]:3000',
  ])('answers to %s', async (host) => expect((await get('/healthz', { host })).status).toBe(200));

  test.each(['club.example', 'localhost.example:3000', 'notlocalhost', '127.0.0.1.example', '192.168.1.2', '[::2]'])(
    'refuses %s',
    async (host) => {
      const { status, body } = await get('/', { host });
      expect([status, JSON.parse(body)]).toMatchObject([403, { code: 'forbidden', field: 'Host' }]);
    },
  );

  test.each(['/scroe', '/solve/', '/a/b/c'])('gives a browser a page for %s, with links that work', async (path) => {
    const { status, headers, body } = await get(path, { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' });
    expect([status, headers['content-type']]).toEqual([404, 'text/html; charset=utf-8']);
    expect(headers.vary).toContain('Accept');
    const links = [...String(body).matchAll(/href="(.*?)"/g)].map(
      ([, href]) => new URL(href, servers[name].url + path),
    );
    expect(links.length).toBeGreaterThan(2);
    for (const { pathname } of links) expect((await get(pathname)).status).toBe(200);
  });

  test.each([
    ['/scroe', {}],
    ['/scroe', { accept: '*/*' }],
    ['/scroe', { accept: 'application/json' }],
    ['/v1/scroe', { accept: 'text/html' }],
  ])('gives a problem for %s with %j', async (path, headers) => {
    const { status, body } = await get(path, headers);
    expect([status, JSON.parse(body).code]).toEqual([404, 'not-found']);
  });
});

test('a room refuses a foreign Host, though its page has the same origin', async () => {
  const { url } = servers.api;
  expect((await askToJoin(url, { host: 'other.example', origin: 'http://other.example' })).status).toBe(403);
  expect((await askToJoin(url, { origin: url })).status).toBe(101);
});

test.each([
  ['a server behind a proxy', () => listen('127.0.0.1', 0, { trustProxy: true })],
  ['a desk behind a proxy', () => serveDesk(eventFolder(), { host: '127.0.0.1', port: 0, trustProxy: true }, KEYS)],
  ['a server on every address', () => listenWith(createApp(), { host: '0.0.0.0', port: 0 })],
])('%s answers to any name', async (_, start) => {
  const server = await start();
  onTestFinished(() => server.stop());
  expect((await rawGet(server.url.replace('0.0.0.0', '127.0.0.1'), '/healthz', FOREIGN)).status).toBe(200);
});

test("a program's own server decides its names for itself", async () => {
  const host = new Hono().route('/words', createApp());
  expect((await host.request('https://club.example/words/healthz', { headers: FOREIGN })).status).toBe(200);
});

describe('compression', () => {
  test.each([
    ['api', `/v1/solve?board=${BOARD}/${BOARD}`],
    ['api', '/openapi.json'],
    ['api', '/assets/solve.js'],
    ['desk', '/assets/typist.js'],
    ['desk', '/v1/desk/download/print.html'],
  ])('the %s compresses %s only on request', async (name, path) => {
    const get = (headers) => rawGet(servers[name].url, path, { ...ORGANISER, ...headers });
    const [plain, packed, declined] = [await get({}), await get(GZIP), await get({ 'accept-encoding': 'gzip;q=0' })];
    const answers = [plain, packed, declined];
    expect(answers.map(({ headers }) => headers['content-encoding'])).toEqual([undefined, 'gzip', undefined]);
    for (const { headers } of answers) expect(headers.vary).toContain('Accept-Encoding');
    expect(String(gunzipSync(packed.body))).toBe(String(plain.body));
    expect(packed.body.length).toBeLessThan(plain.body.length / 2);
  });

  test("the desk's long poll waits, and its answer is then compressed", async () => {
    const get = (query) => rawGet(servers.desk.url, `/v1/desk/overview${query}`, { ...ORGANISER, ...GZIP });
    const viewIn = ({ body }) => JSON.parse(gunzipSync(body));
    const before = viewIn(await get('')).version;
    const { round, leg, table } = seats[0];
    const waiting = get(`?after=${before}`);
    const body = JSON.stringify({ round, leg, table, board: BOARD, revision: 0 });
    const saved = await fetch(`${servers.desk.url}/v1/desk/board`, { method: 'PUT', headers: ORGANISER, body });
    expect(saved.status, await saved.text()).toBe(200);
    expect(viewIn(await waiting).version).not.toBe(before);
    expect((await waiting).headers['cache-control']).toBe('no-store');
  });

  test('a small answer is sent as it is', async () => {
    const { headers, body } = await rawGet(servers.api.url, '/v1/solve?board=QuI/TE', GZIP);
    expect([headers['content-encoding'], Number(headers['content-length'])]).toEqual([undefined, body.length]);
  });

  test('a compressed page that the client has gets 304, with the same tag and Vary', async () => {
    const get = (headers) => rawGet(servers.api.url, '/assets/solve.js', { ...GZIP, ...headers });
    const { etag, vary } = (await get({})).headers;
    const { status, headers } = await get({ 'if-none-match': etag });
    expect([status, headers.etag, headers.vary]).toEqual([304, etag, 'Accept-Encoding, Origin']);
    expect([vary, headers['content-encoding']]).toEqual([headers.vary, undefined]);
  });
});
