import { type Board, formatFace, MAX_SIDE, withTyped } from '../board/board.ts';
import { capitalsIn, readingsOf, readRun } from '../board/faces.ts';
import { JoggleError, withPlace } from '../errors.ts';
import { pick, type Random, shuffled } from '../random.ts';
import { listed, plural, quote } from '../wording.ts';
import { DICE_NAMES, DICE_SETS, type DiceName } from './sets.ts';

/** A set of cubes, and the rows and columns of the tray that they fill. */
export interface Dice extends Pick<Board, 'hasDotlessI' | 'typed'> {
  readonly rows: number;
  readonly columns: number;
  /** Six faces for each cube. */
  readonly cubes: readonly (readonly string[])[];
}

const SIZE_LINE = /^(\d+)[\s,;x×]+(\d+)[\s,;]*$/i;

function fail(message: string): never {
  throw new JoggleError('bad-dice', message);
}

export function isDiceName(name: string): name is DiceName {
  return Object.hasOwn(DICE_SETS, name);
}

export function diceNamed(name: string): Dice {
  if (!isDiceName(name)) fail(`There is no dice set ${quote(name)}. Use ${listed(DICE_NAMES, 'or')}.`);
  return parseDice(DICE_SETS[name].cubes);
}

/** Reads cubes of six faces, spelled as on a board. A first line such as `3x4` gives a tray that is not square. */
export function parseDice(given: string): Dice {
  // A # can also be a blocked face, so it starts a comment only if a space and a word follow it.
  const lines = given
    .normalize('NFC')
    .split(/\r\n|\r|\n/)
    .map((line) => line.replaceAll('"', '').trim())
    .map((line) => (/^(?:\/\/|#+ .*\p{L}{3})/u.test(line) ? '' : line));
  const cubes: string[][] = [];
  let size: RegExpExecArray | null = null;
  for (const [index, line] of lines.entries()) {
    if (cubes.length === 0 && SIZE_LINE.test(line)) size = SIZE_LINE.exec(line);
    else for (const cube of withPlace(`line ${index + 1}`, () => readCubes(line))) cubes.push(cube);
  }
  const side = Math.round(Math.sqrt(cubes.length));
  const [rows, columns] = size ? [Number(size[1]), Number(size[2])] : [side, side];
  if (cubes.length === 0) fail('There are no cubes. Type six faces for each, as in AACIOT.');
  if (rows * columns !== cubes.length) {
    const remedy = 'Check for a missing or extra cube, or give the size on the first line, as in 3x4.';
    fail(`${plural(cubes.length, 'cube')} can't fill a tray of ${rows} by ${columns}. ${remedy}`);
  }
  if (rows > MAX_SIDE || columns > MAX_SIDE) fail(`The tray is past the limit of ${MAX_SIDE} a side. Use fewer cubes.`);
  const text = lines.join('\n');
  return withTyped({ rows, columns, cubes, ...capitalsIn(text) }, text);
}

/** The dice as text that `parseDice` can read back. */
export function formatDice({ rows, columns, cubes, hasDotlessI }: Dice): string {
  const faceOf = (face: string): string => (face === 'qu' ? '[QU]' : formatFace(face, hasDotlessI));
  return `${rows}x${columns}\n${cubes.map((cube) => cube.map(faceOf).join('')).join(' ')}`;
}

/** A line holds either whole cubes, as in `AACIOT ABILTY`, or the separate faces of one cube, as in `A A C I O T`. */
function readCubes(line: string): string[][] {
  const tokens = line.split(/[\s,;]+/).filter(Boolean);
  const isOneCube = tokens.length > 1 && tokens.every((token) => /^(?:.{1,2}|\[.*\])$/u.test(token));
  if (!isOneCube) return tokens.map((token) => readCube(token));
  const faces = tokens.flatMap((token) => readRun(/^\p{L}{2}$/u.test(token) ? `[${token}]` : token, true).faces);
  return [readCube(faces.map((face) => formatFace(face)).join(''))];
}

function readCube(text: string): string[] {
  const run = readRun(text, false);
  const [faces, otherReading] = readingsOf(run, 6);
  if (faces && !otherReading) return faces;
  if (otherReading) fail(`The cube ${quote(text)} can be read two ways. Write each Qu face as [QU].`);
  fail(`The cube ${quote(text)} has ${plural(run.faces.length, 'face')}. Give it six; Qu and [TH] are one each.`);
}

/** Shakes the dice once. The order of the random draws must not change, or a seed would roll different boards. */
export function rollBoard({ rows, columns, cubes, hasDotlessI }: Dice, random: Random): Board {
  const faces = shuffled(cubes, random).map((cube) => pick(cube, random));
  return hasDotlessI ? { rows, columns, faces, hasDotlessI } : { rows, columns, faces };
}
