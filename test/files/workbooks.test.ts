import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { JoggleError } from '../../src/core/errors.ts';
import { alphabetOf } from '../../src/core/letters/alphabet.ts';
import { Archive, isWorkbook } from '../../src/files/grids/archive.ts';
import { readGrids } from '../../src/files/grids/read.ts';
import { mutations } from '../support/mutate.ts';
import { ods, odsCell, odsParts, odsRow, xlsx, xlsxCell, xlsxParts, xlsxRow, zipped } from '../support/workbooks.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/faults/${name}`, import.meta.url));
const gridsOf = (bytes, options) => readGrids({ name: 'book', bytes }, options);
const rowsOf = async (bytes, options) => (await gridsOf(bytes, options))[0].rows;
const cellsOf = async (bytes, options) => (await rowsOf(bytes, options)).map(({ cells }) => cells);

const XLSX_TEXTS = [
  ['CDATA and entities', xlsxCell('<![CDATA[a<b]]>&amp;&#233;'), 'a<b&é'],
  ['runs', '<c t="inlineStr"><is><r><t>te</t></r><r><rPr><b/></rPr><t>ar</t></r></is></c>', 'tear'],
  ['a phonetic run', '<c t="inlineStr"><is><t>東</t><rPh><t>ヒガシ</t></rPh></is></c>', '東'],
  ['escapes', xlsxCell('a_x000A_b_x005F_x0041_'), 'a\nb_x0041_'],
  ['prefixes', '<x:c t="inlineStr"><x:is><x:t>tear</x:t></x:is></x:c>', 'tear'],
  ['a number', '<c><v>1.50E1</v></c>', '15'],
  ['a number with a unit', '<c s="4"><v>2</v></c>', '2'],
  ['a date', '<c s="2"><v>46085</v></c>', '2026-03-04'],
  ['a date in a format of its own', '<c s="3"><v>46085.5</v></c>', '2026-03-04T12:00:00.000Z'],
  ['a strict date', '<c t="d"><v>2026-03-04T00:00:00</v></c>', '2026-03-04'],
  ['a date out of range', '<c s="2"><v>1e99</v></c>', '?'],
  ['TRUE() with a number', '<c><f>TRUE()</f><v>1</v></c>', 'true'],
  ['FALSE() with no value', '<c><f>FALSE()</f></c>', 'false'],
  ["a formula's stored text", '<c t="str"><f>LOWER(A1)</f><v>tear</v></c>', 'tear'],
];

const XLSX_DOUBTS = [
  [xlsxCell('tear', 's="1"'), { kind: 'struck', text: 'tear' }],
  [
    '<c t="inlineStr"><is><r><t>tear </t></r><r><rPr><strike/></rPr><t>soil</t></r></is></c>',
    { kind: 'struck', text: 'soil' },
  ],
  [
    '<c s="1" t="inlineStr"><is><r><t>tear </t></r><r><rPr><b/></rPr><t>soil</t></r></is></c>',
    { kind: 'struck', text: 'tear' },
  ],
  ['<c><f>LOWER(A1)</f><v/></c>', { kind: 'no-value' }],
  ['<c t="str"><f>LOWER(A1)</f></c>', { kind: 'no-value' }],
  ['<c t="e"><f>-tear</f><v>#NAME?</v></c>', { kind: 'error', text: '#NAME?' }],
];

