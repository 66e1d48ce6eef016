import { spawnSync } from 'node:child_process';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadCommands, runCommandLine } from '../../src/cli/command-line.ts';
import { camelCase, group, listFlag, outputFlags, textFlag } from '../../src/cli/flags.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';
import { BIN } from '../support/processes.ts';

const leavesOf = (entry) => (entry.commands ? entry.commands.flatMap(leavesOf) : [entry]);
const commands = leavesOf(await loadCommands());

/** What a command would be run with, and what is said first. Flags give their values as they were typed. */
async function read(command, typed: string[], flags = command.flags) {
  const said = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => said.mockRestore());
  said.mockClear();
  const run = vi.fn();
  const words = command.name.split(' ');
  const alone = { ...command, flags, run };
  await runCommandLine(group('', '', [words.length > 1 ? group(words[0], '', [alone]) : alone]), [...words, ...typed]);
  return { args: run.mock.calls[0][0], flags: run.mock.calls[0][1], notes: said.mock.calls.join('') };
}

test.each(commands)('$name is given each of its flags', async (command) => {
  const declared = Object.entries(command.flags);
  const asTyped = Object.fromEntries(declared.map(([name, flag]) => [name, { ...flag, coerce: (typed) => typed }]));
  const typed = declared.flatMap(([name, { type }]) => (type === 'boolean' ? [`--${name}`] : [`--${name}`, name]));
  const { args, flags } = await read(command, typed, asTyped);
  expect(args).toEqual([]);
  for (const [name, { type }] of declared) expect(flags[camelCase(name)]).toBe(type === 'boolean' || name);
});

describe('a flag', () => {
  const flags = {
    'keep-all': { type: 'boolean', describe: '' },
    'max-steps': textFlag('max-steps', ''),
    dict: listFlag(''),
    output: outputFlags(['text']).output,
  };
  const command = { name: 'try', takes: 'FILE', describe: '', flags, examples: [] };
  const names = (type) => Object.keys(flags).filter((name) => flags[name].type === type);
  const refuses = (typed: string[], name: string) =>
    expect(read(command, typed), typed.join(' ')).rejects.toMatchObject({
      code: 'bad-usage',
      message: expect.stringContaining(name),
    });

  test('is read or refused in each form', async () => {
    for (const name of names('boolean')) {
      const on = ['--X', '--X=true', '--X=yes', '--X=ON', '--X=1', '--X --X', '--no-X --X'];
      const off = ['--no-X', '--X=false', '--X false', '--X=no', '--X=0', '--X --no-X'];
      for (const form of [...on, ...off]) {
        for (const spelled of [name, camelCase(name)]) {
          const { flags, notes } = await read(command, form.replaceAll('X', spelled).split(' '));
          expect(flags[camelCase(name)], form).toBe(on.includes(form));
          expect(notes.includes('both on and off'), form).toBe(form.includes(' ') && form.includes('--no-'));
        }
      }
      for (const form of ['--X=maybe', '--X=', '--no-X=true', '--no-no-X', '--X.a', '-X']) {
        await refuses([form.replace('X', name)], name);
      }
    }
    for (const name of names('string')) {
      const asTyped = { ...command.flags, [name]: { ...command.flags[name], coerce: (typed) => typed } };
      for (const value of ['true', 'help', '-', '-1', 'a=b', '007']) {
        for (const form of [[`--${name}`, value], [`--${camelCase(name)}=${value}`]]) {
          expect((await read(command, form, asTyped)).flags[camelCase(name)]).toBe(value);
        }
      }
      for (const form of ['--X', '--X=', '--X ', '--no-X', '--no-X=1', '--X --X', '--X -- 1', '--X.a=1']) {
        await refuses(form.replaceAll('X', name).split(' '), name);
      }
      const twice = await read(command, [`--${name}=1`, `--${camelCase(name)}=2`]).catch((error) => error);
      if (twice.flags) expect(twice.flags[name]).toEqual(['1', '2']);
      else expect(twice.message).toBe(`--${name} is given more than once. Keep one.`);
    }
    for (const unknown of ['--constructor', '--__proto__', '--_', '--$0', '-x', '---x'])
      await refuses([unknown], unknown);
    for (const form of ['-o ./a', '-o=./a', '-o./a', '--o ./a', '--output ./a']) {
      expect((await read(command, form.split(' '))).flags.output).toBe('./a');
    }
    for (const form of ['-o', '-o=', '-output a', '-o a --output b', '--no-o'])
      await refuses(form.split(' '), 'output');
  });
});

