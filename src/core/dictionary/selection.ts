// Builds a dictionary from word lists. An entry is one line of a list. It is kept as a word, or dropped for a reason.
import { entryOf } from '../collections.ts';
import { JoggleError } from '../errors.ts';
import { type Alphabet, alphabetOf, ENGLISH, isEnglish } from '../letters/alphabet.ts';
import { LANGUAGES, type Language, OTHER_LANGUAGE } from '../letters/languages.ts';
import { isSpelled, MAX_WORD_LENGTH } from '../letters/letters.ts';
import { ownAlphabet } from '../letters/own-alphabet.ts';
import { listed, plural, quote, thousands } from '../wording.ts';
import { isAbbreviation } from './abbreviations.ts';
import { buildGraph } from './builder.ts';
import { Dictionary } from './dictionary.ts';
import { symbolsOf } from './graph.ts';
import { type Front, LostLetters, refuseOtherAlphabet, refuseVowelMarks } from './lost-letters.ts';
import { fold } from './spelling.ts';

export interface BuildOptions {
  /**
   * The language of the words, such as `de`. It decides the letters, what becomes of accents, and whether a capital
   * letter marks a name. The default is `en`, unless `alphabet` is given. With neither, a list that is
   * plainly in another alphabet is refused.
   */
  language?: Language;
  /** The letters of the alphabet in their order, up to 60 of them. By default they are those of the language. */
  alphabet?: string;
  /** Leaves out words with fewer letters than this. The default is 1. */
  minLength?: number;
  /** Leaves out words with more letters than this. The default is 255, which is also the limit. */
  maxLength?: number;
  /** Words to leave out, in any letter case. By default there are none. */
  exclude?: Iterable<string>;
  /**
   * Keeps names and abbreviations. Otherwise entries with capital letters are left out, and so are those such as `mph`
   * and `xvii` if the list is a spelling checker's English one. The default is `false`.
   */
  keepCapitals?: boolean;
}

export const DROP_REASONS = {
  'proper-noun': 'proper nouns',
  abbreviation: 'abbreviations',
  possessive: 'possessives and contractions',
  phrase: 'phrases and hyphenated words',
  'not-letters': 'entries with digits or other signs',
  'other-letters': 'words with letters that the alphabet lacks',
  'too-short': 'too short',
  'too-long': 'too long',
  excluded: 'excluded',
  duplicate: 'duplicates',
  merged: 'spellings that became the same word as another',
} as const;

type DropReason = keyof typeof DROP_REASONS;

export interface Dropped {
  /**
   * Why the entries were left out. `not-letters` have digits or signs, `other-letters` have a letter that the alphabet
   * lacks, and `merged` became the same as another word when they lost their accents.
   */
  reason: DropReason;
  /** How many entries were left out for this reason. */
  count: number;
  /** The first three of them. */
  examples: string[];
}

/** No word is this long, even with its accents typed apart. Folding a far longer entry could take minutes. */
const LONGEST_ENTRY = 8 * MAX_WORD_LENGTH;

/**
 * If this share of a list is unusable, it may be the wrong list, or have been misread. A list for word games has almost
 * no unusable entries, and a spelling checker's has many.
 */
const LARGE_SHARE = { game: 0.25, checker: 0.5 };

