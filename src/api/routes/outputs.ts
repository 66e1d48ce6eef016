// Schemas of what the routes give, for the OpenAPI document, in which a schema's id is its name. No answer is
// checked against them at run time. Instead the compiler checks that they match the core's types, whose doc
// comments describe the fields (see ../field-comments.ts).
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

const path = z.array(z.int());
const foundWord = z.object({ word: z.string(), points: z.number(), path }).meta({ id: 'FoundWord' });

export const totals = z.object({ board: z.string(), count: z.int(), points: z.number() }).meta({ id: 'Totals' });
export const solution = totals
  .extend({ words: z.array(foundWord) })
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
  tieBreak: z.string().optional(),
};
const player = z.object({ player: z.string(), team: text, ...ranked }).meta({ id: 'PlayerStanding' });
const team = z.object({ team: z.string(), ...ranked, matchesWon: z.int().optional() }).meta({ id: 'TeamStanding' });
const overall = {
  stage: z.string().optional(),
  settled: z.boolean(),
};
const standings = {
  players: z.array(player),
  teams: z.array(team),
};
const word = z
  .object({ word: z.string(), typed: z.string(), verdict, points: z.number(), source: text, ruling: ruling.optional() })
  .meta({ id: 'JudgedWord' });
const sheet = player.extend({ words: z.array(word), rulings: z.array(ruling).optional() }).meta({ id: 'ScoredSheet' });

const warning = z
  .object({
    ...labels,
    team: text,
    player: z.string(),
    typed: z.string(),
    suggestion: z.string(),
    likely: z.boolean(),
    stake: z.number(),
    rankAtStake: z.int(),
    unsettlesAll: z.literal(true),
    source: z.string(),
    question: z.string(),
  })
  .partial()
  .extend({ code: z.enum(WARNING_CODES), id: z.string(), message: z.string() })
  .meta({ id: 'Warning' });

const closeCall = z
  .object({ standings: z.enum(['teams', 'players']), holder: z.int(), rival: z.int(), queries: z.array(z.string()) })
  .meta({ id: 'CloseCall' });

/**
 * A list of length 2 in place of a tuple. The client library openapi-fetch turns tuples into lists, and its results
 * would then not match the named schemas.
 */
function pairOf<Item>(item: z.ZodType<Item>): z.ZodType<[Item, Item]> {
  return z.array(item).min(2).max(2) as unknown as z.ZodType<[Item, Item]>;
}

const match = z
  .object({ teams: pairOf(z.string()), points: pairOf(z.number()), winner: text, complete: z.boolean() })
  .meta({ id: 'Match' });

const game = z
  .object({ ...labels, board: text, sheets: z.array(sheet), missed: z.array(foundWord) })
  .meta({ id: 'ScoredGame' });
const leg = z.object({ leg: z.string(), ...standings }).meta({ id: 'LegStandings' });
const round = z
  .object({ round: text, ...standings, legs: z.array(leg), matches: z.array(match).optional() })
  .meta({ id: 'RoundStandings' });
const stage = z
  .object({ name: z.string(), top: z.int().optional(), place: z.int().optional(), ...standings })
  .meta({ id: 'StageStandings' });
const overallPlayer = player.extend(overall).meta({ id: 'OverallPlayerStanding' });
const overallTeam = team.extend(overall).meta({ id: 'OverallTeamStanding' });
const fileReading = z
  .object({ file: z.string(), layout: text, sheets: z.int(), words: z.int(), notes: z.array(z.string()) })
  .meta({ id: 'FileReading' });

export const scores = z
  .object({
    provisional: z.boolean(),
    games: z.array(game),
    players: z.array(overallPlayer),
    teams: z.array(overallTeam),
    rounds: z.array(round),
    stages: z.array(stage),
    rulings: z.array(ruling),
    warnings: z.array(warning),
    closeCalls: z.array(closeCall),
    files: z.array(fileReading).optional(),
  })
  .meta({ id: 'Scores' }) satisfies z.ZodType<Scores>;

export const wordCheck = z
  .object({
    word: z.string(),
    typed: z.string(),
    verdict: z.enum(VERDICTS).exclude(['repeat', 'shared']),
    points: z.number(),
    path: path.nullable(),
    reason: text,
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
    type: z.string().describe('Always about:blank'),
    title: z.string().describe('The name of the HTTP status'),
    status: z.int().describe('The HTTP status'),
    code: z.enum(Object.keys(STATUSES) as ProblemCode[]).describe('Stable, for programs'),
    detail: z.string().describe('The cause and the remedy, for people'),
    field: z.string().describe('The field at fault, such as sheets.0.words').optional(),
  })
  .meta({ id: 'Problem' });
