// What an event's folder holds, whether it lies on a disk or was uploaded.
import { errorAt, JoggleError } from '../../core/errors.ts';
import { describeRuling, type Ruling } from '../../core/scorer/rulings.ts';
import type { GridOptions, InputFile } from '../../files/grids/grid.ts';
import { readGrids } from '../../files/grids/read.ts';
import type { Finding } from '../../review/findings.ts';
import { isReport } from '../../sheets/recognise.ts';
import { readRulings } from '../../sheets/rulings.ts';
import { countLinesOnlyIn, isCopyOfJournal, JOURNAL_FILE } from './journal.ts';
import type { EventSettings } from './settings.ts';

/** A file that is read only when it is needed. */
export interface UnreadFile {
  name: string;
  open(): InputFile;
}

export interface EventFolder {
  settings: EventSettings;
  /** The files that lie directly in it, less any that are known to have another purpose, such as its dictionary. */
  files: readonly UnreadFile[];
}

export const SHEETS_FOLDER = 'sheets';

/** The names of the typists' templates, which lie among the sheets. */
export const TEMPLATE_NAME = /^template(?:-.+)?\.csv$/;

const PARTS = ['teams', 'schedule', 'boards', 'rulings'] as const;

/** A part is one of the files of an event's folder, other than its settings, its journal and its sheets. */
export type Part = (typeof PARTS)[number];

/** Joggle writes CSV, and a spreadsheet may save it again as a workbook. */
const ENDINGS = ['csv', 'xlsx', 'ods'];

/** Whether a file of this name, directly in an event's folder, may be one of its parts. */
export function isOwnFile(name: string): boolean {
  return [...PARTS, 'players'].some((part) => ENDINGS.some((ending) => name.toLowerCase() === `${part}.${ending}`));
}

/** The name of a part's file, without its ending. Individuals are listed in a file of players. */
export function stemOfPart(part: Part, { individuals }: Pick<EventSettings, 'individuals'>): string {
  return part === 'teams' && individuals ? 'players' : part;
}

/** The files of one part, such as `boards.csv` and `boards.xlsx`. */
export function filesOf(part: Part, { files, settings }: EventFolder): UnreadFile[] {
  const stem = stemOfPart(part, settings);
  return ENDINGS.flatMap((ending) => files.filter(({ name }) => name.toLowerCase() === `${stem}.${ending}`));
}

/**
 * The file of teams or of the schedule. Unlike boards and rulings, these are never combined from several files, so the
 * first is used.
 */
export function mainFileOf(part: 'teams' | 'schedule', folder: EventFolder): UnreadFile {
  const [first] = filesOf(part, folder);
  if (first) return first;
  throw errorAt(
    `${stemOfPart(part, folder.settings)}.csv`,
    'bad-file',
    "There is no such file in the event's folder. Put it back.",
  );
}

const rulingKey = (ruling: Ruling): string => describeRuling(ruling).toLowerCase();

/** The rulings of `more` that `known` lacks. A ruling that was copied from one file to another counts once. */
export function newRulings(known: readonly Ruling[], more: readonly Ruling[]): Ruling[] {
  const unmatchedCounts = new Map<string, number>();
  for (const key of known.map(rulingKey)) unmatchedCounts.set(key, (unmatchedCounts.get(key) ?? 0) + 1);
  return more.filter((ruling) => {
    const left = unmatchedCounts.get(rulingKey(ruling)) ?? 0;
    unmatchedCounts.set(rulingKey(ruling), left - 1);
    return left <= 0;
  });
}

const MAY_HOLD_TYPING = /^[^.~].*\.(?:csv|tsv|txt|xlsx?|ods)$/i;

/** The usual names of files that organisers keep in an event's folder on purpose. These get no warning. */
const USUALLY_BESIDE =
  /^(?:read[ _-]?me|notes?|report|standings|results?|scores?|teams?|players|roster|disputed|queries)/i;

/** The rulings in a file, or `undefined` if it is not a file of rulings. */
async function rulingsIn(file: UnreadFile, options: GridOptions): Promise<Ruling[] | undefined> {
  try {
    return readRulings(file.name, await readGrids(file.open(), options), () => {});
  } catch (error) {
    if (error instanceof JoggleError) return undefined;
    throw error;
  }
}

async function isOwnReport(file: UnreadFile): Promise<boolean> {
  try {
    return await isReport(file.open().bytes);
  } catch (error) {
    if (error instanceof JoggleError) return false;
    throw error;
  }
}

/** The copies of the journal that hold something which it lacks. One that is only older can change no score. */
function conflictingJournals({ files }: EventFolder): Finding[] {
  const copies = files.filter(({ name }) => isCopyOfJournal(name));
  if (copies.length === 0) return [];
  const journal = files.find(({ name }) => name === JOURNAL_FILE)?.open().bytes ?? new Uint8Array();
  return copies.flatMap((copy): Finding[] => {
    const lines = countLinesOnlyIn(copy.open().bytes, journal);
    return lines > 0 ? [{ kind: 'journal-conflicts', source: copy.name, lines }] : [];
  });
}

/** Sheets, rulings or edits that were saved in the folder, but not where they are read. `applied` are the rulings that count. */
export async function strayFiles(
  folder: EventFolder,
  applied: readonly Ruling[],
  options: GridOptions,
): Promise<Finding[]> {
  const read = new Set([
    mainFileOf('teams', folder),
    mainFileOf('schedule', folder),
    ...filesOf('boards', folder),
    ...filesOf('rulings', folder),
  ]);
  const findings = conflictingJournals(folder);
  for (const file of folder.files.filter((file) => MAY_HOLD_TYPING.test(file.name) && !read.has(file))) {
    if (await isOwnReport(file)) continue;
    const rulings = await rulingsIn(file, options);
    const unapplied = newRulings(applied, rulings ?? []).length;
    if (unapplied > 0) findings.push({ kind: 'rulings-not-applied', source: file.name, rulings: unapplied });
    else if (!rulings && !USUALLY_BESIDE.test(file.name)) findings.push({ kind: 'stray-file', source: file.name });
  }
  return findings;
}
