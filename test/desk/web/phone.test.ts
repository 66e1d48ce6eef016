// The desk's pages on the narrowest phone in use: none scrolls sideways, and no keyboard corrects what is typed.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { list, press, shows, visit } from '../../support/browser.ts';
import { ANA, BEN, deskOn, eventFolder, TEAMS } from '../../support/desk-event.ts';
import { asks, goTo, sitDown } from '../../support/desk-pages.ts';
import { expectOnScreen, openKeyboard } from '../../support/game-pages.ts';
import { folderWith } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';

const NARROW_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** A ruling's note is ordinary prose, so a keyboard may correct it. */
const OTHER_FIELDS = ['note'];

/** Waits for a text that only this screen has, and then checks the screen. */
async function expectFit(page: Page, text: string) {
  await page.locator('main, .projector').getByText(text).first().waitFor();
  const faults = await page.evaluate((otherFields) => {
    const fields = [...document.querySelectorAll('input, textarea')].filter(
      ({ type, name, readOnly }) =>
        ['text', 'search', 'textarea'].includes(type) && !readOnly && !otherFields.includes(name),
    );
    // The typist's page scrolls inside `main` and `.paper`, so the document's own width would not show an overflow there.
    const scrollers = [...document.querySelectorAll('html, main, .paper, .projector')];
    return {
      autocorrected: fields
        .filter((field) => field.getAttribute('autocorrect') !== 'off' || field.autocorrect)
        .map((field) => field.ariaLabel ?? field.labels[0].textContent),
      tooWide: scrollers
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
        .map(({ tagName, scrollWidth }) => `${tagName} is ${scrollWidth} wide`),
    };
  }, OTHER_FIELDS);
  expect.soft(faults, text).toEqual({ autocorrected: [], tooWide: [] });
}

describe.skipIf(!CHROMIUM)('at 320 pixels, nothing scrolls sideways and autocorrect is off', () => {
  test('while an event is set up', async () => {
    const desk = await deskOn(folderWith());
    const page = await visit(desk.links.organiser, NARROW_PHONE);
    await page.getByText('Dice, penalties').click();
    await expectFit(page, 'Who plays');
    await page.getByLabel('Paste them').fill(TEAMS);
    await press(page, 'Show the draw');
    await expectFit(page, 'Make the event');
  });

  test("on each of the organiser's screens, and on the projector", async () => {
    const desk = await deskOn(eventFolder());
    await desk.type(ANA, 'tear soil denail');
    await desk.type(BEN, 'tear spied mind');
    await desk.ok('POST', 'announce', { anyway: true });
    const page = await visit(desk.links.organiser, NARROW_PHONE);
    await expectFit(page, '2 of 8 are in');
    await page.getByRole('button', { name: 'Ana Li (Red), round 1, leg 1' }).click();
    await press(page, 'Change the words or player');
    await press(page, 'Change the board');
    await expectFit(page, 'Save the board');

    await goTo(page, 'Judge');
    await page.getByLabel('Word', { exact: true }).fill('tear');
    await expectFit(page, 'On 2 sheets');
    await press(page, 'Players');
    await expectFit(page, 'Correct a name');
    await press(page, 'Typed files');
    await expectFit(page, 'Add typed files');
    for (const [screen, text] of [
      ['Queries', 'It says denial'],
      ['Standings', 'Nothing has changed since'],
      ['Draw', 'A late entry'],
      ['Projector', 'The clock'],
      ['Typists', 'Invite a typist'],
      ['History', 'Announced the result'],
      ['Print', 'Papers for the day'],
    ]) {
      await goTo(page, screen);
      await expectFit(page, text);
    }

    await page.goto((await desk.ok('GET', 'overview')).links.projector);
    await expectFit(page, 'Made-up Cup');
  });

  test("at each of the typist's steps", async () => {
    const desk = await deskOn(eventFolder({ 'boards.csv': 'round,leg,table,board\n' }));
    const page = await visit(desk.links.typist, NARROW_PHONE);
    await expectFit(page, 'Your name');
    await page.getByLabel('Your name').fill('Maria');
    await press(page, 'Start');
    await expectFit(page, 'Still to come');
    await list(page, 'Still to come').getByRole('button', { name: 'Ana Li' }).click();
    await expectFit(page, 'First, the board');
    await page.keyboard.type('TEARSOILQIDNSPEM\n');
    await shows(page, 'Type what the paper says');
    await page.keyboard.type('tear denail ');
    await asks(page, 'denail');
    await expectFit(page, 'Does the paper really say');
    await press(page, 'No, retype it');
    await expectFit(page, 'Remove');
  });
});

describe.skipIf(!CHROMIUM)("above a small phone's keyboard, the field and the answer to a word are in sight", () => {
  test('for a typist', async () => {
    const page = await sitDown((await deskOn(eventFolder())).links.typist, 'Maria', NARROW_PHONE);
    await list(page, 'Still to come').getByRole('button', { name: 'Ana Li' }).first().click();
    await shows(page, 'Type what the paper says');
    await openKeyboard(page, 'iOS', 230);
    await page.keyboard.type('tear denail ');
    await page.locator('.fails').waitFor();
    await expectOnScreen(list(page, 'Question'));
    await expectOnScreen(page.getByLabel('Next word'));
  });

  test('for the judge', async () => {
    const page = await visit((await deskOn(eventFolder())).links.organiser, NARROW_PHONE);
    await goTo(page, 'Judge');
    await openKeyboard(page, 'Android', 260);
    await page.getByLabel('Word', { exact: true }).fill('tear');
    await expectOnScreen(page.locator('.verdict'));
    await expectOnScreen(page.getByLabel('Word', { exact: true }));
  });
});
