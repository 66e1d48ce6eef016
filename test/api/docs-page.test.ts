import { expect, inject, test } from 'vitest';
import { expectAccessible } from '../support/accessibility.ts';
import { press, visit } from '../support/browser.ts';
import { BOARD } from '../support/joggle.ts';
import { CHROMIUM } from '../support/needs.ts';

const SITE = inject('site');

test.skipIf(!CHROMIUM)('the upload form on /docs sends what was filled in, and nothing else', async () => {
  const page = await visit(`${SITE}/docs`);
  await page.locator('.opblock-summary-path', { hasText: '/v1/score' }).click();
  await page.getByLabel('Request content type').selectOption('multipart/form-data');
  await page.locator('[data-param-name="board"] input').fill(BOARD);
  const sheets = page.locator('[data-property-name="sheets"]');
  // This adds a place for a second file, and the first is left empty.
  await sheets.getByRole('button', { name: /^Add/ }).click();
  // "at" would score with a minLength of 1, and "tests" if cubes could be used again.
  const buffer = Buffer.from('player,word\nAna,squid\nAna,at\nAna,tests\n');
  await sheets.locator('input[type=file]').last().setInputFiles({ name: 'ana.csv', mimeType: 'text/csv', buffer });

  const [response] = await Promise.all([page.waitForResponse(/v1\/score/), press(page, 'Execute')]);
  expect([...new URL(response.url()).searchParams]).toEqual([['board', BOARD]]);
  const { games, files } = await response.json();
  expect(files.map(({ file }) => file)).toEqual(['ana.csv']);
  expect(games[0].sheets[0].words.map(({ verdict }) => verdict)).toEqual(['scored', 'too-short', 'not-on-board']);
  await page.locator('.live-responses-table', { hasText: '"player": "Ana"' }).waitFor();
});

test.skipIf(!CHROMIUM)('every type of body on /docs is scored with nothing filled in', async () => {
  const page = await visit(`${SITE}/docs`);
  await page.locator('.opblock-summary-path', { hasText: '/v1/score' }).click();
  const choice = page.getByLabel('Request content type');
  await choice.waitFor();
  const types = await choice.locator('option').allTextContents();
  expect(types).toHaveLength(8);
  for (const type of types) {
    await choice.selectOption(type);
    const [response] = await Promise.all([page.waitForResponse(/v1\/score/), press(page, 'Execute')]);
    expect(await response.request().headerValue('content-type')).toContain(type);
    expect(await response.json(), type).toMatchObject({
      players: [
        { player: 'Ana', points: 2 },
        { player: 'Ben', points: 1 },
      ],
      warnings: [],
    });
  }
});

test.skipIf(!CHROMIUM)('axe-core passes /docs, with its fields, an answer and the dialog for a token', async () => {
  const page = await visit(`${SITE}/docs`);
  await page.locator('#operations-Words-solve .opblock-summary-path').click();
  await press(page, 'Execute');
  await page.locator('.live-responses-table', { hasText: '"count"' }).waitFor();
  await page.getByRole('tab', { name: 'Schema' }).first().click();
  await page.locator('.opblock-summary-path', { hasText: '/v1/score' }).click();
  await page.locator('#operations-Words-score').getByLabel('Request content type').selectOption('multipart/form-data');
  await page.locator('input[type=file]').first().waitFor();
  await page.locator('summary', { hasText: 'Errors' }).click();
  await expectAccessible(page);
  await press(page, 'Authorize');
  await page.locator('.modal-ux').waitFor();
  await expectAccessible(page);
});
