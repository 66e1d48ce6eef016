import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { turned } from '../../src/core/board/turn.ts';
import { isRude } from '../../src/core/dictionary/rude.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { toRules } from '../../src/core/rules/rules.ts';
import { Solver } from '../../src/core/solver/solver.ts';
import { loadDictionary, parseBoard, score } from '../../src/index.ts';
import { clockFace } from '../../src/play/clock.ts';
import { computerFinds, LEVELS } from '../../src/play/computer.ts';
import { headline, missedBy } from '../../src/play/outcome.ts';
import { puzzleOf } from '../../src/play/puzzle.ts';
import { toSavedGame } from '../../src/play/saved-game.ts';
import { Solo } from '../../src/play/solo.ts';
import { BOARD } from '../support/joggle.ts';

const puzzle = puzzleOf(parseBoard(BOARD), new Solver(loadDictionary(), toRules()), loadDictionary('common'));
const start = (level = undefined, seconds = 120) => Solo.start(puzzle, seconds, level, 0, seededRandom('play'));
const spellings = (words) => words.map(({ word }) => word);

describe('a game', () => {
  test('answers each word at once, and scores it only once', () => {
    const game = start();
    const answers = ['Squid', 'squid', 'to', 'oils', 'lir', 't?ar'].map((word) => {
      game.enter(word, 1000);
      return game.view(1000).answer.verdict;
    });
    expect(answers.join(' ')).toBe('scored repeat too-short not-on-board not-a-word unreadable');
    expect(game.view(1000).found).toMatchObject([{ word: 'squid', points: 2, path: [4, 8, 9, 10] }]);
  });

  test('ends when its time is up, and then shows what was missed, common apart from obscure', () => {
    const game = start();
    game.enter('tear', 119_999);
    game.enter('soil', 120_000);
    expect(game.view(119_999).outcome).toBeUndefined();
    const { outcome } = game.view(120_000);
    const { common, obscure } = missedBy('You', outcome);
    expect(headline(outcome, 'You')).toBe('You scored 1 point');
    expect([spellings(common).includes('soil'), spellings(obscure).includes('ain')]).toEqual([true, true]);
    expect(common.length + obscure.length).toBe(puzzle.words.filter(({ word }) => !isRude(word, 'en')).length - 1);
  });

  test('a pause stops the clock, hides the letters and takes no word', () => {
    const game = start();
    game.togglePause(20_000);
    game.enter('tear', 30_000);
    expect(game.view(999_000)).toMatchObject({ phase: 'paused', board: null, found: [] });
    game.togglePause(999_000);
    expect(clockFace(game.view(1_009_000).clock, 1_009_000)).toBe('1:30');
  });

  test('with the timer off it never ends by itself', () => {
    expect(start(undefined, null).view(1e12).phase).toBe('playing');
  });

  test('each hint gives one more letter, and marks the game', () => {
    const game = start();
    expect(game.view(0).assisted).toBe(false);
    for (const _ of [1, 2]) game.askHint(0, seededRandom('hint'));
    const { word } = game.saved.hints[0];
    expect(game.view(0).hint.text).toBe(`Hint: ${word.length} letters, starting ${word.slice(0, 2).toUpperCase()}`);
    game.enter(word, 0);
    expect(game.view(0)).toMatchObject({ assisted: true, hint: undefined });
  });

  test('its result is that of the same sheets on paper', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(...LEVELS), (seed, level) => {
        const random = seededRandom(seed);
        const game = Solo.start(puzzle, 120, level, 0, random);
        const words = spellings(shuffled(puzzle.words, random).slice(0, random(40)));
        for (const word of words) game.enter(word, 0);
        const sheets = [
          { player: 'You', words },
          { player: 'Computer', words: spellings(game.saved.computer.finds) },
        ];
        expect(game.view(120_000).outcome.sheets).toEqual(score({ board: BOARD, sheets }).games[0].sheets);
      }),
    );
  });

  test.each(['game-v1', 'game-v2', 'game-v3'])('the saved %s still opens', (name) => {
    const { game } = JSON.parse(readFileSync(`fixtures/formats/${name}.json`, 'utf8'));
    const solo = new Solo(toSavedGame(game));
    solo.togglePause(0);
    const view = solo.view(0);
    expect([view.board, spellings(view.found), view.assisted, clockFace(view.clock, 0)]).toEqual([
      'QuI/TE',
      ['quite'],
      true,
      '1:30',
    ]);
    expect(headline(solo.view(90_000).outcome, 'You')).toBe('You win with 2 points');
  });
});

test('the computer goes from a few short, common words at a human pace to every word', () => {
  const finds = LEVELS.map((level) => computerFinds(puzzle, level, 120, seededRandom('levels')));
  const counts = finds.map(({ length }) => length);
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
  const easy = spellings(puzzle.words.filter(({ word, common }) => common && word.length <= 4));
  expect(easy).toEqual(expect.arrayContaining(spellings(finds[0])));
  expect([counts[0] > 1, counts[0] < 10, finds[0][0].at > 5000]).toEqual([true, true, true]);
  const polite = spellings(puzzle.words).filter((word) => !isRude(word, 'en'));
  expect(spellings(finds.at(-1)).sort()).toEqual(polite.sort());
});

test('a board turns clockwise, and its cells keep their numbers', () => {
  const board = parseBoard('ABC/DEF');
  expect(turned(board, 1)).toEqual({ rows: 3, columns: 2, cells: [3, 0, 4, 1, 5, 2] });
  expect(turned(board, 2).cells).toEqual([5, 4, 3, 2, 1, 0]);
});
