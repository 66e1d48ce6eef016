// The recent games and the best scores of this browser. A list holds a summary of each game, and each game is stored whole beside it.
import { parseBoard } from '../../core/board/parse-board.ts';
import { recall, remember } from '../../web/storage.ts';
import type { GameTerms } from '../describe.ts';
import { pointsIn, wordsOf } from '../lists.ts';
import { headline } from '../outcome.ts';
import type { RoomResult } from '../rooms/protocol.ts';
import { Solo } from '../solo.ts';
import { type KeptGame, type StoredGame, toKeptGame } from './kept-game.ts';

const HISTORY_VERSION = 1;
const HISTORY = 'history';
const storeOf = (id: string): string => `history game ${id}`;

const MOST_UNFINISHED = 10;
const MOST_FINISHED = 20;
/** A browser gives a site about five million characters, and a page that embeds the game needs some of its own. */
const MOST_CHARACTERS = 1_000_000;
/** However large they are, a result outlasts the game after it. */
const FEWEST_FINISHED = 2;
const MOST_BEST_SCORES = 100;

/** Scores are compared only between games that agree in all of this. */
interface GameKind extends Omit<GameTerms, 'allowsRudeWords'> {
  rows: number;
  columns: number;
}

interface GameSummary {
  id: string;
  startedAt: number;
  words: number;
  points: number;
  assisted: boolean;
  /** Who won. A game that is not finished has none. */
  result?: string;
  /** How much room the whole game takes in the browser's storage. */
  characters: number;
}

export interface SoloSummary extends GameSummary {
  kind: GameKind;
}

interface RoomGameSummary extends GameSummary {
  room: Pick<RoomResult, 'code' | 'game' | 'summary'>;
}

export type RecentGame = SoloSummary | RoomGameSummary;

export interface History {
  formatVersion: number;
  /** The last played first. */
  recent: RecentGame[];
  /** The best game without hints, of each kind. It stays here when the game itself is no longer kept. */
  best: SoloSummary[];
}

const NO_HISTORY: History = { formatVersion: HISTORY_VERSION, recent: [], best: [] };

export function readHistory(): History {
  const stored = recall<History>(HISTORY);
  return stored?.formatVersion === HISTORY_VERSION ? stored : NO_HISTORY;
}

export function recentGame(id: string): KeptGame | undefined {
  return toKeptGame(recall<StoredGame>(storeOf(id)));
}

export function recentRoomResult(id: string): RoomResult | undefined {
  return recall<{ roomResult?: RoomResult }>(storeOf(id))?.roomResult;
}

function kindOf({ game: { puzzle, clock, computer }, options }: KeptGame): GameKind {
  const { rows, columns } = parseBoard(puzzle.board);
  const { dictionary = 'english' } = options;
  return { rows, columns, seconds: clock.seconds, dictionary, rules: puzzle.rules, computer: computer?.level };
}

const isSameKind = (a: GameKind, b: GameKind): boolean => JSON.stringify(a) === JSON.stringify(b);

export function bestOfItsKind(kept: KeptGame): SoloSummary | undefined {
  const kind = kindOf(kept);
  return readHistory().best.find((other) => isSameKind(other.kind, kind));
}

function summaryOf(kept: KeptGame): SoloSummary {
  const view = new Solo(kept.game).view(Date.now());
  return {
    id: kept.id,
    startedAt: kept.startedAt,
    kind: kindOf(kept),
    words: view.found.length,
    points: pointsIn(wordsOf(view.you, view)),
    assisted: view.assisted,
    result: view.outcome && headline(view.outcome, view.you),
    characters: JSON.stringify(kept).length,
  };
}

/** Unfinished games have a limit of their own, so that playing many others never pushes out a paused one. */
function withinLimits(games: readonly RecentGame[]): RecentGame[] {
  const counted = { unfinished: 0, finished: 0, characters: 0 };
  return games.filter(({ result, characters }) => {
    if (!result) return ++counted.unfinished <= MOST_UNFINISHED;
    counted.finished++;
    counted.characters += characters;
    const fits = counted.finished <= MOST_FINISHED && counted.characters <= MOST_CHARACTERS;
    return fits || counted.finished <= FEWEST_FINISHED;
  });
}

function withBest(best: readonly SoloSummary[], game: SoloSummary): SoloSummary[] {
  const holder = best.find(({ kind }) => isSameKind(kind, game.kind));
  const isBest = game.result && !game.assisted && game.points > (holder?.points ?? 0);
  return (isBest ? [game, ...best.filter((other) => other !== holder)] : best).slice(0, MOST_BEST_SCORES);
}

/** Whether another tab has played this game further. This copy must then not replace that one. */
function isBehind({ id, game }: KeptGame): boolean {
  const stored = readHistory().recent.find((other) => other.id === id);
  return stored !== undefined && stored.words > game.found.length;
}

/** A game with whatever another tab has since played of it. The state of the screen stays this tab's own. */
export function caughtUp(kept: KeptGame): KeptGame {
  const stored = recentGame(kept.id)?.game;
  // The stored game can be the older one, if the browser ran out of storage space.
  return stored && stored.found.length >= kept.game.found.length ? { ...kept, game: stored } : kept;
}

/** Adds a game to the history, or brings it up to date there. */
export function record(kept: KeptGame): void {
  if (!isBehind(kept)) addToHistory(summaryOf(kept), kept);
}

export function recordRoomResult(result: RoomResult): void {
  const { code, game, summary, you, outcome, clock } = result;
  const id = `${code} ${game} ${you} ${result.board}`;
  if (readHistory().recent.some((other) => other.id === id)) return;
  const words = wordsOf(you, result);
  const entry: RoomGameSummary = {
    id,
    startedAt: Date.now() - clock.spent,
    room: { code, game, summary },
    words: words.length,
    points: pointsIn(words),
    assisted: false,
    result: headline(outcome, you),
    characters: JSON.stringify(result).length,
  };
  addToHistory(entry, { roomResult: result });
}

function addToHistory(entry: RecentGame, wholeGame: object): void {
  const isOfLaterRelease = (recall<History>(HISTORY)?.formatVersion ?? 0) > HISTORY_VERSION;
  if (isOfLaterRelease) return;
  const old = readHistory();
  const recent = withinLimits([entry, ...old.recent.filter(({ id }) => id !== entry.id)]);
  for (const dropped of old.recent.filter(({ id }) => !recent.some((game) => game.id === id))) {
    remember(storeOf(dropped.id), undefined);
  }
  remember(storeOf(entry.id), wholeGame);
  remember(HISTORY, { ...old, recent, best: 'kind' in entry ? withBest(old.best, entry) : old.best });
}
