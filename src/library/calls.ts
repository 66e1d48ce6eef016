// The functions that `joggle` and `joggle/core` share. Nothing here needs Node.

import * as z from 'zod/mini';
import { type Board, formatBoard as formatChecked, MAX_SIDE, withTyped } from '../core/board/board.ts';
import { type BoardInput, toBoard } from '../core/board/given-board.ts';
import { toSize } from '../core/board/size.ts';
import { type Dice, diceNamed, parseDice } from '../core/dice/dice.ts';
import { fitDice } from '../core/dice/fit-dice.ts';
import { ROLL_OPTIONS } from '../core/dice/options.ts';
import { rollBoards } from '../core/dice/order.ts';
import { isBuiltIn } from '../core/dictionary/built-in.ts';
import { writeDawg as writeChecked } from '../core/dictionary/dawg/file.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { type BuildOptions, type Dropped, Selection } from '../core/dictionary/selection.ts';
import { refuseStems } from '../core/dictionary/stems.ts';
import { JoggleError } from '../core/errors.ts';
import { expectedBy, faultIn, type Schema, type ValuesOf, whole } from '../core/options.ts';
import { newSeed } from '../core/random.ts';
import { RULE_OPTIONS, type RuleOptions, WORD_RULE_OPTIONS, withRuleOptions } from '../core/rules/rule-options.ts';
import { type RulesInput, toRules } from '../core/rules/rules.ts';
import { checkWord, type WordCheck } from '../core/scorer/check.ts';
import { SOLVE_OPTIONS } from '../core/solver/options.ts';
import { type Solution, Solver } from '../core/solver/solver.ts';
import { quote, thousands } from '../core/wording.ts';
import { toScores } from '../report/findings/warnings.ts';
import type { Scores } from '../review/reviewed-scores.ts';
import { type ScoreInput, scoreInputFields, toEvent } from '../tournament/given.ts';
import { scoreEvent } from '../tournament/score-event.ts';
import { ANY, checkArgument, checkOptions, checkSheets, DICTIONARY, kind, OBJECT, WORDS } from './arguments.ts';

/** The options that `solve`, `check`, `score` and `roll` share. An option that a function does not know is an error. */
export interface GameOptions extends ValuesOf<typeof WORD_RULE_OPTIONS> {
  /** A dictionary, or the name of one that comes with Joggle. The default is `english`. `joggle/core` takes no name. */
  dictionary?: Dictionary | 'english' | 'common';
  /**
   * The name of a preset, or the settings of a rules file, such as `{ preset: 'big', penalty: 1 }`. The default is
   * `standard`. A rule that is given as an option of its own, such as `minLength`, overrides the one here.
   */
  rules?: RulesInput;
}

export interface SolveOptions extends GameOptions, ValuesOf<typeof SOLVE_OPTIONS> {}

export interface CheckOptions extends GameOptions {
  /** The board that the word must be on. Without one, only the word's length and the dictionary decide. */
  board?: BoardInput;
}

export interface ScoreOptions extends GameOptions, RuleOptions {
  /**
   * The language's everyday words, which help the queries to tell a typist's slip from a player's mistake. They change no
   * points. In `joggle`, the default for English is `common`. Otherwise there is none.
   */
  everyday?: Dictionary;
}

/**
 * The dictionaries that an entry point can supply by itself. `joggle` has the built-in ones, and `joggle/core` has
 * none.
 */
export interface Defaults {
  builtIn(name: string): Dictionary;
  everydayWordsFor(dictionary: Dictionary): Dictionary | undefined;
}

export interface RollOptions extends GameOptions, ValuesOf<typeof ROLL_OPTIONS> {
  /** Cubes of your own, spelled as in a dice file. They take the place of `dice`. */
  cubes?: string;
}

