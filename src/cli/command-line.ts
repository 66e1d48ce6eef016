// Declares the commands to yargs, which reads the command line, runs the command that it names, and writes the help.
import yargs, { type Arguments, type Argv } from 'yargs';
import { VERSION } from '../core/version.ts';
import { listed, quote } from '../core/wording.ts';
import { exists, tell } from '../disk/io.ts';
import { type Command, camelCase, type Group, group, seeHelpOf, usageError } from './flags.ts';
import { withOutput } from './output.ts';
import { plainFlags } from './plain-flags.ts';

const COMMANDS = new Map<string, () => Promise<{ default: Command | Group }>>([
  ['score', () => import('./score/index.ts')],
  ['desk', () => import('./desk.ts')],
  ['tournament', () => import('./tournament/index.ts')],
  ['solve', () => import('./solve.ts')],
  ['check', () => import('./check.ts')],
  ['roll', () => import('./roll.ts')],
  ['best', () => import('./best/index.ts')],
  ['play', () => import('./play.ts')],
  ['serve', () => import('./serve.ts')],
  ['standalone', () => import('./standalone.ts')],
  ['build-dict', () => import('./build-dict.ts')],
  ['dict', () => import('./dict.ts')],
  ['completion', () => import('./completion.ts')],
]);

const HOW_TO_WRITE_FLAGS = `joggle COMMAND --help lists that command's flags. They may come anywhere before --.
A value follows a space or =. One that starts with a dash needs =, as in --seed=-1.
A switch is turned off by --no-reuse, or by --reuse= and false, no, off or 0.
Camel case works too, as in --minLength.`;

/** Loads the command that the first argument names. If it names none, loads them all. */
export async function loadCommands(firstArgument = ''): Promise<Group> {
  const asked = COMMANDS.get(firstArgument);
  const modules = await Promise.all((asked ? [asked] : [...COMMANDS.values()]).map((load) => load()));
  const commands = modules.map((module) => module.default);
  return group('', '', commands);
}

const wordsOf = ({ name }: Command | Group): string[] => name.split(' ').filter(Boolean);
const lastWordOf = (entry: Command | Group): string => wordsOf(entry).at(-1)!;
const print = (text: string): Promise<void> => withOutput(undefined, [], (output) => output.write(`${text}\n`));

/** The commands whose names are on the line. There may be several, as in `check score`. */
function namedIn(line: string[], entry: Command | Group): Command[] {
  if (!wordsOf(entry).every((word) => line.includes(word))) return [];
  return 'commands' in entry ? entry.commands.flatMap((inner) => namedIn(line, inner)) : [entry];
}

/** Whether the last argument is `help`, and can't be meant as a word, a row of a board or a file. */
function endsInHelp({ takes, takesRows, takesWords }: Command, args: string[]): boolean {
  if (args.at(-1) !== 'help') return false;
  return !takes || !(takesWords || (takesRows && args.length > 1) || exists('help'));
}

/** The flags' values are checked here, because yargs would keep only the message of an error, and not its code. */
function flagsOf(command: Command, parsed: Arguments): Record<string, unknown> {
  const flags: Record<string, unknown> = {};
  for (const [name, flag] of Object.entries(command.flags)) {
    const typed = parsed[name] as string | string[] | undefined;
    if (typed === undefined) continue;
    if ([typed].flat().includes('')) throw usageError(`--${name} is empty. Give it a value. ${seeHelpOf(command)}`);
    flags[name] = flags[camelCase(name)] = flag.type === 'boolean' ? typed : flag.coerce(typed);
  }
  return flags;
}

async function run(command: Command, parsed: Arguments, line: string[]): Promise<void> {
  const args = parsed._.slice(wordsOf(command).length).map(String);
  if (!line.includes('--') && endsInHelp(command, args)) return printHelp(command, []);
  const flags = flagsOf(command, parsed);
  if (!command.takes && args.length > 0) {
    throw usageError(`${command.name} takes only flags, not ${quote(args[0]!)}. ${seeHelpOf(command)}`);
  }
  if (command.takesWords && args.join() === 'help') tell(`"help" is read as a word. ${seeHelpOf(command)}`);
  return command.run(args, flags);
}

/** yargs can't show that a flag takes a value, as in `--count N`, so for the help that is made part of its name. */
function nameInHelp(key: string, flag: Command['flags'][string]): string {
  return flag.type === 'boolean' ? key : `${key} ${flag.takes ?? (key === 'output' ? 'FILE' : 'VALUE')}`;
}

