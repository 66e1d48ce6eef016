// Schemas of what the routes give, for the OpenAPI document, in which a schema's id is its name. No answer is
// checked against them at run time. Instead the compiler checks that they match the core's types.
import * as z from 'zod';
import type { WordCheck } from '../../core/scorer/check.ts';
import { RULING_KINDS, type Ruling } from '../../core/scorer/rulings.ts';
import { VERDICTS } from '../../core/scorer/verdict.ts';
import type { Solution } from '../../core/solver/solver.ts';
import { type ProblemCode, STATUSES } from '../../http/problem.ts';
import { type Scores, WARNING_CODES } from '../../review/reviewed-scores.ts';
import type { FileReading } from '../../sheets/accounts.ts';

const text = z.string().nullable();
const labels = { round: text, leg: text, table: text };

const path = z.array(z.int()).describe('Cell numbers, counted from 0 along the rows');
const foundWord = z.object({ word: z.string(), points: z.number(), path }).meta({ id: 'FoundWord' });

export const totals = z.object({ board: z.string(), count: z.int(), points: z.number() }).meta({ id: 'Totals' });
export const solution = totals
  .extend({
    words: z.array(foundWord).describe('Longest first, then alphabetical'),
  })
  .meta({ id: 'Solution' }) satisfies z.ZodType<Solution>;

const ruling = z
  .object({
    ruling: z.enum(RULING_KINDS),
    word: text,
    ...labels,
    team: text,
    player: text,
    points: z.number().nullable(),
    note: text,
    source: text,
  })
  .meta({ id: 'Ruling' }) satisfies z.ZodType<Ruling>;

const verdict = z.enum(VERDICTS).describe('A word gets the first of these that applies').meta({ id: 'Verdict' });
const ranked = {
  rank: z.int(),
  points: z.number(),
  tieBreak: z.string().describe('What put it ahead of the next').optional(),
};
const player = z.object({ player: z.string(), team: text, ...ranked }).meta({ id: 'PlayerStanding' });
const team = z
  .object({
    team: z.string(),
    ...ranked,
    matchesWon: z.int().describe('Only where teams play matches').optional(),
  })
  .meta({ id: 'TeamStanding' });
const overall = {
  stage: z.string().describe('In an event with stages: the last reached, whose points these are').optional(),
  settled: z.boolean().describe('No sheet is missing or set aside, and no likely query could change this rank'),
};
const standings = {
  players: z.array(player),
  teams: z.array(team),
};
const word = z
  .object({
    word: z.string(),
    typed: z.string(),
    verdict,
    points: z.number(),
    source: text,
    ruling: ruling.optional(),
  })
  .meta({ id: 'JudgedWord' });
const sheet = player.extend({ words: z.array(word), rulings: z.array(ruling).optional() }).meta({ id: 'ScoredSheet' });

const warning = z
  .object({
    ...labels,
    team: text,
    player: z.string(),
    typed: z.string(),
    suggestion: z.string(),
    likely: z.boolean().describe('It is probably a slip that changes points, or could change the first three places'),
    stake: z.number().describe('The most that one player gains or loses if the suggestion is right'),
    rankAtStake: z.int().describe('The highest rank that it could help to change'),
    unsettlesAll: z.literal(true).describe('No rank is settled while it is open'),
    source: z.string(),
    question: z.string().describe('The message for someone who has the paper in hand'),
  })
  .partial()
  .extend({ code: z.enum(WARNING_CODES), id: z.string(), message: z.string() })
  .meta({ id: 'Warning' });

const closeCall = z
  .object({
    standings: z.enum(['teams', 'players']),
    holder: z.int().describe('The place in those standings, from 0, of whoever has the rank'),
    rival: z.int().describe('The place of the first who could take it'),
    queries: z.array(z.string()).describe('The ids of the warnings that would settle it'),
  })
  .meta({ id: 'CloseCall' });

/**
 * A list of length 2 in place of a tuple. The client library openapi-fetch turns tuples into lists, and its results
 * would then not match the named schemas.
 */
