import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { VERDICTS } from '../../src/core/scorer/verdict.ts';
import { BOARD, folderWith, joggle, joggleJson } from '../support/joggle.ts';

const SCORE = ['score', 'sheets.csv', '--board', BOARD];
const withSheets = (text, others = {}) => ({ cwd: folderWith({ 'sheets.csv': text, ...others }) });

test('the sample shows four teams first, and then every verdict', () => {
  const { status, stdout } = joggle(['score', 'fixtures/event']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Sample Cup.*made-up.*\n\nTeams\nRank.*\n( +\d +\w+ +\d+.*\n){4}\nPlayers/);
  for (const verdict of VERDICTS) expect(stdout).toMatch(new RegExp(`^ +${verdict} `, 'm'));
});

test('the JSON has the shape that scripts rely on, with Qu whole from a column', () => {
  const options = withSheets(
    'round,leg,table,board,team,player,word\n1,1,1,QuI/TE,Red,Ana,Quite\n,,,,,,quit\n,,,,,,tie',
  );
  expect(joggleJson(['score', 'sheets.csv'], options)).toMatchObject({
    provisional: false,
    games: [
      {
        round: '1',
        leg: '1',
        table: '1',
        board: 'QuI/TE',
        sheets: [
          {
            player: 'Ana',
            team: 'Red',
            rank: 1,
            points: 4,
            words: [{ word: 'quite', typed: 'Quite', verdict: 'scored', points: 2, source: 'sheets.csv:2' }, {}, {}],
          },
        ],
      },
    ],
    players: [{ rank: 1, player: 'Ana', team: 'Red', points: 4 }],
    teams: [{ rank: 1, team: 'Red', points: 4 }],
    warnings: [],
  });
});

test('says how each file of a folder was read, and takes labels from the path', () => {
  const cwd = folderWith({
    'round2/a.csv': 'player,word\nAna,tear',
    'round2/x/Ben.txt': 'tear\nsoil',
    'round2/photo.jpg': '',
    'round2/~$a.xlsx': '',
  });
  const { stdout, stderr } = joggle(['score', 'round2', '--board', BOARD], { cwd });
  expect(stderr).toMatch(
    /^Read a\.csv: one word a row, 1 sheet, 1 word\.\nSkipped photo\.jpg: .*\nRead x\/Ben\.txt: one player's words, 1 sheet, 2 words\.\n$/,
  );
  expect(stdout).toContain(`Round 2: ${BOARD}`);
});

test('disputed words make a rulings file that scores once it is filled in', () => {
  const options = withSheets('player,word\nAna,endo\nAna,lir\nBen,lir');
  const path = join(options.cwd, 'r.csv');
  joggle([...SCORE, '--disputed', '-o', 'r.csv'], options);
  writeFileSync(path, readFileSync(path, 'utf8').replace(',endo,', 'accept,endo,'));
  expect(joggle([...SCORE, '--rulings', 'r.csv'], options).stdout).toContain('endo 1 [accept: Written by Ana]');
  expect(joggle([...SCORE, '--disputed', '-o', 'r.csv'], options)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/add --force/),
  });
});

test('--strict fails on a warning, and only then', () => {
  const options = withSheets('player,word\nAna,tear');
  expect([SCORE, SCORE.slice(0, 2)].map((args) => joggle([...args, '--strict'], options).status)).toEqual([0, 1]);
});

test("users' text stays text in every report", async () => {
  const options = withSheets('team,player,word\n<b>x</b>,=1+1,tear\n@team,\x1b[2JRed,<script>');
  const report = (...flags) => joggle([...SCORE, ...flags], options);
  for (const format of ['text', 'csv', 'json', 'html']) {
    expect(Object.values(report('--format', format)).join()).not.toContain('\x1b');
  }
  expect(report('--format', 'csv').stdout).toContain("1,'=1+1,<b>x</b>,1");
  expect(report('--format', 'csv', '--show', 'teams').stdout).toContain("2,'@team,0");
  expect(report('--format', 'html').stdout.match(/<b>|<script>/g)).toEqual(['<script>']);
  report('-o', 'out.xlsx');
  const tabs = await readWorkbook(join(options.cwd, 'out.xlsx'));
  expect(tabs.map(({ sheet }) => sheet)).toEqual(['Teams', 'Players', 'Words', 'Rules']);
  expect(tabs[3].data).toEqual([['Dictionary: english. Tie-break: longest words.']]);
  expect(report().stdout).toContain('\nDictionary: english. Tie-break: longest words.\n');
  expect(tabs[1].data[1].slice(0, 4)).toEqual([1, '=1+1', '<b>x</b>', 1]);
});

test('never overwrites a sheet, and does not read its own report as one', () => {
  const options = withSheets('player,word\nAna,tear');
  expect(joggle(['score', '.', '-o', 'sheets.csv'], options).status).toBe(2);
  for (const report of [
    'out.csv --show words',
    'out.csv',
    'final.txt',
    'final.txt',
    'warnings.csv --show warnings',
    'out.csv',
  ]) {
    expect(joggle(['score', '.', '--board', BOARD, '--strict', '-o', ...report.split(' ')], options).status).toBe(0);
  }
  expect(readFileSync(join(options.cwd, 'out.csv'), 'utf8')).toBe(
    'rank,player,team,points,tie-break,settled\n1,Ana,,1,,true\n',
  );
});

test('a missing column is named', () => {
  expect(joggle(SCORE, withSheets('player,score\nAna,3'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/joggle: sheets\.csv: .*no word column/),
  });
});

test('refuses a file past the limit unread', () => {
  const options = withSheets('');
  truncateSync(join(options.cwd, 'sheets.csv'), 3e9);
  expect(joggle(SCORE, options)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/sheets\.csv: The file is past the limit of 25 MB/),
  });
});
