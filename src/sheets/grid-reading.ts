// Reads one grid. Its rows are classified (classify.ts), a layout makes a plan that says which cells belong to which
// sheet (layouts/), and the words are taken from those cells (follow.ts). Every step records what it assumes.

import { casedBoard } from '../core/board/fit-board.ts';
import { entryOf, firstPlaceWhere } from '../core/collections.ts';
import { JoggleError } from '../core/errors.ts';
import { ENGLISH } from '../core/letters/alphabet.ts';
import { LABELS } from '../core/scorer/labels.ts';
import type { TypedSheet } from '../core/scorer/sheet.ts';
import { fieldOf } from '../files/grids/columns.ts';
import { type Grid, TITLE_ROWS } from '../files/grids/grid.ts';
import type { LayoutName, SkipReason } from './accounts.ts';
import { assumeAmongWords } from './among-words.ts';
import type { Assumption } from './assumptions.ts';
import { isNumberSign } from './cells.ts';
import { classifyRows, followsGap } from './classify.ts';
import { type Context, nestedIn } from './context.ts';
import { type Failure, withoutSpoiledSheets } from './faults.ts';
import { followPlans, lineOf, type ReadStretch } from './follow.ts';
import type { FoundSheet } from './games.ts';
import { contextOfTitle } from './headings.ts';
import { planHeaded } from './layouts/headed.ts';
import { BODY_SAMPLE, fieldsOfHeader, findHeader } from './layouts/header.ts';
import { assumeOfDoubtfulCells, assumeOfUnreadColumns, describesSheet, titlePlan } from './left-out.ts';
import { whyNoSheets } from './other-kinds.ts';
import type { Place } from './paths.ts';
import { type GridScope, type LabelClaim, newPlan, type Plan, sourceOf, wholeSheet, withPlayer } from './plan.ts';
import { assumeOfPlayers, joinContinued } from './players.ts';
import { planSections } from './sections.ts';
import { tidyRows } from './tidy.ts';

export const NO_STORED_VALUES = 'Its formulas have no stored values. Open it in a spreadsheet and save it again.';

export interface GridReading {
  layouts: LayoutName[];
  hasHeader: boolean;
  found: FoundSheet[];
  /** The labels that its folders, its name and its titles give. */
  claims: LabelClaim[];
  assumptions: Assumption[];
  failures: Failure[];
}

interface GridPlan {
  plans: Plan[];
  /** The labels in the titles above its header. It is absent if there is no header. */
  titles?: LabelClaim[];
}

/** A file called "notes" is no player's, but it may name its players itself. */
function planUnnamed(grid: Grid, start: Context, scope: GridScope): GridPlan | SkipReason {
  try {
    return planGrid(grid, { ...start, player: undefined }, scope);
  } catch (error) {
    if (error instanceof JoggleError && error.code !== 'too-large') return 'not-a-player';
    throw error;
  }
}

/** The plans for a grid, or the reason why it holds no sheets. `start` is what the file's name and folders say. */
function planGrid(grid: Grid, start: Context, scope: GridScope): GridPlan | SkipReason {
  const { rows } = grid;
  const top = classifyRows(rows, 0, TITLE_ROWS, scope.witnesses);
  const row = findHeader(top, rows, start, scope);
  const headerIndex = row ? rows.findIndex(({ line }) => line === row.line) : -1;
  const body = rows.slice(headerIndex + 1, headerIndex + 1 + BODY_SAMPLE);
  const reason = whyNoSheets(rows, row && { row, fields: fieldsOfHeader(row, body, start, scope) }, start);
  if (reason === 'not-a-player' && !scope.witnesses.hasSchedule) return planUnnamed(grid, start, scope);
  if (reason) return reason;

  if (row) {
    const plans: Plan[] = [];
    const titles: LabelClaim[] = [];
    let context = start;
    for (const title of top.slice(0, top.indexOf(row))) {
      const sets = contextOfTitle(title, sourceOf(scope, title));
      context = nestedIn(context, sets);
      plans.push(titlePlan(title, context, scope));
      const claim = { by: `the title on line ${title.line}`, scope: sourceOf(scope, title) };
      titles.push(...LABELS.flatMap((label) => (sets[label] ? { ...claim, label, typed: sets[label] } : [])));
    }
    return { plans: plans.concat(planHeaded(rows, headerIndex, context, scope)), titles };
  }
  const classified = top.concat(classifyRows(rows, TITLE_ROWS, rows.length, scope.witnesses));
  if (classified.length > 0) return { plans: planSections(classified, start, scope) };
  if (!start.player || grid.tab) return 'empty';

  // An empty file that is named after a player is a sheet still to come.
  const plan = newPlan(1, []);
  plan.stretches.push(wholeSheet(withPlayer(start, scope, plan), 1, []));
  return { plans: [plan] };
}

/**
 * Plans the grid. A workbook whose formulas were never calculated looks half empty, so if such a grid can't be planned,
 * the missing values are named as the cause.
 */
function planOrExplain(grid: Grid, start: Context, scope: GridScope): GridPlan | SkipReason {
  const lacksValues = (): boolean => grid.rows.some(({ doubts }) => doubts?.some(({ kind }) => kind === 'no-value'));
  try {
    const planned = planGrid(grid, start, scope);
    const looksEmpty = planned === 'empty' || planned === 'no-word-column';
    return looksEmpty && lacksValues() ? 'no-stored-values' : planned;
  } catch (error) {
    if (!(error instanceof JoggleError) || !error.place || !lacksValues()) throw error;
    throw Object.assign(new JoggleError(error.code, `${error.message} ${NO_STORED_VALUES}`), {
      place: error.place,
      hints: error.hints,
    });
  }
}

