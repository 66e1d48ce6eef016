// yargs misreads some flags without a word: it takes `--reuse=yes` for off, lets `--no-seed` and `--_` pass, and swallows
// the word in `check --reuse true`. So each flag is looked at before yargs reads the line.
import { quote } from '../core/wording.ts';
import { tell } from '../disk/io.ts';
import { type Command, camelCase, seeHelpOf, usageError } from './flags.ts';

const ON_OR_OFF = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

/** Dashes alone and negative numbers are not flags. */
const FLAG = /^-(?!-*$|\d*\.?\d+$)/;
/** `--name`, `--no-name` or `-o`, and any value after `=`. */
const PARTS = /^(?:--|-(?=\w(?:=|$)))(no-)?([^=]+)(?:=(.*))?$/s;

/** Gives the line in a form that yargs reads rightly, or refuses a flag. `commands` are those that it may be for. */
export function plainFlags(line: string[], commands: Command[]): string[] {
  const declared = commands.flatMap(({ flags }) => Object.entries(flags));
  const takesWords = commands.some((command) => command.takesWords);
  const refusal = (fault: string): Error => usageError(`${fault} ${seeHelpOf(commands[0]!)}`);
  const switches = new Map<string, boolean>();

  return line.map((word, index) => {
    if (!FLAG.test(word)) return word;
    // What follows `-o` is its file, unless it starts with a letter: `-output` is far more likely a mistyped `--output`.
    const typed = word.replace(/^-\w(?=[^=a-z_])/i, '$&=');
    const [, no, spelled, value] = PARTS.exec(typed) ?? [];
    const [name, flag] =
      declared.find(([key, { alias }]) => spelled && [key, camelCase(key), alias].includes(spelled)) ?? [];
    if (!name) throw refusal(`There is no flag ${quote(typed.split('=')[0]!)}.`);
    if (flag!.type !== 'boolean') {
      if (no) throw refusal(`There is no --no-${name}, since --${name} takes a value. Leave it out.`);
      return typed;
    }
    if (no && value !== undefined) throw refusal(`--no-${name} takes no value. Write it by itself.`);
    const next = no || value !== undefined ? '' : (line[index + 1] ?? '');
    const on = value === undefined ? !no && next !== 'false' : ON_OR_OFF.get(value.toLowerCase());
    if (on === undefined) throw refusal(`--${name} can't be ${quote(value!)}. Write --${name} or --no-${name}.`);
    if (switches.get(name) === !on) {
      tell(`--${name} is turned both on and off. The last one holds, so it is ${on ? 'on' : 'off'}.`);
    }
    switches.set(name, on);
    if (next === 'false' && takesWords)
      tell(`"false" turns --${name} off. To give it as a word, put it before the flag.`);
    if (next === 'false' || (next === 'true' && !takesWords)) return typed;
    if (ON_OR_OFF.has(next.toLowerCase())) {
      tell(`${quote(next)} is read as an argument. To give it to the flag, write --${name}=${next}.`);
    }
    return `--${name}=${on}`;
  });
}
