// Writes the typists' templates: CSV files with a row for each seat of the schedule, and blank cells for the words.
// They lie in the folder of sheets, so that what is typed into one is scored.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { groupBy } from '../../core/collections.ts';
import { describeGame, type GameLabels, LABELS } from '../../core/scorer/labels.ts';
import { listed } from '../../core/wording.ts';
import { writeAtomically } from '../../disk/atomic-file.ts';
import { exists, onFile } from '../../disk/io.ts';
import { BYTE_ORDER_MARK } from '../../files/byte-order-mark.ts';
import { type CsvLine, toCsv, toSpreadsheetCsv } from '../../files/csv.ts';
import { unguarded } from '../../files/formulas.ts';
import { TEMPLATE_NAME } from '../folder/folder.ts';
import type { ScheduledSeat } from '../seat.ts';
import { pathsIn } from './folder.ts';

const SEAT_COLUMNS = [...LABELS, 'team', 'player'] as const;
/** `written` comes first, so that a typist may run the words on into the cells to the right. */
const HEADER = [...SEAT_COLUMNS, 'written', 'words'];
const LONGEST_NAME = 40;

/** The cells that name a seat, as a template holds them. */
const seatKey = (cells: readonly string[]): string => JSON.stringify(cells.slice(0, SEAT_COLUMNS.length));

const rowOf = (seat: ScheduledSeat): CsvLine => [...SEAT_COLUMNS.map((column) => seat[column]), null, null];

const describeRounds = (rounds: readonly (string | null)[]): string =>
  listed(rounds.map((round) => describeGame({ round, leg: null, table: null })));

/** The rows below the header, or nothing if the file is no longer laid out as a template. */
function rowsIn(text: string): string[][] | undefined {
  const delimiter = /^\ufeff?round([,;\t])/.exec(text)?.[1];
  if (!delimiter) return undefined;
  try {
    const options = { delimiter, bom: true, relaxColumnCount: true, relaxQuotes: true, skipEmptyLines: true };
    const [header, ...rows] = parse(text, { ...options, cast: unguarded });
    return seatKey(header!) === seatKey(SEAT_COLUMNS) ? rows : undefined;
  } catch {
    return undefined;
  }
}

/** A round of the current schedule. `keys` holds the `seatKey` of each of its seats. */
interface Round {
  seats: ScheduledSeat[];
  keys: Set<string>;
}

/**
 * The rounds, keyed by their labels as they read back from a CSV file, which may differ from the labels in the
 * schedule.
 */
function roundsOf(schedule: readonly ScheduledSeat[]): Map<string, Round> {
  const written = parse(toCsv(schedule.map(rowOf)), { cast: unguarded });
  return new Map(
    Array.from(
      groupBy(schedule.keys(), (index) => written[index]![0]!),
      ([label, indexes]) => [
        label,
        {
          seats: indexes.map((index) => schedule[index]!),
          keys: new Set(indexes.map((index) => seatKey(written[index]!))),
        },
      ],
    ),
  );
}

/**
 * Removes from a template the rounds that no longer match the schedule, unless someone has typed in it. It gives the
 * rounds for which the template is still right.
 */
function pruneTemplate(path: string, rounds: ReadonlyMap<string, Round>, note: (message: string) => void): Round[] {
  const text = onFile(path, () => readFileSync(path, 'utf8'));
  const rows = rowsIn(text);
  if (!rows) {
    note(`Kept ${path} as it is. Its columns have changed, so it was not checked against the schedule.`);
    return [];
  }
  // A typed row may rightly differ from the schedule, as when it names a substitute. Scoring checks those.
  const isBlank = (row: string[]): boolean => row.slice(SEAT_COLUMNS.length).every((cell) => cell === '');
  const byRound = groupBy(rows, ([label]) => label!);
  const outdated = [...byRound.keys()].filter((label) =>
    byRound.get(label)!.some((row) => isBlank(row) && row.some(Boolean) && !rounds.get(label)?.keys.has(seatKey(row))),
  );
  const covered = [...rounds].flatMap(([label, round]) =>
    !outdated.includes(label) && (byRound.get(label)?.length ?? 0) >= round.seats.length ? round : [],
  );
  const textOf = (some: CsvLine[]): string => toSpreadsheetCsv([HEADER, ...some], text.startsWith(BYTE_ORDER_MARK));
  const isUntouched = rows.every(isBlank) && textOf(rows) === text;
  const kept = rows.filter(([label]) => !outdated.includes(label!));
  const stale = describeRounds(outdated);
  if (outdated.length === 0) return covered;
  if (!isUntouched) {
    note(
      `Warning: ${path} was typed in, so it is kept as it is, but its rows for ${stale} are out of date. Don't type in those.`,
    );
  } else {
    if (kept.length > 0) writeAtomically(path, textOf(kept));
    else onFile(path, () => rmSync(path));
    const done = kept.length > 0 ? `Took ${stale} out of ${path}` : `Removed ${path}`;
    note(`${done}, as its rows were blank and out of date. Any typist's copy of them is out of date too.`);
  }
  return covered;
}

/** Such as `template-for-3.csv`, or `template-for-3-version-2.csv` if that is taken. */
function freePath(folder: string, stem: string): string {
  for (let version = 1; ; version++) {
    const path = join(folder, `${stem}${version > 1 ? `-version-${version}` : ''}.csv`);
    if (!exists(path)) return path;
  }
}

/**
 * Makes sure that each wanted round has a template that agrees with the schedule. Nothing that was typed is ever
 * changed: a round that was drawn later, or drawn again, gets a file of its own.
 */
export function writeTemplates(
  eventFolder: string,
  schedule: readonly ScheduledSeat[],
  { isWanted, bom }: { isWanted: (game: GameLabels) => boolean; bom?: boolean },
  note: (message: string) => void,
): void {
  const folder = pathsIn(eventFolder).sheets;
  const names = onFile(folder, () => {
    mkdirSync(folder, { recursive: true });
    return readdirSync(folder).filter((name) => TEMPLATE_NAME.test(name));
  });
  const rounds = roundsOf(schedule);
  const covered = new Set(names.sort().flatMap((name) => pruneTemplate(join(folder, name), rounds, note)));
  const lacking = [...rounds.values()].filter((round) => !covered.has(round) && isWanted(round.seats[0]!));
  if (lacking.length === 0) return;

  const labels = lacking.map(({ seats }) => seats[0]!.round);
  const span = labels.length > 1 ? `${labels[0]} to ${labels.at(-1)}` : `${labels[0]}`;
  const suffix = span
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, LONGEST_NAME)
    .replace(/^-|-$/g, '');
  const isWhole = lacking.length === rounds.size;
  const path = freePath(folder, isWhole ? 'template' : `template-for-${suffix || 'a-later-round'}`);
  writeAtomically(path, toSpreadsheetCsv([HEADER, ...lacking.flatMap(({ seats }) => seats.map(rowOf))], bom));
  const scope = isWhole ? '' : ` for ${describeRounds(labels)}`;
  note(`Wrote ${path}${scope}: type each sheet's words, and the number in its box, into its row.`);
  note('Before typing sheets into a spreadsheet, turn off its AutoComplete, which can turn play into plays.');
}
