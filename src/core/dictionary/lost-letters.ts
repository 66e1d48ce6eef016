// Reports what a word list loses when it is spelled in one alphabet: letters that are folded into others, words that
// become the same, and words that can't be spelled. It refuses a list that is plainly in another alphabet.
import { entryOf, sum } from '../collections.ts';
import { JoggleError } from '../errors.ts';
import { type Alphabet, alphabetOf, lettersInUse, lowerCased } from '../letters/alphabet.ts';
import { type KnownLanguage, LANGUAGES, SPELLINGS } from '../letters/languages.ts';
import { isSpelled } from '../letters/letters.ts';
import { listed, listedBriefly, plural, quote, thousands } from '../wording.ts';
import { fold } from './spelling.ts';

/**
 * Where the dictionary is being built, which decides how a remedy is worded. `plain-list` is a word list that is used
 * directly as a dictionary. That takes no options, so the remedy there is to run `build-dict` on it.
 */
export type Front = 'command' | 'library' | 'plain-list';

const LETTERS_SHOWN = 8;

/** A language is suggested only if it has this share of a list's foreign letters, counting each use. */
const LEAST_SHARE_KEPT = 0.7;

/** A language that has a letter suits it better than one that has a way to write it. */
const WEIGHT_OF_FOLD = 0.9;

/**
 * What English can't write without harm: the dot of Catalan's l·l, and any letter beyond a to z but those whose accents
 * French, Italian, Portuguese and Dutch cubes leave out too.
 */
const FOREIGN = /[^\P{L}a-zàáâãçèéêëìíîïòóôõùúûÿœ]|l·l/gu;

/**
 * A mark that spells a part of its word, as the vowels of Devanagari and Thai do. Accents are not such marks, and nor
 * are the vowel points of the scripts that are usually written without them.
 */
const VOWEL_MARK = /(?![\p{sc=Inherited}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}])(?=\p{Alpha})\p{M}/u;

/** Folding drops every mark, so such a script's words would be left as their consonants. */
export function refuseVowelMarks(text: string): void {
  if (!VOWEL_MARK.test(text)) return;
  throw new JoggleError(
    'bad-dictionary',
    `${quote(text)} is in a script that writes vowels as marks on its letters. No cube can show such a mark, so the ` +
      'words would lose their vowels. Use a list that spells them in another script, such as a to z.',
  );
}

export class LostLetters {
  readonly #alphabet: Alphabet;
  readonly #inUse: Set<string>;
  /** By letter: how often it was written as other letters, and how often the alphabet could not write it at all. */
  readonly #folded = new Map<string, number>();
  readonly #foreign = new Map<string, number>();
  /** The different spellings that became each word. A word that was only ever spelled as itself is not here. */
  readonly #spellings = new Map<string, string[]>();

  constructor(alphabet: Alphabet) {
    this.#alphabet = alphabet;
    this.#inUse = new Set(lettersInUse(alphabet));
  }

