import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { describeGame } from '../../src/core/scorer/labels.ts';
import { describePlayer } from '../../src/core/scorer/names.ts';
import { Solver } from '../../src/core/solver/solver.ts';
import { withEverydayWords } from '../../src/disk/dictionary.ts';
import { toChosenColumns } from '../../src/files/grids/columns.ts';
import { readGrids } from '../../src/files/grids/read.ts';
import { formatBoard, loadDictionary, score } from '../../src/index.ts';
import { toScores } from '../../src/report/findings/warnings.ts';
import { describeError } from '../../src/report/hints.ts';
import { toFileReading } from '../../src/report/reading.ts';
import { readBoards } from '../../src/sheets/boards.ts';
import { uploadedSheetFile } from '../../src/sheets/file-names.ts';
import { readSheets } from '../../src/sheets/read.ts';
import { readRulings } from '../../src/sheets/rulings.ts';
import { toUnread } from '../../src/tournament/folder/uploads.ts';
import { scoreEvent } from '../../src/tournament/score-event.ts';
import { cases } from '../support/cases.ts';
import { BOARD } from '../support/joggle.ts';
import { LAYOUTS } from '../support/layouts.ts';
import { boardsCsv, madeUpGames, sheetsCsv } from '../support/made-up.ts';

const solver = new Solver(loadDictionary(), toRules());
const tablesOf = (content, name = 'file.csv') => readGrids({ name, bytes: Buffer.from(content) });

async function scored(files, { boards = '', ...options } = {}) {
  const uploads = Object.entries(files).flatMap(
    ([name, content]) => uploadedSheetFile(toUnread({ name, bytes: Buffer.from(content) })) ?? [],
  );
  const { sheets, accounts, findings, failures } = await readSheets(uploads, {
    isWord: (word) => solver.dictionary.has(word),
    ...options,
  }).catch((error) => {
    throw new Error(describeError(error, 'command'), { cause: error });
  });
  if (failures[0]) throw new Error(describeError(failures[0].error, 'command'), { cause: failures[0].error });
  const readings = accounts.map((account) => toFileReading(account, 'command'));
  const typedBoards = boards ? readBoards('boards.csv', await tablesOf(boards), () => {}) : [];
  const event = { rules: solver.rules, sheets, boards: typedBoards, rulings: [], findings };
  return { ...toScores(scoreEvent(event, withEverydayWords(solver.dictionary)), 'command'), readings };
}

/** Each sheet as "round 1 | Ana (Red): tear soil". */
async function read(files, options = {}) {
  const { games } = await scored(
    typeof files === 'string' || files instanceof Uint8Array ? { 'sheets.csv': files } : files,
    options,
  );
  const prefix = (game) => (describeGame(game) === 'the game' ? '' : `${describeGame(game)} | `);
  return games
    .flatMap((game) =>
      game.sheets.map(
        (sheet) => `${prefix(game)}${describePlayer(sheet)}: ${sheet.words.map(({ word }) => word).join(' ')}`,
      ),
    )
    .sort();
}

/** A query on how a file was read unsettles the ranks, and changes nothing else. */
const ranks = (rows) => rows.map(({ settled, ...row }) => row);

const essence = ({ games, players, teams }) => ({
  players: ranks(players),
  teams: ranks(teams),
  games: games.map(({ sheets, ...game }) => ({
    ...game,
    sheets: sheets.map(({ words, ...sheet }) => ({
      ...sheet,
      words: words.map(({ word, verdict }) => `${word} ${verdict}`),
    })),
  })),
});

const events = fc.tuple(fc.string(), fc.integer({ min: 1, max: 14 })).map(([seed, count]) => {
  const random = seededRandom(seed);
  const games = madeUpGames(count, 5, random);
  const odd = 'true false null name team word round total player table board leg words ruling points t?ar'.split(' ');
  for (const sheet of games.flatMap(({ sheets }) => sheets)) {
    sheet.words = [
      ...shuffled(odd, random).slice(0, random(3)),
      ...sheet.words.slice(0, random(6)),
      ...shuffled(odd, random).slice(0, random(2)),
    ];
  }
  return games;
});

