// One whole day at the desk. Everything is done through the pages, as the organiser and two volunteers would do it.
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { list, press, shows, visit } from '../../support/browser.ts';
import { startDesk } from '../../support/desk.ts';
import { allSaved, asks, expectUsable, goTo, LAPTOP, PHONE, sitDown, wordsOn } from '../../support/desk-pages.ts';
import { folderWith, joggleJson } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';
import { startRelay } from '../../support/relay.ts';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** Players with the same seat share a table. Each board is given row by row, as it is typed. */
const BOARDS = { P1: 'tearsoilquidnspem', P2: 'lontycwghterbrnk', P3: 'vacedghquoeaburam' };

/** The made-up papers. Every word is a real one and on its board, except for Fay's zebra. */
const PAPERS = [
  { team: 'Red', seat: 'P1', player: 'Ana Reyes', words: ['tear', 'soil', 'denial', 'squid'] },
  { team: 'Blue', seat: 'P1', player: 'Ben Cole', words: ['tear', 'spied', 'rail'] },
  { team: 'Red', seat: 'P2', player: 'Cy Dunn', words: ['two', 'once', 'kerb'] },
  { team: 'Blue', seat: 'P2', player: 'Di Fox', words: ['two', 'cent', 'grew', 'keg'] },
  { team: 'Red', seat: 'P3', player: 'Eli Moreau', words: ['hear', 'raged', 'dog'] },
  { team: 'Blue', seat: 'P3', player: 'Fay Wong', words: ['dog', 'bared', 'gear', 'ham', 'zebra'] },
] as const;
const [ANA, BEN, CY, DI, ELI, FAY] = PAPERS;
type Paper = (typeof PAPERS)[number];

/** Worked out from the papers alone, with none of Joggle's code. */
function pointsOf(paper: Paper) {
  const pointsByLength = { 3: 1, 4: 1, 5: 2, 6: 3 };
  const rival = PAPERS.find((other) => other !== paper && other.seat === paper.seat)!;
  const scoring = paper.words.filter((word) => word !== 'zebra' && !rival.words.includes(word));
  return scoring.reduce((sum, word) => sum + pointsByLength[word.length], 0);
}

/** The rows of one of the organiser's tables of standings, each with its cells joined by spaces. */
const standings = async (page: Page, title: string) =>
  (await list(page, title).locator('tbody tr').allInnerTexts()).map((row) => row.trim().replace(/\s+/g, ' '));

const tap = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).tap();

async function saveOnPhone(page: Page, { words }: Paper) {
  await page.getByLabel('Number in the box').fill(String(words.length));
  await tap(page, 'Save');
}

