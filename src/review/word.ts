// Tells a slip, which is the typist's error, from a mistake, which is the player's. For each word that fails, it
// compares the chance that the player wrote it with the chance that the typist made it from a valid word.

import { isOnBoard } from '../core/board/trace.ts';
import { entryOf, sum } from '../core/collections.ts';
import { isRude } from '../core/dictionary/rude.ts';
import { isSpelled, MAX_WORD_LENGTH } from '../core/letters/letters.ts';
import { cancelsShared } from '../core/rules/rules.ts';
import { writingOn } from '../core/scorer/judge.ts';
import { decidingRuling } from '../core/scorer/ruling-book.ts';
import type { JudgedWord } from '../core/scorer/scores.ts';
import { isInvalid, isValid, ownVerdict, type WordCall } from '../core/scorer/verdict.ts';
import {
  APPEAL,
  CHANCE_OF_JOIN,
  chanceOfMistake,
  chanceOfSlip,
  chanceOfSplit,
  chanceOfUnreadable,
  LEAST_TOTAL_APPEAL,
} from './chances.ts';
import type { WordQuery } from './findings.ts';
import { type ContextWithBoard, isEveryday } from './game-context.ts';
import { type Change, type Correction, changesOf, toEffects } from './stakes.ts';

/** More suggestions would take longer to read than the paper itself. */
const MOST_SUGGESTIONS = 3;
/**
 * A suggestion after the first is offered only if it has at least this share of the total chance of all the guesses.
 */
const LEAST_SHARE_TO_OFFER = 0.1;
/** A query is likely only if the guesses that would change points have at least this share of the total chance. */
const LEAST_SHARE_WITH_STAKE = 0.25;

/** How many sheets, and what share of a game's, must have the same failed word to show that no typist is to blame. */
const WIDESPREAD = { sheets: 3, share: 0.1 };

/** One thing that the paper might say in place of a failed word. */
interface Guess extends Correction {
  /** The position on the sheet of the first word that it removes. */
  position: number;
  chance: number;
}

/** A query, and the corrections that it offers. */
export interface OpenWordQuery {
  query: WordQuery;
  answers: Correction[];
  longShot?: LongShot;
}

/** An unlikely query that could change someone's result. podium.ts decides whether it is worth a look all the same. */
export interface LongShot {
  unlikely: WordQuery;
  /** The same query as a likely one. */
  listed: OpenWordQuery;
  /** What would change, for each answer that changes anything. */
  outcomes: Change[][];
}

function hasFailed({ verdict, ruling }: JudgedWord): boolean {
  return (isInvalid(verdict) || verdict === 'unreadable') && !ruling;
}

/**
 * Whether so many sheets have this invalid word that it must be the players' own mistake. That happens when a whole
 * class plays one board and keeps its shared words. Typists' slips do not repeat like that.
 */
function isWidespreadMistake({ word, verdict }: JudgedWord, { writings, sheets, reviewer }: ContextWithBoard): boolean {
  if (cancelsShared(reviewer.rules) || !isInvalid(verdict)) return false;
  return writings.get(word)!.length >= Math.max(WIDESPREAD.sheets, WIDESPREAD.share * sheets.length);
}

/** No single slip gives text that has no letter at all, or is longer than two words run together. */
function couldBeSlip(word: string, { reviewer }: ContextWithBoard): boolean {
  const hasLetter = [...word].some((letter) => isSpelled(letter, reviewer.dictionary.alphabet));
  return hasLetter && word.length <= 2 * MAX_WORD_LENGTH;
}

class WordReview {
  readonly #context: ContextWithBoard;
  /** Words that are valid in this game although the dictionary lacks them, as when the judge has accepted them. */
  readonly #unlisted = new Set<string>();
  /** All the words that would score on this board. */
  readonly #candidates: readonly string[];
  /** The sum of `APPEAL` over the board's words, which turns one word's appeal into a chance. */
  readonly #totalAppeal: number;
  readonly #letters: string;

  constructor(context: ContextWithBoard) {
    const { onBoard, writings, reviewer, rulings, board } = context;
    this.#context = context;
    if (reviewer.rules.check === 'challenged' || rulings.acceptsAnyWord()) {
      for (const [word, [first]] of writings) {
        if (isValid(first!.judged.verdict) && !reviewer.dictionary.has(word)) this.#unlisted.add(word);
      }
    }
    this.#candidates = onBoard.concat([...this.#unlisted]);
    const everyday = onBoard.filter((word) => isEveryday(word, reviewer)).length;
    const appeal = everyday * APPEAL.everyday + (onBoard.length - everyday) * APPEAL.obscure;
    this.#totalAppeal = Math.max(LEAST_TOTAL_APPEAL, appeal);
    this.#letters = board.faces.join('');
  }

