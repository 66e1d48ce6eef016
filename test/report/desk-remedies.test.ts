import { expect, test } from 'vitest';
import { parseBoard } from '../../src/core/board/parse-board.ts';
import { toRuling } from '../../src/core/scorer/rulings.ts';
import { toWarning, WORDINGS } from '../../src/report/findings/warnings.ts';
import type { Finding } from '../../src/review/findings.ts';
import { READING_CODES } from '../../src/sheets/accounts.ts';
import { BOARD } from '../support/joggle.ts';

const game = { round: '1', leg: '1', table: '1' };
const who = { player: 'Ana', team: 'Red' };
const copies = ['tear', 'soil'].map((word) => ({ source: 'there', ownWords: [word] }));

/** The fields of every kind of finding, and of every cause for setting a sheet aside. No place is a file's name. */
const FIELDS = {
  ...{ game, who, source: 'here', otherSource: 'there', statedAt: 'there', places: ['here'], hints: [], sheets: 2 },
  ...{ typed: BOARD, suggestion: BOARD, board: parseBoard(BOARD), boards: [BOARD, BOARD], fault: 'It is short.' },
  ...{ change: { kind: 'face', cell: 0, face: 'b' }, gained: ['bear'], effects: [], suggestions: [], likely: true },
  ...{ verdict: 'not-on-board', written: 2, counted: 1, players: [who], first: game, scheduled: game, labels: ['leg'] },
  ...{ copies, files: ['here', 'there'], differing: [{ who, copies }], other: { ...game, ...who }, others: ['Ben'] },
  ...{ onlyFirst: [], onlyOther: [], rare: who, usual: who, seat: 1, stated: ['a'], used: ['b'], doubt: 'hidden' },
  ...{ ruling: toRuling({ ruling: 'forfeit', player: 'Ana' }), lacks: 'leg', reason: 'unknown-ending', lacking: [] },
  ...{ taken: 'it is read as words', otherwise: 'It may be a heading. If so, delete it.', seats: [], takers: ['Cy'] },
  error: { message: 'It has no names. Add a header.', hints: [] },
};

const CAUSES = `name-too-long namesakes player-unknown not-in-schedule label-missing bye no-seat-at-table seat-unclear
  no-seat-left seat-taken two-tables boards-differ board-unread too-much-work unreadable`.split(/\s+/);

const VARIANTS = {
  'set-aside': CAUSES.map((why) => ({ cause: { ...FIELDS, why } })),
  'row-doubtful': ['struck', 'hidden', 'no-value', 'error', 'swallowed'].map((doubt) => ({ doubt })),
  'typed-twice': [{}, { copies: [] }],
  'files-alike': [{}, { differing: [] }],
  'ruling-unused': [{}, { fits: 2 }],
};

const EDITS_A_FILE =
  /\.(?:csv|json|xlsx)\b|\b(?:delete|remove|strike|save it|keep (?:one|the copy)|spell them|add (?:it|the|a header)|correct (?:the labels|whichever|the wrong)|check (?:its|their) labels)\b/i;

// The compiler keeps both tables complete, so a new kind of finding is tried here too.
test.each(Object.keys({ ...WORDINGS, ...READING_CODES }))('at the desk, %s has no remedy in a file', (kind) => {
  for (const variant of VARIANTS[kind] ?? [{}]) {
    const { message } = toWarning({ ...FIELDS, kind, ...variant } as Finding, 'id', 'desk');
    expect(message.replace('has lost its rulings.csv', '')).not.toMatch(EDITS_A_FILE);
  }
});