describe('xlsx', () => {
  test.each(XLSX_TEXTS)('%s', async (_, cell, text) => {
    expect(await rowsOf(xlsx(xlsxRow([cell])))).toEqual([{ line: 1, cells: [text] }]);
  });

  test.each(XLSX_DOUBTS)('%s is doubtful', async (cell, doubt) => {
    const [row] = await rowsOf(xlsx(xlsxRow(['Ana', cell])));
    expect(row.doubts).toEqual([{ column: 1, ...doubt }]);
  });

  test('an empty struck cell, a formula that gives no text and a hidden blank row are just blank', async () => {
    const rows = `${xlsxRow(['Ana', '<c s="1"/>', '<c t="str"><f>""</f><v/></c>'])}<row hidden="1"/>`;
    expect(await rowsOf(xlsx(rows))).toEqual([{ line: 1, cells: ['Ana'] }]);
  });

  test("a formula's 0 is no value if the workbook was never calculated", async () => {
    const row = xlsxRow(['<c><f>A2</f><v>0</v></c>']);
    expect(await cellsOf(xlsx(row))).toEqual([['0']]);
    expect(await rowsOf(xlsx(row, { outline: '<calcPr fullCalcOnLoad="1"/>' }))).toMatchObject([
      { cells: [], doubts: [{ kind: 'no-value' }] },
    ]);
  });

  test('a shared text is struck only in the cell that strikes it', async () => {
    const row = xlsxRow(['<c t="s"><v>1</v></c>', '<c t="s" s="1"><v>1</v></c>']);
    expect(await rowsOf(xlsx(row, { texts: '<si/><si><t>tear</t></si>' }))).toEqual([
      { line: 1, cells: ['tear'], doubts: [{ column: 1, kind: 'struck', text: 'tear' }] },
    ]);
  });

  test.each([
    [['tear ', 'soil', ' rail'], 'tear  rail'],
    [['tear', ', soil, ', 'rail'], 'tear rail'],
    [['TE', '\nXX\n', 'AR'], 'TE\nAR'],
    [['tea', 'r', 's'], 'teas'],
  ])('with its middle struck, %j is %j', async (runs, text) => {
    const xml = runs.map((run, index) => `<r>${index === 1 ? '<rPr><strike/></rPr>' : ''}<t>${run}</t></r>`).join('');
    expect(await cellsOf(xlsx(xlsxRow([`<c t="inlineStr"><is>${xml}</is></c>`])))).toEqual([[text]]);
  });

  test('hidden columns are marked if they hold something', async () => {
    const columns =
      '<col min="1" max="1" width="9"/><col min="2" max="2" width="0"/><col min="4" max="16384" hidden="1"/>';
    const [grid] = await gridsOf(xlsx(xlsxRow([...'abcd']), { columns }));
    expect(grid.hiddenColumns).toEqual(new Set([1, 3]));
  });

  test('rows keep their lines, with or without references and in any order', async () => {
    const rows = [
      xlsxRow([xlsxCell('a', 'r="C7"'), 'b'], 'r="7"'),
      xlsxRow(['c'], 'hidden="true"'),
      xlsxRow(['d'], 'r="1"'),
      '<row r="1048576"><c r="XFD1048576" s="1"/></row>',
    ];
    expect(await rowsOf(xlsx(rows.join('')))).toEqual([
      { line: 1, cells: ['d'] },
      { line: 2, cells: [] },
      { line: 7, cells: ['', '', 'a', 'b'] },
      { line: 8, cells: ['c'], hidden: true },
    ]);
  });

  test('dates may count from 1904', async () => {
    const book = xlsx(xlsxRow(['<c s="2"><v>1</v></c>']), { outline: '<workbookPr date1904="true"/>' });
    expect(await cellsOf(book)).toEqual([['1904-01-02']]);
  });

  test('chart tabs are left out, and hidden tabs are marked', async () => {
    const tabs = '<sheet name="Chart" r:id="chart"/><sheet name="Old" state="veryHidden" r:id="a"/>';
    expect(await gridsOf(xlsx('', { tabs }))).toMatchObject([
      { name: 'book[Old]', tab: 'Old', hidden: true },
      { name: 'book[Tab]', hidden: false },
    ]);
  });

  test('parts may be UTF-16, stored, and named with backslashes and capitals', async () => {
    const parts = Object.entries(xlsxParts(xlsxRow(['Zoë']))).map(([name, xml]) => [
      name.replaceAll('/', '\\').toUpperCase(),
      new Uint8Array(Buffer.from(`\ufeff${xml}`, 'utf16le')),
    ]);
    expect(await cellsOf(zipped(Object.fromEntries(parts), 0))).toEqual([['Zoë']]);
  });

  test('a text is whole wherever the stream is cut', async () => {
    const words = Array.from({ length: 6000 }, (_, index) => [`é東${index * 7919}`]);
    expect(await cellsOf(xlsx(words.map((cells) => xlsxRow(cells)).join('')))).toEqual(words);
  });
});

