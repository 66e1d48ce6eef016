import type { Board } from '../core/board/board.ts';
import { MAX_BOARD_TEXT, parseBoard } from '../core/board/parse-board.ts';
import { type Size, sizeIn, sizeRemedy } from '../core/board/size.ts';
import type { Dice } from '../core/dice/dice.ts';
import { fitDice, otherLanguageWarning } from '../core/dice/fit-dice.ts';
import { DICE_NAMES } from '../core/dice/sets.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { withPlace } from '../core/errors.ts';
import { MAX_WORD_LENGTH } from '../core/letters/letters.ts';
import { LETTER_POINTS_EXAMPLE, parseLetterPoints } from '../core/rules/letter-points.ts';
import { expectedInstead, type Rules, toRules, withSettings } from '../core/rules/rules.ts';
import { quote } from '../core/wording.ts';
import { loadDictionary } from '../disk/dictionary.ts';
import { exists, nameOf, readText, STDIN, tell } from '../disk/io.ts';
import { loadRules } from '../disk/rules.ts';
import { parseBoardFile } from '../sheets/typed-board.ts';
import { type Flag, type FlagValues, flag, listFlag, textFlag, usageError, wholeFlag } from './flags.ts';

/** The flags of every command that finds words on a board. */
export const gameFlags = {
  dict: listFlag('english (the default), common, a .dawg file or a word list. Repeat it for a union'),
  rules: textFlag('rules', 'standard (the default), big, super-big or a JSON file'),
  'min-length': wholeFlag('min-length', 'The fewest letters in a word', 1, MAX_WORD_LENGTH),
  reuse: { type: 'boolean', describe: 'Let a word use a cube again, though not twice in a row' },
  'letter-points': flag(
    'letter-points',
    `Points by letter in place of length, as in ${LETTER_POINTS_EXAMPLE}. Other letters are worth 1`,
    (typed) => {
      try {
        return parseLetterPoints(typed);
      } catch (error) {
        throw usageError(`--letter-points: ${(error as Error).message}`);
      }
    },
  ),
} as const;

function settingFlag<S extends keyof Rules>(name: string, setting: S, describe: string): Flag<Rules[S]> {
  return flag(name, describe, (typed) => {
    const value = /^\d*\.?\d+$/.test(typed) ? Number(typed) : typed.toLowerCase();
    const expected = expectedInstead(setting, value);
    if (expected) throw usageError(`--${name} can't be ${quote(typed)}. Give ${expected}.`);
    return value as Rules[S];
  });
}

export const sharedFlag = settingFlag(
  'shared',
  'shared',
  'Words that several players find: cancel (the default), or keep to score for all',
);

/** The flags of the rules that only matter when sheets are scored. */
export const refereeFlags = {
  check: settingFlag('check', 'check', 'Which words are looked up: all (the default) or challenged'),
  'tie-break': settingFlag('tie-break', 'tieBreak', 'longest (the default), long-words:N or none'),
  penalty: settingFlag('penalty', 'penalty', 'What an invalid word costs: a number of points, or value'),
  'free-mistakes': settingFlag(
    'free-mistakes',
    'freeMistakes',
    'How many invalid words on each sheet go without the penalty',
  ),
  shared: sharedFlag,
} as const;

export type GameFlags = FlagValues<typeof gameFlags> &
  Partial<Pick<Rules, 'check' | 'tieBreak' | 'penalty' | 'freeMistakes' | 'shared'>>;

/**
 * Gives a function that applies the flags to some rules. However often that is called, a rules file is read once, and
 * `note` is told once of a flag that has no effect.
 */
export function ruleFlagsApplier(flags: GameFlags, note: (message: string) => void = tell): (base: Rules) => Rules {
  const { minLength, reuse, check, tieBreak, penalty, shared, freeMistakes, letterPoints } = flags;
  const settings = { minLength, reuse, check, tieBreak, penalty, shared, freeMistakes, letterPoints };
  let namedRules: Rules | undefined;
  let hasNoted = false;
  return (base) => {
    if (flags.rules) namedRules ??= loadRules(flags.rules);
    const rules = withSettings(namedRules ?? base, settings);
    if (freeMistakes && rules.penalty === 0 && !hasNoted) {
      note('--free-mistakes has no effect without a penalty, since every mistake is then free. Add --penalty.');
      hasNoted = true;
    }
    return rules;
  };
}

/** `base` holds unless a flag says otherwise. */
export function rulesFrom(flags: GameFlags, base: Rules = toRules()): Rules {
  return ruleFlagsApplier(flags)(base);
}

export function dictionaryFrom(flags: GameFlags): Dictionary {
  return loadDictionary(flags.dict ?? 'english', { onWarning: tell });
}

/** The dice in the dictionary's letters, with a warning if they were made for another language. */
export function diceFor(dice: Dice, { alphabet }: Dictionary): Dice {
  const fitted = fitDice(dice, alphabet);
  const warning = otherLanguageWarning(dice, alphabet);
  if (warning) tell(warning);
  return fitted;
}

/** The files that these flags may name. */
export function gameFiles(flags: GameFlags): (string | undefined)[] {
  return [flags.rules, ...(flags.dict ?? [])];
}

/**
 * A dot in a board is a blocked cell, so without this test a missing file `board.txt` would be read as a board of 3 by
 * 3.
 */
function looksLikeFileName(argument: string): boolean {
  const hasUsualExtension = /\w\.(?:txt|text|[ct]sv|json|xlsx?|ods|dat|board)$/i.test(argument);
  const isNameWithExtension = /^[\w-]+\.[a-z]{2,3}$/.test(argument);
  const isRelativePath = /^\.\.?\/.*[^/]{4}/.test(argument);
  // Backslashes may also stand between the rows of a board.
  const isWindowsPath = argument.includes('\\') && !/^[^.:\\]+(?:\\[^.:\\]+){2,}$/.test(argument);
  return hasUsualExtension || isNameWithExtension || isRelativePath || isWindowsPath;
}

/** A board typed as an argument, or the file that the argument names. */
export function boardFrom(argument: string): Board {
  if (argument === STDIN || exists(argument) || looksLikeFileName(argument)) {
    const text = readText(argument, 2 * MAX_BOARD_TEXT);
    return withPlace(nameOf(argument), () => parseBoardFile(text));
  }
  return parseBoard(argument);
}

export const threadsFlag = wholeFlag('threads', 'How many threads to use. By default, one for each core', 1, 256);

export const diceFlag = textFlag('dice', `${DICE_NAMES.join(', ')} or a file of cubes. The default is classic`);

export const seedFlag = textFlag('seed', 'Any text. The same seed gives the same result');

export function sizeFlag(describe: string, mostSide: number): Flag<Size> {
  return flag('size', describe, (typed) => {
    const size = sizeIn(typed, mostSide);
    if (size) return size;
    throw usageError(`--size can't be ${quote(typed)}. ${sizeRemedy(mostSide)}`);
  });
}
