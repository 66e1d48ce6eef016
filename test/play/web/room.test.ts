import { readFileSync } from 'node:fs';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../../support/accessibility.ts';
import { enter, list, press, shows, visit, wordsIn } from '../../support/browser.ts';
import { expectOnScreen, PHONE, SMALL_PHONE } from '../../support/game-pages.ts';
import { BOARD, joggleJson } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';
import { startRelay } from '../../support/relay.ts';
import { joinRoom } from '../../support/rooms.ts';

const SITE = inject('site');
const SILENT = { requests: true, answers: true };

async function joinAs(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join the room');
}

/** Enters words without waiting for their answers. */
async function send(page, ...words) {
  for (const word of words) {
    await page.getByLabel('Your word', { exact: true }).fill(word);
    await page.keyboard.press('Enter');
  }
}

describe.skipIf(!CHROMIUM)('a room in a browser', () => {
  /** Ana is a program, and starts the game. Ben plays on a phone, behind a relay. */
  async function benBehindRelay(code, seconds, phone = PHONE) {
    const ana = await joinRoom(SITE, code, 'Ana Li', { board: BOARD, seconds });
    onTestFinished(() => ana.close());
    const relay = await startRelay(SITE);
    const link = `${relay.url}/?room=${code}`;
    const ben = await visit(link, phone);
    await joinAs(ben, 'Ben Cole');
    await shows(ben, 'to start');
    ana.send({ type: 'start' });
    await ben.getByRole('timer').waitFor();
    return { ana, ben, relay, link };
  }

  test('words wait while the network is silent, outlast a reload, and are then each answered once', async () => {
    const { ana, ben, relay, link } = await benBehindRelay('SILENT', 600, SMALL_PHONE);
    await expectOnScreen(ben.locator('.stage'));
    const topOfBoard = () => ben.locator('.tray').evaluate((tray) => tray.getBoundingClientRect().top);
    const before = await topOfBoard();
    // The first word reaches the server, but its answer is lost.
    relay.drops.answers = true;
    await send(ben, 'tear');
    await expect.poll(() => ana.view().players[1].count).toBe(1);
    Object.assign(relay.drops, SILENT);
    await send(ben, 'zebra', 'squid');
    await expectOnScreen(ben.getByText('The connection is lost'));
    await expectOnScreen(ben.getByText('Waiting for the server: tear, zebra, squid'));
    expect(await topOfBoard()).toBe(before);
    await expectAccessible(ben);

    await ben.goto('about:blank');
    relay.mend();
    await ben.goto(link);
    await shows(ben, 'squid: 2 points');
    expect(await ben.locator('.feedback').innerText()).toMatch(/^zebra is not on the board.*\nsquid: 2 points\s*$/);
    await expect.poll(() => wordsIn(ben, 'Your words')).toEqual(['squid', 'tear']);
  });

  test('a word that is held up past the end is said to be late, and the missed result is told and kept', async () => {
    const { ana, ben, relay } = await benBehindRelay('LATE', 7);
    await enter(ben, 'denial');
    Object.assign(relay.drops, SILENT);
    await send(ben, 'squid');
    await shows(ben, 'Time is up. Waiting for the result');
    await expect.poll(() => ana.view().phase).toBe('ended');
    ana.send({ type: 'start' });
    await expect.poll(() => ana.view().phase).toBe('playing');
    relay.mend();
    await expectOnScreen(ben.getByText('Too late to count: squid.'));
    await shows(ben, 'Game 1 ended while you were cut off. You scored 3 points in it. You win with 3 points.');
    expect(await wordsIn(ben, 'Your words')).toEqual([]);

    ben.on('dialog', (dialog) => dialog.accept());
    await press(ben, 'Leave');
    const firstGame = list(ben, 'Recent games').getByRole('listitem').filter({ hasText: 'Room LATE, game 1' });
    await firstGame.getByRole('button', { name: 'Open' }).click();
    await shows(ben, 'You win with 3 points');
    expect(await wordsIn(ben, 'Your words')).toEqual(['denial']);
    expect(await wordsIn(ben, 'Missed, common')).toContain('squid');
  });

  test('a player returns to their seat under their name in another letter case, with the words stored in format 1', async () => {
    const { ben, link } = await benBehindRelay('CASE', 600);
    await enter(ben, 'tear');
    const otherTab = await ben.context().newPage();
    await otherTab.goto(link);
    await otherTab.evaluate(
      (words) => {
        const [{ key }] = JSON.parse(localStorage.getItem('joggle room CASE seats'));
        localStorage.setItem(`joggle room CASE words ${key}`, words);
      },
      readFileSync('fixtures/formats/room-words-v1.json', 'utf8'),
    );
    await joinAs(otherTab, ' ben  COLE');
    await expect.poll(() => wordsIn(otherTab, 'Your words')).toEqual(['soil', 'tear']);
    await shows(otherTab, 'Too late to count: denial.');
    await shows(ben, 'You have joined this room from somewhere else.');
  });

  test('Leave asks first while a word waits, and coming back asks for the name again', async () => {
    const { ben, relay, link } = await benBehindRelay('LEAVE', 600);
    Object.assign(relay.drops, SILENT);
    await send(ben, 'squid');
    const questions = [];
    ben.on('dialog', (dialog) => (questions.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss()));
    await press(ben, 'Leave');
    await press(ben, 'Leave');
    expect(questions).toEqual(Array(2).fill('The room has not yet received 1 word of yours. Leave anyway?'));
    relay.mend();
    await ben.goto(link);
    await expect.poll(() => ben.getByLabel('Your name').getAttribute('autocorrect')).toBe('off');
    await joinAs(ben, 'Ben Cole');
    await shows(ben, 'squid: 2 points');
  });

  test('in mid-game, Leave, a link, Back and closing the tab ask first, and before the game none does', async () => {
    const ana = await joinRoom(SITE, 'STAY', 'Ana', { board: BOARD });
    onTestFinished(() => ana.close());
    const ben = await visit(`${SITE}/?room=STAY`);
    const questions = [];
    ben.on('dialog', (dialog) => dialog.dismiss().then(() => questions.push(dialog.message() || dialog.type())));
    await joinAs(ben, 'Ben');
    await shows(ben, 'to start');
    await ben.reload();
    await shows(ben, 'to start');
    ana.send({ type: 'start' });
    await enter(ben, 'tear');
    const ways = [
      () => press(ben, 'Leave'),
      () => ben.getByRole('link', { name: 'Solve' }).click({ noWaitAfter: true }),
      () => ben.evaluate(() => history.back()),
      () => ben.close({ runBeforeUnload: true }),
    ];
    for (const [index, leave] of ways.entries()) {
      await leave();
      await expect.poll(() => questions).toHaveLength(index + 1);
    }
    expect(questions).toEqual(['The game will go on without you. Leave anyway?', ...Array(3).fill('beforeunload')]);
    await enter(ben, 'squid');
  });

  test('a time past the limit, or a setting that the server refuses, gets a message', async () => {
    const page = await visit(`${SITE}/?seconds=5000`);
    await press(page, 'Make a room');
    await shows(page, "A room's games need a limit, of 1 to 1,200 seconds");
    for (const [query, message] of [
      ['dice=marbles', 'There is no dice set "marbles"'],
      ['rules=marbles', /"marbles".* standard, big or super-big/],
    ]) {
      await page.goto(`${SITE}/?${query}`);
      await press(page, 'Make a room');
      await shows(page, message);
    }
    await page.goto(`${SITE}/?dictionary=marbles`);
    await press(page, 'Make a room');
    await page.getByLabel('Your name').fill('Ana Li');
    await press(page, 'Open the room');
    await shows(page, /no dictionary.* "marbles"/);
  });

  test('two play a game, and get standings and sheets that agree', async () => {
    const ana = await visit(`${SITE}/?board=${BOARD}&seconds=8`);
    await press(ana, 'Make a room');
    await ana.reload();
    await ana.getByLabel('Your name').fill('Ana');
    await press(ana, 'Open the room');
    await ana.getByRole('img', { name: 'A QR code' }).waitFor();
    const code = new URL(await ana.getByLabel('A link to this room').inputValue()).searchParams.get('room');
    const ben = await joinRoom(SITE, code, '<b>Ben');
    onTestFinished(() => ben.close());
    await shows(ana, '<b>Ben');
    await shows(ana, 'the host chose the first board');
    await expectAccessible(ana);
    await press(ana, 'Start');
    await expect.poll(() => ben.view().phase).toBe('playing');
    for (const word of ['tear', 'squid']) ben.enter(word);
    await send(ana, 'tear', 'soil');

    await shows(ana, '<b>Ben wins with 2 points');
    const standings = ana.getByRole('table', { name: 'Standings after 1 game' });
    expect(await standings.locator('td').allTextContents()).toEqual('1 <b>Ben 1 2 2 Ana 0 1'.split(' '));
    const [download] = await Promise.all([ana.waitForEvent('download'), press(ana, 'Download sheets')]);
    expect(await ana.getByText('The sheets are in').innerText()).toContain('The Score page and joggle score read it.');
    await expectAccessible(ana);
    expect(joggleJson(['score', await download.path()]).players).toMatchObject([
      { player: '<b>Ben', points: 2 },
      { player: 'Ana', points: 1 },
    ]);
  });
});
