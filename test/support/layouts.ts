// Writes games as files, in each layout that `score` reads.
import { stringify } from 'csv-stringify/sync';
import writeWorkbook from 'write-excel-file/node';
import type { MadeUpGame } from './made-up.ts';

const HEADER = ['Round', 'Leg', 'Table', 'Team', 'Player'];

const sheetsIn = (games: MadeUpGame[]) =>
  games.flatMap(({ round, leg, table, sheets }) =>
    sheets.map(({ team, player, words }) => ({
      labels: [round, leg, table, team, player],
      words: words.length > 0 ? words : ['-'],
    })),
  );
const wordRows = (games: MadeUpGame[]) =>
  sheetsIn(games).flatMap(({ labels, words }) => words.map((word) => [...labels, word]));

function columnsOf(game: MadeUpGame) {
  const sheets = sheetsIn([game]);
  const depth = Math.max(...sheets.map(({ words }) => words.length));
  return [
    sheets.map(({ labels }) => `${labels[4]} (${labels[3]})`),
    ...Array.from({ length: depth }, (_, row) => sheets.map(({ words }) => words[row] ?? '')),
  ];
}

export const LAYOUTS: Record<string, (games: MadeUpGame[]) => Promise<Record<string, string | Uint8Array>>> = {
  'one word a row': async (games) => ({ 'sheets.csv': stringify([[...HEADER, 'Word'], ...wordRows(games)]) }),
  'words in one cell': async (games) => ({
    'sheets.csv': stringify([
      [...HEADER, 'Words'],
      ...sheetsIn(games).map(({ labels, words }) => [...labels, words.join(', ')]),
    ]),
  }),
  'words running right': async (games) => ({
    'sheets.tsv': stringify(
      [[...HEADER, 'Words'], ...sheetsIn(games).map(({ labels, words }) => [...labels, ...words])],
      { delimiter: '\t' },
    ),
  }),
  'blanks as above': async (games) => ({
    'sheets.csv': stringify([
      ['Club night'],
      [],
      ['Round', 'Leg', 'Board', 'Team', 'Name', 'Word'],
      ...wordRows(games).map((row, index, all) =>
        row.map((cell, column) => (column < 5 && all[index - 1]?.[column] === cell ? '' : cell)),
      ),
    ]),
  }),
  'an online form': async (games) => ({
    'responses.csv': stringify([
      ['Timestamp', 'Which round?', 'Leg', 'Table no.', 'Your team', 'Your name', 'Words (one per line)'],
      ...sheetsIn(games).map(({ labels: [round, ...rest], words }) => [
        '2026/03/04 2:05:11 PM',
        `Round ${round}`,
        ...rest,
        words.map((word, index) => `${index + 1}. ${word}`).join('\n'),
      ]),
    ]),
  }),
  "Excel's Unicode text": async (games) => ({
    'sheets.txt': Buffer.from(
      `\ufeff${stringify([[...HEADER, 'Word'], ...wordRows(games)], { delimiter: '\t', record_delimiter: 'windows' })}`,
      'utf16le',
    ),
  }),
  "Excel's semicolons": async (games) => ({
    'sheets.csv': `sep=;\r\n${stringify([[...HEADER, 'Word'], ...wordRows(games)], { delimiter: ';' })}`,
  }),
  'one column a player': async (games) =>
    Object.fromEntries(
      games.map((game) => [`r${game.round}-leg${game.leg}-table${game.table}.csv`, stringify(columnsOf(game))]),
    ),
  'one file a player': async (games) =>
    Object.fromEntries(
      sheetsIn(games).map(({ labels: [round, leg, table, team, player], words }) => [
        `Round ${round}/leg_0${leg}/T${table}/${player} (${team}).txt`,
        words.join('\n'),
      ]),
    ),
  'a workbook': async (games) => {
    const cellOf = (text: string) => (text === 'true' ? true : text || null);
    const tabs = games.map((game) => ({
      sheet: `R${game.round} L${game.leg} T${game.table}`,
      data: columnsOf(game).map((row) => row.map(cellOf)),
    }));
    return { 'sheets.xlsx': await writeWorkbook(tabs).toBuffer() };
  },
};
