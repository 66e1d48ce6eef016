// Finds the command that a command line names, and runs it.
import { VERSION } from '../core/version.ts';
import { listed, quote } from '../core/wording.ts';
import { exists, tell } from '../disk/io.ts';
import { type CommandLine, camelCase, readCommandLine } from './arguments.ts';
import { type Command, type Group, group, seeHelpOf, shortNameOf, usageError } from './flags.ts';
import { withOutput } from './output.ts';

// Only the command that is asked for is loaded.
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
]);

const COMMON_FLAGS = { help: { type: 'boolean', alias: 'h' }, version: { type: 'boolean' } } as const;

/** Loads the command that the first argument names. If it names none, loads them all, for the help or for an error. */
export async function loadCommands(firstArgument = ''): Promise<Group> {
  const asked = COMMANDS.get(firstArgument);
  const modules = await Promise.all((asked ? [asked] : [...COMMANDS.values()]).map((load) => load()));
  const commands = modules.map((module) => module.default);
  return group('', '', commands);
}

/** A command or group, and the command line as read by its flags. Here `args` no longer includes the command's name. */
interface Invocation extends CommandLine {
  entry: Command | Group;
}

/**
 * The innermost command or group that the line names. Flags may stand before the name, and only a command knows which
 * of its flags take a value. So the line is read afresh for each candidate.
 */
function findInvocation(entry: Command | Group, typed: readonly string[]): Invocation | undefined {
  const inner = 'commands' in entry && entry.commands.map((command) => findInvocation(command, typed)).find(Boolean);
  if (inner) return inner;
  const line =
    'commands' in entry
      ? readCommandLine(typed, COMMON_FLAGS)
      : readCommandLine(typed, { ...entry.flags, ...COMMON_FLAGS }, entry.takesWords);
  const words = entry.name.split(' ').filter(Boolean);
  const isNamed = words.every((word, index) => line.args[index] === word);
  return isNamed ? { ...line, entry, args: line.args.slice(words.length) } : undefined;
}

/** Whether the last argument is `help`, and can't be meant as a word, a row of a board or a file. */
function endsInHelp({ entry, args }: Invocation, typed: readonly string[]): boolean {
  if (args.at(-1) !== 'help' || typed.includes('--')) return false;
  if ('commands' in entry || !entry.takes) return true;
  const mayBeRow = entry.takesRows && args.length > 1;
  return !entry.takesWords && !mayBeRow && !exists('help');
}

function flagsOf(command: Command, { switches, values }: CommandLine): Record<string, unknown> {
  const flags: Record<string, unknown> = {};
  for (const [name, flag] of Object.entries(command.flags)) {
    const typed = values.get(name);
    const oneOrMany = typed?.length === 1 ? typed[0] : typed;
    const value = flag.type === 'boolean' ? switches.get(name) : oneOrMany && flag.coerce(oneOrMany);
    if (value !== undefined) Object.assign(flags, { [name]: value, [camelCase(name)]: value });
  }
  return flags;
}

const print = (text: string): Promise<void> => withOutput(undefined, [], (output) => output.write(text));

/** Does what the arguments of `joggle` ask, with the commands of `root`. */
export async function dispatch(root: Group, argv: readonly string[]): Promise<void> {
  const typed = argv.length === 0 || argv[0] === 'help' ? ['--help', ...argv.slice(1)] : argv;
  const invocation = findInvocation(root, typed)!;
  const { entry, args, switches, notes, faults } = invocation;
  if (switches.get('help') || endsInHelp(invocation, typed))
    return print(await (await import('./help.ts')).helpOf(entry));
  if (switches.get('version')) return print(`${VERSION}\n`);

  const seeHelp = seeHelpOf(entry);
  if ('commands' in entry) {
    if (args[0] && !faults[0]) return (await import('./help.ts')).refuseCommand(entry, args[0]);
    const names = entry.commands.map(shortNameOf);
    const missing = `${entry.name || 'The line'} needs one more word: ${listed(names, 'or')}.`;
    throw usageError(`${faults[0] ? `${faults[0]} Check the command's name too.` : missing} ${seeHelp}`);
  }
  if (faults[0]) throw usageError(`${faults[0]} ${seeHelp}`);
  const flags = flagsOf(entry, invocation);
  for (const note of notes) tell(note);
  if (!entry.takes && args.length > 0) {
    throw usageError(`${entry.name} takes only flags, not ${quote(args[0]!)}. ${seeHelp}`);
  }
  if (entry.takesWords && args.join() === 'help') tell(`"help" is read as a word. ${seeHelp}`);
  return entry.run(args, flags);
}
