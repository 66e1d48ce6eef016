// What a release must keep answering about stored data and seeds. The input is made up.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { CommandResult } from './command-runner.ts';
import { ROOT } from './processes.ts';

const COLOURS = ['Red', 'Blue', 'Green', 'Gold'];
const FILES = {
  'words.txt': 'ail dim east lion oil quit quite rail sod soil squid tea tear tie toe tore'.replaceAll(' ', '\n'),
  'cubes.txt': '1x2\nAACIOT [TH]EEIOQu\n',
  'teams.csv': `team,player,seat\n${COLOURS.map((team) => `${team},${team} A,P1\n${team},${team} B,P2\n`).join('')}`,
  'players.txt': 'Ana\nBen\nCy\nDi\nEd\nFlo\nGus\nHal\nIda\n',
};

const standings = (rows) => rows.map(({ rank, team, player, points }) => `${rank} ${player ?? team} ${points}`);

function scoresIn({ players, teams, games }) {
  const verdicts = games.flatMap(({ sheets }) =>
    sheets.map(
      ({ player, words }) => `${player}: ${words.map(({ word, verdict }) => `${word} ${verdict}`).join(', ')}`,
    ),
  );
  return { players: standings(players), teams: standings(teams), verdicts };
}

/** Runs a command among the files above and a copy of fixtures/formats, and gives the part that must never change. */
export function answerTo(line: string, run: (args: string[], options: { cwd: string }) => CommandResult): unknown {
  const cwd = mkdtempSync(join(tmpdir(), 'joggle-test-'));
  try {
    cpSync(join(ROOT, 'fixtures/formats'), cwd, { recursive: true });
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
    const args = line.split(' ');
    const isDraw = line.startsWith('tournament init');
    const { status, stdout, stderr } = run(isDraw ? args : [...args, '--format', 'json'], { cwd });
    if (status !== 0) throw new Error(stderr);
    if (isDraw) {
      const rowsOf = (file: string) => parse(readFileSync(join(cwd, args[2]!, file)), { bom: true }).map(String);
      return { schedule: rowsOf('schedule.csv'), boards: rowsOf('boards.csv') };
    }
    const result = JSON.parse(stdout);
    return args[0] === 'score' ? scoresIn(result) : (result.boards ?? result.checksum);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
