import fs, { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createEvent } from '../../src/tournament/disk/create.ts';
import { folderWith } from '../support/joggle.ts';

const disk = { beforeChange: undefined as undefined | ((name: string) => void) };

beforeAll(() => {
  for (const name of ['mkdirSync', 'openSync', 'writeFileSync', 'renameSync', 'rmSync']) {
    const original = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      const { beforeChange } = disk;
      // What the hook itself does to the disk is not watched, nor are the calls that one of these makes to another.
      disk.beforeChange = undefined;
      try {
        beforeChange?.(name);
        return original(...args);
      } finally {
        disk.beforeChange = beforeChange;
      }
    });
  }
  syncBuiltinESMExports();
});

afterAll(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const contents = (text: string) => ({ teams: text, schedule: text, boards: text, rulings: text, settings: text });
const WHOLE = ['boards.csv', 'event.json', 'rulings.csv', 'schedule.csv', 'sheets', 'teams.csv'];

/** Copies of the folder as a kill would leave it, before each change to the disk. */
function killedAtEachStep(folder: string, text: string): string[] {
  const copies: string[] = [];
  const all = folderWith();
  disk.beforeChange = () => {
    copies.push(join(all, String(copies.length)));
    cpSync(folder, copies.at(-1)!, { recursive: true });
  };
  createEvent(folder, contents(text));
  disk.beforeChange = undefined;
  return copies.filter((copy) => !existsSync(join(copy, 'event.json')));
}

test('an event that was killed at any step, even on its second try, can be made again', () => {
  const first = killedAtEachStep(folderWith(), 'first');
  const second = killedAtEachStep(first.pop()!, 'second');
  expect(Math.min(first.length, second.length)).toBeGreaterThan(20);
  for (const folder of [...first, ...second]) {
    createEvent(folder, contents('again'));
    expect(readdirSync(folder)).toEqual(WHOLE);
    for (const name of WHOLE.filter((name) => name !== 'sheets')) {
      expect(readFileSync(join(folder, name), 'utf8')).toBe('again');
    }
  }
});

test('what was typed after a kill is not overwritten', () => {
  const folder = killedAtEachStep(folderWith(), 'first').at(-1)!;
  writeFileSync(join(folder, 'boards.csv'), 'typed');
  expect(() => createEvent(folder, contents('again'))).toThrow(/boards\.csv: This file exists/);
  expect(readFileSync(join(folder, 'boards.csv'), 'utf8')).toBe('typed');
});

test('a rename that is refused for a moment is tried again', () => {
  const refusals = ['EPERM', 'EBUSY', 'EACCES'];
  const folder = folderWith();
  disk.beforeChange = (name) => {
    if (name === 'renameSync' && refusals[0]) throw Object.assign(new Error(), { code: refusals.pop(), syscall: name });
  };
  createEvent(folder, contents('first'));
  disk.beforeChange = undefined;
  expect([refusals, readdirSync(folder)]).toEqual([[], WHOLE]);
});
