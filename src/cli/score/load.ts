import { labelsOf } from '../../core/scoring/labels.ts';
import { describeReading, type FileReading } from '../../core/scoring/reading.ts';
import { type Entries, scoreEntries } from '../../core/scoring/score.ts';
import type { ScoredGame, Scores, Warning } from '../../core/scoring/scores.ts';
import type { TypedBoard } from '../../core/scoring/sheet.ts';
import type { Solver } from '../../core/solver/solver.ts';
import { enterEvent } from '../../core/tournament/event.ts';
import { gamesSafeToShow } from '../../core/tournament/secrecy.ts';
import { readBoards } from '../../files/boards.ts';
import { type EventFolder, openEvent, strayFiles } from '../../files/event/folder.ts';
import { isEvent } from '../../files/event/settings.ts';
import { exists } from '../../files/io.ts';
import { readRulings } from '../../files/rulings.ts';
import { findSheetFiles } from '../../files/sheets/find.ts';
import { noSheets, readSheets } from '../../files/sheets/read.ts';
import { toChosenColumns } from '../../files/tables/columns.ts';
import { readTableFile } from '../../files/tables/read.ts';
import { usageError } from '../flags.ts';
import { boardFrom, gameFiles, refereeFrom } from '../game-flags.ts';
import type { ScoreFlags } from './flags.ts';

export interface Scored {
  scores: Scores & { files: FileReading[] };
  solver: Solver;
  title?: string;
  /** Every file that someone typed and that was looked at. */
  inputs: string[];
  /** Without a schedule nothing shows when a game is complete, so there are none. */
  safeGames(): ScoredGame[];
}

export function eventFolderIn(paths: readonly string[]): string | undefined {
  const [folder, another] = paths.filter(isEvent);
  if (another) throw usageError(`${folder} and ${another} are two events. Score one at a time.`);
  return folder;
}

async function boardsFrom(
  flags: ScoreFlags,
  event: EventFolder | undefined,
  note: (message: string) => void,
): Promise<TypedBoard[]> {
  if (flags.board) return [{ ...labelsOf({}), board: boardFrom(flags.board), source: '--board' }];
  const path = flags.boards ?? event?.paths.boards;
  return path ? readTableFile(path, readBoards, note) : [];
}

/** Reads everything that the arguments and flags name, and scores it. `note` hears how each file was read. */
export async function loadAndScore(
  paths: readonly string[],
  flags: ScoreFlags,
  note: (message: string) => void,
): Promise<Scored> {
  const folder = eventFolderIn(paths);
  const event = folder === undefined ? undefined : await openEvent(folder, note);
  const { solver, warnings: changes } = refereeFrom(flags, event?.settings, note);
  const boards = await boardsFrom(flags, event, note);
  const rulingsPath = flags.rulings ?? event?.paths.rulings;
  const rulings = rulingsPath ? await readTableFile(rulingsPath, readRulings, note) : [];

  const others = [
    flags.board,
    flags.boards,
    flags.rulings,
    ...gameFiles(flags),
    ...(event?.settings.dictionary ?? []),
  ].flatMap((path) => path ?? []);
  // Version control drops an empty folder, so a new event may have no sheets/ at all.
  const places = paths.flatMap((path) => (path === folder ? [event!.paths.sheets].filter(exists) : path));
  const files = findSheetFiles(places, others, event !== undefined);
  const { layout, teamFolders } = flags;
  const isWord = (text: string): boolean => solver.dictionary.has(text);
  const { sheets, readings, warnings } = await readSheets(files, {
    layout,
    teamFolders,
    columns: toChosenColumns(flags.column),
    isWord,
  });
  for (const reading of readings) note(describeReading(reading));
  if (!event && sheets.length === 0) throw noSheets(paths.join(', '));

  const strays: Warning[] = event ? strayFiles(event, [...others, ...paths, flags.output]) : [];
  const typed: Entries = { sheets, boards, rulings, warnings: [...changes, ...warnings, ...strays] };
  const { entries, progress } = event
    ? enterEvent(typed, event.directory, event.settings.pairing, solver.dictionary.language)
    : { entries: typed, progress: undefined };
  const scores = { ...scoreEntries(entries, solver), files: readings };
  const reports = new Set(
    readings
      .filter(({ layout, notes }) => layout === null && /report|no kind/.test(notes[0]!))
      .map(({ file }) => file.replace(/\[.*\]$/, '')),
  );
  return {
    scores,
    solver,
    title: event?.settings.name,
    inputs: [
      ...others,
      ...Object.values(event?.paths ?? {}),
      ...files.filter(({ name }) => !reports.has(name)).map(({ path }) => path),
    ],
    safeGames: () => (progress ? gamesSafeToShow(scores.games, progress, entries.boards) : []),
  };
}
