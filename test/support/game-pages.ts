import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

export async function tap(page: Page, ...cells: number[]) {
  for (const cell of cells) await page.locator(`[data-cell="${cell}"]`).click();
}

/** Moves the page's clock past the end of a game of two minutes. */
export const runOutTheClock = (page: Page) => page.clock.setFixedTime(Date.now() + 121_000);

/** Leaves this height in sight. Android's keyboard shrinks the page, and an iPhone's covers it. */
export function openKeyboard(page: Page, system: 'Android' | 'iOS', height: number) {
  if (system === 'Android') return page.setViewportSize({ ...page.viewportSize()!, height });
  return page.evaluate((value) => {
    Object.defineProperty(visualViewport, 'height', { value });
    visualViewport.dispatchEvent(new Event('resize'));
  }, height);
}

/** Fails unless the whole element comes to lie within the part of the window that is in sight, with no scrolling by the test. */
export function expectOnScreen(element: Locator) {
  const overhang = () =>
    element.evaluate((node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return Math.max(-top, bottom - visualViewport.height);
    });
  return expect.poll(overhang).toBeLessThan(1);
}
