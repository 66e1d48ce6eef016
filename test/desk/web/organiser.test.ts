import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { CONTROLS } from '../../../src/report/hints.ts';
import { list, press, shows, visit } from '../../support/browser.ts';
import { caller, type TestDesk } from '../../support/desk.ts';
import { deskOn, deskProcessOn } from '../../support/desk-event.ts';
import { expectUsable, goTo, LAPTOP, PHONE } from '../../support/desk-pages.ts';
import { BOARD, folderWith } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';

/** Made-up names. One round of two legs at one table makes four sheets. */
const TEAMS = 'team\tplayer\tseat\nRed Foxes\tAna Reyes\tP1\nBlue Herons\t<b>Ben</b>\tP1\n';
const ANA = { team: 'Red Foxes', player: 'Ana Reyes' };
const BEN = { team: 'Blue Herons', player: '<b>Ben</b>' };
const leg = (number: number) => ({ round: '1', leg: String(number), table: '1' });

async function makeEvent(desk: TestDesk, teams = TEAMS, more = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries({ teams, legs: '2', ...more })) form.append(name, value);
  expect((await desk.organiser('POST', 'event', form)).status).toBe(200);
}

async function deskWithEvent(teams = TEAMS, more = {}) {
  const desk = await deskOn(folderWith());
  await makeEvent(desk, teams, more);
  return desk;
}

async function type(desk: TestDesk, typist: string, number: number, who: object, words: string, revision = 0) {
  await desk.typist(typist)('PUT', 'board', { ...leg(number), board: BOARD, revision: 0 });
  const sheet = { ...leg(number), ...who, words: words.split(' '), revision };
  expect((await desk.typist(typist)('PUT', 'sheet', sheet)).status).toBe(200);
}

/** With two slips: denail for denial, and raisd for raids. */
async function typeAll(desk: TestDesk) {
  await type(desk, 'Maria', 1, ANA, 'tear soil denail');
  await type(desk, 'Maria', 1, BEN, 'tear spied mind');
  await type(desk, 'Tom', 2, ANA, 'rail sail');
  await type(desk, 'Tom', 2, BEN, 'toes mined raisd');
}

const wordsOf = async (desk: TestDesk, number: number, { team }: typeof ANA) =>
  (await desk.organiser('GET', `sheet?${new URLSearchParams({ ...leg(number), team })}`)).body.content?.words.join(' ');
const openSheet = (page: Page, name: string) => page.getByRole('button', { name }).click();

