// A club night at the desk: eleven individuals play three Swiss rounds, a play-off and a final.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { list, press, shows, visit } from '../../support/browser.ts';
import { deskOn } from '../../support/desk-event.ts';
import { allSaved, expectUsable, goTo, LAPTOP, PHONE, sitDown, wordsOn } from '../../support/desk-pages.ts';
import { BOARD, folderWith } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';

type Papers = Record<string, string>;

/**
 * Made-up players, with what each writes in every round of the heats. All the words are on `BOARD`. Whether quote and ear
 * score depends on who shares a table. Di and Ed tie for 4th wherever they sit.
 */
const HEATS: Papers = {
  'Ana Reyes': 'tear denial denies idiots quote',
  'Ben Cole': 'tear iodine menial squid quote',
  'Cy Dunn': 'tear pedlar rained line',
  'Di Fox': 'tear diets dotes arid',
  'Ed Gray': 'tear spend steal dial',
  'Flo Hill': 'tear lined rail ear',
  'Gus Ito': 'tear media ear',
  'Hal Jones': 'tear riot ride ear',
  'Ivy Kaur': 'tear soil ear',
  'Josephine Montgomery-Featherstonehaugh': 'tear toes',
  'Kit Lowe': 'tear seal',
};
const PLAY_OFF: Papers = { 'Di Fox': 'tear soil', 'Ed Gray': 'tear squid' };
const FINAL: Papers = {
  'Ana Reyes': 'denial soil',
  'Ben Cole': 'denial squid',
  'Cy Dunn': 'pedlar rained',
  'Ed Gray': 'spend steal soil',
};

interface Seat {
  round: string;
  leg: string;
  table: string;
  player: string;
  code: string;
}

/** Worked out from the papers and the seating alone, with none of Joggle's code. */
function totalsOf(seats: Seat[], papers: Papers) {
  const pointsByLength = { 3: 1, 4: 1, 5: 2, 6: 3 };
  const totals: Record<string, number> = {};
  for (const seat of seats) {
    const rivals = seats.filter((other) => other !== seat && other.round === seat.round && other.table === seat.table);
    const theirs = rivals.flatMap(({ player }) => papers[player].split(' '));
    const scoring = papers[seat.player].split(' ').filter((word) => !theirs.includes(word));
    totals[seat.player] = scoring.reduce((sum, word) => sum + pointsByLength[word.length], totals[seat.player] ?? 0);
  }
  return totals;
}

async function goAhead(page: Page, button = 'Go ahead') {
  await press(page, button);
  await list(page, 'The draw is changed').waitFor();
}

async function drawAgainFrom(page: Page, round: string) {
  await page.getByLabel('The first round that has not begun').selectOption({ label: round });
  await expectUsable(page);
  await press(page, 'Show the change');
}

async function downloaded(page: Page, button: string) {
  const downloading = page.waitForEvent('download');
  await press(page, button);
  return readFileSync(await (await downloading).path(), 'utf8');
}

