import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { solve } from '../../src/index.ts';
import { CONTROLS, LAYOUT_CHOICES } from '../../src/report/hints.ts';
import { list, press, shownPath, shows, visit } from '../support/browser.ts';
import { inFolder, smallEvent, zipOf } from '../support/event-files.ts';
import { BOARD, folderWith } from '../support/joggle.ts';
import { CHROMIUM } from '../support/needs.ts';
import { startServer } from '../support/processes.ts';

const SITE = inject('site');

describe.skipIf(!CHROMIUM)('in a browser', () => {
  test('/solve gives the words and their paths, or says what is wrong', async () => {
    const page = await visit(`${SITE}/solve`);
    await page.getByLabel('The board, row by row').fill('tear soil qidn spe');
    await press(page, 'Solve');
    await shows(page, /Row 4.*3 cells/);
    await page.getByLabel('The board, row by row').fill('tear soil quid spem');
    await press(page, 'Solve');
    await shows(page, /read as two cubes/);
    await page.getByLabel('The board, row by row').fill('tear soil qidn spem');
    await press(page, 'Solve');
    await list(page, '5 letters').getByText('squid', { exact: true }).click();
    await expect.poll(() => shownPath(page)).toEqual([4, 8, 9, 10]);
    expect(await page.locator('.word').count()).toBe(solve(BOARD).count);
  });

  test('on a laptop, /solve keeps the board in view while words are picked, with a link to their meaning', async () => {
    const page = await visit(`${SITE}/solve?board=${BOARD}`, { viewport: { width: 1280, height: 620 } });
    await list(page, '3 letters').getByText('toe', { exact: true }).click();
    const link = page.getByRole('link', { name: 'Look up toe in Wiktionary' });
    expect(await link.getAttribute('href')).toBe('https://en.wiktionary.org/wiki/toe#English');
    const { y, height } = await page.locator('.felt').boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect(y + height).toBeLessThanOrEqual(620);
  });

  test('/score takes an upload, and its report shows a path on a click', async () => {
    const page = await visit(`${SITE}/score`);
    const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await page
      .getByLabel('Sheets', { exact: true })
      .setInputFiles([
        file('r1.csv', 'team;player;words\nRed;<i>Ana;tear, squid'),
        file('r1 Ben (Blue).txt', 'tear\nsoil\nt?ar'),
      ]);
    await page.getByLabel('Sheets', { exact: true }).setInputFiles(file('boards.csv', `round,board\n1,${BOARD}`));
    await press(page, 'Score');
    await shows(page, 'First: Red, with 2 points');
    expect(await list(page, 'Players').getByRole('cell').allTextContents()).toEqual(
      '1 <i>Ana Red 2 2 Ben Blue 1'.split(' '),
    );
    expect(await list(page, 'To check').textContent()).toContain('1 other query');

    const [csv] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: /CSV/ }).click()]);
    expect(readFileSync(await csv.path(), 'utf8')).toMatch(/^\ufeffrank,/);

    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the report')]);
    const path = `${folderWith()}/report.html`;
    await download.saveAs(path);
    const report = await visit(pathToFileURL(path).href);
    await press(report, 'squid');
    expect(await report.locator('[data-step]').allTextContents()).toEqual(['S', 'Qu', 'I', 'D']);

    await page.getByLabel('Or one board').fill('A');
    await list(page, 'Players').waitFor({ state: 'detached' });
  });

  test("/score goes by an event's own rules, from a folder or a zip, unless a setting is changed", async () => {
    const files = smallEvent({ rules: { minLength: 5 } }, { 'photos/Ana.jpg': new Uint8Array(6_000_000) });
    const folder = folderWith(inFolder('cup', files));
    const page = await visit(`${SITE}/score`);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Choose a folder')]);
    await chooser.setFiles(`${folder}/cup`);
    await press(page, 'Score');
    await shows(page, 'Leading: Red, with 2 points');
    expect(await list(page, 'What is settled').textContent()).toMatch(/leads second \(Blue\) by 2\./);
    expect(await list(page, 'To check').textContent()).toMatch(/Ben Cole \(Blue\).*Does the paper say denial/);
    expect(await list(page, 'Warnings').count()).toBe(0);
    const sheetsBox = page.locator('.drops > div').first();
    expect(await sheetsBox.getByRole('button', { name: 'Remove cup/boards.csv' }).count()).toBe(1);

    await press(page, 'Remove all');
    const zip = { name: 'cup.zip', mimeType: 'application/zip', buffer: Buffer.from(zipOf(inFolder('cup', files))) };
    await page.getByLabel('Sheets', { exact: true }).setInputFiles(zip);
    await press(page, 'Score');
    await shows(page, 'Leading: Red, with 2 points');
    await page.getByText('Rules and reading').click();
    await page.locator('select[name=rules]').selectOption('standard');
    await press(page, 'Score');
    await shows(page, 'Leading: Red, with 3 points');
  });

  test('/score has a control for every remedy, and sends what is set there', async () => {
    const page = await visit(`${SITE}/score`);
    await page.getByText('Rules and reading').click();
    for (const label of Object.values(CONTROLS)) await page.getByLabel(label).first().waitFor({ state: 'attached' });
    expect(await page.getByLabel(CONTROLS.layout).locator('option').allTextContents()).toEqual([
      'Work it out',
      ...Object.values(LAYOUT_CHOICES),
    ]);

    const folder = folderWith({
      'typed/Red/Ana.txt': 'squid',
      'typed/Red/Cy.txt': 'tear',
      'typed/Blue/Ben.txt': 'soil',
      'typed/Blue/Di.txt': 'rail',
    });
    await page.locator('[webkitdirectory]').setInputFiles(`${folder}/typed`);
    await press(page, 'Score');
    await shows(page, `use "${CONTROLS.board}"`);
    await shows(page, `untick "${CONTROLS.teamFolders}"`);
    await page.getByLabel(CONTROLS.teamFolders).uncheck();
    await press(page, 'Score');
    await list(page, 'Players').waitFor();
    expect(await list(page, 'Teams').count()).toBe(0);

    await press(page, 'Remove all');
    const buffer = Buffer.from('Qui,Quoi\nRen\x8ee,squid', 'latin1');
    await page.getByLabel('Sheets', { exact: true }).setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel(CONTROLS.column).fill('player=Qui\nword=Quoi\n');
    await press(page, 'Score');
    await shows(page, /Line 2 is not text in the encoding UTF-8/);
    expect(await page.getByLabel(CONTROLS.encoding).textContent()).toContain('windows-1252');
    await page.getByLabel(CONTROLS.encoding).selectOption('macintosh');
    await press(page, 'Score');
    await shows(page, /: Renée, with 2 points/);
  });

  test('/docs works offline, and its example runs', async () => {
    const page = await visit(`${SITE}/docs`);
    await page.getByText('/v1/check', { exact: true }).click();
    await press(page, 'Execute');
    await page.locator('.live-responses-table', { hasText: '"verdict": "scored"' }).waitFor();
    expect(await page.locator('.opblock').count()).toBe(13);
  });

  test('where the server has a token, the pages ask for it', async () => {
    const locked = await startServer([], { JOGGLE_TOKEN: 'sesame' });
    onTestFinished(async () => void (await locked.stop()));
    const page = await visit(locked.url);
    for (const [token, outcome] of [
      ['wrong', 'That is not the token'],
      ['sesame', 'Make a room'],
    ]) {
      await page.getByLabel('This server needs its token').fill(token);
      await press(page, 'Continue');
      await shows(page, outcome);
    }
    await press(page, 'Make a room');
    await page.getByLabel('Your name').fill('Ana');
    await press(page, 'Open the room');
    expect(await page.getByLabel('A link to this room').inputValue()).toMatch(/\?room=\w{6}$/);
  });
});
