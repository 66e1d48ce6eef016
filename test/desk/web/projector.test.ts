import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fitText } from '../../../src/desk/projector/layout.ts';
import { projectorFile } from '../../../src/desk/projector/page.ts';
import { clockScreen, screensOf } from '../../../src/desk/projector/screens.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { press, shows, visit } from '../../support/browser.ts';
import { startDeskHere } from '../../support/desk-here.ts';
import { folderWith, joggle } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';
import { madeUpProjection, revealed } from '../../support/projections.ts';

const DAY = madeUpProjection();
const CROWD = madeUpProjection({ teams: 100, atATable: 2, matches: true });
const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  { width: 1024, height: 768 },
];

test.each([DAY, CROWD, madeUpProjection({ teams: 100, atATable: 100 })])(
  'the pages name every player once in the seating, and once in the standings',
  (projection) => {
    const players = projection.players.map((row, index) => ({ ...row, player: `Ranked ${index}` }));
    const namesIn = (view) =>
      screensOf({ ...view, games: [] }).flatMap(({ text }) => text.match(/(?<=<b>)[^<]+(?=<\/b> <small>)/g) ?? []);
    const seated = projection.seating.tables.flatMap((table) => table.players);
    expect(namesIn({ ...projection, players })).toEqual([...seated, ...players].map(({ player }) => player));
  },
);

