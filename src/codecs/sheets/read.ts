// Reads files into sheets. Each grid goes through three steps: its rows are classified (classify.ts), a layout makes a
// plan that says which cells belong to which sheet (layouts/), and the words are taken from those cells (follow.ts).
// The sheets get their final round, leg and table once every file has been read (games.ts).
import { sum } from '../../core/collections.ts';
import { errorAt, JoggleError } from '../../core/errors.ts';
import { LABELS, toLabel, type toLabels, toLabelsAmong } from '../../core/game/labels.ts';
import { nameKey } from '../../core/game/names.ts';
import type { FileAccount, ReadingNote, SkipReason } from '../../core/referee/reading.ts';
import type { TypedSheet } from '../../core/referee/sheet.ts';
import type { ReadingFinding } from '../../core/review/reading-findings.ts';
import { filledCells, type Grid, TITLE_ROWS } from '../grids/grid.ts';
import { readGrids } from '../grids/read.ts';
import { classifyRows } from './classify.ts';
import type { Context } from './context.ts';
import { findDoubtfulCells, hasFormulasWithoutValues } from './doubtful-cells.ts';
import { type Failure, withoutSpoiledSheets } from './faults.ts';
import type { SheetFile } from './file-names.ts';
import { followPlans, type ReadStretch } from './follow.ts';
import { type FoundSheet, findJoinings, settleGames, toJoinedFinding } from './games.ts';
import { queryGuesses } from './guesses.ts';
import { contextOfTitle } from './headings.ts';
import { planHeaded } from './layouts/headed.ts';
import { BODY_SAMPLE, fieldsOfHeader, findHeader } from './layouts/header.ts';
import type { ReadOptions } from './options.ts';
import { OTHER_KINDS, whyNoSheets } from './other-kinds.ts';
import { areTeamFolders, contextOfLocation, isShareOfTyping, roundNamedBy, unexplainedNames } from './paths.ts';
import { type GridScope, newPlan, sourceOf, wholeSheet, withPlayer } from './plan.ts';
import { findStatedRules, type StatedRules } from './rules-column.ts';
import { type GridPlan, type Guess, planSections } from './sections.ts';

export interface SheetReading {
  sheets: TypedSheet[];
  /** One for each text file and for each tab. */
  accounts: FileAccount[];
  findings: ReadingFinding[];
  /** What could not be read. It is left out, so that the rest still gives standings. */
  failures: Failure[];
  /** One for each text file or tab that has a column of rules. */
  statedRules: StatedRules[];
  /**
   * Present if the sheets have labels that differ only in their wording, such as `Heat 1` and `Round 1`. The files of
   * boards and rulings must then have their labels read with this function, so that they match the sheets.
   */
  toLabels?: typeof toLabels;
}

/** A file that is skipped for one of these reasons may hold something that counts. */
const WORTH_A_WARNING: readonly SkipReason[] = ['unknown-ending', 'holds-rulings', 'no-stored-values'];

const NO_STORED_VALUES = 'Its formulas have no stored values. Open it in a spreadsheet and save it again.';

/** The plans for a grid, or the reason why it holds no sheets. `start` is what the file's name and folders say. */
function planGrid(grid: Grid, start: Context, scope: GridScope): GridPlan | SkipReason {
  const { rows } = grid;
  const { options } = scope;
  const top = classifyRows(rows, 0, TITLE_ROWS, options.isWord);
  const row = findHeader(top, rows, start, options);
  const headerIndex = row ? rows.findIndex(({ line }) => line === row.line) : -1;
  const header = row && {
    row,
    fields: fieldsOfHeader(row, rows.slice(headerIndex + 1, headerIndex + 1 + BODY_SAMPLE), options),
  };
  const reason = whyNoSheets(rows, header, start);
  if (reason) return reason;

  if (row) {
    const titles = newPlan(1, [], () => false);
    let context = start;
    for (const title of top.slice(0, top.indexOf(row))) {
      titles.notes.push({ kind: 'title', line: title.line, text: filledCells(title).join(' ') });
      context = { ...context, ...contextOfTitle(title, sourceOf(scope, title)) };
    }
    return { plans: [titles, ...planHeaded(rows, headerIndex, context, scope)], guesses: [] };
  }
  const classified = top.concat(classifyRows(rows, TITLE_ROWS, rows.length, options.isWord));
  if (classified.length > 0) return planSections(classified, start, scope);
  if (!start.player || grid.tab) return 'empty';

  // An empty file that is named after a player is a sheet still to come.
  const plan = newPlan(1, []);
  plan.stretches.push(wholeSheet(withPlayer(start, scope, plan), 1, []));
  return { plans: [plan], guesses: [] };
}