test.skipIf(!CHROMIUM)('a day goes from an empty folder to the announcement, whatever goes wrong', async () => {
  const folder = folderWith();
  // With no keys given, the desk makes its own, and must remember them when it starts again.
  const env = { JOGGLE_ORGANISER_KEY: '', JOGGLE_TYPIST_KEY: '' };
  const desk = await startDesk(folder, { env });
  onTestFinished(desk.stop);
  await expect.poll(() => desk.said.stdout).toContain('#key=');

  // The organiser sets up the event, and prints the sheets, each with its code.
  const organiser = await visit(/http\S+#key=\S+/.exec(desk.said.stdout)![0], LAPTOP);
  const teams = PAPERS.map(({ team, player, seat }) => `${team}, ${player}, ${seat}`);
  await organiser.getByLabel('Paste them').fill(['team, player, seat', ...teams].join('\n'));
  await organiser.getByLabel('Name of the event').fill('Made-up Cup');
  await organiser.getByLabel('Rounds', { exact: true }).fill('1');
  await organiser.getByLabel('Legs').fill('1');
  await expectUsable(organiser);
  await press(organiser, 'Show the draw');
  await press(organiser, 'Make the event');
  await press(organiser, 'Print the papers');
  const printed = organiser.frameLocator('iframe').locator('.sheet');
  const codes = new Map<Paper, string>();
  for (const paper of PAPERS) {
    codes.set(paper, (await printed.filter({ hasText: paper.player }).locator('.code').textContent())!.trim());
  }

  // The projector shows the seating, and then the game's clock. The standings are held, to be revealed at the end.
  await goTo(organiser, 'Projector');
  const linkTo = (name: string) => organiser.getByRole('textbox', { name }).inputValue();
  const projector = await visit(await linkTo("The projector's link"), PROJECTOR);
  await shows(projector, 'who sits where');
  await shows(projector, ANA.player);
  await expectUsable(projector);
  await organiser.getByLabel('Minutes').fill('0.02');
  await press(organiser, 'Start the clock');
  await shows(projector, 'Time is up');
  await press(organiser, 'Clear the clock');
  await press(organiser, 'Hold the standings');

  // Lee has a laptop, on a network that can fail, and never touches the mouse. Pat has a phone.
  await goTo(organiser, 'Typists');
  const link = await linkTo("The typists' link");
  const network = await startRelay(desk.url);
  const lee = await sitDown(link.replace(desk.url, network.url), 'Lee', LAPTOP);
  await lee.keyboard.type(`${codes.get(CY)}\n${BOARDS.P2}\n${CY.words.join(' ')} `);
  await expect.poll(() => lee.locator('.holds').count()).toBe(CY.words.length);
  await expectUsable(lee);
  const pat = await sitDown(link, 'Pat', PHONE);
  await shows(pat, 'Someone is typing it');
  await expectUsable(pat);

  // A conflict: Pat holds Di's paper but taps Cy's name, while Lee is on Cy's own paper and saves first.
  await tap(pat, /Cy Dunn/);
  await shows(pat, 'Lee is typing this sheet too.');
  await pat.getByLabel('Next word').fill(`${DI.words.join(' ')} `);
  await lee.keyboard.type(`\n${CY.words.length}\n`);
  await allSaved(lee);
  await saveOnPhone(pat, DI);
  await tap(pat, /Cy Dunn.*Refused/);
  await shows(pat, 'This sheet was not saved.');
  await expectUsable(pat);
  await tap(pat, 'Wrong sheet');
  await list(pat, 'Next at the same table').getByText(DI.player).tap();
  await tap(pat, 'Add them to this sheet');
  await saveOnPhone(pat, DI);
  await allSaved(pat);

  // Lee's network goes dead. Lee types on, and with no desk to check the words, denail slips through for denial.
  Object.assign(network.drops, { requests: true, answers: true });
  await lee.keyboard.type(`${codes.get(ANA)}\n${BOARDS.P1}\ntear soil denail squid \n4\n`);
  await lee.keyboard.type(`${codes.get(BEN)}\n${BEN.words.join(' ')} \n${BEN.words.length}\n`);
  await shows(lee, '2 sheets and 1 board waiting to be sent');

  // Pat confirms a player's own mistake.
  await tap(pat, /Fay Wong/);
  await shows(pat, 'First, the board');
  await pat.keyboard.type(BOARDS.P3);
  await expectUsable(pat);
  await tap(pat, 'Save the board');
  await pat.getByLabel('Next word').fill(`${FAY.words.join(' ')} `);
  await asks(pat, 'really say zebra?');
  await expectUsable(pat);
  await tap(pat, 'Yes');
  await saveOnPhone(pat, FAY);
  await allSaved(pat);
  await goTo(organiser, 'Sheets');
  await shows(organiser, '3 of 6 are in');
  await expectUsable(organiser);

  // The desk is killed while Pat is halfway through a sheet. Once it is back, every page goes on with its old link.
  await list(pat, 'Next at the same table').getByText(ELI.player).tap();
  await pat.getByLabel('Next word').fill(`${ELI.words[0]} `);
  await desk.kill();
  await shows(organiser, 'The desk does not answer.');
  await pat.getByLabel('Next word').fill(`${ELI.words.slice(1).join(' ')} `);
  expect(await wordsOn(pat)).toEqual(ELI.words);
  await saveOnPhone(pat, ELI);
  await shows(pat, '1 sheet waiting to be sent');
  expect(await projector.locator('body').innerText()).not.toMatch(/answer|error/i);
  const restarted = await startDesk(folder, { env, port: desk.port });
  onTestFinished(restarted.stop);
  await allSaved(pat);
  await shows(organiser, '4 of 6 are in');
  network.mend();
  await shows(organiser, '6 of 6 are in');
  await shows(lee, '1 saved sheet to check');

  // The slip has put the wrong team ahead, and the last column says that neither place is settled.
  // It is the only query, and the organiser clears it with one press.
  await goTo(organiser, 'Standings');
  await expect.poll(() => standings(organiser, 'Teams')).toEqual(['1 Blue 10 no', '2 Red 8 no']);
  await press(organiser, 'Announce the result');
  await shows(organiser, 'This result could still change.');
  await goTo(organiser, 'Queries');
  await shows(organiser, '1 thing to check');
  await expectUsable(organiser);
  await press(organiser, 'It says denial');
  await shows(organiser, 'None is open');
  // Lee is no longer asked about it either.
  await allSaved(lee);
  await goTo(organiser, 'Standings');
  await expect.poll(() => standings(organiser, 'Teams')).toEqual(['1 Red 11', '2 Blue 10']);

  await press(organiser, 'Announce the result');
  await press(organiser, 'Yes, announce it');
  await shows(organiser, 'Nothing has changed since.');
  await expectUsable(organiser);
  await goTo(organiser, 'Projector');
  await press(organiser, 'Reveal the last team');
  await shows(projector, 'In 2nd place');
  await press(organiser, 'Reveal the next team');
  await expect.poll(() => projector.locator('.winner').innerText()).toMatch(/The winner\s+Red\s+11 points/);
  await expectUsable(projector);

  // The organiser's page, the command and the papers all agree.
  await goTo(organiser, 'Standings');
  await list(organiser, 'Players').waitFor();
  const onPage = await standings(organiser, 'Players');
  await restarted.stop();
  const scores = joggleJson(['score', folder]);
  const totalOf = (name: string) =>
    PAPERS.filter(({ team }) => team === name).reduce((sum, paper) => sum + pointsOf(paper), 0);
  expect(scores.provisional).toBe(false);
  expect(scores.teams).toMatchObject(['Red', 'Blue'].map((team) => ({ team, points: totalOf(team) })));
  const sheets = scores.games.flatMap((game) => game.sheets);
  for (const paper of PAPERS) {
    const { player, team, words } = paper;
    expect(sheets.find((sheet) => sheet.player === player).words.map(({ typed }) => typed)).toEqual(words);
    expect(scores.players).toContainEqual(expect.objectContaining({ player, points: pointsOf(paper) }));
    expect(onPage).toContainEqual(expect.stringContaining(`${player} ${team} ${pointsOf(paper)}`));
  }
});