export interface Roll {
  /** The seed that was given, or else the one that was made up. It rolls the same boards again. */
  seed: string;
  /** The boards, each written as in `TEAR/SOIL/QuIDN/SPEM`. */
  boards: string[];
}

export interface BuiltDictionary extends Dictionary {
  /** The entries that it leaves out, counted by their reason, with the commonest reason first. */
  readonly dropped: readonly Dropped[];
  /** Sentences that say which letters were folded, merged or lacking, and which option would keep them. */
  readonly lostLetters: readonly string[];
}

/** Five million boards of 4 by 4. Many more would not fit in memory. */
const MAX_ROLLED_CELLS = 80_000_000;
/**
 * Four times the words of the largest dictionary. That leaves room for repeats, and still stops an iterable that never
 * ends.
 */
const MAX_ENTRIES = 20_000_000;

/** The core checks the rules' values, and refuses them with the code `bad-rules`. */
const unchecked = (rules: object): Record<string, Schema> =>
  Object.fromEntries(Object.keys(rules).map((name) => [name, ANY]));

const TEXT = z.string();
const GAME_OPTIONS = {
  dictionary: kind(
    (value) => !faultIn(value, DICTIONARY) || isBuiltIn(value as string),
    `english, common, or ${expectedBy(DICTIONARY)}`,
  ),
  rules: ANY,
  ...unchecked(WORD_RULE_OPTIONS),
};
export const SCORE_OPTIONS = { ...GAME_OPTIONS, everyday: DICTIONARY, ...unchecked(RULE_OPTIONS) };
const SCORE_INPUT = /* @__PURE__ */ (() => z.strictObject(scoreInputFields(ANY)))();
const BUILD_OPTIONS: Record<keyof BuildOptions, Schema> = {
  language: TEXT,
  alphabet: TEXT,
  minLength: whole(1),
  maxLength: whole(1),
  exclude: WORDS,
  keepCapitals: z.boolean(),
};

/**
 * A list from a spreadsheet may hold numbers. They are accepted here, and dropped later with everything else that is no
 * word.
 */
function textsIn(name: string, words: Iterable<unknown>): string[] {
  const texts: string[] = [];
  for (const word of words) {
    if (typeof word !== 'number' && typeof word !== 'string')
      checkArgument(`Item ${texts.length + 1} of ${name}`, word, TEXT);
    if (texts.push(String(word).trim()) > MAX_ENTRIES) {
      throw new JoggleError('too-large', `A list is past the limit of ${thousands(MAX_ENTRIES)} items. Give fewer.`);
    }
  }
  return texts.filter(Boolean);
}

function solverFor(options: ScoreOptions, defaults: Defaults, maxSteps?: number): Solver {
  const { dictionary = 'english', rules } = options;
  const loaded = typeof dictionary === 'string' ? defaults.builtIn(dictionary) : dictionary;
  return new Solver(loaded, withRuleOptions(toRules(rules), options), maxSteps);
}

/** Reads a board in any notation, or from a list of its rows. */
export function parseBoard(board: BoardInput): Board {
  const read = toBoard(board);
  const { assumed, ...plain } = read;
  withTyped(plain, read.typed);
  // Programs compare and store boards by their three fields, yet `score` must still ask about this one.
  return assumed ? Object.defineProperty(plain, 'assumed', { value: assumed }) : plain;
}

/** The board as `TEAR/SOIL/QuIDN/SPEM`, which `parseBoard` reads back. */
export function formatBoard(board: BoardInput): string {
  return formatChecked(toBoard(board));
}

export function solve(board: BoardInput, options: SolveOptions, defaults: Defaults): Solution {
  checkOptions(options, { ...GAME_OPTIONS, ...SOLVE_OPTIONS });
  return solverFor(options, defaults, options.maxSteps).solve(toBoard(board));
}

export function check(word: string, options: CheckOptions, defaults: Defaults): WordCheck {
  checkArgument('The word', word, TEXT);
  checkOptions(options, { ...GAME_OPTIONS, board: ANY });
  return checkWord(
    word,
    options.board === undefined ? undefined : toBoard(options.board),
    solverFor(options, defaults),
  );
}

