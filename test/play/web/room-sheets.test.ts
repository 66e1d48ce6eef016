import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { newSeatKey, ROOMS_PATH } from '../../../src/play/rooms/protocol.ts';
import { press, shows, visit } from '../../support/browser.ts';
import { BOARD, folderWith, joggle } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';

const SITE = inject('site');

/** A player who sends these words as soon as the game starts. */
async function player(url, name, words, create?) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/${ROOMS_PATH}REUSE2`, { origin: url });
  onTestFinished(() => socket.terminate());
  const send = (message) => socket.send(JSON.stringify(message));
  const hears = (isWanted) =>
    new Promise((resolve) => {
      socket.on('message', (data) => isWanted(JSON.parse(data)) && resolve(JSON.parse(data)));
    });
  hears(({ view }) => view?.phase === 'playing').then(() => {
    for (const word of words) send({ type: 'word', word });
  });
  await once(socket, 'open');
  send({ type: 'join', name, key: newSeatKey(), create });
  await hears(({ type }) => type === 'room');
  return { send, hears };
}

test.skipIf(!CHROMIUM)('a room with re-use has the same winner on /score and in the standalone file', async () => {
  const ana = await player(SITE, 'Ana', ['tot', 'totes'], { board: BOARD, seconds: 2, reuse: true });
  await player(SITE, 'Ben', ['squid']);
  ana.send({ type: 'start' });
  const { view } = await ana.hears(({ view }) => view?.outcome);
  expect(view.players.map(({ total }) => total)).toEqual([3, 2]);
  ana.send({ type: 'sheets' });
  const { csv } = await ana.hears(({ type }) => type === 'sheets');

  const cwd = folderWith({ 'room.csv': csv });
  expect(joggle(['standalone', '-o', 'joggle.html'], { cwd }).status).toBe(0);
  for (const address of [`${SITE}/score`, pathToFileURL(join(cwd, 'joggle.html')).href]) {
    const page = await visit(address);
    await page.getByLabel('Sheets', { exact: true }).setInputFiles(join(cwd, 'room.csv'));
    await press(page, 'Score');
    expect(
      await page
        .getByText(/^First: /)
        .first()
        .textContent(),
    ).toContain('First: Ana, with 3 points');
    await shows(page, 'How the files were read');
    expect(await page.locator('body').textContent()).toContain('scored by its own rules (preset: standard');
  }
});
