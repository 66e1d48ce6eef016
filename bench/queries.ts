// How well the queries (warnings that ask for a look at the paper) find typists' slips. It is measured on simulated
// events, in which every slip is known. No real sheets were used. Every assumption about players and typists is a guess,
// and GUESSES in test/support/simulation.ts lists them all.
//
// - A slip changes points if correcting that slip alone would change the points of any sheet.
// - A query finds a slip if it names the slip's game, player and typed word.
// - A mistyped board spoils a word that is valid on the real board, but can't be spelled on the board as it was typed.
import { sum } from '../src/core/collections.ts';
import { toRules } from '../src/core/rules/rules.ts';
import { loadDictionary, parseBoard, score } from '../src/index.ts';
import {
  changesPoints,
  holds,
  isAboutGame,
  isPath,
  type Query,
  type SimulatedEvent,
  type SimulationOptions,
  type Slip,
  simulateEvent,
} from '../test/support/simulation.ts';
import { atLeast, atMost, type Figures, whole } from './table.ts';

const EVENTS = 20;
/**
 * The share of boards that are mistyped. It is far more than at a real event, so that enough of them spoil only two
 * words.
 */
const MISTYPED_BOARD_RATE = 0.5;

interface Warning extends Query {
  code?: string;
  likely?: boolean;
  suggestion?: string;
}

interface ScoredEvent extends SimulatedEvent {
  warnings: Warning[];
}

function scoredEvents(options: SimulationOptions = {}): ScoredEvent[] {
  return Array.from({ length: EVENTS }, (_, number) => {
    const event = simulateEvent(`bench ${number}`, options);
    return { ...event, warnings: score({ games: event.typed }).warnings };
  });
}

/** How many of some things passed a test. */
class Share {
  readonly percent: number;
  readonly text: string;
  readonly counts: string;

  constructor(outcomes: boolean[]) {
    const passed = outcomes.filter(Boolean).length;
    this.percent = (100 * passed) / (outcomes.length || 1);
    this.text = `${this.percent.toFixed(1)}%`;
    this.counts = `${whole(passed)} of ${whole(outcomes.length)}`;
  }
}

const likelyQueries = ({ warnings }: ScoredEvent): Warning[] => warnings.filter(({ likely }) => likely);
const wordQueries = ({ warnings }: ScoredEvent): Warning[] => warnings.filter(({ typed }) => typed);
const mean = (counts: number[]): string => (sum(counts) / counts.length).toFixed(1);

/**
 * A simple rule to compare Joggle with: query every entry that is long enough, and is neither a word nor on the board.
 */
function oneRuleQueries({ typed: games }: SimulatedEvent, words: Set<string>): Query[] {
  const { minLength } = toRules();
  return games.flatMap(({ board: notation, sheets, ...labels }) => {
    const board = parseBoard(notation);
    const isSuspect = (typed: string): boolean =>
      typed.length >= minLength && !words.has(typed) && !isPath(typed, board);
    return sheets.flatMap(({ player, words: typedWords }) =>
      [...new Set(typedWords)].filter(isSuspect).map((typed) => ({ ...labels, player, typed })),
    );
  });
}

/** Compares the queries with the slips that were really made. `costly` is the set of slips that change points. */
function measure(events: ScoredEvent[], costly: Set<Slip>, queriesOf: (event: ScoredEvent) => Warning[]) {
  const counts: number[] = [];
  const [real, found, rightlySuggested]: [boolean[], boolean[], boolean[]] = [[], [], []];
  for (const event of events) {
    const asked = queriesOf(event);
    counts.push(asked.length);
    for (const query of asked) {
      const slips = event.slips.filter((slip) => holds(event, query, slip));
      real.push(slips.length > 0);
      if (slips.length > 0) rightlySuggested.push(slips.some(({ paper }) => paper === query.suggestion));
    }
    for (const slip of event.slips) {
      if (costly.has(slip)) found.push(asked.some((query) => holds(event, query, slip)));
    }
  }
  return { counts, real: new Share(real), found: new Share(found), rightlySuggested: new Share(rightlySuggested) };
}

