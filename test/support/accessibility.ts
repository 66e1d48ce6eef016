import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { AxeResults } from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { evaluateUnveiled } from './browser.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A finding has the impact of its rule, so the rules of a lesser impact are not run. */
const FIND_VIOLATIONS = `axe.run({
  resultTypes: ['violations'],
  rules: Object.fromEntries(
    axe._audit.rules.filter(({ impact }) => /minor|moderate/.test(impact)).map(({ id }) => [id, { enabled: false }]),
  ),
}).then(({ violations }) => violations)`;

/** Fails if axe-core finds anything serious or critical on the page as it is now. */
export async function expectAccessible(page: Page) {
  // A page's Content Security Policy would refuse a script tag, but has no say over what a test evaluates.
  if (await page.evaluate('!window.axe')) await page.evaluate(`void (() => {${AXE}\n})()`);
  const violations = await evaluateUnveiled<AxeResults['violations']>(page, FIND_VIOLATIONS);
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(findings, findings.join('\n\n')).toEqual([]);
}
