// Makes the organiser's views (the overview, the history and the announcement) and the projector's view.

import { basename, resolve } from 'node:path';
import { entryOf } from '../../core/collections.ts';
import { gameKey, labelsOf, scopeKeys } from '../../core/scorer/labels.ts';
import type { PlayerStanding, TeamStanding } from '../../core/scorer/scores.ts';
import { identified, toScores } from '../../report/findings/warnings.ts';
import { toFileReading } from '../../report/reading.ts';
import { codeOf, type Finding, isLikely } from '../../review/findings.ts';
import type { Warning } from '../../review/reviewed-scores.ts';
import { seatKey } from '../../tournament/event.ts';
import { type Entry, undoneEntries } from '../../tournament/journal.ts';
import { remarksIn } from '../../tournament/remarks.ts';
import type { Result } from '../../tournament/score-event.ts';
import { isSetAsideForBoard } from '../../tournament/seating/board-findings.ts';
import { answersTo, seatOfFinding, seatOfUnknownPlayer } from '../actions/answers.ts';
import { boardIn, type DeskState, type SeatRecord, sheetIn } from '../actions/state.ts';
import { respellingSince } from '../actions/undo.ts';
import { changedRanks, changedSheets } from '../projector/announcement.ts';
import { type Projection, projectionOf } from '../projector/projection.ts';
import type { AnnouncementView, HistoryItem, Overview, QueryHandling, SeatStatus } from '../protocol.ts';
import { toChoice, toHistoryItem } from '../wording/history.ts';
import type { Desk } from './desk.ts';
import type { OpenEvent } from './open-event.ts';
import { sightOf } from './sight.ts';
import { eventView, typistOfBoard, typistOfSheet } from './typing-views.ts';
import type { ViewContext } from './view-thread.ts';

/** The warnings whose cause may be a typist's file as a whole, and not just one of its words. */
const ABOUT_A_FILE: Warning['code'][] = [
  'sheet-set-aside',
  'sheet-misfiled',
  'sheet-twice',
  'file-skipped',
  'cell-doubtful',
];

/** The seats that wait for a board which can't be read, or whose sheets hold what the reader was not sure of. */
function seatsConcerned(finding: Finding, state: DeskState): SeatRecord[] {
  if (finding.kind === 'board-unread' || isSetAsideForBoard(finding)) {
    const scope = gameKey(finding.game!);
    const lacksBoard = ({ game }: SeatRecord): boolean => !boardIn(game) && scopeKeys(game.labels).includes(scope);
    return state.seats.filter((seat) => lacksBoard(seat) && (finding.kind === 'board-unread' || sheetIn(seat)));
  }
  if (!('places' in finding)) return [];
  const places = new Set<string | null | undefined>(finding.places);
  return state.seats.filter(
    ({ inFiles }) => inFiles && (places.has(inFiles.source) || inFiles.words.some(({ source }) => places.has(source))),
  );
}

/** Gives a function that finds the latest entry by which one of a finding's files was dropped on the desk. */
function dropFinderFor({ entries }: DeskState): (finding: Finding) => Entry | undefined {
  const undone = undoneEntries(entries);
  const drops = entries.filter(({ number, files }) => files && !undone.has(number));
  return (finding) => {
    if (!ABOUT_A_FILE.includes(codeOf(finding)) || isSetAsideForBoard(finding)) return undefined;
    const copies = finding.kind === 'typed-twice' ? finding.copies.map(({ source }) => source) : [];
    const sources = finding.kind === 'files-alike' ? finding.files : [finding.source ?? '', ...copies];
    // A source is a file's name, which a line or a tab may follow.
    const isIn = (name: string): boolean => sources.some((source) => source.startsWith(name));
    return drops.findLast(({ files }) => files!.some(isIn));
  };
}

/** Which wording the warnings get. */
export const FRONT = 'desk';

const MOST_EDITS_SHOWN = 100;

export function viewContextOf(desk: Desk): ViewContext {
  const { event, address } = desk;

  return {
    folder: basename(resolve(desk.folder)),
    links: { typist: desk.linkFor('typist'), projector: desk.linkFor('projector'), onLan: address.onLan },
    display: desk.display,
    typists: desk.typists,
    event: event && {
      title: event.settings.name,
      edition: eventView(event).edition,
      secrecy: desk.secrecy,
      readFault: event.readFault?.message,
      files: event.loaded.accounts.map((account) => toFileReading(account, FRONT)),
    },
  };
}

/** The result without its unlikely queries. Those are probably the players' own mistakes, and there can be hundreds. */
export function withoutUnlikely(result: Result): Result {
  const isUnlikely = (finding: Finding): boolean => 'effects' in finding && !isLikely(finding);
  return { ...result, findings: result.findings.filter((finding) => !isUnlikely(finding)) };
}

/** What the overview shows about one finding. `seat` is the `index` of the seat that it is about, if there is one. */
interface FindingDetails {
  seat?: number;
  handling: QueryHandling;
}

/**
 * A cache. A finding stays the same object until its game is edited, so after an edit only that game's are worked out.
 */
const detailsByFinding = new WeakMap<Finding, FindingDetails>();

