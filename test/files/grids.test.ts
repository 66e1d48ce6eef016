import { stringify } from 'csv-stringify/sync';
import { build } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { JoggleError } from '../../src/core/errors.ts';
import { parseRows, readDelimited } from '../../src/files/grids/delimited.ts';
import { MAX_ROWS, toRow } from '../../src/files/grids/grid.ts';
import { readGrids } from '../../src/files/grids/read.ts';
import { toWarning } from '../../src/report/findings/warnings.ts';
import { readBoards } from '../../src/sheets/boards.ts';
import { uploadedSheetFile } from '../../src/sheets/file-names.ts';
import { readSheets } from '../../src/sheets/read.ts';
import { readRulings } from '../../src/sheets/rulings.ts';
import { entrantsReader } from '../../src/tournament/entrants/read.ts';
import { readSchedule } from '../../src/tournament/folder/schedule.ts';
import { toUnread } from '../../src/tournament/folder/uploads.ts';
import { mutations } from '../support/mutate.ts';
import { xlsx, xlsxCell, xlsxRow } from '../support/workbooks.ts';

const cellsOf = (text) => readDelimited(text, 'a.csv').map(({ cells }) => cells);

describe('CSV', () => {
  test('valid CSV is never refused, and gives the cells that were written', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab ,;"\'=\n\u200b', '\r\n'), maxLength: 6 });
    const rows = fc.array(fc.array(cell, { minLength: 2, maxLength: 2 }), { maxLength: 5 });
    fc.assert(
      fc.property(rows, fc.constantFrom('\n', '\r\n', '\r'), fc.boolean(), (body, lineEnd, quoted) => {
        const text = stringify([['player', 'word'], ...body], {
          record_delimiter: lineEnd,
          quoted,
          quoted_match: /[\r\n]/,
        });
        const expected = [['player', 'word'], ...body].map((cells) =>
          toRow(0, cells).cells.map((cell) => cell.replaceAll('\r\n', '\n')),
        );
        const isFilled = (cells) => cells.length > 0;
        expect(cellsOf(text).filter(isFilled)).toEqual(expected.filter(isFilled));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test.each([
    ['"Ana" ,"tear, soil" ', ['Ana', 'tear, soil']],
    ['"Ben", "rail, squid"', ['Ben', 'rail, squid']],
    ['"Big" Al,5" tear', ['"Big" Al', '5" tear']],
    ['Ana,"Asked about ""endo"".\nJudge to decide"', ['Ana', 'Asked about "endo".\nJudge to decide']],
  ])('%j', (line, cells) => {
    expect(readDelimited(`player,words\n${line}\n`, 'a.csv')[1]).toEqual({ line: 2, cells });
  });

  test.each(['\n', '\r\n', '\r'])('rows keep their lines, with %j between them', (lineEnd) => {
    const text = ['sep=;', 'Title', '', ' ', 'a;"b', 'c";d', ';;', '', 'e;f', ''].join(lineEnd);
    expect(readDelimited(text, 'a.csv').map(({ line, cells }) => [line, ...cells])).toEqual([
      [1],
      [2, 'Title'],
      [3],
      [5, 'a', 'b\nc', 'd'],
      [7],
      [9, 'e', 'f'],
    ]);
    expect(() => readDelimited(`${text}${lineEnd}g;"h${lineEnd}i`, 'a.csv')).toThrow(/a\.csv:11: A quotation mark/);
  });

  test('a long text keeps its cells and lines, wherever its pieces end', () => {
    const rows = readDelimited('Ana,"tear\nsoil\nrail"\n'.repeat(10_000), 'a.csv');
    expect(rows).toEqual(rows.map((_, index) => ({ line: 3 * index + 1, cells: ['Ana', 'tear\nsoil\nrail'] })));
    expect(rows.length).toBe(10_000);
  });

  test('a text with no quotation mark gives the rows that it does above one', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'é', ',', ' ', '\u00a0', '\n', '\r\n'), maxLength: 30 });
    fc.assert(
      fc.property(text, (typed) => {
        const [plain, marked] = ['z', '"z"'].map((last) => parseRows(`${typed}\n${last}\n`, ','));
        expect(plain).toEqual(marked);
      }),
    );
  });

  test('a stray quotation mark is never silent', () => {
    for (const text of ['Ana,"tear\nBen,soil', 'Ana,"tear\nBen,"soil\nCy,rail']) {
      expect(() => cellsOf(`player,word\n${text}`)).toThrow(/a\.csv:2: A quotation mark/);
    }
    for (const text of ['Ana,"tear\nBen,soil\n\nCy,rail"', '",soil\n",oil']) {
      expect(readDelimited(`player,word\n${text}`, 'a.csv')[1].doubts).toMatchObject([{ kind: 'swallowed' }]);
      expect(() => parseRows(text, ',')).toThrow(/A quotation mark/);
    }
  });

  test.each(['player,word\nAna,"tear\nBen,soil\nCy,rail"\n', 'player,word,note\nAna,tear,"\nBen,soil,"\n'])(
    'sheets that lose rows to quotation marks get a warning: %j',
    async (text) => {
      const file = uploadedSheetFile(toUnread({ name: 'a.csv', bytes: Buffer.from(text) }));
      const { findings } = await readSheets([file], { isWord: () => true });
      expect(findings.map((finding) => toWarning(finding, 'id', 'command'))).toMatchObject([
        { code: 'cell-doubtful', message: expect.stringMatching(/a\.csv:2.*quotation marks/i) },
      ]);
    },
  );

  test('limits count blank rows and blank cells', () => {
    expect(cellsOf(`a${'\r\n'.repeat(MAX_ROWS)}`)).toEqual([['a'], []]);
    expect(() => cellsOf(`${'\n'.repeat(MAX_ROWS)}a`)).toThrow(/a\.csv: .*1,048,576 rows/);
    expect(() => cellsOf(','.repeat(MAX_ROWS))).toThrow(/1,048,576 cells in a row/);
    expect(() => cellsOf(`${','.repeat(10_000)}a\n`.repeat(1000))).toThrow(/10,000,000 cells/);
  });
});

