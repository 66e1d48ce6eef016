// Files of one name on the Score page: two typists' work, the same file twice, or a corrected copy.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../support/accessibility.ts';
import { list, press, shows, visit } from '../support/browser.ts';
import { startDeskHere } from '../support/desk-here.ts';
import { expectUsable, goTo, PHONE } from '../support/desk-pages.ts';
import { inFolder, smallEvent, zipOf } from '../support/event-files.ts';
import { BOARD, folderWith } from '../support/joggle.ts';
import { CHROMIUM } from '../support/needs.ts';
import { ROOT } from '../support/processes.ts';

const SITE = inject('site');
const sheet = (player, words) => `player,words\n${player},${words}\n`;
const OTHER_BOARD = 'TEAR/SOIL/QuIDN/SPEX';

describe('POST /v1/score', () => {
  async function post(...parts) {
    const body = new FormData();
    for (const [field, name, content] of parts) body.append(field, new Blob([content]), name);
    return (await fetch(`${SITE}/v1/score`, { method: 'POST', body })).json();
  }
  const twiceIn = ({ warnings }) => warnings.find(({ code }) => code === 'sheet-twice')?.message;

  test.each([
    ['loose', (content) => ['sheets', 'sheets.csv', content]],
    ['in two zips', (content) => ['sheets', 'typed.zip', zipOf({ 'sheets.csv': content })]],
  ])('tells two files of one name apart, %s', async (_, part) => {
    const scores = await post(part(sheet('Ana', 'squid')), part(sheet('Ana', 'soil')));
    expect(scores.files.map(({ file }) => file)).toEqual(['sheets.csv', 'sheets (2).csv']);
    expect(twiceIn(scores)).toContain('sheets.csv:2 has "squid"; sheets (2).csv:2 has "soil"');
  });

  test('gives a repeated name a number that no other file has, and reads its labels from the name that was sent', async () => {
    const names = ['Red/Ana.txt', 'Red/Ana.txt', 'Red/Ana (2).txt', 'Blue/Ben.txt'];
    const scores = await post(...names.map((name) => ['sheets', name, name.includes('Ana') ? 'squid' : 'soil']));
    expect(scores.files.map(({ file }) => file)).toEqual(names.with(1, 'Red/Ana (3).txt'));
    expect(scores.players.map(({ player, team, points }) => [player, team, points])).toEqual([
      ['Ana', 'Red', 2],
      ['Ben', 'Blue', 1],
    ]);
  });

  const event = Object.entries(inFolder('cup', smallEvent())).map((file) => ['sheets', ...file]);

  test("tells an event's file from a loose one of its name", async () => {
    const scores = await post(...event, ['sheets', 'typed.csv', 'round,leg,player,words\n1,1,Ben Cole,soil denial']);
    expect(twiceIn(scores)).toContain('cup/sheets/typed.csv:3 has "denail"; typed.csv:2 has "denial"');
  });

  test("refuses two schedules for one event, and says when the event's own boards are not used", async () => {
    const { detail } = await post(...event, ['sheets', 'cup/schedule.csv', 'round,leg,table,team,seat,player\n']);
    expect(detail).toMatch(/^schedule\.csv: .* two different files/);
    const { files } = await post(...event, ['boards', 'new.csv', `board\n${BOARD}`]);
    expect(files[0].notes).toContain('Its own boards are not used, only those of new.csv.');
  });
});

