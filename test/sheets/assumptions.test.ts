import { describe, expect, test } from 'vitest';
import { toChosenColumns } from '../../src/files/grids/columns.ts';
import { loadDictionary } from '../../src/index.ts';
import { toScores } from '../../src/report/findings/warnings.ts';
import { uploadedSheetFile } from '../../src/sheets/file-names.ts';
import { readEvent } from '../../src/tournament/folder/read.ts';
import { toUnread } from '../../src/tournament/folder/uploads.ts';
import { scoreEvent } from '../../src/tournament/score-event.ts';
import { workbook } from '../support/habits.ts';
import { BOARD, folderWith, joggleJson } from '../support/joggle.ts';
import { xlsx, xlsxCell, xlsxParts, xlsxRow, zipped } from '../support/workbooks.ts';

const dictionary = loadDictionary();
const fileOf = (name, content) => toUnread({ name, bytes: Buffer.from(content) });

async function scored(contents, { rulings = '', ...choices } = {}) {
  const files = {
    name: 'sheets',
    sheets: await Promise.all(
      Object.entries(contents).map(async ([name, content]) => uploadedSheetFile(fileOf(name, await content))),
    ),
    boards: [fileOf('boards.csv', `board\n${BOARD}`)],
    rulings: [fileOf('rulings.csv', `ruling,word\n${rulings}`)],
  };
  const { event, accounts } = await readEvent(files, { applyTo: (rules) => rules, dictionary }, choices);
  const { players, warnings } = toScores(scoreEvent(event, { dictionary }), 'command');
  return {
    points: Object.fromEntries(players.map(({ player, points }) => [player, points])),
    settled: players.some(({ settled }) => settled),
    warnings,
    notes: accounts.flatMap(({ notes = [] }) => notes.map(({ text }) => text)).join('\n'),
  };
}

const [ONE, TWO] = ['player,words\nAna,tear soil\nBen,rail', 'player,words\nCy,tear denial\nDi,squid'];
const rowsOf = (text) => text.split('\n').map((line) => line.split(','));
const struck = (text) => xlsxCell(text, 's="1"');

describe('a clear file is simply read', () => {
  test.each([
    ['a comma in a name', { 'x.txt': 'Ana: tear\nDela Cruz, Juan: denial squid' }, { Ana: 1, 'Dela Cruz, Juan': 5 }],
    [
      'a loud title',
      { 'x.csv': 'SPORTS FEST 2026 - WORD FACTORY\n\nAna,Ben\nTEAR,SQUID\nSOIL,TEAR' },
      { Ana: 1, Ben: 2 },
    ],
    [
      'a cover tab',
      { 'x.xlsx': workbook({ About: [['Type each game on its own tab.'], ['Venue', 'Hall']], Game: rowsOf(ONE) }) },
      { Ana: 2, Ben: 1 },
    ],
    [
      "a form's second name",
      { 'Cup.csv': 'Completion time,Name,Name2,Words\n9:01,,Ana,tear\n9:02,,Ben,squid' },
      { Ana: 1, Ben: 2 },
    ],
    ['a second header', { 'x.csv': 'Name,Words\n{id:q1},{id:q2}\nAna,tear\nBen,squid' }, { Ana: 1, Ben: 2 }],
    ['an unknown header over the words', { 'x.csv': 'Name,Salita\nAna,tear\nBen,squid' }, { Ana: 1, Ben: 2 }],
    [
      'a score beside the word "sum"',
      { 'x.csv': 'Name,Words,Score\nAna,tear soil sum,2\nBen,squid,2' },
      { Ana: 2, Ben: 2 },
    ],
    ['names above their words', { 'x.txt': 'ANA LIM\ntear\nBEN CRUZ\nsquid' }, { 'ANA LIM': 1, 'BEN CRUZ': 2 }],
    ['whose words they are', { 'x.txt': "Ana's words: tear\nBen (1 word): squid" }, { Ana: 1, Ben: 2 }],
    ['the board above the header', { 'x.csv': `T,E,A,R\nS,O,I,L\n\n${ONE}` }, { Ana: 2, Ben: 1 }],
    ['subtotals', { 'x.csv': 'Name,Word,Points\nAna,tear,1\nAna Total,,1\nBen,squid,2' }, { Ana: 1, Ben: 2 }],
    ['parts of one game', { 'part 1.csv': ONE, 'part 2.csv': TWO }, { Ana: 1, Ben: 1, Cy: 3, Di: 2 }],
    [
      "two typists in one table's folder",
      { 'Table 1/maria.csv': ONE, 'Table 1/jun.csv': TWO },
      { Ana: 1, Ben: 1, Cy: 3, Di: 2 },
    ],
    ['labels of two numbers', { 'Table 1-1.csv': ONE, 'Table 1-2.csv': TWO }, { Ana: 2, Ben: 1, Cy: 4, Di: 2 }],
    [
      'files with no word in common',
      { 'a.csv': ONE, 'b.csv': TWO.replace('tear ', '') },
      { Ana: 2, Ben: 1, Cy: 3, Di: 2 },
    ],
    [
      'a name that covers its first round',
      { 'Round 1.csv': 'round,player,words\n1,Ana,tear\n1,Ben,oil\n2,Ana,tear\n2,Ben,squid' },
      { Ana: 2, Ben: 3 },
    ],
  ])('%s', async (_, files, points) => {
    expect(await scored(files)).toMatchObject({ points, warnings: [] });
  });

  test('a word that is struck through does not count, and a note says so', async () => {
    const rows = [
      ['player', 'word'],
      ['Ana', 'tear'],
      ['Ana', struck('denial')],
      ['Ben', struck('soil')],
    ];
    const result = await scored({ 'x.xlsx': xlsx(rows.map((row) => xlsxRow(row)).join('')) });
    expect(result).toMatchObject({ points: { Ana: 1, Ben: 0 }, warnings: [] });
    expect(result.notes).toContain('struck through does not count (B3 "denial" and B4 "soil")');
  });
});

