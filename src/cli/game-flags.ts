import type { Board } from '../core/board.ts';
import { DICE_NAMES } from '../core/dice/sets.ts';
import type { Dictionary } from '../core/dictionary/dictionary.ts';
import { at } from '../core/errors.ts';
import { MAX_WORD_LENGTH } from '../core/letters.ts';
import { MAX_BOARD_TEXT, parseBoard } from '../core/parse-board.ts';
import { type Rules, toRules } from '../core/rules.ts';
import { readText } from '../files/decode.ts';
import { loadDictionary } from '../files/dictionary.ts';
import { exists, nameOf, STDIN } from '../files/io.ts';
import { loadRules } from '../files/rules.ts';
import { type FlagValues, listFlag, textFlag, wholeFlag } from './flags.ts';
import { tell } from './output.ts';

/** The flags of every command that finds words on a board. */
export const gameFlags = {
  dict: listFlag('english (the default), common, a .dawg file or a word list. Repeat it for a union'),
  rules: textFlag('rules', 'standard (the default), big, super-big or a JSON file'),
  'min-length': wholeFlag('min-length', 'The fewest letters in a word', 1, MAX_WORD_LENGTH),
  reuse: { type: 'boolean', describe: 'A cube may come again in a word, though not twice in a row' },
} as const;

type GameFlags = FlagValues<typeof gameFlags>;

export function rulesFrom(flags: GameFlags): Rules {
  const rules = loadRules(flags.rules ?? 'standard');
  return toRules({ ...rules, minLength: flags.minLength ?? rules.minLength, reuse: flags.reuse ?? rules.reuse });
}

export function dictionaryFrom(flags: GameFlags): Dictionary {
  return loadDictionary(flags.dict ?? 'english', { onWarning: tell });
}

/** The files that these flags may name. */
export function gameFiles(flags: GameFlags): (string | undefined)[] {
  return [flags.rules, ...(flags.dict ?? [])];
}

/** A board typed as an argument, or the file that the argument names. */
export function boardFrom(argument: string): Board {
  // No board holds a dot or a backslash, so such an argument is a file's name even if the file is missing.
  if (argument === STDIN || exists(argument) || /\.\w+$|^\.|\\/.test(argument)) {
    const text = readText(argument, 2 * MAX_BOARD_TEXT);
    return at(nameOf(argument), () => parseBoard(text));
  }
  return parseBoard(argument);
}

export const threadsFlag = wholeFlag('threads', 'How many threads to use. By default, one for each core', 1, 256);

export const diceFlag = textFlag('dice', `${DICE_NAMES.join(', ')} or a file of cubes. The default is classic`);

export const seedFlag = textFlag('seed', 'Any text. The same seed gives the same result');
