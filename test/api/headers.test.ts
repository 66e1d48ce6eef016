// What the API does with Authorization, If-None-Match, Accept and the size of a body.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Running, startServer } from '../support/processes.ts';

/** It has signs that RFC 6750 leaves out of tokens. */
const TOKEN = 'open sesame!';
const ORIGIN = 'https://club.example';
const ALLOWED = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };

let server: Running;
beforeAll(async () => {
  server = await startServer(['--cors', ORIGIN, '--threads', '1'], { JOGGLE_TOKEN: TOKEN });
});
afterAll(() => server.stop());

test.each(['', 'Bearer', 'Bearer wrong', 'Bearer open sesame?', 'Basic YTpi', TOKEN])(
  'the authorization "%s" gets the one refusal',
  async (authorization) => {
    const response = await fetch(`${server.url}/v1/dice`, { headers: authorization ? { authorization } : {} });
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
    expect(response.headers.get('content-type')).toBe('application/problem+json');
    expect(await response.json()).toMatchObject({ code: 'unauthorized', field: 'Authorization' });
  },
);

test.each([`Bearer ${TOKEN}`, `bearer  ${TOKEN}`])('the authorization "%s" is admitted', async (authorization) => {
  expect((await fetch(`${server.url}/v1/dice`, { headers: { authorization } })).status).toBe(200);
});

test('a page that the client has gets 304, with the same headers', async () => {
  const get = (known) => fetch(`${server.url}/solve`, { headers: { origin: ORIGIN, 'if-none-match': known } });
  const headersOf = ({ headers }) =>
    [...headers].filter(([name]) => !['date', 'content-length', 'transfer-encoding'].includes(name));
  const page = await get('"other"');
  const tag = page.headers.get('etag');
  expect([page.status, page.headers.get('access-control-allow-origin')]).toEqual([200, ORIGIN]);
  expect(Number(page.headers.get('content-length'))).toBe((await page.arrayBuffer()).byteLength);
  for (const known of [tag, `W/${tag}`, `"other", ${tag}`]) {
    const again = await get(known);
    expect([again.status, await again.text(), headersOf(again)]).toEqual([304, '', headersOf(page)]);
  }
  expect(await (await fetch(`${server.url}/metrics`, { headers: ALLOWED })).text()).toContain(
    'route="/solve",status="304"} 3',
  );
});

test.each([
  ['*/*', 'application/json'],
  ['text/html, application/json', 'application/json'],
  ['text/html, */*', 'text/html'],
  ['TEXT/CSV;charset=utf-8', 'text/csv'],
  ['text/*, text/csv;q=0', 'text/html'],
  ['*/*, application/json;q=0', 'text/csv'],
  ['text/plain;q=0.9, application/json;q=0.5', 'text/plain'],
  ['image/png', 'application/problem+json'],
  ['*/*;q=0', 'application/problem+json'],
])('scores for a client that accepts %s are %s', async (accept, type) => {
  const body = JSON.stringify({ sheets: [{ player: 'Ana', words: ['tear'] }] });
  const response = await fetch(`${server.url}/v1/score`, { method: 'POST', headers: { ...ALLOWED, accept }, body });
  expect(response.headers.get('content-type').split(';')[0]).toBe(type);
});

test.each([
  [5_000_000, true, 200],
  [5_000_000, false, 200],
  [5_000_001, true, 413],
  [5_000_001, false, 413],
])('a body of %i bytes, with its length declared %s, gets %i', async (size, isDeclared, status) => {
  const text = '{"boards":["QuI/TE"]}'.padEnd(size);
  const body = isDeclared ? text : new Blob([text]).stream();
  const request = { method: 'POST', headers: ALLOWED, body, duplex: 'half' };
  const response = await fetch(`${server.url}/v1/solve/batch`, request);
  expect(response.status).toBe(status);
  expect(await response.json()).toMatchObject(
    status === 200 ? { results: [{}] } : { code: 'too-large', field: 'body' },
  );
});
