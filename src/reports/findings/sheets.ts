// Warnings about sheets that may be in the wrong game, may count twice, or may have the wrong name.
import { formatSeat, rosterFile } from '../../core/event/roster.ts';
import { countLabels, describeGame } from '../../core/game/labels.ts';
import { describePlayer } from '../../core/game/names.ts';
import { cancelsShared } from '../../core/game/rules.ts';
import { copiesDiffer, type Entrant, type Finding, type TypedTwice } from '../../core/review/findings.ts';
import { listed, listedBriefly, plural, quote } from '../../core/wording.ts';
import { inBrackets, remedyForStranger, type Wordings } from './wording.ts';

const MOST_WORDS = 12;
const MOST_COPIES = 6;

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
    return { text: `${sheetOf(finding)} may be misfiled: ${fit}. Check its labels.`, suggestion: place };
  },
  'labels-missing': ({ sheets, who, source, labels }) => ({
    text: `${plural(sheets, 'sheet')}, such as that of ${describePlayer(who!)} at ${source}, had no ${listed(labels, 'or')} where others have, and made a game apart. Add the label.`,
  }),
  'alone-in-game': (finding) => ({ text: `${sheetOf(finding)} is the only one of its game. Check its labels.` }),
  'at-two-tables': ({ who, otherTable }) => ({
    text: `${describePlayer(who!)} has a sheet here and one at table ${otherTable}, and both count. Check their labels.`,
  }),
  'not-own-table': (finding) => ({
    text: `${sheetOf(finding)} names this table, but the schedule has table ${finding.scheduled.table}. Correct whichever is wrong.`,
    suggestion: describeGame(finding.scheduled),
  }),
  'seat-guessed': ({ who, source, scheduledPlayer }) => ({
    text: `${describePlayer(who!)} (${source}) is taken to play for ${scheduledPlayer}, as the other empty seats are forfeited. Add the table to the sheet.`,
  }),
  'typed-twice'(finding) {
    const places = listedBriefly(
      finding.copies.map(({ source }) => source),
      MOST_COPIES,
    );
    const outcome = copiesDiffer(finding)
      ? `They differ: ${differencesOf(finding)}. Check the paper, and keep one.`
      : 'They agree. Keep one.';
    return {
      text: `The sheet of ${describePlayer(finding.who)} is typed in ${places}, and counts once, merged. ${outcome}`,
    };
  },
  'files-alike'({ files, sheets, differing }) {
    const cause =
      files.length > 1
        ? `${listed(files)} hold the same ${plural(sheets, 'sheet')}`
        : `${files[0]} holds ${plural(sheets, 'sheet')} more than once`;
    const examples = differing
      .slice(0, MOST_COPIES)
      .map((one) => `For ${describePlayer(one.who)}, ${differencesOf(one)}.`);
    const outcome = differing[0]
      ? `${differing.length} of them ${differing[1] ? 'differ' : 'differs'}. ${examples.join(' ')} Keep the copy that is right.`
      : 'They agree. Keep one copy.';
    return { text: `${cause}, and each counts once, merged. ${outcome}` };
  },
  'sheets-alike': ({ who, other }, rules) => ({
    text: `The sheets of ${describePlayer(other)} and ${describePlayer(who!)} are ${cancelsShared(rules) ? 'nearly the same, and cancel' : 'the same, word for word'}. If they are one sheet, remove a copy.`,
  }),
  'names-alike'({ rare, usual }) {
    const show = (entrant: Entrant): string => `${quote(describePlayer(entrant))} (${plural(entrant.sheets, 'sheet')})`;
    const kind = usual.player === null ? 'teams' : 'players';
    return {
      text: `${show(rare)} and ${show(usual)} are counted as two ${kind}. If they are one, spell them alike.`,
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
