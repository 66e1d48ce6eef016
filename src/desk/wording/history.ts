// The wording of the desk's history, and of the buttons that answer a query.

import { formatBoard } from '../../core/board/board.ts';
import { countLabels, describeGame } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import type { WrittenWord } from '../../core/scorer/sheet.ts';
import { listed, listedBriefly, plural, quote } from '../../core/wording.ts';
import { rulingLine } from '../../report/score-text.ts';
import type { Finding } from '../../review/findings.ts';
import { isReadingFinding } from '../../sheets/accounts.ts';
import type { Edit, PutSheetEdit } from '../../tournament/edits.ts';
import type { Entry } from '../../tournament/journal.ts';
import type { Answer } from '../actions/answers.ts';
import { moveIn } from '../actions/moving.ts';
import type { DeskState } from '../actions/state.ts';
import { changedWords, contentOfEdit } from '../actions/typing.ts';
import type { Choice, HistoryItem } from '../protocol.ts';

/** An item of the history names at most this many words of a sheet, and describes at most this many edits. */
const MOST_LISTED = 6;

const listWords = (words: readonly WrittenWord[]): string =>
  listedBriefly(
    words.map(({ typed }) => quote(typed)),
    MOST_LISTED,
  );

function describeSheet(edit: PutSheetEdit, { edits, inverse }: Entry, state: DeskState): string {
  const from = moveIn(edits)?.removal;
  const whose = ({ who, game }: Pick<PutSheetEdit, 'who' | 'game'>): string =>
    `${describePlayer(who)} in ${describeGame(game)}`;
  if (from) return `Moved the sheet of ${whose(from)} to ${whose(edit)}.`;
  const sheet = `the sheet of ${whose(edit)}`;
  const earlier = inverse?.find((other) => other.kind === 'put-sheet');
  const before = earlier ? contentOfEdit(earlier) : edit.replaces && state.findSeat(edit.game, edit.who)?.inFiles;
  if (!before) return `Typed ${sheet}: ${plural(edit.words.length, 'word')}.`;
  const { added, removed } = changedWords(before.words, edit.words, state);
  const changes = [
    before.player !== edit.who.player && `it was ${before.player}'s`,
    added[0] && removed[0] && `${listWords(removed)} became ${listWords(added)}`,
    added[0] && !removed[0] && `added ${listWords(added)}`,
    !added[0] && removed[0] && `removed ${listWords(removed)}`,
    before.written !== edit.written && `its count became ${edit.written ?? 'blank'}`,
  ].filter(Boolean);
  return changes[0] ? `Changed ${sheet}: ${changes.join('; ')}.` : `Kept ${sheet} as it was.`;
}

function describeConfirmation(ruling: Ruling): string {
  if (ruling.note) return `Confirmed, and changed nothing: ${ruling.note}`;
  const sheetOrBoard = ruling.player ? 'the sheet as typed' : 'the board as typed';
  const what = ruling.word ? `that the paper says ${quote(ruling.word)}` : sheetOrBoard;
  const where = [describePlayer(ruling), countLabels(ruling) > 0 && describeGame(ruling)].filter(Boolean).join(', ');
  return `Confirmed ${what}${where && ` (${where})`}.`;
}

function describeEdit(edit: Edit, entry: Entry, state: DeskState): string {
  switch (edit.kind) {
    case 'put-sheet':
      return describeSheet(edit, entry, state);
    case 'remove-sheet':
      return `Took back the desk's sheet of ${describePlayer(edit.who)} in ${describeGame(edit.game)}.`;
    case 'put-board':
      return `${edit.revision === 1 ? 'Typed' : 'Changed'} the board of ${describeGame(edit.game)}: ${formatBoard(edit.board)}.`;
    case 'remove-board':
      return `Took back the desk's board of ${describeGame(edit.game)}.`;
    case 'add-ruling':
      return edit.ruling.ruling === 'confirm'
        ? describeConfirmation(edit.ruling)
        : `Ruled: ${rulingLine(edit.ruling)}.`;
    case 'remove-ruling':
      return `Took back the ruling: ${rulingLine(edit.ruling)}.`;
    case 'add-substitute':
      return `Added ${describePlayer(edit.who)} as a substitute.`;
    case 'rename':
      return `Corrected the name of ${describePlayer(edit.who)} to ${edit.to}.`;
    case 'second-typing': {
      const sheet = `the sheet of ${describePlayer(edit.who)} in ${describeGame(edit.game)}`;
      const sentenceByState = {
        wanted: `Asked for a second typing of ${sheet}.`,
        typed: `Typed ${sheet} a second time.`,
        settled: `Kept the first typing of ${sheet}.`,
      };
      return sentenceByState[edit.state];
    }
  }
}

function describeEntry(entry: Entry, state: DeskState): string {
  const { edits, undoes = [], announces, files, draw } = entry;
  if (draw) return draw.notes.join(' ');
  if (announces) return 'Announced the result.';
  if (files) return `Added ${listed(files)}.`;
  // When a sheet is given to another player, the same entry removes the old player's sheet. That needs no sentence.
  const described = edits.some(({ kind }) => kind === 'put-sheet')
    ? edits.filter(({ kind }) => kind !== 'remove-sheet')
    : edits;
  const sentences = described.slice(0, MOST_LISTED).map((edit) => describeEdit(edit, entry, state));
  if (described.length > MOST_LISTED) sentences.push(`And ${described.length - MOST_LISTED} more.`);
  return [...undoes.map((number) => `Undid edit ${number}.`), ...sentences].join(' ');
}

export function toHistoryItem(entry: Entry, undone: ReadonlySet<number>, state: DeskState): HistoryItem {
  const { number, time, by } = entry;
  return {
    number,
    time,
    by: by.name,
    what: describeEntry(entry, state),
    undone: undone.has(number),
    changesDraw: entry.draw !== undefined,
  };
}

/** The text by which a page says which answer was chosen. */
export function choiceOf({ kind, value }: Answer): string {
  return value === undefined ? kind : `${kind} ${value}`;
}

const CONFIRM_LABELS: Partial<Record<Finding['kind'], string>> = {
  'no-board': 'Score it with no board',
  'sheets-forfeited': 'The forfeit stands',
  'ruling-unused': 'It is not needed',
  'stage-outdated': 'The draw stands',
  'player-renamed': 'They are one person',
  'seat-not-scheduled': 'The schedule is right',
  'stray-file': 'It is not needed',
  'rulings-not-applied': 'They are not needed',
  'rulings-missing': 'None is lost',
  'journal-conflicts': 'Nothing is missing',
  'dictionary-changed': 'Use the changed dictionary',
};

function confirmLabel(finding: Finding): string {
  if (finding.kind === 'word-mistyped') return `The paper says ${finding.typed}`;
  if (isReadingFinding(finding)) return 'It is read rightly';
  return CONFIRM_LABELS[finding.kind] ?? 'It is right as typed';
}

export function toChoice(answer: Answer, finding: Finding): Choice {
  const labels: Record<Answer['kind'], string> = {
    correct: `It says ${answer.value}`,
    confirm: confirmLabel(finding),
    'take-back': 'ruling' in finding ? 'Take the ruling back' : 'Do without it',
    'keep-desk': "Keep the desk's",
    'use-file': "Use the file's",
    'keep-first': 'Keep the first',
    'use-second': 'Use the second',
    'same-player': `It is ${answer.value}`,
    'new-substitute': 'Add as a substitute',
  };
  const confirms = ['confirm', 'keep-desk', 'keep-first'].includes(answer.kind);
  return { choice: choiceOf(answer), label: labels[answer.kind], confirms };
}
