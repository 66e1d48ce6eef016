import type { Board } from '../core/board/board.ts';
import { MAX_BOARD_TEXT, parseBoard } from '../core/board/parse-board.ts';
import { type Size, sizeIn, sizeRemedy } from '../core/board/size.ts';
import type { Dice } from '../core/dice/dice.ts';
import { fitDice, otherLanguageWarning } from '../core/dice/fit-dice.ts';
import { ROLL_OPTIONS } from '../core/dice/options.ts';
import { DICE_NAMES } from '../core/dice/sets.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { withPlace } from '../core/errors.ts';
import { type ValuesOf, wordingOf } from '../core/options.ts';
import { parseLetterPoints } from '../core/rules/letter-points.ts';
import { WORD_RULE_OPTIONS, withRuleOptions } from '../core/rules/rule-options.ts';
import { type Rules, SCORING_RULES, toRules } from '../core/rules/rules.ts';
import { quote } from '../core/wording.ts';
import { loadDictionary } from '../disk/dictionary.ts';
import { exists, nameOf, readText, STDIN, tell } from '../disk/io.ts';
import { loadRules } from '../disk/rules.ts';
import { parseBoardFile } from '../sheets/typed-board.ts';
import { type Flag, type FlagValues, flag, listFlag, textFlag, usageError, wholeFlag } from './flags.ts';
import { flagsFor } from './option-flags.ts';

/** The flags of every command that finds words on a board. */
export const gameFlags = {
  dict: listFlag(
    'english (the default), common, a .dawg file or a word list. Repeat it to accept the words of several',
  ),
  rules: textFlag('rules', 'standard (the default), big, super-big or a JSON file'),
  ...flagsFor(WORD_RULE_OPTIONS),
  'letter-points': flag('letter-points', wordingOf(WORD_RULE_OPTIONS.letterPoints).description!, (typed) => {
    try {
      return parseLetterPoints(typed);
    } catch (error) {
      throw usageError(`--letter-points: ${(error as Error).message}`);
    }
  }),
} as const;

/** The flags of the rules that only matter when sheets are scored. */
export const refereeFlags = flagsFor(SCORING_RULES);

export const sharedFlag = refereeFlags.shared;

export type GameFlags = FlagValues<typeof gameFlags> & ValuesOf<typeof SCORING_RULES>;

/**
 * Gives a function that applies the flags to some rules. However often that is called, a rules file is read once, and
 * `note` is told once of a flag that has no effect.
 */
export function ruleFlagsApplier(flags: GameFlags, note: (message: string) => void = tell): (base: Rules) => Rules {
  let namedRules: Rules | undefined;
  let hasNoted = false;
  return (base) => {
    if (flags.rules) namedRules ??= loadRules(flags.rules);
    const rules = withRuleOptions(namedRules ?? base, flags);
    if (flags.freeMistakes && rules.penalty === 0 && !hasNoted) {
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

export const seedFlag = flagsFor(ROLL_OPTIONS).seed;

export function sizeFlag(describe: string, mostSide: number): Flag<Size> {
  return flag('size', describe, (typed) => {
    const size = sizeIn(typed, mostSide);
    if (size) return size;
    throw usageError(`--size can't be ${quote(typed)}. ${sizeRemedy(mostSide)}`);
  });
}
