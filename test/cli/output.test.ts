import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { withOutput } from '../../src/cli/output.ts';
import { markedIfCsv } from '../../src/files/byte-order-mark.ts';
import { TABLE_NAMES } from '../../src/report/score-tables.ts';
import { runHere } from '../support/in-process.ts';
import { BOARD, folderWith } from '../support/joggle.ts';
import { UNIX } from '../support/needs.ts';
import { BIN } from '../support/processes.ts';

const FILES = {
  's.csv': 'team,player,word\nRed,Zoë,tear\nRed,Zoë,lin\nBlue,Ben,soil\n',
  'many.txt': `${BOARD}\nAB/CD\n`,
  'list.txt': 'tear\nsoil\nlid\n',
  'teams.csv': 'team,player,seat\nRed,Ana,P1\nBlue,Ben,P1\n',
};
const SCORE = `score @s.csv --board ${BOARD} --dict @list.txt`;
const DISPUTED = `${SCORE} --disputed`;
const WRITERS = [
  ...['', ' --totals'].flatMap((flag) => [
    `solve ${BOARD} --dict common${flag}`,
    `solve --boards @many.txt --dict common${flag}`,
  ]),
  `solve ${BOARD} --dict common --hints`,
  `check tear --board ${BOARD}`,
  'check zzz',
  'roll --count 3',
  'dict info @list.txt',
  'dict words @list.txt',
  SCORE,
  ...TABLE_NAMES.map((name) => `${SCORE} --show ${name}`),
];

async function withEvent() {
  const folder = folderWith(FILES);
  await runHere('tournament init @cup --teams @teams.csv --pairing head-to-head', folder);
  return folder;
}

describe('--bom', () => {
  test.each([...WRITERS, DISPUTED])('adds the mark to %s, and nothing else', async (line) => {
    const folder = folderWith(FILES);
    const seeded = line.replace('roll', 'roll --seed 1');
    await runHere(`${seeded} --format csv -o @plain`, folder);
    await runHere(`${seeded} --format csv -o @marked --bom`, folder);
    const [plain, marked] = ['plain', 'marked'].map((name) => readFileSync(join(folder, name), 'utf8'));
    expect(plain).toMatch(/^[a-z]/);
    expect(marked).toBe(`\ufeff${plain}`);
  });

  test("marks an event's files, and says when there is no CSV", async () => {
    const folder = folderWith(FILES);
    await runHere('tournament init @cup --teams @teams.csv --pairing head-to-head --bom', folder);
    await runHere('tournament print @cup --bom', folder);
    await runHere(`${SCORE} --bom -o @by-name.csv`, folder);
    for (const name of ['cup/boards.csv', 'cup/sheets/template.csv', 'by-name.csv']) {
      expect(readFileSync(join(folder, name), 'utf8')).toMatch(/^\ufeff\w/);
    }
    expect((await runHere('check tear --bom', folder)).stderr).toContain('--bom has no effect');
  });

  test.each([
    ['a.csv', 'Zoë', '\ufeffZoë'],
    ['a.csv', '\ufeffZoë', '\ufeffZoë'],
    ['a.json', '"Zoë"', '"Zoë"'],
  ])('a page saves %s of %j as %j', async (name, given, saved) => {
    const blob = await markedIfCsv(name, new Blob([given]));
    expect(Buffer.from(await blob.arrayBuffer()).toString()).toBe(saved);
  });
});