describe('any event', () => {
  test.each(Object.keys(LAYOUTS))('reads back the same from %s', (layout) =>
    fc.assert(
      fc.asyncProperty(events, async (games) => {
        expect(essence(await scored(await LAYOUTS[layout](games), { boards: boardsCsv(games) }))).toEqual(
          essence(score({ games })),
        );
      }),
      { numRuns: cases(15) },
    ),
  );

  test('scores the same in mixed layouts, whatever the order of files, sheets and rows', () =>
    fc.assert(
      fc.asyncProperty(events, fc.string(), async (games, seed) => {
        const random = seededRandom(seed);
        const files = [];
        for (const [index, game] of games.entries()) {
          const layout = shuffled(Object.values(LAYOUTS), random)[0];
          const written = await layout([{ ...game, sheets: shuffled(game.sheets, random) }]);
          files.push(...Object.entries(written).map(([name, content]) => [`batch ${index}/${name}`, content]));
        }
        const [header, ...rows] = (await LAYOUTS['one word a row'](games))['sheets.csv'].trim().split('\n');
        const { players, teams } = score({ games });
        for (const order of [
          Object.fromEntries(shuffled(files, random)),
          { 'all.csv': [header, ...shuffled(rows, random)].join('\n') },
        ]) {
          expect(await scored(order, { boards: boardsCsv(games) })).toMatchObject({
            players: ranks(players),
            teams: ranks(teams),
          });
        }
      }),
      { numRuns: cases(15) },
    ));
});

