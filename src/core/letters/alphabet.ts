// The letters that a dictionary's words are spelled in.
import { JoggleError } from '../errors.ts';
import { quote } from '../wording.ts';
import { type KnownLanguage, LANGUAGES, type Language, OTHER_LANGUAGE, SPELLINGS } from './languages.ts';

/**
 * The letters of a dictionary, and how other characters are written with them. It is plain data, so that it can be
 * stored in a file, sent to a page and copied to a thread.
 */
export interface Alphabet {
  /** A code such as `en`, or `und` for an alphabet that was given only as letters. */
  readonly language: Language;
  /** In lower case and in alphabetical order. Each letter is one UTF-16 code unit. */
  readonly letters: string;
  /**
   * Characters that are replaced by something other than the same letter without its accent, as German writes ä as ae.
   * An empty replacement drops the character. A run of characters may be replaced too, as Catalan writes l·l as ll.
   */
  readonly folds: Readonly<Record<string, string>>;
}

export const MAX_LETTERS = 60;
const MAX_FOLDS = 200;
const LONGEST_FOLD = 4;

const ALPHABETS = Object.fromEntries(
  LANGUAGES.map((language): [Language, Alphabet] => {
    const { letters, folds = {} } = SPELLINGS[language];
    return [language, { language, letters, folds }];
  }),
);

export function alphabetOf(language: KnownLanguage): Alphabet {
  return ALPHABETS[language]!;
}

export const ENGLISH = alphabetOf('en');

/** Whether the two have the same letters, and spell every word the same. Their languages may differ. */
export function spellAlike(a: Alphabet, b: Alphabet): boolean {
  const folds = Object.entries(a.folds);
  const foldAlike = folds.length === Object.keys(b.folds).length && folds.every(([from, to]) => b.folds[from] === to);
  return a.letters === b.letters && foldAlike;
}

/** Whether `alphabetOf` gives this alphabet, so that its language is enough to name it. */
export function isStandard(alphabet: Alphabet): boolean {
  return alphabet.language !== OTHER_LANGUAGE && spellAlike(alphabet, alphabetOf(alphabet.language));
}

/** Whether this is the alphabet that a list gets when nobody names its language. */
export function isEnglish(alphabet: Alphabet): boolean {
  return alphabet.language === 'en' && isStandard(alphabet);
}

/** The letters that words can have. That leaves out a letter that is folded into another, as ñ is in English. */
export function lettersInUse({ letters, folds }: Alphabet): string[] {
  return [...letters].filter((letter) => folds[letter] === undefined);
}

/**
 * Names the alphabet in a message: by its language, such as `Swedish`, or by its letters if it is not a standard one.
 */
export function describeAlphabet(alphabet: Alphabet): string {
  const { language } = alphabet;
  return language !== OTHER_LANGUAGE && isStandard(alphabet)
    ? SPELLINGS[language].name
    : lettersInUse(alphabet).join('');
}

/** Whether a capital I on a board is ı, and so the capital of i is İ, as in Turkish. */
export function readsIAsDotless({ folds }: Alphabet): boolean {
  return folds.I === 'ı';
}

/** Lower case that also suits Turkish. In an alphabet with a dotless ı, the capital I becomes ı. İ always becomes i. */
export function lowerCased(text: string, hasDotlessI: boolean): string {
  return (hasDotlessI ? text.replaceAll('I', 'ı') : text).replaceAll('İ', 'i').toLowerCase();
}

/** Checks every part of an alphabet that came from a file or over the network, and throws if any is invalid. */
export function checkedAlphabet(stored: unknown): Alphabet {
  const { language, letters, folds } = (stored ?? {}) as Record<keyof Alphabet, unknown>;
  const known = ([...LANGUAGES, OTHER_LANGUAGE] as const).find((code) => code === language);
  if (!known) refuse(`is of an unknown language, ${quote(String(language))}`, 'Upgrade Joggle.');
  if (typeof letters !== 'string') refuse('has no letters', 'Give them as one string, in alphabetical order.');
  checkLetters([...letters]);
  const isObject = typeof folds === 'object' && folds !== null && !Array.isArray(folds);
  const entries = isObject ? Object.entries(folds) : [];
  if (!isObject || entries.length > MAX_FOLDS || !entries.every(([from, to]) => isFold(from, to, letters, folds))) {
    refuse('folds a character into something other than its letters', 'Build the dictionary again.');
  }
  return { language: known, letters, folds: Object.fromEntries(entries) };
}

function checkLetters(letters: string[]): void {
  if (letters.length === 0) refuse('has no letters', 'Give them in alphabetical order.');
  if (letters.length > MAX_LETTERS) {
    refuse(`has ${letters.length} letters, which is past the limit of ${MAX_LETTERS}`, 'Leave out the rarest.');
  }
  for (const [index, letter] of letters.entries()) {
    const has = `has ${quote(letter)}`;
    if (!/\p{L}/u.test(letter)) refuse(`${has}, which is not a letter by itself`, 'Remove it.');
    if (letter.length > 1)
      refuse(`${has}, and Joggle takes no letter beyond U+FFFF`, 'Write the words in other letters.');
    const plain = letter.normalize('NFKC').toLowerCase();
    if (plain !== letter) refuse(`${has}, which is another form of ${quote(plain)}`, 'Give that in its place.');
    if (letters.indexOf(letter) < index) refuse(`${has} twice`, 'Give each letter once.');
  }
}

/**
 * Whether `from` may be folded into `to`. The letters a to z are never folded, and `to` may hold only letters that are
 * not folded themselves, so that folding a word a second time changes nothing.
 */
function isFold(from: string, to: unknown, letters: string, folds: object): boolean {
  if (/^[a-z]*$/.test(from) || typeof to !== 'string' || Math.max(from.length, to.length) > LONGEST_FOLD) return false;
  return [...to].every((letter) => letters.includes(letter) && !Object.hasOwn(folds, letter));
}

function refuse(fault: string, remedy: string): never {
  throw new JoggleError('bad-dictionary', `The alphabet ${fault}. ${remedy}`);
}