describe("the ending of -o's file", () => {
  test.each([...WRITERS.slice(0, 11), 'dict diff @list.txt @list.txt'])('chooses the format of %s', async (line) => {
    const folder = folderWith(FILES);
    let runs = 0;
    async function written(ending, flag = '') {
      const name = `${runs++}${ending}`;
      await runHere(`${line.replace('roll', 'roll --seed 1')}${flag} -o @${name}`, folder);
      return readFileSync(join(folder, name), 'utf8').replace('\ufeff', '');
    }
    expect(await written('.CSV')).toBe(await written('.json', ' --format csv'));
    expect(await written('.json')).toBe(await written('.pdf', ' --format json'));
    expect(await written('.log')).toBe(await written('.csv', ' --format text'));
  });

  test.each([
    ['solve AB/CD', 'a.xlsx', '.txt, .json, .csv or .jsonl, or add --format'],
    ['solve --boards @many.txt', 'a.tsv', '.txt'],
    ['check tear', 'a.html', '.txt, .json or .csv'],
    ['roll', 'a.pdf', '.txt'],
    ['best', 'a.jsonl', '.txt'],
    ['dict words @list.txt', 'a.dawg', '.txt'],
    [SCORE, 'a.ods', '.txt, .json, .csv, .html or .xlsx'],
    [DISPUTED, 'a.xlsx', '.txt, .json or .csv'],
    [`${SCORE} --watch`, 'a.csv', '.html.'],
    ['build-dict @list.txt', 'a.txt', '.dawg.'],
    ['standalone', 'a.zip', '.html.'],
    ['tournament print @cup', 'a.pdf', '.html.'],
  ])('is refused if %s would write no %s', async (line, name, remedy) => {
    const folder = await withEvent();
    await expect(runHere(`${line} --force -o @${name}`, folder)).rejects.toThrow(`ending in ${remedy}`);
    expect(readdirSync(folder)).not.toContain(name);
  });

  test("may be .tsv for a batch's totals, which have tabs", async () => {
    const folder = folderWith(FILES);
    await runHere('solve --boards @many.txt --totals -o @a.tsv', folder);
    expect(readFileSync(join(folder, 'a.tsv'), 'utf8')).toMatch(/^board\tcount\tpoints\n/);
  });

  test.each([
    [`${SCORE} -o @a.csv`, true],
    [`${SCORE} --show teams -o @a.csv`, false],
    [`${SCORE} --no-bom -o @a.csv`, false],
    [`${SCORE} --format json -o @a.csv`, false],
    [`${SCORE} --format csv -o @a.txt`, false],
    ['check привет -o @a.csv', true],
    ['solve --boards @late.txt --dict @sv.dawg --totals -o @a.csv', true],
    ['solve --boards @many.txt --dict @sv.dawg --totals -o @a.csv', false],
  ])('gives %s a byte-order mark: %s', async (line, isMarked) => {
    // The only letter that needs the mark comes long after the first write.
    const folder = folderWith({ ...FILES, 'sv.txt': 'båt\n', 'late.txt': `${'AB/CD\n'.repeat(10_000)}BÅ/TA\n` });
    if (line.includes('sv.dawg')) await runHere('build-dict @sv.txt --language sv -o @sv.dawg', folder);
    // The second run must know the first one's file.
    for (const _ of [1, 2]) await runHere(line, folder);
    const text = readFileSync(join(folder, line.split('@').at(-1)), 'utf8');
    expect(text).toMatch(isMarked ? /^\ufeff[a-z][^\ufeff]+$/ : /^[^\ufeff]+$/);
  });
});

