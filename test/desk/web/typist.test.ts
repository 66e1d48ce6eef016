import type { BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { EventView } from '../../../src/desk/protocol.ts';
import { expectAccessible } from '../../support/accessibility.ts';
import { list, press, shows } from '../../support/browser.ts';
import { KEYS } from '../../support/desk.ts';
import { startDeskHere } from '../../support/desk-here.ts';
import { allSaved, asks, LAPTOP, PHONE, sitDown, wordsOn } from '../../support/desk-pages.ts';
import { eventFiles } from '../../support/event-files.ts';
import { BOARD, folderWith } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';
import { startRelay } from '../../support/relay.ts';

const GAME = { round: '1', leg: '1', table: '1' };

/** Made-up names. */
const PLAYERS = { Red: 'Ana Reyes', Blue: 'Ben Cole', Gold: 'Cy <b>Dunn' };
type Team = keyof typeof PLAYERS;

/** A desk with one game, of which nothing is typed but perhaps the board. */
async function smallDesk(board?: string) {
  const sheets = Object.entries(PLAYERS).map(([team, player]) => ({ team, player, words: [] }));
  const { 'sheets/typed.csv': _, ...files } = eventFiles([{ ...GAME, board: board ?? '', sheets }], { seed: 'a' });
  const { url, organiser, stop } = await startDeskHere(folderWith(files));
  onTestFinished(stop);
  async function ask(method: string, path: string, sent?: object) {
    const { status, body } = await organiser(method, path, sent);
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  }
  const { seats }: EventView = await ask('GET', 'event');
  return {
    url,
    ask,
    code: (team: Team) => seats.find((seat) => seat.team === team)!.code,
    sheet: (team: Team) => ask('GET', `sheet?${new URLSearchParams({ ...GAME, team })}`),
    put: (team: Team, words: string[], revision = 0) =>
      ask('PUT', 'sheet', { ...GAME, team, player: PLAYERS[team], words, revision }),
    sitDown: (options: BrowserContextOptions = LAPTOP, through = url) =>
      sitDown(`${through}/type#key=${KEYS.typist}`, 'Tess', options),
  };
}

const facesOn = (page: Page) => page.locator('.board-grid input').evaluateAll((all) => all.map(({ value }) => value));
const paste = (page: Page, text: string) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.activeElement!.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, text);