const ODS_TEXTS = [
  ['spacing', odsCell('a<text:s text:c="2"/>b<text:tab/>c<text:line-break/>d</text:p>\n<text:p>e'), 'a  b\tc\nd\ne'],
  ['a link', odsCell('<text:a xlink:href="x">tear</text:a>'), 'tear'],
  [
    'a comment',
    '<table:table-cell><office:annotation><text:p>oil?</text:p></office:annotation><text:p>tear</text:p></table:table-cell>',
    'tear',
  ],
  ['a number', odsCell('1,50', 'office:value-type="float" office:value="1.5"'), '1.5'],
  ['TRUE()', odsCell('1', 'table:formula="of:=TRUE()" office:value-type="float" office:value="1"'), 'true'],
  ['a date', odsCell('04/03/26', 'office:value-type="date" office:date-value="2026-03-04"'), '2026-03-04'],
  ['a time', odsCell('14:05', 'office:value-type="time" office:time-value="PT14H05M00S"'), '1899-12-30T14:05:00.000Z'],
];

const ODS_DOUBTS = [
  [odsCell('tear', 'table:style-name="child"'), { kind: 'struck', text: 'tear' }],
  [odsCell('tear <text:span text:style-name="out">soil</text:span>'), { kind: 'struck', text: 'soil' }],
  [
    odsCell('tear <text:span text:style-name="in">soil</text:span>', 'table:style-name="out"'),
    { kind: 'struck', text: 'tear' },
  ],
  [odsCell('', 'table:formula="of:=A1"'), { kind: 'no-value' }],
  [odsCell('#NOM ?', 'office:value-type="string" calcext:value-type="error"'), { kind: 'error', text: '#NOM ?' }],
  [
    odsCell('#N/A', 'table:formula="of:=NA()" office:value-type="float" office:value="0"'),
    { kind: 'error', text: '#N/A' },
  ],
];

const across = (count) => `table:number-columns-repeated="${count}"`;
const down = (count) => `table:number-rows-repeated="${count}"`;

describe('ods', () => {
  test.each(ODS_TEXTS)('%s', async (_, cell, text) => {
    expect(await rowsOf(ods(odsRow(cell)))).toEqual([{ line: 1, cells: [text] }]);
  });

  test.each(ODS_DOUBTS)('%s is doubtful', async (cell, doubt) => {
    const [row] = await rowsOf(ods(odsRow(odsCell('Ana') + cell)));
    expect(row.doubts).toEqual([{ column: 1, ...doubt }]);
  });

  test('repeats and covered cells take up their places, and blank ones cost nothing', async () => {
    const rows = [
      odsRow(
        `${odsCell('a', across(2))}<table:covered-table-cell/>${odsCell('b')}${odsCell('', across(1e9))}`,
        down(2),
      ),
      odsRow(odsCell(''), down(1000)),
      `<table:table-row-group>${odsRow(odsCell('c'), 'table:visibility="filter"')}</table:table-row-group>`,
      odsRow(odsCell('', across(16_384)), down(1e12)),
    ];
    expect(await rowsOf(ods(rows.join('')))).toEqual([
      { line: 1, cells: ['a', 'a', '', 'b'] },
      { line: 2, cells: ['a', 'a', '', 'b'] },
      { line: 3, cells: [] },
      { line: 1003, cells: ['c'], hidden: true },
    ]);
  });

  test("a column's style strikes the cells that have none", async () => {
    const columns = '<table:table-column/><table:table-column table:default-cell-style-name="out"/>';
    const rows = await rowsOf(
      ods(columns + odsRow(odsCell('a', across(3))) + odsRow(odsCell('b', `${across(3)} table:style-name="plain"`))),
    );
    expect(rows.map(({ doubts }) => doubts)).toEqual([[{ column: 1, kind: 'struck', text: 'a' }], undefined]);
  });

  test('only the struck part of a cell is left out', async () => {
    const row = odsRow(odsCell('tear <text:span text:style-name="out">soil</text:span>'));
    expect(await cellsOf(ods(row))).toEqual([['tear']]);
  });

  test('hidden columns are marked if they hold something', async () => {
    const columns = `<table:table-column ${across(2)}/><table:table-column table:visibility="collapse" ${across(1e9)}/>`;
    const [grid] = await gridsOf(ods(columns + odsRow(odsCell('a', across(4)))));
    expect(grid.hiddenColumns).toEqual(new Set([2, 3]));
  });

  test('a hidden tab is marked', async () => {
    expect(await gridsOf(ods('', 'table:style-name="hidden"'))).toMatchObject([{ name: 'book[Tab]', hidden: true }]);
  });
});