  #isCandidate(word: string): boolean {
    const { board, reviewer } = this.#context;
    if (this.#unlisted.has(word)) return true;
    return reviewer.dictionary.has(word) && ownVerdict(word, board, reviewer) === 'scored';
  }

  /** The chance that any given line of this sheet's paper holds this word, which is on the board. */
  #chanceOfWriting(word: string, sheet: number): number {
    const { writings, reviewer, rulings, sheets, board } = this.#context;
    const ruling = decidingRuling(rulings.onWord(word, sheets[sheet]!));
    const sameWord = writings.get(word) ?? [];
    const needsLookUp = ruling !== undefined || sameWord[0]?.judged.ruling !== undefined;
    if (needsLookUp && ownVerdict(word, board, reviewer, ruling?.ruling as WordCall | undefined) !== 'scored') return 0;
    if (writingOn(sheet, sameWord)) return APPEAL.alreadyOnSheet / this.#totalAppeal;
    if (sameWord.length > 0) return APPEAL.foundByOthers / this.#totalAppeal;
    return (isEveryday(word, reviewer) ? APPEAL.everyday : APPEAL.obscure) / this.#totalAppeal;
  }

  #chanceOfMistake({ word, verdict }: JudgedWord): number {
    const { reviewer, writings, board } = this.#context;
    const tooShort = verdict === 'too-short';
    const inDictionary = verdict !== 'not-a-word' && reviewer.dictionary.has(word);
    return chanceOfMistake({
      length: word.length,
      isLetters: isSpelled(word, reviewer.dictionary.alphabet),
      tooShort,
      inDictionary,
      everyday: inDictionary && isEveryday(word, reviewer),
      onBoard: tooShort ? isOnBoard(board, word, reviewer.rules.reuse) : verdict === 'not-a-word',
      lettersOnBoard: inDictionary && [...word].every((letter) => this.#letters.includes(letter)),
      writtenByOthers: writings.get(word)!.length > 1,
    });
  }

  /** A wrong, dropped, added or swapped letter, or letters that could not be read. */
  #respellings(word: string, sheet: number, position: number): Guess[] {
    const { language } = this.#context.reviewer.dictionary;
    const hasGaps = word.includes('?');
    const guesses: Guess[] = [];
    for (const meant of this.#candidates) {
      if (Math.abs(meant.length - word.length) > 1) continue;
      const ofTyping = (hasGaps && chanceOfUnreadable(word, meant)) || chanceOfSlip(word, meant, language);
      if (ofTyping === 0) continue;
      const chance = ofTyping * this.#chanceOfWriting(meant, sheet);
      guesses.push({ sheet, position, removes: [word], adds: [meant], chance });
    }
    return guesses;
  }

  /** Two words that were run together. */
  #joins(word: string, sheet: number, position: number): Guess[] {
    const { minLength } = this.#context.reviewer.rules;
    const guesses: Guess[] = [];
    for (let cut = minLength; cut <= word.length - minLength; cut++) {
      const [first, second] = [word.slice(0, cut), word.slice(cut)];
      if (!this.#isCandidate(first) || !this.#isCandidate(second)) continue;
      const chance = CHANCE_OF_JOIN * this.#chanceOfWriting(first, sheet) * this.#chanceOfWriting(second, sheet);
      guesses.push({ sheet, position, removes: [word], adds: [first, second], chance });
    }
    return guesses;
  }

  /** One word that was typed as two: the words at `position` and at `partner`, which are neighbours. */
  #split(sheet: number, position: number, partner: number): Guess[] {
    const { words } = this.#context.sheets[sheet]!;
    const other = words[partner];
    if (!other) return [];
    const start = Math.min(position, partner);
    const halves = [words[start]!.word, words[start + 1]!.word];
    const meant = halves[0]! + halves[1]!;
    if (!this.#isCandidate(meant)) return [];
    // A split explains two typed words, and every other guess explains only one. To compare them fairly, the split's
    // chance is divided by the chance of the other word arising by itself.
    const otherByItself = hasFailed(other) ? this.#chanceOfMistake(other) : APPEAL.everyday / this.#totalAppeal;
    const chance = (chanceOfSplit(meant) * this.#chanceOfWriting(meant, sheet)) / otherByItself;
    return [{ sheet, position: start, removes: halves, adds: [meant], chance }];
  }

  /**
   * The query on one failed word, if a slip could explain it. `mayJoinPrevious` says whether the word before it may be
   * its first half, which is not so if an earlier query has used that word.
   */
  queryOn(sheet: number, position: number, mayJoinPrevious: boolean): OpenWordQuery | undefined {
    const context = this.#context;
    const { words, player, team } = context.sheets[sheet]!;
    const failed = words[position]!;
    const guesses = [
      ...this.#respellings(failed.word, sheet, position),
      ...this.#joins(failed.word, sheet, position),
      ...this.#split(sheet, position, position + 1),
      ...(mayJoinPrevious ? this.#split(sheet, position, position - 1) : []),
    ].filter(({ chance }) => chance > 0);
    if (guesses.length === 0) return undefined;
    guesses.sort((a, b) => b.chance - a.chance);

    const changesByGuess = new Map<Guess, Change[]>();
    const changes = (guess: Guess): Change[] => entryOf(changesByGuess, guess, () => changesOf(guess, context));
    const chanceOf = (some: readonly Guess[]): number => sum(some.map(({ chance }) => chance));
    const ofSlip = chanceOf(guesses);
    const isProbablySlip = ofSlip > this.#chanceOfMistake(failed);
    const withStake = isProbablySlip ? guesses.filter((guess) => toEffects(changes(guess)).length > 0) : [];
    const likely = chanceOf(withStake) >= LEAST_SHARE_WITH_STAKE * ofSlip;

    const { language } = context.reviewer.dictionary;
    const isPolite = ({ adds }: Guess): boolean => !adds.some((word) => isRude(word, language));
    const first = likely ? withStake[0] : guesses.find(isPolite);
    if (!first) return undefined;
    const others = guesses.filter(
      (guess) =>
        guess !== first &&
        guess.chance >= LEAST_SHARE_TO_OFFER * ofSlip &&
        guess.position === first.position &&
        guess.removes.length === first.removes.length,
    );
    const answers = [first, ...others].slice(0, MOST_SUGGESTIONS);
    const span = first.removes.length as WordQuery['span'];
    const typedWords = words.slice(first.position, first.position + span);
    const offer = (offered: readonly Guess[]): Pick<WordQuery, 'suggestions' | 'effects'> => ({
      suggestions: isPolite(offered[0]!) ? offered.filter(isPolite).map(({ adds }) => adds.join(' ')) : [],
      effects: toEffects(changes(offered[0]!)),
    });
    const query: WordQuery = {
      kind: 'word-mistyped',
      game: context.labels,
      who: { player, team },
      // A word that came from a program has no source of its own, so its sheet's is used.
      source: typedWords[0]!.source ?? context.game.sheets[sheet]!.source,
      typed: typedWords.map(({ typed }) => typed).join(' '),
      position: first.position,
      span,
      verdict: failed.verdict,
      ...offer(answers),
      likely,
    };
    const telling = likely ? [] : answers.filter((answer) => changes(answer).length > 0);
    if (telling.length === 0) return { query, answers };
    // A listed query leads with an answer that changes something, since that is the reason to ask it.
    const listed = { query: { ...query, ...offer([...new Set([...telling, ...answers])]), likely: true }, answers };
    return { query, answers, longShot: { unlikely: query, listed, outcomes: telling.map(changes) } };
  }
}

/** A query for each failed word that a slip could explain, except the words that a mistyped board has `explained`. */
export function mistypedWords(context: ContextWithBoard, explained: ReadonlySet<string>): OpenWordQuery[] {
  let review: WordReview | undefined;
  const found: OpenWordQuery[] = [];
  for (const [sheet, { words }] of context.sheets.entries()) {
    if (context.strays.has(sheet)) continue;
    let lastQueried = -1;
    for (let position = 0; position < words.length; position++) {
      const judged = words[position]!;
      if (!hasFailed(judged) || position <= lastQueried || explained.has(judged.word)) continue;
      if (!couldBeSlip(judged.word, context) || isWidespreadMistake(judged, context)) continue;
      review ??= new WordReview(context);
      const queried = review.queryOn(sheet, position, position - 1 > lastQueried);
      if (!queried) continue;
      lastQueried = queried.query.position + queried.query.span - 1;
      // A typist who had the paper in hand may have confirmed the word already.
      if (!context.game.sheets[sheet]!.words[position]!.confirmed) found.push(queried);
    }
  }
  return found;
}
