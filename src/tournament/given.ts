// The games that a program passes to `score`, in the library or over HTTP, and how they become an `Event`.

import * as z from 'zod/mini';
import { type BoardInput, toBoard } from '../core/board/given-board.ts';
import { errorAt, withPlace } from '../core/errors.ts';
import { listOf, option, type Schema, type ValuesOf, whole, worded } from '../core/options.ts';
import type { Rules } from '../core/rules/rules.ts';
import { gameKey, toLabelsAmong } from '../core/scorer/labels.ts';
import { RULING_KINDS, rulingKindIn, toRuling } from '../core/scorer/rulings.ts';
import type { TypedSheet } from '../core/scorer/sheet.ts';
import { listed, quote } from '../core/wording.ts';
import type { Event } from './event.ts';

/** The fields of the input. Each front has its own schema of a `board`, since only the library takes a parsed one. */
export function scoreInputFields<Board extends Schema>(board: Board) {
  const text = z.nullable(z.string());
  const label = z.nullish(z.union([z.string(), z.number()]));
  const labels = { round: label, leg: label, table: label };
  const kinds = listed(RULING_KINDS, 'or');
  const isKind = z.refine<string>(rulingKindIn, {
    error: ({ input }) => `there is no ruling ${quote(String(input))}: use ${kinds}`,
  });

  const sheet = z.strictObject({
    player: worded(z.string().check(z.minLength(1)), { expected: "the player's name" }),
    team: z.optional(text),
    words: z.array(z.string()),
    written: option(z.nullable(whole(0)), 'How many words the paper holds'),
  });
  const sheets = listOf(sheet, 'SheetInput');
  const game = z.strictObject({ ...labels, board: z.nullish(board), sheets });
  const ruling = z.strictObject({
    ruling: worded(z.string().check(isKind), { expected: kinds, names: RULING_KINDS }),
    word: z.optional(text),
    ...labels,
    team: label,
    player: label,
    points: label,
    note: z.optional(text),
    source: option(text, 'Where the ruling came from, for messages'),
  });
  return {
    sheets: option(sheets, 'The sheets of one game'),
    ...labels,
    board: option(z.nullable(board), 'The board of each game that has none of its own'),
    games: option(listOf(game, 'GameInput'), 'In place of sheets'),
    rulings: z.optional(listOf(ruling, 'RulingInput')),
  };
}

type Fields = ReturnType<typeof scoreInputFields<z.ZodMiniType<BoardInput>>>;

/**
 * What `score` takes: the `sheets` of one game, or several `games`. Either may come with the judge's `rulings`. A board
 * or a label beside `games` holds for each game that has none of its own.
 */
export type ScoreInput = ValuesOf<Fields>;

function fail(place: string, message: string): never {
  throw errorAt(place, 'bad-sheets', message);
}

function gamesIn({ games, sheets, ...usual }: ScoreInput): NonNullable<ScoreInput['games']> {
  if (!sheets === !games) fail('sheets', 'Give "sheets" for one game, or "games" for many, but not both.');
  return (games ?? [{ sheets: sheets! }]).map(
    ({ round = usual.round, leg = usual.leg, table = usual.table, board = usual.board, sheets }) => ({
      round,
      leg,
      table,
      board,
      sheets,
    }),
  );
}

/** The input must fit `scoreInputFields`. */
export function toEvent(input: ScoreInput, rules: Rules): Event {
  const games = gamesIn(input);
  const readLabels = toLabelsAmong(games);
  const labelled = games.map(readLabels);
  // Words must never cancel across games, so games that no label tells apart are given table numbers.
  const labelsAreDistinct = new Set(labelled.map(gameKey)).size === games.length;
  if (!labelsAreDistinct && labelled.some(({ table }) => table !== null)) {
    fail('games', 'Two games have the same round, leg and table. Give each its own.');
  }

  const sheets = games.flatMap((game, number) => {
    const place = input.games ? `games.${number}.` : '';
    const boardPlace = game.board === input.board ? 'board' : `${place}board`;
    const board = game.board == null ? undefined : withPlace(boardPlace, () => toBoard(game.board!));
    const { round, leg, table } = labelled[number]!;
    return game.sheets.map(({ player, team, words, written }, index): TypedSheet => {
      const source = `${place}sheets.${index}`;
      if (!player.trim()) fail(`${source}.player`, 'A sheet needs its player. Give a name.');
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
        written: written ?? undefined,
      };
    });
  });
  const rulings = (input.rulings ?? []).map((ruling, index) => {
    const source = `rulings.${index}`;
    return withPlace(source, () => toRuling({ source, ...ruling }, readLabels));
  });
  return { rules, sheets, boards: [], rulings };
}
