// Reports what a word list loses when it is spelled in one alphabet: letters that are folded into others, words that
// become the same, and words that can't be spelled. It also suggests a language that would keep them.
import { entryOf, sum } from '../collections.ts';
import { type Alphabet, alphabetOf, lettersInUse, lowerCased } from '../letters/alphabet.ts';
import { type KnownLanguage, LANGUAGES, SPELLINGS } from '../letters/languages.ts';
import { isSpelled } from '../letters/letters.ts';
import { listed, listedBriefly, plural, quote } from '../wording.ts';
import { fold } from './spelling.ts';

/**
 * Where the dictionary is being built, which decides how a remedy is worded. `plain-list` is a word list that is used
 * directly as a dictionary. That takes no options, so the remedy there is to run `build-dict` on it.
 */
export type Front = 'command' | 'library' | 'plain-list';

const LETTERS_SHOWN = 8;

/** A language is suggested only if it keeps this share of the letters that were lost, counting each use. */
const LEAST_SHARE_KEPT = 0.85;

/**
 * If the lost letters occur less often than this for each entry, they come from loan words, and suggest no language.
 */
const LEAST_USES_PER_ENTRY = 0.02;

export class LostLetters {
  readonly #alphabet: Alphabet;
  readonly #inUse: Set<string>;
  /** By letter: how often it was written as other letters, and how often the alphabet could not write it at all. */
  readonly #folded = new Map<string, number>();
  readonly #foreign = new Map<string, number>();
  /** The different spellings that became each word. A word that was only ever spelled as itself is not here. */
  readonly #spellings = new Map<string, string[]>();
  #entries = 0;
  #foreignEntries = 0;

  constructor(alphabet: Alphabet) {
    this.#alphabet = alphabet;
    this.#inUse = new Set(lettersInUse(alphabet));
  }

  /**
   * Records an entry that became `word`, and returns whether a different spelling had already become that word.
   * `isKnown` says whether the dictionary has the word already.
   */
  addKept(entry: string, word: string, isKnown: boolean): boolean {
    this.#entries++;
    const spelling = entry === word ? word : this.#spellingOf(entry);
    if (spelling === word && !this.#spellings.has(word)) return false;
    const spellings = entryOf(this.#spellings, word, () => (isKnown ? [word] : []));
    if (spellings.includes(spelling)) return false;
    this.#count(this.#folded, spelling);
    return spellings.push(spelling) > 1;
  }

  /** Notes an entry that has letters which the alphabet can't write. */
  addForeign(entry: string): void {
    this.#entries++;
    this.#foreignEntries++;
    this.#count(this.#foreign, this.#spellingOf(entry));
  }

  /** Whether more was lost than accents that tell no words apart. */
  get isSerious(): boolean {
    return this.#foreignEntries > 0 || this.#merged.length > 0 || this.#betterLanguages().length > 0;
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
    return this.#folded.size + lacked.size > 0 && this.isSerious ? [...sentences, this.#remedy(front)] : sentences;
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

  /** The languages that would keep the most of what was lost, if they would keep nearly all. */
  #betterLanguages(): KnownLanguage[] {
    // Words that can't be spelled suggest a language only if they are most of the list. A few are just strays.
    const isForeignList = 2 * this.#foreignEntries > this.#entries;
    const lost = isForeignList ? this.#foreign : this.#folded;
    const uses = sum([...lost.values()]);
    if (uses < LEAST_USES_PER_ENTRY * this.#entries) return [];
    const keptBy = (language: KnownLanguage): number => {
      const other = alphabetOf(language);
      const own = lettersInUse(other).filter((letter) => !this.#inUse.has(letter));
      const spelledOut = Object.keys(other.folds).filter((from) => other.folds[from] !== fold(from, this.#alphabet));
      const distinctive = own.length > 0 ? own : spelledOut;
      // The list must use at least half of a language's own letters. The é of "café" alone is no sign of Czech.
      if (!isForeignList && 2 * distinctive.filter((letter) => lost.has(letter)).length < distinctive.length) return 0;
      return sum((isForeignList ? [...own, ...spelledOut] : distinctive).map((letter) => lost.get(letter) ?? 0));
    };
    const kept = LANGUAGES.map(keptBy);
    const most = Math.max(1, LEAST_SHARE_KEPT * uses, ...kept);
    return LANGUAGES.filter((language, index) => kept[index] === most && language !== this.#alphabet.language);
  }

  #remedy(front: Front): string {
    const isLibrary = front === 'library';
    const better = this.#betterLanguages();
    const verb = front === 'plain-list' ? 'run joggle build-dict on it with' : 'give';
    const option = (language: string): string => (isLibrary ? `language: '${language}'` : `--language ${language}`);
    const alphabet = `${isLibrary ? 'alphabet' : '--alphabet'} and all its letters in order`;
    if (better.length === 0) {
      // English is what a list gets when nobody has named its language.
      const language = this.#alphabet.language === 'en' ? `its ${isLibrary ? '' : '--'}language, or ` : '';
      return `If the list needs these letters, ${verb} ${language}${alphabet}.`;
    }
    const names = better.map((language) => SPELLINGS[language].name);
    return `If the list is ${listed(names, 'or')}, ${verb} ${listed(better.map(option), 'or')}. For any other language, give ${alphabet}.`;
  }
}

/** Lists the letters for a message, with the commonest first. */
function listCommonest(counts: ReadonlyMap<string, number>, show: (letter: string) => string): string {
  const letters = [...counts].sort((a, b) => b[1] - a[1]).map(([letter]) => show(letter));
  return listedBriefly(letters, LETTERS_SHOWN);
}
