import { expect, test } from 'vitest';
import { DESK_ROUTES } from '../../src/desk/server/app.ts';
import { caller, KEYS } from '../support/desk.ts';
import { ANA, deskOn, deskProcessOn, eventFolder } from '../support/desk-event.ts';

/** Written out apart from the routes themselves, so that a route can't be added or opened up unnoticed. */
const WHO_MAY = {
  'typist organiser': [
    'GET event',
    'GET progress',
    'GET sheet',
    'PUT sheet',
    'PUT board',
    'PUT typing',
    'PUT second-typing',
    'POST check',
    'POST move-sheet',
  ],
  'projector organiser': ['GET projector'],
  organiser: [
    ...['scores', 'game', 'overview', 'word', 'disputed', 'second-typing', 'history', 'announcement'].map(
      (path) => `GET ${path}`,
    ),
    ...['report.html', 'results.xlsx', 'sheets.csv', 'event.zip', 'print.html', 'handouts.html'].map(
      (name) => `GET download/${name}`,
    ),
    ...['answer', 'ruling', 'substitute', 'rename', 'second-typing', 'undo', 'announce', 'display'].map(
      (path) => `POST ${path}`,
    ),
    ...['files', 'draw', 'event', 'change-preview', 'change', 'encoding', 'typist-key'].map((path) => `POST ${path}`),
  ],
};
const ROUTES = Object.entries(WHO_MAY).flatMap(([roles, routes]) => routes.map((route) => ({ route, roles })));

const keyIn = (link) => link.split('#key=')[1];

test('the list above has every route', () => {
  const routes = DESK_ROUTES.map(({ method, path }) => `${method.toUpperCase()} ${path.slice(1)}`);
  expect(routes.sort()).toEqual(ROUTES.map(({ route }) => route).sort());
});

test('every route lets in its own roles and no other', async () => {
  const desk = await deskOn(eventFolder());
  const { links } = await desk.ok('GET', 'overview');
  const keys = { nobody: undefined, stranger: 'a-guess', projector: keyIn(links.projector), ...KEYS };
  // Replacing the typists' key comes last, and the organiser last of all.
  for (const role of ['nobody', 'stranger', 'projector', 'typist', 'organiser']) {
    for (const { route, roles } of ROUTES) {
      const [method, path] = route.split(' ');
      const { status } = await caller(desk.url, keys[role])(method, path, method === 'GET' ? undefined : {});
      const outcome = status === 401 || status === 403 || status >= 500 ? status : 'let in';
      const refusal = role === 'nobody' || role === 'stranger' ? 401 : 403;
      expect(outcome, `${route} as ${role}`).toBe(roles.includes(role) ? 'let in' : refusal);
    }
  }
  expect(await desk.ok('GET', 'history')).toEqual([]);
});

test("the typists' old key stays shut out after a restart, even from a request that was waiting", async () => {
  const first = await deskProcessOn(eventFolder());
  // The news of the desk's own start may wake a request first, so this one keeps waiting until it is refused.
  const keepWaiting = async (version = '') => {
    const answer = await first.typist()('GET', `progress?after=${version}`);
    return answer.status === 200 ? keepWaiting(answer.body.version) : answer;
  };
  const waiting = keepWaiting((await first.typist()('GET', 'progress')).body.version);
  await first.ok('POST', 'typist-key');
  expect((await waiting).status).toBe(401);
  const newKey = keyIn((await first.ok('GET', 'overview')).links.typist);
  await first.kill();

  const desk = await deskOn(first.folder);
  const sheet = { ...ANA, words: ['tear'], revision: 0 };
  expect((await desk.typist()('PUT', 'sheet', sheet)).status).toBe(401);
  expect((await caller(desk.url, newKey)('PUT', 'sheet', sheet)).status).toBe(200);
});

test('keys that the desk makes differ from folder to folder, and outlast kill -9', async () => {
  const env = { JOGGLE_ORGANISER_KEY: '', JOGGLE_TYPIST_KEY: '' };
  const keysAt = async (folder) => {
    const desk = await deskProcessOn(folder, { env });
    await expect.poll(() => desk.said.stdout).toContain('#key=');
    const organiser = /#key=(\S+)/.exec(desk.said.stdout)[1];
    const { links } = (await caller(desk.url, organiser)('GET', 'overview')).body;
    await desk.kill();
    expect(desk.said.stderr).not.toContain(organiser);
    return [organiser, keyIn(links.typist), keyIn(links.projector)];
  };
  const folder = eventFolder();
  const keys = await keysAt(folder);
  expect(await keysAt(folder)).toEqual(keys);
  expect(new Set([...keys, ...(await keysAt(eventFolder()))]).size).toBe(6);
});
