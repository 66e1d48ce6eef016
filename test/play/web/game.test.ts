import { readFileSync } from 'node:fs';
import { describe, expect, inject, test } from 'vitest';
import { solve } from '../../../src/index.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { centreOf, enter, list, press, shownPath, shows, visit, wordsIn } from '../../support/browser.ts';
import { expectOnScreen, openKeyboard, PHONE, runOutTheClock, SMALL_PHONE, tap } from '../../support/game-pages.ts';
import { BOARD, joggleJson } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';
import { startRelay } from '../../support/relay.ts';

const SITE = inject('site');
const pathOf = (word) => solve(BOARD).words.find((found) => found.word === word).path;
const field = (page) => page.getByLabel('Your word', { exact: true });

describe.skipIf(!CHROMIUM)('in a browser', () => {
  async function playing(query = '', options = {}) {
    const page = await visit(`${SITE}/?board=${BOARD}${query}`, options);
    await press(page, 'Play');
    await page.getByRole('timer').waitFor();
    return page;
  }

  test('a link may carry house rules, which a reload keeps and another link replaces', async () => {
    const page = await playing('&computer=perfect&rude=true&shared=keep&letterPoints=q=10');
    await enter(page, 'squid');
    await shows(page, 'squid: 14 points');
    await page.reload();
    await page.getByRole('timer').waitFor();
    await page.clock.setFixedTime(Date.now() + 121_000);
    await shows(page, `Computer wins with ${solve(BOARD, { rules: { letterPoints: { q: 10 } } }).points} points`);
    await page.goto(`${SITE}/?board=${BOARD}&computer=perfect`);
    await shows(page, 'scores for neither');
  });

  test('a whole game by typing and dragging, with paths from both lists', async () => {
    const page = await playing('&computer=beginner');
    await enter(page, 'zebra');
    await shows(page, 'zebra is not on the board');
    await enter(page, 'squid', 'squid');
    await shows(page, 'you already have it');
    // A stray tap on a neighbour must not become part of the drag.
    await page.locator('[data-cell="9"]').click();
    for (const [step, cell] of pathOf('denial').entries()) {
      const { x, y } = await centreOf(page, cell);
      // Off centre, as a hand is: a diagonal must still clip no neighbour.
      await page.mouse.move(x + 9, y - 6, { steps: 6 });
      if (step === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await shows(page, 'denial: 3 points');

    await page.clock.setFixedTime(Date.now() + 121_000);
    await shows(page, /^(You win|Computer wins) with/);
    expect(await wordsIn(page, 'Your words')).toEqual(['squid', 'denial']);
    for (const [name, word] of [
      ['Your words', 'squid'],
      ['Missed, common', 'spend'],
      ['Missed, obscure', 'ain'],
    ]) {
      await list(page, name).getByText(word, { exact: true }).click();
      await expect.poll(() => shownPath(page)).toEqual(pathOf(word));
    }
  });

  test('on a phone, a finger drags a word across the turned board, and nothing spills sideways', async () => {
    const page = await playing('', PHONE);
    await press(page, 'Rotate');
    const screen = await page.context().newCDPSession(page);
    for (const [step, cell] of pathOf('squid').entries()) {
      const type = step === 0 ? 'touchStart' : 'touchMove';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [await centreOf(page, cell)] });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await shows(page, 'squid: 2 points');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test('turning, pausing and a reload in mid-game keep the words, hints, highlight and clock', async () => {
    const page = await playing();
    await enter(page, 'squid', 'tear');
    await press(page, 'Hint');
    await list(page, 'Your words').getByText('squid').click();
    await press(page, 'Rotate');
    await press(page, 'Pause');
    const clock = await page.getByRole('timer').textContent();
    await page.reload();
    await shows(page, 'Paused');
    expect([await page.getByRole('timer').textContent(), await page.locator('.cubes').textContent()]).toEqual([
      clock,
      '',
    ]);
    await press(page, 'Resume');
    await page.reload();
    await shows(page, /^Hint: \d letters/);
    await shows(page, 'assisted');
    expect([await wordsIn(page, 'Your words'), await shownPath(page)]).toEqual([['tear', 'squid'], pathOf('squid')]);
    expect(await page.getByRole('cell').allTextContents()).toEqual('S Qu S T P I O E E D I A M N L R'.split(' '));
    await list(page, 'Your words').getByText('tear').click();
    await page.keyboard.type('squid\n');
    await shows(page, 'you already have it');
    expect(await page.locator('.points').textContent()).toBe('3 points');
  });

  test('a saved game of each format still opens', async () => {
    const page = await visit(SITE);
    for (const version of [1, 2, 3]) {
      const saved = readFileSync(`fixtures/formats/game-v${version}.json`, 'utf8');
      // The fixtures are one game in three versions, and the history would hold the last one's progress.
      await page.evaluate(() => localStorage.clear());
      await page.evaluate((text) => sessionStorage.setItem('joggle game', text), saved);
      await page.reload();
      await press(page, 'Resume');
      await expect.poll(() => shownPath(page)).toEqual([0, 1, 2, 3]);
      expect([await wordsIn(page, 'Your words'), await field(page).inputValue()]).toEqual([['quite'], 'qu']);
    }
  });

  test('a link shares the board, with its Qu, and its rules', async () => {
    const page = await visit(`${SITE}/?board=QuI/TE&reuse=true&seconds=0`);
    await press(page, 'Play');
    await press(page, 'Share');
    const friend = await visit(await page.getByLabel('A link to this board').inputValue());
    await press(friend, 'Play');
    await enter(friend, 'quit', 'quite', 'tit');
    expect([await friend.locator('.cube').count(), await friend.locator('.points').textContent()]).toEqual([
      4,
      '4 points',
    ]);
    await friend.goto(`${SITE}/?board=QuI/TE&seconds=60`);
    await shows(friend, 'A board is waiting');
  });

  test('a seed rolls the board that the command line rolls, and the keyboard alone plays it', async () => {
    const [board] = joggleJson(['roll', '--seed', 'keys', '--dice', 'big']).boards;
    const page = await visit(`${SITE}/?seed=keys&dice=big`);
    async function tabTo(text) {
      const hasFocus = () => page.evaluate((wanted) => document.activeElement.textContent.startsWith(wanted), text);
      for (let presses = 0; !(await hasFocus()); presses++) {
        expect(presses, `Tab never reached ${text}`).toBeLessThan(40);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    }
    await page.getByLabel('Dice').focus();
    await tabTo('Play');
    await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Your word');
    const [{ word, path }] = solve(board).words;
    await page.keyboard.type(`${word}\n`);
    await tabTo('Hint');
    await shows(page, /^Hint: /);
    await tabTo('Pause');
    await shows(page, 'Paused');
    await tabTo('Resume');
    await tabTo('Finish');
    await shows(page, 'You scored');
    await tabTo(word);
    await expect.poll(() => shownPath(page)).toEqual(path);
    await page.locator('button:enabled', { hasText: 'Play again' }).waitFor();
    await tabTo('Play again');
    await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toBe('Your word');
  });

  test("on a touch screen the field waits to be touched, but takes a real keyboard's letters at once", async () => {
    const page = await playing('', PHONE);
    await page.locator('.stage:focus').waitFor();
    await page.keyboard.type('squid\n');
    await shows(page, 'squid: 2 points');
  });

  test('on a phone, the count of words left shows without moving the clock or the board', async () => {
    const page = await playing('', PHONE);
    await page.locator('.stage:focus').waitFor();
    await press(page, 'Words left');
    await expectOnScreen(page.getByRole('button', { name: /^\d+ left$/ }));
    await enter(page, 'squid');
    await expectOnScreen(page.getByRole('timer'));
  });

  test('on a small phone, a hint and a long score leave the board where it is', async () => {
    const page = await playing('&seconds=600&letterPoints=q=200', SMALL_PHONE);
    const topOfBoard = () => page.locator('.tray').evaluate((tray) => tray.getBoundingClientRect().top + scrollY);
    const before = await topOfBoard();
    await enter(page, 'squid');
    await press(page, 'Hint');
    await shows(page, 'assisted');
    expect(await topOfBoard()).toBe(before);
    expect(await page.locator('.meter').evaluate((meter) => meter.scrollWidth - meter.clientWidth)).toBe(0);
  });

  test.each([
    ['iOS', 320, 454, 230],
    ['iOS', 390, 664, 370],
    ['Android', 360, 560, 290],
    ['Android', 640, 300, 130],
  ])("above %s's keyboard at %i by %i, the clock, board, field and answer are in sight", async (system, ...sizes) => {
    const [width, height, left] = sizes;
    const page = await playing('', { ...PHONE, viewport: { width, height } });
    await field(page).tap();
    await openKeyboard(page, system, left);
    await enter(page, 'zebra');
    for (const part of ['.clock', '.tray', '.entry input', '.answer']) await expectOnScreen(page.locator(part));
  });

  test('a game waits, with no question, while its player is on another page', async () => {
    const page = await playing();
    const questions = [];
    page.on('dialog', (dialog) => questions.push(dialog.type()) && dialog.accept());
    await enter(page, 'squid');
    await page.getByRole('link', { name: 'Solve' }).click();
    await shows(page, 'Every word on a board');
    await runOutTheClock(page);
    await page.goBack();
    await press(page, 'Resume');
    await enter(page, 'tear');
    expect([await wordsIn(page, 'Your words'), questions]).toEqual([['tear', 'squid'], []]);
  });

  test('a half-tapped word stays in step with the field, which has no autocorrect, and a wrong tap can be undone', async () => {
    const page = await playing();
    expect(await field(page).getAttribute('autocorrect')).toBe('off');
    const isAt = (typed, path) =>
      expect.poll(async () => [await field(page).inputValue(), await shownPath(page)]).toEqual([typed, path]);
    await tap(page, 4, 8);
    await page.keyboard.press('Backspace');
    await isAt('s', [4]);
    await tap(page, 5, 6);
    await isAt('soi', [4, 5, 6]);
    await page.reload();
    await tap(page, 7);
    await isAt('soil', [4, 5, 6, 7]);
    // A cube that is no neighbour starts a new word, and Undo brings the old one back.
    await tap(page, 12);
    await isAt('s', [12]);
    await press(page, 'Undo');
    await isAt('soil', [4, 5, 6, 7]);
    await press(page, 'Undo');
    await isAt('soi', [4, 5, 6]);
    await tap(page, 4);
    await isAt('s', [4]);
    await press(page, 'Hint');
    await tap(page, 0);
    await page.keyboard.type('e');
    await tap(page, 2, 2);
    await shows(page, 'tea: 1 point');
  });

  test('a late tap on a phone hits no button, and the result outlasts the next game', async () => {
    const page = await playing('', PHONE);
    await enter(page, 'squid');
    // The page itself taps, in the instant that the button appears.
    await page.evaluate(() =>
      new MutationObserver((_, observer) => {
        const again = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Play again');
        again?.click();
        if (again) observer.disconnect();
      }).observe(document.body, { childList: true, subtree: true }),
    );
    await runOutTheClock(page);
    await shows(page, 'This is your best score');
    await press(page, 'Share');
    await expectOnScreen(page.getByLabel('A link to this board'));
    expect(await wordsIn(page, 'Your words')).toEqual(['squid']);

    await press(page, 'Play again');
    await press(page, 'Pause');
    await press(page, 'Options');
    await list(page, 'Best scores').getByText('2 points').waitFor();
    await expectAccessible(page);
    await press(page, 'Open');
    await shows(page, 'You scored 2 points');
  });

  test("a friend's link shows its own dice and rules, and leaves a paused game to go back to", async () => {
    const page = await playing();
    await enter(page, 'squid');
    await press(page, 'Pause');
    await page.goto(`${SITE}/?board=TEARS/SOILS/QuIDNS/SPEMS/ABCDE&seconds=45&reuse=true&rules=big`);
    await shows(page, '5 × 5, 45 seconds, English words of 4 letters or more, a cube may be used again in a word.');
    expect([await page.getByLabel('Dice').inputValue(), await page.locator('.cube').count()]).toEqual(['big', 25]);
    await page.getByLabel('Time').selectOption('90 seconds');
    await press(page, 'Play');
    await page
      .getByRole('timer')
      .getByText(/^1:[0-3]\d$/)
      .waitFor();
    await press(page, 'Finish');
    await press(page, 'Options');
    await press(page, 'Continue');
    await press(page, 'Resume');
    await expect.poll(() => wordsIn(page, 'Your words')).toEqual(['squid']);
  });

  test('a game that is open in two tabs keeps the words of both', async () => {
    const page = await playing();
    await enter(page, 'tear');
    const otherTab = await page.context().newPage();
    await otherTab.goto(SITE);
    await enter(otherTab, 'squid');
    await otherTab.close();
    await expect.poll(() => wordsIn(page, 'Your words')).toEqual(['squid', 'tear']);
    await enter(page, 'soil');
    await page.reload();
    await expect.poll(() => wordsIn(page, 'Your words')).toEqual(['soil', 'squid', 'tear']);
  });

  test.each(['seconds=90', `board=${BOARD}`])(
    'a link with only %s does not show the result of a finished game',
    async (query) => {
      const page = await playing('&seconds=90');
      await press(page, 'Finish');
      await shows(page, 'You scored');
      await page.goto(`${SITE}/?${query}`);
      await list(page, 'Recent games').waitFor();
    },
  );

  test('the history of format 1 still opens', async () => {
    const page = await visit(SITE);
    await page.evaluate(
      ([history, game, roomResult]) => {
        localStorage.setItem('joggle history', history);
        localStorage.setItem('joggle history game madeup01', game);
        localStorage.setItem('joggle history game madeup02', roomResult);
      },
      ['history-v1', 'game-v3', 'history-room-v1'].map((name) => readFileSync(`fixtures/formats/${name}.json`, 'utf8')),
    );
    await page.reload();
    await list(page, 'Best scores').getByText('31 points').waitFor();
    await press(page, 'Open');
    await expect.poll(() => wordsIn(page, 'Missed, common')).toContain('quiet');
    await press(page, 'Options');
    await press(page, 'Continue');
    await expect.poll(() => wordsIn(page, 'Your words')).toEqual(['quite']);
  });

  test('Play shows that it is busy, and a slow earlier game does not replace a later one', async () => {
    const page = await visit(`${SITE}/?board=${BOARD}&seconds=60`);
    const held = [];
    await page.route('**/v1/solve', (route) => (held.length < 2 ? held.push(route) : route.continue()));
    await press(page, 'Play');
    await expect.poll(() => held.length).toBe(2);
    await page.getByLabel('Time').selectOption('No limit');
    await page.locator('button[aria-busy="true"]').click();
    await enter(page, 'squid');
    for (const route of held) await route.fulfill({ response: await route.fetch() });
    await enter(page, 'tear');
    expect(await wordsIn(page, 'Your words')).toEqual(['tear', 'squid']);
    expect(await page.getByRole('timer').getAttribute('aria-label')).toBe('Time spent');
  });

  test('Play gives up on a network that has gone silent', async () => {
    const relay = await startRelay(SITE);
    const page = await visit(relay.url);
    await page.getByLabel('Dice').waitFor();
    await page.clock.install();
    relay.drops.requests = true;
    await press(page, 'Play');
    await page.locator('button[aria-busy="true"]').waitFor();
    await page.clock.fastForward(30_000);
    await shows(page, 'The server does not answer.');
  });

  test('on a laptop the board stays in sight beside the missed words, each of which can be looked up', async () => {
    const page = await playing('&computer=expert', { viewport: { width: 1280, height: 640 } });
    await press(page, 'Finish');
    await page.getByRole('region', { name: 'Missed, obscure' }).waitFor();
    // A long list of the player's own words is what pushes the missed ones down the page.
    await page
      .locator('.lists')
      .first()
      .evaluate((own) => own.style.setProperty('min-height', '440px'));
    const last = list(page, 'Missed, obscure').locator('.word span').last();
    await last.click();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expectOnScreen(page.locator('.tray'));
    expect(await page.getByRole('link', { name: 'Wiktionary' }).getAttribute('href')).toBe(
      `https://en.wiktionary.org/wiki/${await last.textContent()}#English`,
    );
  });

  test('the words left are counted, and rude words stay out of the game unless the player asks', async () => {
    const page = await visit(SITE, { viewport: { width: 1280, height: 600 } });
    for (const [asked, count, computers] of [
      ['', '3 words left, 3 of them common. By length: 3 with 3 letters.', ['arc', 'par', 'rap']],
      [
        '&rude=true',
        '4 words left, 4 of them common. By length: 3 with 3 letters, 1 with 4 letters.',
        ['arc', 'crap', 'par', 'rap'],
      ],
    ]) {
      await page.goto(`${SITE}/?board=C/R/A/P&computer=perfect${asked}`);
      await press(page, 'Play');
      await press(page, 'Words left');
      await shows(page, count);
      await expectOnScreen(page.getByText(count));
      await expectOnScreen(page.getByRole('timer'));
      await press(page, 'Finish');
      await shows(page, 'assisted');
      await expect.poll(async () => (await wordsIn(page, 'Found by Computer')).sort()).toEqual(computers);
    }
  });
});