describe('boards, rulings and teams', () => {
  async function read(reader, bytes, options) {
    const notes = [];
    const doubts = [];
    const grids = await readGrids({ name: 'f', bytes: Buffer.from(bytes) }, options);
    const records = reader('f', grids, (message, doubt) => {
      notes.push(message);
      if (doubt) doubts.push(doubt);
    });
    return { records, notes, doubts };
  }
  const book = (...rows) => xlsx(rows.map((row) => (Array.isArray(row) ? xlsxRow(row) : row)).join(''));
  const ERROR = '<c t="e"><v>#REF!</v></c>';
  const struck = (text) => xlsxCell(text, 's="1"');

  test('doubts are told in the columns in use, and only there', async () => {
    const { records, doubts } = await read(
      readRulings,
      book(
        ['ruling', 'word', 'Checked by', 'note'],
        ['accept', 'endo', ERROR],
        xlsxRow(['reject', 'rail', struck('Jo')], 'hidden="1"'),
        ['<c><f>A1</f></c>'],
        ['accept', 'lin', '', ERROR],
      ),
    );
    expect(records.map(({ word }) => word)).toEqual(['endo', 'rail', 'lin']);
    expect(doubts).toEqual([
      { kind: 'hidden', source: 'f[Tab]:3', text: 'reject, rail' },
      { kind: 'no-value', source: 'f[Tab]:4' },
      { kind: 'error', source: 'f[Tab]:5', text: '#REF!' },
    ]);
  });

  test('a struck row does not count, and a struck cell never widens its row', async () => {
    const { records, notes, doubts } = await read(
      readRulings,
      book(
        ['ruling', 'word', 'table', 'note'],
        [struck('accept'), struck('endo'), struck('1'), 'withdrawn'],
        [struck('accept'), 'lin', '1'],
        ['reject', 'rail', struck('2')],
        ['reject', 'soil', '3', struck('ask Jo')],
      ),
    );
    expect(records).toMatchObject([{ word: 'soil', table: '3' }]);
    expect(notes).toEqual([
      'f[Tab]:2: The row is struck through, and does not count.',
      'f[Tab]:3: The row is struck through, and does not count.',
      expect.stringMatching(/:4: "2" is struck through, so its row does not count/),
      expect.stringMatching(/:5: "ask Jo" in the cell D5 is struck through/),
    ]);
    expect(doubts).toEqual([{ kind: 'struck', source: 'f[Tab]:4', text: '2' }]);
  });

  test('a struck header or title never widens the rows below it', async () => {
    await expect(read(readBoards, book([struck('table'), 'board'], ['1', 'AB/CD']))).rejects.toThrow(/:1: .*no table/);
    await expect(read(readBoards, book([struck('Round 2')], ['board'], ['AB/CD']))).rejects.toThrow(/:1: .*no round/);
    const { records } = await read(readBoards, book([struck('Round 2'), 'Round 3'], ['board'], ['AB/CD']));
    expect(records).toMatchObject([{ round: '3' }]);
  });

  test('a hidden column is doubtful if it is in use', async () => {
    const rows = xlsxRow(['board', 'table', 'leg', 'Rolled by']) + xlsxRow(['AB/CD', '1', '', 'Jo']);
    const { doubts } = await read(readBoards, xlsx(rows, { columns: '<col min="2" max="9" hidden="1"/>' }));
    expect(doubts).toEqual([{ kind: 'hidden', source: 'f[Tab], column B' }]);
  });

  test('an error in a needed column names its tab and cell', async () => {
    await expect(read(readBoards, book(['round', 'board'], ['1', ERROR]))).rejects.toThrow(
      /f\[Tab\]:2: The cell B2 .*#REF!/,
    );
  });

  test('a grid of seats keeps its doubts', async () => {
    const header = ['Team', 'P1', 'P2'];
    const { notes } = await read(
      entrantsReader('teams'),
      book(header, ['Red', 'Ana', struck('Ben')], ['Blue', 'Cy', 'Di']),
    );
    expect(notes).toEqual(['f[Tab]:2: "Ben" in the cell C2 is struck through, and does not count.']);
    await expect(read(entrantsReader('teams'), book(header, ['Red', 'Ana', ERROR]))).rejects.toThrow(/The cell C2/);
  });

  test('a file that is not Unicode needs its encoding named', async () => {
    const bytes = Buffer.from('ruling,word,player\naccept,endo,Jos\x8e', 'latin1');
    await expect(read(readRulings, bytes)).rejects.toThrow(/f: Line 2 .*"CSV UTF-8", or give the workbook itself/);
    expect((await read(readRulings, bytes, { encoding: 'macintosh' })).records).toMatchObject([{ player: 'José' }]);
  });

  test('a header of thousands of columns is refused', async () => {
    await expect(read(readBoards, `board${',x'.repeat(1000)}`)).rejects.toThrow(/f:1: .*1,000 columns/);
  });

  test.each([
    ['boards', readBoards, 'Round 1\ntable,board\n1,TEAR/SOIL/QuIDN/SPEM\n2,"AB\nCD\nEF"\n'],
    ['rulings', readRulings, 'ruling;word;player;points;note\naccept;endo;;;"a ""b"""\nadjust;;Ana (Red);-2;late\n'],
    ['teams', entrantsReader('teams'), 'team,player,seat\nRed,Ana,P1\nRed,Zoë,sub\nBlue,Cy,P1\n'],
    ['seats', entrantsReader('teams'), 'Team,P1,P2\nRed,Ana,Ben\nBlue,Cy,Di\n'],
    ['games', readSchedule, 'round,leg,table,team,seat,player\n1,1,1,Red,P1,Ana\n1,1,1,Blue,P1,Cy\n'],
  ])('damaged %s give records or a JoggleError', async (seed, reader, text) => {
    const outcomes = new Set();
    for (const bytes of mutations(text, seed, 500)) {
      const outcome = await read(reader, bytes).then(
        () => 'read',
        (error) => (error instanceof JoggleError ? 'refused' : error),
      );
      outcomes.add(outcome);
    }
    expect([...outcomes].sort()).toEqual(['read', 'refused']);
  });
});

test('text does not wait for the code for workbooks', async () => {
  const entry = 'src/files/grids/read.ts';
  const options = { bundle: true, platform: 'browser', format: 'esm', splitting: true, outdir: 'unused' };
  const alias = { 'csv-parse/sync': 'csv-parse/browser/esm/sync' };
  const { metafile } = await build({ ...options, alias, entryPoints: [entry], write: false, metafile: true });
  const loadedWith = (file) => [
    file,
    ...metafile.inputs[file].imports
      .filter(({ kind }) => kind !== 'dynamic-import')
      .flatMap(({ path }) => loadedWith(path)),
  ];
  expect(loadedWith(entry).filter((file) => /saxes|fflate|xlsx|ods/.test(file))).toEqual([]);
});
