// The checklist answers "can I announce the result?". It says which ranks are settled, and which papers to check. The
// text report, the HTML report and the pages all show it.
//
// A query is a warning that asks someone to look again, most often at a paper. It is likely if it could change
// someone's points and is worth that look. A rank is settled if no answer to the likely queries could change
// it.
import { groupBy } from '../core/collections.ts';
import { roundPoints } from '../core/rules/rules.ts';
import { countLabels, describeGame, gameKey, labelsOf } from '../core/scorer/labels.ts';
import { describePlayer } from '../core/scorer/names.ts';
import { STANDINGS_KINDS } from '../core/scorer/standings.ts';
import { capitalised, listedBriefly, ordinal, plural } from '../core/wording.ts';
import type { CloseCall, Scores, Warning } from '../review/reviewed-scores.ts';
import type { ShownScores } from './one-entrant.ts';
import { inStage } from './stages.ts';

/** One piece of paper to pick up, or one file to open. */
export interface Paper {
  /** Its place on the list, from 1. */
  number: number;
  title: string;
  queries: Warning[];
}

export interface Checklist {
  /** Whether every rank is settled. */
  settled: boolean;
  /** A sentence or two on how much is settled. */
  verdict: string;
  /** A line for each of the highest ranks that could change hands, with the papers that would settle it. */
  closeCalls: { standings: CloseCall['standings']; text: string }[];
  /** The papers with likely queries. Those that could change the highest rank come first. */
  papers: Paper[];
  /** The warnings that are not likely queries, but still need reading. */
  others: Warning[];
  /** How many queries are probably the players' own mistakes, or change no points. */
  unlikely: number;
}

export const HOW_TO_CLOSE = 'Correct the typing or, if the paper does say that, add a ruling of confirm.';

/** Lists of numbers, and of positions in files, are cut short at these lengths, so as not to fill more than a line. */
const MOST_NUMBERS = 12;
const MOST_SOURCES = 3;
const MOST_CAUSES = 3;

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

function compareUrgency(a: Warning, b: Warning): number {
  const rankOf = ({ rankAtStake = Number.MAX_SAFE_INTEGER }: Warning): number => rankAtStake;
  // A query has no stake if its effect is too wide to work out, so it counts as the most urgent.
  const stakeOf = ({ stake = Number.MAX_SAFE_INTEGER }: Warning): number => stake;
  return rankOf(a) - rankOf(b) || stakeOf(b) - stakeOf(a);
}

/** The likely queries, those that could change the highest rank first. */
export function likelyQueries({ warnings }: Pick<Scores, 'warnings'>): Warning[] {
  return warnings.filter(({ likely }) => likely).sort(compareUrgency);
}

/** Whether a warning is only counted, and not shown, unless someone asks for every one. */
export function isUnlikely({ code, likely }: Warning): boolean {
  return !likely && (code === 'word-mistyped' || code === 'board-mistyped');
}

/** The warnings that are not likely queries, but still need reading. */
export function otherWarnings(warnings: readonly Warning[]): Warning[] {
  return warnings.filter((warning) => !warning.likely && !isUnlikely(warning));
}

/** Whose paper it is, of which game, and where it is typed. */
function titleOf(queries: readonly Warning[]): string {
  const first = queries[0]!;
  const { player = null, team = null, code } = first;
  const game = countLabels(labelsOf(first)) > 0 ? describeGame(labelsOf(first)) : '';
  const isBoard = code === 'board-mistyped' || code === 'no-board';
  const owner = describePlayer({ player, team }) || (isBoard ? 'The board' : '');
  const title = owner ? [owner, game].filter(Boolean).join(', ') : capitalised(game);
  const sources = listedBriefly([...new Set(queries.flatMap(({ source }) => source ?? []))], MOST_SOURCES);
  if (title && sources) return `${title} (${sources})`;
  return title || sources || 'The event';
}

function papersOf(queries: readonly Warning[]): Paper[] {
  const paperOf = (query: Warning): string =>
    query.round === undefined ? query.id : `${gameKey(labelsOf(query))}\n${query.team}\n${query.player}`;
  return [...groupBy(queries, paperOf).values()].map((onPaper, index) => ({
    number: index + 1,
    title: titleOf(onPaper),
    queries: onPaper,
  }));
}

/** Numbers with their runs shortened, as in "1 to 3, 5 and 8 to 12". */
function inRuns(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)!.push(number);
    else runs.push([number]);
  }
  return listedBriefly(
    runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String))),
    MOST_NUMBERS,
  );
}

const CAUSES: Record<Warning['code'], string> = {
  'sheet-missing': 'a missing sheet',
  'sheet-set-aside': 'a sheet that is set aside',
  'no-board': 'a game with no board',
  'board-mistyped': 'a board',
  'sheet-misfiled': 'which game a sheet is in',
  'sheet-twice': 'a second typing or copy of a sheet',
  'count-mismatch': 'the counts of words',
  'sheet-forfeited': 'a forfeit of typed sheets',
  'similar-names': 'a name',
  'not-scheduled': 'a seat that is not in the schedule',
  'stage-outdated': 'who should be in a stage',
  'ruling-unused': 'a ruling that matches nothing',
  'file-skipped': 'a file that is not read',
  'cell-doubtful': 'how a file is read',
  'dictionary-changed': 'the changed dictionary',
  'rules-differ': 'which rules apply',
  'word-mistyped': 'a word',
};

