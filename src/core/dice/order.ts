// Rolls boards that meet a request, such as a least number of words, by rolling until one does.

import { BLOCKED, type Board, formatBoard } from '../board/board.ts';
import { casedBoard } from '../board/fit-board.ts';
import type { Size } from '../board/size.ts';
import { fold } from '../dictionary/spelling.ts';
import { JoggleError } from '../errors.ts';
import { isSpelled, MAX_WORD_LENGTH } from '../letters/letters.ts';
import { seededRandom } from '../random.ts';
import { encodeBoard, type Finds } from '../solver/search.ts';
import type { Solver } from '../solver/solver.ts';
import { listed, plural, quote } from '../wording.ts';
import { type Dice, rollBoard } from './dice.ts';
import { rudeSolverFor } from './family.ts';
import { fitDice } from './fit-dice.ts';
import { letterBag } from './letter-bag.ts';
import { MAX_INCLUDED, type RollFilters } from './options.ts';
import { Planter } from './plant.ts';
import { diceShaker } from './shaker.ts';

/**
 * Enough tries for a second or two of work. A try costs more if it plants words, and each cell costs more on a board of
 * over 40 cells, which the tuned search can't take.
 */
function defaultMaxTries(cells: number, planting: boolean): number {
  return Math.ceil((planting ? 320_000 : 3_200_000) / (cells > 40 ? 10 * cells : cells));
}

export function hasFilters(filters: RollFilters): boolean {
  const { minWords, maxWords, minPoints, maxPoints, wordLength, include, useEveryCell, family } = filters;
  const hasBound = [minWords, maxWords, minPoints, maxPoints, wordLength].some((bound) => bound !== undefined);
  return hasBound || Boolean(include?.length || useEveryCell || family);
}

/** How close a board comes to the filters. */
interface Measure {
  board: Board;
  /** 0 if the board passes every filter. Otherwise the sum of how far it is from each, as a share of what was asked. */
  distance: number;
  count: number;
  points: number;
  /** If a word length is wanted: the nearest to it among the board's words. */
  length?: number;
  unusedCells?: number;
  rudeWords?: number;
}

function countUnusedCells({ faces }: Board, finds: Finds): number {
  const used = faces.map((face) => face === BLOCKED);
  finds.eachWord((cells, pathLength) => {
    for (let step = 0; step < pathLength; step++) used[cells[step]!] = true;
  });
  return used.filter((isUsed) => !isUsed).length;
}

function lengthNearest(wanted: number, finds: Finds): number {
  let length = 0;
  finds.eachWord((_cells, _pathLength, letters) => {
    if (Math.abs(letters - wanted) < Math.abs(length - wanted)) length = letters;
  });
  return length;
}

/**
 * Skips the costlier checks once the distance has reached `toBeat`, which is that of the closest board so far.
 * `rudeSolver` is given only if the board must have no rude word.
 */
function measure(
  board: Board,
  filters: RollFilters,
  solver: Solver,
  rudeSolver: Solver | undefined,
  toBeat: number,
): Measure {
  const { minWords = 0, maxWords = Infinity, minPoints = 0, maxPoints = Infinity, wordLength } = filters;
  const distanceFromRange = (value: number, least: number, most: number): number =>
    value < least ? (least - value) / least : value > most ? (value - most) / value : 0;
  const coded = encodeBoard(board, solver.dictionary.alphabet);
  const finds = solver.search(coded);
  const { count, points } = finds;
  const distance = distanceFromRange(count, minWords, maxWords) + distanceFromRange(points, minPoints, maxPoints);
  const measured: Measure = { board, distance, count, points };
  if (wordLength !== undefined && measured.distance < toBeat) {
    measured.length = lengthNearest(wordLength, finds);
    measured.distance += distanceFromRange(measured.length, wordLength, wordLength);
  }
  if (filters.useEveryCell && measured.distance < toBeat) {
    measured.unusedCells = countUnusedCells(board, finds);
    measured.distance += measured.unusedCells / board.faces.length;
  }
  if (rudeSolver && measured.distance < toBeat) {
    measured.rudeWords = rudeSolver.search(coded).count;
    measured.distance += measured.rudeWords / board.faces.length;
  }
  return measured;
}

