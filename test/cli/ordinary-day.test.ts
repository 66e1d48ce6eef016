// What the commands say on an ordinary day of a made-up event that is typed into spreadsheets.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { marksOfFiles } from '../../src/sheets/disk/file-marks.ts';
import { runHere } from '../support/in-process.ts';
import { BOARD, folderWith } from '../support/joggle.ts';

const TEAMS = ['Red', 'Blue', 'Green', 'Gold', 'Grey', 'Pink'];
const PLAYERS = ['Ana Reyes', 'Bruno Costa', 'Farah Aziz', 'Gustav Lind', 'Mei Chen', 'Omar Ali'];

async function newEvent(teams: string, flags = '') {
  const folder = folderWith({ 'teams.csv': `team,player\n${teams}\n` });
  const said = async (line) => (await runHere(line, folder)).stderr;
  const write = (name, text) => writeFileSync(join(folder, 'cup', name), text);
  const made = await said(`tournament init @cup --teams @teams.csv --rounds 1 --legs 1${flags}`);
  write('boards.csv', `round,board\n1,${BOARD}\n`);
  return { folder, made, said, write, read: (name) => readFileSync(join(folder, name), 'utf8') };
}

const sixTeams = () => newEvent(TEAMS.map((team, at) => `${team},${PLAYERS[at]}`).join('\n'));

test('a draw whose opponents never change is not called uneven', async () => {
  const { made } = await newEvent('Red,Ana\nRed,Ben\nBlue,Cy\nBlue,Di');
  expect(made).toContain('1 round of 1 leg');
  expect(made).not.toContain('less even');
});

test("typists may share a table unremarked, and a blank file is told of unless it is the event's template", async () => {
  const { said, write, read } = await sixTeams();
  await said('tournament print @cup');
  const [header, ...rows] = read('cup/sheets/template.csv').trim().split('\n');
  const typed = (some) => [header, ...some.map((row) => `${row}tear soil`)].join('\n');
  write('sheets/a.csv', typed(rows.slice(0, 3)));
  write('sheets/b.csv', typed(rows.slice(3)));
  write('sheets/c.csv', read('cup/sheets/template.csv'));
  expect((await said('score @cup')).match(/Read .*/g)).toEqual([
    'Read a.csv: words in one cell, 3 sheets, 6 words.',
    'Read b.csv: words in one cell, 3 sheets, 6 words.',
    'Read c.csv: no sheets.',
  ]);
});

test('an unknown name gets a guess only if it is like a listed one', async () => {
  const { said, write } = await sixTeams();
  write('sheets/a.csv', 'round,leg,table,team,player,words\n1,1,1,Red,Chloé Brun,tear\n1,1,1,Blue,Bruno Kosta,soil');
  const told = await said('score @cup');
  expect(told).toMatch(/"Chloé Brun \(Red\)".* is not in teams.csv. Correct/);
  expect(told).toContain('Is it Bruno Costa (Blue)?');
});

test('a play-off adds no column of stages to the standings, and a final does', async () => {
  for (const [flag, hasColumn] of [
    ['--place 1', false],
    ['--top 2', true],
  ]) {
    const { said, write, read } = await newEvent('Red,Ana\nBlue,Ben\nGreen,Cy');
    write('sheets/a.csv', 'round,player,words\n1,Ana,tear\n1,Ben,soil\n1,Cy,-');
    await said(`tournament stage @cup --name Decider ${flag} --legs 1`);
    write('boards.csv', `round,board\n1,${BOARD}\nDecider,${BOARD}\n`);
    write('sheets/b.csv', 'round,player,words\nDecider,Ana,rail\nDecider,Ben,-');
    await said('score @cup --show standings -o @standings.txt');
    const text = read('standings.txt');
    expect([/Team +Stage/.test(text), text.includes('A later stage')]).toEqual([hasColumn, hasColumn]);
  }
});

test('a watched folder has not changed when a file in it is also watched by name', () => {
  const folder = folderWith({ 'a.csv': 'tear' });
  expect(marksOfFiles([folder, join(folder, 'a.csv')], '')).toBe(marksOfFiles([folder], ''));
});

test.each([
  ['list.txt', ['dictionary-list.dawg']],
  ['cup/list.txt', ['list.txt']],
])('an event that is judged by %s can be moved without anything else', async (list, kept) => {
  const here = folderWith({ 'names.txt': 'Ana\nBen', [list]: 'TEAR\ta drop\r\nENDO\ta made-up word\r\n' });
  await runHere(`tournament init @cup --players @names.txt --rounds 1 --legs 1 --dict @${list}`, here);
  const there = folderWith();
  renameSync(join(here, 'cup'), join(there, 'cup'));
  rmSync(join(here, list), { force: true });
  expect(readdirSync(join(there, 'cup')).filter((name) => name.includes('list'))).toEqual(kept);
  writeFileSync(join(there, 'cup/sheets/a.csv'), 'player,words\nAna,endo\nBen,soil');
  await runHere(`score @cup --board ${BOARD} --format json -o @scores.json`, there);
  const { players } = JSON.parse(readFileSync(join(there, 'scores.json'), 'utf8'));
  expect(players).toMatchObject([
    { player: 'Ana', points: 1 },
    { player: 'Ben', points: 0 },
  ]);
});

test('where only challenged words are looked up, check says that a challenge has yet to be recorded', async () => {
  const { said, write } = await newEvent('Red,Ana\nBlue,Ben', ' --check challenged');
  const check = 'check tear tearl --event @cup --round 1';
  expect(await said(check)).toMatch(/^"tearl" still counts/);
  write('rulings.csv', 'ruling,word\nchallenge,tearl');
  expect(await said(check)).toBe('');
});