describe.skipIf(!CHROMIUM)("the organiser's page", () => {
  test('makes the event whose draw it showed, and prints and downloads it', async () => {
    const desk = await deskOn(folderWith());
    const page = await visit(desk.links.organiser, LAPTOP);
    await page.getByLabel('Paste them').fill('Ana\nBen');
    await press(page, 'Show the draw');
    await page.locator('.fault').waitFor();
    await expectUsable(page);

    await page.getByLabel('Paste them').fill(await page.locator('pre').innerText());
    await page.getByLabel('Name of the event').fill('Spring Cup');
    await page.getByLabel('What counts').selectOption('big');
    await press(page, 'Show the draw');
    await shows(page, '2 teams, 4 players, 2 rounds and 24 sheets');
    await expectUsable(page);
    const redrawn = page.waitForResponse('**/draw');
    await press(page, 'Draw again');
    const { seats } = await (await redrawn).json();
    await press(page, 'Make the event');
    await shows(page, 'The event is ready.');
    const { body: event } = await desk.organiser('GET', 'event');
    expect(event).toMatchObject({ name: 'Spring Cup', rules: { minLength: 4 }, seats });

    const complaints: string[] = [];
    page.on('console', (message) => complaints.push(message.text()));
    await press(page, 'Print the papers');
    await expect.poll(() => page.frameLocator('iframe').locator('body').textContent()).toContain(event.seats[0].code);
    const downloading = page.waitForEvent('download');
    await press(page, 'Download the sheets');
    expect(readFileSync(await (await downloading).path(), 'utf8')).toMatch(/^\ufeffround,leg,table/);
    // The browser says only in its console that it has blocked a frame, its styles or its printing.
    expect(complaints).toEqual([]);
    await page.reload();
    await page.getByRole('heading', { name: 'Print and save' }).waitFor();
    await expectUsable(page);
  });

  test('answers one query at a press, keeps the others still, and shows what changed after the announcement', async () => {
    const desk = await deskWithEvent();
    await typeAll(desk);
    const page = await visit(desk.links.organiser, PHONE);
    await shows(page, '4 of 4 are in');
    await expectUsable(page);
    await goTo(page, 'Standings');
    await press(page, 'Announce the result');
    await shows(page, 'This result could still change.');
    await expectUsable(page);

    await goTo(page, 'Queries');
    const [first, second] = [page.locator('.question').first(), page.locator('.question').nth(1)];
    await second.waitFor();
    const placeOfSecond = () => second.evaluate((row) => row.getBoundingClientRect().top + scrollY);
    const before = await placeOfSecond();
    await first.getByRole('button', { name: 'It says denial' }).dblclick();
    await shows(page, '1 thing to check');
    expect(await placeOfSecond()).toBe(before);
    expect([await wordsOf(desk, 1, ANA), await wordsOf(desk, 2, BEN)]).toEqual([
      'tear soil denial',
      'toes mined raisd',
    ]);
    await expectUsable(page);
    await press(page, 'Undo');
    await shows(page, '2 things to check');
    expect(await wordsOf(desk, 1, ANA)).toBe('tear soil denail');
    await press(page, 'It says denial');
    await shows(page, '1 thing to check');
    await desk.organiser('POST', 'undo', { number: (await desk.organiser('GET', 'overview')).body.edits });
    await press(page, 'It says denial');
    await page.getByLabel('Show').selectOption('Tom');
    expect(await page.locator('.question').count()).toBe(1);
    await press(page, 'The paper says raisd');
    await shows(page, 'None is open');

    await goTo(page, 'Standings');
    await press(page, 'Announce the result');
    await press(page, 'Yes, announce it');
    await shows(page, 'Nothing has changed since.');
    await goTo(page, 'Judge');
    await page.getByLabel('Word', { exact: true }).fill('denial');
    await shows(page, 'On 1 sheet');
    await expectUsable(page);
    await press(page, 'Reject it');
    await shows(page, 'the judge rejected it');
    await goTo(page, 'Standings');
    await shows(page, 'from 4 to 1 point. Lost denial (not a word).');
    await expectUsable(page);
    await goTo(page, 'History');
    await list(page, 'Edits').getByRole('button', { name: 'Undo' }).first().click();
    await shows(page, /^Undone$/);
    await expectUsable(page);
    await goTo(page, 'Standings');
    await shows(page, 'Nothing has changed since.');
  });

  test('keeps an edit through a conflict, a reload, a closed tab and a restart of the desk', async () => {
    const desk = await deskProcessOn(folderWith());
    await makeEvent(desk);
    await type(desk, 'Maria', 1, ANA, 'tear soil');
    let page = await visit(desk.links.organiser, { ...LAPTOP, colorScheme: 'dark' });
    await openSheet(page, 'Ana Reyes (Red Foxes), round 1, leg 1, table 1: typed by Maria');
    await press(page, 'Change the words or player');
    await page.keyboard.type('3. spied.');
    await type(desk, 'Maria', 1, ANA, 'tear soil mind', 1);
    await shows(page, 'This sheet has changed since you began.');
    expect(await page.locator('.differences dd').allTextContents()).toEqual(['spied', 'mind']);
    await press(page, 'Save the sheet');
    await page.locator('.fault').waitFor();
    expect(await wordsOf(desk, 1, ANA)).toBe('tear soil mind');
    await expectUsable(page);

    await page.reload();
    await shows(page, 'This sheet has changed since you began.');
    const closed = page;
    await closed.close();
    page = await closed.context().newPage();
    await page.goto(closed.url());
    await openSheet(page, 'Ana Reyes (Red Foxes), round 1, leg 1, table 1: typed by Maria');
    await press(page, 'Keep my version');
    await desk.kill();
    await shows(page, 'The desk does not answer.');
    const again = await deskProcessOn(desk.folder, { port: desk.port });
    await page.getByText('The desk does not answer.').waitFor({ state: 'hidden' });
    await press(page, 'Save the sheet');
    await shows(page, 'The sheet of Ana Reyes is saved.');
    expect(await wordsOf(again, 1, ANA)).toBe('tear soil spied');

    await press(page, 'Ask for a second typing');
    await shows(page, 'Hand the paper to someone');
    await again.typist('Tom')('PUT', 'second-typing', { ...leg(1), ...ANA, words: ['tears', 'soil', 'spied'] });
    await shows(page, 'Only in the second typing, by Tom');
    expect(await page.locator('.differences dd').allTextContents()).toEqual(['tear', 'tears']);
    await press(page, 'Use the second');
    await expect.poll(() => wordsOf(again, 1, ANA)).toBe('tears soil spied');
  });

  test('asks before an undo takes away a typed sheet, and then says what it changed', async () => {
    const desk = await deskWithEvent();
    await typeAll(desk);
    const page = await visit(desk.links.organiser, PHONE);
    await goTo(page, 'History');
    const undo = list(page, 'Edits').getByRole('button', { name: 'Undo' }).first();
    await undo.click();
    await shows(page, 'This takes away typed work');
    await press(page, 'No, keep it');
    await undo.click();
    await press(page, 'Yes, take it away');
    await shows(page, /is undone.* goes from/);
  });

  test("takes a substitute's sheet, a board, a forfeit, an adjustment, a name and a file", async () => {
    const desk = await deskWithEvent();
    const page = await visit(desk.links.organiser, LAPTOP);
    await goTo(page, 'Judge');
    await press(page, 'Players');
    await list(page, 'Add a substitute').getByLabel('Team').selectOption('Red Foxes');
    await page.getByLabel("The substitute's name").fill('Eli Moreau');
    await press(page, 'Add the substitute');
    await page.getByLabel('Whose name').selectOption({ label: '<b>Ben</b>' });
    await page.getByLabel('The right name').fill('Ben Lind');
    await press(page, 'Correct the name');
    await page.getByLabel('Whose points').selectOption({ label: 'Ben Lind' });
    await page.getByLabel('Points', { exact: true }).fill('-2');
    await press(page, 'Adjust the points');
    await page.getByLabel('Who forfeits').selectOption({ label: 'Ana Reyes' });
    await list(page, 'Forfeit').getByLabel('Leg').selectOption('2');
    await press(page, 'Forfeit leg 2 of every round');
    await shows(page, 'forfeits leg 2');
    await expectUsable(page);
    await press(page, 'Typed files');
    const buffer = Buffer.from('round,leg,table,team,player,words\n1,1,1,Blue Herons,Ben Lind,tear spied\n');
    await page.getByLabel('Drop files here').setInputFiles({ name: 'pile.csv', mimeType: 'text/csv', buffer });
    await press(page, 'Add them to the event');
    await list(page, 'What was added').waitFor();

    await goTo(page, 'Sheets');
    await page.getByLabel('Find a sheet').fill('ana');
    await openSheet(page, 'leg 1');
    await press(page, 'Type the board');
    await page.keyboard.type('tearsoilqidnspem');
    await press(page, 'Save the board');
    await press(page, 'Type this sheet');
    await page.keyboard.type('tear denail');
    await shows(page, 'Check against the paper: denail not on the board');
    await expectUsable(page);
    await page.getByLabel('The words, just as').fill('tear denial');
    await page.getByText('Check against the paper').waitFor({ state: 'hidden' });
    await page.getByLabel('Played by').selectOption('Eli Moreau');
    await press(page, 'Save the sheet');
    await shows(page, '3 points from 2 words.');
    const { body: scores } = await desk.organiser('GET', 'scores');
    expect(scores.games[0].board).toBe(BOARD);
    // Ben's 2 points for spied are taken away again.
    const points = Object.fromEntries(scores.players.map(({ player, points }) => [player, points]));
    expect(points).toEqual({ 'Eli Moreau': 3, 'Ben Lind': 0, 'Ana Reyes': 0 });
    const { body: overview } = await desk.organiser('GET', 'overview');
    expect(overview.seats.map(({ state }) => state).sort()).toEqual(['forfeited', 'missing', 'typed', 'typed']);
  });

  test("runs the projector, and replaces the typists' link", async () => {
    const desk = await deskWithEvent();
    await typeAll(desk);
    const projected = async () => (await desk.organiser('GET', 'projector')).body;
    const page = await visit(desk.links.organiser, PHONE);
    await goTo(page, 'Projector');
    await page.getByLabel('Minutes').fill('1.5');
    await press(page, 'Start the clock');
    await press(page, 'Pause');
    await press(page, 'Hold the standings');
    await press(page, 'Reveal the last team');
    await shows(page, 'The room sees the last 1 of the 2 teams.');
    expect(await projected()).toMatchObject({ clock: { seconds: 90, since: null }, teams: [{ rank: 2 }], hidden: 1 });
    await expectUsable(page);
    await press(page, 'Release: show them all');
    await expect.poll(async () => (await projected()).teams.length).toBe(2);

    await goTo(page, 'Typists');
    await press(page, "Replace the typists' link");
    await expectUsable(page);
    await press(page, 'Yes, replace it');
    const link = () => page.getByRole('textbox', { name: "The typists' link" }).inputValue();
    await expect.poll(link).not.toBe(desk.links.typist);
    const newKey = new URLSearchParams(new URL(await link()).hash.slice(1)).get('key')!;
    expect((await desk.typist()('GET', 'event')).status).toBe(401);
    expect((await caller(desk.url, newKey)('GET', 'event')).status).toBe(200);
  });

  test('runs a head-to-head event with a bye, rolled boards and words that count until challenged', async () => {
    const desk = await deskOn(folderWith());
    const page = await visit(desk.links.organiser, LAPTOP);
    await page.getByLabel('Paste them').fill(`${TEAMS}Green Owls\tCy Doe\tP1`);
    await page.getByLabel('Team against team').check();
    await page.locator('select[name=boards]').selectOption('rolled');
    await page.getByText('Dice, penalties').click();
    await page.getByLabel('Words to look up').selectOption('challenged');
    await press(page, 'Show the draw');
    await shows(page, 'Not playing in this round: Green Owls.');
    await press(page, 'Make the event');
    await goTo(page, 'Sheets');
    await page.locator('button.seat').first().click();
    await shows(page, 'Rolled in advance');

    await press(page, 'Change the board');
    await page.keyboard.type('tearsoilqidnspem');
    await press(page, 'Save the board');
    await press(page, 'Type this sheet');
    await page.keyboard.type('tear tsoa');
    await press(page, 'Save the sheet');
    await shows(page, '2 points from 2 words.');
    await page.getByRole('button', { name: 'tsoa' }).click();
    await shows(page, 'is not in the dictionary. It is on the board.');
    await press(page, 'Challenge it');
    await shows(page, 'table 1 · not a word');
    expect((await desk.organiser('GET', 'scores')).body.players[0].points).toBe(1);
  });

  test('suggests a final of no more teams than the event has', async () => {
    const desk = await deskWithEvent();
    const page = await visit(desk.links.organiser, LAPTOP);
    await goTo(page, 'Draw');
    expect(await page.getByLabel('How many teams').inputValue()).toBe('2');
  });

  test('says which leg the clock begins, and rings the bell on any screen', async () => {
    const desk = await deskWithEvent();
    await type(desk, 'Maria', 1, ANA, 'tear');
    const page = await visit(desk.links.organiser, LAPTOP);
    await page.evaluate(
      'window.tones = 0; void (OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++)',
    );
    await goTo(page, 'Projector');
    await shows(page, 'Starting the clock begins round 1, leg 2.');
    await goTo(page, 'Queries');
    await desk.organiser('POST', 'display', { do: 'start-clock', seconds: 1 });
    await expect.poll(() => page.evaluate('tones'), { timeout: 20_000 }).toBeGreaterThan(0);
  });

  test('says when the key is wrong or a file is broken, and shows a large day a part at a time', async () => {
    const rows = Array.from({ length: 16 }, (_, index) => `Team ${index >> 2},Player ${index},P${(index % 4) + 1}`);
    const desk = await deskWithEvent(['team,player,seat', ...rows].join('\n'), { rounds: '100', legs: '3' });
    const page = await visit(`${desk.url}/#key=wrong`, LAPTOP);
    await shows(page, "This page needs the organiser's link.");
    await expectUsable(page);
    await page.goto(desk.links.organiser);
    await shows(page, '0 of 4,800 are in');
    expect(await page.locator('button.seat').count()).toBe(400);
    await page.getByLabel('Part of the day').selectOption('11');
    await list(page, 'Round 100').waitFor();

    desk.write('schedule.csv', 'nonsense');
    await shows(page, "The event's folder can't be read just now.");
    await shows(page, '0 of 4,800 are in');
  });

  test('the encoding of a file that is not UTF-8 is chosen beside the message', async () => {
    const folder = folderWith();
    const desk = await deskOn(folder);
    await makeEvent(desk, 'team,player,seat\nRed,José,P1\nBlue,Zoë,P1\n');
    const fileOf = (row: string) => Buffer.from(`round,leg,player,words\n1,1,${row}\n`, 'latin1');
    mkdirSync(join(folder, 'sheets'), { recursive: true });
    writeFileSync(join(folder, 'sheets/mac.csv'), fileOf('Jos\x8e,tear'));
    const page = await visit(desk.links.organiser, LAPTOP);
    await goTo(page, 'Queries');
    await page.getByLabel(CONTROLS.encoding).selectOption('macintosh');
    await press(page, 'Read the files again');
    await page.getByLabel(CONTROLS.encoding).waitFor({ state: 'detached' });
    expect(JSON.parse(desk.read('event.json')).encoding).toBe('macintosh');

    await goTo(page, 'Judge');
    await press(page, 'Typed files');
    const file = { name: 'windows.csv', mimeType: 'text/csv', buffer: fileOf('Zoë,soil') };
    await page.getByLabel('Drop files here').setInputFiles(file);
    await press(page, 'Add them to the event');
    await shows(page, /windows\.csv: Line 2 is not text/);
    await page.getByLabel(CONTROLS.encoding).first().selectOption('windows-1252');
    await press(page, 'Add them to the event');
    await list(page, 'What was added').waitFor();
    expect(desk.read('sheets/windows.csv')).toContain('Zoë');
  });
});