test.each([
  [undefined, 'true', 'false'],
  ['fr', 'vrai', 'faux'],
  ['de', 'wahr', 'falsch'],
  ['es', 'verdadero', 'falso'],
  ['nl', 'waar', 'onwaar'],
  ['tr', 'DOĞRU', 'YANLIŞ'],
])('in the language %s, truth values are %s and %s', async (language, ...words) => {
  const truth = (value) => odsCell('X', `office:value-type="boolean" office:boolean-value="${value}"`);
  const books = [
    xlsx('<row><c t="b"><v>1</v></c><c t="b"><v>0</v></c></row>'),
    ods(odsRow(truth(true) + truth(false))),
  ];
  for (const book of books) expect(await cellsOf(book, { alphabet: alphabetOf(language) })).toEqual([words]);
});

test('files from other writers', async () => {
  const typed = ['player word', 'Ana tear', 'Ana denial', 'Ben soil', 'Ben rail'].map((row) => row.split(' '));
  expect(await cellsOf(fixture('sheets.ods'))).toEqual(typed);
  expect(await cellsOf(fixture('chart-tab.xlsx'))).toEqual(typed);
  expect((await cellsOf(fixture('zip64.xlsx'))).map(([first]) => first)).toEqual(
    expect.arrayContaining(['Ana', 'Ben']),
  );
});

describe('refusals', () => {
  const withTab = (xml) => zipped({ ...xlsxParts(''), 'xl/worksheets/1.xml': xml });
  const farRow = xlsxRow([xlsxCell('a', 'r="XFD"')]);

  test.each([
    ['a long text filled down', () => fixture('filled-down.xlsx'), /book\[.+\]: .*25,000,000 characters/],
    ['cells far to the right', () => xlsx(farRow.repeat(700)), /10,000,000 cells/],
    ['a cell past the last column', () => xlsx(xlsxRow([xlsxCell('a', 'r="ZZZZ1"')])), /16,384 columns/],
    ['a cell past the last row', () => xlsx(xlsxRow(['a'], 'r="9999999"')), /1,048,576 rows/],
    ['a huge text', () => xlsx('', { texts: `<si><t>${'a'.repeat(1_200_000)}</t></si>` }), /characters in a cell/],
    ['deep nesting', () => xlsx('<a>'.repeat(1000)), /levels of XML/],
    ['too many tabs', () => xlsx('', { tabs: '<sheet name="a" r:id="a"/>'.repeat(10_001) }), /10,000 tabs/],
    ['repeated rows', () => ods(odsRow(odsCell('a'), down(1e9))), /1,048,576 rows/],
    ['repeated columns', () => ods(odsRow(odsCell('a', across(1e9)))), /16,384 columns/],
    ['both repeated', () => ods(odsRow(odsCell('a', across(1000)), down(1e6))), /10,000,000 cells/],
    [
      'repeated errors',
      () => ods(odsRow(odsCell('', `table:formula="x" ${across(1000)}`), down(1e6))),
      /doubtful cells/,
    ],
    ['repeated spaces', () => ods(odsRow(odsCell('<text:s text:c="999999999999"/>'))), /characters in a cell/],
    ['entities', () => withTab('<!DOCTYPE a [<!ENTITY b "bbb">]><worksheet>&b;</worksheet>'), /book\[Tab\]: .*damaged/],
    ['a tab cut short', () => withTab('<worksheet><sheetData><row>'), /book\[Tab\]: .*damaged/],
    ['a text that is missing', () => xlsx('<row><c t="s"><v>7</v></c></row>'), /damaged/],
    ['a file cut short', () => xlsx('').subarray(0, 500), /book: .*cut short/],
    ['a document', () => zipped({ 'content.xml': '<office:text/>' }), /not a workbook/],
    ['another archive', () => zipped({ 'a.csv': '' }), /not an \.xlsx or \.ods/],
  ])('%s', async (_, make, message) => {
    await expect(gridsOf(make())).rejects.toThrow(message);
  });
});

