// Rows that open with their player's name: `Ana,tear,soil` or `Ana: tear, soil`.
import { groupBy } from '../../core/collections.ts';
import { nameKey } from '../../core/scorer/names.ts';
import { quote } from '../../core/wording.ts';
import { fieldOf } from '../../files/grids/columns.ts';
import type { Row } from '../../files/grids/grid.ts';
import { findLabels, onlyLabels } from '../../files/grids/labels.ts';
import { firstWordsOf, isBlankOrNumber, isNumber, isTotal } from '../cells.ts';
import {
  caseOf,
  evidenceOfNames,
  evidenceOfSheets,
  followsGap,
  hasSeveralWords,
  isMostly,
  isWide,
  splitNamedLine,
} from '../classify.ts';
import { type Context, carriedInto, splitTeam } from '../context.ts';
import {
  assumeContinued,
  CERTAIN,
  newPlan,
  type Plan,
  type Proposal,
  refusal,
  type Section,
  type SheetColumns,
  type Stretch,
  withPlayer,
} from '../plan.ts';

const AFTER_THE_NAME: SheetColumns = { first: 1, roles: ['word'], runsOn: true };

/** Refuses rows such as `Ana,1,tear`. The number may be a round, and ignoring it would merge different games. */
function refuseUnexplainedNumbers(rows: readonly Row[], section: Section): void {
  if (section.options.layout || !rows.every(({ cells }) => cells.length > 2 && /^\d+$/.test(cells[1]!))) return;
  const message = `There is no header to say what ${quote(rows[0]!.cells[1]!)} is. Add one such as player,round,word.`;
  throw refusal(section, rows[0]!, message, [{ when: 'the numbers mean nothing', setting: 'layout', value: 'rows' }]);
}

/**
 * Whether a line of text with no name is plainly more of the line above. It may instead open with a name that lacks its
 * colon, so its first word must be on the board, and not be typed as only the names are.
 */
function isWrapped(words: readonly string[], { context, rows, start }: Stretch, { witnesses }: Section): boolean {
  const [first = ''] = words;
  const [ownFirst = first] = firstWordsOf(rows[start]!.cells.slice(1).join(' '));
  const [nameFirst = ''] = firstWordsOf(context.player);
  const hasCapital = (word: string): boolean => caseOf(word) !== 'lower';
  if (hasCapital(first) !== hasCapital(nameFirst)) return !witnesses.isEntrant(first);
  return caseOf(first) === caseOf(ownFirst) && (words.length === 1 || witnesses.isPlayable(first, context));
}

/** `Ana` or `Ana round 2`. A table is not looked for, since the `T1` of `Ana T1` may be a team. */
function playerAndGame(name: string): Context {
  const { labels, rest } = /\d/.test(name) ? findLabels(name) : { labels: {}, rest: name };
  return (labels.round || labels.leg) && !labels.table ? { ...labels, ...splitTeam(rest) } : splitTeam(name);
}

/** Each row's first cell is a name. If it is blank, the row continues the one above. */
function planNamedRows(rows: readonly Row[], section: Section, areLines = false): Plan {
  refuseUnexplainedNumbers(rows, section);
  const plan = newPlan(rows[0]!.line, ['a name, then its words'], (column) =>
    column === 0 && !areLines ? 'label' : 'words',
  );
  const mostContinue = rows.filter(({ cells }) => !cells[0]).length * 2 >= rows.length;
  const isWhole = rows.some(
    ({ cells }) => cells.filter((cell) => !isBlankOrNumber(cell)).length > 2 || hasSeveralWords(cells[1] ?? ''),
  );
  // In one player's file, a row may open with its game, or with "Words".
  const contextOf = (name: string): Context =>
    onlyLabels(name) ?? (section.context.player && fieldOf(name) === 'word' ? {} : playerAndGame(name));
  let stretch: Stretch | undefined;
  let owner: Stretch['context'] | undefined;
  for (const [index, row] of rows.entries()) {
    const name = row.cells[0]!;
    if (isTotal(name) && row.cells.slice(1).every(isBlankOrNumber)) {
      plan.totalLines.push(row.line);
      stretch = undefined;
      continue;
    }
    if (name || !owner) owner = withPlayer(carriedInto(section.context, contextOf(name)), section, row);
    if (!name && stretch) {
      const words = firstWordsOf(row.cells.join(' '));
      const isAfterGap =
        followsGap(section.rows, index) &&
        (index > stretch.start + 1 || rows[stretch.start]!.cells.slice(1).some(Boolean));
      const isPlain = !isAfterGap && (areLines ? isWrapped(words, stretch, section) : mostContinue);
      if (!isPlain && words.length > 0) plan.assumptions.push(assumeContinued(row, owner, words, section));
    }
    if (name || !stretch) {
      stretch = {
        context: owner,
        line: row.line,
        rows,
        start: index,
        end: index,
        columns: AFTER_THE_NAME,
        isWhole,
        isNameByPlace: !areLines || caseOf(name) === 'lower',
      };
      plan.stretches.push(stretch);
    }
    stretch.end = index + 1;
  }
  return plan;
}

