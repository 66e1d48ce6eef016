// Queries about what one paper says: its words, their number, or its board.
import { describeAssumed } from '../../core/board/assumed-cells.ts';
import { type Board, formatBoard, formatFace } from '../../core/board/board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { describeVerdict } from '../../core/scorer/verdict.ts';
import { listed, listedBriefly, plural, quote } from '../../core/wording.ts';
import type { BoardChange } from '../../review/board-changes.ts';
import type { Effect } from '../../review/findings.ts';
import { inBrackets, type Wordings } from './wording.ts';

const MOST_EFFECTS = 4;
const MOST_GAINED = 5;

/** "Ana would gain 2 and Ben would lose 1" */
function describeEffects(effects: readonly Effect[], likely: boolean): string {
  if (effects.length === 0) return `nobody's points would change${likely ? ', but a tie-break could' : ''}`;
  const each = effects.map(
    ({ player, points }) => `${player} would ${points > 0 ? 'gain' : 'lose'} ${Math.abs(points)}`,
  );
  return listedBriefly(each, MOST_EFFECTS);
}

function describeChange({ columns, faces, hasDotlessI }: Board, change: BoardChange): string {
  const place = (cell: number): string => `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
  if (change.kind === 'face') {
    return `${place(change.cell)} were ${formatFace(change.face, hasDotlessI)} and not ${formatFace(faces[change.cell]!, hasDotlessI)}`;
  }
  if (change.kind === 'row-backwards') return `row ${change.row + 1} were turned round`;
  const [one, other] = change.swapped;
  if (change.kind === 'cells') return `${place(one)} and ${place(other)} were swapped`;
  return `${change.kind} ${one + 1} and ${other + 1} were swapped`;
}

const sizeOf = ({ rows, columns }: Pick<Board, 'rows' | 'columns'>): string => `${rows} by ${columns}`;

export const QUERY_WORDINGS: Wordings<
  'word-mistyped' | 'board-mistyped' | 'board-size' | 'board-assumed' | 'board-unread' | 'no-board' | 'count-mismatch'
> = {
  'word-mistyped'({ typed, who, source, verdict, span, suggestions, effects, likely }) {
    const fault = span === 2 ? 'may be one word' : `is ${describeVerdict(verdict)}`;
    const choices = suggestions.map((words) => (words.includes(' ') ? quote(words) : words));
    const ask = choices.length > 0 ? `Does the paper say ${listed(choices, 'or')}?` : 'Check it against the paper.';
    const condition = choices.length > 1 ? `If ${choices[0]}` : choices.length > 0 ? 'If so' : 'If it is mistyped';
    const rest = `${fault}. ${ask} ${condition}, ${describeEffects(effects, likely)}.`;
    return {
      text: `${quote(typed)}, from ${describePlayer(who)}${source ? ` at ${source}` : ''}, ${rest}`,
      question: `${quote(typed)} ${rest}`,
      typed,
      suggestion: suggestions[0],
    };
  },
  'board-mistyped'({ typed, suggestion, change, gained, effects, likely }) {
    const cause = `If ${describeChange(parseBoard(typed), change)}, ${listedBriefly(gained, MOST_GAINED)} would be on it.`;
    const ask = `Check whether it is ${suggestion}. If so, ${describeEffects(effects, likely)}.`;
    return { text: `The board may be mistyped. ${cause} ${ask}`, typed, suggestion };
  },
  'board-size': ({ board, usual }) => ({
    text: `The board is ${sizeOf(board)}, where others are ${sizeOf(usual)}. Check for a missing or extra row.`,
  }),
  'board-assumed': ({ board, source }) => ({
    text: `${describeAssumed(board)} Or confirm the board${inBrackets(source)} as it was read.`,
    typed: formatBoard(board),
  }),
  'board-unread': ({ source, fault }) => ({
    text: `The board${inBrackets(source)} can't be read. ${fault}`,
    atDesk: `The board${inBrackets(source)} can't be read. It can be typed beside any sheet of its game.`,
  }),
  'no-board': () => ({
    text: 'There is no board, so every word is taken to be on it. Type it among the boards, or in a board column.',
    atDesk: 'The board is not typed, so every word is taken to be on it. It can be typed beside any of its sheets.',
    hints: [
      { when: 'every game has the same board', setting: 'board' },
      { when: 'the boards are in a file of their own', setting: 'boards' },
    ],
  }),
  'count-mismatch'({ who, source, written, counted, swappedWith }) {
    const counts = `has ${plural(counted, 'word')} typed, but the count on its paper is ${written}.`;
    const remedy = swappedWith
      ? `That of ${describePlayer(swappedWith)} has it the other way round. Check whether the two are typed on each other's rows.`
      : counted < written
        ? 'Check for a word that was skipped, or two that were run together.'
        : 'Check for a word that was split, or that belongs to another sheet.';
    return {
      text: `The sheet of ${describePlayer(who!)}${inBrackets(source)} ${counts} ${remedy}`,
      question: `The sheet ${counts} ${remedy}`,
    };
  },
};
