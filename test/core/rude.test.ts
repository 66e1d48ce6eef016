import { expect, test } from 'vitest';
import { isRude } from '../../src/core/dictionary/rude.ts';
import { RUDE_LISTS } from '../../src/core/dictionary/rude-lists.ts';
import { fold } from '../../src/core/dictionary/spelling.ts';
import { alphabetOf } from '../../src/core/letters/alphabet.ts';
import { loadDictionary, solve } from '../../src/index.ts';

const wordsOf = (list = '') => list.match(/\S+/g) ?? [];

test.each([
  ['en', 'porn slut panties cum sluts bitches hussies crapped raping farted wankers'],
  ['fr', 'merde putes enculé enculées niquez sexe'],
  ['es', 'mierda coño cabrón cabrones follando jodido'],
  ['de', 'Scheiße Arschlöcher Huren'],
  ['nl', 'kut hoeren klootzak'],
])('rude words and their forms are known in %s', (language, words) => {
  expect(wordsOf(words).filter((word) => !isRude(fold(word, alphabetOf(language)), language))).toEqual([]);
});

test.each([
  ['en', 'trap traps spade nip whites welfare gable banana black gay kill'],
  ['en', 'assess titter spices spiced cocktail scatter cocked craped rapped heroines japes butter therapist'],
  ['en', 'constructor __proto__'],
  ['fr', 'chat chats faire mettre bonne banane'],
  ['es', 'comer leche huevos cono año'],
  ['de', 'dick Barsch'],
  ['nl', 'hoe kunt'],
])('harmless words pass in %s: %s', (language, words) => {
  expect(wordsOf(words).filter((word) => isRude(fold(word, alphabetOf(language)), language))).toEqual([]);
});

test.each(Object.keys(RUDE_LISTS))('the lists for %s are folded, and do not contradict each other', (language) => {
  const { ordinary, added, verbs } = RUDE_LISTS[language];
  const rude = [...wordsOf(added), ...wordsOf(verbs)];
  expect([...rude, ...wordsOf(ordinary)].filter((word) => fold(word, alphabetOf(language)) !== word)).toEqual([]);
  expect(rude.filter((word) => !isRude(word, language))).toEqual([]);
});

test('under one in a hundred common words is held back', () => {
  const words = [...loadDictionary('common').words()];
  expect(words.filter((word) => isRude(word, 'en')).length).toBeLessThan(words.length / 100);
});

test('solve still lists a rude word', () => {
  expect(solve('PO/NR').words.map(({ word }) => word)).toContain('porn');
});
