// Warnings about sheets that may be in the wrong game, may count twice, or may have the wrong name.

import { cancelsShared } from '../../core/rules/rules.ts';
import { countLabels, describeGame } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { listed, listedBriefly, plural, quote } from '../../core/wording.ts';
import { copiesDiffer, type Entrant, type Finding, type TypedTwice } from '../../review/findings.ts';
import { formatSeat, rosterFile } from '../../tournament/entrants/roster.ts';
import { inBrackets, REPLACE_THE_FILE, remedyForStranger, type Wordings, withRemedy } from './wording.ts';

const MOST_WORDS = 12;
const MOST_COPIES = 6;

const IF_MISFILED = `If it is in the wrong game, ${REPLACE_THE_FILE}.`;

const sheetOf = ({ who, source }: Finding): string => `The sheet of ${describePlayer(who!)}${inBrackets(source)}`;

function differencesOf({ copies }: TypedTwice): string {
  return copies
    .filter(({ ownWords }) => ownWords.length > 0)
    .slice(0, MOST_COPIES)
    .map(({ source, ownWords }) => `${source} has ${listedBriefly(ownWords.map(quote), MOST_WORDS)}`)
    .join('; ');
}

export const SHEET_WORDINGS: Wordings<
  | 'fits-other-board'
  | 'labels-missing'
  | 'alone-in-game'
  | 'at-two-tables'
  | 'not-own-table'
  | 'seat-guessed'
  | 'typed-twice'
  | 'files-alike'
  | 'sheets-alike'
  | 'names-alike'
  | 'player-unknown'
  | 'player-renamed'
  | 'seat-not-scheduled'
  | 'stage-outdated'
