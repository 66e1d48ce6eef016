import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isAbbreviation } from '../../src/core/dictionary/abbreviations.ts';
import { readSource } from '../../src/disk/dictionary.ts';
import { buildDictionary, loadDictionary } from '../../src/index.ts';
import { dictionaryOfEvent } from '../../src/tournament/disk/dictionary.ts';
import { folderWith, joggle } from '../support/joggle.ts';

const WORDS = 'a brr cwm hmm li mi mix nth pencil soil squid tear tsk xi'.split(' ');
const SHORT_FORMS = ['blvd', 'etc', 'mph', 'q', 'xvii'];
const CHECKERS_LIST = [...WORDS, ...SHORT_FORMS, 'Ohio', "Ohio's", "tear's"];
const ALL = [...WORDS, ...SHORT_FORMS].sort();

test("a spelling checker's list loses its abbreviations and numerals, and is not doubted", () => {
  expect([...buildDictionary(CHECKERS_LIST).words()]).toEqual(WORDS);
  const { stderr } = joggle(['build-dict', '-o', '-'], { input: CHECKERS_LIST.join('\n') });
  expect(stderr).toContain('Dropped 5: abbreviations, such as "blvd", "etc", "mph"');
  expect(stderr).not.toContain('large share');
});

test('they stay in a list for word games, in another language, and on request', () => {
  expect([...buildDictionary(ALL).words()]).toEqual(ALL);
  expect(buildDictionary([...CHECKERS_LIST, 'di'], { language: 'it' }).has('di')).toBe(true);
  expect(buildDictionary(CHECKERS_LIST, { keepCapitals: true }).has('mph')).toBe(true);
});

test('they stay in the word list of an event that release 2 stored', () => {
  const dictionary = [join(folderWith({ 'words.txt': CHECKERS_LIST.join('\n') }), 'words.txt')];
  const wordsOf = (formatVersion) => dictionaryOfEvent({ dictionary, formatVersion }, readSource, () => {}).dictionary;
  expect([[...wordsOf(2).words()], [...wordsOf(3).words()]]).toEqual([ALL, WORDS]);
});

test('no word of english is taken for an abbreviation', () => {
  expect([...loadDictionary().words()].filter(isAbbreviation)).toEqual([]);
});
