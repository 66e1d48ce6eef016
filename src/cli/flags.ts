// How a command and its flags are declared. command-line.ts hands these declarations to yargs.
import type { ArgumentsCamelCase, InferredOptionTypes } from 'yargs';
import { JoggleError } from '../core/errors.ts';
import { listed, quote, thousands } from '../core/wording.ts';
import { tell } from '../disk/io.ts';

export function usageError(message: string): JoggleError {
  return new JoggleError('bad-usage', message);
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function onlyArgument(args: readonly string[], remedy: string): string {
  if (args.length !== 1) throw usageError(remedy);
  return args[0]!;
}

export type Flag<T> = {
  type: 'string';
  nargs: 1;
  describe: string;
  /** What stands for a number in the help. */
  takes?: 'N';
  coerce: (typed: string | string[]) => T;
};

/** A flag that takes one value, which `read` checks. */
export function flag<T>(name: string, describe: string, read: (typed: string) => T): Flag<T> {
  const coerce = (typed: string | string[]): T => {
    if (Array.isArray(typed)) throw usageError(`--${name} is given more than once. Keep one.`);
    return read(typed);
  };
  return { type: 'string', nargs: 1, describe, coerce };
}

export function textFlag(name: string, describe: string): Flag<string> {
  return flag(name, describe, (typed) => typed);
}

/** A flag that may be repeated. */
export function listFlag(describe: string): Flag<string[]> {
  return { type: 'string', nargs: 1, describe, coerce: (typed) => [typed].flat() };
}

export function wholeFlag(name: string, describe: string, least: number, most: number): Flag<number> {
  const whole = flag(name, describe, (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw usageError(`--${name} can't be ${quote(typed)}. Give a whole number from ${least} to ${thousands(most)}.`);
  });
  return { ...whole, takes: 'N' };
}

export function choiceFlag<const T extends string>(name: string, describe: string, choices: readonly T[]): Flag<T> {
  return flag(name, `${describe}: ${listed(choices, 'or')}`, (typed) => {
    const choice = choices.find((known) => known === typed.toLowerCase());
    if (choice) return choice;
    throw usageError(`--${name} can't be ${quote(typed)}. Give ${listed(choices, 'or')}.`);
  });
}

export const bomFlag = {
  type: 'boolean',
  describe: 'Start CSV with a byte-order mark, so that Excel keeps its accents. A .csv file gets one if it needs it',
} as const;

export const forceFlag = {
  type: 'boolean',
  describe: 'Let -o replace a file that Joggle does not know as its own',
} as const;

/**
 * The flags `-o`, `--force`, `--format` and `--bom`, which `formatOf` and `withResult` act on.
 */
export function outputFlags<const T extends string>(
  formats: readonly T[],
): { output: Flag<string> & { alias: 'o' }; force: typeof forceFlag; format: Flag<T>; bom: typeof bomFlag } {
  return {
    output: {
      ...textFlag('output', 'Write the result to this file. Its ending, such as .csv, chooses the format'),
      alias: 'o',
    },
    force: forceFlag,
    format: choiceFlag(
      'format',
      "The form of the result. The default is what the file's ending says, or else the first of these",
      formats,
    ),
    bom: bomFlag,
  };
}

type Flags = Record<string, (Flag<unknown> | { type: 'boolean'; describe: string }) & { alias?: string }>;

export type FlagValues<F extends Flags> = ArgumentsCamelCase<InferredOptionTypes<F>>;

/**
 * Warns that each of the named flags has no effect, if it was given. `when` ends the sentence, as in "without
 * --boards".
 */
export function noteNoEffect(flags: Record<string, unknown>, names: readonly string[], when: string): void {
  for (const name of names) {
    const value = flags[camelCase(name)];
    if (value !== undefined) tell(`--${value === false ? 'no-' : ''}${name} has no effect ${when}.`);
  }
}

export interface Command<F extends Flags = Flags, Values = Record<string, unknown>> {
  name: string;
  /** How its arguments are shown in the help, such as `WORD...`. A command without this takes none. */
  takes?: string;
  /** Any word may be an argument, even `help` or `true`. */
  takesWords?: boolean;
  /** Several arguments may be the rows of a board, of which the last may spell `help`. */
  takesRows?: boolean;
  describe: string;
  flags: F;
  examples: [command: string, describe: string][];
  run(args: string[], flags: Values): Promise<void>;
}

/** Declares a command, so that `run` knows the types of its flags. */
export function command<const F extends Flags>(declared: Command<F, FlagValues<F>>): Command {
  return declared;
}

/** A command that only holds others, as `dict` holds `dict info`. */
export interface Group {
  name: string;
  describe: string;
  commands: (Command | Group)[];
}

/** The sentence that points to its help. */
export function seeHelpOf({ name }: Command | Group): string {
  return `See ${`joggle ${name}`.trim()} --help.`;
}

export function group(name: string, describe: string, commands: Group['commands']): Group {
  return { name, describe, commands };
}
