import { parseBoard } from '../core/board/parse-board.ts';
import { labelsOf } from '../core/scorer/labels.ts';
import { toRuling } from '../core/scorer/rulings.ts';
import type { Sheet } from '../core/scorer/sheet.ts';
import { canConfirm, type Finding } from '../review/findings.ts';
import { idOf } from '../review/identity.ts';
import type { Edit } from './edits.ts';

/** The edits that would close a query, for each thing that the paper may turn out to say. */
export interface Fixes {
  /** One for each suggestion, the likeliest first. */
  corrections: { suggestion: string; edit: Edit }[];
  /** The edit for when all is right as it stands. It is absent if a sheet is left out. */
  confirmation?: Edit;
}

/** How a query was put to someone: the id of its warning, and its words. */
export interface Asked {
  id: string;
  text?: string;
}

/**
 * A query on a word or a board is confirmed by that word or board, which still holds once a name is corrected. Any
 * other is confirmed by its id, with a note of what was asked.
 */
function confirmationOf(finding: Finding, source: string, asked: Asked): Edit {
  const isOfTyping = finding.kind === 'word-mistyped' || finding.kind === 'board-mistyped';
  const what = isOfTyping ? { word: finding.typed } : { word: asked.id, note: asked.text };
  // The game's labels have been read already, and reading them again would turn `Heat 1` into `1`.
  const ruling = toRuling({ ruling: 'confirm', ...what, ...finding.who, source }, () => labelsOf(finding.game ?? {}));
  return { kind: 'add-ruling', ruling };
}

function correctionsOf(finding: Finding, sheet: Sheet | undefined, source: string): Fixes['corrections'] {
  if (finding.kind === 'word-mistyped' && sheet) {
    const { game, who, position, span, suggestions } = finding;
    return suggestions.map((suggestion) => {
      const meant = suggestion.split(' ').map((word) => ({ typed: word, source }));
      const words = sheet.words.toSpliced(position, span, ...meant);
      return { suggestion, edit: { kind: 'put-sheet', game, who, words, written: sheet.written, source } };
    });
  }
  if (finding.kind !== 'board-mistyped') return [];
  const { game, suggestion } = finding;
  return [{ suggestion, edit: { kind: 'put-board', game, board: parseBoard(suggestion), source } }];
}

/** `sheet` is the one that the finding is about, if it can be corrected. `source` says where the edits are made. */
export function fixesOf(
  finding: Finding,
  sheet: Sheet | undefined,
  source: string,
  asked: Asked = { id: idOf(finding) },
): Fixes {
  return {
    corrections: correctionsOf(finding, sheet, source),
    confirmation: canConfirm(finding) ? confirmationOf(finding, source, asked) : undefined,
  };
}
