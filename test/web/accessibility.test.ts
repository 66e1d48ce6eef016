import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, inject, test } from 'vitest';
import { expectAccessible } from '../support/accessibility.ts';
import { enter, list, press, shows, visit } from '../support/browser.ts';
import { BOARD, folderWith, joggle } from '../support/joggle.ts';
import { CHROMIUM } from '../support/needs.ts';

const SITE = inject('site');
const SHEETS = 'team,player,words\nRed,Ana,tear squid denail at\nBlue,Ben,tear soil soil zebra\n';

describe.skipIf(!CHROMIUM)('axe-core', () => {
  async function expectAccessibleInBothColours(page) {
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
  }

  test('finds a button with no name, on a page that allows no script', async () => {
    const policy = `<meta http-equiv="content-security-policy" content="default-src 'none'">`;
    const page = await visit(`data:text/html,<html lang="en">${policy}<title>A page</title><button></button>`);
    await expect(expectAccessible(page)).rejects.toThrow('button-name');
  });

  test('finds faint text', async () => {
    const page = await visit('data:text/html,<html lang="en"><title>A page</title><p style="color: silver">Faint</p>');
    await expect(expectAccessible(page)).rejects.toThrow('color-contrast');
  });

  test('passes the game, before, during and after play', async () => {
    const page = await visit(`${SITE}/?board=${BOARD}&computer=beginner`);
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
    await expectAccessibleInBothColours(page);
    await press(page, 'Play');
    await enter(page, 'squid', 'zebra');
    await expectAccessibleInBothColours(page);
    await page.clock.setFixedTime(Date.now() + 181_000);
    await list(page, 'Your words').getByText('squid').click();
    await shows(page, /^(You win|Computer wins) with/);
    await expectAccessibleInBothColours(page);
  });

  test('passes /solve and /score, with their results', async () => {
    const page = await visit(`${SITE}/solve`);
    await page.getByLabel('The board, row by row').fill('tea soi qid');
    await press(page, 'Solve');
    await page.locator('.word').first().click();
    await expectAccessibleInBothColours(page);
    await page.goto(`${SITE}/score`);
    const file = { name: 'sheets.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEETS) };
    await page.getByLabel('Sheets', { exact: true }).setInputFiles(file);
    await page.getByLabel('Or one board').fill(BOARD);
    await press(page, 'Score');
    await list(page, 'Players').waitFor();
    await expectAccessibleInBothColours(page);
  });

  test('passes the report and the print pack', async () => {
    const cwd = folderWith({ 'teams.csv': 'team,player,seat\nRed,Ana,P1\nBlue,Ben,P1\n', 'sheets.csv': SHEETS });
    for (const command of [
      `score sheets.csv --board ${BOARD} --format html -o report.html`,
      'tournament init cup --teams teams.csv --rounds 1 --legs 1 --roll',
      'tournament print cup -o print.html',
    ]) {
      joggle(command.split(' '), { cwd });
    }
    for (const name of ['report.html', 'print.html']) {
      await expectAccessibleInBothColours(await visit(pathToFileURL(join(cwd, name)).href));
    }
  });
});
