// Made-up games, typed with the habits that people have. A clear typing has one sensible reading, and a trap has more.
import { stringify } from 'csv-stringify/sync';
import writeWorkbook from 'write-excel-file/node';
import { pick, shuffled } from '../../src/core/random.ts';
import { JoggleError, loadDictionary, score } from '../../src/index.ts';
import { uploadedSheetFile } from '../../src/sheets/file-names.ts';
import { readEvent } from '../../src/tournament/folder/read.ts';
import { toUnread } from '../../src/tournament/folder/uploads.ts';
import { scoreEvent } from '../../src/tournament/score-event.ts';
import { madeUpGames } from './made-up.ts';

const dictionary = loadDictionary();

const NAMES = {
  first: 'Ana,Rose,Mark,Priya,Gustav,Kofi,Will,Leo,Noor,Pat,Zoë,Ben'.split(','),
  full: 'Ana Reyes,Jack Hill,Zoë O’Neil,Kofi Mensah,Mary Ann Lim,Leo Ramos,Rose Tan,Omar Haddad'.split(','),
  commas: 'Dela Cruz, Juan|Reyes, Ana|Tan, Rose M.|Cruz, Ben, Jr.|Hill, Jack|Lim, Kit|Mensah, Kofi|Ng, Di'.split('|'),
  suffixes: 'J. R. Lim|Ben Cruz Jr.|Ana M. Reyes|Leo Ramos III|Kofi M.|Mary-Ann Tan|Omar al-Haddad|Di Roy'.split('|'),
};
const TITLES = ['SPORTS FEST 2026 - WORD FACTORY', 'Spring Cup', 'Club night, 4 March 2026', 'Library Games: Finals'];
const COVER = [
  ['Spring Cup 2026'],
  ['Type each sheet on its own tab, and do not rename the tabs.'],
  ['Venue', 'Library'],
];

const csv = (rows) => stringify(rows);
export const workbook = (tabs) =>
  writeWorkbook(
    Object.entries(tabs).map(([sheet, rows]) => ({ sheet, data: rows.map((row) => row.map((cell) => cell || null)) })),
  ).toBuffer();
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const depthOf = (sheets) => Math.max(...sheets.map(({ words }) => words.length));

/** Two tables of three or four players on one board, with names and words in one style. */
function madeUpTables(random) {
  const names = shuffled(NAMES[pick(Object.keys(NAMES), random)], random);
  const style = pick(['lower', 'lower', 'lower', 'upper', 'capitalised'], random);
  const typed = { lower: (word) => word, upper: (word) => word.toUpperCase(), capitalised }[style];
  const [{ board, sheets: lists }] = madeUpGames(1, 30, random);
  const size = 3 + random(2);
  const sheetOf = (place) => ({
    player: names[place],
    words: shuffled(lists[place % 4].words, random)
      .slice(0, 6 + random(10))
      .map(typed),
  });
  return [1, 2].map((table) => ({
    table,
    board,
    sheets: Array.from({ length: size }, (_, seat) => sheetOf((table - 1) * size + seat)),
  }));
}

/** Each gives the rows of one table's sheets. */
const GRIDS = {
  cell: (sheets) => [['Player', 'Words'], ...sheets.map(({ player, words }) => [player, words.join(' ')])],
  lines: (sheets) => [
    ['Name of pupil', 'Words found'],
    ...sheets.map(({ player, words }) => [player, words.join('\n')]),
  ],
  right: (sheets) => [['Name', 'Words'], ...sheets.map(({ player, words }) => [player, ...words])],
  long: (sheets) => [['Name', 'Word'], ...sheets.flatMap(({ player, words }) => words.map((word) => [player, word]))],
  blanks: (sheets) => [
    ['Name', 'Word'],
    ...sheets.flatMap(({ player, words }) => words.map((word, at) => [at ? '' : player, word])),
  ],
  extras: (sheets) => [
    ['No.', 'Player', 'Age', 'Words', 'Typist', 'Score', 'Notes'],
    ...sheets.map(({ player, words }, at) => [
      `${at + 1}`,
      player,
      `${9 + (at % 2)}`,
      words.join(', '),
      'Maria',
      '7',
      at ? '' : 'Neat handwriting',
    ]),
  ],
  form: (sheets) => [
    ['ID', 'Start time', 'Completion time', 'Email', 'Name', 'Name2', 'Words'],
    ...sheets.map(({ player, words }, at) => [
      `${at + 1}`,
      `3/4/26 9:0${at}`,
      `3/4/26 9:1${at}`,
      'anonymous',
      '',
      player,
      words.join(' '),
    ]),
  ],
  columns: (sheets) => [
    sheets.map(({ player }) => player),
    ...Array.from({ length: depthOf(sheets) }, (_, at) => sheets.map(({ words }) => words[at] ?? '')),
  ],
  rows: (sheets) => sheets.map(({ player, words }) => [player, ...words]),
  numberedRows: (sheets) => sheets.map(({ player, words }, at) => [`${at + 1}`, player, words.join(' ')]),
};

