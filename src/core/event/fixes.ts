import { formatBoard } from '../game/board.ts';
import { labelsOf } from '../game/labels.ts';
import { parseBoard } from '../game/parse-board.ts';
import { toRuling } from '../referee/rulings.ts';
import type { Sheet } from '../referee/sheet.ts';
import type { Finding } from '../review/findings.ts';
import type { Edit } from './edits.ts';

/** The edits that would close a query, for each thing that the paper may turn out to say. */
export interface Fixes {
  /** One for each suggestion, the likeliest first. */
  corrections: { suggestion: string; edit: Edit }[];
  /**
   * The edit for when the paper says what was typed. It is absent if only a change to the typing can close the query.
   */
  confirmation?: Edit;
}

/** Queries that are about a sheet's name, labels or number of words. */
const ABOUT_A_SHEET = new Set<Finding['kind']>([
  'count-mismatch',
  'fits-other-board',
  'alone-in-game',
  'at-two-tables',
  'not-own-table',
  'seat-guessed',
  'sheets-alike',
  'names-alike',
]);

export function canConfirmSheet({ kind }: Finding): boolean {
  return ABOUT_A_SHEET.has(kind);
}

/** `sheet` is the one that the finding is about, if any. `source` says where the edits are made. */
export function fixesOf(finding: Finding, sheet: Sheet | undefined, source: string): Fixes {
  const confirm = (word?: string): Edit => ({
    kind: 'add-ruling',
    // The game's labels have been read already, and reading them again would turn `Heat 1` into `1`.
    ruling: toRuling({ ruling: 'confirm', word, ...finding.who, source }, () => labelsOf(finding.game ?? {})),
  });
  if (finding.kind === 'word-mistyped') {
    const { game, who, position, span, typed, suggestions } = finding;
    const corrections = suggestions.map((suggestion) => {
      const meant = suggestion.split(' ').map((word) => ({ typed: word, source }));
      const words = sheet!.words.toSpliced(position, span, ...meant);
      return {
        suggestion,
        edit: { kind: 'put-sheet', game, who, words, written: sheet!.written, source } satisfies Edit,
      };
    });
    return { corrections, confirmation: confirm(typed) };
  }
  if (finding.kind === 'board-mistyped') {
    const { game, typed, suggestion } = finding;
    const edit: Edit = { kind: 'put-board', game, board: parseBoard(suggestion), source };
    return { corrections: [{ suggestion, edit }], confirmation: confirm(typed) };
  }
  if (finding.kind === 'board-assumed') return { corrections: [], confirmation: confirm(formatBoard(finding.board)) };
  const confirmable = finding.kind === 'board-size' || canConfirmSheet(finding);
  return { corrections: [], confirmation: confirmable ? confirm() : undefined };
}