export function score(input: ScoreInput, options: ScoreOptions, defaults: Defaults): Scores {
  checkArgument('The game', input, OBJECT);
  const misplaced = Object.keys(SCORE_OPTIONS).find((name) => name in input);
  if (misplaced) {
    throw new JoggleError(
      'bad-usage',
      `${quote(misplaced)} is no part of a game. Give { dictionary, rules } as a second argument.`,
    );
  }
  checkOptions(options, SCORE_OPTIONS);
  const { dictionary, rules } = solverFor(options, defaults);
  checkSheets(input, SCORE_INPUT);
  const everyday = options.everyday ?? defaults.everydayWordsFor(dictionary);
  return toScores(scoreEvent(toEvent(input, rules), { dictionary, everyday }), 'library');
}

export function roll(options: RollOptions, defaults: Defaults): Roll {
  // The core refuses an unknown set of dice, with the code `bad-dice`.
  checkOptions(options, { ...GAME_OPTIONS, ...ROLL_OPTIONS, dice: TEXT, cubes: TEXT });
  const { dice = 'classic', cubes, size, seed = newSeed(), count = 1 } = options;
  if (size !== undefined && (options.dice ?? cubes) !== undefined) {
    throw new JoggleError('bad-usage', 'A size draws letters without dice. Keep either the size or the dice.');
  }
  const set = size !== undefined ? toSize(size, MAX_SIDE) : cubes === undefined ? diceNamed(dice) : parseDice(cubes);
  const most = Math.floor(MAX_ROLLED_CELLS / (set.rows * set.columns));
  if (count > most) {
    throw new JoggleError(
      'too-large',
      `count is past the limit of ${thousands(most)} for boards of this size. Roll fewer.`,
    );
  }
  const from =
    'cubes' in set && options.dictionary ? fitDice(set as Dice, solverFor(options, defaults).dictionary.alphabet) : set;
  const boards = rollBoards(from, seed, options, () => solverFor(options, defaults));
  return { seed, boards: Array.from({ length: count }, () => formatChecked(boards.next().value)) };
}

/** A dictionary of these words, less the proper nouns, abbreviations and possessives. It takes up to 20 million. */
export function buildDictionary(words: Iterable<string>, options: BuildOptions = {}): BuiltDictionary {
  checkArgument('The words', words, WORDS);
  checkOptions(options, BUILD_OPTIONS);
  const exclude = textsIn('exclude', options.exclude ?? []);
  const entries = textsIn('the words', words);
  refuseStems(entries);
  const selection = new Selection({ ...options, exclude }).addList(entries);
  // These are not enumerable, so the dictionary still equals one of the same words that was read from a file.
  return Object.defineProperties(selection.toDictionary(), {
    dropped: { value: selection.dropped },
    lostLetters: { value: selection.lostLetters },
  }) as BuiltDictionary;
}

/** A copy of the bytes that were given to `readDawg`. */
export function dawgBytes(bytes: Uint8Array | ArrayBuffer): Uint8Array {
  // Unlike `instanceof`, this knows a buffer from another frame or context.
  const isBuffer = /ArrayBuffer]$/.test(Object.prototype.toString.call(bytes));
  if (isBuffer || ArrayBuffer.isView(bytes) || !faultIn(bytes, z.array(z.number()))) return new Uint8Array(bytes);
  throw new JoggleError(
    'bad-dictionary',
    "A dictionary is read from a Uint8Array or an ArrayBuffer. Give the file's bytes.",
  );
}

/** The bytes of a `.dawg` file. */
export function writeDawg(dictionary: Dictionary): Uint8Array {
  checkArgument('The dictionary', dictionary, DICTIONARY);
  return writeChecked(dictionary);
}
