// Reads files into sheets. Each grid is read by itself (grid-reading.ts), and the sheets then get their round, leg and
// table (games.ts). Last, when every sheet and board is known, all that was assumed is judged (assumptions.ts).
import { groupBy, sum } from '../core/collections.ts';
import { errorAt, JoggleError } from '../core/errors.ts';
import { roundFinderFor, type toLabels, toLabelsAmong } from '../core/scorer/labels.ts';
import { nameKey } from '../core/scorer/names.ts';
import type { TypedSheet } from '../core/scorer/sheet.ts';
import { capitalised } from '../core/wording.ts';
import type { Grid } from '../files/grids/grid.ts';
import { readGrids } from '../files/grids/read.ts';
import type { FileAccount, ReadingFinding, ReadingNote, SkipReason } from './accounts.ts';
import { type Assumption, isSafe, sourceOfAssumption, toQuestions } from './assumptions.ts';
import { caseOf, isMostly } from './classify.ts';
import { assumeOfGames } from './divisions.ts';
import type { Failure } from './faults.ts';
import type { SheetFile } from './file-names.ts';
import { type FoundSheet, findDisagreements, pieceOf, setLabels } from './games.ts';
import { type GridReading, NO_STORED_VALUES, readGrid } from './grid-reading.ts';
import { asWords, NO_VALUE, sampleOf } from './left-out.ts';
import type { ReadOptions } from './options.ts';
import { OTHER_KINDS } from './other-kinds.ts';
import { areTeamFolders, type Place, placeOf } from './paths.ts';
import { assumeOfFurtherPages, assumeOfNumberedNames, assumeOfOnlyList } from './players.ts';
import { findStatedRules, type StatedRules } from './rules-column.ts';
import { Witnesses } from './witnesses.ts';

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

/** What became of one file or tab. */
interface Outcome {
  file: string;
  name: string;
  result: GridReading | SkipReason | JoggleError;
  /** Present if it was opened. `sample` is its first cells, which are kept if no header shows that they are sheets. */
  grid?: { place: Place; isHidden: boolean; sample: string[] };
}

/** A file that is skipped for one of these reasons may hold something that counts. */
const WORTH_A_WARNING: readonly SkipReason[] = ['unknown-ending', 'holds-rulings', 'no-stored-values'];
/** More notes on one file would tell nothing new. */
const MOST_NOTES = 10;
/** With fewer dictionary words than this, a column may be a cover's, and no list that a player wrote. */
const SHORTEST_LIST = 5;
const COLOUR = /^(?:red|orange|yellow|green|blue|purple|violet|pink|brown|black|white|gr[ae]y|gold|silver)\b/i;

const isRead = (result: Outcome['result']): result is GridReading => typeof result === 'object' && 'found' in result;

/** Gives a fault of a file as its result. Input past a size limit, and a mistake in the options, end the run instead. */
function asResult(error: unknown): JoggleError {
  if (!(error instanceof JoggleError) || error.code === 'too-large' || error.code === 'bad-usage') throw error;
  return error;
}

async function readFiles(
  files: readonly SheetFile[],
  options: ReadOptions,
  witnesses: Witnesses,
): Promise<{ outcomes: Outcome[]; statedRules: StatedRules[] }> {
  const teamFolders = options.teamFolders !== false && areTeamFolders(files.filter((file) => !file.skipped));
  const findRound = options.schedule && roundFinderFor(options.schedule);
  const outcomes: Outcome[] = [];
  const statedRules: StatedRules[] = [];
  let wordsSoFar = 0;

  const outcomeOf = (file: SheetFile, grid: Grid): Outcome => {
    const place = placeOf(file, grid.tab, teamFolders, findRound);
    const scope = { gridName: grid.name, isText: /\.te?xt$/i.test(grid.name), options, witnesses };
    let result: Outcome['result'];
    try {
      const stated = findStatedRules(grid, options);
      if (stated) statedRules.push(stated);
      result = readGrid(
        grid,
        { file: file.name, place, wordsSoFar, areNamesSure: stated?.checksum !== undefined },
        scope,
      );
    } catch (error) {
      result = asResult(error);
    }
    if (isRead(result)) wordsSoFar += sum(result.found.map(({ sheet }) => sheet.words?.length ?? 0));
    const sample = isRead(result) && result.hasHeader ? [] : sampleOf(grid);
    return { file: file.name, name: grid.name, result, grid: { place, isHidden: Boolean(grid.hidden), sample } };
  };
  for (const file of files) {
    try {
      if (file.skipped) outcomes.push({ file: file.name, name: file.name, result: file.skipped });
      else for (const grid of await readGrids(file.open(), options)) outcomes.push(outcomeOf(file, grid));
    } catch (error) {
      outcomes.push({ file: file.name, name: file.name, result: asResult(error) });
    }
  }
  return { outcomes, statedRules };
}

