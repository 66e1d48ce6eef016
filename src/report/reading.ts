// The sheet reader's accounts and findings, in words.

import type { Hint } from '../core/hints.ts';
import { capitalised, listedBriefly, plural } from '../core/wording.ts';
import type { FileAccount, FileReading, ReadingFinding, SkipReason } from '../sheets/accounts.ts';
import { OTHER_KINDS } from '../sheets/other-kinds.ts';
import { REPLACE_THE_FILE, type Wording } from './findings/wording.ts';
import { type Front, withHints } from './hints.ts';

/** A longer list of places would bury the sentence that holds it. */
const MOST_LISTED = 3;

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

/** An account as the JSON of `score` gives it. */
export function toFileReading(account: FileAccount, front: Front): FileReading {
  const file = account.name;
  if (account.kind === 'skipped') {
    return { file, layout: null, sheets: 0, words: 0, notes: [describeSkip(account.reason, front)] };
  }
  if (account.kind === 'sheets') {
    const { layouts, sheets, words } = account;
    const notes = account.notes.map((note) => clauseWithHint(note.text, note.hint, front));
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
  const found = sheets > 0 ? `${layout}, ${plural(sheets, 'sheet')}, ${plural(words, 'word')}` : 'no sheets';
  return `Read ${file}: ${[found, ...notes].join('; ')}.`;
}

export function readingWording(finding: ReadingFinding): Wording {
  const { source, hints } = finding;
  if (finding.kind === 'file-skipped') {
    const hint = SKIP_HINTS[finding.reason];
    return {
      text: `${source} was skipped: ${SKIP_REASONS[finding.reason]}.`,
      atDesk: `${source} is not read as sheets. If it holds sheets, type them at the desk. If it holds boards or rulings, drop it on Judge, under Typed files.`,
      hints: hint ? [hint] : [],
    };
  }
  const others = finding.places.slice(1);
  const elsewhere = others.length > 0 ? ` The same goes for ${listedBriefly(others, MOST_LISTED)}.` : '';
  const cause = `${source}: ${capitalised(finding.taken)}.${elsewhere}`;
  // Where `otherwise` opens with the other reading, that sentence has "may". The rest says how to edit the file.
  const otherReading = /^[^.]*\bmay\b[^.]*\./.exec(finding.otherwise)?.[0];
  const remedy = `If it is read wrongly, correct the sheet before you confirm this, or ${REPLACE_THE_FILE}.`;
  return {
    text: `${cause} ${finding.otherwise}`,
    atDesk: [cause, otherReading, remedy].filter(Boolean).join(' '),
    hints,
  };
}
