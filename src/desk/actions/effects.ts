// What an action really does, found by comparing the event's result before it and after it, and how the
// organiser is told.

import type { Alphabet } from '../../core/letters/alphabet.ts';
import { describeGame, type GameLabels } from '../../core/scorer/labels.ts';
import { describePlayer, type Player } from '../../core/scorer/names.ts';
import { oppositionsIn } from '../../core/scorer/ruling-book.ts';
import { describeRuling, type Ruling } from '../../core/scorer/rulings.ts';
import type { StageStandings } from '../../core/scorer/scores.ts';
import { HEATS } from '../../core/scorer/stages.ts';
import { listedBriefly, ordinal, plural } from '../../core/wording.ts';
import { seatKey, sourceOfEntry } from '../../tournament/event.ts';
import type { Entry } from '../../tournament/journal.ts';
import { respelled } from '../../tournament/rename.ts';
import type { Result } from '../../tournament/score-event.ts';
import { changedRanks, type Respell } from '../projector/announcement.ts';
import type { ChangedRank } from '../protocol.ts';

/**
 * The answer to one of the organiser's edits. With `?ask=first`, an edit that would take away typed work is not made,
 * and has a `question` in place of a `number`.
 */
export interface EditAnswer {
  number?: number;
  /** The points and ranks that change, in whole sentences. */
  effects: string[];
  question?: string;
}

export interface Effects {
  /** Every stage, in order of play, with the rows of its standings that change. */
  stages: { name: string; changed: ChangedRank[] }[];
  /** The narrower rulings that still hold against the action's own. */
  exceptions: Ruling[];
  /** The typed sheets that stop counting, and the games that lose their board. */
  lostSheets: (GameLabels & Player & { words: number })[];
  lostBoards: GameLabels[];
}

const stagesOf = ({ stages, players, teams }: Result): StageStandings[] =>
  stages.length > 0 ? stages : [{ ...HEATS, players, teams }];

function lostSheets(before: Result, after: Result, respell: Respell): Effects['lostSheets'] {
  const sheetsOf = ({ judged }: Result): Effects['lostSheets'] =>
    judged.flatMap(({ labels, sheets }) =>
      sheets.flatMap(({ player, team, words }) => (words[0] ? { ...labels, player, team, words: words.length } : [])),
    );
  const kept = new Set(sheetsOf(after).map((sheet) => seatKey(sheet, sheet)));
  return sheetsOf(before).filter((sheet) => !kept.has(seatKey(sheet, respell(sheet))));
}

export function effectsOf(entry: Entry, before: Result, after: Result, alphabet: Alphabet): Effects {
  const renames = entry.edits.filter((edit) => edit.kind === 'rename');
  const respell: Respell = (named) => renames.reduce((current, { who, to }) => respelled(current, who, to), named);
  const stagesBefore = stagesOf(before);
  const isOwn = ({ source }: Ruling): boolean => source === sourceOfEntry(entry.number);
  const exceptions = oppositionsIn(after.layout.rulings, alphabet).flatMap(({ accept, reject, narrower }) =>
    narrower && !isOwn(narrower) && [accept, reject].some(isOwn) ? narrower : [],
  );
  const withBoard = new Set(after.layout.games.flatMap(({ key, board }) => (board ? key : [])));
  return {
    stages: stagesOf(after).map((stage, index) => ({
      name: stage.name,
      changed: changedRanks(stagesBefore[index] ?? stage, stage, respell),
    })),
    exceptions,
    lostSheets: lostSheets(before, after, respell),
    lostBoards: before.layout.games.flatMap(({ key, board, labels }) => (board && !withBoard.has(key) ? labels : [])),
  };
}

const MOST_LISTED = 4;

function describeChange({ before, now, ...who }: ChangedRank): string {
  const name = describePlayer(who);
  if (!now) return `${name} leaves the standings`;
  const points = plural(now.points, 'point');
  if (!before) return `${name} is ${ordinal(now.rank)} with ${points}`;
  const moves = [
    before.points !== now.points && `from ${before.points} to ${points}`,
    before.rank !== now.rank && `from ${ordinal(before.rank)} to ${ordinal(now.rank)}`,
  ];
  return `${name} goes ${moves.filter(Boolean).join(' and ')}`;
}

function describeChanges(changed: readonly ChangedRank[]): string {
  // One player's points can move a hundred ranks, so those whose points change come first.
  const keepsPoints = ({ before, now }: ChangedRank): number => Number(before?.points === now?.points);
  const shown = changed.toSorted((a, b) => keepsPoints(a) - keepsPoints(b)).slice(0, MOST_LISTED);
  const more = changed.length - shown.length;
  return `${shown.map(describeChange).join('. ')}.${more > 0 ? ` The standings change for ${more} more.` : ''}`;
}

/** Whole sentences, or none if the action changes no points or ranks and holds wherever it says. */
export function describeEffects({ stages, exceptions }: Effects): string[] {
  const first = stages.findIndex(({ changed }) => changed.length > 0);
  const changes = (first < 0 ? [] : stages.slice(first)).map(({ name, changed }) => {
    const sentences = changed[0] ? describeChanges(changed) : 'Nothing changes.';
    return stages.length > 1 ? `${name}: ${sentences}` : sentences;
  });
  if (exceptions.length === 0) return changes;
  const narrower = listedBriefly(exceptions.map(describeRuling), MOST_LISTED);
  return [`It gives way to a narrower ruling, which still holds: ${narrower}.`, ...changes];
}

/** What to ask first, if the action takes away typed work. `files` are the files of sheets that it takes out. */
export function questionAbout({ lostSheets, lostBoards }: Effects, files: readonly string[]): string | undefined {
  const lost = [
    ...files.map((file) => `the sheets in ${file}`),
    ...lostSheets.map(
      (sheet) => `the sheet of ${describePlayer(sheet)} in ${describeGame(sheet)} (${plural(sheet.words, 'word')})`,
    ),
    ...lostBoards.map((game) => `the board of ${describeGame(game)}`),
  ];
  return lost[0] && `This takes away typed work: ${listedBriefly(lost, MOST_LISTED)}.`;
}
