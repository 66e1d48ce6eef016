// Plans a grid that has no header. The grid is divided into sections at headings such as `Round 2`. Each section then
// has its titles removed and its layout chosen, by itself.
import { filledCells } from '../files/grids/grid.ts';
import { findLabels, onlyLabels } from '../files/grids/labels.ts';
import { firstWordsOf, isPlainWord } from './cells.ts';
import { choosePlan } from './choose.ts';
import {
  type ClassifiedRow,
  caseOf,
  hasDate,
  hasSeveralWords,
  hasTitleWord,
  isMostly,
  SAMPLE_ROWS,
  splitNamedLine,
} from './classify.ts';
import { type Context, splitTeam, underHeading } from './context.ts';
import { contextOfLabelRow, contextOfTitle } from './headings.ts';
import { countKeyedRows } from './layouts/columns.ts';
import { titlePlan } from './left-out.ts';
import { type GridScope, newPlan, type Plan, type Section, sourceOf, wholeSheet, withPlayer } from './plan.ts';
import { judgeTitle } from './titles.ts';

/** If more than this share of the lines have points beside their words, `table 2` is read as a word worth 2 points. */
const SHARE_WITH_POINTS = 1 / 3;
/** A word and at most 3 points, which is the most that "table" or "round" is likely to earn. */
const WORD_WITH_POINTS = /^\p{L}+[\s,]+[0-3]$/u;
/** More rows than this above the sheets are not titles. */
const MOST_TITLE_ROWS = 30;

/** The lines that each open one player's words, as `Ana (Red)` does when it is alone on its line. */
function playerLines(rows: readonly ClassifiedRow[]): ClassifiedRow[] {
  const isPlayer = (cell: string): boolean =>
    !isPlainWord(cell) && /^\p{Lu}/u.test(cell) && /^\p{Lu}/u.test(splitTeam(cell).team ?? '');
  const lines = rows.filter(({ cells }) => isPlayer(cells[0]!));
  return lines.every(({ cells }) => cells.length === 1) ? lines : [];
}

/** The names that each stand above a player's games, as `Ana` does above `Round 1: tear soil`. One alone may be a title. */
function namesAboveGames(rows: readonly ClassifiedRow[]): ClassifiedRow[] {
  const isGame = (row?: ClassifiedRow): boolean =>
    row?.kind === 'named-line' && Boolean(onlyLabels(splitNamedLine(row)[0]));
  const names = rows.filter(
    (row, index) =>
      row.opensBlock && row.cells.length === 1 && /^\p{Lu}[^\d:]*$/u.test(row.cells[0]!) && isGame(rows[index + 1]),
  );
  return names.length > 1 ? names : [];
}

/**
 * Whether a row that spells a label, such as `leg,ten` or `round one`, is more likely to be words that a player wrote.
 */
function isRowOfWords(row: ClassifiedRow, sample: readonly ClassifiedRow[], isInSeries: boolean): boolean {
  const words = sample
    .filter((other) => other !== row)
    .flatMap(({ entries }) => firstWordsOf(entries.at(-1) ?? '').slice(-1));
  const isCasedUnlike = isMostly(words, (word) => caseOf(word) !== caseOf(row.entries[0]!));
  if (row.entries.length > 1) return !(row.opensBlock && (isCasedUnlike || isInSeries));
  const linesHaveSeveralWords = isMostly(sample, ({ entries }) => entries.length === 1 && hasSeveralWords(entries[0]!));
  return linesHaveSeveralWords && !isCasedUnlike && !isInSeries;
}

/** Finds the headings, such as `Round 2` or `Ana (Red)`, and gives each with the context that it sets. */
function findHeadings(rows: readonly ClassifiedRow[], scope: GridScope): Map<ClassifiedRow, Context> {
  const names = [...playerLines(rows), ...namesAboveGames(rows)];
  const headings = new Map<ClassifiedRow, Context>(names.map((row) => [row, splitTeam(row.cells[0]!)]));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const hasPoints = ({ cells }: ClassifiedRow): boolean =>
    /\p{L}{3}[\s,]+\d\d?$/u.test(cells.join().slice(-20)) && findLabels(cells.join()).rest !== '';
  const wordsHavePoints = sample.filter(hasPoints).length > sample.length * SHARE_WITH_POINTS;
  const spelledOut: ClassifiedRow[] = [];
  for (let index = countKeyedRows(rows); index < rows.length; index++) {
    const row = rows[index]!;
    if (row.cells.length === 1 && isPlainWord(row.cells[0]!)) continue;
    const isAmidWords = index > 0 && !headings.has(rows[index - 1]!);
    if (wordsHavePoints && isAmidWords && WORD_WITH_POINTS.test(row.cells.join())) continue;
    const labels = contextOfLabelRow(row, sourceOf(scope, row));
    if (!labels) continue;
    headings.set(row, labels);
    if (/^\p{L}{2,}(?:[ ,]+\p{L}{2,})+$/u.test(filledCells(row).join())) spelledOut.push(row);
  }
  // Spelled-out headings come as a series that starts at one. Players' words are very unlikely to do that.
  const isInSeries = spelledOut.length > 1 && /\b(?:one|first)\b/i.test(spelledOut[0]!.cells.join());
  for (const row of spelledOut) if (isRowOfWords(row, sample, isInSeries)) headings.delete(row);
  return headings;
}