/** Refuses filters that contradict each other, and returns the words to plant, in the dictionary's spelling. */
function checkFilters(filters: RollFilters, solver: Solver): string[] {
  const fail = (message: string): never => {
    throw new JoggleError('bad-usage', message);
  };
  const { minWords = 0, maxWords = Infinity, minPoints = 0, maxPoints = Infinity, include = [] } = filters;
  if (minWords > maxWords) fail('The least number of words is more than the greatest. Swap them.');
  if (minPoints > maxPoints) fail('The least number of points is more than the greatest. Swap them.');
  if (include.length > MAX_INCLUDED) fail(`At most ${MAX_INCLUDED} words can be included. Name fewer.`);
  return include.map((typed) => {
    const word = fold(typed.trim(), solver.dictionary.alphabet);
    return isSpelled(word, solver.dictionary.alphabet) && word.length <= MAX_WORD_LENGTH
      ? word
      : fail(`${quote(typed)} can't be included. Give one word, in letters alone.`);
  });
}

const OTHER_LETTER_SOURCES = 'other dice, or a size, which draws letters without dice';

function refuseImpossible(words: readonly string[], planter: Planter, hasDice: boolean): void {
  for (const word of words) {
    const obstacle = planter.obstacleTo(word);
    if (!obstacle) continue;
    const remedy = `Choose another word${hasDice ? `, ${OTHER_LETTER_SOURCES}` : ' or a larger size'}.`;
    throw new JoggleError('too-much-work', `${quote(word)} can't be included. ${obstacle}. ${remedy}`);
  }
}

function couldNotPlantError(tries: number, words: readonly string[], hasDice: boolean): JoggleError {
  const attempt = `${listed(words.map(quote))} in ${plural(tries, 'try', 'tries')}`;
  const message = hasDice
    ? `These dice did not show ${attempt}: they lack the faces or the room. Choose other words, ${OTHER_LETTER_SOURCES}.`
    : `No board of this size had room for ${attempt}. Choose fewer words or a larger size.`;
  return new JoggleError('too-much-work', message);
}

function noBoardPassedError(
  tries: number,
  { board, count, points, length, unusedCells, rudeWords }: Measure,
): JoggleError {
  const has = [plural(count, 'word'), plural(points, 'point')];
  if (length) has.push(`a word of ${length} letters`);
  if (unusedCells) has.push(`${plural(unusedCells, 'cell')} in no word`);
  if (rudeWords) has.push(plural(rudeWords, 'rude word'));
  const nearest = `The closest was ${formatBoard(board)}, with ${listed(has)}.`;
  return new JoggleError(
    'too-much-work',
    `None of ${plural(tries, 'board')} met the request. ${nearest} Ask for less, or allow more tries.`,
  );
}

/**
 * The endless series of boards that a seed gives. They come from dice or, if `source` is only a size, from the
 * dictionary's own letters. `solverFor` is not called for dice with no filters, so that a plain roll need not load a
 * dictionary.
 */
export function* rollBoards(
  source: Dice | Size,
  seed: string,
  filters: RollFilters,
  solverFor: () => Solver,
): Generator<Board, never> {
  const random = seededRandom(seed);
  const hasDice = 'cubes' in source;
  if (hasDice && source.typed?.includes('İ') && source.typed.includes('I')) {
    const message = 'These dice have both I and İ, which only a dictionary tells apart. Name one of their language.';
    throw new JoggleError('bad-dice', message);
  }
  if (hasDice && !hasFilters(filters)) for (;;) yield rollBoard(source, random);

  const solver = solverFor();
  const shaker = hasDice
    ? diceShaker(fitDice(source, solver.dictionary.alphabet))
    : letterBag(source, solver.dictionary);
  if (!hasFilters(filters)) for (;;) yield casedBoard(shaker.roll(random), solver.dictionary.alphabet);

  const words = checkFilters(filters, solver);
  const planter = words.length > 0 ? new Planter(shaker, solver.rules.reuse) : undefined;
  if (planter) refuseImpossible(words, planter, hasDice);
  const rudeSolver = filters.family ? rudeSolverFor(solver) : undefined;
  const maxTries = filters.maxTries ?? defaultMaxTries(source.rows * source.columns, Boolean(planter));
  for (;;) {
    let closest: Measure | undefined;
    for (let tries = 0; closest?.distance !== 0; tries++) {
      if (tries >= maxTries)
        throw closest ? noBoardPassedError(tries, closest) : couldNotPlantError(tries, words, hasDice);
      const board = planter ? planter.roll(words, random) : shaker.roll(random);
      const measured = board && measure(board, filters, solver, rudeSolver, closest?.distance ?? Infinity);
      if (measured && measured.distance < (closest?.distance ?? Infinity)) closest = measured;
    }
    yield casedBoard(closest.board, solver.dictionary.alphabet);
  }
}
