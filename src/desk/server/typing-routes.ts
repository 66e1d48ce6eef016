// The routes that typists use. The organiser may use them too.

import * as z from 'zod';
import { type Board, formatBoard } from '../../core/board/board.ts';
import { fitBoard } from '../../core/board/fit-board.ts';
import { toBoard } from '../../core/board/given-board.ts';
import { JoggleError } from '../../core/errors.ts';
import { MAX_WORD_LENGTH } from '../../core/letters/letters.ts';
import { MOST_CELLS } from '../../core/scorer/missed.ts';
import { MAX_NAME_LENGTH } from '../../core/scorer/names.ts';
import { quote } from '../../core/wording.ts';
import { jsonBoard } from '../../http/inputs.ts';
import { inField, Problem } from '../../http/problem.ts';
import { takesJson } from '../../http/route.ts';
import { fingerprintOf } from '../../tournament/seating/conflicts.ts';
import { moveSheet } from '../actions/moving.ts';
import { doubtfulCells, ownVerdicts } from '../actions/own-verdicts.ts';
import { revisionOf, type SeatRecord } from '../actions/state.ts';
import {
  changeBoard,
  changeSheet,
  contentOfEdit,
  isSameContent,
  PENDING_SOURCE,
  refuseSecondSeat,
  rosterNameFor,
  type StoredContent,
  toStoredContent,
} from '../actions/typing.ts';
import { type CheckedSheet, DESK_LIMITS, type SavedSheet } from '../protocol.ts';
import type { OpenEvent } from './open-event.ts';
import { isOwn, mayChange, mayTypeAgain } from './permissions.ts';
import { progressView } from './progress.ts';
import { type DeskRequest, type DeskRoute, deskRoute, labels, name, ORGANISER_OR_TYPIST } from './route.ts';
import { eventView, refuseEarlierDraw, sheetView } from './typing-views.ts';

const revision = z.int().min(0);
const words = z.array(z.string().max(MAX_WORD_LENGTH)).max(DESK_LIMITS.wordsOnASheet);

/** In an event with no teams, the team is left out, null, or blank as it is in the schedule. */
const team = z.string().trim().max(MAX_NAME_LENGTH).nullish();

/** A sheet code, as printed on the paper. */
const code = z.string().max(20).optional();

export const seatAddress = z.strictObject({ ...labels, team, player: name.optional(), code });
const sheet = z.strictObject({
  ...labels,
  team,
  player: name,
  code,
  words,
  written: z
    .int()
    .min(0)
    .max(10 * DESK_LIMITS.wordsOnASheet)
    .nullish(),
  confirmed: words.optional(),
});
const putSheet = sheet.extend({ revision, fingerprint: z.string().max(100).optional() });
const putSecondTyping = sheet.extend({ revision: revision.optional() });
const putBoard = z.strictObject({ ...labels, board: jsonBoard, revision, code });
const check = seatAddress.extend({ words });
const typing = seatAddress.extend({ typing: z.boolean() });

export function requestedSeat(sent: z.output<typeof seatAddress>, openEvent: OpenEvent): SeatRecord {
  const labels = openEvent.state.toLabels(sent);
  refuseEarlierDraw(sent, labels, openEvent);
  return openEvent.state.seatAt(labels, sent);
}

/**
 * The seat that a sheet is for, and its content, with the player's name spelled as on the roster. The request need not
 * give the team if only one player has that name.
 */
function seatAndContent(
  sent: z.output<typeof sheet>,
  openEvent: OpenEvent,
): { seat: SeatRecord; content: StoredContent } {
  const { state } = openEvent;
  const [member, namesake] = sent.team ? [] : state.layout.entrants.find({ player: sent.player, team: null });
  const team = sent.team || (namesake ? undefined : member?.team);
  if (!team && !state.layout.entrants.individuals)
    throw new JoggleError(
      'bad-sheets',
      `No one player is called ${quote(sent.player)}. Check the name, and give the team.`,
    );
  const seat = requestedSeat({ ...sent, team }, openEvent);
  return { seat, content: toStoredContent({ ...sent, player: rosterNameFor(seat, sent.player, state) }) };
}

