import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectAccessible } from '../../support/accessibility.ts';
import { enter, press, shows, visit } from '../../support/browser.ts';
import { runOutTheClock } from '../../support/game-pages.ts';
import { BOARD } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';
import { type Running, startServer } from '../../support/processes.ts';

const GAME = `<joggle-game board="${BOARD}"></joggle-game>`;

describe.skipIf(!CHROMIUM)('the game, embedded in a page of another origin', () => {
  let html = '';
  const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  let origin: string;
  let server: Running;
  beforeAll(async () => {
    await once(site.listen(0, '127.0.0.1'), 'listening');
    origin = `http://127.0.0.1:${site.address().port}`;
    server = await startServer(['--cors', origin]);
  });
  afterAll(async () => {
    site.close();
    await server.stop();
  });

  function visitPageOf(body) {
    html = `<!doctype html><html lang="en"><title>A club</title><script src="${server.url}/embed.js"></script>${body}`;
    return visit(origin);
  }

  test('says so in a browser that is too old, and leaves the rest of the page alone', async () => {
    const page = await visitPageOf(`<h1>Our club</h1>${GAME}`);
    await page.addInitScript('delete Array.prototype.toSorted; delete CSSStyleSheet.prototype.replaceSync');
    await page.reload();
    await shows(page, 'Our club');
    const text = await page.locator('joggle-game').evaluate((game) => game.shadowRoot.textContent);
    expect(text).toMatch(/^This browser is too old.*iOS 16\.4\.$/);
  });

  test('lets no style leak either way', async () => {
    const page = await visitPageOf(`<style>* { letter-spacing: 9px; color: red } .cube { display: none }</style>
      <p class="card">The page's own</p>${GAME}`);
    await press(page, 'Play');
    await enter(page, 'squid');
    const style = (selector, name) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, property) => getComputedStyle(element)[property], name);
    expect([await style('.points', 'letterSpacing'), await style('.cube', 'display')]).toEqual(['normal', 'block']);
    expect(await style('body > .card', 'padding')).toBe('0px');
  });

  test('has a width in a parent that is sized by its content, and still fits a phone', async () => {
    const parents = [
      'display: flex',
      'display: flex; flex-direction: column; align-items: center',
      'display: grid; place-items: center',
      'display: grid; place-content: center',
      'display: inline-block',
    ];
    const games = parents.map((style) => `<div style="${style}">${GAME}</div>`);
    const page = await visitPageOf(`<body style="margin: 0">${games.join('')}<div style="display: flex"><div>${GAME}`);
    await expect.poll(() => page.locator('.welcome').count()).toBe(parents.length + 1);
    const widths = () =>
      page.locator('.joggle').evaluateAll((all) => [...new Set(all.map((game) => game.offsetWidth))]);
    expect(await widths()).toEqual([832]);
    await page.setViewportSize({ width: 320, height: 600 });
    expect(await widths()).toEqual([320]);
  });

  test('stays wide enough to play beside a long text', async () => {
    const page = await visitPageOf(
      `<div style="display: flex"><p>${'The club meets on Fridays. '.repeat(60)}</p>${GAME}`,
    );
    await page.locator('.welcome').waitFor();
    expect((await page.locator('.joggle').boundingBox()).width).toBeGreaterThanOrEqual(300);
  });

  test('keeps the keys when the control that had the focus goes', async () => {
    const page = await visitPageOf(
      `${GAME}<script>keys = []; addEventListener('keydown', ({ key }) => keys.push(key))</script>`,
    );
    await press(page, 'Make a room');
    await page.getByLabel('Your name').fill('Ana Li');
    await page.keyboard.press('Enter');
    await page.getByRole('img', { name: 'A QR code' }).waitFor();
    await page.keyboard.type('tear');
    expect(await page.evaluate('keys')).toEqual([]);
  });

  test("keeps its keys from the page's shortcuts, and leaves the page its focus", async () => {
    const page = await visitPageOf(`<input aria-label="Search" autofocus><div style="height: 2000px"></div>${GAME}
      <script>keys = []; for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, ({ key }) => keys.push(key))</script>`);
    await press(page, 'Play');
    await page.locator('input[aria-label="Your word"]:focus').waitFor();
    await page.keyboard.type('squid\n');
    await shows(page, 'squid: 2 points');
    await page.keyboard.press('Escape');
    expect(await page.evaluate('keys')).toEqual(['Escape', 'Escape']);
    await expectAccessible(page);

    await page.goto(`${origin}/?again`);
    await page.getByRole('timer').waitFor();
    await page.keyboard.type('club');
    await runOutTheClock(page);
    await shows(page, 'This is your best score');
    await page.keyboard.type(' night');
    expect([await page.getByLabel('Search').inputValue(), await page.evaluate('scrollY')]).toEqual(['club night', 0]);
  });
});