describe.skipIf(!CHROMIUM)('the Score page', () => {
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const add = (page, box, ...files) => page.getByLabel(box, { exact: true }).setInputFiles(files);
  const addFolder = (page, path) => page.locator('[webkitdirectory]').setInputFiles(path);
  const decide = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  const expectListed = (page, names) =>
    expect.poll(() => page.locator('.dropped span').allTextContents()).toEqual(names);

  async function open(url = `${SITE}/score`) {
    const page = await visit(url);
    await page.getByLabel('Sheets', { exact: true }).waitFor({ state: 'attached' });
    return page;
  }
  async function replace(page, name, corrected) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, `Replace ${name}`)]);
    await chooser.setFiles(corrected);
    await shows(page, `${name} was replaced`);
  }
  /** Scores the files, and gives each player with their points, as in "Ana 2". */
  async function standings(page) {
    await press(page, 'Score');
    await list(page, 'Players').waitFor();
    return list(page, 'Players').evaluate((section) => {
      const [header, ...rows] = [...section.querySelectorAll('tr')].map((row) =>
        [...row.cells].map((cell) => cell.textContent),
      );
      return rows.map((row) => `${row[header.indexOf('Player')]} ${row[header.indexOf('Points')]}`);
    });
  }
  /** Drops files and folders from the disk at one time, which a file chooser can't do. */
  async function dropOnFirstZone(page, files) {
    const title = page.locator('.drop strong').first();
    await title.scrollIntoViewIfNeeded();
    const { x, y } = await title.boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  test("keeps two typists' sheets.csv, counts a file once, and swaps in a corrected one", async () => {
    const page = await open();
    await add(page, 'Sheets', file('sheets.csv', sheet('Ana', 'squid')));
    await add(page, 'Sheets', file('sheets.csv', sheet('Ben', 'soil')));
    await decide(page, 'Keep both');
    await expectListed(page, ['sheets.csv', 'sheets (2).csv']);
    await add(page, 'Sheets', file('sheets.csv', sheet('Ben', 'soil')));
    await shows(page, 'sheets.csv is already in the list as sheets (2).csv');
    expect(await standings(page)).toEqual(['Ana 2', 'Ben 1']);
    expect(await list(page, 'How the files were read').textContent()).toContain('Read sheets (2).csv');

    // A browser adds a number to the name of a file that is downloaded again.
    await add(page, 'Sheets', file('Sheets (1).csv', sheet('Ben', 'soil rail tear')));
    await decide(page, 'Replace sheets (2).csv');
    await list(page, 'Players').waitFor({ state: 'detached' });
    expect(await standings(page)).toEqual(['Ben 3', 'Ana 2']);
  });

  test('asks by keyboard, decides nothing by itself, and passes axe-core', async () => {
    const page = await open();
    await add(page, 'Sheets', file('Ana.txt', 'squid'), file('Ben.txt', 'soil'), file('Cy.txt', 'rail'));
    await page.getByLabel('Sheets', { exact: true }).focus();
    await add(page, 'Sheets', file('Ana.txt', 'tear'));
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Enter');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await shows(page, 'The other Ana.txt was left out.');
    expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Sheets');

    await add(page, 'Sheets', file('Ben.txt', 'soil oil sail'), file('Cy.txt', 'at'), file('Di.txt', 'tear'));
    await page.getByLabel('Do the same for 1 more name').check();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await shows(page, 'Cy.txt was replaced.');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page);
    expect(await standings(page)).toEqual(['Ben 3', 'Ana 2', 'Di 1', 'Cy 0']);
  });

  test.each([
    ['served', undefined],
    ['standalone', pathToFileURL(`${ROOT}/dist/web/standalone.html`).href],
  ])('keeps two files, or two folders, of one name that are dropped at one time: %s', async (_, url) => {
    const folder = folderWith({
      'a/sheets.csv': sheet('Ana', 'squid'),
      'b/sheets.csv': sheet('Ben', 'soil'),
      'a/typed/late.csv': sheet('Cy', 'rail tear oil'),
      'b/typed/late.csv': sheet('Di', 'at'),
    });
    const page = await open(url);
    for (const name of ['sheets.csv', 'typed']) {
      await dropOnFirstZone(page, [`${folder}/a/${name}`, `${folder}/b/${name}`]);
      await decide(page, 'Keep both');
    }
    // Chromium itself numbers the second of two loose files.
    await expectListed(page, ['sheets.csv', 'sheets (1).csv', 'typed/late.csv', 'typed/late (2).csv']);
    expect(await standings(page)).toEqual(['Cy 3', 'Ana 2', 'Ben 1', 'Di 0']);
  });

  test('a folder that is chosen again gains files by itself, and loses one only when told to', async () => {
    const typed = `${folderWith({ 'typed/Ana.txt': 'squid', 'typed/boards.csv': `board\n${BOARD}` })}/typed`;
    const page = await open();
    await addFolder(page, typed);
    await addFolder(page, typed);
    await shows(page, 'Nothing in it has changed.');
    writeFileSync(`${typed}/Ben.txt`, 'soil');
    await addFolder(page, typed);
    await expectListed(page, ['typed/Ana.txt', 'typed/Ben.txt', 'typed/boards.csv']);
    rmSync(`${typed}/Ana.txt`);
    rmSync(`${typed}/boards.csv`);
    await addFolder(page, typed);
    await shows(page, 'Only the listed folder has Ana.txt and boards.csv.');
    await decide(page, 'Replace typed');
    await expectListed(page, ['typed/Ben.txt']);
  });

  test('a corrected file takes the place of one in a folder, and keeps the team and the name that it had', async () => {
    const typed = `${folderWith({ 'typed/Red/Ana.txt': 'squid', 'typed/Blue/Ben.txt': 'soil' })}/typed`;
    const page = await open();
    await add(page, 'Sheets', file('Ben.txt', 'soil rail tear'));
    await addFolder(page, typed);
    await decide(page, 'Replace typed/Blue/Ben.txt');
    await replace(page, 'typed/Red/Ana.txt', file('fixed.txt', 'oil'));
    await shows(page, 'from fixed.txt');
    expect(await standings(page)).toEqual(['Ben 3', 'Ana 1']);
    await shows(page, ': Blue, with 3 points');
  });

  test("the files of an event's folder can be corrected, and it never gets two of one part", async () => {
    const cup = `${folderWith(inFolder('cup', smallEvent()))}/cup`;
    const typed = `${cup}/sheets/typed.csv`;
    const page = await open();
    await addFolder(page, cup);
    expect(await standings(page)).toEqual(['Ana Reyes 3', 'Ben Cole 1']);
    writeFileSync(typed, readFileSync(typed, 'utf8').replace('denail', 'denial rail'));
    await press(page, 'Score');
    await shows(page, 'cup/sheets/typed.csv has changed or moved since it was added. Press Replace');
    await replace(page, 'cup/sheets/typed.csv', typed);
    await add(page, 'Rulings', file('rulings.csv', 'ruling,word\nreject,squid\n'));
    await page.getByRole('dialog').waitFor();
    expect(await page.getByRole('button', { name: 'Keep both' }).count()).toBe(0);
    await decide(page, 'Replace cup/rulings.csv');
    expect(await standings(page)).toEqual(['Ben Cole 5', 'Ana Reyes 1']);
  });

  test('uses every file of boards and rulings, from any box, and reports boards that disagree', async () => {
    const boardsOf = (round, board) => file('boards.csv', `round,board\n${round},${board}\n`);
    const page = await open();
    const sheets = file('a.csv', 'round,player,words\n1,Ana,squid zebra\n2,Ben,soil zebra\n');
    await add(page, 'Sheets', sheets, boardsOf(1, BOARD), file('boards.jpg', 'a photograph'));
    await add(page, 'Boards', boardsOf(2, BOARD));
    await decide(page, 'Keep both');
    const adjust = (player, points) => file(`${player}.csv`, `ruling,player,points\nadjust,${player},${points}\n`);
    await add(page, 'Rulings', adjust('Ana', 10), adjust('Ben', 20));
    expect(await standings(page)).toEqual(['Ben 21', 'Ana 12']);

    await add(page, 'Boards', boardsOf(2, OTHER_BOARD));
    await decide(page, 'Keep them all');
    await press(page, 'Score');
    await shows(page, /boards \(2\)\.csv:2.*boards \(3\)\.csv:2/);
    await page.getByLabel('Or one board').fill(BOARD);
    await press(page, 'Score');
    await shows(page, '"Or one board for every game" and "Boards" both give the boards.');
  });

  test("the desk's zone takes both of two typists' files too", async () => {
    const { 'sheets/typed.csv': _, ...event } = smallEvent();
    const desk = await startDeskHere(folderWith(event));
    onTestFinished(desk.stop);
    const page = await visit(desk.links.organiser, PHONE);
    await goTo(page, 'Judge');
    await press(page, 'Typed files');
    for (const row of ['Ana Reyes,squid', 'Ben Cole,soil']) {
      await add(page, 'Drop files here, or click', file('sheets.csv', `round,leg,player,words\n1,1,${row}\n`));
    }
    await page.getByRole('dialog').waitFor();
    await expectUsable(page);
    await decide(page, 'Keep both');
    await expectListed(page, ['sheets.csv', 'sheets (2).csv']);
    await expectUsable(page);
    await page.route('**/files', async (route) => {
      await add(page, 'Drop files here, or click', file('late.csv', 'round,leg,player,words\n1,2,Ben Cole,tear\n'));
      await expectListed(page, ['sheets.csv', 'sheets (2).csv', 'late.csv']);
      await route.continue();
    });
    await press(page, 'Add them to the event');
    await shows(page, 'sheets.csv is kept as sheets (2).csv');
    await expectListed(page, ['late.csv']);
    const { players } = (await desk.organiser('GET', 'scores')).body;
    expect(players.map(({ points }) => points)).toEqual([2, 1]);
  });

  test('a zone for one file refuses two, and says when one replaces another', async () => {
    const desk = await startDeskHere(folderWith());
    onTestFinished(desk.stop);
    const page = await visit(desk.links.organiser);
    const folder = folderWith({ 'a.csv': 'Ana', 'b.csv': 'Ben' });
    await dropOnFirstZone(page, [`${folder}/a.csv`, `${folder}/b.csv`]);
    await shows(page, 'Only one file can go here');
    for (const name of ['a.csv', 'b.csv']) await dropOnFirstZone(page, [`${folder}/${name}`]);
    await shows(page, 'a.csv was replaced.');
    await expectListed(page, ['b.csv']);
  });
});
