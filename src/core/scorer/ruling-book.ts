// Finds the rulings that bear on a word or a sheet, at a cost that does not grow with the number of rulings.

import { entryOf, groupBy } from '../collections.ts';
import { fold } from '../dictionary/spelling.ts';
import { errorAt, type JoggleError } from '../errors.ts';
import type { Alphabet } from '../letters/alphabet.ts';
import { Memo } from '../memo.ts';
import { listed } from '../wording.ts';
import { countLabels, type GameLabels, gameKey, LABELS, scopeKeys } from './labels.ts';
import { describePlayer, type Named, NOBODY, nameKey, type Player, playerKey } from './names.ts';
import { describeRuling, placeOf, type Ruling } from './rulings.ts';

/** Rulings that name no word, such as forfeits, are filed under this in place of a word. */
const NO_WORD = '';

function faultIn(ruling: Ruling, message: string): JoggleError {
  return Object.assign(errorAt(placeOf(ruling), 'bad-sheets', message), { input: 'rulings' as const });
}

/** The rulings that have the same round, leg and table. */
interface Scope {
  /**
   * By folded word, and then by `playerKey`. Of several rulings of one kind under the same keys, only the first is
   * here.
   */
  byWord: Map<string, Map<string, Ruling[]>>;
  /** For every ruling, the first one that has the same kind, word, player and team. */
  firstAlike: Map<Ruling, Ruling>;
  acceptsAnyWord: boolean;
}

function toScope(rulings: readonly Ruling[], alphabet: Alphabet): Scope {
  const acceptsAnyWord = rulings.some(({ ruling }) => ruling === 'accept');
  const scope: Scope = { byWord: new Map(), firstAlike: new Map(), acceptsAnyWord };
  for (const ruling of rulings) {
    const byPlayer = entryOf(scope.byWord, fold(ruling.word ?? NO_WORD, alphabet), () => new Map());
    const kinds: Ruling[] = entryOf(byPlayer, playerKey(ruling), () => []);
    const first = kinds.find((other) => other.ruling === ruling.ruling);
    if (!first) kinds.push(ruling);
    scope.firstAlike.set(ruling, first ?? ruling);
  }
  return scope;
}

// Keeping these keys takes a quarter off the time to score an event with rulings again after an edit.
const scopeKeysByGame = new WeakMap<GameLabels, string[]>();
const holderKeysByPlayer = new WeakMap<Named, string[]>();

/**
 * The keys under which a ruling for this player may be filed: the player with their team, the player alone, the team
 * alone, and nobody, which means everyone.
 */
function holderKeysOf(who: Named): string[] {
  return entryOf(holderKeysByPlayer, who, () => {
    const { player, team } = who;
    return [...new Set([who, { player, team: null }, { player: null, team }, NOBODY].map(playerKey))];
  });
}

export class RulingBook {
  readonly #scopes = new Map<string, Scope>();