/** What could change every rank, as a sentence with a space before it, or nothing. */
function whatUnsettlesAll({ warnings }: Pick<Scores, 'warnings'>): string {
  const causes = new Set(warnings.flatMap(({ code, unsettlesAll }) => (unsettlesAll ? CAUSES[code] : [])));
  if (causes.size === 0) return '';
  return ` Any of them could change with the answer about ${listedBriefly([...causes], MOST_CAUSES)}.`;
}

function verdictOf(scores: ShownScores): string {
  if (scores.provisional) return 'No rank is settled while a sheet is missing or set aside.';
  const kinds = STANDINGS_KINDS.filter((kind) => scores[kind].length > 0);
  const rows = kinds.flatMap((kind): { settled: boolean }[] => scores[kind]);
  const shown = scores.only ? ' shown here' : '';
  if (rows.every(({ settled }) => settled)) return `Every rank${shown} is settled.`;
  if (!rows.some(({ settled }) => settled)) return `No rank${shown} is settled yet.${whatUnsettlesAll(scores)}`;
  const sentences = kinds.map((kind) => {
    const noun = kind === 'teams' ? 'team' : 'player';
    const unsettledRanks = new Set(scores[kind].flatMap(({ rank, settled }) => (settled ? [] : rank)));
    const settledRanks = [...new Set(scores[kind].map(({ rank }) => rank))].filter((rank) => !unsettledRanks.has(rank));
    if (unsettledRanks.size === 0) return `Every ${noun} rank${shown} is settled.`;
    if (settledRanks.length === 0) return `No ${noun} rank${shown} is settled yet.`;
    if (settledRanks.length === 1) return `${capitalised(noun)} rank ${settledRanks[0]} is settled.`;
    return `${capitalised(noun)} ranks ${inRuns(settledRanks)} are settled.`;
  });
  return sentences.join(' ');
}

function describeCloseCall(call: CloseCall, scores: Scores, paperNumberByQuery: ReadonlyMap<string, number>): string {
  const rows = scores[call.standings];
  const [holder, rival] = [rows[call.holder]!, rows[call.rival]!];
  const nameOf = (row: typeof holder): string => ('player' in row ? row.player : row.team);
  const placeOf = ({ rank }: typeof holder): string => PLACES[rank - 1] ?? ordinal(rank);
  const winsOf = (row: typeof holder): number => ('matchesWon' in row ? row.matchesWon! : 0);
  const [wins, points] = [winsOf(holder) - winsOf(rival), roundPoints(holder.points - rival.points)];
  const gap = wins > 0 ? plural(wins, 'match', 'matches') : points > 0 && points;
  // A tie may have been broken in a play-off, so no stage is named for it.
  const margin = gap ? `${gap}${inStage(holder)}` : 'the tie-break';
  // The points of two stages can't be compared.
  const lead = holder.stage === rival.stage ? margin : `reaching ${holder.stage}`;
  const standing =
    holder.rank === rival.rank
      ? `${nameOf(holder)} and ${nameOf(rival)} share ${placeOf(holder)} place`
      : `${capitalised(placeOf(holder))} (${nameOf(holder)}) leads ${placeOf(rival)} (${nameOf(rival)}) by ${lead}`;
  const numbers = [...new Set(call.queries.map((id) => paperNumberByQuery.get(id)!))].sort((a, b) => a - b);
  const which = numbers.length === 1 ? 'this sheet: number' : `these ${numbers.length} sheets: numbers`;
  return `${standing}. Check ${which} ${inRuns(numbers)}.`;
}

export function checklistOf(scores: Scores): Checklist {
  const papers = papersOf(likelyQueries(scores));
  const paperNumberByQuery = new Map(
    papers.flatMap(({ number, queries }) => queries.map(({ id }) => [id, number] as const)),
  );
  const calls = scores.provisional ? [] : scores.closeCalls;
  return {
    settled: isSettled(scores),
    verdict: verdictOf(scores),
    closeCalls: calls.map((call) => ({
      standings: call.standings,
      text: describeCloseCall(call, scores, paperNumberByQuery),
    })),
    papers,
    others: otherWarnings(scores.warnings),
    unlikely: scores.warnings.filter(isUnlikely).length,
  };
}

export function isSettled({ provisional, players, teams }: Pick<Scores, 'provisional' | 'players' | 'teams'>): boolean {
  return !provisional && [...players, ...teams].every(({ settled }) => settled);
}

/** For example, "12 likely queries on 9 sheets". */
export function countQueries(papers: readonly Paper[]): string {
  const queries = papers.reduce((total, paper) => total + paper.queries.length, 0);
  return `${plural(queries, 'likely query', 'likely queries')} on ${plural(papers.length, 'sheet')}`;
}

export function queriesHeading({ papers, others }: Checklist): string {
  if (papers.length > 0) return `To check: ${countQueries(papers)}`;
  return others.length > 0 ? 'No likely queries' : 'Nothing to check';
}

export function describeUnlikely(count: number): string {
  const are =
    count === 1
      ? "is probably a player's own mistake, or changes"
      : "are probably the players' own mistakes, or change";
  return `${plural(count, 'other query', 'other queries')} ${are} no points.`;
}
