// The ways in which a board is mistyped, and how likely each is. The numbers are informed guesses.

import type { Board } from '../core/board/board.ts';
import { neighbourLists } from '../core/board/trace.ts';
import { entryOf } from '../core/collections.ts';
import type { Language } from '../core/letters/languages.ts';
import { areNeighbouringKeys, isTurnedCube, lookAlike } from './chances.ts';

/** A correction to a board. Rows, columns and cells count from 0. */
export type BoardChange =
  | { kind: 'face'; cell: number; face: string }
  | { kind: 'cells' | 'rows' | 'columns'; swapped: [number, number] }
  | { kind: 'row-backwards'; row: number };

const TWO_LETTER_FACES = new Set(['qu', 'an', 'er', 'he', 'in', 'th']);

export function changed(board: Board, change: BoardChange): Board {
  const { faces, columns } = board;
  if (change.kind === 'face') return { ...board, faces: faces.with(change.cell, change.face) };
  const partner = (index: number, [a, b]: [number, number]): number => (index === a ? b : index === b ? a : index);
  const cellFor = (cell: number): number => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    if (change.kind === 'row-backwards') return row === change.row ? (row + 1) * columns - 1 - column : cell;
    if (change.kind === 'rows') return partner(row, change.swapped) * columns + column;
    if (change.kind === 'columns') return row * columns + partner(column, change.swapped);
    return partner(cell, change.swapped);
  };
  return { ...board, faces: faces.map((_, cell) => faces[cellFor(cell)]!) };
}

/** The chance that a typed board needs this one change. About one board in thirty needs some change. */
export function chanceOfChange(board: Board, change: BoardChange, language: Language): number {
  if (change.kind === 'row-backwards') return 2e-4;
  if (change.kind !== 'face') {
    const sideBySide = change.swapped[1] - change.swapped[0] === 1;
    if (change.kind === 'cells') return sideBySide ? 3e-4 : 2e-5;
    return sideBySide ? 6e-4 : 2e-4;
  }
  const [typed, meant] = [board.faces[change.cell]!, change.face];
  if (isTurnedCube(typed, meant)) return 3e-3;
  if (lookAlike(typed, meant)) return 3e-4;
  if (areNeighbouringKeys(typed, meant, language)) return 1e-4;
  return meant.length > 1 && meant !== 'qu' ? 2e-6 : 3e-5;
}

function pairsBelow(count: number): [number, number][] {
  return Array.from({ length: count }, (_, b) => Array.from({ length: b }, (_, a): [number, number] => [a, b])).flat();
}

/** Every change that keeps the faces, and only moves them. */
export function rearrangements({ rows, columns, faces }: Board): BoardChange[] {
  return [
    ...pairsBelow(faces.length)
      .filter(([a, b]) => faces[a] !== faces[b])
      .map((swapped): BoardChange => ({ kind: 'cells', swapped })),
    ...pairsBelow(rows).map((swapped): BoardChange => ({ kind: 'rows', swapped })),
    ...pairsBelow(columns).map((swapped): BoardChange => ({ kind: 'columns', swapped })),
    ...Array.from({ length: rows }, (_, row): BoardChange => ({ kind: 'row-backwards', row })),
  ];
}

/** The search for one word stops after this many steps. Only a board of nearly one letter needs more. */
const MOST_STEPS_PER_WORD = 20_000;

/** A change, and the words that it would put on the board. */
type Gain = [BoardChange, Set<string>];

/**
 * The changes of one face that would each put some of these words on the board, with those words. It traces each word
 * once, letting any one cell show whatever the word needs, which is far quicker than trying every face in every cell.
 */
export function faceChanges(board: Board, words: readonly string[], reuse: boolean): Map<BoardChange, Set<string>> {
  const neighbours = neighbourLists(board);
  const faces = [...board.faces];
  const everyCell = [...faces.keys()];
  const timesUsed = faces.map(() => 0);
  const changes = new Map<string, Gain>();
  let word = '';
  let steps = 0;
  /** The cell whose face is changed on the path so far, or -1. */
  let changedCell = -1;

  function enter(cell: number, lettersDone: number): void {
    timesUsed[cell]!++;
    extend(neighbours[cell]!, lettersDone);
    timesUsed[cell]!--;
  }

  function enterAs(face: string, cell: number, lettersDone: number): void {
    changedCell = cell;
    faces[cell] = face;
    enter(cell, lettersDone + face.length);
    faces[cell] = board.faces[cell]!;
    changedCell = -1;
  }

  function noteChange(): void {
    const change: BoardChange = { kind: 'face', cell: changedCell, face: faces[changedCell]! };
    const [, gained] = entryOf(changes, `${change.cell} ${change.face}`, (): Gain => [change, new Set()]);
    gained.add(word);
  }

  function extend(cells: readonly number[], lettersDone: number): void {
    if (lettersDone === word.length) {
      if (changedCell >= 0) noteChange();
      return;
    }
    if (++steps > MOST_STEPS_PER_WORD) return;
    const wanted = word.charCodeAt(lettersDone);
    const twoLetters = changedCell < 0 ? word.slice(lettersDone, lettersDone + 2) : '';
    const mayTakeTwo = changedCell < 0 && TWO_LETTER_FACES.has(twoLetters);
    for (const cell of cells) {
      if (timesUsed[cell]! > 0 && !reuse) continue;
      const face = faces[cell]!;
      const fits = face.charCodeAt(0) === wanted && (face.length === 1 || word.startsWith(face, lettersDone));
      if (fits) enter(cell, lettersDone + face.length);
      if (changedCell >= 0 || timesUsed[cell]! > 0) continue;
      if (face !== word[lettersDone]) enterAs(word[lettersDone]!, cell, lettersDone);
      if (mayTakeTwo && face !== twoLetters) enterAs(twoLetters, cell, lettersDone);
    }
  }

  for (word of words) {
    steps = 0;
    extend(everyCell, 0);
  }
  return new Map(changes.values());
}