/**
 * Plans the grid. A workbook whose formulas were never calculated looks half empty, so if such a grid can't be planned,
 * the missing values are named as the cause.
 */
function planOrExplain(grid: Grid, start: Context, scope: GridScope): GridPlan | SkipReason {
  try {
    const planned = planGrid(grid, start, scope);
    const looksEmpty = planned === 'empty' || planned === 'no-word-column';
    return looksEmpty && hasFormulasWithoutValues(grid) ? 'no-stored-values' : planned;
  } catch (error) {
    if (!(error instanceof JoggleError) || !error.place || !hasFormulasWithoutValues(grid)) throw error;
    throw Object.assign(new JoggleError(error.code, `${error.message} ${NO_STORED_VALUES}`), {
      place: error.place,
      hints: error.hints,
    });
  }
}

/** The sheet's round, leg and table are still `null`. `settleGames` fills them in later. */
function toSheet({ stretch, words }: ReadStretch, index: number, file: string, gridName: string): TypedSheet {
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
    board,
    source,
    file,
    origin,
    tableCarried,
  };
  if (words) sheet.words = words;
  if (written !== undefined) sheet.written = written;
  return sheet;
}

/** A note for each label where the file's name says one thing and its cells say another. The cells win. */
function overruledLabels(start: Context, found: readonly FoundSheet[]): ReadingNote[] {
  return LABELS.flatMap((label): ReadingNote[] => {
    const inName = toLabel(label, start[label]);
    const overruling =
      inName &&
      found.find(({ context }) => context[label] !== start[label] && toLabel(label, context[label]) !== inName);
    if (!overruling) return [];
    return [
      {
        kind: 'label-overruled',
        label,
        inName,
        source: overruling.sheet.source,
        inFile: toLabel(label, overruling.context[label]),
      },
    ];
  });
}

function countSheets(sheets: readonly TypedSheet[]): number {
  const keyOf = (sheet: TypedSheet): string =>
    [sheet.round, sheet.leg, sheet.table, sheet.team, sheet.player].map((name) => nameKey(name ?? '')).join('\n');
  return new Set(sheets.filter(({ words }) => words).map(keyOf)).size;
}