test.skipIf(!CHROMIUM)(
  'eleven individuals go through Swiss rounds and a play-off to a final',
  { timeout: 240_000 },
  async () => {
    const desk = await deskOn(folderWith());
    const seatsIn = async (...rounds: string[]): Promise<Seat[]> =>
      (await desk.ok('GET', 'event')).seats.filter(({ round }) => rounds.includes(round));
    /** The organiser puts the known board in place of each that was rolled. */
    async function setBoards(seats: Seat[]) {
      for (const { round, leg, table } of new Map(seats.map((seat) => [seat.table, seat])).values())
        await desk.ok('PUT', 'board', { round, leg, table, board: BOARD, revision: 1 });
    }
    async function send(seats: Seat[], papers: Papers) {
      for (const { round, leg, table, player } of seats)
        await desk.ok('PUT', 'sheet', { round, leg, table, player, words: papers[player].split(' '), revision: 0 });
    }
    async function play(round: string, papers: Papers) {
      await setBoards(await seatsIn(round));
      await send(await seatsIn(round), papers);
    }

    const organiser = await visit(desk.links.organiser, LAPTOP);
    await organiser.getByRole('radio', { name: 'Individuals' }).check();
    await organiser.getByLabel('Paste them').fill(Object.keys(HEATS).join('\n'));
    await organiser.getByRole('radio', { name: 'Swiss' }).check();
    await organiser.getByLabel('Rounds', { exact: true }).fill('3');
    await organiser.getByLabel('Legs').fill('1');
    await organiser.locator('select[name=boards]').selectOption('rolled');
    await expectUsable(organiser);
    await press(organiser, 'Show the draw');
    await shows(organiser, '11 players sit at 2 tables of 4 and 1 table of 3.');
    await press(organiser, 'Make the event');
    await shows(organiser, 'The event is ready.');

    // Round 2 waits for the last sheet of round 1, which a volunteer types on a phone.
    const [last, ...others] = await seatsIn('1');
    await setBoards([last, ...others]);
    await send(others, HEATS);
    await goTo(organiser, 'Draw');
    await press(organiser, 'Show the next round');
    await shows(organiser, 'needs the standings, but they are provisional');
    await expectUsable(organiser);
    const pat = await sitDown(desk.links.typist, 'Pat', PHONE);
    async function begin({ code }: Seat, words = '') {
      // The round may have been drawn a moment ago, and Pat's page must first hear of it.
      await shows(pat, code);
      await pat.getByLabel('Sheet code').fill(code);
      await press(pat, 'Open');
      if (words) await pat.getByLabel('Next word').fill(`${words} `);
    }
    async function save({ isLegToCome = false } = {}) {
      await pat.getByLabel('Number in the box').fill(String((await wordsOn(pat)).length));
      await press(pat, 'Save');
      if (isLegToCome) for (const answer of ['Yes', 'Save']) await press(pat, answer);
      await allSaved(pat);
    }
    await begin(last, HEATS[last.player]);
    await save();
    await shows(organiser, 'Round 1 (all in)');
    await press(organiser, 'Show the next round');
    await shows(organiser, 'Drew round 2 of 3 from the standings.');
    await expectUsable(organiser);
    await goAhead(organiser);
    await play('2', HEATS);
    await press(organiser, 'Show the next round');
    await goAhead(organiser);

    // Kit goes home, and round 3 is drawn again while Pat has one of its sheets open.
    const anaIn = async (round: string) => (await seatsIn(round)).find(({ player }) => player === 'Ana Reyes')!;
    const outdated = await anaIn('3');
    await begin(outdated, HEATS['Ana Reyes']);
    await expect.poll(async () => (await desk.ok('GET', 'progress')).states).toContain('~');
    await organiser.getByLabel('Who leaves').selectOption('Kit Lowe');
    await press(organiser, 'Show the withdrawal');
    await drawAgainFrom(organiser, 'Round 3');
    await shows(organiser, 'Pat is typing the sheet of Ana Reyes in round 3');
    await goAhead(organiser);
    await shows(pat, 'the round has been drawn again');
    await expectUsable(pat);
    const ana = await anaIn('3');
    await press(organiser, 'Print the new papers');
    await organiser.getByLabel('Word sheets').selectOption('half');
    const papers = await downloaded(organiser, 'Download the papers');
    expect([ana, outdated, last].map(({ code }) => papers.includes(code))).toEqual([true, false, false]);
    await expectUsable(organiser);
    await setBoards(await seatsIn('3'));
    await press(pat, 'Wrong sheet');
    await begin(ana);
    await press(pat, 'Add them to this sheet');
    await save({ isLegToCome: true });
    await send(
      (await seatsIn('3')).filter(({ code }) => code !== ana.code),
      HEATS,
    );
    const heats = totalsOf(await seatsIn('1', '2', '3'), HEATS);
    expect(await desk.points()).toEqual(heats);

    // The organiser goes on from a phone. The tie for the last place in the final is played off.
    await organiser.setViewportSize(PHONE.viewport);
    await goTo(organiser, 'Draw');
    await shows(organiser, 'Round 3 (all in)');
    await expectUsable(organiser);
    await press(organiser, 'Show the stage');
    await shows(organiser, /(Di Fox and Ed Gray|Ed Gray and Di Fox) are tied for 4th place/);
    await expectUsable(organiser);
    await goAhead(organiser, 'Hold the play-off');
    await play('Play-off for 4th', PLAY_OFF);
    await press(organiser, 'Show the stage');
    await goAhead(organiser);
    await play('Final', FINAL);

    const final = totalsOf(await seatsIn('Final'), FINAL);
    expect(final).toEqual({ 'Cy Dunn': 6, 'Ed Gray': 4, 'Ben Cole': 2, 'Ana Reyes': 0 });
    expect(await desk.points()).toEqual({ ...heats, ...final });
    await desk.expectSameAsCommand();
    await goTo(organiser, 'Standings');
    const topRows = async () =>
      (await list(organiser, 'Players').locator('tbody tr').allInnerTexts())
        .slice(0, 5)
        .map((row) => row.replace(/\s+/g, ' ').trim());
    const places = [
      '1 Cy Dunn Final 6',
      '2 Ed Gray Final 4',
      '3 Ben Cole Final 2',
      '4 Ana Reyes Final 0',
      '5 Di Fox Heats 15',
    ];
    await expect.poll(topRows).toEqual(places.map((place) => expect.stringMatching(`^${place}\\b`)));
    expect(await list(organiser, 'Players').locator('th').allInnerTexts()).toEqual(
      expect.arrayContaining(['Heats', 'Final']),
    );
    expect(await list(organiser, 'Players').innerText()).not.toContain('By ruling');
    await expectUsable(organiser);

    await goTo(organiser, 'History');
    await shows(organiser, 'Withdrew Kit Lowe.');
    await goTo(organiser, 'Print');
    await organiser.getByLabel('Which handouts').selectOption('slips');
    expect(await downloaded(organiser, 'Download the handouts')).toMatch(/Gus Ito.*media/s);
    await organiser.getByLabel('Whose report').selectOption('Gus Ito');
    const report = await downloaded(organiser, 'Download the report');
    expect([report.includes('Gus Ito'), report.includes('Hal Jones')]).toEqual([true, false]);
    await expectUsable(organiser);
  },
);

test.skipIf(!CHROMIUM)(
  'one press sets up a classroom, where thirty pupils and a latecomer all score one word',
  async () => {
    const desk = await deskOn(folderWith());
    const page = await visit(desk.links.organiser, PHONE);
    await page.getByRole('radio', { name: 'A classroom' }).check();
    await page.getByLabel('Paste them').fill(Array.from({ length: 30 }, (_, index) => `Pupil ${index + 1}`).join('\n'));
    await expectUsable(page);
    await press(page, 'Show the draw');
    await shows(page, '30 players sit at 1 table of 30.');
    await press(page, 'Make the event');
    await goTo(page, 'Draw');
    await page.getByLabel('Who has come').fill('Zoe Late');
    await press(page, 'Show the late entry');
    await drawAgainFrom(page, 'Round 1');
    await goAhead(page);

    const game = { round: '1', leg: '1', table: '1' };
    await desk.ok('PUT', 'board', { ...game, board: BOARD, revision: 1 });
    const { roster } = await desk.ok('GET', 'event');
    for (const { player } of roster) await desk.ok('PUT', 'sheet', { ...game, player, words: ['squid'], revision: 0 });
    expect(Object.values(await desk.points())).toEqual(Array(31).fill(2));
  },
);