describe.skipIf(!CHROMIUM)('in a browser', () => {
  /** Runs in the page: the text that leaves its box or the window, and the smallest name, as a share of the height. */
  function measure() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const outside = [];
    while (texts.nextNode()) {
      const node = texts.currentNode;
      if (!node.data.trim()) continue;
      const range = new Range();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      // A font's own box is taller than its letters.
      const slack = 1 + 0.15 * Number.parseFloat(getComputedStyle(node.parentElement).fontSize);
      const isInside = (box) =>
        text.left >= box.left - 1 &&
        text.right <= box.right + 1 &&
        text.top >= box.top - slack &&
        text.bottom <= box.bottom + slack;
      const boxes = ['.fit', 'li', 'section', 'main', '.projector'].flatMap(
        (name) => node.parentElement.closest(name) ?? [],
      );
      if (!boxes.every((box) => isInside(box.getBoundingClientRect()))) outside.push(node.data);
    }
    const { scrollWidth, scrollHeight } = document.querySelector('.projector');
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) outside.push('the page');
    const names = [...document.querySelectorAll('.name b')];
    const sizes = names.map((name) => Number.parseFloat(getComputedStyle(name).fontSize));
    return { outside, smallestName: Math.min(innerHeight, ...sizes) / innerHeight };
  }

  function screensFor(projection) {
    const tied = { ...projection, players: projection.players.map((row) => ({ ...row, rank: 1 })) };
    const reveals = [
      revealed(projection, 'players', 20),
      revealed(projection, 'teams', 0),
      revealed(tied, 'players', 0),
    ];
    const clock = clockScreen(projection, { seconds: 86_400, spent: 0, since: 0 }, 0);
    // Of a long run of pages, every tenth is enough.
    const some = (screens) => screens.filter((_, index) => screens.length < 10 || index % 10 === 0);
    return [clock, ...[projection, ...reveals].flatMap((view) => some(screensOf(view)))].map(({ text }) => text);
  }

  test.each(SIZES)('every screen fits $width by $height, and two-word names stay large', async (viewport) => {
    const page = await visit('data:text/html,', { viewport });
    await page.setContent(
      `<!doctype html><style>${readFileSync('dist/web/projector.css')}</style><div class="projector">`,
    );
    const measureAll = (projection) =>
      page.evaluate(`${JSON.stringify(screensFor(projection))}.map((screen) => {
        document.querySelector('.projector').innerHTML = screen;
        (${fitText})(document.body);
        return (${measure})();
      })`);
    const ordinary = [...(await measureAll(DAY)), ...(await measureAll(CROWD))];
    const rename = (name) => (name.length % 2 ? `${name} `.repeat(20).slice(0, 200) : 'W'.repeat(60));
    const long = await measureAll(madeUpProjection({ rename, matches: true }));
    expect([...ordinary, ...long].flatMap(({ outside }) => outside)).toEqual([]);
    expect(Math.min(...ordinary.map(({ smallestName }) => smallestName))).toBeGreaterThan(1 / 50);
  });

  /** The page, before a stand-in for a desk whose clock is an hour ahead. The browser's time moves only when it is told to. */
  async function projector(first, options = {}) {
    const page = await visit('data:text/html,', { viewport: SIZES[0], ...options });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1_000_000);
    let now = 1_000_000 + 3_600_000;
    let view = first;
    await page.route('http://127.0.0.1:8000/**', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname === '/projector') return route.fulfill({ path: 'dist/web/projector.html' });
      if (pathname.startsWith('/assets/')) return route.fulfill({ path: pathname.replace('/assets', 'dist/web') });
      return view ? route.fulfill({ json: { ...view, now, version: String(now) } }) : route.abort();
    });
    await page.goto('http://127.0.0.1:8000/projector#key=any');
    const pass = async (milliseconds) => {
      now += milliseconds;
      await page.clock.fastForward(milliseconds);
    };
    /** Lets a little time pass, until the page shows this. */
    const comesTo = (text) => expect.poll(() => pass(200).then(() => page.locator('body').innerText())).toMatch(text);
    const send = (next) => {
      view = next;
    };
    return { page, pass, comesTo, send, deskNow: () => now };
  }

  test('it turns its pages, keeps names as text, and goes on while the desk does not answer', async () => {
    const { page, pass, comesTo, send } = await projector(madeUpProjection({ rename: (name) => `<i>${name}` }));
    await comesTo(/Round 2, leg 1: who sits where.*<i>Ana Fernandez/s);
    send(undefined);
    await pass(10_000);
    await comesTo(/<i>Red Herrings\s+1480.*Page 2 of 6/s);
    await pass(40_000);
    await comesTo(/latest boards/);
    expect(await page.locator('body').innerText()).not.toMatch(/answer|error/i);
    send(revealed(DAY, 'players', 20));
    await comesTo(/In 21st place\s+Farah Dubois.*20 still to come/s);
    send(revealed(DAY, 'players', 0));
    await comesTo(/The winner\s+Ana Fernandez/);
  });

  test("the clock goes by the desk's time, rings once at 0:00, and gives way to the next seating", async () => {
    const { page, pass, comesTo, send, deskNow } = await projector(DAY);
    await comesTo(/Turn the bell on/);
    await page.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      window.tones = 0;
      OscillatorNode.prototype.start = function (when) {
        window.tones++;
        start.call(this, when);
      };
    });
    await press(page, 'Turn the bell on');
    await page.getByRole('button').waitFor({ state: 'detached' });
    send({ ...DAY, clock: { seconds: 180, spent: 65_000, since: null } });
    await comesTo(/Paused\s+1:55/);
    const since = deskNow();
    send({ ...DAY, clock: { seconds: 180, spent: 65_000, since } });
    await comesTo(/Round 2, leg 1\s+1:5\d/);

    // The bell does not depend on the network.
    send(undefined);
    await pass(since + 113_000 - deskNow());
    expect(await page.evaluate('tones')).toBe(0);
    await comesTo(/Time is up.*0:00/s);
    await expect.poll(() => pass(200).then(() => page.evaluate('tones'))).toBeGreaterThan(0);
    const tones = await page.evaluate('tones');
    send({ ...DAY, title: 'Back again', clock: { seconds: 180, spent: 65_000, since } });
    await comesTo(/Back again/);
    await pass(10_000);
    await comesTo(/Round 2, leg 2: who sits where/);
    expect(await page.evaluate('tones')).toBe(tones);
  });

  test('the button for the bell returns when the browser suspends the sound', async () => {
    const { page, comesTo } = await projector(DAY);
    await comesTo(/Turn the bell on/);
    await page.evaluate(() => {
      const { resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function () {
        window.sound = this;
        return resume.call(this);
      };
    });
    await press(page, 'Turn the bell on');
    await page.getByRole('button').waitFor({ state: 'detached' });
    await page.evaluate('sound.suspend()');
    await comesTo(/Turn the bell on/);
  });

  test('it follows a real desk: one leg after another, a sheet, and a reveal', async () => {
    const cwd = folderWith({ 'teams.csv': 'team,player,seat\nRed,Ana,P1\nBlue,Ben,P1\n' });
    joggle('tournament init cup --teams teams.csv --rounds 1 --legs 3'.split(' '), { cwd });
    const desk = await startDeskHere(join(cwd, 'cup'));
    onTestFinished(desk.stop);
    const display = async (command) => (await desk.organiser('POST', 'display', command)).body;
    const page = await visit((await desk.organiser('GET', 'overview')).body.links.projector);
    await shows(page, 'Round 1, leg 1: who sits where');
    await display({ do: 'start-clock', seconds: 1 });
    await shows(page, 'Time is up');
    // No sheet of the first leg is typed yet, and the room has moved on all the same.
    expect(await display({ do: 'start-clock', seconds: 180 })).toMatchObject({ leg: { leg: '2' } });
    await page.getByText('Round 1, leg 2', { exact: true }).waitFor();
    await display({ do: 'clear-clock' });

    await display({ do: 'hold' });
    const game = { round: '1', leg: '1', table: '1' };
    await desk.organiser('PUT', 'board', { ...game, board: 'TEAR/SOIL/QuIDN/SPEM', revision: 0 });
    await desk.organiser('PUT', 'sheet', { ...game, team: 'Blue', player: 'Ben', words: ['squid'], revision: 0 });
    await display({ do: 'reveal-next', standings: 'players' });
    await shows(page, 'In 2nd place');
    expect(await page.content()).not.toContain('Ben');
    await display({ do: 'reveal-next', standings: 'players' });
    await shows(page, 'The winner');
    expect(await page.locator('.winner').innerText()).toMatch(/Ben\s+Blue\s+2 points/);
    await expectAccessible(page);
  });

  test.each(['light', 'dark'])('every kind of screen is accessible in %s colours', async (colorScheme) => {
    const page = await visit('data:text/html,', { viewport: SIZES[0], colorScheme });
    await page.setContent(projectorFile(DAY).replace(/<meta http-equiv="refresh".*?>/, ''));
    const [seating, standings, ...rest] = screensOf(DAY);
    const ending = clockScreen(DAY, { seconds: 5, spent: 0, since: 0 }, 0);
    for (const { text } of [seating, standings, rest.at(-1), ending, ...screensOf(revealed(DAY, 'players', 0))]) {
      await page.evaluate(`document.querySelector('.projector').innerHTML = ${JSON.stringify(text)}`);
      await expectAccessible(page);
    }
  });

  test('the file of --watch reloads itself, and shows the page that the time of day calls for', async () => {
    const file = join(folderWith({}), 'projector.html');
    writeFileSync(file, projectorFile(DAY, '10:15:00'));
    const page = await visit('data:text/html,');
    await page.clock.setFixedTime(25_000);
    await page.goto(pathToFileURL(file).href);
    await shows(page, 'Page 3 of 6');
    writeFileSync(file, projectorFile(DAY, '10:16:00'));
    await shows(page, 'Scored at 10:16:00');
    expect(await page.locator('footer').innerText()).toContain('Page 3 of 6');
    await page.clock.setFixedTime(35_000);
    await shows(page, 'Page 4 of 6');
  });
});
