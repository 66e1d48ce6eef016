// Flags are declared as strings and checked here, since yargs makes NaN of a bad number and a list of a repeated flag.
import type { ArgumentsCamelCase, Argv, CommandModule, InferredOptionTypes, Options } from 'yargs';
import { JoggleError } from '../core/errors.ts';
import { listed, quote, thousands } from '../core/wording.ts';

export function usageError(message: string): JoggleError {
  return new JoggleError('bad-usage', message);
}

export function onlyArgument(args: readonly string[], remedy: string): string {
  if (args.length !== 1) throw usageError(remedy);
  return args[0]!;
}

export type Flag<T> = { type: 'string'; nargs: 1; describe: string; coerce: (typed: string | string[]) => T };

/** A flag that takes one value, which `read` checks. */
export function flag<T>(name: string, describe: string, read: (typed: string) => T): Flag<T> {
  const coerce = (typed: string | string[]): T => {
    if (Array.isArray(typed)) throw usageError(`--${name} is given more than once. Keep one.`);
    if (typed === '') throw usageError(`--${name} is empty. Give it a value.`);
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
  return flag(name, describe, (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw usageError(`--${name} can't be ${quote(typed)}. Give a whole number from ${least} to ${thousands(most)}.`);
  });
}

export function choiceFlag<const T extends string>(name: string, describe: string, choices: readonly T[]): Flag<T> {
  return flag(name, `${describe}: ${listed(choices, 'or')}`, (typed) => {
    const choice = choices.find((known) => known === typed.toLowerCase());
    if (choice) return choice;
    throw usageError(`--${name} can't be ${quote(typed)}. Give ${listed(choices, 'or')}.`);
  });
}

/** `-o` and `--format`. Where no format is given, the command uses the first. */
export function outputFlags<const T extends string>(
  formats: readonly T[],
): { output: Flag<string> & { alias: 'o' }; format: Flag<T> } {
  return {
    output: { ...textFlag('output', 'Write the result to this file'), alias: 'o' },
    format: choiceFlag('format', 'The form of the result', formats),
  };
}

export type FlagValues<F extends Record<string, Options>> = ArgumentsCamelCase<InferredOptionTypes<F>>;

interface CommandSpec<F extends Record<string, Options>> {
  name: string;
  /** How its arguments are shown in the help, such as `WORD...`. A command without this takes none. */
  takes?: string;
  describe: string;
  flags: F;
  examples: [command: string, describe: string][];
  run(args: string[], flags: FlagValues<F>): Promise<void>;
}

/** A yargs subcommand. Its arguments arrive as typed: yargs's own positionals would lose a `-`. */
export function command<const F extends Record<string, Options>>(spec: CommandSpec<F>): CommandModule {
  const words = spec.name.split(' ');
  return {
    command: words.at(-1),
    describe: spec.describe,
    builder(yargs: Argv, helpAsked?: boolean): Argv {
      yargs.strictCommands(false).options(spec.flags);
      // yargs lays out the help on every run, which takes longer than most commands do. Hidden flags cost it nothing.
      if (!helpAsked) {
        return Object.keys(spec.flags)
          .reduce((all, name) => all.hide(name), yargs)
          .hide('help')
          .hide('version')
          .usage('');
      }
      return yargs
        .usage(`joggle ${spec.name} ${spec.takes ? `${spec.takes} ` : ''}[options]\n\n${spec.describe}`)
        .epilogue(`Examples:\n${spec.examples.map(([line, what]) => `  # ${what}\n  joggle ${line}`).join('\n')}`);
    },
    handler(flags) {
      const args = flags._.slice(words.length).map(String);
      if (!spec.takes && args.length > 0) {
        throw usageError(`${spec.name} takes only flags, not ${quote(args[0]!)}. See joggle ${spec.name} --help.`);
      }
      return spec.run(args, flags as FlagValues<F>);
    },
  };
}

/** A command that only holds others, as `dict` holds `dict info`. */
export function group(name: string, describe: string, commands: CommandModule[]): CommandModule {
  const names = commands.map((inner) => String(inner.command));
  return {
    command: name,
    describe,
    builder: (yargs) =>
      yargs
        .usage(`joggle ${name} ${names.join('|')}\n\n${describe}`)
        .command(commands)
        .demandCommand(1, `${name} needs one more word: ${listed(names, 'or')}`),
    handler() {},
  };
}
