import { type Alphabet, alphabetOf, checkedAlphabet, lowerCased } from './alphabet.ts';
import { type KnownLanguage, OTHER_LANGUAGE } from './languages.ts';

/**
 * Makes an alphabet from letters that a user typed in alphabetical order, in either case, with or without spaces and
 * commas. If a language is given, its folds are kept, except for those of letters that the new alphabet has or into
 * letters that it lacks. So German with Ä as a letter no longer writes it as AE.
 */
export function ownAlphabet(typed: string, language?: KnownLanguage): Alphabet {
  const typedLetters = typed.normalize('NFC').replace(/[\s,]/g, '');
  // Greek lists of letters often give both forms of sigma.
  const letters = lowerCased(typedLetters.replace(/σς|ςσ/, 'σ'), /[ıİ]/.test(typedLetters)).replaceAll('ς', 'σ');
  const folds = Object.entries({ ς: 'σ', I: 'ı', ...(language && alphabetOf(language).folds) }).filter(
    ([from, to]) => !letters.includes(from) && [...to].every((letter) => letters.includes(letter)),
  );
  return checkedAlphabet({ language: language ?? OTHER_LANGUAGE, letters, folds: Object.fromEntries(folds) });
}