/** The sheets in these files, whatever their layouts, with an account of each file and whatever is in doubt. */
export async function readSheets(files: readonly SheetFile[], options: ReadOptions): Promise<SheetReading> {
  const teamFolders = options.teamFolders !== false && areTeamFolders(files.filter((file) => !file.skipped));
  const accounts: FileAccount[] = [];
  const findings: ReadingFinding[] = [];
  const failures: Failure[] = [];
  const statedRules: StatedRules[] = [];
  const guesses: Guess[][] = [];
  const sheetsByAccount = new Map<Extract<FileAccount, { kind: 'sheets' }>, FoundSheet[]>();
  let wordsSoFar = 0;

  function skip(file: string, name: string, reason: SkipReason): void {
    accounts.push({ kind: 'skipped', file, name, reason });
    if (WORTH_A_WARNING.includes(reason)) findings.push({ kind: 'file-skipped', source: name, reason, hints: [] });
  }

  function readGrid(file: SheetFile, grid: Grid): void {
    const stated = findStatedRules(grid, options);
    if (stated) statedRules.push(stated);
    const start = contextOfLocation(file, grid.tab, teamFolders);
    const namedRound = options.findRound && roundNamedBy(file, grid.tab, options.findRound);
    if (namedRound) start.round ??= namedRound;
    const planned = planOrExplain(grid, start, { gridName: grid.name, isText: /\.te?xt$/i.test(grid.name), options });
    if (typeof planned === 'string') {
      skip(file.name, grid.name, planned);
      return;
    }
    const { plans } = planned;
    const { read: everyStretch, notes: readerNotes } = followPlans(plans, grid.name, wordsSoFar);
    const { sound: read, failures: spoiled } = withoutSpoiledSheets(everyStretch, plans, grid.name);
    failures.push(...spoiled);
    const unexplained = unexplainedNames(file, grid.tab);
    const isShare = isShareOfTyping(file, grid.tab);
    const found = read.map((entry, index) => ({
      sheet: toSheet(entry, index, file.name, grid.name),
      context: entry.stretch.context,
      unexplainedNames: unexplained,
      gridName: grid.name,
      isShareOfTyping: isShare,
    }));
    const distinctNotes = new Map(plans.flatMap((plan) => plan.notes).map((note) => [JSON.stringify(note), note]));
    const notes = [...distinctNotes.values(), ...readerNotes, ...overruledLabels(start, found)];
    if (grid.hidden) notes.unshift({ kind: 'hidden-tab' });
    if (teamFolders) notes.push({ kind: 'team-from-folder' });

    const words = sum(read.map((entry) => entry.words?.length ?? 0));
    const layouts = [...new Set(plans.flatMap((plan) => plan.layouts))];
    const account = { kind: 'sheets' as const, file: file.name, name: grid.name, layouts, sheets: 0, words, notes };
    accounts.push(account);
    sheetsByAccount.set(account, found);
    findings.push(...findDoubtfulCells(grid, plans));
    guesses.push(planned.guesses);
    wordsSoFar += words;
  }

  /**
   * Records a file or tab as unreadable. Input past a size limit, and a mistake in the options, end the run instead.
   */
  function setAside(source: string, error: unknown): void {
    if (!(error instanceof JoggleError) || error.code === 'too-large' || error.code === 'bad-usage') throw error;
    failures.push({ source, error });
  }

  async function readFile(file: SheetFile): Promise<void> {
    for (const grid of await readGrids(file.open(), options)) {
      try {
        readGrid(file, grid);
      } catch (error) {
        setAside(grid.name, error);
      }
    }
  }

  for (const file of files) {
    if (file.skipped) skip(file.name, file.name, file.skipped);
    else await readFile(file).catch((error) => setAside(file.name, error));
  }
  const found = [...sheetsByAccount.values()].flat();
  const labelsApart = settleGames(found, options.scheduleLabels);
  const accountsByName = new Map([...sheetsByAccount.keys()].map((account) => [account.name, account]));
  const joinings = options.isScheduled ? [] : findJoinings(found);
  for (const joining of joinings.filter(({ isSuspect }) => !isSuspect)) {
    const [first, second] = joining.sheets;
    accountsByName.get(second.gridName)!.notes.push({ kind: 'shares-game', otherFile: first.gridName });
  }
  const gameFindings = [...labelsApart, ...joinings.filter(({ isSuspect }) => isSuspect).map(toJoinedFinding)];
  for (const [account, own] of sheetsByAccount) account.sheets = countSheets(own.map(({ sheet }) => sheet));
  const sheets = found.map(({ sheet }) => sheet);
  return {
    sheets,
    accounts,
    failures,
    statedRules,
    toLabels: labelsApart[0] && toLabelsAmong(found.map(({ context }) => context)),
    findings: [...findings, ...gameFindings, ...queryGuesses(guesses.flat(), sheets, options)],
  };
}

/** The reasons worth giving when the only file was skipped, since they help the user to correct it. */
const NO_SHEETS_BECAUSE: Partial<Record<SkipReason, string>> = {
  ...OTHER_KINDS,
  'unknown-ending': 'its ending is not .xlsx, .ods, .csv or .txt',
};

/** Throws if there is nothing to score. `place` names what was read. */
export function requireSheets(place: string, { sheets, accounts, findings, failures }: SheetReading): void {
  if (failures[0] && !sheets.some(({ words }) => words)) throw failures[0].error;
  const uncalculated = findings.find(
    (finding) =>
      finding.kind === 'formulas-without-values' ||
      (finding.kind === 'file-skipped' && finding.reason === 'no-stored-values'),
  );
  if (uncalculated && !sheets.some(({ words }) => words?.length)) {
    throw errorAt(uncalculated.source, 'bad-sheets', `There are no words in this file. ${NO_STORED_VALUES}`);
  }
  if (sheets.length > 0) return;
  const [only, another] = accounts;
  const cause = only?.kind === 'skipped' && !another ? NO_SHEETS_BECAUSE[only.reason] : undefined;
  const remedy = 'Give a file with the columns player and word.';
  throw errorAt(place, 'bad-sheets', `There are no sheets here${cause ? `: ${cause}` : ''}. ${remedy}`);
}