function conflict(what: string, typedBy: string | undefined): Problem {
  const who = typedBy ? `${typedBy} has` : 'Someone has';
  return new Problem(
    'conflict',
    `${who} typed or changed this ${what} since you opened it, so yours is not saved over it.`,
    'revision',
  );
}

const notYours = (what: string): Problem =>
  new Problem('forbidden', `This ${what} was typed or checked by someone else. Ask the organiser to change it.`);

async function saveSheet({ desk, by, sent }: DeskRequest<z.output<typeof putSheet>>): Promise<SavedSheet> {
  let saved: SavedSheet | undefined;
  await desk.openEvent.writer.write(by, (state) => {
    const { seat, content } = seatAndContent(sent, desk.openEvent);
    const sight = desk.sightOf(by);
    const stored = sight.sheet(seat);
    const isStale =
      sent.revision !== revisionOf(seat) ||
      (sent.fingerprint !== undefined && sent.fingerprint !== fingerprintOf(stored?.words ?? []));
    // A page that got no answer sends the same save again. If the first was stored, the second succeeds and writes
    // nothing.
    const isRetry = isStale && stored !== undefined && isSameContent(stored, content);
    if (isStale && !isRetry) throw conflict('sheet', state.entryOf(seat.edited)?.by.name);
    if (!isRetry && !mayChange(seat, by, state)) throw notYours('sheet');
    refuseSecondSeat(seat, content.player, state);
    saved = {
      revision: revisionOf(seat) + Number(!isRetry),
      words: ownVerdicts(seat, content, sight.board(seat.game), state),
    };
    desk.setTyping(seat, by, false);
    return isRetry ? undefined : changeSheet(seat, content, by.name);
  });
  return saved!;
}

function checkedBoard(sent: z.output<typeof putBoard>['board']): Board {
  const board = inField('board', () => toBoard(sent));
  if (board.faces.length <= MOST_CELLS) return board;
  throw new Problem('too-large', `A board at the desk has at most ${MOST_CELLS} cells. Check it.`, 'board');
}

async function saveBoard({ desk, by, sent }: DeskRequest<z.output<typeof putBoard>>): Promise<{ revision: number }> {
  const typed = checkedBoard(sent.board);
  let saved = 0;
  await desk.openEvent.writer.write(by, (state) => {
    refuseEarlierDraw(sent, state.toLabels(sent), desk.openEvent);
    const board = inField('board', () => fitBoard(typed, state.dictionaries.dictionary.alphabet));
    const game = state.gameAt(state.toLabels(sent));
    const stored = desk.sightOf(by).board(game);
    const isStale = sent.revision !== revisionOf(game);
    const isRetry = isStale && stored !== undefined && formatBoard(stored) === formatBoard(board);
    if (isStale && !isRetry) throw conflict('board', state.entryOf(game.edited)?.by.name);
    if (!isRetry && !mayChange(game, by, state)) throw notYours('board');
    saved = revisionOf(game) + Number(!isRetry);
    return isRetry ? undefined : changeBoard(game, board, by.name);
  });
  return { revision: saved };
}

async function saveSecondTyping({ desk, by, sent }: DeskRequest<z.output<typeof putSecondTyping>>): Promise<object> {
  await desk.openEvent.writer.write(by, () => {
    const { seat, content } = seatAndContent(sent, desk.openEvent);
    const second = desk.sightOf(by).secondTyping(seat);
    if (second && second.state !== 'wanted' && isSameContent(contentOfEdit(second), content)) return undefined;
    if (!mayTypeAgain(seat))
      throw new Problem('conflict', 'A second typing of this sheet is not wanted any more, so yours is not saved.');
    desk.setTyping(seat, by, false);
    const who = { player: content.player, team: seat.scheduled.team };
    const typed = { game: seat.game.labels, who, words: [...content.words], written: content.written };
    return { edits: [{ kind: 'second-typing', state: 'typed', ...typed, typedBy: by.name, source: PENDING_SOURCE }] };
  });
  return {};
}