/** Each gives the lines of one table's sheets. */
const TEXTS = {
  colons: (sheets) => sheets.map(({ player, words }) => `${player}: ${words.join(' ')}`),
  commas: (sheets) => sheets.map(({ player, words }, at) => `${at + 1}. ${player}: ${words.join(', ')}`),
  dashes: (sheets) => sheets.map(({ player, words }) => `${player} - ${words.join(' ')}`),
  blocks: (sheets) => sheets.flatMap(({ player, words }) => [player, ...words, '']),
  colonBlocks: (sheets) =>
    sheets.flatMap(({ player, words }) => [`${player}:`, ...words.map((word) => `- ${word}`), '']),
  keyed: (sheets) => sheets.flatMap(({ player, words }) => [`Name: ${player}`, `Words: ${words.join(' ')}`, '']),
};

const byTable = (tables, entryOf) => Object.fromEntries(tables.map(entryOf));

/** Ways to put both tables in files. `grid` and `text` give one table's rows and lines. */
const CLEAR = {
  'a file a table': (tables, { grid }) =>
    byTable(tables, ({ table, sheets }) => [`Table ${table}.csv`, csv(grid(sheets))]),
  'a text a table': (tables, { text }) =>
    byTable(tables, ({ table, sheets }) => [`t${table}.txt`, text(sheets).join('\n')]),
  'tables with two numbers': (tables, { grid }) =>
    byTable(tables, ({ table, sheets }) => [`Table 1-${table}.csv`, csv(grid(sheets))]),
  'tabs after a cover': async (tables, { grid }) => ({
    'Spring Cup.xlsx': await workbook({
      'Read first': COVER,
      ...byTable(tables, ({ table, sheets }) => [`Table ${table}`, grid(sheets)]),
    }),
  }),
  'headings in a text': (tables, { text }) => ({
    'sheets.txt': tables.flatMap(({ table, sheets }) => [`Table ${table}`, ...text(sheets), '']).join('\n'),
  }),
  'a file a player': (tables, { title }) =>
    Object.fromEntries(
      tables.flatMap(({ table, sheets }) =>
        sheets.map(({ player, words }) => [
          `Table ${table}/${player}.txt`,
          [...title, ...words.map((word, at) => `${at + 1}. ${word}`), `Total: ${words.length}`].join('\n'),
        ]),
      ),
    ),
  'a column of tables': (tables, { title }) => ({
    'all.csv': csv([
      ...title.map((line) => [line]),
      ['Table', 'Player', 'Words'],
      ...tables.flatMap(({ table, sheets }) =>
        sheets.map(({ player, words }, at) => [at ? '' : table, player, words.join(' ')]),
      ),
      [],
      ['', 'Checked by', 'Maria'],
    ]),
  }),
};

/** The files of the first table as they are, and those of the second with a change to its rows or lines. */
const withRows =
  (change, layout) =>
  ([one, two], { grid }) => ({
    'Table 1.csv': csv((layout ?? grid)(one.sheets)),
    'Table 2.csv': csv(change((layout ?? grid)(two.sheets), two.sheets)),
  });
const withLines =
  (change, layout = TEXTS.colons) =>
  ([one, two]) => ({
    'Table 1.txt': layout(one.sheets).join('\n'),
    'Table 2.txt': change(layout(two.sheets), two.sheets).join('\n'),
  });
const named =
  (first, second) =>
  ([one, two], { grid }) => ({ [first]: csv(grid(one.sheets)), [second]: csv(grid(two.sheets)) });
const withColumn = (header, values) => (tables) => ({
  'sheets.csv': csv([
    [header, 'Player', 'Words'],
    ...tables.flatMap(({ sheets }, at) => sheets.map(({ player, words }) => [values[at], player, words.join(' ')])),
  ]),
});
/** A word of the board that the last player did not write. */
const spare = (sheets) => sheets[0].words.find((word) => !sheets.at(-1).words.includes(word));
const withLastCell = (change) =>
  withRows((rows, sheets) => rows.with(-1, [rows.at(-1)[0], change(rows.at(-1)[1], spare(sheets))]), GRIDS.cell);

