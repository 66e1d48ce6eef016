// Where the organiser finds what a query is about, when its game and player don't say.

import { gameKey, scopeKeys } from '../../core/scorer/labels.ts';
import { codeOf, type Finding } from '../../review/findings.ts';
import type { Warning } from '../../review/reviewed-scores.ts';
import { type Entry, undoneEntries } from '../../tournament/journal.ts';
import { isSetAsideForBoard } from '../../tournament/seating/board-findings.ts';
import { boardIn, type DeskState, type SeatRecord, sheetIn } from '../actions/state.ts';

/** The warnings whose cause may be a typist's file as a whole, and not just one of its words. */
const ABOUT_A_FILE: Warning['code'][] = [
  'sheet-set-aside',
  'sheet-misfiled',
  'sheet-twice',
  'file-skipped',
  'cell-doubtful',
];

/** The seats that wait for a board which can't be read, or whose sheets hold what the reader was not sure of. */
export function seatsConcerned(finding: Finding, state: DeskState): SeatRecord[] {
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
export function dropFinderFor({ entries }: DeskState): (finding: Finding) => Entry | undefined {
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
