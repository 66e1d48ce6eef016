// The sheet reader's accounts and findings, in words.
import { OTHER_KINDS } from '../codecs/sheets/other-kinds.ts';
import type { Hint } from '../core/hints.ts';
import type { FileAccount, FileReading, ReadingNote, SkipReason } from '../core/referee/reading.ts';
import type { DoubtfulCell, ReadingFinding } from '../core/review/reading-findings.ts';
import { listedBriefly, plural, quote } from '../core/wording.ts';
import type { Wording } from './findings/wording.ts';
import { type Front, withHints } from './hints.ts';

/** A longer list of lines or cells would bury the sentence that holds it. */
const MOST_LISTED = 8;

const SKIP_REASONS: Record<SkipReason, string> = {
  ...OTHER_KINDS,
  'lock-file': 'it is a lock file',
  'no-stored-values': 'its formulas have no stored values, so open it in a spreadsheet and save it again',
  'not-an-ordinary-file': 'it is no ordinary file',
  'other-purpose': 'it is read for another purpose',
  'picture-or-settings': 'it is no kind of file that holds sheets',
  'unknown-ending': 'if it holds sheets, save it as .xlsx, .ods, .csv or .txt',
};

const SKIP_HINTS: Partial<Record<SkipReason, Hint>> = {
  'holds-boards': { when: 'they are the boards of these games', setting: 'boards' },
  'holds-rulings': { when: 'they should apply', setting: 'rulings' },
};

/** A clause and its hint. Notes are joined into one sentence, so the last full stop is left to the caller. */
function clauseWithHint(clause: string, hint: Hint | undefined, front: Front): string {
  return hint ? withHints(`${clause}.`, [hint], front).slice(0, -1) : clause;
}

function describeSkip(reason: SkipReason, front: Front): string {
  return clauseWithHint(SKIP_REASONS[reason], SKIP_HINTS[reason], front);
}

function describeNote(note: ReadingNote, front: Front): string {
  switch (note.kind) {
    case 'first-line-is-word':
      return `the first line, ${quote(note.word)}, is read as a word`;
    case 'hidden-tab':
      return 'the tab is hidden, and counts all the same';
    case 'label-overruled':
      return `its name says ${note.label} ${note.inName}, but ${note.source} says ${note.inFile}, which is what counts`;
    case 'rules-followed':
      return `it is scored by its own rules (${note.text})`;
    case 'several-words':
      return `line ${note.line} is read as ${note.count} words`;
    case 'shares-game':
      return `it names no table, so its players are scored in one game with those of ${note.otherFile}`;
    case 'team-from-folder': {
      const hint: Hint = { when: 'the folders are not teams', setting: 'teamFolders', value: false };
      return clauseWithHint("its folder's name is taken for the team", hint, front);
    }
    case 'title':
      return `line ${note.line} is a title: ${quote(note.text)}`;
    case 'totals':
      return `a typist's total is left out on ${plural(note.lines.length, 'line')}: ${listedBriefly(note.lines.map(String), MOST_LISTED)}`;
    case 'unread-columns':
      return `not read: the column${note.headers.length > 1 ? 's' : ''} ${listedBriefly(note.headers.map(quote), MOST_LISTED)}`;
  }
}

/** An account as the JSON of `score` gives it. */
export function toFileReading(account: FileAccount, front: Front): FileReading {
  const file = account.name;
  if (account.kind === 'skipped') {
    return { file, layout: null, sheets: 0, words: 0, notes: [describeSkip(account.reason, front)] };
  }
  if (account.kind === 'sheets') {
    const { layouts, sheets, words } = account;
    const notes = account.notes.map((note) => describeNote(note, front));
    return { file, layout: layouts.join(', ') || 'no words yet', sheets, words, notes };
  }
  return { file, layout: account.kind, sheets: 0, words: 0, notes: account.remarks };
}

/**
 * The `files` of the command's JSON. The accounts of other files, such as boards, are only printed to standard error.
 */
export function readingsOfSheets(accounts: readonly FileAccount[], front: Front): FileReading[] {
  return accounts
    .filter(({ kind }) => kind === 'sheets' || kind === 'skipped')
    .map((account) => toFileReading(account, front));
}

export function describeReading({ file, layout, sheets, words, notes }: FileReading): string {
  if (layout === null) return `Skipped ${file}: ${notes.join('; ')}.`;
  if (['settings', 'teams', 'schedule', 'boards', 'rulings'].includes(layout)) return notes.join(' ');
  return `Read ${file}: ${[`${layout}, ${plural(sheets, 'sheet')}, ${plural(words, 'word')}`, ...notes].join('; ')}.`;
}

function describeCells(cells: readonly DoubtfulCell[]): string {
  const named = cells.map(({ address, text }) => (text ? `${address} (${quote(text)})` : address));
  return `${cells.length > 1 ? 'cells' : 'cell'} ${listedBriefly(named, MOST_LISTED)}`;
}

function andOthers(count: number): string {
  return count > 1 ? ` The same goes for ${plural(count - 1, 'other place')}.` : '';
}

function causeAndRemedy(finding: ReadingFinding): string {
  const { source } = finding;
  switch (finding.kind) {
    case 'file-skipped':
      return `${source} was skipped: ${SKIP_REASONS[finding.reason]}.`;
    case 'games-joined':
      return `The sheets at ${source} and at ${finding.otherSource} are scored as one game. If they are two, put their labels in their names, as in "round 1" or "table 2". If they are one, call them "part 1" and "part 2".`;
    case 'labels-apart': {
      const [one, other] = finding.typed.map(quote);
      return `${one} at ${source} and ${other} at ${finding.otherSource} are scored as two ${finding.label}s. If they are one, type them alike. If they are two, type them in the same way in boards and rulings.`;
    }
    case 'struck-cells':
      return `${source}: Text is struck through in ${describeCells(finding.cells)}, and still counts. Delete it if it should not.`;
    case 'error-cells':
      return `${source}: An error shows in ${describeCells(finding.cells)}, so nothing is read there. Type what the paper says.`;
    case 'formulas-without-values':
      return `${source}: A formula has no stored value in ${describeCells(finding.cells)}, so nothing is read there. Open the file in a spreadsheet and save it again.`;
    case 'swallowed-lines':
      return `${source}: Quotation marks make one cell of several lines, in ${describeCells(finding.cells)}. If the lines are rows, remove the marks.`;
    case 'hidden-rows': {
      const runs = finding.runs.map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
      return `${source}: Hidden rows still count (${listedBriefly(runs, MOST_LISTED)}). Delete them if they should not.`;
    }
    case 'title-or-words': {
      const outcome = {
        title: 'is left out as a title, but the player may have written it.',
        words: 'counts as written by the player, but it may be a title. If it is, delete it.',
        name: "is read as a player's name, but it may be a title. If it is, delete it. If not, add a colon after each name.",
      }[finding.readAs];
      return `${source}: ${quote(finding.text)} ${outcome}${andOthers(finding.count)}`;
    }
    case 'layout-doubtful':
      return `${source}: There is no header, and ${quote(finding.firstRow.join(', '))} could be names or words. It is read as ${finding.readAs}.${andOthers(finding.count)}`;
  }
}

export function readingWording(finding: ReadingFinding): Wording {
  const skipHint = finding.kind === 'file-skipped' ? SKIP_HINTS[finding.reason] : undefined;
  return { text: causeAndRemedy(finding), hints: skipHint ? [...finding.hints, skipHint] : finding.hints };
}
