// Made-up events in which the truth is known: what each player wrote on paper, and what a typist made of it.
// It shares no code with the review of typing, which it is there to measure.

import { type Board, formatBoard, neighboursOf } from '../../src/core/board/board.ts';
import { entryOf, sum } from '../../src/core/collections.ts';
import { diceNamed, rollBoard } from '../../src/core/dice/dice.ts';
import { pick, type Random, seededRandom, shuffled } from '../../src/core/random.ts';
import { type Rules, type RulesInput, toRules } from '../../src/core/rules/rules.ts';
import { earlierList } from '../../src/disk/dictionary.ts';
import { score, solve } from '../../src/index.ts';

/** Every assumption. Each is a guess: none was measured on real sheets. The numbers in a group are relative weights. */
export const GUESSES = {
  games: 48,
  wordsASheet: 25,
  /** A player writes up to this share more or fewer words than the average, all event long. */
  skillSpread: 0.45,
  /** One sheet differs from the player's habit by up to this share. */
  luckSpread: 0.15,
  /** A board is rolled again unless it has this many common words for each word of an average sheet. */
  commonWordsNeeded: 1.5,
  /** The chance of seeing a word that is not in `common`, beside that of one that is. */
  rareWordWeight: 0.04,
  /** Each further letter multiplies the chance of seeing a word by this, for a player of average skill. */
  letterWeight: 0.75,
  /** Some words catch every eye at a table: the plainest is this many times as easily seen as the best hidden. */
  plainnessRange: 8,

  /** The share of written words that are the player's own mistake. */
  mistakeRate: 0.06,
  mistakes: {
    /** A real word that is not on the board, one letter from a word that is. */
    nearMiss: 36,
    /** A common word whose letters are all on the board, but do not join up. */
    scattered: 16,
    /** A path that looks like a word, and is none. */
    nonWord: 34,
    /** A word on the board, misspelled so that it is neither a word nor a path. */
    misspelling: 8,
    tooShort: 2,
    repeat: 4,
  },

  /** The share of words on which the typist slips. A word's chance grows with its length, and it gets one slip at most. */
  slipRate: 0.015,
  slips: { neighbouringKey: 24, lookAlike: 14, anyLetter: 12, dropped: 10, added: 17, swapped: 14, join: 6, split: 3 },
  keyboard: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  /** Pairs that are confused in handwriting, in capitals or in lower case. */
  lookAlikes: 'ao ae au ce cg do dp ef gq gy hn hk hb il it ij lt mn mw nu nr oq ou pr rv rk br sz uv vy ft'.split(' '),

  /** The share of boards that are mistyped. There are none unless they are asked for. */
  boardSlipRate: 0,
  boardSlips: { wrongCell: 60, swappedCells: 20, swappedRows: 12, swappedColumns: 8 },
};

export type SimulationOptions = Partial<
  Pick<typeof GUESSES, 'games' | 'wordsASheet' | 'mistakeRate' | 'slipRate' | 'boardSlipRate'>
> & { rules?: RulesInput };

export interface SimulatedGame {
  round: string;
  leg: string;
  table: string;
  board: string;
  sheets: { team: string; player: string; words: string[] }[];
}

export interface Slip {
  kind: keyof typeof GUESSES.slips;
  /** Indexes into the typed games, that game's sheets, and that sheet's words. */
  game: number;
  sheet: number;
  position: number;
  player: string;
  /** For a join, two words with a space between. */
  paper: string;
  /** For a split, two halves with a space between. */
  typed: string;
}

interface BoardSlip {
  kind: keyof typeof GUESSES.boardSlips;
  game: number;
  /** How many different valid words on the game's papers are not on the board as it was typed. */
  spoiled: number;
}

export interface SimulatedEvent {
  paper: SimulatedGame[];
  typed: SimulatedGame[];
  slips: Slip[];
  boardSlips: BoardSlip[];
}

/** Made-up names. */
const TEAMS = {
  'Red Foxes': ['Ana Reyes', 'Bruno Costa', 'Chidi Okafor', 'Dagny Holm'],
  'Blue Herons': ['Farah Aziz', 'Gustav Lind', 'Hana Sato', 'Imre Varga'],
  'Green Otters': ['Kofi Mensah', 'Lucia Bruni', 'Marek Novak', 'Noor Haddad'],
  'Gold Finches': ['Priya Nair', 'Quentin Roy', 'Rosa Duarte', 'Sven Ekberg'],
};
const TABLES = 4;
const LEGS = 3;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const VOWELS = [...'aeiou'];
/** A search for a board or a mistake gives up after this many tries, since strict rules may allow none. */
const MOST_TRIES = 100;