describe('as people type', () => {
  const TWO = ['Ana: tear soil', 'Ben: rail'];

  test.each([
    ['mixed line ends', 'player,word\r\nAna,tear\rAna,soil\nBen,rail'],
    ['ragged rows', 'player,word,note\n,,\n   \nAna,tear\nAna,soil,,,\n\nBen,rail,fine\n,,'],
    ['synonyms, case and order', ' ANSWER ;Contestant Name\ntear;Ana\nsoil;Ana\nrail;Ben'],
    ['titles', 'Spring Cup,2026-03-04\nTyped in the hall\n\nplayer,word\nAna,tear\nAna,soil\nBen,rail'],
    ['numbering, bullets and spaces', 'player,words\nAna ,"1. tear\n2)  soil"\nBen,• rail\u00a0'],
    ['totals', 'player,word\nAna,tear\n,soil\n,Total: 2\nBen,rail\n,total,1\nTotal,3'],
    ['points beside the words', 'player,word,points\nAna,tear,1\nAna,soil,1\nAna,Total,9\nBen,rail,1'],
    ['numbered word columns', 'Name,Word 1,Word 2,Word count\nAna,tear,soil,2\nBen,rail,,1'],
    ['no header over the words', 'Player,1,2,3\nAna,tear,soil\nBen,rail'],
    ['two files pasted together', 'player,word\nAna,tear\nAna,soil\nword,player\nrail,Ben'],
    ['ditto marks', "player,word\nAna,tear\n'',soil\nBen,rail"],
    ['names across', 'Ana,Ben\ntear,rail\nsoil,'],
    ['names across, with numbers and totals', '#,Ana,Ben\n1,tear,rail\n2,soil,\nTotal,2,1'],
    ['names across, keyed', 'Player,Ana,Ben\nWords,tear,rail\n,soil'],
    ['names down', 'Ana,tear,soil\nBen,rail'],
    ['names and colons', 'Ana: tear, soil\nBen: rail'],
    ['names and colons, under a title that opens with a number', '2026 Cup\nAna: tear, soil\nBen: rail'],
    ['names and colons, under a title in lower case', 'spring cup\n-----\nAna: tear, soil\nBen: rail'],
    ['names and colons, under comments', '# Exported: 2026-03-04\n# Source: Hall\nAna: tear, soil\nBen: rail'],
    ['names and colons, with a wrapped line and a total', 'Ana: tear,\nsoil\nBen: rail\nTotal: 3'],
    ['names and colons, in capitals and blocks', 'Ana: TEAR SOIL\n\nBen: RAIL'],
    ['names and colons, under titles', 'Date: 4 March\nFinals\nAna: tear, soil\nBen: rail'],
    ['names across, under remarks', 'Date: 4 March\nTypist: Jo\nAna,Ben\ntear,rail\nsoil,'],
    ['names across, with notes', 'Ana,Ben,Notes,Total\ntear,rail,\nsoil,,maybe soil'],
    ['harmless columns', 'Player,Words,Room,Age group\nAna,tear soil,Hall,adult\nBen,rail,Hall,child'],
    ['timestamps, with blanks as above', 'Player,Word,Timestamp\nAna,tear,14:05\n,soil,14:05\nBen,rail,14:06'],
    ['names and dashes', 'Ana - tear, soil\nBen - rail'],
    ['names atop blocks', 'Ana\ntear\nsoil\n\nBen\nrail'],
    ['names across, under a title of one word', 'Finals,\nAna,Ben\ntear,rail\nsoil,'],
    ['names across, under a board', `Board: ${BOARD}\nAna,Ben\ntear,rail\nsoil,`],
    ['names across, with points', 'Ana,,Ben,\nWord,Points,Word,Points\ntear,1,rail,1\nsoil,1'],
    ['a total that could be its own points', 'Name,Word,Points\nAna,tear,1\n,soil,1\n,Total,2\nBen,rail,1'],
    ['points with their unit, and letters for numbers', 'player,word\nAna,tear - 1 pt\n,soil 1 point\nBen,a) rail'],
    ["a form's blank name column", 'Name,Player name,Words\n,Ana,tear soil\n,Ben,rail'],
  ])('%s', async (_, text) => {
    expect(await read(text)).toEqual(TWO);
  });

  test('the header chooses the separator', async () => {
    for (const first of ['', 'sep=;\n']) {
      expect(await read(`${first}player;words\nAnn;cat,act,cats`)).toEqual(['Ann: cat act cats']);
    }
  });

  test('words that look like headers stay words', async () => {
    expect(await read({ 'Ana.txt': 'name\nteam\nword\ntotal' })).toEqual(['Ana: name team word total']);
    expect(await read({ 'Ana (Red).txt': 'name, team, word\ntear, soil' })).toEqual([
      'Ana (Red): name team word tear soil',
    ]);
    expect(await read('Ana,Ben\nname,word\ntear,soil')).toEqual(['Ana: name tear', 'Ben: word soil']);
    expect(await read({ 'Ana.txt': 'tear 1\ntable 2\ntotal 2\nsoil 1\nTotal 6' })).toEqual([
      'Ana: tear table total soil',
    ]);
  });

  test.each([
    [{ 'Round 2/table-3/Ana (Red).txt': 'tear' }, 'round 2, table 3 | Ana (Red): tear'],
    [{ 'r2l1t3 Ana.txt': 'tear' }, 'round 2, leg 1, table 3 | Ana: tear'],
    [{ 'Ana（Red）.txt': 'tear' }, 'Ana (Red): tear'],
    [{ 'table 1a/Ana.txt': 'tear' }, 'table 1a | Ana: tear'],
    [{ 'leg2/game3/Ana.txt': 'tear' }, 'leg 2, table 3 | Ana: tear'],
    [{ 'table2/board3/Ana.txt': 'tear' }, 'leg 3, table 2 | Ana: tear'],
    [{ 'Team event.csv': 'player,word\nAna,tear' }, 'Ana: tear'],
    [{ 'x.csv': 'Club night,Table 3\nMark,Rose\ntear,soil' }, 'table 3 | Mark: tear;table 3 | Rose: soil'],
    [{ 'Team Red/Ana/round02.txt': 'tear' }, 'round 2 | Ana (Red): tear'],
    [{ 'x.txt': 'Spring Cup\nName: Ana\nTeam: Red\nRound 2\n\ntear' }, 'round 2 | Ana (Red): tear'],
    [{ 'x.csv': 'Finals - Round 2\nplayer,word\nAna,tear' }, 'round 2 | Ana: tear'],
    [{ 'Ana.csv': 'Round,Word\nR2,tear' }, 'round 2 | Ana: tear'],
    [{ 'x.csv': 'player,word\nRound 2\nAna,tear' }, 'round 2 | Ana: tear'],
    [{ 'x.csv': 'player,word\nAna,-' }, 'Ana: '],
  ])('labels from %j', async (files, sheet) => {
    expect(await read(files)).toEqual(sheet.split(';'));
  });

  test.each([
    'Tear 1\nSoil 1\nSquid 2',
    'TEAR (1)\nSOIL (1)\nSQUID (2)\nTOTAL 4',
    'Tear - 1 pt\nSoil - 1 pt\nSquid - 2 pts',
    'TEAR SOIL SQUID\nTotal: 4',
    'Tear, Soil, Squid',
    'Word,Points\nTear,1\nSoil,1\nSquid,2',
    'Spring Cup\ntear soil\nsquid',
    'Finals 2026\nTear\nSoil\nSquid',
  ])("one player's file loses no word, and gains none: %j", async (text) => {
    for (const name of ['Ana', 'Ana (Red)']) {
      expect(await read({ [`${name}.txt`]: text })).toEqual([`${name}: tear soil squid`]);
    }
  });

  test.each(['tear, rank, set', 'tear, name, side', 'tear, words, set', 'name, soil, tear'])(
    '%s is no header',
    async (line) => {
      const words = line.replaceAll(',', '');
      expect(await read({ 'Ana.txt': `${line}\nTotal: 3` })).toEqual([`Ana: ${words}`]);
      expect(await read(`Ana: -\nBen: oil, ${line}`)).toEqual(['Ana: ', `Ben: oil ${words}`]);
    },
  );

  test('where capitals are on both edges, the dictionary tells the names', async () => {
    expect(await read('Priya,Omar,Zoe\nTear,pen,lid\nSoil,rail')).toEqual([
      'Omar: pen rail',
      'Priya: tear soil',
      'Zoe: lid',
    ]);
  });

  test("a team in brackets is its own player's alone", async () => {
    expect(await read('player,words\nAna (Red),tear\nBen,soil\nCy (sub),oil')).toEqual([
      'Ana (Red): tear',
      'Ben: soil',
      'Cy: oil',
    ]);
    expect(await read('Ana (Red),Ben (Blue)\nTear,oil\nSoil,pen')).toEqual([
      'Ana (Red): tear soil',
      'Ben (Blue): oil pen',
    ]);
  });

  test('a capital on the first word makes it no name and no title', async () => {
    for (const text of ['Tear, soil, squid, oil', 'Tear soil\nsquid oil', 'Tear soil squid\noil']) {
      expect(await read({ 'Ana.txt': text })).toEqual(['Ana: tear soil squid oil']);
    }
    for (const text of ['Tear, soil\nSquid, oil']) {
      await expect(read({ 'Ana.txt': text })).rejects.toThrow(/could be.*--layout/);
      expect(await read({ 'Ana.txt': text }, { layout: 'list' })).toEqual(['Ana: tear soil squid oil']);
    }
  });

  test.each([
    '== Round 1 ==\ntear\n# Round 2\nsoil',
    'Round 1 words\ntear\nRound 2 words\nsoil',
    'Round 1: tear\nRound 2: soil',
    'Round 1,Round 2\ntear,soil',
    'Name,Words (Round 1),Words (Round 2)\nAna,tear,soil',
    'player,word\nRound 1 - Heats\nAna,tear\nRound 2 - Finals\nAna,soil',
  ])('rounds stay apart in %j', async (text) => {
    expect(await read({ 'Ana.txt': text })).toEqual(['round 1 | Ana: tear', 'round 2 | Ana: soil']);
  });

  test('each line with a name and a team opens a sheet', async () => {
    expect(await read('Ana (Red)\ntear\nCy (Gold)\n-\nBen (Blue)\nrail, soil')).toEqual([
      'Ana (Red): tear',
      'Ben (Blue): rail soil',
      'Cy (Gold): ',
    ]);
  });

  test('whole tables in files with bare numbers do not run together unnoticed', async () => {
    const codes = async (files) =>
      (await scored(files, { boards: `board\n${BOARD}` })).warnings.map(({ code }) => code);
    const [one, two] = ['player,word\nAna,tear\nBen,soil', 'player,word\nCy,tear\nDi,rail'];
    expect(await codes({ 'round1/1.csv': one, 'round1/2.csv': two })).toEqual(['sheet-misfiled']);
    expect(await codes({ 'typist 1.csv': one, 'typist 2.csv': two })).toEqual([]);
    expect(await codes({ 'a.csv': one, 'b.csv': 'ruling,word\nreject,tear' })).toEqual(['file-skipped']);
  });

  test("a new tab's name is no player's, in any language", async () => {
    const workbook = await writeWorkbook([{ sheet: 'Feuil1', data: [['tear']] }]).toBuffer();
    expect(await read({ 'Ana.xlsx': workbook })).toEqual(['Ana: tear']);
  });

  test("plain folders of players' files are teams", async () => {
    const files = { 'Red/Ana.txt': 'tear', 'Gold/Ben.txt': 'soil' };
    expect(await read(files)).toEqual(['Ana (Red): tear', 'Ben (Gold): soil']);
    expect(await read(files, { teamFolders: false })).toEqual(['Ana: tear', 'Ben: soil']);
  });

  test('a board is carried down within its game, and no further', async () => {
    const { games, warnings } = await scored({
      'x.csv': `leg,board,player,word\n1,${BOARD},Ana,tear\n,,Ben,soil\n2,,Ana,tear\n,,Ben,oil`,
    });
    expect(games.map(({ board }) => board)).toEqual([BOARD, null]);
    expect(warnings).toMatchObject([{ code: 'no-board', leg: '2' }]);
  });

  test('a name without words is a sheet to come', async () => {
    expect(await scored({ 'x.csv': `board,player,words\n${BOARD},Ana,tear\n,Ben,` })).toMatchObject({
      provisional: true,
      warnings: [{ code: 'sheet-missing' }],
    });
  });

  test('a sheet typed twice is noticed, in two files or in one', async () => {
    const rows = 'Ana,tear\nAna,soil\nAna,rail\n';
    for (const files of [
      { 'a.csv': `player,word\n${rows}`, 'Ana.txt': 'tear\nsoil\nrail' },
      { 'a.csv': `player,word\n${rows}${rows}` },
      { 'a.csv': `player,word\n${rows}Ben,toe\n${rows}` },
    ]) {
      expect((await scored(files)).warnings.map(({ code }) => code)).toContain('sheet-twice');
      expect((await read(files))[0]).toBe('Ana: tear soil rail');
    }
  });

  test('each word knows its line, even after a cell of several', async () => {
    const { games } = await scored({ 'x.csv': 'player,words\r\nAna,"tear\r\nsoil"\r\n\r\nBen,rail\r\n' });
    expect(games[0].sheets.flatMap(({ words }) => words.map(({ source }) => source))).toEqual([
      'x.csv:2',
      'x.csv:2',
      'x.csv:5',
    ]);
  });

  test('whatever is not read is named, except hidden and lock files', async () => {
    const [game] = madeUpGames(1, 3, seededRandom(''));
    const files = {
      'a.csv': sheetsCsv([game]),
      'boards.csv': boardsCsv([game]),
      'board.txt': 'TEAR\nSOIL',
      'totals.csv': 'Name,Total\nAna,3',
      'notes.txt': 'tear',
      'old.xls': '',
      'r.csv': 'rank,player,team,points',
      '~$a.xlsx': '',
      '.hidden/b.csv': '',
    };
    const { readings } = await scored(files);
    expect(readings.map(({ file, layout, sheets, words }) => `${file} ${layout} ${sheets} ${words}`)).toEqual([
      'a.csv one word a row 4 12',
      ...['boards.csv', 'board.txt', 'totals.csv', 'notes.txt', 'old.xls', 'r.csv'].map((name) => `${name} null 0 0`),
    ]);
  });
});

