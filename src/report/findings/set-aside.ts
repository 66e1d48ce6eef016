// Warnings about sheets that do not count yet, because they are missing or are set aside.

import { cancelsShared } from '../../core/rules/rules.ts';
import { describeGame, labelsOf } from '../../core/scorer/labels.ts';
import { describePlayer, MAX_NAME_LENGTH, sideOf } from '../../core/scorer/names.ts';
import { capitalised, listed, plural, quote } from '../../core/wording.ts';
import type { FindingOf } from '../../review/findings.ts';
import { formatSeat, rosterFile } from '../../tournament/entrants/roster.ts';
import { isSetAsideForBoard } from '../../tournament/seating/board-findings.ts';
import { inBrackets, REPLACE_THE_FILE, remedyForStranger, type Wording, type Wordings, withRemedy } from './wording.ts';

/** The cause, and the remedy for someone who can edit the files. */
function whySetAside({ cause, who, game, source }: FindingOf<'set-aside'>): [cause: string, remedy: string] {
  switch (cause.why) {
    case 'name-too-long':
      return [
        `The ${cause.field} ${quote(cause.typed)} is past the limit of ${MAX_NAME_LENGTH} characters.`,
        'Check that it is in the right column.',
      ];
    case 'namesakes':
      return [`This could be ${listed(cause.players.map(describePlayer), 'or')}.`, 'Add the team.'];
    case 'player-unknown':
      return [
        `Its player is not in ${rosterFile(cause.individuals)}, and it names no table.`,
        remedyForStranger(cause.individuals),
      ];
    case 'not-in-schedule':
      return [
        `The schedule has no ${describeGame(labelsOf({ ...game, table: null }))}.`,
        'Correct the labels, or add the games to schedule.csv.',
      ];
    case 'label-missing':
      return [`There is no ${cause.label} to say which game is meant.`, 'Add it.'];
    case 'bye':
      return [
        `${sideOf(who!)} ${who!.team === null ? 'has no game' : 'has a bye'} then.`,
        'Check the round and the leg.',
      ];
    case 'no-seat-at-table':
      return [`${sideOf(who!)} has no seat at that table.`, 'Check the table.'];
    case 'seat-unclear': {
      const tables = cause.seats.map(({ table, player }) => `${table} (for ${player})`);
      return [`${who!.player} could have played at table ${listed(tables, 'or')}.`, 'Add the table to this sheet.'];
    }
    case 'no-seat-left':
      return [
        `${listed(cause.takers)} have sheets for all the seats of ${who!.team}.`,
        'Remove the one that is wrong.',
      ];
    case 'seat-taken':
      return [
        `${cause.taker} (${cause.otherSource}) already has the seat ${formatSeat(cause.seat)} of ${who!.team}.`,
        'Correct the labels of one, or remove it.',
      ];
    case 'two-tables':
      return [
        `${who!.player} also has a sheet for table ${cause.otherTable}, at ${cause.otherSource}.`,
        'Correct the labels of one.',
      ];
    case 'boards-differ': {
      const [one, other] = cause.boards.map(quote);
      const ifTwoGames = cause.lacking[0]
        ? `, or, if they are two games, give the sheets and boards a ${listed(cause.lacking, 'or')}`
        : '';
      return [
        `The board is ${one} at ${source}, but ${other} at ${cause.otherSource}.`,
        `Correct the wrong one${ifTwoGames}.`,
      ];
    }
    case 'board-unread':
      return [`The board${inBrackets(source)} can't be read.`, cause.fault];
    case 'too-much-work':
      return ['One of its words takes too long to trace on this board.', 'Check the board, and the longest words.'];
    case 'unreadable': {
      // The warning's first sentence has already named the place, so it is not repeated.
      const { message } = cause.error;
      const [first, ...rest] = (
        message.startsWith(`${source}: `) ? message.slice(`${source}: `.length) : message
      ).split(/(?<=\.) (?=\p{Lu})/u);
      return [first!, rest.join(' ')];
    }
  }
}

function setAsideWording(finding: FindingOf<'set-aside'>): Wording {
  const { who, source, sheets, cause } = finding;
  const isForBoard = isSetAsideForBoard(finding);
  const place = isForBoard ? '' : inBrackets(source);
  const what =
    sheets === undefined
      ? `${source} is`
      : sheets > 1
        ? `${plural(sheets, 'sheet')}${place} are`
        : `${who ? `The sheet of ${describePlayer(who)}` : 'A sheet'}${place} is`;
  const [why, remedy] = whySetAside(finding);
  const opening = `${what} set aside.`;
  if (isForBoard) return withRemedy(`${opening} ${why}`, remedy, 'Open the sheet, and type its board there.');
  if (cause.why === 'too-much-work') return { text: `${opening} ${why} ${remedy}` };
  const atDesk =
    cause.why === 'player-unknown'
      ? `Its player is not in the event. ${cause.individuals ? 'Add a late entry on Draw' : 'Add a substitute on Judge'}, or ${REPLACE_THE_FILE}.`
      : `${why} ${capitalised(REPLACE_THE_FILE)}.`;
  return {
    text: `${opening} ${why} ${remedy}`.trimEnd(),
    atDesk: `${opening} ${atDesk}`,
    hints: cause.why === 'unreadable' ? cause.error.hints : [],
  };
}

export const SET_ASIDE_WORDINGS: Wordings<'set-aside' | 'words-not-typed' | 'seats-empty' | 'games-not-begun'> = {
  'set-aside': setAsideWording,
  'words-not-typed': ({ players, source }) => ({
    text: `No words are typed for ${listed(players.map(describePlayer))} (${source}). Type them, or - for an empty sheet.`,
  }),
  'seats-empty': ({ players }, rules) => ({
    text: `There is no sheet for ${listed(players.map(describePlayer))}. ${cancelsShared(rules) ? 'It could still cancel words. ' : ''}Type it, type - if it is empty, or enter a forfeit.`,
  }),
  'games-not-begun': ({ count, total, first }) => ({
    text: `${count} of ${plural(total, 'game')} ${count === 1 ? 'has' : 'have'} not begun, from ${describeGame(first)}.`,
  }),
};
