// Rulings that may not do what the judge meant.
import { entryOf, groupBy } from '../core/collections.ts';
import { fold } from '../core/dictionary/spelling.ts';
import type { Alphabet } from '../core/letters/alphabet.ts';
import type { Memo } from '../core/memo.ts';
import { gameKey, labelsOf, scopeKeys } from '../core/scorer/labels.ts';
import { nameDistance } from '../core/scorer/names.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import type { JudgedGame } from '../core/scorer/score-game.ts';
import { isValid, type Verdict } from '../core/scorer/verdict.ts';
import type { Finding, FindingOf } from './findings.ts';

/** A word, and the word with each letter left out. Two words that are one slip apart share one of these. */
function keysOf(word: string): string[] {
  return [word, ...Array.from(word, (_, gap) => word.slice(0, gap) + word.slice(gap + 1))];
}

/** Rulings on words with their folded words, by each of the word's keys. */
type WordRulings = Map<string, { ruling: Ruling; word: string }[]>;

function byKeys(rulings: readonly Ruling[], alphabet: Alphabet): WordRulings {
  const index: WordRulings = new Map();
  for (const ruling of rulings) {
    const word = fold(ruling.word!, alphabet);
    for (const key of new Set(keysOf(word))) entryOf(index, key, () => []).push({ ruling, word });
  }
  return index;
}

function couldOverturn({ ruling }: Ruling, verdict: Verdict): boolean {
  return ruling === 'accept' ? verdict === 'not-a-word' : isValid(verdict);
}

/**
 * The written words that a ruling would overturn if it had one fault: the same word under other labels or another name,
 * or a word one slip away in a game that the ruling covers.
 */
function meantIn({ game, sheets }: JudgedGame, index: WordRulings): [Ruling, string][] {
  const scopes = scopeKeys(game);
  return sheets.flatMap(({ words }) =>
    words.flatMap((written) =>
      keysOf(written.word)
        .flatMap((key) => index.get(key) ?? [])
        .filter(({ ruling }) => !written.ruling && couldOverturn(ruling, written.verdict))
        .filter(
          ({ ruling, word }) =>
            word === written.word || (scopes.includes(gameKey(ruling)) && nameDistance(word, written.word) <= 1),
        )
        .map(({ ruling }): [Ruling, string] => [ruling, written.word]),
    ),
  );
}

export function unusedRuling(ruling: Ruling): FindingOf<'ruling-unused'> {
  return { kind: 'ruling-unused', game: labelsOf(ruling), source: ruling.source, ruling };
}

/**
 * The findings for rulings that match nothing. A judge may rule on a word that nobody then writes, so such a ruling is
 * a query only if it has a `meant` word.
 */
export function unusedRulings(
  unused: readonly Ruling[],
  games: readonly JudgedGame[],
  alphabet: Alphabet,
  memo: Memo,
): Finding[] {
  const onWords = unused.filter(({ word }) => word !== null);
  const index = memo.step('unused rulings', [alphabet, ...onWords], () => byKeys(onWords, alphabet));
  const meant = new Map(
    (index.size > 0 ? games : []).flatMap((game) =>
      memo.step(`meant in ${game.key}`, [index, game], () => meantIn(game, index)),
    ),
  );
  return unused.map((ruling) => ({ ...unusedRuling(ruling), meant: meant.get(ruling) }));
}

/**
 * Finds forfeits that void typed words. One for someone who came late also voids the games that they did play, unless
 * it names the round and the leg. With a schedule, even one that names both may be for a sheet that has since turned
 * up. With none, nothing waits for a sheet, so such a forfeit can only be meant to void it.
 */
export function voidingForfeits(games: readonly JudgedGame[], isScheduled: boolean): Finding[] {
  const voided = games.flatMap(({ game, sheets }) =>
    sheets.flatMap(({ forfeit }, place) => {
      if (!forfeit || game.sheets[place]!.words.length === 0) return [];
      const lacks = (['round', 'leg'] as const).find((name) => game[name] !== null && forfeit[name] === null);
      return lacks || isScheduled ? { ruling: forfeit, lacks } : [];
    }),
  );
  return [...groupBy(voided, ({ ruling }) => ruling)].map(([ruling, sheets]) => ({
    kind: 'sheets-forfeited',
    source: ruling.source,
    ruling,
    sheets: sheets.length,
    lacks: sheets[0]!.lacks,
  }));
}