/** Whether the list is a spelling checker's, as the system's is. A list for word games has no names or possessives. */
function isCheckersList(entries: readonly string[]): boolean {
  return entries.filter((entry) => /^\p{Lu}\p{Ll}|\p{Ll}['’]s$/u.test(entry)).length >= entries.length / 20;
}

const isCapitals = (entry: string): boolean => /^[\p{Lu}\p{M}ß]+$/u.test(entry);

/** Whether the list as a whole is typed in capitals. In such a list, capitals do not mark names or abbreviations. */
function isListInCapitals(entries: readonly string[]): boolean {
  let capitals = 0;
  let lower = 0;
  let mixed = 0;
  for (const entry of entries) {
    if (entry.length > LONGEST_ENTRY) continue;
    if (entry === entry.toLowerCase()) lower += /^[\p{L}\p{M}]+$/u.test(entry) ? 1 : 0;
    else if (isCapitals(entry)) capitals++;
    else mixed += /^[\p{L}\p{M}]+$/u.test(entry) ? 1 : 0;
  }
  return capitals > mixed && capitals >= 9 * lower;
}

function chosenAlphabet({ language, alphabet }: BuildOptions): Alphabet | undefined {
  const known = LANGUAGES.find((code) => code === language);
  refuseVowelMarks(alphabet ?? '');
  if (alphabet !== undefined && (known || !language || language === OTHER_LANGUAGE))
    return ownAlphabet(alphabet, known);
  if (known || language === undefined) return known && alphabetOf(known);
  const remedy = `Use ${listed(LANGUAGES, 'or')}, or give the letters of its alphabet.`;
  throw new JoggleError('bad-dictionary', `There is no language ${quote(String(language))}. ${remedy}`);
}

/** Chooses a game's words from the entries of spelling lists, and keeps count of the rest. */
export class Selection {
  readonly #options: BuildOptions;
  readonly alphabet: Alphabet;
  readonly #isEnglishAssumed: boolean;
  readonly #front: Front;
  readonly #lost: LostLetters;
  readonly #excluded: Set<string>;
  readonly #words = new Set<string>();
  readonly #dropped = new Map<DropReason, Dropped>();

  /** `alphabet` is used if the options name neither a language nor letters. */
  constructor(options: BuildOptions, front: Front = 'library', alphabet = ENGLISH) {
    this.#options = options;
    this.#front = front;
    const chosen = chosenAlphabet(options);
    this.alphabet = chosen ?? alphabet;
    this.#isEnglishAssumed = !chosen && isEnglish(alphabet);
    this.#lost = new LostLetters(this.alphabet);
    const excluded = Array.from(options.exclude ?? [], (word) => word.trim().slice(0, LONGEST_ENTRY));
    this.#excluded = new Set(excluded.map((word) => fold(word, this.alphabet)));
  }

  /**
   * Adds one list. Lists are added separately, since what a capital means depends on the list. `warn` is called if a
   * large share of the entries are not words. Duplicates, and words that the options leave out, don't count towards
   * that share. Abbreviations in lower case are looked for only in a spelling checker's English list, since a list for
   * word games may mean `ch` or `est` as a word.
   */
  addList(entries: readonly string[], warn?: (message: string) => void, keepsAbbreviations = false): this {
    const inCapitals = isListInCapitals(entries);
    const kind = isCheckersList(entries) ? 'checker' : 'game';
    const dropsAbbreviations =
      kind === 'checker' && this.alphabet.language === 'en' && !keepsAbbreviations && !this.#options.keepCapitals;
    let unusable = 0;
    // Names are often foreign, so they say nothing about a list's alphabet.
    const besidesNames: string[] = [];
    for (const entry of entries) {
      const word = fold(entry.slice(0, LONGEST_ENTRY), this.alphabet);
      const fault = entry.length > LONGEST_ENTRY ? 'too-long' : this.#faultOfEntry(entry, word, inCapitals);
      if (fault) unusable++;
      else if (this.#options.alphabet) refuseVowelMarks(entry);
      if (this.#isEnglishAssumed && fault !== 'proper-noun' && fault !== 'too-long') besidesNames.push(entry);
      if (fault === 'other-letters') this.#lost.addForeign(entry);
      const unmarked = dropsAbbreviations && isAbbreviation(entry) ? 'abbreviation' : undefined;
      const reason = fault ?? unmarked ?? this.#faultOfWord(word) ?? this.#repeatOf(entry, word);
      if (reason) this.#drop(entry, reason);
      else this.#words.add(word);
    }
    refuseOtherAlphabet(besidesNames, this.#front);
    if (unusable > 0 && unusable >= LARGE_SHARE[kind] * entries.length) {
      const percent = Math.floor((100 * unusable) / entries.length);
      const share = `${thousands(unusable)} of ${plural(entries.length, 'entry', 'entries')} (${percent}%)`;
      warn?.(
        `A large share of the list is dropped: ${share}. Check that it is the right list, with one word on each line.`,
      );
    }
    return this;
  }

  /**
   * Whether more entries were dropped as names than were kept, as happens if a list starts every word with a capital.
   */
  get isMostlyNames(): boolean {
    return (this.#dropped.get('proper-noun')?.count ?? 0) > this.#words.size;
  }

  /** What was dropped and why, with the commonest reason first. */
  get dropped(): Dropped[] {
    return [...this.#dropped.values()].sort((a, b) => b.count - a.count);
  }

  /** Sentences that say which letters were folded, merged or lacking, and how to keep them. */
  get lostLetters(): string[] {
    return this.#lost.describe(this.#front);
  }

  /** Whether words were merged or dropped for their letters. */
  get hasSeriousLoss(): boolean {
    return this.#lost.isSerious;
  }

  toDictionary(): Dictionary {
    if (this.#words.size > 0) return new Dictionary(buildGraph(this.#words, this.alphabet), this.alphabet);
    const cause = this.#dropped.size > 0 ? `Dropped: ${describeDropped(this.dropped)}.` : 'It is empty.';
    const remedy = this.#dropped.has('other-letters')
      ? this.lostLetters.join(' ')
      : this.#dropped.has('proper-noun')
        ? 'If the capitals mark no names, put the list in lower case, or build a dictionary that keeps capitals.'
        : 'Give a list with one word on each line.';
    throw new JoggleError('bad-dictionary', `The list has no usable word. ${cause} ${remedy}`);
  }

  #faultOfEntry(entry: string, word: string, inCapitals: boolean): DropReason | undefined {
    if (!isSpelled(word, this.alphabet)) {
      if (/\s|.-./.test(word)) return 'phrase';
      if (/^\p{L}+$/u.test(word)) return 'other-letters';
      if (/['’`]/.test(word)) return 'possessive';
      return /^[\p{L}.]+$/u.test(word) && word.includes('.') ? 'abbreviation' : 'not-letters';
    }
    if (entry === word || entry === entry.toLowerCase() || this.#options.keepCapitals) return undefined;
    if (inCapitals && isCapitals(entry.replace(/['’ʼ`]/g, ''))) return undefined;
    if (entry.slice(1) !== entry.slice(1).toLowerCase()) return isCapitals(entry) ? 'abbreviation' : 'proper-noun';
    // German gives every noun a capital.
    return this.alphabet.language === 'de' ? undefined : 'proper-noun';
  }

  #faultOfWord(word: string): DropReason | undefined {
    const { minLength = 1, maxLength = MAX_WORD_LENGTH } = this.#options;
    if (word.length < minLength) return 'too-short';
    if (word.length > Math.min(maxLength, MAX_WORD_LENGTH)) return 'too-long';
    // The limit also applies to the word's arcs in the graph, and each letter after the alphabet's first 30 takes two.
    if (2 * word.length > MAX_WORD_LENGTH && symbolsOf(word, this.alphabet).length > MAX_WORD_LENGTH) return 'too-long';
    return this.#excluded.has(word) ? 'excluded' : undefined;
  }

  #repeatOf(entry: string, word: string): DropReason | undefined {
    const isKnown = this.#words.has(word);
    if (this.#lost.addKept(entry, word, isKnown)) return 'merged';
    return isKnown ? 'duplicate' : undefined;
  }

  #drop(entry: string, reason: DropReason): void {
    const dropped = entryOf(this.#dropped, reason, () => ({ reason, count: 0, examples: [] }));
    if (dropped.count++ < 3) dropped.examples.push(entry);
  }
}

export function describeDropped(dropped: readonly Dropped[]): string {
  const describe = ({ reason, count, examples }: Dropped): string =>
    `${DROP_REASONS[reason]} (${thousands(count)}, such as ${quote(examples[0]!)})`;
  return dropped.map(describe).join('; ');
}
