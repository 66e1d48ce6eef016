// What an action really does, found by comparing the event's result before it and after it.

import type { Alphabet } from '../../core/letters/alphabet.ts';
import type { GameLabels } from '../../core/scorer/labels.ts';
import type { Player } from '../../core/scorer/names.ts';
import { oppositionsIn } from '../../core/scorer/ruling-book.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import type { StageStandings } from '../../core/scorer/scores.ts';
import { HEATS } from '../../core/scorer/stages.ts';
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
