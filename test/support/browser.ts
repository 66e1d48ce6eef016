import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { CHROMIUM } from './needs.ts';

const DISABLED_FEATURES = [
  // Each visitor has a window. For each window, these would load parts of its toolbar as web pages, and a spare process.
  ...['InitialWebUI', 'PreloadTopChromeWebUI', 'WebUIReloadButton', 'SpareRendererForSitePerProcess'],
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // This list replaces Playwright's own. So it repeats the features that disturb Playwright, or that use the internet.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'ThirdPartyStoragePartitioning'],
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints'],
  'PreconnectToSearch',
];

const FLAGS = [
  '--disable-quic',
  // With no graphics card, Chromium would imitate one, which costs more than drawing without it.
  '--disable-gpu',
  '--disable-software-rasterizer',
  // A test's page is closed before optimizing its scripts would pay.
  '--js-flags=--no-maglev --no-turbofan',
  `--disable-features=${DISABLED_FEATURES.join()}`,
];

async function launch(): Promise<Browser> {
  // Playwright takes a second to load, which a run with no browser test is spared.
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
}

// No test looks at pixels, and Chromium draws none for a transparent page, which it still lays out and sends clicks to.
const VEIL = `{
  window.veil = new CSSStyleSheet();
  veil.replaceSync('@media screen { :root { opacity: 0 } }');
  document.adoptedStyleSheets.push(veil);
}`;

/** Evaluates this with the page in its real colours. */
export const evaluateUnveiled = <Value>(page: Page, promise: string) =>
  page.evaluate<Value>(`veil.disabled = true; ${promise}.finally(() => (veil.disabled = false))`);

let browser: Promise<Browser> | undefined;

/** setup.ts calls this after each test file. */
export async function closeBrowser() {
  const launched = browser;
  browser = undefined;
  await (await launched)?.close();
}

/** A new visitor. The test fails if a page of theirs throws, or asks for anything that is not on loopback. */
export async function visit(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  browser ??= launch();
  const context = await (await browser).newContext({ reducedMotion: 'reduce', ...options });
  await context.addInitScript(VEIL);
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on('request', (request) => {
    if (!/^(?:http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url())) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export const list = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const wordsIn = (page: Page, name: string) => list(page, name).locator('.word span').allTextContents();

export async function enter(page: Page, ...words: string[]) {
  for (const word of words) {
    await page.getByLabel('Your word', { exact: true }).fill(word);
    await page.keyboard.press('Enter');
    await page.locator('.answer', { hasText: word }).waitFor();
  }
}

/** The highlighted cells, in the order of their step numbers. */
export function shownPath(page: Page) {
  return page
    .locator('.cube[data-step]')
    .evaluateAll((cubes) =>
      cubes.sort((a, b) => Number(a.dataset.step) - Number(b.dataset.step)).map(({ dataset }) => Number(dataset.cell)),
    );
}

export async function centreOf(page: Page, cell: number) {
  const { x, y, width, height } = (await page.locator(`[data-cell="${cell}"]`).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}
