import { type Alphabet, lowerCased } from '../letters/alphabet.ts';
import { isSpelled } from '../letters/letters.ts';

/** Letters that Unicode does not split into a plain letter and a mark. */
const SPELLED_OUT: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/**
 * Folds a word: spells it as cubes would, in lower case and without the accents that the alphabet lacks, so that `Café`
 * becomes `cafe`. Digits and punctuation are kept, for the caller to refuse.
 */
export function fold(word: string, alphabet: Alphabet): string {
  const { letters, folds } = alphabet;
  const hasDotlessI = letters.includes('ı');
  if (!hasDotlessI && /^[A-Za-z]*$/.test(word)) return word.toLowerCase();
  if (isSpelled(word, alphabet) && !Object.keys(folds).some((from) => word.includes(from))) return word;
  const inAlphabet = (letter: string): string | undefined =>
    folds[letter] ?? (letter.length === 1 && letters.includes(letter) ? letter : undefined);
  let lower = lowerCased(word.normalize('NFC'), hasDotlessI).normalize('NFKC').toLowerCase();
  for (const from in folds) if (from.length > 1) lower = lower.replaceAll(from, folds[from]!);
  let folded = '';
  for (const letter of lower) {
    const kept = letter <= '~' ? (folds[letter] ?? letter) : inAlphabet(letter);
    const plain = kept ?? letter.normalize('NFD').replace(/[\p{M}\p{Cf}]/gu, '');
    folded += kept ?? inAlphabet(plain) ?? SPELLED_OUT[plain] ?? plain;
  }
  return folded;
}