describe.skipIf(!CHROMIUM)("the typist's page", () => {
  test('takes a whole pile from the keyboard, with no pause between the keys', async () => {
    const desk = await smallDesk();
    const page = await desk.sitDown();
    await expectAccessible(page);
    await page.keyboard.type(`${desk.code('Red').toLowerCase()}\ntearsoilquidnspem\ntear soil squid\n\n3\n`);
    await page.keyboard.type(`${desk.code('Blue')} rail\n\nsoil. t?e \n-\n${desk.code('Gold')}\n\n0\n`);
    await shows(page, 'No sheet is left');
    await allSaved(page);
    expect(await desk.sheet('Red')).toMatchObject({
      typedBy: 'Tess',
      board: { board: BOARD },
      content: { words: ['tear', 'soil', 'squid'], written: 3 },
    });
    expect((await desk.sheet('Blue')).content).toMatchObject({ words: ['rail', 'soil', 't?e'], written: null });
    expect((await desk.sheet('Gold')).content).toMatchObject({ player: PLAYERS.Gold, words: [], written: 0 });

    await page.keyboard.type(`${desk.code('Red')}\n`);
    await expect.poll(() => wordsOn(page)).toEqual(['tear', 'soil', 'squid']);
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('\n2\n');
    await allSaved(page);
    expect(await desk.sheet('Red')).toMatchObject({ revision: 2, content: { words: ['tear', 'squid'] } });
  });

  test('loses no key of a typist who never looks up, and takes none for an answer', async () => {
    const desk = await smallDesk();
    const page = await desk.sitDown();
    await page.keyboard.type(`${desk.code('Red')}\ntear soil squid rail denail\n\n`);
    await shows(page, 'more than the 16 cubes');
    await press(page, 'I was typing the words');
    await asks(page, 'really say denail?');
    await page.keyboard.type(`y yes \n\n\n7\n\n${desk.code('Blue')}\n`);
    await shows(page, 'First, the board');
    await press(page, 'Back to the sheets');
    await page.keyboard.type('aaaa\nsoil rail\n');
    await list(page, 'Words with no sheet').getByText('soil rail').waitFor();
    expect(await desk.sheet('Red')).toMatchObject({ content: null, board: { board: null } });

    await list(page, 'Not finished').getByText('Ana Reyes').click();
    await press(page, 'Add them to this sheet');
    expect((await wordsOn(page)).join(' ')).toBe('tear soil squid rail denail y yes soil rail');
    await asks(page, 'really say denail?');
    expect(await page.locator('.confirmed').count()).toBe(0);

    // With no number, the save is held in the count's field, where the next code then begins with a digit.
    await page.getByLabel('Number in the box').fill('');
    await page.keyboard.type(`\n${desk.code('Gold')}\n`);
    expect(desk.code('Gold')).toMatch(/^\d/);
    await page.getByRole('heading', { name: PLAYERS.Gold }).waitFor();
  });

  test('does not take words for the board when they happen to fill it', async () => {
    const desk = await smallDesk();
    const page = await desk.sitDown();
    for (const [team, gap] of [
      ['Red', ' '],
      ['Blue', '\n'],
    ] as const) {
      const words = ['tea', 'denial', 'soil', 'oar'];
      await page.keyboard.type(`${desk.code(team)}\n${words.join(gap)}\n\n`);
      await shows(page, 'That was typed like words.');
      await press(page, 'I was typing the words');
      expect(await wordsOn(page)).toEqual(words);
      await press(page, 'Back to the sheets');
    }
    expect((await desk.sheet('Red')).board.board).toBe(null);

    await page.keyboard.type(`${desk.code('Gold')}\ntear soil\nqu i d n spem\n`);
    await expect.poll(() => desk.sheet('Gold')).toMatchObject({ board: { board: BOARD } });
  });

  test('does not take words for the board when each fills a row', async () => {
    const desk = await smallDesk();
    const page = await desk.sitDown();
    await page.keyboard.type(`${desk.code('Red')}\ntear soil rail lain\n`);
    await press(page, 'I was typing the words');
    expect(await wordsOn(page)).toEqual(['tear', 'soil', 'rail', 'lain']);
    expect((await desk.sheet('Red')).board.board).toBe(null);
  });

  test('takes rows that are no words for the board, without asking', async () => {
    const desk = await smallDesk();
    const page = await desk.sitDown();
    const checked = page.waitForResponse((response) => response.request().postData()?.includes('"spem"') ?? false);
    await page.keyboard.type(`${desk.code('Red')}\ntaer sloi nnid spem`);
    await checked;
    await page.keyboard.press('Enter');
    await expect.poll(() => desk.sheet('Red')).toMatchObject({ board: { board: 'TAER/SLOI/NNID/SPEM' } });
  });

  test('does not take a word for a correction of the board', async () => {
    const desk = await smallDesk();
    const page = await desk.sitDown();
    await page.keyboard.type(`${desk.code('Red')}\ntearsoilqidnspem\n`);
    await allSaved(page);
    await press(page, 'See the board');
    await page.keyboard.type('rail\n');
    await press(page, 'I was typing the words');
    expect(await wordsOn(page)).toEqual(['rail']);
    expect((await desk.sheet('Red')).board.board).toBe(BOARD);
  });

  test('does not take a word for a correction of a board that is still to be sent', async () => {
    const desk = await smallDesk();
    const page = await desk.sitDown();
    await page.route('**/v1/desk/board', (route) => route.abort());
    await page.keyboard.type(`${desk.code('Red')}\ntearsoilqidnspem\n`);
    await press(page, 'See the board');
    await page.keyboard.type('rail\n');
    await press(page, 'I was typing the words');
    await page.unroute('**/v1/desk/board');
    await expect.poll(() => desk.sheet('Red')).toMatchObject({ board: { board: BOARD } });
    expect(await wordsOn(page)).toEqual(['rail']);
  });

  test('does not say that everything is saved while words are on no sheet', async () => {
    const page = await (await smallDesk()).sitDown();
    await page.keyboard.type('tear soil\n');
    await expect.poll(() => page.locator('.save-status').textContent()).toBe('Some words are on no sheet');
  });

  test('has nothing to check once a corrected board holds the words of a saved sheet', async () => {
    const desk = await smallDesk('TEAR/SOIW/QuIDN/SPEM');
    const page = await desk.sitDown();
    await page.route('**/check', (route) => route.abort());
    await page.keyboard.type(`${desk.code('Red')}\nsoil 1\n`);
    await shows(page, '1 saved sheet to check');
    await page.unroute('**/check');
    await desk.ask('PUT', 'board', { ...GAME, board: BOARD, revision: 1 });
    await allSaved(page);
  });

  test('checks an open sheet again when its board is corrected', async () => {
    const desk = await smallDesk('TEAR/SOIW/QuIDN/SPEM');
    const page = await desk.sitDown();
    await page.keyboard.type(`${desk.code('Red')}\nsoil `);
    await asks(page, 'really say soil?');
    await desk.ask('PUT', 'board', { ...GAME, board: BOARD, revision: 1 });
    await page.locator('.holds').waitFor();
    expect(await list(page, 'Question').count()).toBe(0);
  });

  test("goes to the list on the browser's Back, and keeps the words", async () => {
    const desk = await smallDesk(BOARD);
    const page = await desk.sitDown();
    await page.keyboard.type(`${desk.code('Red')}\ntear `);
    await page.goBack();
    await list(page, 'Not finished').getByText('Ana Reyes').click();
    expect(await wordsOn(page)).toEqual(['tear']);
  });

  async function atWrongSheet() {
    const desk = await smallDesk();
    const page = await desk.sitDown(PHONE);
    await page.getByRole('button', { name: /Ana Reyes/ }).click();
    await page.keyboard.type('tearsoilqidnspem\ntear soil 2\n');
    await page.getByText('Typed by you').click();
    await page.getByRole('button', { name: /Ana Reyes/ }).click();
    await press(page, 'Wrong sheet');
    return { desk, page };
  }

  test('moves a saved sheet to another seat, and opens it there', async () => {
    const { desk, page } = await atWrongSheet();
    await page.getByRole('button', { name: /Ben Cole/ }).click();
    await page.getByRole('heading', { name: 'Ben Cole' }).waitFor();
    await expect.poll(() => wordsOn(page)).toEqual(['tear', 'soil']);
    expect((await desk.sheet('Red')).content).toBe(null);
  });

  test('withdraws a saved sheet with its board', async () => {
    const { desk, page } = await atWrongSheet();
    await press(page, 'Withdraw the sheet');
    await press(page, 'Really withdraw?');
    await list(page, 'Still to come').getByText('Ana Reyes').waitFor();
    expect(await desk.sheet('Red')).toMatchObject({ content: null, board: { board: null } });
  });

  test('on a phone, asks about a failing word and a wrong count above the keyboard', async () => {
    const desk = await smallDesk(BOARD);
    await desk.ask('POST', 'substitute', { team: 'Red', player: 'Sam Oduya' });
    const page = await desk.sitDown(PHONE);
    await page.getByRole('button', { name: /Ana Reyes/ }).tap();
    await page.getByLabel('Played by').selectOption('Sam Oduya');
    await page.setViewportSize({ width: 390, height: 430 });
    const field = page.getByLabel('Next word');
    const helpOffered = await field.evaluate((input) => ({
      attribute: input.getAttribute('autocorrect'),
      property: input.autocorrect ?? false,
      spellcheck: input.spellcheck,
      autocapitalize: input.autocapitalize,
    }));
    expect(helpOffered).toEqual({ attribute: 'off', property: false, spellcheck: false, autocapitalize: 'none' });

    // As Android's keyboards type: a word is composed, and no key is named.
    const keyboard = await page.context().newCDPSession(page);
    for (const word of ['tear', 'siol', 'denail']) {
      for (const text of [word.slice(0, 2), word]) {
        await keyboard.send('Input.imeSetComposition', {
          text,
          selectionStart: text.length,
          selectionEnd: text.length,
        });
      }
      await keyboard.send('Input.insertText', { text: `${word} ` });
    }
    await asks(page, 'really say siol?');
    await expectAccessible(page);
    for (const part of [field, list(page, 'Question'), page.getByRole('button', { name: 'Save' })]) {
      const { y, height } = (await part.boundingBox())!;
      expect([y >= 0, y + height <= 430]).toEqual([true, true]);
    }
    await page.getByRole('button', { name: 'No, retype it' }).tap();
    await page.keyboard.insertText('soil ');
    await asks(page, 'really say denail?');
    await page.getByRole('button', { name: 'Yes' }).tap();
    await page.keyboard.insertText('1. rail, 2. squid ');
    await page.getByRole('button', { name: 'Save' }).tap();
    await asks(page, 'What number is in the box');
    await page.keyboard.type('6\n');
    await asks(page, 'The paper says 6, and you typed 5 words.');
    await page.getByRole('button', { name: 'The player miscounted' }).tap();
    await list(page, 'Next at the same table').getByText('Ben Cole').waitFor();
    await allSaved(page);
    const words = ['tear', 'soil', 'denail', 'rail', 'squid'];
    expect((await desk.sheet('Red')).content).toEqual({
      player: 'Sam Oduya',
      words,
      written: 6,
      confirmed: ['denail'],
    });
  });

  test('takes any board, and has it checked when the words point at it', async () => {
    const desk = await smallDesk();
    const page = await desk.sitDown();
    await page.keyboard.type(`${desk.code('Red')}\nq[th]#[q]xy`);
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    await shows(page, '11 empty cubes');
    expect((await facesOn(page)).slice(0, 6)).toEqual(['Qu', 'Th', '#', 'Q', 'X', '']);
    await paste(page, 'ABC/DEF/GHI');
    await shows(page, 'That board is 3 by 3');
    await paste(page, 'TEAR\nSOIW\nQuIDN\nSPEM');
    await page.keyboard.type('\ntear soil rail lain denial liar ');
    await asks(page, 'Is the board typed right?');

    const other = await desk.sitDown();
    await other.keyboard.type(`${desk.code('Blue')}\n`);
    await press(other, 'See the board');
    await shows(other, 'Tess entered it. If it is wrong, tell the organiser.');

    await page.keyboard.press('Control+Enter');
    await expectAccessible(page);
    expect(await page.locator('[aria-invalid=true]').inputValue()).toBe('W');
    await page.keyboard.type('l\n');
    await expect.poll(() => page.locator('.holds').count()).toBe(6);
    expect((await desk.sheet('Red')).board).toMatchObject({ board: BOARD, revision: 2 });
  });

  test('keeps everything through a silent network, a reload and a second tab', async () => {
    const desk = await smallDesk();
    const relay = await startRelay(desk.url);
    const page = await desk.sitDown(LAPTOP, relay.url);
    await page.clock.install();
    relay.drops.answers = true;
    await page.keyboard.type(`${desk.code('Red')}\ntearsoilqidnspem\ntear denail 2\n`);
    await page.keyboard.type(`${desk.code('Blue')}\nsoil 1\n${desk.code('Gold')}\nrail squ`);
    await shows(page, '2 sheets and 1 board waiting to be sent, 1 sheet not saved yet');
    await page.clock.fastForward(10_000);
    await shows(page, 'The desk does not answer, but you can go on.');

    // The page itself loads again, but none of its requests is answered. The old page must go before the network is
    // mended, or else the browser repeats a save that is under way, and `route` does not hold back that repeat.
    await page.goto('about:blank');
    await page.route('**/v1/**', () => {});
    relay.mend();
    await page.goto(`${relay.url}/type`);
    await page.getByLabel('Next word').waitFor();
    await page.keyboard.type('id sp');
    expect(await wordsOn(page)).toEqual(['rail', 'squid']);
    await shows(page, '2 sheets and 1 board waiting to be sent');

    const tab = await page.context().newPage();
    await tab.goto(`${relay.url}/type`);
    await press(tab, 'Back to the sheets');
    await tab.getByRole('button', { name: /Ana Reyes.*Saved, with 1 word to check/ }).click();
    await asks(tab, 'really say denail?');
    await tab.keyboard.press('Control+Enter');
    await press(tab, 'Save');
    await expect.poll(() => desk.sheet('Red')).toMatchObject({ revision: 2, content: { confirmed: ['denail'] } });
    expect(await desk.sheet('Blue')).toMatchObject({ revision: 1, board: { revision: 1 } });
    expect(await wordsOn(page)).toEqual(['rail', 'squid']);
    expect(await page.getByLabel('Next word').inputValue()).toBe('sp');
  });

  test("keeps its words when the sheet is another's, and when the key is replaced", async () => {
    const desk = await smallDesk(BOARD);
    const page = await desk.sitDown();
    await page.keyboard.type(`${desk.code('Red')}\ntear soil `);
    await desk.put('Red', ['squid']);
    await page.keyboard.type('2\n');
    await page.getByRole('button', { name: /Ana Reyes.*Refused/ }).click();
    await shows(page, 'This sheet was not saved.');
    await expectAccessible(page);
    expect(await wordsOn(page)).toEqual(['tear', 'soil']);
    expect(await page.getByText('squid').count()).toBe(0);
    expect((await desk.sheet('Red')).content.words).toEqual(['squid']);

    await press(page, 'Wrong sheet');
    await desk.ask('POST', 'typist-key', {});
    await page.keyboard.type(`${desk.code('Blue')}\n`);
    await press(page, 'Add them to this sheet');
    await page.keyboard.type('2\n');
    await shows(page, 'scan the new code');
    const { links } = await desk.ask('GET', 'overview');
    await page.goto(`${desk.url}/type${new URL(links.typist).hash}`);
    await allSaved(page);
    expect((await desk.sheet('Blue')).content.words).toEqual(['tear', 'soil']);
  });

  test('shows nothing of the first typing during the second', async () => {
    const desk = await smallDesk(BOARD);
    await desk.put('Red', ['squid', 'tear']);
    await desk.ask('POST', 'second-typing', { ...GAME, team: 'Red' });
    const page = await desk.sitDown();
    await list(page, 'To be typed a second time').getByText('Ana Reyes').click();
    await shows(page, 'See the board');
    expect(await page.content()).not.toContain('squid');
    await page.keyboard.type('quid tear 2\n');
    await allSaved(page);
    const second = await desk.ask('GET', `second-typing?${new URLSearchParams({ ...GAME, team: 'Red' })}`);
    expect(second).toMatchObject({ by: 'Tess', content: { words: ['quid', 'tear'] } });
    expect((await desk.sheet('Red')).content.words).toEqual(['squid', 'tear']);
  });
});
