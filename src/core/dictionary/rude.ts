// Decides which words are rude. Joggle leaves them out wherever it chooses words to show, as in hints, missed words and
// awards. This has no part in judging what a player wrote.

import { cuss as english } from 'cuss';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { entryOf } from '../collections.ts';
import { alphabetOf } from '../letters/alphabet.ts';
import { type KnownLanguage, type Language, OTHER_LANGUAGE } from '../letters/languages.ts';
import { RUDE_LISTS } from './rude-lists.ts';
import { fold } from './spelling.ts';

const RATINGS: Partial<Record<Language, Record<string, number>>> = { en: english, fr: french, es: spanish };

/**
 * The cuss package rates a word from 0 to 2 by how surely it is meant rudely. Nearly all the words that it rates 0 are
 * ordinary ones, such as "banana".
 */
const LEAST_RUDE_RATING = 1;

const withEndings = (stem: string, endings: string): string[] => endings.split(' ').map((ending) => stem + ending);

/**
 * Rough rules for plurals. It does not matter if they make a form that is no word, as long as they make no polite one.
 */
const PLURALS: Partial<Record<Language, (word: string) => string[]>> = {
  en(word) {
    if (/(?:[sxz]|[cs]h)$/.test(word)) return [`${word}es`];
    return /[^aeiou]y$/.test(word) ? [`${word.slice(0, -1)}ies`] : [`${word}s`];
  },
  fr: (word) => [`${word}s`],
  es: (word) => [/[aeiou]$/.test(word) ? `${word}s` : `${word}es`],
  de: (word) => (word.endsWith('e') ? [`${word}n`] : withEndings(word, 's es')),
  nl: (word) => withEndings(word, 's en'),
};

const CONJUGATIONS: Partial<Record<Language, (verb: string) => string[]>> = {
  en(verb) {
    // "Crap" gives "crapped", never "craped".
    const doublesLastLetter = /(?:^|[^aeiou])[aeiou][gmpt]$/.test(verb);
    const stem = doublesLastLetter ? verb + verb.at(-1) : verb.replace(/e$/, '');
    return withEndings(stem, 'ed ing ings er ers');
  },
  fr: (verb) => withEndings(verb.slice(0, -2), 'e es ee ees ent ez ons ais ait aient ant era erai eras erait'),
  es(verb) {
    const endings = verb.endsWith('ar') ? 'o a as an amos ado ada ados adas ando aba aron' : 'o e es en ido ida iendo';
    return withEndings(verb.slice(0, -2), endings);
  },
};

const wordsOf = (list = ''): string[] => list.match(/\S+/g) ?? [];

function gatherRudeWords(language: KnownLanguage): Set<string> {
  const lists = RUDE_LISTS[language] ?? { added: '' };
  const ordinary = new Set(wordsOf(lists.ordinary));
  const isNotOrdinary = (word: string): boolean => !ordinary.has(word);
  const rated = Object.entries(RATINGS[language] ?? {})
    .filter(([, rating]) => rating >= LEAST_RUDE_RATING)
    .map(([word]) => fold(word, alphabetOf(language)));
  const verbs = wordsOf(lists.verbs);
  const listed = [...rated.filter(isNotOrdinary), ...wordsOf(lists.added), ...verbs];
  const derived = [
    ...listed.flatMap(PLURALS[language] ?? (() => [])),
    ...verbs.flatMap(CONJUGATIONS[language] ?? (() => [])),
  ];
  return new Set([...listed, ...derived].filter(isNotOrdinary));
}

const rudeWords = new Map<Language, Set<string>>();

export function rudeWordsOf(language: Language): ReadonlySet<string> {
  return entryOf(rudeWords, language, () =>
    language === OTHER_LANGUAGE ? new Set<string>() : gatherRudeWords(language),
  );
}

/** Whether a whole word, as `fold` spells it, is obscene, a slur, or otherwise unfit to show beside a child's name. */
export function isRude(foldedWord: string, language: Language): boolean {
  return rudeWordsOf(language).has(foldedWord);
}
