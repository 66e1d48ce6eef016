// Checks the sheets that a program passes to `score`, in the library or over HTTP, and makes an `Event` of them.

import { type BoardInput, toBoard } from '../core/board/given-board.ts';
import { errorAt, withPlace } from '../core/errors.ts';
import type { Rules } from '../core/rules/rules.ts';
import { gameKey, LABELS, type LabelName, toLabelsAmong } from '../core/scorer/labels.ts';
import { RULING_COLUMNS, type RulingInput, toRuling } from '../core/scorer/rulings.ts';
import type { TypedSheet } from '../core/scorer/sheet.ts';
import type { Event } from './event.ts';

/** The words that one player wrote in one game. */
interface SheetInput {
  /** The player's name. Names that differ only in letter case or spacing are the same player. */
  player: string;
  /** The player's team. If it is left out, the player has the team that their other sheets name, or none. */
  team?: string | null;
  /** The words as written, in any letter case. Empty strings and `-` are skipped. */
  words: readonly string[];
  /** How many words the paper holds, if someone counted them. A warning says if `words` has more or fewer. */
  written?: number | null;
}

/**
 * One board and the sheets that were written for it. The optional labels `round`, `leg` and `table` say which game of
 * an event it is. A leg is one of the boards of a round.
 */
export interface GameInput extends Partial<Record<LabelName, string | number | null>> {
  /** The board. Without it, every word is taken to be on the board, and a warning says so. */
  board?: BoardInput | null;
  /** One sheet for each player. */
  sheets: readonly SheetInput[];
}

/** What `score` takes: one game, or `{ games }` with several. Either may come with the judge's `rulings`. */
export type ScoreInput = (GameInput | { games: readonly GameInput[] }) & { rulings?: readonly RulingInput[] };

function fail(place: string, message: string): never {
  throw errorAt(place, 'bad-sheets', message);
}

/** Throws unless `list` is an array of objects. `place` names the list in the error, as in `games.0.sheets`. */
function requireObjects(place: string, list: unknown): void {
  if (!Array.isArray(list)) fail(place, 'This must be a list. Give one.');
  const wrong = list.findIndex((item) => typeof item !== 'object' || item === null || Array.isArray(item));
  if (wrong >= 0) fail(`${place}.${wrong}`, 'This must be an object. Correct it, or leave it out.');
}

/** Throws unless each of these fields can be turned into meaningful text, which an object or an array can't. */
function requirePlainValues(prefix: string, holder: object, fields: readonly string[]): void {
  for (const field of fields) {
    const value = (holder as Record<string, unknown>)[field] ?? '';
    const isPlain = ['string', 'number', 'bigint', 'boolean'].includes(typeof value) || value instanceof Date;
    if (!isPlain) fail(`${prefix}${field}`, 'This must be a string or a number. Correct it.');
  }
}

/** The input may come from a caller with no types, so all of it is checked. */
export function toEvent(input: ScoreInput, rules: Rules): Event {
  const listOfGames = 'games' in input && input.games;
  if (listOfGames) requireObjects('games', listOfGames);
  const games = listOfGames || [input as GameInput];
  const prefixOf = (number: number): string => (listOfGames ? `games.${number}.` : '');
  for (const [number, game] of games.entries()) requirePlainValues(prefixOf(number), game, LABELS);
  const readLabels = toLabelsAmong(games);
  const labelled = games.map(readLabels);
  // Words must never cancel across games, so games that no label tells apart are given table numbers.
  const labelsAreDistinct = new Set(labelled.map(gameKey)).size === games.length;
  if (!labelsAreDistinct && labelled.some(({ table }) => table !== null)) {
    fail('games', 'Two games have the same round, leg and table. Give each its own.');
  }

  const sheets = games.flatMap((game, number) => {
    const place = prefixOf(number);
    if (!Array.isArray(game.sheets)) fail(`${place}sheets`, 'A game needs a list of sheets. Give one.');
    requireObjects(`${place}sheets`, game.sheets);
    const board = game.board == null ? undefined : withPlace(`${place}board`, () => toBoard(game.board!));
    const { round, leg, table } = labelled[number]!;
    return game.sheets.map(({ player, team, words, written }: SheetInput, index): TypedSheet => {
      const source = `${place}sheets.${index}`;
      if (typeof player !== 'string' || !player.trim()) {
        fail(`${source}.player`, 'A sheet needs its player. Give a name.');
      }
      if (typeof (team ?? '') !== 'string') fail(`${source}.team`, 'A team is named by a string. Correct it.');
      if (!Array.isArray(words) || words.findIndex((word) => typeof word !== 'string') >= 0) {
        fail(`${source}.words`, 'Give a list of strings.');
      }
      const typedWords = words.map((word) => word.trim()).filter((word) => word !== '' && word !== '-');
      return {
        round,
        leg,
        table: labelsAreDistinct ? table : String(number + 1),
        player,
        team: team ?? null,
        board,
        source,
        origin: source,
        words: typedWords.map((typed) => ({ typed, source: null })),
        // An invalid value is ignored, since older programs may use the name `written` for data of their own.
        written: Number.isInteger(written) && written! >= 0 ? written! : undefined,
      };
    });
  });
  requireObjects('rulings', input.rulings ?? []);
  const rulings = (input.rulings ?? []).map((ruling, index) => {
    const source = `rulings.${index}`;
    requirePlainValues(`${source}.`, ruling, [...RULING_COLUMNS, 'source']);
    return withPlace(source, () => toRuling({ source, ...ruling }, readLabels));
  });
  return { rules, sheets, boards: [], rulings };
}