// The earlier lists never change, so a seed keeps making the same event.
const english = earlierList('english-1')!;
const englishWords = new Set(english.words());
const commonWords = new Set(earlierList('common-1')!.words());
const shortCommonWords = [...commonWords].filter((word) => word.length <= 6);
const classic = diceNamed('classic');

/** Runs of three letters, with `^` and `$` for the word's ends. */
const triplesOf = (word: string): string[] => [...word].map((_, start) => `^${word}$`.slice(start, start + 3));
const familiarTriples = new Set(shortCommonWords.flatMap(triplesOf));
const looksLikeAWord = (text: string): boolean => triplesOf(text).every((triple) => familiarTriples.has(triple));

/** Above 0 and below 1. */
const fraction = (random: Random): number => (random(2 ** 30) + 0.5) / 2 ** 30;
const aroundOne = (spread: number, random: Random): number => 1 + spread * (2 * fraction(random) - 1);

function pickByWeight<K extends string>(weights: Record<K, number>, random: Random): K {
  let left = fraction(random) * sum(Object.values(weights));
  return (Object.keys(weights) as K[]).find((key) => {
    left -= weights[key];
    return left <= 0;
  })!;
}

const spliced = (word: string, start: number, removed: number, inserted = ''): string =>
  word.slice(0, start) + inserted + word.slice(start + removed);

/** Whether the text can be traced on the board, be it a word or not. */
export function isPath(text: string, board: Board, reuse = false): boolean {
  const continues = (rest: string, cells: number[], used: number[]): boolean =>
    rest === '' ||
    cells.some((cell) => {
      const face = board.faces[cell]!;
      if (!rest.startsWith(face) || (!reuse && used.includes(cell))) return false;
      return continues(rest.slice(face.length), neighboursOf(board, cell), [...used, cell]);
    });
  return continues(text, [...board.faces.keys()], []);
}

/** A board as the players at its table see it. */
interface Puzzle {
  board: Board;
  rules: Rules;
  /** Each word on the board, and how easily it is seen, apart from its length. */
  ease: Map<string, number>;
}

function rollPuzzle(rules: Rules, wordsASheet: number, random: Random): Puzzle {
  for (let tries = 1; ; tries++) {
    const board = rollBoard(classic, random);
    const words = solve(board, { dictionary: english, rules }).words.map(({ word }) => word);
    const isPoor = words.filter((word) => commonWords.has(word)).length < GUESSES.commonWordsNeeded * wordsASheet;
    if (words.length === 0 || (isPoor && tries < MOST_TRIES)) continue;
    const easeOf = (word: string): number =>
      (commonWords.has(word) ? 1 : GUESSES.rareWordWeight) * GUESSES.plainnessRange ** fraction(random);
    return { board, rules, ease: new Map(words.map((word) => [word, easeOf(word)])) };
  }
}

/** The board's words in the order that one player would find them: each after a random wait, shorter if it is easy. */
function inOrderFound({ ease }: Puzzle, skill: number, random: Random): string[] {
  const letterWeight = GUESSES.letterWeight ** (1 / skill);
  return [...ease]
    .map(([word, weight]) => ({ word, wait: -Math.log(fraction(random)) / (weight * letterWeight ** word.length) }))
    .sort((a, b) => a.wait - b.wait)
    .map(({ word }) => word);
}

/** What one of the board's faces makes of the word, when it is put in or takes a letter's place. */
function variantsOf(word: string, { faces }: Board): string[] {
  const places = Array.from({ length: word.length + 1 }, (_, place) => place);
  return places.flatMap((place) => faces.flatMap((face) => [0, 1].map((gone) => spliced(word, place, gone, face))));
}

/** Another vowel, a letter doubled or undoubled, or two vowels the wrong way round. */
function misspellingsOf(word: string): string[] {
  return [...word].flatMap((letter, place) => {
    const next = word[place + 1] ?? '';
    if (place === 0) return [];
    if (letter === next) return [spliced(word, place, 1)];
    if (!VOWELS.includes(letter)) return [spliced(word, place, 0, letter)];
    if (VOWELS.includes(next)) return [spliced(word, place, 2, next + letter), spliced(word, place, 1)];
    return VOWELS.map((vowel) => spliced(word, place, 1, vowel));
  });
}

