import { JoggleError } from '../errors.ts';
import { roundPoints } from '../rules/rules.ts';
import { listed, quote } from '../wording.ts';
import { countLabels, describeGame, type GameLabels, toLabels } from './labels.ts';
import { describePlayer, type Named, tidyName } from './names.ts';

export const RULING_KINDS = ['accept', 'reject', 'challenge', 'adjust', 'forfeit', 'confirm'] as const;

export const RULING_COLUMNS = ['ruling', 'word', 'round', 'leg', 'table', 'team', 'player', 'points', 'note'] as const;

/**
 * A judge's decision. Its labels, team and player say where it applies, and each one that is `null` means "any". So a
 * ruling with only a round applies to everyone in every game of that round.
 */
export interface Ruling extends GameLabels, Named {
  /**
   * What was decided:
   * - `accept`: the word counts as being in the dictionary.
   * - `reject`: the word counts as not being in the dictionary.
   * - `challenge`: the word is looked up, even under the rule `check: 'challenged'`.
   * - `adjust`: `points` are added to a player or a team.
   * - `forfeit`: the sheet scores nothing, and cancels nobody's words.
   * - `confirm`: the paper does say what was typed. This closes a query, and changes no verdict.
   */
  ruling: (typeof RULING_KINDS)[number];
  /** The word that it is about, or `null` for a ruling on a sheet or a board. */
  word: string | null;
  /** The points of an `adjust`, which may be negative. It is `null` for every other kind. */
  points: number | null;
  /** The judge's own remark. */
  note: string | null;
  /** Where it was typed, such as `rulings.csv:4`. */
  source: string | null;
}

type Text = string | number | null;

/** A ruling as a caller or a file gives it. */
export type RulingInput = { [Field in keyof Ruling]?: Text } & { ruling: string };

function fail(message: string): never {
  throw new JoggleError('bad-sheets', message);
}

/** The kind that a word names, in any of its forms, such as "Accepted". */
export function rulingKindIn(typed: string): Ruling['ruling'] | undefined {
  return RULING_KINDS.find((known) => new RegExp(`^${known}(?:e?d|ment|ation)?$`, 'i').test(typed.trim()));
}

export function toRuling(input: RulingInput, readLabels = toLabels): Ruling {
  const text = (value?: Text): string | null => tidyName(String(value ?? '')) || null;
  const typed = text(input.ruling) ?? '';
  const kind = rulingKindIn(typed);
  if (!kind) fail(`There is no ruling ${quote(typed)}. Use ${listed(RULING_KINDS, 'or')}.`);
  const [word = null, team = null, player = null, points = null] = [
    input.word,
    input.team,
    input.player,
    input.points,
  ].map(text);
  if (kind === 'adjust' || kind === 'forfeit') {
    if (word) fail(`A ruling of ${kind} takes no word. Move ${quote(word)} to the note.`);
    if (!player && !team) fail(`A ruling of ${kind} needs a player or a team. Name one.`);
  } else if (kind !== 'confirm' && (!word || /[\s,;]/.test(word))) {
    fail(`A ruling of ${kind} needs one word. Give each word its own row.`);
  }
  if (kind !== 'adjust' && points && Number(points) !== 0) {
    fail(`A ruling of ${kind} takes no points. Use adjust for those.`);
  }
  return {
    ruling: kind,
    word,
    ...readLabels(input),
    team,
    player,
    points: kind === 'adjust' ? toPoints(points ?? '') : null,
    note: text(input.note),
    source: text(input.source),
  };
}

function toPoints(typed: string): number {
  const text = typed.replace(/^'/, '').replace(/[−–] ?/, '-');
  // "1,000" could be one or a thousand, so a comma takes at most two decimals.
  if (/^[+-]?\d{1,7}(?:\.\d{1,3}|,\d\d?)?$/.test(text)) return roundPoints(Number(text.replace(',', '.')));
  fail(`A ruling of adjust needs points, such as 2 or -1.5${typed ? `, not ${quote(typed)}` : ''}. Type a number.`);
}

/** "accept "owd" for Ben (Green) in round 1" */
export function describeRuling(ruling: Ruling): string {
  const { points, word } = ruling;
  const what = word ? ` ${quote(word)}` : points === null ? '' : ` ${points > 0 ? '+' : ''}${points}`;
  const who = describePlayer(ruling);
  return `${ruling.ruling}${what}${who && ` for ${who}`}${countLabels(ruling) ? ` in ${describeGame(ruling)}` : ''}`;
}

/** Where the ruling was typed, for the start of a message. */
export function placeOf(ruling: Ruling): string {
  return ruling.source ?? 'A ruling';
}
