// Finds papers that were typed twice with different results: at the desk and in a file, or in a first and a second
// typing. It also finds those whose second typing is still to come.

import { formatBoard } from '../../core/board/board.ts';
import { fold } from '../../core/dictionary/spelling.ts';
import type { Alphabet } from '../../core/letters/alphabet.ts';
import { mergeCopies } from '../../core/scorer/copies.ts';
import { labelsOf } from '../../core/scorer/labels.ts';
import type { Sheet, TypedSheet, WrittenWord } from '../../core/scorer/sheet.ts';
import type { Finding } from '../../review/findings.ts';
import { shortHash } from '../../review/identity.ts';
import type { Event } from '../event.ts';
import { seatKey } from '../event.ts';
import type { Seat } from '../seat.ts';
import type { LaidOutGame } from './seating.ts';

type Words = readonly Pick<WrittenWord, 'typed'>[];

/** The same for two lists of the same words, in any order and letter case. */
export function fingerprintOf(words: Words): string {
  return shortHash(
    words
      .map(({ typed }) => typed.toLowerCase())
      .sort()
      .join(' '),
  );
}

/** The words of `these` that `those` lack. A word that comes twice is matched twice. */
export function wordsBeyond<T extends Words[number]>(these: readonly T[], those: Words, alphabet: Alphabet): T[] {
  const spare = new Map<string, number>();
  for (const { typed } of those) spare.set(fold(typed, alphabet), (spare.get(fold(typed, alphabet)) ?? 0) + 1);
  return these.filter(({ typed }) => {
    const left = spare.get(fold(typed, alphabet)) ?? 0;
    spare.set(fold(typed, alphabet), left - 1);
    return left <= 0;
  });
}

/** Merges all that was typed for one player into one sheet. If an edit is among the stretches, it alone counts. */
function merged(stretches: readonly TypedSheet[], alphabet: Alphabet): Sheet {
  return mergeCopies(stretches, (typed) => fold(typed, alphabet)).sheet;
}

/**
 * The sheet that the files hold for a seat. If they hold both an empty sheet and a substitute's, it is the
 * substitute's.
 */
export function sheetInFiles({ sheets, superseded }: Seat, alphabet: Alphabet): Sheet | undefined {
  const inFiles = sheets[0]?.revision === undefined ? sheets : (superseded ?? []);
  const owner = (inFiles.find(({ words }) => words!.length > 0) ?? inFiles[0])?.player;
  return owner === undefined
    ? undefined
    : merged(
        inFiles.filter(({ player }) => player === owner),
        alphabet,
      );
}

function disagreement(
  kind: 'file-differs' | 'typings-differ',
  seat: Seat,
  other: Sheet,
  alphabet: Alphabet,
): Finding[] {
  const { player, team, source, words } = merged(seat.sheets, alphabet);
  const onlyFirst = wordsBeyond(words, other.words, alphabet).map(({ typed }) => typed);
  const onlyOther = wordsBeyond(other.words, words, alphabet).map(({ typed }) => typed);
  if (onlyFirst.length + onlyOther.length === 0 && player === other.player) return [];
  return [
    {
      kind,
      game: labelsOf(seat),
      who: { player, team },
      source,
      other: other.source!,
      otherPlayer: other.player,
      onlyFirst,
      onlyOther,
    },
  ];
}

function conflictWithFile(seat: Seat, alphabet: Alphabet): Finding[] {
  const inFiles = sheetInFiles(seat, alphabet)!;
  // The file held these same words when the edit was made, so the edit is a deliberate correction, and no conflict.
  if (fingerprintOf(inFiles.words) === seat.sheets[0]!.edit?.replaces) return [];
  // An empty sheet under another name only says that the scheduled player was away.
  if (inFiles.words.length === 0 && inFiles.player !== seat.taker!.player) return [];
  return disagreement('file-differs', seat, inFiles, alphabet);
}

function conflictOfBoards({ labels, board, superseded }: LaidOutGame): Finding[] {
  const boards: [string, string] = [formatBoard(board!.board), formatBoard(superseded!.board)];
  if (boards[1] === boards[0] || boards[1] === board!.edit?.replaces) return [];
  return [{ kind: 'board-differs', game: labels, source: board!.source, other: superseded!.source, boards }];
}

export function findConflicts(
  { editedSheets, secondTypings }: Event,
  games: readonly LaidOutGame[],
  tables: readonly (readonly Seat[])[],
  alphabet: Alphabet,
): Finding[] {
  if (!editedSheets) return [];
  const findings = games.filter(({ superseded }) => superseded).flatMap(conflictOfBoards);
  for (const seats of tables) {
    for (const seat of seats) {
      if (seat.superseded) findings.push(...conflictWithFile(seat, alphabet));
      const second = secondTypings?.size && seat.taker ? secondTypings.get(seatKey(seat, seat)) : undefined;
      if (second?.state === 'wanted' && !seat.forfeited) {
        const who = { player: seat.taker!.player, team: seat.taker!.team };
        findings.push({ kind: 'second-typing-wanted', game: labelsOf(seat), who, request: second.source });
      }
      if (second?.state === 'typed')
        findings.push(...disagreement('typings-differ', seat, { ...second, ...second.who }, alphabet));
    }
  }
  return findings;
}
