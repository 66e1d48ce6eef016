import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { toCsv } from '../../src/files/csv.ts';
import { readDelimited } from '../../src/files/grids/delimited.ts';
import { readGrids } from '../../src/files/grids/read.ts';
import { runHere } from '../support/in-process.ts';
import { BOARD, folderWith } from '../support/joggle.ts';

const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), minLength: 1, maxLength: 6 });

/** The cells that could be formulas, to a spreadsheet that splits at commas, at semicolons or at tabs. */
function formulasIn(csv) {
  const cells = [...parse(csv, { bom: true }).flat(), ...csv.split(/[;\t\n]/)];
  return cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell) && !/^-(?:,|$)/.test(cell));
}

test('no text becomes a formula, whatever a spreadsheet splits at', () => {
  const cell = textOf(...'a;\t\n,"\' =+-@');
  fc.assert(fc.property(cell, cell, (first, second) => formulasIn(toCsv([[first, second]])).length === 0));
  expect(toCsv([['Ana;=1+1', 'Ana; Ben', '-', -2]])).toBe(`"Ana;'=1+1","Ana; Ben",-,-2\n`);
});

test('a name is read back as it was, even from a file of one column', () => {
  const name = textOf(...'a;|,"\' =-').filter((text) => text === text.trim());
  fc.assert(
    fc.property(name, fc.boolean(), (name, hasTeam) => {
      const rows = hasTeam
        ? [
            ['player', 'team'],
            [name, name],
          ]
        : [['player'], [name]];
      expect(readDelimited(toCsv(rows), 'players.csv').map(({ cells }) => cells)).toEqual(rows);
    }),
    { numRuns: 500 },
  );
});

test("names stay text in an event's files and results, and stay the same names", async () => {
  const names = ['Ana;=1+1', '=Ben', '_x0041_x0042_', "Cy;'@home"];
  const folder = folderWith({ 'players.csv': toCsv([['player'], ...names.map((name) => [name])]) });
  const read = (name) => readFileSync(join(folder, name));
  await runHere('tournament init @cup --players @players.csv --rounds 1', folder);
  await runHere('tournament print @cup', folder);
  expect((await runHere('tournament print @cup', folder)).stderr).not.toMatch(/template|AutoComplete/);
  const typed = read('cup/sheets/template.csv').toString().replaceAll(',,\n', ',,tear\n');
  const score = `score @cup ${folderWith({ 'typed.csv': typed })} --board ${BOARD}`;
  for (const ending of ['csv', 'json', 'xlsx']) await runHere(`${score} -o @scores.${ending}`, folder);

  for (const name of ['cup/players.csv', 'cup/schedule.csv', 'cup/sheets/template.csv', 'scores.csv']) {
    expect(formulasIn(read(name).toString()), name).toEqual([]);
  }
  const { players } = JSON.parse(read('scores.json').toString());
  expect(new Set(players.map(({ player }) => player))).toEqual(new Set(names));
  const workbook = read('scores.xlsx');
  expect(strFromU8(unzipSync(workbook)['xl/sharedStrings.xml'])).toContain('>_x005F_x0041_x005F_x0042_<');
  const grids = await readGrids({ name: 'scores.xlsx', bytes: workbook }, {});
  expect(grids[1].rows.flatMap(({ cells }) => cells)).toEqual(expect.arrayContaining(names.slice(0, 3)));
});