function sectionOf(rows: readonly ClassifiedRow[], context: Context, scope: GridScope): Section {
  return { ...scope, rows, sample: rows.slice(0, SAMPLE_ROWS), context };
}

/**
 * Removes the titles from the top of a section, and gives what is left. A row is judged by comparing it with the rows
 * below. If a heading cuts the section short, `laterRows` supplies rows from after that heading.
 */
function takeTitles(section: Section, laterRows: readonly ClassifiedRow[], plans: Plan[]): Section {
  let rest = section;
  for (let taken = 0; taken < MOST_TITLE_ROWS && rest.rows.length > (laterRows.length > 0 ? 0 : 1); taken++) {
    const row = rest.rows[0]!;
    const rows = laterRows.length > 0 ? [...rest.rows, ...laterRows] : rest.rows;
    const title = judgeTitle(sectionOf(rows, rest.context, rest), sectionOf(rows.slice(1), rest.context, rest));
    if (!title) break;
    plans.push(titlePlan(row, rest.context, rest, title.mayBeOwn));
    rest = sectionOf(rest.rows.slice(1), { ...rest.context, ...title.sets }, rest);
  }
  return rest;
}

function planSection(titled: Section, plans: Plan[]): void {
  const section = takeTitles(titled, [], plans);
  plans.push(choosePlan(section));
}

/** Whether the rows above the first heading are only titles, such as the event's name. */
function areOnlyTitles(rows: readonly ClassifiedRow[], context: Context, heading: Context): boolean {
  const isTitle = ({ kind, entries }: ClassifiedRow): boolean =>
    kind === 'remark' ||
    (kind === 'plain' && entries.length === 1 && (hasTitleWord(entries[0]!) || /^\p{Lu}/u.test(entries[0]!))) ||
    (kind === 'plain' && hasTitleWord(entries[0] ?? '') && hasDate(entries.join()));
  return (!context.player || Boolean(heading.player)) && rows.length <= MOST_TITLE_ROWS && rows.every(isTitle);
}

export function planSections(rows: readonly ClassifiedRow[], start: Context, scope: GridScope): Plan[] {
  const plans: Plan[] = [];
  const headings = findHeadings(rows, scope);
  let context = start;
  let sectionStart = 0;
  const planSheetToCome = (row: ClassifiedRow): void => {
    const plan = newPlan(row.line, []);
    plan.stretches.push(wholeSheet(withPlayer(context, scope, row), row.line, []));
    plans.push(plan);
  };

  for (const [index, row] of rows.entries()) {
    const heading = headings.get(row);
    if (!heading) continue;
    let section = sectionOf(rows.slice(sectionStart, index), context, scope);
    const opensPlayers = heading.player && !headings.get(rows[sectionStart - 1]!)?.player && section.rows.length > 0;
    if ((sectionStart === 0 || opensPlayers) && areOnlyTitles(section.rows, context, heading)) {
      for (const title of section.rows) {
        plans.push(titlePlan(title, context, scope));
        context = { ...contextOfTitle(title, sourceOf(scope, title)), ...context };
      }
    } else {
      if (sectionStart === 0) {
        const laterRows = rows.slice(index, index + SAMPLE_ROWS).filter((other) => !headings.has(other));
        section = takeTitles(section, laterRows, plans);
        context = section.rows.length === 0 ? section.context : context;
      }
      if (section.rows.length > 0) planSection(section, plans);
      else if (heading.player && headings.get(rows[index - 1]!)?.player) planSheetToCome(rows[index - 1]!);
    }
    plans.push(newPlan(row.line, [], () => 'label'));
    context = underHeading(context, heading);
    sectionStart = index + 1;
  }
  if (sectionStart < rows.length) planSection(sectionOf(rows.slice(sectionStart), context, scope), plans);
  else if (context.player) planSheetToCome(rows.at(-1)!);
  return plans;
}
