// Works out each sheet's swing: the most that it could gain and lose, whatever the answers to its game's likely
// queries. settle.ts uses the swings to decide which ranks are settled. The bounds are never too narrow. They may be a
// little too wide, since the best and worst cases are found for each word separately.

import { isOnBoard } from '../core/board/trace.ts';
import { best, entryOf, sum } from '../core/collections.ts';
import { MAX_WORD_LENGTH } from '../core/letters/letters.ts';
import { cancelsShared, pointsFor, roundPoints } from '../core/rules/rules.ts';
import { costOf, totalPenalty } from '../core/scorer/mistakes.ts';
import type { Player } from '../core/scorer/names.ts';
import type { Strength } from '../core/scorer/ranking.ts';
import { isInvalid, isValid, type Verdict } from '../core/scorer/verdict.ts';
import type { OpenBoardQuery } from './board.ts';
import type { OpenCountQuery } from './count.ts';
import type { Finding } from './findings.ts';
import type { ContextWithBoard } from './game-context.ts';
import type { OpenWordQuery } from './word.ts';

export const EXTREMES = ['best', 'worst'] as const;

export type Extreme = (typeof EXTREMES)[number];

/**
 * Queries that together could change a sheet's points. Many sheets refer to the same list and do not copy it, which
 * keeps a game with hundreds of sheets fast.
 */
export type Cause = readonly Finding[];

/** An amount to add to a sheet's points and to its counts of words, and the queries that could bring it about. */
export interface Move extends Strength {
  causes: Cause[];
}

/** What a sheet could at best gain, and at worst lose. */
export interface Swing extends Player, Record<Extreme, Move> {}

type JudgedGame = Omit<ContextWithBoard, 'labels' | 'game' | 'strays'>;

/** The likely queries of one game whose possible answers can be listed. See `Reach`. */
export interface Doubts {
  words: readonly OpenWordQuery[];
  board?: OpenBoardQuery;
  counts: readonly OpenCountQuery[];
}

/**
 * A word that some answer would add to a sheet, take from one, or give another verdict. `losers` and `gainers` are the
 * indexes of the sheets that could lose it and gain it.
 */
interface DoubtfulWord {
  losers: Set<number>;
  gainers: Set<number>;
  queries: Finding[];
}

function doubtfulWords({ words, board }: Doubts, context: JudgedGame): Map<string, DoubtfulWord> {
  const byWord = new Map<string, DoubtfulWord>();
  const doubt = (word: string, query: Finding): DoubtfulWord => {
    const doubtful = entryOf(
      byWord,
      word,
      (): DoubtfulWord => ({ losers: new Set(), gainers: new Set(), queries: [] }),
    );
    if (doubtful.queries.at(-1) !== query) doubtful.queries.push(query);
    return doubtful;
  };
  for (const { query, answers } of words) {
    for (const { sheet, removes, adds } of answers) {
      for (const word of removes) doubt(word, query).losers.add(sheet);
      for (const word of adds) doubt(word, query).gainers.add(sheet);
    }
  }
  for (const [word, onOtherBoard] of board?.judgement.writings ?? []) {
    const now = context.writings.get(word)!;
    const changes = onOtherBoard.some(({ judged }, index) => judged.verdict !== now[index]!.judged.verdict);
    if (changes) doubt(word, board!.query);
  }
  return byWord;
}

/** How the mistakes on one sheet could change. With free mistakes, what one costs depends on the others. */
interface MistakesInDoubt {
  /** Words that are invalid now, and may not be. */
  mayGo: Set<string>;
  /** The costs of the further mistakes that the sheet may turn out to have. */
  mayCome: number[];
  /** How many of its typed words, whichever they are, may not be on the paper. */
  extra: number;
  causes: Record<Extreme, Cause[]>;
}

class SwingTally {
  /** By the sheet's index in its game. A sheet whose points can't change has no entry. */
  readonly swings = new Map<number, Swing>();
  readonly #mistakes = new Map<number, MistakesInDoubt>();
  readonly #doubts: Doubts;
  readonly #context: JudgedGame;

  constructor(doubts: Doubts, context: JudgedGame) {
    this.#doubts = doubts;
    this.#context = context;
  }

