// The manual, checked against the product.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadCommands, runCommandLine } from '../src/cli/command-line.ts';
import { folderWith, joggle } from './support/joggle.ts';
import { blocksIn, brokenLinks, proseOf, spansIn } from './support/markdown.ts';
import { CURL } from './support/needs.ts';
import { BIN, ROOT, startNode, startServer } from './support/processes.ts';

const read = (file) => readFileSync(file, 'utf8');
const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name).replaceAll('\\', '/'))
    .filter((path) => pattern.test(path));
const sourceOf = (folder) =>
  filesIn(folder, /\.tsx?$/)
    .map(read)
    .join('\n');

const MANUAL = ['README.md', ...filesIn('docs', /\.md$/), 'fixtures/event/README.md'];

/** A command's words, without their double quotes. */
const wordsOf = (command) => command.match(/(?:[^\s"]|"[^"]*")+/g).map((word) => word.replaceAll('"', ''));

/** The commands of a `console` block, each with the output that is shown under it. */
const promptsIn = (code) => Array.from(code.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm), (match) => match.slice(1));

/** Every command of a page, in a block or in a sentence. */
const commandsIn = (markdown) => [
  ...blocksIn(markdown).flatMap(({ language, code }) => {
    if (language === 'console') return promptsIn(code).map(([command]) => command);
    return language === 'sh' ? code.trim().split('\n') : [];
  }),
  ...spansIn(markdown).filter((span) => /^(?:joggle|npm|curl|docker) /.test(span)),
];

describe.skipIf(!CURL)('the examples', () => {
  /** `…` stands for any lines if it has a line to itself, and otherwise for a part of its line. */
  function patternOf(shown) {
    const literal = shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return new RegExp(`^${literal.replace(/^…\n/gm, '(?:.*\n)*').replaceAll('…', '.*')}$`);
  }

  /** What a command shows: its results, and then its messages. */
  async function outputOf(command, cwd) {
    if (command.startsWith('curl ')) {
      const server = await startServer();
      onTestFinished(server.stop);
      const args = wordsOf(command.replace('http://127.0.0.1:3000', server.url)).slice(1);
      const body = execFileSync(CURL, ['--silent', '--noproxy', '*', ...args], { cwd, encoding: 'utf8' });
      return `${body.trimEnd()}\n`;
    }
    let [results, messages] = [undefined, ''];
    for (const [program, ...args] of command.split(' | ').map(wordsOf)) {
      const { status, stdout, stderr } = joggle(args, { cwd, input: results });
      expect([program, status], `${command}\n${stderr}`).toEqual(['joggle', 0]);
      [results, messages] = [stdout, messages + stderr];
    }
    return results + messages;
  }

  /** In a script, `expression; // result` is an assertion. TypeScript is for a browser, and so is bundled. */
  function runScript(code, language) {
    const asserted = code.replace(/^(.*); \/\/ (.*)/gm, 'assert.deepStrictEqual($1, $2);');
    const stdin = { contents: asserted, loader: language, resolveDir: ROOT };
    const bundling = { bundle: language === 'ts', loader: { '.dawg': 'binary' }, target: 'es2022' };
    const [{ text }] = buildSync({ stdin, ...bundling, format: 'esm', write: false }).outputFiles;
    const input = `import assert from 'node:assert';\n${text}`;
    execFileSync(process.execPath, ['--input-type=module'], { input, cwd: ROOT, stdio: 'pipe' });
  }

  async function startDesk(command, cwd) {
    const [folder, ...flags] = wordsOf(command).slice(2);
    const desk = await startNode([BIN, 'desk', join(cwd, folder), ...flags, '--host', '127.0.0.1', '--port', '0']);
    onTestFinished(desk.stop);
    expect((await fetch(desk.url)).status).toBe(200);
  }

  /** Does what a reader does, from the top of the page, in an empty folder. */
  async function follow(markdown) {
    const cwd = folderWith();
    for (const { language, file, code } of blocksIn(markdown)) {
      if (['csv', 'text', 'json'].includes(language) && file) writeFileSync(join(cwd, file), code);
      if (['js', 'ts'].includes(language)) runScript(code, language);
      if (language === 'sh' && code.startsWith('joggle desk')) await startDesk(code, cwd);
      for (const [command, shown] of language === 'console' ? promptsIn(code) : []) {
        const output = (await outputOf(command, cwd)).replaceAll('\r\n', '\n').replace(/(?<=\w)\\(?=\w)/g, '/');
        expect(patternOf(shown).test(output), `$ ${command}\n${output}\nThe page shows:\n${shown}`).toBe(true);
      }
    }
  }

  test.each(MANUAL.filter((page) => read(page).includes('```')))('of %s do what it shows', (page) =>
    follow(read(page)),
  );

  test.each([
    ['console', '$ joggle solve QuI/TE --min-length 5 --totals\nQuI/TE: 3 words, …', 'The page shows'],
    ['console', '$ joggle solve QuI/TE --min-length 5\n  quiet quite', 'The page shows'],
    ['console', '$ joggle score none.csv\n…', 'none.csv'],
    ['js', '1 + 1; // 3', 'strictly deep-equal'],
  ])('fail if they are wrong: %s %j', async (language, code, message) => {
    await expect(follow(`\`\`\`${language}\n${code}\n\`\`\``)).rejects.toThrow(message);
  });
});

const leavesOf = (entry) => entry.commands?.flatMap(leavesOf) ?? [entry];
const idle = (entry) => (entry.commands ? { ...entry, commands: entry.commands.map(idle) } : { ...entry, run() {} });
const COMMANDS = idle(await loadCommands());

/** The commands that are refused before they run. One that has no flag may be only a name, such as `joggle dict`. */
async function refusedCommands(markdown) {
  const refused = [];
  for (const command of commandsIn(markdown).flatMap((line) => line.split(' | '))) {
    if (!/^joggle .* -/.test(command) || command.endsWith('--help')) continue;
    await runCommandLine(COMMANDS, wordsOf(command).slice(1)).catch(() => refused.push(command));
  }
  return refused;
}

function unknownFlags(markdown) {
  const ours = leavesOf(COMMANDS).flatMap(({ flags }) => Object.keys(flags).filter((name) => !flags[name].hidden));
  // The benchmarks have flags of their own, and a page names two of esbuild's.
  const others = markdown.includes('npm run bench') ? sourceOf('bench').match(/(?<=--)[a-z-]+/g) : [];
  const known = ['help', 'version', 'loader', 'target', ...ours, ...others];
  const named = spansIn(markdown).flatMap((span) => span.match(/(?<=(?:^| )--)[a-z][a-z-]*/g) ?? []);
  return named.filter((name) => !known.includes(name) && !known.includes(name.replace(/^no-/, '')));
}

/** The commands with a program or a character that Command Prompt lacks, or reads otherwise than a Unix shell does. */
const unportableCommands = (markdown) =>
  commandsIn(markdown).filter((command) => {
    const unquoted = command.replace(/"[^"$%`!\\]*"/g, '');
    const programs = unquoted.split(' | ');
    return /["'`$%#;&^*?~\\(){}]/.test(unquoted) || programs.some((part) => !/^(?:joggle|npm|curl|docker) /.test(part));
  });

const PAGES_SOURCE = ['src/core/rules', 'src/desk', 'src/play', 'src/web'].map(sourceOf).join('\n');

/** A control's name is bold, has a capital, and is no sentence. */
function unknownControls(markdown) {
  // That section names the menus of other programs.
  const ours = proseOf(markdown).split('\n## In a spreadsheet')[0];
  const bold = Array.from(ours.matchAll(/\*\*([^*]+)\*\*/g), ([, name]) => name.replace(/\s+/g, ' '));
  // The pages fill in these endings as they run.
  const fixedPart = (name) => name.replace(/(?<=says ).*|(?<=^Reveal the ).*/, '');
  return bold.filter((name) => /^[A-Z].*[^.]$/.test(name) && !PAGES_SOURCE.includes(fixedPart(name)));
}

/** A path may leave out its first folders, as `core/options.ts` does. */
function unknownPaths(markdown) {
  const paths = ['src', 'test', 'bench', 'dict', 'fixtures'].flatMap((folder) => filesIn(folder, /./));
  const named = spansIn(markdown).flatMap((span) => span.match(/(?<=^| )\w[\w./-]*(?:\.tsx?|\/)$/g) ?? []);
  const exists = (path) => existsSync(path) || paths.some((known) => known.endsWith(`/${path.replace(/\/$/, '')}`));
  return named.filter((path) => !exists(path));
}

// Each of these finds nothing in the manual, and one fault in each `wrong` text.
describe.each([
  {
    find: brokenLinks,
    pages: new Set([...MANUAL, 'CHANGELOG.md', ...filesIn('fixtures', /README\.md$/)]),
    wrong: ['[a](none.md)', '![a](images/none.png)', '[a,\nb](rules.md#none)', '## `A`\n## A\n[a](#a-1) [a](#a-2)'],
  },
  { find: refusedCommands, wrong: ['`joggle solve --lan`', '```sh\njoggle serve --port many\n```'] },
  { find: unknownFlags, wrong: ['`--reuse --no-reuse --none`'] },
  {
    find: unportableCommands,
    wrong: ["`joggle roll --seed 'a'`", '`joggle solve "$BOARD"`', '```sh\ncat a | joggle solve\n```'],
  },
  {
    find: unknownControls,
    pages: ['docs/desk.md', 'docs/typing.md', 'docs/play.md', 'fixtures/event/README.md'],
    wrong: ['Press **Go ahead**, and then **Go\nbehind**.'],
  },
  { find: unknownPaths, pages: ['docs/development.md'], wrong: ['`core/` `core/none.ts`', '`test/none/`'] },
])('$find.name', ({ find, pages = MANUAL, wrong }) => {
  test.each([...pages])('finds none in %s', async (page) => {
    expect(await find(read(page), page)).toEqual([]);
  });

  test.each(wrong)('finds one in %j', async (markdown) => {
    expect(await find(markdown, 'docs/made-up.md')).toHaveLength(1);
  });
});