/** The name of the typist, or of the file, that the finding's sheet or board came from. */
function pileOf(finding: Finding, seat: SeatRecord | undefined, state: DeskState): string | undefined {
  if (seat) return typistOfSheet(seat);
  const isOfBoard =
    finding.kind === 'board-mistyped' || finding.kind === 'board-differs' || finding.kind === 'board-size';
  if (isOfBoard) return typistOfBoard(state.gameAt(finding.game!));
  return seatOfUnknownPlayer(finding, state)?.unknownPlayerSheet?.file;
}

function detailsOf(finding: Finding, state: DeskState): FindingDetails {
  return entryOf(detailsByFinding, finding, () => {
    const seat = seatOfFinding(finding, state);
    const pile = pileOf(finding, seat, state);
    const choices = answersTo(finding, state).map((answer) => toChoice(answer, finding));
    const seats = seatsConcerned(finding, state).map(({ index }) => index);
    return { seat: seat?.index, handling: { pile, choices, seats: seats.length > 0 ? seats : undefined } };
  });
}

function seatStatuses({ findings }: Result, state: DeskState, typists: ViewContext['typists']): SeatStatus[] {
  const seatsOf = (subset: Finding[]): Set<number | undefined> =>
    new Set(subset.map((finding) => detailsOf(finding, state).seat));
  const queried = seatsOf(findings.filter(isLikely));
  const differing = seatsOf(findings.filter(({ kind }) => kind === 'typings-differ'));
  const statusOf = (seat: SeatRecord): SeatStatus => {
    const { secondTyping: second, forfeited, scheduled } = seat;
    const { player } = sheetIn(seat) ?? {};
    if (player === undefined) {
      if (seat.unknownPlayerSheet) return { state: 'queried', by: seat.unknownPlayerSheet.file };
      const typist = typists.size > 0 ? typists.get(seatKey(scheduled, scheduled)) : undefined;
      return forfeited ? { state: 'forfeited' } : typist ? { state: 'being-typed', by: typist } : { state: 'missing' };
    }
    return {
      state: forfeited ? 'forfeited' : queried.has(seat.index) ? 'queried' : 'typed',
      by: typistOfSheet(seat),
      player: player === scheduled.player ? undefined : player,
      secondTyping: second?.state === 'typed' ? (differing.has(seat.index) ? 'differs' : 'agrees') : second?.state,
    };
  };
  return state.seats.map(statusOf);
}

export function overviewOf(
  state: DeskState | undefined,
  { folder, links, display, typists, event }: ViewContext,
): Omit<Overview, 'version' | 'now' | 'edits'> {
  if (!state || !event) return { edition: null, folder, links };

  const { announcement } = state;
  const result = withoutUnlikely(state.result);
  const scores = toScores(result, FRONT);
  const remarksOn = remarksIn(result);
  const remarked = <Row extends PlayerStanding | TeamStanding>(row: Row): Row => ({ ...row, ...remarksOn(row) });
  const dropOf = dropFinderFor(state);
  const handlingOf = (finding: Finding): QueryHandling => {
    const drop = dropOf(finding);
    return { ...detailsOf(finding, state).handling, drop: drop && { number: drop.number, files: drop.files! } };
  };
  const hasChanged =
    announcement &&
    changedRanks(announcement.announces, result, respellingSince(announcement.number, state)).length > 0;
  return {
    edition: event.edition,
    folder,
    links,
    fault: event.readFault ?? state.fault?.message,
    scores: {
      ...scores,
      teams: scores.teams.map(remarked),
      players: scores.players.map(remarked),
      games: [],
      rounds: [],
    },
    unlikely: state.result.findings.length - result.findings.length,
    handling: Object.fromEntries(Array.from(identified(result), ([finding, id]) => [id, handlingOf(finding)])),
    seats: seatStatuses(result, state, typists),
    boardsMissing: [...state.games].filter((game) => !boardIn(game)).map((game) => labelsOf(game.labels)),
    files: event.files,
    display,
    toCome: sightOf(state, event.secrecy).toCome,
    announced: announcement ? { time: announcement.time, changed: Boolean(hasChanged) } : null,
  };
}

/** The newest edits whose numbers are above `after` and below `before`. */
export function historyOf(state: DeskState, after: number, before = Infinity): HistoryItem[] {
  const undone = undoneEntries(state.entries);
  const entries = state.entries.slice(after, before - 1).slice(-MOST_EDITS_SHOWN);
  return entries.map((entry) => toHistoryItem(entry, undone, state)).reverse();
}

export function announcementOf({ state }: OpenEvent): AnnouncementView | null {
  const { announcement } = state;
  if (!announcement) return null;
  const { announces, number, time, by } = announcement;
  const respell = respellingSince(number, state);
  return {
    time,
    by: by.name,
    players: announces.players,
    teams: announces.teams,
    changedRanks: changedRanks(announces, state.result, respell),
    changedSheets: changedSheets(announces, state.result, respell),
    edits: historyOf(state, number),
  };
}

export function projectionOfState(state: DeskState | undefined, { event, display }: ViewContext): Projection {
  const sight = state && event && sightOf(state, event.secrecy);
  return projectionOf({
    title: event?.title ?? 'Joggle',
    result: sight?.result(),
    begun: sight?.begun,
    display,
    announced: state?.announcement?.announces,
    language: state?.dictionaries.dictionary.language,
  });
}
