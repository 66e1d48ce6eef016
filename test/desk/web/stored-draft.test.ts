import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { visit } from '../../support/browser.ts';
import { deskOn, eventFolder } from '../../support/desk-event.ts';
import { CHROMIUM } from '../../support/needs.ts';

const [[NAME, STORED]] = Object.entries<{ value: object }>(
  JSON.parse(readFileSync('fixtures/formats/typist-v1.json', 'utf8')),
);

test.skipIf(!CHROMIUM).each([
  ['of version 1', STORED],
  ['with no version', STORED.value],
])('a sheet %s that a browser has kept unsent reaches the desk', async (_, stored) => {
  const desk = await deskOn(eventFolder());
  const localStorage = [{ name: NAME, value: JSON.stringify(stored) }];
  await visit(desk.links.typist, { storageState: { cookies: [], origins: [{ origin: desk.url, localStorage }] } });
  await expect.poll(desk.points).toMatchObject({ 'Ana Li': 3 });
});
