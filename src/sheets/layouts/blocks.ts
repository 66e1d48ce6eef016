// Blocks of lines each under its player's name. Blank lines divide them, or else the names stand out.
import { best } from '../../core/collections.ts';
import { quote } from '../../core/wording.ts';
import { fieldOf } from '../../files/grids/columns.ts';
import { filledCells } from '../../files/grids/grid.ts';
import type { Assumption } from '../assumptions.ts';
import { firstWordsOf } from '../cells.ts';
import {
  asOneCell,
  type ClassifiedRow,
  caseOf,
  evidenceOfNames,
  evidenceOfSheets,
  isCapitalised,
  isMostly,
  isWide,
  TYPED_AS_NAMES,
} from '../classify.ts';
import { splitTeam } from '../context.ts';
import { newPlan, type Plan, type Proposal, type Section, wholeSheet } from '../plan.ts';

/** A sheet can be longer than the usual sample of rows, and this layout needs to see several. */
const ROWS_WEIGHED = 600;

type OpensBlock = (row: ClassifiedRow) => boolean;

function blocksOf(rows: readonly ClassifiedRow[], opensBlock: OpensBlock): ClassifiedRow[][] {
  const blocks: ClassifiedRow[][] = [];
  for (const row of rows) {
    if (blocks.length === 0 || opensBlock(row)) blocks.push([]);
    blocks.at(-1)!.push(row);
  }
  return blocks;
}

const nameIn = (row: ClassifiedRow): string => filledCells(row).join(', ');

function mayBeName(row: ClassifiedRow): boolean {
  const text = nameIn(row);
  const isOneName =
    row.cells.length === 1 || (row.cells.length <= 3 && row.cells.every((cell) => caseOf(cell) !== 'lower'));
  return isOneName && /^\p{L}[^\d:]*$/u.test(text) && fieldOf(text) !== 'points';
}

/** The ways to find where each block opens: after a blank line, or at a name among words that are typed otherwise. */
function waysToDivide({ rows, witnesses, context }: Section): OpensBlock[] {
  const nameCase = caseOf(nameIn(rows[0]!));
  const isTypedAsName = (row: ClassifiedRow): boolean => mayBeName(row) && caseOf(nameIn(row)) === nameCase;
  const namesStandOut = nameCase !== 'lower' && !isMostly(rows.slice(1, ROWS_WEIGHED), isTypedAsName);
  const isName: OpensBlock = (row) =>
    isTypedAsName(row) &&
    (witnesses.isEntrant(nameIn(row)) ||
      (namesStandOut &&
        (row.opensBlock || !witnesses.playable(firstWordsOf(nameIn(row)), context)[0] || row.cells[0]!.includes(' '))));
  // In a player's own file, a capital is more likely a title's, or that of a word such as "Paris".
  const names = rows.slice(0, ROWS_WEIGHED).filter(isName);
  const areSeveral =
    names.length > 2 || (names.length > 1 && names.every((row) => row.opensBlock || nameIn(row).includes(' ')));
  const isAfterGap: OpensBlock = (row) => row.opensBlock;
  return !context.player || (areSeveral && !context.team && !witnesses.isEntrant(context.player))
    ? [isName, isAfterGap]
    : [isAfterGap];
}

/** A name of several parts, above lines of as many words, may be a row of names whose columns are made with spaces. */
function assumeOneName([top, ...lines]: readonly ClassifiedRow[], { gridName, context }: Section): Assumption[] {
  const name = nameIn(top!);
  const parts = firstWordsOf(name).length;
  const rows = lines.slice(0, ROWS_WEIGHED).map((row) => firstWordsOf(nameIn(row)));
  if (parts < 2 || rows.length < 2 || rows[0]!.length !== parts || rows.some(({ length }) => length > parts)) return [];
  return [
    {
      gridName,
      line: top!.line,
      taken: `${quote(name)} is read as one player's name`,
      otherwise:
        'It may be several, each above a column. If so, put commas or tabs between the columns. If not, put a colon after it.',
      stake: { on: 'name', name, pieces: [{ words: rows.flat(), context }] },
    },
  ];
}

export function proposeBlocks(section: Section): Proposal | undefined {
  const { rows, context, options, isText } = section;
  // `Ana,Ben` above two columns is two names, and not one with a comma.
  if (!mayBeName(rows[0]!) || (rows[0]!.cells.length > 1 && !isText)) return undefined;
  const hasShape = (blocks: ClassifiedRow[][]): boolean =>
    (blocks.length > 1 || !context.player) &&
    !isMostly(blocks, ({ length }) => length === 1) &&
    blocks.every(([top]) => mayBeName(top!));
  const divisions = waysToDivide(section).map((opensBlock) => blocksOf(rows, opensBlock));
  const blocks = best(divisions.filter(hasShape), ({ length }) => length);
  if (!blocks || (blocks.length === 1 && isWide(rows) && rows[0]!.cells.length > 1)) return undefined;

  const weighed = blocks.filter(([top]) => top!.line < rows[0]!.line + ROWS_WEIGHED);
  const names = weighed.map(([top]) => nameIn(top!));
  const sheets = weighed.map((block) => block.slice(1, ROWS_WEIGHED).flatMap(({ entries }) => entries));
  const namesAreOptional = Boolean(context.player);
  const capitalsMayBeAutomatic =
    isText &&
    names.every((name) => isCapitalised(name) && options.isWord(name)) &&
    (namesAreOptional || blocks.length === 1);
  const question = { names, words: sheets.flat(), namesAreOptional, capitalsMayBeAutomatic };
  const evidence = evidenceOfNames(question, section) + evidenceOfSheets(sheets);
  if (blocks.length === 1 && evidence < TYPED_AS_NAMES) return undefined;
  const plan = (): Plan => ({
    ...newPlan(rows[0]!.line, ["one player's words"]),
    assumptions: blocks.flatMap((block) => assumeOneName(block, section)),
    stretches: blocks.map(([top, ...words]) => ({
      ...wholeSheet({ ...context, ...splitTeam(nameIn(top!)) }, (words[0] ?? top!).line, words.map(asOneCell)),
      isNameByPlace: true,
    })),
  });
  return { choice: 'rows', evidence, plan };
}