/** The assumption that a grid holds no sheet, such as a cover or a list of the teams. */
function assumeNoSheets({ name, grid }: Outcome, why: string): Assumption {
  return {
    gridName: name,
    taken: `it is skipped, because ${why}`,
    otherwise:
      'It has words of a board, so it may hold sheets. If it does, give it the header player,words. If not, move it away.',
    stake: { on: 'left-out', cells: asWords(grid!.sample, grid!.place.context) },
  };
}

/** Whether a grid that has no header, or can't be read, is only a cover: it has no word of any board, and is no list. */
function isCover(outcome: Outcome, witnesses: Witnesses): boolean {
  const { result, grid } = outcome;
  if (!grid?.sample[0] || typeof result === 'string') return false;
  const isWord = (cell: string): boolean => witnesses.isWord(cell);
  if (grid.sample.length >= SHORTEST_LIST && isMostly(grid.sample, isWord)) return false;
  if (!isRead(result) && result.code !== 'bad-sheets') return false;
  if (isRead(result)) {
    const isSheet = ({ sheet, context }: FoundSheet): boolean => {
      const words = sheet.words?.map(({ typed }) => typed);
      if (witnesses.isEntrant(sheet.player) || !words) return witnesses.isEntrant(sheet.player);
      const isTypedAsList = words.every((word) => caseOf(word) === caseOf(words[0]!) && caseOf(word) !== 'capitalised');
      return isTypedAsList || witnesses.playable(words, context).length * 2 > words.length;
    };
    if (result.found.some(isSheet)) return false;
  }
  return isSafe(assumeNoSheets(outcome, ''), witnesses);
}

/** What is assumed of a grid as a whole. */
function assumeOfGrid(outcome: Outcome, options: ReadOptions): Assumption[] {
  const { name: gridName, result, grid } = outcome;
  if (result === 'no-word-column' || result === 'not-a-player') return [assumeNoSheets(outcome, OTHER_KINDS[result])];
  if (!isRead(result) || !grid) return [];
  const assumptions: Assumption[] = [];
  if (grid.isHidden) {
    const otherwise = 'If it should count, show it. If not, delete it.';
    assumptions.push({
      gridName,
      taken: 'the tab is hidden, and counts like the others',
      otherwise,
      stake: { on: 'words', pieces: result.found.map(pieceOf) },
    });
  }
  const { teamFolder, context } = grid.place;
  if (teamFolder) {
    const isSure = options.teamFolders === true || COLOUR.test(teamFolder) || context.table !== undefined;
    assumptions.push({
      gridName,
      taken: "its folder's name is taken for the team",
      otherwise:
        'The folders may be games. If they are teams, name them as in "Team Red". If they are games, name them as in "Table 1".',
      hints: [{ when: 'the folders are not teams', setting: 'teamFolders', value: false }],
      stake: isSure ? { on: 'nothing' } : { on: 'owner', pieces: result.found.map(pieceOf) },
    });
  }
  return assumptions;
}

function toNotes(safe: readonly Assumption[]): ReadingNote[] {
  const distinct = [...groupBy(safe, ({ taken }) => taken).values()].map(([first]) => first!);
  return distinct.slice(0, MOST_NOTES).map(({ taken, hints, isRoutine }) => ({
    text: taken,
    hint: hints?.find(({ value }) => value === false),
    isRoutine,
  }));
}