/** The mistakes of one kind that a player could make with `seen`, a word on the board, in mind. */
function possibleMistakes(
  kind: keyof typeof GUESSES.mistakes,
  seen: string,
  written: string[],
  { board, rules }: Puzzle,
): string[] {
  const traces = (text: string): boolean => isPath(text, board, rules.reuse);
  const isNew = (text: string): boolean => text.length >= rules.minLength && !written.includes(text);
  switch (kind) {
    case 'nearMiss':
      return variantsOf(seen, board).filter((text) => commonWords.has(text) && isNew(text) && !traces(text));
    case 'scattered': {
      const onlyBoardLetters = new RegExp(`^(?:${board.faces.join('|')}){${seen.length + 1}}$`);
      return shortCommonWords.filter((word) => onlyBoardLetters.test(word) && isNew(word) && !traces(word));
    }
    case 'nonWord':
      return variantsOf(seen, board).filter(
        (text) => !englishWords.has(text) && isNew(text) && looksLikeAWord(text) && traces(text),
      );
    case 'misspelling':
      return misspellingsOf(seen).filter((text) => !englishWords.has(text) && isNew(text) && !traces(text));
    case 'tooShort':
      return [seen.slice(0, rules.minLength - 1)].filter((text) => englishWords.has(text));
    case 'repeat':
      return written;
  }
}

function writeSheet(puzzle: Puzzle, length: number, skill: number, mistakeRate: number, random: Random): string[] {
  const found = inOrderFound(puzzle, skill, random);
  const written: string[] = [];
  function mistake(): string | undefined {
    const kind = pickByWeight(GUESSES.mistakes, random);
    // The word in mind is an easy one, which the player may or may not write as well.
    const inMind = inOrderFound(puzzle, skill, random).slice(0, MOST_TRIES);
    for (const seen of inMind) {
      const possible = possibleMistakes(kind, seen, written, puzzle);
      if (possible.length > 0) return pick(possible, random);
    }
    return undefined;
  }
  for (const word of shuffled(found.slice(0, length), random)) {
    written.push((fraction(random) < mistakeRate && mistake()) || word);
  }
  return written;
}

function keysBeside(letter: string): string[] {
  const { keyboard } = GUESSES;
  const row = keyboard.findIndex((keys) => keys.includes(letter));
  const column = keyboard[row]!.indexOf(letter);
  // Each row of keys starts a little to the right of the one above.
  const [above, level, below] = [keyboard[row - 1], keyboard[row], keyboard[row + 1]];
  const keys = [above?.[column], above?.[column + 1], level?.[column - 1], level?.[column + 1]];
  return [...keys, below?.[column - 1], below?.[column]].filter((key) => key !== undefined);
}

/** Everything that one kind of slip could make of a word, given the word after it. */
function possibleSlips(kind: Slip['kind'], word: string, next: string | undefined): string[] {
  if (kind === 'join') return next ? [word + next] : [];
  return [...word].flatMap((letter, place) => {
    const replacedBy = (letters: string[]): string[] => letters.map((other) => spliced(word, place, 1, other));
    switch (kind) {
      case 'neighbouringKey':
        return replacedBy(keysBeside(letter));
      case 'lookAlike':
        return replacedBy(
          GUESSES.lookAlikes.filter((pair) => pair.includes(letter)).map((pair) => pair.replace(letter, '')),
        );
      case 'anyLetter':
        return replacedBy(ALPHABET);
      case 'dropped':
        return replacedBy(['']);
      case 'added':
        // The key is struck twice, or together with one beside it.
        return replacedBy([letter, ...keysBeside(letter)].flatMap((key) => [key + letter, letter + key]));
      case 'swapped':
        return place > 0 ? [spliced(word, place - 1, 2, letter + word[place - 1])] : [];
      default:
        return place > 0 ? [spliced(word, place, 0, ' ')] : [];
    }
  });
}

function typeSheet(paper: string[], slipRate: number, random: Random) {
  const words: string[] = [];
  const slips: Pick<Slip, 'kind' | 'position' | 'paper' | 'typed'>[] = [];
  const slipsALetter = (slipRate * paper.length) / paper.join('').length;
  for (let index = 0; index < paper.length; index++) {
    const [word, next] = [paper[index]!, paper[index + 1]];
    const kind = fraction(random) < slipsALetter * word.length ? pickByWeight(GUESSES.slips, random) : undefined;
    const possible = kind ? possibleSlips(kind, word, next).filter((text) => text !== word && text !== '') : [];
    if (!kind || possible.length === 0) {
      words.push(word);
      continue;
    }
    const typed = pick(possible, random);
    slips.push({ kind, position: words.length, paper: kind === 'join' ? `${word} ${next}` : word, typed });
    words.push(...typed.split(' '));
    if (kind === 'join') index++;
  }
  return { words, slips };
}