> = {
  'fits-other-board'(finding) {
    const { here, there, words, other, board } = finding;
    const place = countLabels(other) > 0 ? describeGame(other) : board;
    const fit = `${here} of its ${words} words are on this board, and ${there} on that of ${place}`;
    return {
      ...withRemedy(
        `${sheetOf(finding)} may be misfiled: ${fit}.`,
        'Check its labels.',
        'Check which game its paper is from.',
      ),
      suggestion: place,
    };
  },
  'labels-missing': ({ sheets, who, source, labels }) =>
    withRemedy(
      `${plural(sheets, 'sheet')}, such as that of ${describePlayer(who!)} at ${source}, had no ${listed(labels, 'or')} where others have, and made a game apart.`,
      'Add the label.',
      IF_MISFILED,
    ),
  'alone-in-game': (finding) =>
    withRemedy(`${sheetOf(finding)} is the only one of its game.`, 'Check its labels.', IF_MISFILED),
  'at-two-tables': ({ who, otherTable }) =>
    withRemedy(
      `${describePlayer(who!)} has a sheet here and one at table ${otherTable}, and both count.`,
      'Check their labels.',
      IF_MISFILED,
    ),
  'not-own-table': (finding) => ({
    ...withRemedy(
      `${sheetOf(finding)} names this table, but the schedule has table ${finding.scheduled.table}.`,
      'Correct whichever is wrong.',
      IF_MISFILED,
    ),
    suggestion: describeGame(finding.scheduled),
  }),
  'seat-guessed': ({ who, source, scheduledPlayer }) =>
    withRemedy(
      `${describePlayer(who!)} (${source}) is taken to play for ${scheduledPlayer}, as the other empty seats are forfeited.`,
      'Add the table to the sheet.',
      IF_MISFILED,
    ),
  'typed-twice'(finding) {
    const places = listedBriefly(
      finding.copies.map(({ source }) => source),
      MOST_COPIES,
    );
    const cause = `The sheet of ${describePlayer(finding.who)} is typed in ${places}, and counts once, merged.`;
    if (!copiesDiffer(finding)) return withRemedy(`${cause} They agree.`, 'Keep one.', 'No score is changed.');
    return withRemedy(
      `${cause} They differ: ${differencesOf(finding)}.`,
      'Check the paper, and keep one.',
      'Open the sheet, and make it say what the paper does.',
    );
  },
  'files-alike'({ files, sheets, differing }) {
    const cause =
      files.length > 1
        ? `${listed(files)} hold the same ${plural(sheets, 'sheet')}`
        : `${files[0]} holds ${plural(sheets, 'sheet')} more than once`;
    const examples = differing
      .slice(0, MOST_COPIES)
      .map((one) => `For ${describePlayer(one.who)}, ${differencesOf(one)}.`);
    const merged = `${cause}, and each counts once, merged.`;
    if (!differing[0]) return withRemedy(`${merged} They agree.`, 'Keep one copy.', 'No score is changed.');
    return withRemedy(
      `${merged} ${differing.length} of them ${differing[1] ? 'differ' : 'differs'}. ${examples.join(' ')}`,
      'Keep the copy that is right.',
      'Take the wrong copy out of the event, or make each of those sheets say what its paper does.',
    );
  },
  'sheets-alike': ({ who, other }, rules) =>
    withRemedy(
      `The sheets of ${describePlayer(other)} and ${describePlayer(who!)} are ${cancelsShared(rules) ? 'nearly the same, and cancel' : 'the same, word for word'}.`,
      'If they are one sheet, remove a copy.',
      'Check both papers. If one was typed twice, open the other sheet and correct it.',
    ),
  'names-alike'({ rare, usual }) {
    const show = (entrant: Entrant): string => `${quote(describePlayer(entrant))} (${plural(entrant.sheets, 'sheet')})`;
    const kind = usual.player === null ? 'teams' : 'players';
    return {
      ...withRemedy(
        `${show(rare)} and ${show(usual)} are counted as two ${kind}.`,
        'If they are one, spell them alike.',
        'If they are one, correct the name on Judge, under Players.',
      ),
      typed: rare.player ?? rare.team!,
      suggestion: usual.player ?? usual.team!,
    };
  },
  'player-unknown': ({ who, source, nearest, individuals }) => ({
    text: `${quote(describePlayer(who!))} (${source}) is not in ${rosterFile(individuals)}. ${nearest ? `Is it ${describePlayer(nearest)}? ` : ''}${remedyForStranger(individuals)}`,
    atDesk: `${who!.team ?? 'The event'} has no player ${quote(who!.player!)} (${source}). Whose sheet is it?`,
    typed: who!.player!,
    suggestion: nearest?.player,
  }),
  'player-renamed': ({ who, source, typed, substitute }) => ({
    text:
      who!.team === null
        ? `${source}: The sheets of ${quote(typed)} count for ${who!.player}, who has nearly that name in players.csv now. Spell them alike.`
        : `${source}: The sheets of ${quote(typed)} count for ${describePlayer(who!)}, who has that ${substitute ? 'name, or nearly,' : 'seat'} in teams.csv now. If they are two people, list ${typed} as a substitute; if one, spell them alike.`,
    atDesk: `${source}: The sheets of ${quote(typed)} count for ${describePlayer(who!)}. If they are two people, add ${typed} ${who!.team === null ? 'on the Draw screen, as a late entry' : 'on the Judge screen, as a substitute'}.`,
    typed,
    suggestion: who!.player!,
  }),
  'seat-not-scheduled': ({ who, source, seat }) => ({
    text:
      who!.team === null
        ? `${source}: schedule.csv gives ${who!.player} no game. Enter them late, which draws the unplayed rounds again.`
        : `${source}: schedule.csv never gives ${describePlayer(who!)} the seat ${formatSeat(seat)}, and it decides who sits where. Change it too.`,
    atDesk:
      who!.team === null
        ? `The schedule gives ${who!.player} no game. If they are to play, add a late entry on the Draw screen.`
        : `${describePlayer(who!)} has the seat ${formatSeat(seat)} in the list of teams, but never in the schedule. Each game is scored as the schedule seats it. Is that how they sat?`,
  }),
  'stage-outdated': ({ stage, playOff, last, others }) => {
    const names = listedBriefly(others, MOST_COPIES);
    const cause = playOff
      ? `those who are level with ${last} are not the ones who play in it: check ${names}`
      : `${names}, who ${others[1] ? 'are' : 'is'} not in it, would rank level with ${last} or higher`;
    return {
      text: `The standings have changed since ${stage} was drawn. Now ${cause}. If it is not yet played, take back its draw and draw it again. Otherwise the judge must decide whether it stands.`,
    };
  },
};