describe('refusals', () => {
  test.each([
    ['round,player,finds\n1,Ana,tear', /sheets\.csv:1: There is no word column/],
    ['Name,Words (valid),Words (crossed out)\nAna,tear,soil', /may not be parts of one sheet/],
    ['Red,Blue\nMark,Rose\ntear,soil\nrail,toe\nlid,pen', /second row of names/],
    ['Ana,1,tear\nAna,2,soil\nBen,1,rail', /no header to say what "1" is/],
    ['round,word\n1,tear', /no player column/],
    ['player,word\n,tear', /sheets\.csv:2: These words have no player/],
    ['player,word\nAna,"tear\nBen,soil', /sheets\.csv:2: A quotation mark/],
    ['player,words,note\nAna,tear,soil,rail', /sheets\.csv:2: "rail" is under no header/],
    ['Name,Player,Word\nSam,Ana,tear', /--column ignore=Name/],
    ['Priya,omar\nTear,pen\nSoil,rail', /--layout columns/],
    ['pat,bob\ntear,soil', /--layout columns/],
    ['Red,Blue\nFarah,Gustav\ntear,soil\nrail,toe\nlid,pen', /second row of names/],
    ['Ana,Ben\ntear,soil,rail', /no player's name/],
    ['table,board,player,word\n1,2,Ana,tear', /--column leg=Board/],
  ])('%j', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test('the flags that they offer settle them', async () => {
    expect(await read('pat,bob\ntear,soil', { layout: 'columns' })).toEqual(['bob: soil', 'pat: tear']);
    expect(await read('pat,bob\ntear,soil', { layout: 'rows' })).toEqual(['pat: bob', 'tear: soil']);
    expect(await read('Name,Player,Word\nSam,Ana,tear', { columns: toChosenColumns(['ignore=Name']) })).toEqual([
      'Ana: tear',
    ]);
  });
});

describe('boards and rulings', () => {
  const boardsIn = async (text) =>
    readBoards('b.csv', await tablesOf(text, 'b.csv'), () => {}).map(
      (row) => `${describeGame(row)} ${formatBoard(row.board)}`,
    );

  test.each([
    `Boards\n\nROUND;Table no.;Board\r\nRound 1;02;${BOARD}\r\n1;3;\r\n`,
    'round,board,letters\n1,2,tearsoilqidnspem',
    'round,table,board\n1,2,TEAR,SOIL,QuIDN,SPEM',
  ])('%j', async (text) => {
    expect(await boardsIn(text)).toEqual([`round 1, table 2 ${BOARD}`]);
  });

  test('a blank label is not the one above, and a bad board names its line', async () => {
    expect(await boardsIn('round,table,board\n1,1,AB/CD\n,2,EF/GH')).toEqual([
      'round 1, table 1 AB/CD',
      'table 2 EF/GH',
    ]);
    const [unread] = readBoards('b.csv', await tablesOf('round,board\n1,TEAR\n,SOIL', 'b.csv'), () => {});
    expect(JSON.stringify(unread)).toMatch(/b\.csv:2.*is only one row/);
    await expect(boardsIn(BOARD)).rejects.toThrow(/no header with "board"/);
  });

  test('a title gives a ruling its round, and a name may carry its team', async () => {
    const tables = await tablesOf('Round 2\nruling,word,player,note,remarks\nreject,rail,Ana (Red),no,never');
    expect(readRulings('r.csv', tables, () => {})).toMatchObject([
      { round: '2', player: 'Ana', team: 'Red', note: 'no, never' },
    ]);
  });

  test('a ruling left blank has no effect, and a note may hold commas', async () => {
    const notes = [];
    const rulings = readRulings(
      'r.csv',
      await tablesOf('Word,Decision,Notes\nlin,,\nendo, Accepted ,ours, and theirs', 'r.csv'),
      (note) => notes.push(note),
    );
    expect(rulings).toMatchObject([{ ruling: 'accept', word: 'endo', note: 'ours, and theirs', source: 'r.csv:3' }]);
    expect(notes).toHaveLength(1);
  });
});
