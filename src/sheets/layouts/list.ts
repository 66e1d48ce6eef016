// One player's words, with the player named by the file or by a heading.
import { nameKey } from '../../core/scorer/names.ts';
import { quote } from '../../core/wording.ts';
import { fieldOf } from '../../files/grids/columns.ts';
import { firstWordsOf } from '../cells.ts';
import { asOneCell, hasTitleWord, isWide } from '../classify.ts';
import {
  LAYOUT_HINTS,
  newPlan,
  type Plan,
  type Proposal,
  refusal,
  type Section,
  wholeSheet,
  withPlayer,
} from '../plan.ts';

/**
 * Almost any file's name could be a player's, so the name counts for nothing, and the evidence comes from other signs.
 */
const EVIDENCE = {
  /** `Ana (Red)` is nearly always a player. */
  playerAndTeam: 6,
  /** One column, or lines of text, are how one player's words are usually typed. */
  usualShape: 3,
  /**
   * Only the file's name suggests a player. A spreadsheet of several columns may as well be called `Library` or `Final
   * (Hall)`.
   */
  nameAlone: 0,
};

/** A capital, at least four words and a full stop. */
const SENTENCE = /^\p{Lu}\p{Ll}*(?:,? [\p{L}'’]+){3,}[.!?](?: |$)/u;
/** Little words that are in most sentences, and too short to be on a sheet. */
const TOO_SHORT_TO_PLAY = /\b(?:a|is|of|to|in|by|on|at)\b/;
const SENTENCE_SAMPLE = 300;

export function planList(section: Section): Plan {
  const { context, options } = section;
  const rows = section.rows.map(asOneCell);
  const owner = withPlayer(context, section, rows[0]!);
  for (const row of options.layout ? [] : rows) {
    const text = row.cells[0]!;
    if (SENTENCE.test(text.slice(0, SENTENCE_SAMPLE)) && TOO_SHORT_TO_PLAY.test(text)) {
      const message = `${quote(text)} reads like a sentence. Move this file away from the sheets.`;
      throw refusal(section, row, message, [LAYOUT_HINTS.list]);
    }
  }
  const plan = newPlan(rows[0]!.line, ["one player's words"]);
  plan.stretches.push(wholeSheet(owner, rows[0]!.line, rows));
  const [word, another] = firstWordsOf(rows[0]!.cells[0]!);
  if (word && !another && (fieldOf(word) === 'word' || nameKey(word) === nameKey(owner.player))) {
    plan.assumptions.push({
      gridName: section.gridName,
      line: plan.line,
      taken: `the first line, ${quote(word)}, is read as a word`,
      otherwise: 'It may be a heading. If so, delete it.',
      hints: [{ ...LAYOUT_HINTS.list, when: 'the player wrote it' }],
      stake: { on: 'words', pieces: [{ words: options.layout === 'list' ? [] : [word], context }] },
    });
  }
  return plan;
}

export function proposeList(section: Section): Proposal | undefined {
  const { context, sample, isText } = section;
  if (!context.player) return undefined;
  const hasUsualShape = isText || sample.length === 1 || !isWide(sample);
  const isSurelyPlayer = section.witnesses.isEntrant(context.player) || (context.team && !hasTitleWord(context.player));
  const evidence = isSurelyPlayer ? EVIDENCE.playerAndTeam : hasUsualShape ? EVIDENCE.usualShape : EVIDENCE.nameAlone;
  return { choice: 'list', evidence, plan: () => planList(section) };
}