/** The sheet's round, leg and table are still `null`. games.ts fills them in once every file is read. */
function toSheet(
  { stretch, words }: ReadStretch,
  index: number,
  file: string,
  { gridName, options }: GridScope,
): TypedSheet {
  const { player, team = null, board } = stretch.context;
  const { line, isWhole, tableCarried = false, written } = stretch;
  const origin = isWhole ? `${gridName} ${index}` : gridName;
  const source = `${gridName}:${line}`;
  const sheet: TypedSheet = {
    round: null,
    leg: null,
    table: null,
    player,
    team,
    board: board && casedBoard(board, options.alphabet ?? ENGLISH),
    source,
    file,
    origin,
    tableCarried,
  };
  if (words) sheet.words = words;
  if (written !== undefined) sheet.written = written;
  return sheet;
}

/** The columns of a plan that are not read, and whose values may tell games apart. */
function dividingColumns({ headers = [], roleOf, layouts }: Plan, { options }: GridScope): number[] {
  if (layouts[0] === 'one column a player') return [];
  return [...Array(headers.length).keys()].filter((column) => {
    const header = headers[column]!;
    const isKnown =
      options.columns?.has(header.toLowerCase()) ||
      (fieldOf(header) && !/date|day/i.test(header)) ||
      describesSheet(header);
    return !roleOf(column) && !isKnown;
  });
}

/** A sheet's words under each value of these columns. A blank cell means the one above, which `above` remembers. */
function wordsByValue(
  { stretch, words = [] }: ReadStretch,
  plan: Plan,
  columns: readonly number[],
  above: string[],
): FoundSheet['unread'] {
  const wordsByLine = new Map<number, string[]>();
  for (const word of words) entryOf(wordsByLine, lineOf(word)!, () => []).push(word.typed);
  const rows = stretch.rows.slice(stretch.start, stretch.end);
  const unread = new Map<string, Map<string, string[]>>();
  for (const column of columns) {
    const byValue = new Map<string, string[]>();
    for (const { line, cells } of rows) {
      above[column] = cells[column] || (above[column] ?? '');
      for (const word of wordsByLine.get(line) ?? []) entryOf(byValue, above[column], () => []).push(word);
    }
    // A value that is new on most rows of a sheet numbers its words, or describes each.
    const header = plan.headers![column]!;
    const isNumbering =
      (rows.length > 1 && byValue.size * 2 > rows.length) ||
      (!stretch.isWhole && (header === '' || isNumberSign(header)) && byValue.has('1') && rows.length === 1);
    if (!isNumbering) unread.set(header || 'with no header', byValue);
  }
  return unread;
}

/** `wordsSoFar` is the number of words in the files before this one. `areNamesSure` is for a file that a room wrote. */
export function readGrid(
  typed: Grid,
  { file, place, wordsSoFar, areNamesSure }: { file: string; place: Place; wordsSoFar: number; areNamesSure: boolean },
  scope: GridScope,
): GridReading | SkipReason {
  const grid = { ...typed, rows: tidyRows(typed.rows, scope) };
  const planned = planOrExplain(grid, place.context, scope);
  if (typeof planned === 'string') return planned;
  const { plans, titles } = planned;
  const gridName = grid.name;
  if (!areNamesSure) joinContinued(plans.flatMap(({ stretches }) => stretches));
  const { byPlan, assumptions: ofTotals } = followPlans(plans, gridName, wordsSoFar);
  const { sound, failures } = withoutSpoiledSheets(byPlan.flat(), plans, gridName);
  const { read, assumptions: ofPlayers } = areNamesSure
    ? { read: sound, assumptions: [] }
    : assumeOfPlayers(sound, scope);

  const unread = new Map<ReadStretch, FoundSheet['unread']>();
  for (const [index, plan] of plans.entries()) {
    const [columns, above] = [dividingColumns(plan, scope), []];
    for (const entry of columns.length > 0 ? byPlan[index]! : [])
      unread.set(entry, wordsByValue(entry, plan, columns, above));
  }
  const kept = new Set(read);
  const breaks = [
    ...grid.rows.filter(({ cells }, index) => cells.length > 0 && followsGap(grid.rows, index)),
    ...plans,
    ...sound.filter((entry) => !kept.has(entry)).map(({ stretch }) => stretch),
  ]
    .map(({ line }) => line)
    .sort((a, b) => a - b);
  const found = read.map((entry, index): FoundSheet => {
    const { context, line, tableCarried, gapsToLeft = 0 } = entry.stretch;
    const block = `${firstPlaceWhere(breaks.length, (at) => breaks[at]! > line)} ${gapsToLeft}`;
    const sheet = toSheet(entry, index, file, scope);
    return {
      sheet,
      context,
      gridName,
      line,
      place,
      hasTableColumn: tableCarried !== undefined,
      block,
      unread: unread.get(entry),
    };
  });

  const assumptions = [
    ...plans.flatMap((plan, index) => [...plan.assumptions, ...assumeOfUnreadColumns(plan, byPlan[index]!, scope)]),
    ...ofTotals,
    ...ofPlayers,
    ...(areNamesSure ? [] : read.flatMap((entry) => assumeAmongWords(entry, entry === read.at(-1), scope))),
    ...assumeOfDoubtfulCells(grid, plans),
  ];
  const layouts = [...new Set(plans.flatMap((plan) => plan.layouts))];
  return {
    layouts,
    hasHeader: titles !== undefined,
    found,
    claims: [...place.claims, ...(titles ?? [])],
    assumptions,
    failures,
  };
}