describe('archives', () => {
  const folder = () => zipped({ 'event/': new Uint8Array(), 'event/Zoë.txt': 'tear'.repeat(150_000), 'b.txt': 'soil' });

  test('a workbook is told from other files', () => {
    const files = [
      xlsx(''),
      ods(''),
      folder(),
      zipped({ 'a.xlsx': xlsx('') }),
      xlsx('').subarray(0, 99),
      Buffer.from(''),
    ];
    expect(files.map(isWorkbook)).toEqual([true, true, false, false, false, false]);
  });

  test('entries share one budget', async () => {
    const archive = await Archive.open(folder(), 1_000_000);
    const [large, small] = archive.entries;
    expect([large.name, small.name]).toEqual(['event/Zoë.txt', 'b.txt']);
    expect(Buffer.from(archive.unpack(large)).toString()).toBe('tear'.repeat(150_000));
    expect(Buffer.from(archive.unpack(small)).toString()).toBe('soil');
    expect(() => archive.unpack(large)).toThrow(/limit of 1 MB/);
    await expect(gridsOf(xlsx(' '.repeat(5000)), { unpackedLimit: 4000 })).rejects.toThrow(/book: .*unpacks past/);
  });

  test('an entry is held to its size and its checksum', async () => {
    const archive = await Archive.open(folder(), 10_000_000);
    for (const lie of [{ size: 10 }, { size: 700_000 }, { checksum: 1 }]) {
      expect(() => archive.unpack({ ...archive.entries[0], ...lie })).toThrow(/damaged/);
    }
  });

  test('too many entries are refused before they are listed', async () => {
    const bytes = folder();
    bytes.writeUInt16LE(60_000, bytes.length - 12);
    await expect(Archive.open(bytes, 1)).rejects.toThrow(/50,000 files/);
  });
});

describe('damaged copies give grids or a JoggleError', () => {
  async function expectNoCrash(copies) {
    const outcomes = new Set();
    for (const bytes of copies) {
      const outcome = await gridsOf(bytes).then(
        () => 'read',
        (error) => (error instanceof JoggleError ? 'refused' : error),
      );
      outcomes.add(outcome);
    }
    expect([...outcomes].sort()).toEqual(['read', 'refused']);
  }

  test.each(['zip64.xlsx', 'sheets.ods'])('of the archive %s', (name) =>
    expectNoCrash(mutations(fixture(name), name, 200)),
  );

  const xlsxCells = [...XLSX_TEXTS.map(([, cell]) => cell), ...XLSX_DOUBTS.map(([cell]) => cell)];
  const odsCells = [...ODS_TEXTS.map(([, cell]) => cell), ...ODS_DOUBTS.map(([cell]) => cell), odsCell('a', across(2))];
  test.each([
    [
      'xlsx',
      xlsxParts(xlsxRow([...xlsxCells, '<c r="Z2" t="s"><v>0</v></c>'], 'r="2"'), { texts: '<si><t>a</t></si>' }),
    ],
    ['ods', odsParts(odsRow(odsCells.join(''), down(2)))],
  ])('of the XML inside %s', (_, parts) =>
    expectNoCrash(
      Object.entries(parts).flatMap(([name, xml]) => {
        // Damage to a tag is caught at once, so the values between quotation marks and tags get their own.
        const values = [...xml.matchAll(/(?<==")[^"]+|(?<=>)[^<\s]+/g)].flatMap(({ 0: value, index }) =>
          mutations(value, index, 3).map((copy) => xml.slice(0, index) + copy + xml.slice(index + value.length)),
        );
        return [...mutations(xml, name, 40), ...values].map((copy) => zipped({ ...parts, [name]: copy }, 0));
      }),
    ),
  );
});

describe('merged cells', () => {
  const merging = (...ranges) => ({
    after: `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`,
  });

  test('what one hides is doubtful, unless it is what the cell shows', async () => {
    const covered = (text) => odsCell(text).replaceAll('table:table-cell', 'table:covered-table-cell');
    const spans = 'table:number-columns-spanned="2" table:number-rows-spanned="2"';
    for (const book of [
      xlsx(xlsxRow(['Ana', 'tear', 'tear', 'oil']) + xlsxRow(['Ben', '', 'squid']), merging('B1:C2', 'B9', 'A7:B99')),
      ods(
        odsRow(odsCell('Ana') + odsCell('tear', spans) + covered('tear') + odsCell('oil')) +
          odsRow(odsCell('Ben') + covered('') + covered('squid')),
      ),
    ]) {
      expect(await rowsOf(book)).toEqual([
        { line: 1, cells: ['Ana', 'tear', 'tear', 'oil'] },
        { line: 2, cells: ['Ben', '', 'squid'], doubts: [{ column: 2, kind: 'covered', text: 'squid' }] },
      ]);
    }
  });

  test('many that overlap are refused', async () => {
    const book = xlsx(xlsxRow(['a'], 'r="1000000"'), merging(...Array(1000).fill('A1:B1000000')));
    await expect(async () => rowsOf(book)).rejects.toThrow('past the limit');
  });
});
