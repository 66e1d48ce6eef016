import { describe, expect, test } from 'vitest';
import { press, shows, visit } from '../../support/browser.ts';
import { ANA, deskOn, eventFolder } from '../../support/desk-event.ts';
import { allSaved, asks, LAPTOP, sitDown } from '../../support/desk-pages.ts';
import { CHROMIUM } from '../../support/needs.ts';

describe.skipIf(!CHROMIUM)('a leg that has not begun', () => {
  test("makes the typist's page ask before it saves a sheet", async () => {
    const desk = await deskOn(eventFolder({}, { rolled: true }));
    const page = await sitDown(desk.links.typist, 'Tess', LAPTOP);
    await page.keyboard.type(`${(await desk.ok('GET', 'event')).seats[4].code}\ntear\n\n1\n`);
    await asks(page, 'Does the paper say round 1, leg 2?');
    expect(await desk.ok('GET', 'history')).toEqual([]);
    await page.keyboard.press('Control+Enter');
    await page.keyboard.press('Enter');
    await allSaved(page);
    expect(await desk.ok('GET', 'history')).toHaveLength(1);
  });

  test('is offered to the organiser once it has a sheet', async () => {
    const desk = await deskOn(eventFolder({}, { rolled: true }));
    await desk.typist('Tess')('PUT', 'sheet', { ...ANA, leg: '2', words: ['tear'], revision: 0 });
    const page = await visit(desk.links.organiser, LAPTOP);
    await shows(page, 'Round 1, leg 2 has not begun, but has 1 sheet.');
    await press(page, 'Begin round 1, leg 2');
    await shows(page, 'Take back the start of round 1, leg 2');
    expect((await desk.ok('GET', 'overview')).toCome).toEqual(['1 1 ']);
  });
});

test.skipIf(!CHROMIUM)("a poll bypasses the browser's cache, whose entry another tab's poll would hold", async () => {
  const desk = await deskOn(eventFolder());
  const page = await visit(desk.links.typist, LAPTOP);
  const [poll] = await Promise.all([page.waitForRequest(/progress\?after=/), page.reload()]);
  // A request that bypasses the browser's cache says so to the server too.
  await desk.type(ANA, 'tear');
  expect(await poll.headerValue('cache-control')).toBe('no-cache');
});
