import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { shows, visit } from '../support/browser.ts';
import { deskOn, eventFolder } from '../support/desk-event.ts';
import { ROOT } from '../support/processes.ts';

async function expectOnlyTheMessage(urls: string[], makeOld: string) {
  const page = await visit('about:blank');
  await page.addInitScript(makeOld);
  for (const url of urls) {
    await page.goto(url, { waitUntil: 'commit' });
    await shows(page, 'This browser is too old');
    await page.waitForFunction('document.readyState === "complete"');
    expect(await page.locator('body').innerText(), url).toMatch(/^This browser is too old.*iOS 16\.4\.$/s);
  }
}

test("a browser with no lookbehind, as Safari before 16.4, gets a message on the desk's pages", async () => {
  const { url } = await deskOn(eventFolder());
  await expectOnlyTheMessage(
    ['/', '/type', '/projector'].map((path) => url + path),
    `RegExp = new Proxy(RegExp, {
      construct: (Real, [source, flags]) => new Real(String(source).replace('(?<=', '(?+'), flags),
    })`,
  );
});

test('a browser with no toSorted gets a message on the site, and in the standalone file', async () => {
  const url = inject('site');
  const standalone = pathToFileURL(join(ROOT, 'dist/web/standalone.html')).href;
  const pages = ['/', '/solve', '/score', '/docs'].map((path) => url + path);
  await expectOnlyTheMessage([...pages, standalone], 'delete Array.prototype.toSorted');
});