const TRAPS = {
  'files named for typists': named('maria.csv', 'jun.csv'),
  'a copy number': named('Table 1.csv', 'Table 1 (2).csv'),
  'a second number': named('Table 1.csv', 'Table 1-1.csv'),
  'folders of days': named('Monday/Table 1.csv', 'Tuesday/Table 1.csv'),
  'a stale title': async (tables, { grid }) => ({
    'cup.xlsx': await workbook(
      byTable(tables, ({ table, sheets }) => [`Table ${table}`, [['Table 1'], ...grid(sheets)]]),
    ),
  }),
  'two tables in one name': ([one, two], { grid }) => ({
    'Table 1 and 2.csv': csv(grid([...one.sheets, ...two.sheets])),
  }),
  'a gap between tables': ([one, two], { grid }) => ({
    'sheets.csv': csv([...grid(one.sheets), [], ...grid(two.sheets)]),
  }),
  'tables side by side': ([one, two]) => ({
    'sheets.csv': csv(GRIDS.columns([...one.sheets, { player: '', words: [] }, ...two.sheets])),
  }),
  'a column of brackets': withColumn('Bracket', ['Boys', 'Girls']),
  'a column in another language': withColumn('Pangkat', ['Isa', 'Dalawa']),
  'a column with no header': withColumn('', [1, 2]),
  'folders that are games': (tables) =>
    Object.fromEntries(
      tables.flatMap(({ sheets }, at) =>
        sheets.map(({ player, words }) => [`${['Hall', 'Library'][at]}/${player}.txt`, words.join('\n')]),
      ),
    ),
  'a semicolon for a colon': withLines((lines) => lines.with(1, lines[1].replace(':', ';'))),
  'no colon': withLines((lines) => lines.with(1, lines[1].replace(':', ''))),
  'two players on a line': withLines(([first, second, ...rest]) => [`${first} ${second}`, ...rest]),
  // Where the words have capitals too, only a roster could show that one of them is a name.
  'no gap before a name': withLines(
    (lines) => lines.toSpliced(lines.indexOf(''), 1),
    (sheets) =>
      TEXTS.blocks(sheets.map(({ player, words }) => ({ player, words: words.map((word) => word.toLowerCase()) }))),
  ),
  'a name left out': withRows((rows) => rows.with(2, ['', rows[2][1]]), GRIDS.cell),
  'a second header': withRows((rows) => rows.toSpliced(1, 0, ['{"id":"name"}', '{"id":"words"}']), GRIDS.cell),
  'a row of shared words': withRows(
    (rows, sheets) => [...rows, ['Shared words', sheets[0].words.join(' ')]],
    GRIDS.cell,
  ),
  'a remark in brackets': withLastCell((cell, word) => `${cell} ${word} (crossed out)`),
  'a remark with none': withLastCell((cell, word) => `${cell} ${word} - crossed out`),
  'words joined by dashes': withLastCell((cell) => cell.replaceAll(' ', '-')),
  'words under notes': withRows(
    ([header, ...rows]) => [[...header, 'Notes'], ...rows.map(([player, cell]) => [player, ...cell.split(/ (.*)/, 2)])],
    GRIDS.cell,
  ),
  'a sheet above the header': withRows(([header, first, ...rest]) => [first, header, ...rest], GRIDS.cell),
};

/** Some tables, and the files in which they are typed. */
export async function typedWithHabits(random, isTrap) {
  const tables = madeUpTables(random);
  const title = random(2) ? [] : [pick(TITLES, random)];
  const [gridName, textName] = [pick(Object.keys(GRIDS), random), pick(Object.keys(TEXTS), random)];
  const grid = (sheets) => [...title.map((line) => [line]), ...GRIDS[gridName](sheets)];
  const text = (sheets) => [...title, ...TEXTS[textName](sheets)];
  const habits = isTrap ? TRAPS : CLEAR;
  const habit = pick(Object.keys(habits), random);
  return {
    tables,
    habit: `${habit}, ${gridName}, ${textName}`,
    files: await habits[habit](tables, { grid, text, title }),
  };
}

const pointsOf = ({ players }) =>
  players
    .map(({ player, points }) => `${player.toLowerCase()} ${points}`)
    .sort()
    .join('\n');

/**
 * Whether the files give the tables' true points, and whether the reading is questioned or refused. Queries about single
 * words are left out of that, since they could hide a misreading.
 */
export async function outcomeOf({ tables, files }) {
  const fileOf = (name, content) => toUnread({ name, bytes: Buffer.from(content) });
  const sheets = Object.entries(files).map(([name, content]) => uploadedSheetFile(fileOf(name, content)));
  const rows = tables.map(({ round = '', leg = '', table, board }) => ({ round, leg, table, board }));
  // The boards have only the labels that it takes to tell them apart, as the manual advises.
  const LABELS = ['round', 'leg', 'table'];
  const tellsApart = (label) =>
    rows.some((a) =>
      rows.some((b) => a.board !== b.board && LABELS.every((other) => other === label || a[other] === b[other])),
    );
  const header = [...LABELS.filter(tellsApart), 'board'];
  const lines = new Set(rows.map((row) => header.map((field) => row[field]).join()));
  const boards = [fileOf('boards.csv', [header.join(), ...lines].join('\n'))];
  try {
    const { event } = await readEvent({ name: 'sheets', sheets, boards }, { applyTo: (rules) => rules, dictionary });
    const result = scoreEvent(event, { dictionary });
    const truth = score({ games: tables });
    const ownQueries = new Set(truth.warnings.map(({ code }) => code));
    const asked = result.findings.filter(({ kind }) => kind !== 'word-mistyped' && !ownQueries.has(kind));
    const isAsked = asked.length > 0 && result.players.every(({ settled }) => !settled);
    return { isRight: pointsOf(result) === pointsOf(truth), isAsked, asked };
  } catch (error) {
    if (!(error instanceof JoggleError)) throw error;
    return { isRight: false, isAsked: true, asked: [error.message] };
  }
}