describe('-o', () => {
  test.each(WRITERS)(
    'replaces the earlier result of %s in each format, with --force if a person could type it',
    async (line) => {
      const folder = folderWith(FILES);
      const more = /^(?:solve|roll)/.test(line) ? ['jsonl'] : line === SCORE ? ['html', 'xlsx'] : [];
      for (const format of ['text', 'json', 'csv', 'csv --bom', ...more]) {
        const name = format.replace(' ', '');
        await runHere(`${line} --format ${format} -o @${name}`, folder);
        const first = readFileSync(join(folder, name));
        const mayBeTyped = /^dict words|--show rulings --format csv|^roll.*format (?!json\b)/.test(
          `${line} --format ${format}`,
        );
        // Another result, so that the file is known by its form and not by being the same.
        const other = line
          .replace(BOARD, 'SOIL/TEAR')
          .replace('zzz', 'tear')
          .replace('words @list.txt', 'words common');
        const again = `${other.replace('@many.txt', '@many.txt --min-length 4')} --format ${format} -o @${name}`;
        if (mayBeTyped) await expect(runHere(again, folder)).rejects.toThrow('--force');
        await runHere(mayBeTyped ? `${again} --force` : again, folder);
        if (line.startsWith('roll')) expect(readFileSync(join(folder, name))).not.toEqual(first);
      }
      expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
    },
  );

  test('replaces an earlier dictionary, page, report of a new event and best board', async () => {
    const folder = await withEvent();
    const lines = [
      `${DISPUTED} -o @disputed.csv`,
      `${DISPUTED} -o @disputed.csv`,
      'standalone -o @joggle.html',
      'standalone -o @joggle.html',
      'build-dict @list.txt -o @club',
      'tournament print @cup -o @page',
      'score @cup -o @cup/now.txt',
    ];
    for (const line of lines) await runHere(line, folder);
    await runHere('best --size 2 --seconds 1 --threads 1 --format csv -o @best.csv', folder);
    for (const name of ['club', 'page', 'cup/now.txt', 'best.csv']) {
      await runHere(`check tear --format text -o @${name}`, folder);
      expect(readFileSync(join(folder, name), 'utf8')).toBe('tear: a word, 1 point\n');
    }
  });

  const TYPED = {
    'other.csv': 'player,word\nCy,rail\n',
    'Cy.txt': 'tear\nsoil\n',
    'board.txt': 'T E A R\nS O I L\n',
    'index.html': '<h1>Our club</h1>\n',
    'data.jsonl': '{"mine":1}\n',
    'notes.dawg': 'notes\n',
    'boards.txt': `${BOARD}\n`,
    'words.txt': 'rail\nsoil\n',
    'rules.json': '{"minLength":4}',
    'judged.csv': 'ruling,word,round,leg,table,team,player,points,note\naccept,lin,,,,,,,Written by Zoë\n',
    'utf16.txt': Buffer.from('\ufefftear\r\n', 'utf16le'),
    'cup/sheets/Ana.txt': 'rail\nsoil\n',
    'cup/boards.csv': `board\n${BOARD}\n`,
  };

  test.each([
    'solve AB/CD --dict @list.txt',
    'roll',
    'dict words @list.txt',
    `${SCORE} --show rulings --format csv`,
    DISPUTED,
    'tournament print @cup',
    'build-dict @list.txt',
  ])('of %s spares typed files', async (line) => {
    const folder = await withEvent();
    const tabs = ['Sheets', 'Players'].map((sheet) => ({
      sheet,
      data: [
        ['player', 'word'],
        ['Cy', 'rail'],
      ],
    }));
    const typed = { ...TYPED, 'typed.xlsx': await writeWorkbook(tabs).toBuffer() };
    for (const [name, content] of Object.entries(typed)) writeFileSync(join(folder, name), content);
    for (const name of [...Object.keys(typed), 'cup/rulings.csv', 'cup/teams.csv', 'cup/event.json']) {
      const before = readFileSync(join(folder, name));
      const refusal = await runHere(`${line} -o @${name}`, folder).catch((error) => error);
      expect(refusal.message, name).toMatch(/Give -o another name/);
      expect(readFileSync(join(folder, name))).toEqual(before);
    }
  });

  test.each([
    'solve AB/CD --dict @list.txt',
    'check tear --dict @list.txt --format csv --bom',
    'roll --dict @list.txt',
    'best --size 2 --seconds 1 --threads 1 --dict @list.txt',
    'dict info @list.txt',
    SCORE,
    'build-dict @list.txt',
    'standalone',
    'tournament print @cup',
    'tournament handouts @cup',
  ])("of %s replaces any file with --force, but for its inputs and an event's own", async (line) => {
    const folder = await withEvent();
    mkdirSync(join(folder, 'cup/.desk'));
    const added = {
      mine: '<h1>Our club</h1>',
      'cup/.desk/keys.json': '{}',
      'cup/journal.jsonl': '{"journalVersion":1}\n',
      'cup/boards.csv': `board\n${BOARD}\n`,
      'cup/sheets/Ana.csv': 'round,leg,table,player,words\n1,1,1,Ana,tear\n',
    };
    for (const [name, content] of Object.entries(added)) writeFileSync(join(folder, name), content);
    await runHere(`${line} --force -o @mine`, folder);
    expect(readFileSync(join(folder, 'mine'), 'utf8')).not.toBe(added.mine);
    const hasOneFormat = /^(?:build-dict|standalone|tournament)/.test(line);
    const inputs = line.includes('@list.txt') ? ['list.txt'] : [];
    for (const name of [...Object.keys(added).slice(1), 'cup/event.json', ...inputs]) {
      // With a format, the file's ending is not what saves it.
      const forced = `${line}${hasOneFormat || line.includes('--format') ? '' : ' --format text'} --force -o @${name}`;
      const cause = hasOneFormat ? /The output would replace|can't be written as/ : 'The output would replace';
      await expect(runHere(forced, folder), name).rejects.toThrow(cause);
    }
  });

  test.skipIf(!UNIX)('spares an input behind a Unix link or redirection', async () => {
    const folder = folderWith({ 'in.jsonl': `{"board":"${BOARD}"}\n` });
    symlinkSync('in.jsonl', join(folder, 'link'));
    await expect(runHere('solve --boards @link -o @in.jsonl', folder)).rejects.toThrow('this input file');
    await expect(runHere('solve --boards @in.jsonl -o @link', folder)).rejects.toThrow('this input file');
    const input = openSync(join(folder, 'in.jsonl'), 'r');
    const args = [BIN, 'solve', '--boards', '-', '-o', 'in.jsonl'];
    const { status } = spawnSync(process.execPath, args, { cwd: folder, stdio: [input, 'ignore', 'ignore'] });
    closeSync(input);
    expect([status, readFileSync(join(folder, 'in.jsonl'), 'utf8')]).toEqual([2, `{"board":"${BOARD}"}\n`]);
  });

  test('writes a result that is too large for memory whole, and under no other name', async () => {
    const folder = folderWith();
    const parts = ['a', 'b', 'c', 'd'].map((letter) => letter.repeat(1_500_001));
    await withOutput(join(folder, 'out'), [], async ({ write }) => {
      for (const part of parts) await write(part);
      expect(readdirSync(folder)).toEqual([]);
    });
    expect(readFileSync(join(folder, 'out'), 'utf8') === parts.join('')).toBe(true);
  });
});