describe('an assumption that could change the points is a question', () => {
  const hiddenColumn = xlsxParts(
    rowsOf('Ana,Ben,Cy\ntear,rail,squid')
      .map((row) => xlsxRow(row))
      .join(''),
  );
  const sheet = 'xl/worksheets/1.xml';
  hiddenColumn[sheet] = hiddenColumn[sheet].replace('<sheetData>', '<cols><col min="3" max="3" hidden="1"/></cols>$&');
  const withRows = (...rows) => xlsx([xlsxRow(['player', 'word']), xlsxRow(['Ana', 'tear']), ...rows].join(''));

  const QUESTIONS = [
    [{ 'Cup.txt': 'ana tear soil\nben squid oil' }, /words of one player, "Cup"/],
    [{ 'x.csv': `Penalty: Ana loses 5\n${ONE}` }, /is a title: "Penalty: Ana loses 5". It may change a score/],
    [
      { 'x.txt': 'Ana: tear\nBen Cruz; denial\nLeo: rail' },
      /x.txt:2: "Ben Cruz denial" has no name, and is read as more words of Ana/,
    ],
    [{ 'x.csv': 'player,words\nAna,tear oil\n,denial\nLeo,rail toe' }, /x.csv:3: "denial" has no name/],
    [{ 'x.csv': 'table,player,words\n1,Ana,tear\n1,Ben,oil\n,Cy,tear\n2,Di,rail\n2,Ed,toe' }, /table of Cy is blank/],
    [{ 'x.csv': 'player,words\nAna,tear denial (crossed out)\nBen,rail' }, /"\(crossed out\)" among the words of Ana/],
    [{ 'x.csv': 'player,words,penalty\nAna,tear,\nBen,squid,2' }, /"penalty" is not read. It has "2"/],
    [{ 'x.csv': 'player,words,more\nAna,tear,denial\nBen,squid,' }, /--column word=more/],
    [{ 'x.csv': 'Bracket,player,words\nBoys,Ana,tear\nBoys,Ben,oil\nGirls,Cy,tear' }, /--column table=Bracket/],
    [{ 'maria.csv': ONE, 'jun.csv': TWO }, /scored in one game with those of maria.csv.*"table 1".*"part 1"/],
    [{ 'Table 1.csv': ONE, 'Table 1-1.csv': TWO }, /are scored as two tables/],
    [
      { 'Ana 1.txt': 'tear', 'Ana 2.txt': 'oil', 'Ben 1.txt': 'rail', 'Ben 2.txt': 'tear' },
      /"Ana 1" and "Ana 2" are read as two players/,
    ],
    [{ 'a.csv': ONE, 'notes.txt': 'denial\nsquid' }, /notes.txt: It is skipped.*may hold sheets/],
    [{ 'x.xlsx': zipped(hiddenColumn) }, /Hidden columns count like the others \(C\)/],
    [{ 'x.xlsx': withRows(xlsxRow(['Ben', 'squid'], 'hidden="1"')) }, /Hidden rows count like the others \(3\)/],
    [
      {
        'x.xlsx': xlsx(xlsxRow(['player', 'words']) + xlsxRow(['Ana', 'tear', 'squid']) + xlsxRow(['Ben', 'oil']), {
          after: '<mergeCells><mergeCell ref="B2:C2"/></mergeCells>',
        }),
      },
      /under a merged cell counts like any other \(C2 "squid"\)/,
    ],
    [
      { 'x.xlsx': withRows(xlsxRow([struck('Cy'), struck('oil')]), xlsxRow(['', 'soil']), xlsxRow(['Ben', 'rail'])) },
      /name or label is struck/,
    ],
  ];
  test.each(QUESTIONS.map(([files, message]) => [message, files]))('%s', async (message, files) => {
    const { settled, warnings } = await scored(files);
    expect(settled).toBe(false);
    expect(warnings.map((warning) => warning.message).join('\n')).toMatch(message);
    const confirmed = await scored(files, { rulings: warnings.map(({ id }) => `confirm,${id}`).join('\n') });
    expect(confirmed.warnings).toEqual([]);
  });

  test('choosing either reading closes it', async () => {
    const files = { 'x.csv': 'Bracket,player,words\nA,Ana,tear\nA,Ben,oil\nB,Cy,tear\nB,Di,rail' };
    const choose = (choice) => scored(files, { columns: toChosenColumns([choice]) });
    expect(await choose('table=Bracket')).toMatchObject({ points: { Ana: 1, Cy: 1 }, warnings: [] });
    expect(await choose('ignore=Bracket')).toMatchObject({ points: { Ana: 0, Cy: 0 }, warnings: [] });
  });
});

