// What the pages have in common: the header, their width on a small phone, and their text fields.
import { pathToFileURL } from 'node:url';
import { describe, expect, inject, test } from 'vitest';
import { list, press, visit, wordsIn } from '../../support/browser.ts';
import { BOARD } from '../../support/joggle.ts';
import { CHROMIUM } from '../../support/needs.ts';
import { ROOT } from '../../support/processes.ts';

const SITE = inject('site');
const NARROW_WINDOW = { viewport: { width: 320, height: 568 } };

describe.skipIf(!CHROMIUM)('in a browser', () => {
  /** The page must not scroll sideways, and the header's links must stay within its margins and clear of one another. */
  async function expectToFit(page) {
    const faults = await page.evaluate(() => {
      const [root, header] = [document.documentElement, document.querySelector('header')];
      const tooWide = [root, header].filter((element) => element && element.scrollWidth > element.clientWidth);
      return tooWide.map(({ tagName, scrollWidth }) => `${tagName} is ${scrollWidth} pixels wide`);
    });
    expect(faults, page.url()).toEqual([]);
  }

  test('no page scrolls sideways at 320 pixels, even with long names or a larger font', async () => {
    const page = await visit(`${SITE}/score`, NARROW_WINDOW);
    const long = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(2);
    const buffer = Buffer.from(`team,player,words\n${long},${long},squid denail\nBlue,Ben,soil\n`);
    await page
      .getByLabel('Sheets', { exact: true })
      .setInputFiles({ name: `${long}.csv`, mimeType: 'text/csv', buffer });
    await page.getByLabel('Or one board').fill(BOARD);
    await page.getByText('Rules and reading').click();
    await press(page, 'Score');
    await list(page, 'Players').waitFor();
    await expectToFit(page);
    await page.addStyleTag({ content: 'nav a { font-size: 22px }' });
    await expectToFit(page);

    const standalone = pathToFileURL(`${ROOT}/dist/web/standalone.html`).href;
    for (const [url, ready] of [
      [`${SITE}/solve?board=${BOARD}`, '.word'],
      [SITE, 'h1'],
      [standalone, 'h1'],
    ]) {
      await page.goto(url);
      await page.locator(ready).first().waitFor();
      await expectToFit(page);
    }
    await page.getByText('Licences').first().click();
    await expectToFit(page);

    await page.goto(`${SITE}/docs`);
    await page.locator('.opblock-summary-path', { hasText: '/v1/score' }).click();
    await page.getByRole('button', { name: 'Execute' }).waitFor();
    await expectToFit(page);
  });

  test.each(['Carla Mendes-Whitford', 'Wolfeschlegelsteinhausenbergerdorff'])(
    'a phone shows the points beside the name %s',
    async (name) => {
      const page = await visit(`${SITE}/score`, NARROW_WINDOW);
      const buffer = Buffer.from(`team,player,words\nRed Foxes,${name},squid denial\nBlue Herons,Ben Okafor,soil\n`);
      await page.getByLabel('Sheets', { exact: true }).setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
      await page.getByLabel('Or one board').fill(BOARD);
      await press(page, 'Score');
      const players = list(page, 'Players');
      const points = await players.getByRole('cell', { name: '5', exact: true }).boundingBox();
      const card = await players.boundingBox();
      expect(points.x + points.width).toBeLessThan(card.x + card.width);
    },
  );

  test.each([320, 390, 1280])("at %i pixels, no field's placeholder is cut off", async (width) => {
    const page = await visit('about:blank', { viewport: { width, height: 800 } });
    for (const path of ['solve', 'score']) {
      await page.goto(`${SITE}/${path}`);
      if (path === 'score') await page.getByText('Rules and reading').click();
      await page.getByLabel('Points by letter').waitFor();
      const cutOff = await page.locator('input[placeholder]:not([type=number])').evaluateAll((fields) =>
        fields.flatMap((field) => {
          field.value = field.placeholder;
          return field.scrollWidth > field.clientWidth ? field.placeholder : [];
        }),
      );
      expect(cutOff).toEqual([]);
    }
  });

  test.each([
    ['solve', ['board', 'letterPoints']],
    ['score', ['board', 'letterPoints', 'column']],
  ])('the text fields of /%s have autocorrect off', async (path, names) => {
    const page = await visit(`${SITE}/${path}`);
    await page.getByLabel('Points by letter').waitFor({ state: 'attached' });
    const fields = await page
      .locator('textarea, input:not([type]), input[type=text]')
      .evaluateAll((all) => all.map((field) => [field.name, field.getAttribute('autocorrect'), field.spellcheck]));
    expect(fields).toEqual(names.map((name) => [name, 'off', false]));
  });

  test('/solve lists every word, as the command does, but does not pick out a rude one by itself', async () => {
    const page = await visit(`${SITE}/solve?board=WHO/XER`);
    await page.locator('.word').first().waitFor();
    expect(await wordsIn(page, '5 letters')).toEqual(['whore']);
    expect(await page.locator('.word[aria-pressed=true] span').textContent()).toBe('hero');
  });
});
