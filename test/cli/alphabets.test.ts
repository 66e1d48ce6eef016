import { expect, test } from 'vitest';
import { folderWith, joggle, joggleJson } from '../support/joggle.ts';

const LISTS = { 'sv.txt': 'hår\nhär\nhar\nöl\n', 'ru.txt': 'кот\nток\nюг\nюла\nмышь\nёж\n' };

test('a list of another language names the remedy, built or used as it is', () => {
  const cwd = folderWith(LISTS);
  const built = joggle(['build-dict', 'sv.txt', '-o', 'sv.dawg'], { cwd });
  expect([built.status, built.stderr]).toEqual([1, expect.stringContaining('give --language sv')]);
  const asEnglish = joggle(['build-dict', 'sv.txt', '--language', 'en', '-o', 'sv.dawg'], { cwd });
  expect(asEnglish.stderr).toContain('"hår", "här" and "har" became one word.');
  expect(joggle(['check', 'har', '--dict', 'sv.txt'], { cwd }).stderr).toContain('build-dict on it with --language sv');
  const refused = joggle(['build-dict', 'ru.txt', '-o', 'ru.dawg'], { cwd });
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('Russian, give --language ru')]);
});

test('a Russian event is solved, scored and ruled on', () => {
  const cwd = folderWith({
    ...LISTS,
    'sheets.csv': 'player,word\nАня,КОТ\nАня,юла\nАня,кол\nБоря,кот\nБоря,ток\n',
    'rulings.csv': 'word,ruling\nКОЛ,accept\n',
    'boards.csv': 'table,board\n1,КОТ/ЮЛA\n',
  });
  joggle(['build-dict', 'ru.txt', '--language', 'ru', '-o', 'ru.dawg'], { cwd });
  const dict = ['--dict', 'ru.dawg'];
  const scores = joggleJson(['score', 'sheets.csv', '--board', 'КОТ/ЮЛА', '--rulings', 'rulings.csv', ...dict], {
    cwd,
  });
  expect(scores.players.map(({ player, points }) => `${player} ${points}`)).toEqual(['Аня 2', 'Боря 1']);

  // The last letter of this board is the Latin A, which looks the same.
  expect(joggleJson(['score', 'sheets.csv', '--boards', 'boards.csv', ...dict], { cwd }).warnings).toMatchObject([
    { source: 'boards.csv:2', message: expect.stringContaining('can\'t spell the face "A" in row 2, column 3') },
  ]);
  const batch = joggle(['solve', '--boards', '-', '--totals', ...dict], { cwd, input: 'кот/юла\nabcd\n' });
  expect(batch.stdout).toBe('board\tcount\tpoints\nКОТ/ЮЛА\t3\t3\n');
  expect(batch.stderr).toMatch(/2: The dictionary can't spell the face "A"/);
});

test('a dictionary that is built from another keeps its alphabet', () => {
  const cwd = folderWith({ 'el.txt': 'οδός\nως\n' });
  joggle(['build-dict', 'el.txt', '--alphabet', 'δοσω', '-o', 'el.dawg'], { cwd });
  joggle(['build-dict', 'el.dawg', '--min-length', '3', '-o', 'long.dawg'], { cwd });
  expect(joggleJson(['solve', 'ΟΔ/ΣΟ', '--dict', 'long.dawg'], { cwd }).words).toMatchObject([{ word: 'οδοσ' }]);
});

test('Ñ on an English board is solved as before, with a warning', () => {
  const { stdout, stderr } = joggle(['solve', 'CA/TÑ', '--totals']);
  expect(stdout).toContain('CA/TÑ: 2 words');
  expect(stderr).toContain('No word can use the face "Ñ"');
});

test('dice of another language are warned of, or refused if no word could use them', () => {
  const cwd = folderWith({ ...LISTS, 'cubes.txt': 'КОТЮЛЁ' });
  for (const code of ['sv', 'ru'])
    joggle(['build-dict', `${code}.txt`, '--language', code, '-o', `${code}.dawg`], { cwd });
  const roll = (...args) => joggle(['roll', '--seed', 'a', ...args], { cwd });
  expect(roll('--dict', 'sv.dawg')).toMatchObject({
    stdout: roll().stdout,
    stderr: expect.stringContaining('no cube shows Å, Ä or Ö'),
  });
  expect(roll('--dict', 'ru.dawg').stderr).toContain('can\'t spell the face "A" of these dice');
  expect(roll('--dict', 'ru.dawg', '--dice', 'cubes.txt').stdout).toMatch(/^[КОТЮЛЕ]\/\n$/);
});