async function checkSheet({ desk, by, sent }: DeskRequest<z.output<typeof check>>): Promise<CheckedSheet> {
  const { state } = desk.openEvent;
  const seat = requestedSeat(sent, desk.openEvent);
  const board = desk.sightOf(by).board(seat.game);
  const verdicts = ownVerdicts(
    seat,
    toStoredContent({ ...sent, player: sent.player ?? seat.scheduled.player }),
    board,
    state,
  );
  return {
    words: verdicts,
    boardChecked: board !== undefined,
    doubtfulCells: board && doubtfulCells(seat, verdicts, board, state),
  };
}

const move = z.strictObject({
  from: seatAddress,
  to: seatAddress.optional(),
  revision: z.int().min(1),
  withBoard: z.boolean(),
});

/** A typist moves or withdraws a sheet that they saved for the wrong seat. */
const MOVING_ROUTE = deskRoute({
  method: 'post',
  path: '/move-sheet',
  roles: ORGANISER_OR_TYPIST,
  request: takesJson(move),
  async answer({ desk, by, sent }) {
    await desk.openEvent.writer.write(by, (state) => {
      const from = requestedSeat(sent.from, desk.openEvent);
      const to = sent.to && requestedSeat(sent.to, desk.openEvent);
      // A page that got no answer sends the same move again.
      if (revisionOf(from) === 0 && (!to || isOwn(to, by, state))) return undefined;
      if (sent.revision !== revisionOf(from))
        throw new Problem('conflict', 'This sheet has changed since you opened it. Open it again.', 'revision');
      if (from.inFiles || !mayChange(from, by, state))
        throw new Problem('forbidden', 'Someone else has typed or checked this sheet. Tell the organiser.');
      if (sent.withBoard && !mayChange(from.game, by, state))
        throw new Problem('forbidden', 'Someone else has typed or checked the board. Leave it at its table.');
      return moveSheet({ from, to, withBoard: sent.withBoard }, state);
    });
    return {};
  },
});

export const TYPING_ROUTES: DeskRoute[] = [
  {
    method: 'get',
    path: '/event',
    roles: ORGANISER_OR_TYPIST,
    answer: ({ desk }) => (desk.event ? eventView(desk.event) : null),
  },
  {
    method: 'get',
    path: '/progress',
    roles: ORGANISER_OR_TYPIST,
    isLive: true,
    answer: ({ desk, by }) => progressView(desk, by),
  },
  deskRoute({
    method: 'get',
    path: '/sheet',
    roles: ORGANISER_OR_TYPIST,
    request: { query: seatAddress },
    answer: ({ desk, by, query }) => sheetView(requestedSeat(query, desk.openEvent), desk, by),
  }),
  deskRoute({
    method: 'put',
    path: '/sheet',
    roles: ORGANISER_OR_TYPIST,
    request: takesJson(putSheet),
    answer: saveSheet,
  }),
  deskRoute({
    method: 'put',
    path: '/board',
    roles: ORGANISER_OR_TYPIST,
    request: takesJson(putBoard),
    answer: saveBoard,
  }),
  deskRoute({
    method: 'put',
    path: '/second-typing',
    roles: ORGANISER_OR_TYPIST,
    request: takesJson(putSecondTyping),
    answer: saveSecondTyping,
  }),
  deskRoute({
    method: 'post',
    path: '/check',
    roles: ORGANISER_OR_TYPIST,
    request: takesJson(check),
    answer: checkSheet,
  }),
  deskRoute({
    method: 'put',
    path: '/typing',
    roles: ORGANISER_OR_TYPIST,
    request: takesJson(typing),
    answer({ desk, by, sent }) {
      desk.setTyping(requestedSeat(sent, desk.openEvent), by, sent.typing);
      return {};
    },
  }),
  MOVING_ROUTE,
];
