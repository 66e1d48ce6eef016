import type { Locator, Page } from 'playwright-core';
import { describe, expect, inject, test } from 'vitest';
import { press, shownPath, shows, visit } from '../../support/browser.ts';
import { ANA, BEN, deskOn, eventFolder } from '../../support/desk-event.ts';
import { goTo, LAPTOP, PHONE, sitDown } from '../../support/desk-pages.ts';
import { BOARD } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';

const SITE = inject('site');
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/**
 * Taps twice on one spot, and waits in between for what the first tap brings. The taps carry their own times, which are
 * a fifth of a second apart however slow the machine is.
 */
async function doubleTap(target: Locator, between?: () => Promise<unknown>) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  const screen = await target.page().context().newCDPSession(target.page());
  const start = Date.now() / 1000;
  async function tap(timestamp: number) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await tap(start);
  await between?.();
  await tap(start + 0.2);
}

describe.skipIf(!CHROMIUM)('a double tap', () => {
  async function playing() {
    const page = await visit(`${SITE}/?board=${BOARD}`, PHONE);
    await press(page, 'Play');
    await page.getByRole('timer').waitFor();
    return page;
  }

  test('on Pause leaves the game paused', async () => {
    const page = await playing();
    await doubleTap(button(page, 'Pause'), () => shows(page, 'Paused'));
    expect(await button(page, 'Resume').count()).toBe(1);
  });

  test('on the button that takes back a letter takes back two', async () => {
    const page = await playing();
    for (const cell of [0, 1, 2]) await page.locator(`[data-cell="${cell}"]`).tap();
    await doubleTap(page.locator('form [data-quick-taps]'));
    await expect.poll(() => shownPath(page)).toEqual([0]);
  });

  test('on Save opens no other sheet', async () => {
    const desk = await deskOn(eventFolder());
    const page = await sitDown(desk.links.typist, 'Tess', { ...PHONE, viewport: { width: 390, height: 430 } });
    await page.getByRole('button', { name: ANA.player }).click();
    await page.keyboard.type('tear \n1');
    await doubleTap(button(page, 'Save'), () => shows(page, 'Next at the same table'));
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Which sheet is next?');
  });

  test('does not answer "Really discard?"', async () => {
    const desk = await deskOn(eventFolder());
    const page = await sitDown(desk.links.typist, 'Tess', PHONE);
    await page.getByLabel('Sheet code').fill('tear soil');
    await page.keyboard.press('Enter');
    await doubleTap(button(page, 'Discard them'), () => shows(page, 'Really discard?'));
    expect(await button(page, 'Really discard?').count()).toBe(1);
  });

  test('of a mouse reveals one rank, and not the winner too', async () => {
    const desk = await deskOn(eventFolder());
    await desk.type(ANA, 'tear soil');
    await desk.type(BEN, 'tear');
    await desk.ok('POST', 'display', { do: 'hold' });
    const page = await visit(desk.links.organiser, LAPTOP);
    await goTo(page, 'Projector');
    await press(page, 'Reveal the last team');
    await button(page, 'Reveal the next team').hover();
    let commands = 0;
    page.on('request', (request) => request.url().endsWith('/display') && commands++);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    const { display } = await desk.ok('GET', 'overview');
    expect([commands, display.revealed]).toEqual([0, 1]);
  });
});
