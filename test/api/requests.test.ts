// The Solve and Score pages while they wait for the server, and when its answer comes.
import { describe, expect, inject, test } from 'vitest';
import { expectAccessible } from '../support/accessibility.ts';
import { list, shows, visit, wordsIn } from '../support/browser.ts';
import { BOARD } from '../support/joggle.ts';
import { CHROMIUM } from '../support/needs.ts';

const SITE = inject('site');
const SHEETS = { name: 'sheets.csv', mimeType: 'text/csv', buffer: Buffer.from('player,words\nAna,squid\nBen,soil\n') };
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

describe.skipIf(!CHROMIUM)('in a browser', () => {
  /** Holds back the page's requests. `release(n)` lets number n through, and waits until the page has dealt with it. */
  async function holdRequests(page) {
    const held = [];
    await page.route(/v1\/(?:solve|score)/, (route) => void held.push(route));
    return async function release(number) {
      await expect.poll(() => held.length).toBeGreaterThan(number);
      await held[number].continue();
      await (await held[number].request().response()).finished();
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    };
  }
  const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);
  const isInView = (locator) =>
    locator.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  async function pressByKeyboard(page, name) {
    await page.getByRole('button', { name, exact: true }).focus();
    await page.keyboard.press('Enter');
  }
  /** The button that has the focus must show the text, and a live region must hold it too. */
  async function expectBusy(page, text) {
    await page.locator('button[aria-busy=true]:focus', { hasText: text }).waitFor();
    expect(await page.getByRole('status').allTextContents()).toContain(text);
  }

  test('/solve says that it is busy, and ignores the answers and errors of earlier boards', async () => {
    const page = await visit(`${SITE}/solve`);
    const release = await holdRequests(page);
    for (const board of ['ca ts', 'tear soi', 'do gs']) {
      await page.getByLabel('The board, row by row').fill(board);
      await pressByKeyboard(page, 'Solve');
      await expectBusy(page, 'Solving…');
    }
    await expectAccessible(page);
    for (const number of [2, 0, 1]) await release(number);
    expect(await wordsIn(page, '4 letters')).toEqual(['dogs', 'gods']);
    expect(page.url()).toContain('board=DO%2FGS');
    expect(await page.locator('[role=alert], [aria-busy=true]').count()).toBe(0);
  });

  test.each([
    ['Solve', 'The board, row by row'],
    ['Score', 'Or one board'],
  ])('%s drops its result when the board or a rule is edited', async (name, field) => {
    const page = await visit(`${SITE}/${name.toLowerCase()}`);
    if (name === 'Score') {
      await page.getByLabel('Sheets', { exact: true }).setInputFiles(SHEETS);
      await page.getByText('Rules and reading').click();
    }
    await page.getByLabel(field).fill(BOARD);
    const rules = page.locator('[name=rules]');
    const before = await rules.inputValue();
    for (const edit of [() => rules.press('ArrowDown'), () => page.getByLabel(field).press('x')]) {
      await pressByKeyboard(page, name);
      await page.locator('.result').waitFor();
      await edit();
      await page.locator('.result').waitFor({ state: 'detached' });
    }
    expect(await rules.inputValue()).not.toBe(before);
  });

  test('/score says that it is busy, ignores an earlier error, and gives every download that was asked for', async () => {
    const page = await visit(`${SITE}/score`);
    const release = await holdRequests(page);
    await page.getByLabel('Sheets', { exact: true }).setInputFiles(SHEETS);
    for (const board of ['tear soi', BOARD]) {
      await page.getByLabel('Or one board').fill(board);
      await pressByKeyboard(page, 'Score');
      await expectBusy(page, 'Scoring…');
    }
    for (const number of [1, 0]) await release(number);
    await shows(page, 'First: Ana, with 2 points');
    expect(await page.locator('[role=alert], [aria-busy=true]').count()).toBe(0);

    const downloads = [];
    page.on('download', (download) => downloads.push(download.suggestedFilename()));
    for (const name of ['Workbook', 'CSV']) {
      await pressByKeyboard(page, name);
      await expectBusy(page, 'Preparing…');
    }
    await expectAccessible(page);
    for (const number of [3, 2]) await release(number);
    await expect.poll(() => downloads.toSorted()).toEqual(['standings.csv', 'standings.xlsx']);
  });

  test.each([
    ['Solve', 'The board, row by row', /^\d+ words/],
    ['Score', 'Or one board', /^First: Ana/],
  ])('on a phone, the error and the result of %s come into view', async (name, field, headline) => {
    const page = await visit(`${SITE}/${name.toLowerCase()}`, SMALL_PHONE);
    if (name === 'Score') await page.getByLabel('Sheets', { exact: true }).setInputFiles(SHEETS);
    async function submitFromFootOfScreen(board) {
      await page.getByLabel(field).fill(board);
      await page.getByRole('button', { name, exact: true }).evaluate((button) => button.scrollIntoView(false));
      await pressByKeyboard(page, name);
    }
    await submitFromFootOfScreen('tear soi');
    await expect.poll(() => isInView(page.getByRole('alert'))).toBe(true);
    expect(await focusedText(page)).toBe(name);
    await submitFromFootOfScreen(BOARD);
    await expect.poll(() => focusedText(page)).toMatch(headline);
    expect(await isInView(page.getByText(headline))).toBe(true);
    expect(await isInView(name === 'Score' ? list(page, 'What is settled') : page.locator('.felt'))).toBe(true);
  });
});