  /** With a `memo`, a scope whose rulings have not changed stays the same object. */
  constructor(rulings: readonly Ruling[], alphabet: Alphabet, memo = new Memo()) {
    for (const [key, same] of groupBy(rulings, gameKey)) {
      this.#scopes.set(
        key,
        memo.step(`rulings ${key}`, [alphabet, ...same], () => toScope(same, alphabet)),
      );
    }
  }

  forGame(game: GameLabels): GameRulings {
    const keys = this.#scopes.size > 0 ? entryOf(scopeKeysByGame, game, () => scopeKeys(game)) : [];
    return new GameRulings(keys.filter((key) => this.#scopes.has(key)).map((key) => this.#scopes.get(key)!));
  }

  /** The first of the rulings that differ from this one only in points or note. `GameRulings` returns only that one. */
  firstAlike(ruling: Ruling): Ruling {
    return this.#scopes.get(gameKey(ruling))?.firstAlike.get(ruling) ?? ruling;
  }
}

/**
 * How specific a ruling is. Naming a player counts most, then naming a team, and then the number of labels. A challenge
 * ranks below every other ruling.
 */
function narrowness(ruling: Ruling): number {
  if (ruling.ruling === 'challenge') return -1;
  const namesGiven = ruling.player ? 2 : ruling.team ? 1 : 0;
  return namesGiven * (LABELS.length + 1) + countLabels(ruling);
}

/** The rulings whose labels fit one game. */
export class GameRulings {
  readonly scopes: readonly Scope[];

  constructor(scopes: readonly Scope[]) {
    this.scopes = scopes;
  }

  /** Every ruling on this folded word that holds for this player. */
  onWord(word: string, who: Named): Ruling[] {
    const found: Ruling[] = [];
    for (const { byWord } of this.scopes) {
      const byPlayer = byWord.get(word);
      if (!byPlayer) continue;
      for (const key of holderKeysOf(who)) for (const ruling of byPlayer.get(key) ?? []) found.push(ruling);
    }
    return found;
  }

  /** The rulings of one kind that name no word, and hold for this player. */
  onSheet(kind: 'forfeit' | 'adjust', player: Named): Ruling[] {
    return this.onWord(NO_WORD, player).filter(({ ruling }) => ruling === kind);
  }

  acceptsAnyWord(): boolean {
    return this.scopes.some(({ acceptsAnyWord }) => acceptsAnyWord);
  }

  /** Whether the word is rejected for everyone in this game. */
  rejects(word: string): boolean {
    return this.scopes.length > 0 && this.onWord(word, NOBODY).some(({ ruling }) => ruling === 'reject');
  }
}

/**
 * The ruling that decides a word's verdict: the most specific acceptance or rejection, or else a challenge. It throws
 * if two that are equally specific disagree.
 */
export function decidingRuling(onWord: readonly Ruling[]): Ruling | undefined {
  if (onWord.length === 0) return undefined;
  const [chosen, ...others] = onWord.filter(({ word }) => word !== null).sort((a, b) => narrowness(b) - narrowness(a));
  const rival = others.find((other) => narrowness(other) === narrowness(chosen!) && other.ruling !== chosen!.ruling);
  if (!rival) return chosen;
  const cause = `This rules ${describeRuling(chosen!)}, but ${rival.source ?? 'another'} rules ${rival.ruling}.`;
  throw faultIn(chosen!, `${cause} Keep one.`);
}

/** Whether some sheet, of a game that is drawn or may yet be, could come under both rulings. */
function overlap(one: Ruling, other: Ruling): boolean {
  const keyOfBoth = (first: Ruling, second: Ruling): string => {
    const both = { ...first };
    for (const field of [...LABELS, 'team', 'player'] as const) both[field] ??= second[field];
    return `${gameKey(both)} ${playerKey(both)}`;
  };
  return keyOfBoth(one, other) === keyOfBoth(other, one);
}

/** An acceptance and a rejection of one word that could both hold for a sheet. If neither is narrower, they clash. */
export interface Opposition {
  accept: Ruling;
  reject: Ruling;
  narrower?: Ruling;
}

export function oppositionsIn(rulings: readonly Ruling[], alphabet: Alphabet): Opposition[] {
  const ofKind = (kind: Ruling['ruling']): Ruling[] => rulings.filter(({ ruling }) => ruling === kind);
  const rejections = groupBy(ofKind('reject'), ({ word }) => fold(word!, alphabet));
  return ofKind('accept').flatMap((accept) =>
    (rejections.get(fold(accept.word!, alphabet)) ?? [])
      .filter((reject) => overlap(accept, reject))
      .map((reject) => {
        const lead = narrowness(accept) - narrowness(reject);
        return { accept, reject, narrower: lead > 0 ? accept : lead < 0 ? reject : undefined };
      }),
  );
}

/** A ruling may leave out its player's team only if no other team has a player of that name. */
export function refuseVagueRulings(rulings: readonly Ruling[], players: readonly Player[]): void {
  const withoutTeam = rulings.filter(({ player, team }) => player && !team);
  const namesakes = groupBy(withoutTeam.length > 0 ? players : [], ({ player }) => nameKey(player));
  for (const ruling of withoutTeam) {
    const meant = namesakes.get(nameKey(ruling.player!)) ?? [];
    if (meant.length < 2) continue;
    const choices = listed(meant.map(describePlayer), 'or');
    throw faultIn(ruling, `This could be for ${choices}. Add the team.`);
  }
}
