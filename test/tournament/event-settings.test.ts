import { join } from 'node:path';
import { expect, test } from 'vitest';
import { JoggleError } from '../../src/core/errors.ts';
import { readSettings } from '../../src/tournament/disk/settings.ts';
import { formatSettings, parseSettings } from '../../src/tournament/folder/settings.ts';
import { folderWith } from '../support/joggle.ts';

const textOf = (settings) => JSON.stringify({ formatVersion: 1, ...settings });
const parsed = (text) => parseSettings(text, { file: 'event.json', folderName: 'cup' }, () => {});

test.each([
  ['./lists/club.txt', 'lists/club.txt'],
  ['./lists\\club.txt', 'lists/club.txt'],
  ['.\\lists\\club.txt', 'lists/club.txt'],
  ['C:\\Users\\ana\\club.txt', 'club.txt'],
])('the dictionary %s is found at %s', (dictionary, place) => {
  const folder = folderWith({ 'event.json': textOf({ dictionary }), [place]: 'tear' });
  expect(readSettings(folder, () => {}).dictionary).toEqual([join(folder, place)]);
});

test('a backslash that is typed only once is named as the fault', () => {
  expect(() => parsed('{ "dictionary": "lists\\club.txt" }')).toThrow(/forward slashes/);
});

test('paths are parsed as stored, and written with forward slashes', () => {
  const settings = parsed(textOf({ dictionary: ['english', '.\\lists\\club.txt'] }));
  expect(settings).toMatchObject({ name: 'cup', rows: 4, dictionary: ['english', '.\\lists\\club.txt'] });
  expect(parsed(formatSettings(settings))).toEqual({ ...settings, dictionary: ['english', './lists/club.txt'] });
});

test.each(['name', 'seed', 'rows', 'dictionary', 'dictionaryChecksum', 'pairing'])(
  'an object as %s is refused',
  (key) => {
    expect(() => parsed(textOf({ [key]: { toString: 1 } }))).toThrow(JoggleError);
  },
);
