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
  const label = z.nullable(z.union([z.string(), z.number()]));
  const labels = {
    round: option(label, 'The round, such as 1 or Final'),
    leg: option(label, 'The leg, which is one of the boards of a round'),
    table: option(label, 'The table. Games with no table, that no other label tells apart, are numbered from 1'),
  };
  const only = (what: string) => option(label, `The ${what} that it applies to. By default, it applies to all`);
  const kinds = listed(RULING_KINDS, 'or');
  const isKind = z.refine<string>(rulingKindIn, {
    error: ({ input }) => `there is no ruling ${quote(String(input))}: use ${kinds}`,
  });

  const sheet = z.strictObject({
    player: worded(z.string().check(z.minLength(1)), {
      description: "The player's name",
      expected: "the player's name",
    }),
    team: option(text, "The player's team, if there are teams"),
    words: worded(z.array(z.string()), { description: 'The words as they were written, in any letter case' }),
    written: option(
      z.nullable(whole(0)),
      'How many words the paper holds. If the list has more or fewer, the sheet gets a query',
    ),
  });
  const sheets = worded(listOf(sheet, 'SheetInput'), { description: 'One sheet for each player' });
  const game = z.strictObject({
    ...labels,
    board: option(
      z.nullable(board),
      'The board. With none, every word is taken to be on it, with the warning no-board',
    ),
    sheets,
  });
  const ruling = z.strictObject({
    ruling: worded(z.string().check(isKind), {
      description: `What the judge decided: ${kinds}`,
      expected: kinds,
      names: RULING_KINDS,
    }),
    word: option(text, "The word that it is about. To confirm a warning, give the warning's id"),
    round: only('round'),
    leg: only('leg'),
    table: only('table'),
    team: only('team'),
    player: only('player'),
    points: option(label, 'For adjust: the points to add, which may be negative'),
    note: option(text, "The judge's reason, which is passed on to the result"),
    source: option(text, 'Where the ruling came from, for messages. The default is its place, such as rulings.0'),
  });
  return {
    sheets: option(sheets, 'The sheets of one game, one for each player'),
    ...labels,
    board: option(z.nullable(board), 'The board of each game that has none of its own'),
    games: option(listOf(game, 'GameInput'), 'Several games to add up, in place of sheets'),
    rulings: option(
      listOf(ruling, 'RulingInput'),
      "The judge's decisions, such as accepting a word or taking off a point",
    ),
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