function pairOf<Item>(item: z.ZodType<Item>): z.ZodType<[Item, Item]> {
  return z.array(item).min(2).max(2) as unknown as z.ZodType<[Item, Item]>;
}

const match = z
  .object({
    teams: pairOf(z.string()),
    points: pairOf(z.number()),
    winner: text.describe('null for a draw, and until every sheet of the match is in'),
    complete: z.boolean(),
  })
  .meta({ id: 'Match' });

const game = z
  .object({
    ...labels,
    board: text,
    sheets: z.array(sheet),
    missed: z.array(foundWord).describe('The best words that nobody wrote'),
  })
  .meta({ id: 'ScoredGame' });
const leg = z.object({ leg: z.string(), ...standings }).meta({ id: 'LegStandings' });
const round = z
  .object({
    round: text,
    ...standings,
    legs: z.array(leg),
    matches: z.array(match).describe('Only where teams play matches').optional(),
  })
  .meta({ id: 'RoundStandings' });
const stage = z
  .object({
    name: z.string(),
    top: z.int().describe('How many of the leaders it was drawn for').optional(),
    place: z.int().describe('Only for a play-off: the place that its entrants shared').optional(),
    ...standings,
  })
  .meta({ id: 'StageStandings' });
const overallPlayer = player.extend(overall).meta({ id: 'OverallPlayerStanding' });
const overallTeam = team.extend(overall).meta({ id: 'OverallTeamStanding' });
const fileReading = z
  .object({
    file: z.string(),
    layout: text.describe('null if it was skipped'),
    sheets: z.int(),
    words: z.int(),
    notes: z.array(z.string()),
  })
  .meta({ id: 'FileReading' });

export const scores = z
  .object({
    provisional: z.boolean().describe('Whether a sheet is still to come, or is set aside'),
    games: z.array(game),
    players: z.array(overallPlayer),
    teams: z.array(overallTeam),
    rounds: z.array(round),
    stages: z.array(stage).describe('The heats and each later stage, if the event has any'),
    rulings: z.array(ruling),
    warnings: z.array(warning).describe('Each says why a score may be wrong, and how to settle it'),
    closeCalls: z.array(closeCall).describe('The highest ranks that the likely queries could change'),
    files: z.array(fileReading).describe('How each file was read').optional(),
  })
  .meta({ id: 'Scores' }) satisfies z.ZodType<Scores>;

export const wordCheck = z
  .object({
    word: z.string(),
    typed: z.string(),
    verdict: z.enum(VERDICTS).exclude(['repeat', 'shared']),
    points: z.number(),
    path: path.nullable(),
    reason: text.describe('Why it is not valid, for people'),
  })
  .meta({ id: 'WordCheck' }) satisfies z.ZodType<WordCheck>;

/** With every optional field required, at any depth. */
type Filled<T> = T extends object ? { [Field in keyof T]-?: Filled<T[Field]> } : T;

/** `stage` is only in the overall standings, though the core's type allows it in all of them. */
type WithoutStage<T> = T extends readonly unknown[]
  ? { [Place in keyof T]: WithoutStage<T[Place]> }
  : T extends object
    ? { [Field in Exclude<keyof T, 'stage'>]: WithoutStage<T[Field]> }
    : T;

type Covers<Described extends Real, Real> = Described;

/**
 * `satisfies` would let a schema leave out an optional field. This type fails to compile if one does.
 * @compileCheck
 */
export type NothingIsLeftOut = [
  Covers<Filled<z.output<typeof scores>>, WithoutStage<Filled<Scores & { files: FileReading[] }>>>,
  Covers<Filled<z.output<typeof solution>>, Filled<Solution>>,
  Covers<Filled<z.output<typeof wordCheck>>, Filled<Omit<WordCheck, 'ruling'>>>,
];

export const problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(STATUSES) as ProblemCode[]).describe('Stable, for programs'),
    detail: z.string().describe('The cause and the remedy, for people'),
    field: z.string().describe('The field at fault, such as sheets.0.words').optional(),
  })
  .meta({ id: 'Problem' });
