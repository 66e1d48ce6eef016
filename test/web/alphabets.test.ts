import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildDictionary, writeDawg } from '../../src/index.ts';
import { enter, press, shows, visit } from '../support/browser.ts';
import { KEYS } from '../support/desk.ts';
import { eventFolder, TABLE_1 } from '../support/desk-event.ts';
import { startDeskHere } from '../support/desk-here.ts';
import { allSaved, LAPTOP, sitDown } from '../support/desk-pages.ts';
import { folderWith } from '../support/joggle.ts';
import { CHROMIUM } from '../support/needs.ts';
import { startServer } from '../support/processes.ts';

const RUSSIAN = writeDawg(buildDictionary(['кот', 'ток', 'юла', 'ёлка'], { language: 'ru' }));

describe.skipIf(!CHROMIUM)('under a Russian dictionary', () => {
  test('/solve and the game take Cyrillic, and the game draws its letters', async () => {
    const server = await startServer(['--load', `ru=${join(folderWith({ 'ru.dawg': RUSSIAN }), 'ru.dawg')}`]);
    onTestFinished(() => server.stop());
    const page = await visit(`${server.url}/solve?board=кот/юла&dictionary=ru`);
    await shows(page, '3 words, 3 points');

    await page.goto(`${server.url}/?board=кот/юла&dictionary=ru`);
    await press(page, 'Play');
    await page.getByRole('timer').waitFor();
    await enter(page, 'ЮЛА');
    await shows(page, 'юла: 1 point');

    const drawn = await visit(`${server.url}/?dictionary=ru&seed=a`);
    await press(drawn, 'Play');
    await drawn.getByRole('timer').waitFor();
    expect((await drawn.locator('.felt').innerText()).match(/[КОТЮЛАЕ]/g)?.length).toBeGreaterThanOrEqual(16);
  });

  test("the desk's grid takes Cyrillic, and says why it takes no Latin letter", async () => {
    const files = { 'ru.dawg': RUSSIAN, 'boards.csv': 'board\n' };
    const { url, organiser, stop } = await startDeskHere(
      eventFolder(files, { dictionary: ['ru.dawg'], rows: 2, columns: 3 }),
    );
    onTestFinished(stop);
    const refused = await organiser('PUT', 'board', { ...TABLE_1, board: 'CAT/DOG', revision: 0 });
    expect(refused.body.detail).toContain('can\'t spell the face "C"');

    const { seats } = (await organiser('GET', 'event')).body;
    const page = await sitDown(`${url}/type#key=${KEYS.typist}`, 'Tess', LAPTOP);
    await page.keyboard.type(`${seats[0].code}\n`);
    await page.locator('.board-grid input:focus').waitFor();
    await page.keyboard.type('k');
    await shows(page, 'The dictionary has no letter K: its alphabet is Russian.');
    await page.keyboard.type('котёла\n');
    await allSaved(page);
    const saved = async () =>
      (
        await organiser(
          'GET',
          `sheet?${new URLSearchParams({ ...TABLE_1, team: seats[0].team, player: seats[0].player })}`,
        )
      ).body.board?.board;
    await expect.poll(saved).toBe('КОТ/ЕЛА');
  });
});