function toAccount(
  { file, name, result }: Outcome,
  safe: readonly Assumption[],
  isKept: (found: FoundSheet) => boolean,
): FileAccount[] {
  if (typeof result === 'string') return [{ kind: 'skipped', file, name, reason: result }];
  if (!isRead(result)) return [];
  const typed = result.found.filter(isKept).flatMap(({ sheet }) => (sheet.words ? sheet : []));
  const keyOf = (sheet: TypedSheet): string =>
    [sheet.round, sheet.leg, sheet.table, sheet.team, sheet.player].map((name) => nameKey(name ?? '')).join('\n');
  const [sheets, words] = [new Set(typed.map(keyOf)).size, sum(typed.map(({ words }) => words!.length))];
  return [{ kind: 'sheets', file, name, layouts: result.layouts, sheets, words, notes: toNotes(safe) }];
}

/** The sheets in these files, whatever their layouts, with an account of each file and whatever is in doubt. */
export async function readSheets(files: readonly SheetFile[], options: ReadOptions): Promise<SheetReading> {
  const witnesses = new Witnesses(options);
  const { outcomes, statedRules } = await readFiles(files, options, witnesses);
  const readings = (): GridReading[] => outcomes.map(({ result }) => result).filter(isRead);
  for (const { context } of readings().flatMap(({ found }) => found)) witnesses.learnBoard(context);
  // A file that is all there is to score is no cover, and its own fault says more.
  for (const outcome of outcomes.length > 1 ? outcomes : [])
    if (isCover(outcome, witnesses)) outcome.result = 'no-words';

  const everyFound = readings().flatMap(({ found }) => found);
  const labelled = setLabels(everyFound, options.schedule);
  const failures = outcomes.flatMap(({ name, result }): Failure[] =>
    result instanceof JoggleError ? [{ source: name, error: result }] : isRead(result) ? result.failures : [],
  );
  // Neither of two labels that disagree wins. Their sheets wait, unless it makes no difference.
  const waiting = new Set<FoundSheet>();
  const agreed = findDisagreements(readings()).flatMap(({ assumption, sheets, label }) => {
    if (isSafe(assumption, witnesses)) {
      // A table that is in doubt is left to the schedule.
      if (label === 'table') for (const { sheet } of sheets) sheet.tableCarried = true;
      return assumption;
    }
    const message = `${capitalised(assumption.taken)}. ${assumption.otherwise}`;
    if (!waiting.has(sheets[0]!))
      failures.push({
        source: assumption.gridName,
        error: errorAt(sourceOfAssumption(assumption), 'bad-sheets', message),
      });
    for (const sheet of sheets) waiting.add(sheet);
    return [];
  });
  const found = everyFound.filter((sheet) => !waiting.has(sheet));
  const roomGrids = new Set(statedRules.flatMap(({ checksum, gridName }) => (checksum ? gridName : [])));
  const typed = found.filter(({ gridName }) => !roomGrids.has(gridName));

  const assumptions = [
    ...outcomes.flatMap((outcome) => [
      ...assumeOfGrid(outcome, options),
      ...(isRead(outcome.result) ? outcome.result.assumptions : []),
    ]),
    ...agreed,
    ...labelled.assumptions,
    // A schedule says who plays whom, however the typists shared out the sheets.
    ...(witnesses.hasSchedule ? [] : assumeOfGames(found)),
    ...assumeOfNumberedNames(typed, witnesses),
    ...assumeOfFurtherPages(typed),
    ...(options.layout === 'list' ? [] : assumeOfOnlyList(found)),
  ];
  const judged = groupBy(assumptions, (assumption) => isSafe(assumption, witnesses));
  const safeByGrid = groupBy(judged.get(true) ?? [], ({ gridName }) => gridName);
  const skipped = outcomes.flatMap(({ name, result }): ReadingFinding[] =>
    typeof result === 'string' && WORTH_A_WARNING.includes(result)
      ? [{ kind: 'file-skipped', source: name, reason: result, hints: [] }]
      : [],
  );
  return {
    sheets: found.map(({ sheet }) => sheet),
    accounts: outcomes.flatMap((outcome) =>
      toAccount(outcome, safeByGrid.get(outcome.name) ?? [], (sheet) => !waiting.has(sheet)),
    ),
    failures,
    statedRules,
    toLabels: labelled.hasClash ? toLabelsAmong(found.map(({ context }) => context)) : undefined,
    findings: [...skipped, ...toQuestions(judged.get(false) ?? [])],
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
  const uncalculated = findings.find((finding) =>
    finding.kind === 'file-skipped' ? finding.reason === 'no-stored-values' : finding.taken.startsWith(NO_VALUE),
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