test('neither of two labels that disagree wins, and the rest is scored', async () => {
  const tabs = { 'Table 1': rowsOf(`Table 1\n${ONE}`), 'Table 2': rowsOf(`Table 1\n${TWO}`) };
  const { points, warnings } = await scored({ 'x.xlsx': workbook(tabs) });
  expect(points).toEqual({ Ana: 2, Ben: 1 });
  expect(warnings).toMatchObject([
    { code: 'sheet-set-aside', message: expect.stringMatching(/tab's name says table 2.*marked table 1/) },
  ]);
});

test("a file's name is not given to words with no player", async () => {
  await expect(scored({ 'Spring Cup.csv': 'Name,Words\n,tear\n,soil' })).rejects.toThrow(/have no player/);
});

test("in an event, the roster and the schedule bear out what a file's own cells can't", () => {
  const folder = folderWith({
    'event.json': '{"formatVersion":1}',
    'teams.csv': 'team,player,seat\nRed,Rose,P1\nRed,Juan Dela Cruz,P2\nBlue,Pat,P1\nBlue,Di,P2',
    'schedule.csv':
      'round,leg,table,team,seat,player\n1,1,1,Red,P1,Rose\n1,1,1,Blue,P1,Pat\n1,1,2,Red,P2,Juan Dela Cruz\n1,1,2,Blue,P2,Di',
    'boards.csv': `board\n${BOARD}`,
    'rulings.csv': 'ruling,word',
    'sheets/Table 1-1.csv': 'rose,pat\ntear,squid\nsoil,tear',
    'sheets/Table 1.txt': 'Table 2\nDela Cruz, Juan: denial\nDi: tear',
  });
  const { players, warnings } = joggleJson(['score', folder]);
  expect(warnings).toEqual([]);
  expect(Object.fromEntries(players.map(({ player, points }) => [player, points]))).toEqual({
    'Juan Dela Cruz': 3,
    Pat: 2,
    Rose: 1,
    Di: 1,
  });
});