/** Names with a colon or a dash after them. */
export function proposeNamedLines(section: Section): Proposal | undefined {
  if (!splitNamedLine(section.rows[0]!)[0]) return undefined;
  const rows = section.rows.map((row) => ({ line: row.line, cells: splitNamedLine(row) }));
  // In a player's own file, a single line of this kind is a remark or a word, and names nobody.
  const isAlone = rows.length > 1 && rows.filter(({ cells }) => cells[0]).length === 1;
  if (isAlone && section.context.player) return undefined;
  return { choice: 'rows', evidence: CERTAIN, plan: () => planNamedRows(rows, section, true) };
}

/** The section without its first column, if that only numbers the rows or is blank. */
function withoutNumbering(section: Section): Section {
  const numbers = section.rows.map(({ cells }) => cells[0]!);
  const isNumbering =
    numbers.every((cell) => cell === '') ||
    numbers.every((cell, index) => Number.parseInt(cell, 10) === index + 1 && isNumber(cell));
  if (!isNumbering) return section;
  const rows = section.rows.map((row) => ({ ...row, cells: row.cells.slice(1) }));
  return { ...section, rows, sample: rows.slice(0, section.sample.length) };
}

/** The section with one cell again for each name such as `Cruz, Ben` that the roster has. */
function withWholeNames(section: Section): Section {
  const { witnesses } = section;
  const rows = section.rows.map((row) => {
    const [first, second] = row.cells;
    const name = `${first}, ${second}`;
    const isSplit = first && second && witnesses.isEntrant(name) && !witnesses.isEntrant(first);
    return isSplit ? { ...row, cells: [name, ...row.cells.slice(2)] } : row;
  });
  return { ...section, rows, sample: rows.slice(0, section.sample.length) };
}

/** Names in a column of their own. */
export function proposeNamedRows(numbered: Section): Proposal | undefined {
  const section = withWholeNames(withoutNumbering(numbered));
  const { sample, context, options, isText } = section;
  const named = sample.filter(({ cells }) => cells[0] && !isNumber(cells[0]));
  if (!isWide(sample) || named[0] !== sample[0]) return undefined;

  const names = named.map(({ cells }) => cells[0]!);
  const words = sample.flatMap(({ cells }) => cells.slice(1));
  const isOwnText = Boolean(context.player) && (isText || sample.length === 1);
  const couldBeWords =
    !names.some((name) => nameKey(name) === nameKey(context.player ?? '')) &&
    (Boolean(context.team) || !isMostly(names, (name) => !options.isWord(name)));
  const topCouldBeNames = sample.length > 1 && !sample[0]!.entries.some(options.isWord);
  const capitalsMayBeAutomatic =
    couldBeWords && (isOwnText || (topCouldBeNames && names.slice(1).every(options.isWord)));
  const question = {
    // A file of one line starts with a capital whether or not that is a name, so the capital is ignored.
    names: capitalsMayBeAutomatic && sample.length === 1 ? names.map((name) => name.toLowerCase()) : names,
    words,
    capitalsMayBeAutomatic,
    namesAreOptional: Boolean(context.player),
  };
  const sheets = [...groupBy(named, ({ cells }) => nameKey(cells[0]!)).values()].map((rows) =>
    rows.flatMap(({ cells }) => cells.slice(1)),
  );
  const evidence = evidenceOfNames(question, section) + evidenceOfSheets(sheets);
  return { choice: 'rows', evidence, plan: () => planNamedRows(section.rows, section) };
}
