// How the print pack, the handouts and the report fall on paper.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { visit } from '../support/browser.ts';
import { eventFiles, inFolder } from '../support/event-files.ts';
import { BOARD, folderWith, joggle } from '../support/joggle.ts';
import { CHROMIUM } from '../support/needs.ts';
import { ROOT } from '../support/processes.ts';

/** A4 is the narrower paper and Letter the shorter, so what fits both of these fits either. */
const SMALLEST_PAPER = { width: '210mm', height: '11in' };
const PIXELS_A_MM = 96 / 25.4;

const longName = (index: number) => `Maria de los Ángeles Featherstonehaugh-Cholmondeley ${index}`;
const TEAMS = ['W'.repeat(70), 'The Royal Metropolitan Society of Lexicographers and Friends'];

function eventOf(players: number, legs: number) {
  const sheets = Array.from({ length: players }, (_, index) => ({
    player: longName(index),
    team: `${TEAMS[index % 2]} ${index}`,
    words: ['tear', 'zzz', ...(index === 0 ? ['denial'] : [])],
  }));
  const games = Array.from({ length: legs }, (_, leg) => ({
    round: '1',
    leg: `${leg + 1}`,
    table: '1',
    board: BOARD,
    sheets,
  }));
  const rules = { letterPoints: { q: 10, x: 8, k: 5, f: 4, b: 3, d: 2 }, penalty: 'value', freeMistakes: 2 };
  return inFolder('cup', eventFiles(games, { name: `The Invitational ${TEAMS[1]} Championship`, rules }));
}

async function printed(args: string[], files = {}): Promise<Page> {
  const cwd = folderWith(files);
  const { status, stderr } = joggle([...args, '-o', 'out.html'], { cwd });
  expect(status, stderr).toBe(0);
  const viewport = { width: Math.floor(182 * PIXELS_A_MM), height: 900 };
  const page = await visit(pathToFileURL(join(cwd, 'out.html')).href, { viewport });
  await page.emulateMedia({ media: 'print' });
  return page;
}

async function countPages(page: Page) {
  return (await page.pdf(SMALLEST_PAPER)).toString('latin1').match(/\/Type \/Page\b/g)!.length;
}

/** The boxes whose content sticks out of them by more than a letter's tail. */
const overflowing = (page: Page) =>
  page
    .locator('html, .page, .sheet, .leg, .leg > div, .certificate > div, td')
    .evaluateAll((boxes) =>
      boxes
        .filter(
          (box) =>
            box.scrollWidth > box.clientWidth + 1 ||
            (box.localName !== 'html' && box.scrollHeight > box.clientHeight + 3),
        )
        .map((box) => `${box.localName}.${box.className}`),
    );

describe.skipIf(!CHROMIUM)('on paper, with long names', () => {
  test.each([
    ['page', 7],
    ['round', 3],
    ['half', 4],
  ])(
    'the layout %s gives six sheets and a spare %i pages, with lines that can be written on',
    async (layout, pages) => {
      const page = await printed(['tournament', 'print', 'cup', '--layout', layout, '--spares', '1'], eventOf(2, 3));
      const scheduleAndCard = 2;
      expect(await countPages(page)).toBe(scheduleAndCard + pages);
      expect(await overflowing(page)).toEqual([]);
      const { height } = (await page.locator('.lines i').first().boundingBox())!;
      expect(height / PIXELS_A_MM).toBeGreaterThan(5.5);
    },
  );

  test('the results to sign leave nobody out', async () => {
    const page = await printed(['tournament', 'handouts', 'cup', '--only', 'results'], eventOf(40, 1));
    expect(await page.locator('table').last().locator('tr').count()).toBe(1 + 40);
    expect(await overflowing(page)).toEqual([]);
  });

  test.each(['tournament handouts cup --only results,awards,certificates,teams,slips', 'score cup'])(
    'nothing sticks out of %s',
    async (line) => {
      expect(await overflowing(await printed(line.split(' '), eventOf(4, 2)))).toEqual([]);
    },
  );

  test("the sample's report has its standings on the first of few pages", async () => {
    const page = await printed(['score', join(ROOT, 'fixtures/event')]);
    const { y, height } = (await page.locator('.standings').last().boundingBox())!;
    expect((y + height) / PIXELS_A_MM).toBeLessThan(240);
    expect(await countPages(page)).toBeLessThanOrEqual(18);
  });
});