  #swingOf(sheet: number): Swing {
    const noMove = (): Move => ({ points: 0, lengths: [], causes: [] });
    const { player, team } = this.#context.sheets[sheet]!;
    return entryOf(this.swings, sheet, () => ({ player, team, best: noMove(), worst: noMove() }));
  }

  /**
   * The record of a sheet's doubtful mistakes. It also notes `cause` as a reason for the sheet's best or worst penalty.
   */
  #mistakesOf(sheet: number, extreme: Extreme, cause: Cause): MistakesInDoubt {
    const inDoubt = entryOf(this.#mistakes, sheet, (): MistakesInDoubt => {
      return { mayGo: new Set(), mayCome: [], extra: 0, causes: { best: [], worst: [] } };
    });
    inDoubt.causes[extreme].push(cause);
    return inDoubt;
  }

  /** Moves one bound of a sheet by some points, and by some scoring words of one length. */
  #move(sheet: number, extreme: Extreme, cause: Cause, points: number, words = 0, length = 0): void {
    if (points === 0 && words === 0) return;
    const move = this.#swingOf(sheet)[extreme];
    move.points += points;
    if (words !== 0) move.lengths[length] = (move.lengths[length] ?? 0) + words;
    if (move.causes.at(-1) !== cause) move.causes.push(cause);
  }

  /**
   * Widens the swing of every sheet that has this word or may gain it, by the best and worst verdict that it could get.
   */
  addWord(word: string, { losers, gainers, queries }: DoubtfulWord): void {
    const { rules } = this.#context.reviewer;
    const { board } = this.#doubts;
    const writings = this.#context.writings.get(word) ?? [];
    const onOtherBoard = board?.judgement.writings.get(word) ?? writings;
    const [firstKeeper, secondKeeper] = writings.filter(({ sheet }) => !losers.has(sheet));
    const newcomers = new Set(gainers);
    for (const { sheet } of writings) newcomers.delete(sheet);
    const cancels = cancelsShared(rules);
    const mayBeShared = cancels && writings.length + newcomers.size > 1;

    const addSheet = (sheet: number, ownVerdicts: Verdict[], now: Verdict): void => {
      const mayScore = !cancels || !firstKeeper || (firstKeeper.sheet === sheet && !secondKeeper);
      const verdicts = ownVerdicts.filter((verdict) => !isValid(verdict));
      if (ownVerdicts.some(isValid) && mayScore) verdicts.push('scored');
      if (ownVerdicts.some(isValid) && mayBeShared) verdicts.push('shared');
      const scoring = verdicts.map((verdict) => Number(verdict === 'scored') - Number(now === 'scored'));
      const [most, least] = [Math.max(...scoring), Math.min(...scoring)];
      this.#move(sheet, 'best', queries, most * pointsFor(word, rules), most, word.length);
      this.#move(sheet, 'worst', queries, least * pointsFor(word, rules), least, word.length);
      const cost = costOf(word, rules);
      if (cost === 0) return;
      if (isInvalid(now) && !verdicts.every(isInvalid)) this.#mistakesOf(sheet, 'best', queries).mayGo.add(word);
      if (!isInvalid(now) && verdicts.some(isInvalid)) this.#mistakesOf(sheet, 'worst', queries).mayCome.push(cost);
    };
    // A word that is not on the sheet counts for nothing, just as a repeat does.
    const absent: Verdict = 'repeat';
    for (const [index, { sheet, judged }] of writings.entries()) {
      const verdicts = [judged.verdict, onOtherBoard[index]!.judged.verdict];
      addSheet(sheet, losers.has(sheet) ? [...verdicts, absent] : verdicts, judged.verdict);
    }
    const mayBeOff = board !== undefined && !isOnBoard(board.board, word, rules.reuse);
    for (const sheet of newcomers) addSheet(sheet, [absent, 'scored', mayBeOff ? 'not-on-board' : absent], absent);
  }

  /**
   * Up to `count` of these words may start scoring (at best) or stop scoring (at worst). The bound takes the most
   * valuable of them for the points, and the longest for the tie-break.
   */
  #moveByAnyOf(words: readonly string[], count: number, sheet: number, extreme: Extreme, cause: Cause): void {
    const sign = extreme === 'best' ? 1 : -1;
    const values = words.map((word) => pointsFor(word, this.#context.reviewer.rules)).sort((a, b) => b - a);
    const lengths = words.map(({ length }) => length).sort((a, b) => b - a);
    for (let index = 0; index < Math.min(count, words.length); index++) {
      this.#move(sheet, extreme, cause, sign * values[index]!, sign, lengths[index]!);
    }
  }

  /**
   * The most that a word which the typist skipped could score or cost. It is assumed to be short enough to fit on the
   * board.
   */
  #unknownWord(): { points: number; length: number; cost: number } {
    const { board, onBoard, reviewer, rulings } = this.#context;
    const { rules } = reviewer;
    const mostValuableOf = (words: readonly string[]): string => best(words, (word) => pointsFor(word, rules)) ?? '';
    const lettersOnBoards = [board, this.#doubts.board?.board ?? board].map(({ faces }) => faces.join('').length);
    const longest = rules.reuse ? MAX_WORD_LENGTH : Math.max(...lettersOnBoards);
    const mostValuableLetter = mostValuableOf([...reviewer.dictionary.alphabet.letters]);
    const ofEveryLength = Array.from({ length: longest }, (_, last) => mostValuableLetter.repeat(last + 1));
    const anyPathMayScore = rules.check === 'challenged' || rulings.acceptsAnyWord() || this.#doubts.board;
    const mayScore = anyPathMayScore ? ofEveryLength : onBoard;
    return {
      points: pointsFor(mostValuableOf(mayScore), rules),
      length: best(mayScore, ({ length }) => length)?.length ?? 0,
      cost: costOf(mostValuableOf(ofEveryLength), rules),
    };
  }

  /**
   * Widens the swings for the sheets whose typed words are fewer or more than the paper's count. A skipped word might
   * score, cancel a rival's word or cost a penalty. An extra word may be doing any of those now.
   */
  addCounts(doubtful: ReadonlyMap<string, DoubtfulWord>): void {
    const { counts, board } = this.#doubts;
    const queries = counts.map(({ query }) => query);
    const skippedIn = ({ written, counted }: OpenCountQuery['query']): number => Math.max(0, written - counted);
    const extraIn = ({ written, counted }: OpenCountQuery['query']): number => Math.max(0, counted - written);
    const [ofSkipped, ofExtra] = [queries.filter(skippedIn), queries.filter(extraIn)];
    const [skipped, extra] = [sum(queries.map(skippedIn)), sum(queries.map(extraIn))];
    const queryBySheet = new Map(counts.map(({ sheet, query }) => [sheet, query]));
    const gainsBySheet = new Map<number, string[]>();
    for (const [word, { gainers }] of doubtful) {
      for (const sheet of gainers) entryOf(gainsBySheet, sheet, () => []).push(word);
    }
    const unknown = this.#unknownWord();
    const cancels = cancelsShared(this.#context.reviewer.rules);

    for (const [sheet, { words }] of this.#context.sheets.entries()) {
      const own = queryBySheet.get(sheet);
      const [ownSkipped, ownExtra] = own ? [skippedIn(own), extraIn(own)] : [0, 0];
      const onEitherBoard = [...words, ...(board?.judgement.sheets[sheet]?.words ?? [])];
      const withVerdict = (wanted: Verdict): string[] => [
        ...new Set(onEitherBoard.filter(({ verdict }) => verdict === wanted).map(({ word }) => word)),
      ];
      const [rivalsSkipped, rivalsExtra] = cancels ? [skipped - ownSkipped, extra - ownExtra] : [0, 0];
      const mayBeShared = [...withVerdict('shared'), ...(gainsBySheet.get(sheet) ?? [])];
      this.#moveByAnyOf(mayBeShared, rivalsExtra, sheet, 'best', ofExtra);
      // One word can be lost only once, to a rival who skipped it or by not being on the paper.
      const lostTo = ownExtra === 0 ? ofSkipped : rivalsSkipped > 0 ? queries : [own!];
      this.#moveByAnyOf(withVerdict('scored'), rivalsSkipped + ownExtra, sheet, 'worst', lostTo);
      if (!own) continue;
      this.#move(sheet, 'best', [own], ownSkipped * unknown.points, ownSkipped, unknown.length);
      if (ownExtra > 0) this.#mistakesOf(sheet, 'best', [own]).extra = ownExtra;
      if (ownSkipped === 0) continue;
      // Only as many skipped words as there are free mistakes can be free. Each further one costs the full penalty.
      const mayBeFree = Math.min(ownSkipped, this.#context.reviewer.rules.freeMistakes ?? 0);
      if (mayBeFree > 0) this.#mistakesOf(sheet, 'worst', [own]).mayCome.push(...Array(mayBeFree).fill(unknown.cost));
      this.#move(sheet, 'worst', [own], -(ownSkipped - mayBeFree) * unknown.cost);
    }
  }

  /**
   * Adds the changes in penalties. A sheet does best with the fewest mistakes that it may have, and worst with the
   * most.
   */
  addPenalties(): void {
    const { rules } = this.#context.reviewer;
    const costsOf = (words: readonly string[]): number[] => words.map((word) => costOf(word, rules));
    for (const [sheet, { mayGo, mayCome, extra, causes }] of this.#mistakes) {
      const mistakes = this.#context.sheets[sheet]!.words.flatMap(({ word, verdict }) =>
        isInvalid(verdict) ? word : [],
      );
      const staying = costsOf(mistakes.filter((word) => !mayGo.has(word))).sort((a, b) => b - a);
      const costsNow = costsOf(mistakes);
      const costs = { best: staying.slice(extra), worst: [...costsNow, ...mayCome] };
      for (const extreme of EXTREMES) {
        const change = roundPoints(totalPenalty(costsNow, rules) - totalPenalty(costs[extreme], rules));
        if (change === 0) continue;
        const move = this.#swingOf(sheet)[extreme];
        move.points += change;
        move.causes = [...new Set([...move.causes, ...causes[extreme]])];
      }
    }
  }
}

export function swingsOf(doubts: Doubts, context: JudgedGame): Swing[] {
  const tally = new SwingTally(doubts, context);
  const doubtful = doubtfulWords(doubts, context);
  for (const [word, doubt] of doubtful) tally.addWord(word, doubt);
  if (doubts.counts.length > 0) tally.addCounts(doubtful);
  tally.addPenalties();
  return [...tally.swings.values()];
}
