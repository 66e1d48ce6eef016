import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { roll, solve } from '../../src/index.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';
import { UNIX } from '../support/needs.ts';
import { BIN } from '../support/processes.ts';

describe('solve', () => {
  test('gives what the library gives, from an argument, several arguments or a file', () => {
    const cwd = folderWith({
      'board.txt': '4 4\nT E A R\nS O I L\nQ I D N\nS P E M\n',
      'rolled.csv': `board\n${BOARD}\n`,
    });
    for (const args of [[BOARD], BOARD.split('/'), ['board.txt'], ['rolled.csv']]) {
      expect(joggleJson(['solve', ...args], { cwd })).toEqual(solve(BOARD));
    }
  });

  test('groups the words by length, under a union of lists and a rules file', () => {
    const cwd = folderWith({ 'a.txt': 'quit\nquite', 'b.txt': 'TIE', 'rules.json': '{"points": {"3": 1, "5": 7}}' });
    expect(
      joggle(['solve', 'QuI/TE', '--dict', 'a.txt', '--dict', 'b.txt', '--rules', 'rules.json'], { cwd }).stdout,
    ).toContain(
      'QuI/TE: 3 words, 9 points\n\n5 letters, 7 points each (1)\n  quite\n4 letters, 1 point each (1)\n  quit\n',
    );
  });

  test('check draws a path, or says why there is none', () => {
    const { stdout } = joggle(['check', 'squid', 'oils', '--board', BOARD]);
    expect(stdout).toMatch(/squid: on the board, 2 points\n.*\n +S1 .*\n +Qu2 +I3 +D4/);
    expect(stdout).toContain('oils: not-on-board: no free S');
  });
});

describe('a batch', () => {
  const { boards } = roll({ seed: 'batch', count: 12_000 });
  const TOTALS = ['solve', '--boards', '-', '--totals', '--format', 'csv'];
  const row = (board) =>
    Object.values({ ...solve(board), words: undefined })
      .slice(0, 3)
      .join();

  test.each(['1', '3'])('keeps its order on %s threads, and names each bad line', (threads) => {
    const input = boards.toSpliced(9000, 0, 'TEAR/SOI', '', 'tear soil qidn spem').join('\r\n');
    const { status, stdout, stderr } = joggle([...TOTALS, '--threads', threads], { input });
    expect(stdout.trimEnd().split('\n')).toEqual(['board,count,points', ...boards.toSpliced(9000, 0, BOARD).map(row)]);
    expect(stderr).toMatch(/^joggle: standard input:9001: Row 2.*\n$/);
    expect(status).toBe(1);
  });

  test('gives JSON and JSON lines', () => {
    const some = boards.slice(0, 300);
    const input = some.join('\n');
    expect(joggleJson(['solve', '--boards', '-', '--threads', '2'], { input })).toEqual({
      results: some.map((board) => solve(board)),
    });
    expect(joggleJson(['solve', '--boards', '-'])).toEqual({ results: [] });
    expect(joggle(['solve', '--boards', '-', '--format', 'jsonl'], { input }).stdout).toBe(
      some.map((board) => `${JSON.stringify(solve(board))}\n`).join(''),
    );
  });

  test.each([
    `\ufeff${BOARD}\r`,
    Buffer.from(`\ufeff${BOARD}\r\n`, 'utf16le'),
    `board\n${BOARD}`,
    `round,board\n1,"${BOARD}"\n`,
  ])('reads %j', (input) => {
    expect(joggle(TOTALS, { input })).toMatchObject({ status: 0, stdout: `board,count,points\n${row(BOARD)}\n` });
  });

  test('refuses a line past the limit, and goes on', () => {
    const { stdout, stderr } = joggle(TOTALS, { input: `${'a'.repeat(9_000_000)}\n${BOARD}` });
    expect(stderr).toMatch(/:1: The board is past the limit/);
    expect(stdout).toContain(row(BOARD));
  });

  test.skipIf(!UNIX)("ends quietly when a Unix shell's pipe closes", () => {
    const node = `"${process.execPath}" "${BIN}"`;
    const { stdout, stderr } = spawnSync(
      'sh',
      ['-c', `${node} roll --seed batch --count 99999999 | ${node} ${TOTALS.join(' ')} | head -2`],
      { encoding: 'utf8' },
    );
    expect([stdout, stderr]).toEqual([`board,count,points\n${row(boards[0])}\n`, '']);
  });
});

