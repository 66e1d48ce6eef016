// The one-file Joggle, opened from a disk.
import { readFileSync, statSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Problem, problemReply, STATUSES } from '../../src/http/problem.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { enter, list, press, shows, visit, wordsIn } from '../support/browser.ts';
import { runOutTheClock } from '../support/game-pages.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';
import { ROOT } from '../support/processes.ts';

/** The page, with every address that it asks for besides its own. */
async function openStandalone() {
  const cwd = folderWith();
  expect(joggle(['standalone', '-o', 'joggle.html'], { cwd }).status).toBe(0);
  const path = join(cwd, 'joggle.html');
  expect(statSync(path).size).toBeLessThanOrEqual(1_500_000);
  const page = await visit('about:blank', { offline: true });
  const requests = [];
  page.context().on('request', (request) => /^(?:blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  return { page, expectNoRequest: () => expect([...new Set(requests)]).toEqual([pathToFileURL(path).href]) };
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}

const sheetsField = (page) => page.locator('input[type=file]').first();

test('it scores a dropped event as the command does, and gives its report and workbook', async () => {
  const { page, expectNoRequest } = await openStandalone();
  // This event has a final, and the dictionary of release 1.
  const folder = join(ROOT, 'fixtures/formats/event-v2-stages');
  await page.locator('input[webkitdirectory]').first().setInputFiles(folder);
  await press(page, 'Score');
  await shows(page, /First: Ana Reyes/);
  const csv = (await downloaded(page, 'CSV')).toString().replace('\ufeff', '');
  expect(csv).toBe(joggle(['score', folder, '--format', 'csv']).stdout);
  expect((await downloaded(page, 'Download the report')).toString()).toContain('Made-up club night');
  expect((await downloaded(page, 'Workbook')).toString('latin1', 0, 2)).toBe('PK');
  await expectAccessible(page);
  expectNoRequest();
});

test("it reads a zip with an event's own word list, and a workbook, and says what is wrong with a bad file", async () => {
  const { page } = await openStandalone();
  const text = (content) => new TextEncoder().encode(content);
  const zip = zipSync({
    'event.json': text('{"formatVersion": 1, "dictionary": "./words.txt.gz"}'),
    'words.txt.gz': gzipSync('tear\nsoi\n'),
    'teams.csv': text('team,player,seat\nRed,Ana Li,P1\nBlue,Ben Cole,P1\n'),
    'schedule.csv': text('round,leg,table,team,seat,player\n1,1,1,Red,P1,Ana Li\n1,1,1,Blue,P1,Ben Cole\n'),
    'boards.csv': text(`board\n${BOARD}\n`),
    'sheets/a.csv': text('player,words\nAna Li,tear soi\nBen Cole,soil squid\n'),
  });
  await sheetsField(page).setInputFiles({ name: 'cup.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await press(page, 'Score');
  await shows(page, /Red, with 2 points/);

  await page.reload();
  const workbook = join(ROOT, 'test/fixtures/faults/sheets.ods');
  await sheetsField(page).setInputFiles(workbook);
  await page.getByLabel('Or one board for every game').fill('TEAR/SOI');
  await press(page, 'Score');
  expect(await page.getByRole('alert').textContent()).toMatch(/row/i);
  await page.getByLabel('Or one board for every game').fill(BOARD);
  await press(page, 'Score');
  const [leader] = joggleJson(['score', workbook, '--board', BOARD]).players;
  await page.getByRole('cell', { name: leader.player }).first().waitFor();
});

test('it solves and plays, and offers nothing that needs a server', async () => {
  const { page, expectNoRequest } = await openStandalone();
  await page.getByRole('link', { name: 'Solve' }).click();
  await page.getByLabel('The board, row by row').fill(BOARD);
  expect(await page.getByRole('heading', { level: 1 }).allTextContents()).toEqual(['Every word on a board']);
  await press(page, 'Solve');
  await shows(page, `${joggleJson(['solve', BOARD]).count} words`);
  expect(await wordsIn(page, '5 letters')).toContain('squid');

  await page.getByRole('link', { name: 'Play' }).click();
  await shows(page, 'How many words can you find?');
  expect(await page.getByRole('button', { name: /room|Join/ }).count()).toBe(0);
  await page.getByText('More options').click();
  await page.getByLabel('Your own board').fill(BOARD);
  await press(page, 'Play');
  await enter(page, 'squid');
  expect(await page.getByRole('button', { name: 'Share' }).count()).toBe(0);
  await page.reload();
  await list(page, 'Your words').getByText('squid').waitFor();
  await expectAccessible(page);
  expectNoRequest();
});

test('Back and Forward return to each page as it was left, and a game waits meanwhile', async () => {
  const page = await visit(`${pathToFileURL(join(ROOT, 'dist/web/standalone.html'))}#solve`);
  const isAt = (name) => page.locator('nav [aria-current]', { hasText: name }).waitFor();
  await page.getByLabel('The board, row by row').fill(BOARD);
  await press(page, 'Solve');
  await list(page, '5 letters').waitFor();
  await page.getByRole('link', { name: 'Play' }).click();
  await press(page, 'Play');
  await page.getByRole('timer').waitFor();
  await page.goBack();
  await isAt('Solve');
  await list(page, '5 letters').getByText('squid').waitFor();
  await runOutTheClock(page);
  await page.goForward();
  await isAt('Play');
  await shows(page, 'Paused');
  expect(new URL(page.url()).search).toBe('');
});

test("the routes' errors have HTTP's own titles, with no Node to give them", () => {
  for (const [code, status] of Object.entries(STATUSES)) {
    expect(JSON.parse(problemReply(new Problem(code, '')).body).title).toBe(STATUS_CODES[status]);
  }
});