function wordFigures(figures: Figures, events: ScoredEvent[]): void {
  const costly = new Set(events.flatMap((event) => event.slips.filter((slip) => changesPoints(event, slip))));
  const [likely, all] = [measure(events, costly, likelyQueries), measure(events, costly, wordQueries)];
  const addShare = (work: string, share: Share, least: number, note = ''): void =>
    figures.add(work, share.text, share.counts + note, atLeast(share.percent, least, '%'));

  const most = Math.max(...likely.counts);
  figures.add(
    'Likely queries in a simulated event',
    `${mean(likely.counts)} on average, ${most} at most`,
    `${EVENTS} events, with ${mean(events.map(({ slips }) => slips.length))} slips each`,
    atMost(most, 70, ''),
  );
  addShare('Likely queries that point to a real slip', likely.real, 60);
  addShare('Slips that change points, and that a likely query finds', likely.found, 60);
  addShare(
    'Slips that change points, and that any query finds',
    all.found,
    88,
    `, in ${mean(all.counts)} queries an event`,
  );
  figures.add(
    'Likely queries on a real slip that suggest the right word',
    likely.rightlySuggested.text,
    `${likely.rightlySuggested.counts}; ${all.rightlySuggested.text} among all queries`,
  );

  const needless = scoredEvents({ slipRate: 0 }).map((event) => likelyQueries(event).length);
  figures.add(
    'Likely queries when the typing is perfect',
    `${mean(needless)} on average`,
    `${Math.max(...needless)} at most`,
  );

  const words = new Set(loadDictionary().words());
  const baseline = measure(events, costly, (event) => oneRuleQueries(event, words));
  figures.add(
    'For comparison: querying every entry that is neither a word nor on the board',
    `${mean(baseline.counts)} queries on average`,
    `${baseline.real.text} are real, and they find ${baseline.found.text} of the slips that change points`,
  );
}

/** A board that is turned or mirrored has the same words, so it is as good a suggestion as the original. */
function isSameBoard(first: string, second: string): boolean {
  const gridOf = (notation: string): string[][] => {
    const { rows, columns, faces } = parseBoard(notation);
    return Array.from({ length: rows }, (_, row) => faces.slice(row * columns, (row + 1) * columns));
  };
  const grid = gridOf(first);
  const transposed = grid[0]!.map((_, column) => grid.map((row) => row[column]!));
  const views = [grid, transposed]
    .flatMap((view) => [view, view.toReversed()])
    .flatMap((view) => [view, view.map((row) => row.toReversed())]);
  return views.map(String).includes(String(gridOf(second)));
}

const boardQueries = ({ warnings }: ScoredEvent): Warning[] => warnings.filter(({ code }) => code === 'board-mistyped');

function boardFigures(figures: Figures, withRightBoards: ScoredEvent[]): void {
  const mistyped = scoredEvents({ boardSlipRate: MISTYPED_BOARD_RATE }).flatMap((event) =>
    event.boardSlips.map(({ game, spoiled }) => {
      const paper = event.paper[game]!;
      const query = boardQueries(event).find((warning) => isAboutGame(warning, paper));
      const isRepaired = query?.suggestion !== undefined && isSameBoard(query.suggestion, paper.board);
      return { spoiled, isNoticed: query !== undefined, isRepaired };
    }),
  );
  for (const [work, boards] of [
    [
      'Mistyped boards that spoil a word, for which a query suggests the right board',
      mistyped.filter(({ spoiled }) => spoiled > 0),
    ],
    ['The same, where only two words are spoiled', mistyped.filter(({ spoiled }) => spoiled === 2)],
  ] as const) {
    const repaired = new Share(boards.map(({ isRepaired }) => isRepaired));
    const noticed = new Share(boards.map(({ isNoticed }) => isNoticed));
    figures.add(work, repaired.text, `${repaired.counts}; ${noticed.text} get a query`);
  }
  const falseAlarms = withRightBoards.flatMap(boardQueries).length;
  const boards = sum(withRightBoards.map(({ typed }) => typed.length));
  figures.add('Queries on boards that were typed correctly', `${falseAlarms} in ${whole(boards)} boards`, '');
}

export function queries(figures: Figures): void {
  const events = scoredEvents();
  wordFigures(figures, events);
  boardFigures(figures, events);
}