describe('roll', () => {
  test('reports the seed that it chose', () => {
    const { stdout, stderr } = joggle(['roll', '--count', '2']);
    expect(joggleJson(['roll', '--count', '2', '--seed', /Seed: (\w+)/.exec(stderr)[1]]).boards).toEqual(
      stdout.trim().split('\n'),
    );
  });

  test('takes a seed as text, and dice from a file', () => {
    expect(joggleJson(['roll', '--seed', '1e3'])).toEqual(roll({ seed: '1e3' }));
    expect(joggle(['roll', '--dice', 'd.txt'], { cwd: folderWith({ 'd.txt': 'qqqqqq' }) }).stdout).toBe('Qu/\n');
  });
});

describe('build-dict and dict', () => {
  test('builds from files and standard input, and reports what it dropped', () => {
    const cwd = folderWith({ 'a.txt': 'cat\nOhio\nelephant', 'out.txt': 'dog' });
    const { stderr } = joggle(
      ['build-dict', 'a.txt', '-', '-o', 'a.dawg', '--max-length', '6', '--exclude', 'out.txt'],
      { cwd, input: 'DOG\nBAT' },
    );
    expect(stderr).toMatch(/Wrote 2 words[\s\S]*Dropped 1: proper nouns, such as "Ohio"/);
    expect(joggle(['dict', 'words', 'a.dawg'], { cwd }).stdout).toBe('bat\ncat\n');
    expect(joggleJson(['dict', 'info', 'a.dawg'], { cwd })).toMatchObject({ words: 2, language: 'en', version: 2 });
  });

  test('writes nothing from a list with no usable word', () => {
    const cwd = folderWith({ 'a.txt': 'e.g.\n123' });
    expect(joggle(['build-dict', 'a.txt', '-o', 'a.dawg'], { cwd }).status).toBe(1);
    expect(existsSync(join(cwd, 'a.dawg'))).toBe(false);
  });
});

describe('bad input', () => {
  test.each([
    ['solve TEAR/SOIL/QuID/SPEM', 1, /Row 3/],
    ['solve two.txt', 1, /two\.txt: .*--boards/],
    ['solve missing.txt', 1, /missing\.txt: There is no such file/],
    ['solve AB/CD --dict cut.dawg', 1, /cut\.dawg: The dictionary is damaged/],
    ['solve AB/CD --rules bad.json', 1, /bad\.json: There is no setting "minlength"/],
    ['solve --boards missing.txt', 1, /missing\.txt/],
    ['solve AB/CD -o missing/out.txt', 1, /missing\/out\.txt/],
    ['score missing.csv', 1, /missing\.csv/],
    ['roll --dice huge', 1, /classic/],
    ['solve AB/CD --min-length three', 2, /--min-length can't be "three"/],
    ['solve AB/CD --format pdf', 2, /text, json/],
    ['solve AB/CD --colour', 2, /colour/],
    ['score a.csv --penalty lots', 2, /--penalty/],
    ['roll --count 1 --count 2', 2, /more than once/],
    ['solve', 2, /Give one board/],
    ['slove', 2, /solve/],
    ['dict', 2, /info, words or diff/],
    ['build-dict bad.json -o bad.json', 2, /can't be written as .json/],
    ['dict words list.txt -o list.txt', 2, /replace this input/],
  ])('%s', (line, status, message) => {
    const cwd = folderWith({
      'cut.dawg': readFileSync('dict/common.dawg').subarray(0, 999),
      'bad.json': '{"minlength":4}',
      'list.txt': 'cat',
      'two.txt': `${BOARD}\n${BOARD}\n`,
    });
    const result = joggle(line.split(' '), { cwd });
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).toMatch(/^joggle: .*\n$/);
  });

  test.skipIf(!UNIX)("a write that fails, at a Unix shell's limit on size, leaves the old file whole", () => {
    const cwd = folderWith({ 'out.txt': 'old\n' });
    const run = () =>
      execFileSync('sh', ['-c', `ulimit -f 8; "${process.execPath}" "${BIN}" dict words common --force -o out.txt`], {
        cwd,
        stdio: 'pipe',
      });
    expect(run).toThrow(/out\.txt: EFBIG/);
    expect([readdirSync(cwd), readFileSync(join(cwd, 'out.txt'), 'utf8')]).toEqual([['out.txt'], 'old\n']);
  });
});