test.each([
  ['tear help', ['tear', 'help']],
  ['help', ['help']],
  ['completion 007 1e3 -1 -', ['completion', '007', '1e3', '-1', '-']],
  ['--reuse true tear', ['true', 'tear']],
  ['--reuse false tear', ['tear']],
  ['false --reuse', ['false']],
  ['tear -- --reuse -h', ['tear', '--reuse', '-h']],
])('check %s has the words %j', async (line, words) => {
  const check = commands.find(({ name }) => name === 'check');
  expect((await read(check, line.split(' '))).args).toEqual(words);
});

test('a board may end in the row "help", and flags may come before the command', () => {
  expect(joggleJson(['solve', 'tear', 'help']).board).toBe('TEAR/HELP');
  expect(joggle(['--format', 'csv', '--reuse', 'true', 'solve', 'SE/TX']).stdout).toContain('sets');
  expect(joggle(['--reuse', '-o', '-', 'solve', 'SE/TX']).stdout).toContain('sets');
});

test.each([
  ['slove AB/CD', 'Unknown command: slove. Did you mean solve?'],
  ['tournament zzzzzzzz', 'Unknown command: zzzzzzzz. See joggle tournament --help.'],
  ['dict', 'dict needs one more word: info, words or diff.'],
  ['dict -- info', 'dict needs one more word'],
  ['--bogus solve AB/CD', 'There is no flag "--bogus". See joggle solve --help.'],
  ['roll 007', 'roll takes only flags, not "007".'],
  ['roll --seed', '--seed needs a value.'],
])('joggle %s is refused', (line, text) => {
  expect(joggle(line.split(' '))).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(text) });
});

test.skipIf(process.platform === 'win32')('a current folder that has been deleted is named as the cause', () => {
  const script = 'mkdir gone && cd gone && rmdir ../gone && "$0" "$1" roll';
  const result = spawnSync('sh', ['-c', script, process.execPath, BIN], { cwd: folderWith(), encoding: 'utf8' });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^joggle: The current folder has been/) });
});

test('the script of `completion` asks for commands and flags, and leaves the names of files to the shell', () => {
  const env = { SHELL: 'bash' };
  const offered = (line: string) => joggle(['--get-yargs-completions', ...line.split(' ')], { env }).stdout.split('\n');
  expect(joggle(['completion'], { env }).stdout).toContain('joggle --get-yargs-completions');
  expect(offered('joggle tournament ')).toContain('take-back');
  expect(offered('joggle tournament clock --s')).toContain('--seconds');
  expect(offered('joggle score ')).toEqual(['']);
});

test.each([
  ['help', 'joggle COMMAND'],
  ['help dict info', 'joggle dict info DICT'],
  ['score help', '--rulings'],
  ['solve help', '--boards'],
  ['tournament help', 'joggle tournament clock'],
  ['roll --no-seed -h', '--min-words'],
])('joggle %s shows the help', (line, text) => {
  expect(joggle(line.split(' '))).toEqual({ status: 0, stdout: expect.stringContaining(text), stderr: '' });
});

test.each([
  ['solve AB/CD --threads 2 --totals --paths', ['threads', 'paths']],
  ['roll --dict common --reuse --max-tries 5', ['max-tries', 'reuse']],
  ['roll --dict common --min-words 1', []],
  ['check tear --reuse', ['reuse']],
  [`score a.csv --board ${BOARD} --format json --show teams`, ['show']],
  [`play --board ${BOARD} --name Ana`, ['name']],
])('%s succeeds, and names the flags that have no effect', (line, idle) => {
  const { status, stderr } = joggle(line.split(' '), { cwd: folderWith({ 'a.csv': 'player,word\nAna,tear' }) });
  expect([status, stderr.match(/(?<=^--)\S+(?= has no effect)/gm) ?? []]).toEqual([0, idle]);
});