/** Cells, rows and columns are only swapped with the next one. */
function mistypeBoard(kind: BoardSlip['kind'], board: Board, random: Random): Board {
  const { rows, columns } = board;
  const faces = [...board.faces];
  const swap = (a: number, b: number): void => {
    [faces[a], faces[b]] = [faces[b]!, faces[a]!];
  };
  if (kind === 'wrongCell') {
    const cell = random(faces.length);
    const cause = pick(['neighbouringKey', 'lookAlike', 'anyLetter'] as const, random);
    const letters = possibleSlips(cause, faces[cell]![0]!, undefined);
    const letter = pick(letters.length > 0 ? letters : ALPHABET, random);
    faces[cell] = letter === 'q' ? 'qu' : letter;
  } else if (kind === 'swappedCells') {
    const cell = random(rows) * columns + random(columns - 1);
    swap(cell, cell + 1);
  } else if (kind === 'swappedRows') {
    const start = random(rows - 1) * columns;
    for (let cell = start; cell < start + columns; cell++) swap(cell, cell + columns);
  } else {
    for (let cell = random(columns - 1); cell < faces.length; cell += columns) swap(cell, cell + 1);
  }
  return faces.join() === board.faces.join() ? mistypeBoard(kind, board, random) : { rows, columns, faces };
}

/** The same seed and options give the same event. The rates of slips do not change the paper. */
export function simulateEvent(seed: string | number, options: SimulationOptions = {}): SimulatedEvent {
  const { games, wordsASheet, mistakeRate, slipRate, boardSlipRate } = { ...GUESSES, ...options };
  const rules = toRules(options.rules);
  const [playing, typing, copying] = ['play', 'words', 'boards'].map((part) => seededRandom(`${seed} ${part}`));
  const skills = new Map<string, number>();
  const event: SimulatedEvent = { paper: [], typed: [], slips: [], boardSlips: [] };

  for (let game = 0; game < games; game++) {
    const [round, leg, table] = [Math.floor(game / (TABLES * LEGS)), Math.floor(game / TABLES) % LEGS, game % TABLES];
    const labels = { round: String(round + 1), leg: String(leg + 1), table: String(table + 1) };
    const puzzle = rollPuzzle(rules, wordsASheet, playing);
    const sheets = Object.entries(TEAMS).map(([team, players], teamNumber) => {
      // Each team moves on by a different number of tables, so that rivals change from round to round.
      const player = players[(table + round * teamNumber) % TABLES]!;
      const skill = entryOf(skills, player, () => aroundOne(GUESSES.skillSpread, playing));
      const length = Math.round(wordsASheet * skill * aroundOne(GUESSES.luckSpread, playing));
      return { team, player, words: writeSheet(puzzle, length, skill, mistakeRate, playing) };
    });
    event.paper.push({ ...labels, board: formatBoard(puzzle.board), sheets });

    const typedSheets = sheets.map(({ team, player, words: paper }, sheet) => {
      const { words, slips } = typeSheet(paper, slipRate, typing);
      event.slips.push(...slips.map((slip) => ({ ...slip, game, sheet, player })));
      return { team, player, words };
    });
    let typedBoard = puzzle.board;
    if (fraction(copying) < boardSlipRate) {
      const kind = pickByWeight(GUESSES.boardSlips, copying);
      typedBoard = mistypeBoard(kind, puzzle.board, copying);
      const valid = new Set(sheets.flatMap(({ words }) => words).filter((word) => puzzle.ease.has(word)));
      const spoiled = [...valid].filter((word) => !isPath(word, typedBoard, rules.reuse)).length;
      event.boardSlips.push({ kind, game, spoiled });
    }
    event.typed.push({ ...labels, board: formatBoard(typedBoard), sheets: typedSheets });
  }
  return event;
}

/** The slip's game with that one slip put right. */
export function mended(game: SimulatedGame, slip: Slip): SimulatedGame {
  const sheet = game.sheets[slip.sheet]!;
  const words = sheet.words.toSpliced(slip.position, slip.typed.split(' ').length, ...slip.paper.split(' '));
  return { ...game, sheets: game.sheets.with(slip.sheet, { ...sheet, words }) };
}

/** Whether mending this slip alone changes the points of any sheet. */
export function changesPoints({ typed }: SimulatedEvent, slip: Slip, rules?: RulesInput): boolean {
  const pointsIn = (game: SimulatedGame): string => {
    const { sheets } = score(game, { rules }).games[0]!;
    return String(sheets.map(({ player, points }) => `${player} ${points}`).sort());
  };
  return pointsIn(typed[slip.game]!) !== pointsIn(mended(typed[slip.game]!, slip));
}

export type Query = Partial<Record<'round' | 'leg' | 'table' | 'player' | 'typed', string | null>>;

export const isAboutGame = (query: Query, { round, leg, table }: SimulatedGame): boolean =>
  query.round === round && query.leg === leg && query.table === table;

/** Whether the query points at the slip. For a split, either half will do, or both with a space between. */
export function holds({ typed }: SimulatedEvent, query: Query, slip: Slip): boolean {
  if (query.player !== slip.player || !isAboutGame(query, typed[slip.game]!)) return false;
  return [slip.typed, ...slip.typed.split(' ')].some((text) => text === query.typed);
}
