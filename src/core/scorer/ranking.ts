// Puts players, teams or sheets in order. The stage reached comes first, then matches won, points, the tie-break and
// play-offs.
import { sum } from '../collections.ts';
import { type Rules, roundPoints } from '../rules/rules.ts';
import type { JudgedSheet } from './judge.ts';
import { compareNames, type Named } from './names.ts';
import type { Ruling } from './rulings.ts';
import type { JudgedWord, Ranked, ScoredSheet } from './scores.ts';

/** How many words scored, with the word length as the index. The array may have holes. */
export type LengthCounts = number[];

/** All that decides a rank. */
export interface Strength {
  /**
   * The last stage reached, in an event with stages. The other fields are then the result of that stage. The heats have
   * the index 0.
   */
  stage?: { index: number; name: string };
  /** The play-offs played after that stage, in order. They decide only between those who are otherwise level. */
  playOffs?: PlayOff[];
  /** Only where teams play matches. */
  matchesWon?: number;
  points: number;
  lengths: LengthCounts;
}

interface PlayOff {
  index: number;
  name: string;
  result: Strength;
}

export function lengthsOf(words: readonly JudgedWord[]): LengthCounts {
  const lengths: LengthCounts = [];
  for (const { word, verdict } of words) {
    if (verdict === 'scored') lengths[word.length] = (lengths[word.length] ?? 0) + 1;
  }
  return lengths;
}

/**
 * The two counts that a tie-break compares. They count words of `length` letters, or with `orMore` of at least that.
 */
interface TieBreak {
  ours: number;
  theirs: number;
  length: number;
  orMore: boolean;
}

function breakTie(a: LengthCounts, b: LengthCounts, rule: Rules['tieBreak']): TieBreak | undefined {
  if (rule === 'none') return undefined;
  if (rule !== 'longest') {
    const length = Number(rule.split(':')[1]);
    return { ours: sum(a.slice(length)), theirs: sum(b.slice(length)), length, orMore: true };
  }
  for (let length = Math.max(a.length, b.length); length > 0; length--) {
    const [ours = 0, theirs = 0] = [a[length], b[length]];
    if (ours !== theirs) return { ours, theirs, length, orMore: false };
  }
  return undefined;
}

function leadBeforeTieBreak(a: Strength, b: Strength): number {
  const stages = (a.stage?.index ?? 0) - (b.stage?.index ?? 0);
  return stages || (a.matchesWon ?? 0) - (b.matchesWon ?? 0) || a.points - b.points;
}

/** The first play-off that separates two entrants, and the lead of `a` in it. Whoever did not play in it is behind. */
function decidingPlayOff(
  a: Strength,
  b: Strength,
  rule: Rules['tieBreak'],
): { lead: number; name: string } | undefined {
  for (let count = 0; a.playOffs?.[count] || b.playOffs?.[count]; count++) {
    const [ours, theirs] = [a.playOffs?.[count], b.playOffs?.[count]];
    if (!theirs || (ours && ours.index < theirs.index)) return { lead: 1, name: ours!.name };
    if (!ours || theirs.index < ours.index) return { lead: -1, name: theirs.name };
    const lead = leadOf(ours.result, theirs.result, rule);
    if (lead !== 0) return { lead, name: ours.name };
  }
  return undefined;
}

/** Above 0 if `a` ranks ahead of `b`, below 0 if behind, and 0 if they share a rank. */
export function leadOf(a: Strength, b: Strength, rule: Rules['tieBreak']): number {
  const lead = leadBeforeTieBreak(a, b);
  if (lead !== 0) return lead;
  const { ours = 0, theirs = 0 } = breakTie(a.lengths, b.lengths, rule) ?? {};
  return ours - theirs || (decidingPlayOff(a, b, rule)?.lead ?? 0);
}

/** What puts `a` ahead of `b`, whose points are level, if anything does. */
function reasonAhead(a: Strength, b: Strength, rule: Rules['tieBreak']): string | undefined {
  const tieBreak = breakTie(a.lengths, b.lengths, rule);
  if (tieBreak && tieBreak.ours !== tieBreak.theirs) {
    const { ours, theirs, length, orMore } = tieBreak;
    return `more words of ${length} letters${orMore ? ' or more' : ''} (${ours} to ${theirs})`;
  }
  const playOff = decidingPlayOff(a, b, rule);
  return playOff && `a better result in ${playOff.name}`;
}

/** An entrant with its rank, and what put it ahead of the next if their points are level. */
export interface Placed<T> extends Pick<Ranked, 'rank' | 'tieBreak'> {
  entrant: T;
}

/** The entrants in rank order. Those who are level share a rank, and are listed by name. */
export function rank<T extends Strength & Named>(entrants: Iterable<T>, rule: Rules['tieBreak']): Placed<T>[] {
  const byName = (a: T, b: T): number =>
    compareNames(a.player ?? '', b.player ?? '') || compareNames(a.team ?? '', b.team ?? '');
  const order = [...entrants].sort((a, b) => leadOf(b, a, rule) || byName(a, b));
  const placed: Placed<T>[] = [];
  for (const entrant of order) {
    const above = placed.at(-1);
    const level = above && leadBeforeTieBreak(above.entrant, entrant) === 0;
    const reason = level ? reasonAhead(above.entrant, entrant, rule) : undefined;
    if (reason) for (const ahead of placed.slice(above!.rank - 1)) ahead.tieBreak = reason;
    placed.push({ entrant, rank: level && !reason ? above.rank : placed.length + 1 });
  }
  return placed;
}

/** The sheets of one game in rank order, each with any adjustments that were made to it. */
export function rankSheets(
  sheets: readonly JudgedSheet[],
  rule: Rules['tieBreak'],
  adjustmentsOf: (sheet: JudgedSheet) => readonly Ruling[] = () => [],
): ScoredSheet[] {
  const adjusted = sheets.map((sheet) => {
    const { player, team, words, forfeit } = sheet;
    const adjustments = adjustmentsOf(sheet);
    const points = roundPoints(sheet.points + sum(adjustments.map((ruling) => ruling.points!)));
    const rulings = forfeit ? [forfeit, ...adjustments] : [...adjustments];
    return { player, team, points, words, rulings, lengths: lengthsOf(words) };
  });
  return rank(adjusted, rule).map(({ rank, tieBreak, entrant: { player, team, points, words, rulings } }) => {
    const sheet: ScoredSheet = { player, team, rank, points, words };
    if (rulings.length > 0) sheet.rulings = rulings;
    if (tieBreak) sheet.tieBreak = tieBreak;
    return sheet;
  });
}