function declareCommand(parser: Argv, command: Command, isHelp: boolean): Argv {
  const { name, takes, describe, flags, examples } = command;
  for (const [key, flag] of Object.entries(flags)) {
    parser.option(isHelp ? nameInHelp(key, flag) : key, { ...flag, coerce: undefined });
  }
  return parser
    .usage(`joggle ${name} ${takes ? `${takes} ` : ''}[options]\n\n${describe}`)
    .epilogue(`Examples:\n${examples.map(([line, what]) => `  # ${what}\n  joggle ${line}`).join('\n')}`)
    .fail((fault) => {
      const key = /^Not enough arguments following: (.*)/.exec(fault)?.[1];
      const flag = `--${Object.keys(flags).find((known) => flags[known]!.alias === key) ?? key}`;
      const needsValue = `${flag} needs a value. Give one after it, or as ${flag}=VALUE if it starts with a dash`;
      throw usageError(`${key ? needsValue : fault}. ${seeHelpOf(command)}`);
    });
}

function declareGroup(parser: Argv, group: Group, line: string[], isHelp: boolean): Argv {
  for (const inner of group.commands) {
    const handler = 'run' in inner ? (parsed: Arguments) => run(inner, parsed, line) : undefined;
    parser.command(lastWordOf(inner), inner.describe, (next) => declare(next, inner, line, isHelp), handler);
  }
  // A flag may stand before the command's name, which yargs would take for the value of a flag that it doesn't know.
  for (const [key, flag] of namedIn(line, group).flatMap(({ flags }) => Object.entries(flags))) {
    parser.option(key, { ...flag, coerce: undefined, hidden: true, global: false });
  }
  const names = group.commands.map(lastWordOf);
  if (!group.name) parser.epilogue(HOW_TO_WRITE_FLAGS);
  // No count of words is both at least 1 and at most 0, so yargs fails whenever it runs none of the commands.
  return parser
    .usage(group.name ? `joggle ${group.name} ${names.join('|')}\n\n${group.describe}` : 'joggle COMMAND [options]')
    .demandCommand(1, 0)
    .recommendCommands()
    .fail((fault) => {
      const word = parser.parsed ? parser.parsed.argv._[wordsOf(group).length] : undefined;
      const missing = `${group.name || 'The line'} needs one more word: ${listed(names, 'or')}.`;
      const remedy = fault.startsWith('Did you mean') ? fault : seeHelpOf(group);
      throw usageError(`${word && !names.includes(`${word}`) ? `Unknown command: ${word}.` : missing} ${remedy}`);
    });
}

function declare(parser: Argv, entry: Command | Group, line: string[], isHelp: boolean): Argv {
  return 'commands' in entry ? declareGroup(parser, entry, line, isHelp) : declareCommand(parser, entry, isHelp);
}

function parserOf(entry: Command | Group, line: string[], isHelp = false): Argv {
  const parser = yargs(line)
    .scriptName('joggle')
    .locale('en')
    .parserConfiguration({ 'parse-positional-numbers': false, 'short-option-groups': false, 'dot-notation': false })
    .strictOptions()
    .exitProcess(false)
    // yargs lays out the help on every run, and wrapping it is the slow part.
    .wrap(null)
    // yargs's own help would take the word "help" from `check`.
    .help(false)
    .version(false)
    .option('help', { type: 'boolean', alias: 'h', describe: 'Show help' })
    .option('version', { type: 'boolean', describe: 'Show version number' });
  // @ts-expect-error yargs has this method, and its types lack it.
  parser.usageConfiguration({ 'hide-types': true });
  return declare(parser, entry, line, isHelp);
}

async function printHelp(entry: Command | Group, line: string[]): Promise<void> {
  const columns = Math.min(process.stdout.columns || 100, 120);
  await print(await parserOf(entry, line, true).wrap(columns).getHelp());
}

/** Prints what may complete the last word. After a command's name it offers only flags, so the shell offers files. */
async function complete(root: Group, line: string[]): Promise<void> {
  if (line.at(-1)!.startsWith('-') || namedIn(line.slice(0, -1), root).length === 0) {
    await parserOf(root, line).parseAsync();
  }
}

/** Does what the arguments of `joggle` ask, with the commands of `root`. */
export async function runCommandLine(root: Group, line: string[]): Promise<void> {
  if (line[0] === '--get-yargs-completions') return complete(root, line);
  const head = line.includes('--') ? line.slice(0, line.indexOf('--')) : line;
  const named = namedIn(head, root);
  const saysHelp = head[0] === 'help' || (head.at(-1) === 'help' && named.length === 0);
  if (line.length === 0 || saysHelp || head.includes('--help') || head.includes('-h')) {
    const rest = head.filter((word) => !['help', '--help', '-h'].includes(word));
    return printHelp(root, rest);
  }
  if (head.includes('--version')) return print(VERSION);
  const plain = named.length > 0 ? plainFlags(head, named) : head;
  await parserOf(root, plain.concat(line.slice(head.length))).parseAsync();
}