  /**
   * Records an entry that became `word`, and returns whether a different spelling had already become that word.
   * `isKnown` says whether the dictionary has the word already.
   */
  addKept(entry: string, word: string, isKnown: boolean): boolean {
    const spelling = entry === word ? word : this.#spellingOf(entry);
    if (spelling === word && !this.#spellings.has(word)) return false;
    const spellings = entryOf(this.#spellings, word, () => (isKnown ? [word] : []));
    if (spellings.includes(spelling)) return false;
    this.#count(this.#folded, spelling);
    return spellings.push(spelling) > 1;
  }

  /** Notes an entry that has letters which the alphabet can't write. */
  addForeign(entry: string): void {
    this.#count(this.#foreign, this.#spellingOf(entry));
  }

  /** Whether more was lost than accents that tell no words apart. */
  get isSerious(): boolean {
    return this.#foreign.size > 0 || this.#merged.length > 0;
  }

  /** Sentences that say what was lost, and then how to keep it. The list is empty if nothing was lost. */
  describe(front: Front): string[] {
    const alphabet = this.#alphabet;
    const sentences: string[] = [];
    const writtenAs = (letter: string): string => `${letter} as ${fold(letter, alphabet)}`;
    if (this.#folded.size > 0) sentences.push(`The dictionary writes ${listCommonest(this.#folded, writtenAs)}.`);
    const merged = this.#merged;
    if (merged.length > 0) {
      const largest = merged.reduce((most, group) => (group.length > most.length ? group : most));
      const others = merged.length > 1 ? `, and so did ${plural(merged.length - 1, 'other set')} of spellings` : '';
      sentences.push(`${listed(largest.map(quote))} became one word${others}.`);
    }
    const lacked = new Map([...this.#foreign].filter(([letter]) => !isSpelled(fold(letter, alphabet), alphabet)));
    if (lacked.size > 0) sentences.push(`The alphabet lacks ${listCommonest(lacked, String)}.`);
    if (this.#folded.size + lacked.size === 0 || !this.isSerious) return sentences;
    return [...sentences, `If the list needs these letters, ${giveLetters(front, alphabet.language === 'en')}.`];
  }

  get #merged(): string[][] {
    return [...this.#spellings.values()].filter((group) => group.length > 1);
  }

  /**
   * The entry in a standard form, so that letter case and the way a sigma, accent or apostrophe is typed don't matter.
   */
  #spellingOf(entry: string): string {
    const lower = lowerCased(entry.normalize('NFC'), this.#inUse.has('ı')).normalize('NFKC');
    return lower.replaceAll('ς', 'σ').replace(/[’ʼ`]/g, "'");
  }

  #count(counts: Map<string, number>, spelling: string): void {
    for (const letter of spelling) {
      if (!this.#inUse.has(letter) && /\p{L}/u.test(letter)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    }
  }
}

const giving = (front: Front): string => (front === 'plain-list' ? 'run joggle build-dict on it with' : 'give');

const languageOption = (language: string, front: Front): string =>
  front === 'library' ? `language: '${language}'` : `--language ${language}`;

function giveLetters(front: Front, orLanguage: boolean): string {
  const dashes = front === 'library' ? '' : '--';
  return `${giving(front)} ${orLanguage ? `its ${dashes}language, or ` : ''}${dashes}alphabet and all its letters in order`;
}

/** The languages that suit these letters best, if any has nearly all of them. */
function languagesWith(uses: ReadonlyMap<string, number>): KnownLanguage[] {
  const fits = LANGUAGES.map((language) => {
    const { letters, folds } = alphabetOf(language);
    const weightOf = (letter: string): number => (letter in folds ? WEIGHT_OF_FOLD : Number(letters.includes(letter)));
    return sum([...uses].map(([letter, count]) => count * weightOf(letter)));
  });
  const most = Math.max(LEAST_SHARE_KEPT * sum([...uses.values()]), ...fits);
  return LANGUAGES.filter((language, index) => fits[index] === most && language !== 'en');
}

/**
 * Refuses a list that was to be read as English, if too many of its words have foreign letters for them to be loan
 * words: more than five and one in a hundred, or in a short list more than one in three.
 */
export function refuseOtherAlphabet(entries: readonly string[], front: Front): void {
  const uses = new Map<string, number>();
  const foreign = entries.filter((entry) => {
    const letters = /\P{ASCII}/u.test(entry) && entry.normalize('NFKC').toLowerCase().match(FOREIGN);
    for (const letter of letters || []) uses.set(letter, (uses.get(letter) ?? 0) + 1);
    return letters;
  });
  if (foreign.length <= Math.min(5 + entries.length / 100, Math.max(1, entries.length / 3))) return;
  const marked = foreign.filter((entry) => VOWEL_MARK.test(entry));
  if (marked.length > foreign.length / 2) refuseVowelMarks(marked[0]!);
  const share = `${thousands(foreign.length)} of its ${plural(entries.length, 'word')}, such as ${quote(foreign[0]!)}`;
  const cause = `The list is not in the English alphabet: it has ${listCommonest(uses, String)} in ${share}.`;
  const languages = languagesWith(uses);
  const names = languages.map((language) => SPELLINGS[language].name);
  const options = languages.map((language) => languageOption(language, front));
  const remedy =
    languages.length > 0
      ? `If it is ${listed(names, 'or')}, ${giving(front)} ${listed(options, 'or')}. Otherwise`
      : 'To keep these letters,';
  const english = `To spell it as English all the same, use ${languageOption('en', front)}.`;
  throw new JoggleError('bad-dictionary', `${cause} ${remedy} ${giveLetters(front, true)}. ${english}`);
}

/** Lists the letters for a message, with the commonest first. */
function listCommonest(counts: ReadonlyMap<string, number>, show: (letter: string) => string): string {
  const letters = [...counts].sort((a, b) => b[1] - a[1]).map(([letter]) => show(letter));
  return listedBriefly(letters, LETTERS_SHOWN);
}
