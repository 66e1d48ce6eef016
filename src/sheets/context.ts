// A context is what is known about the sheets that come next: their game, team, player and board. This file reads a
// context from the name of a folder, file or tab, and combines an outer context with an inner one.
import type { Board } from '../core/board/board.ts';
import { LABELS, type LabelName, toLabel, wordShedBy } from '../core/scorer/labels.ts';
import { findLabels, type TypedLabels, trimSigns } from '../files/grids/labels.ts';

/** What is known so far about the sheets that follow. */
export interface Context extends TypedLabels {
  player?: string;
  team?: string;
  board?: Board;
  /** A name such as `Semifinal`. It becomes a label only if it is all that tells two games apart. */
  stage?: string;
  /** A name such as `Group A`. Like `stage`, it becomes a label only if nothing else tells two games apart. */
  group?: string;
}

const STAGE = /(?<!\p{L})(?:(?:quarter|semi|grand)[ -]?)?finals?(?:[ -]?(?:\d+|\p{L}))?(?![\p{L}\d])/iu;
const GROUP_WORDS = 'group|pool|room|heat|match|division|section|bracket|flight|station|desk|game|board';
const GROUP = new RegExp(
  `(?<!\\p{L})(?:(?:${GROUP_WORDS})(?:[ -]?\\d+|[ -](?:\\p{L}\\d*|[ivx]+))|(?:table|group|pool|room)[ -]\\p{L}+|[lrt]\\d+)(?![\\p{L}\\d])`,
  'iu',
);

/** Words that tell one game from another, and those that may tell who plays whom. The lists were chosen by a model. */
const OF_GAMES = `${GROUP_WORDS}|round|leg|table|level|stage|session|category|day|week|puzzle|(?:semi|quarter)?final`;
const OF_SITTINGS =
  'grade|year|class|age|boys|girls|men|women|junior|senior|kids|adult|morning|afternoon|evening|am|pm|' +
  '(?:mon|tues|wednes|thurs|fri|satur|sun)day|north|south|east|west|upstairs|downstairs';
const hasWordOf = (words: string, text: string): boolean =>
  new RegExp(`(?<![a-z])(?:${words})s?(?![a-z])`, 'i').test(text);

/** Whether a header, such as "Bracket", suggests that its column tells games apart. "Table judge" only describes one. */
export function mayHeadGames(header: string): boolean {
  return hasWordOf(OF_GAMES, header) && !hasWordOf('score|total|point|judge|time|age', header);
}

/** Whether the name of a file or folder, such as "Juniors", suggests a game of its own. */
export function mayNameGame(name: string): boolean {
  return hasWordOf(`${OF_GAMES}|${OF_SITTINGS}`, name);
}

/** Finds a stage or a group in a name or title from which the round, leg and table have already been removed. */
export function stageAndGroupIn(text: string): Pick<Context, 'stage' | 'group'> {
  const stage = STAGE.exec(text)?.[0];
  const group = GROUP.exec(text)?.[0];
  return { ...(stage && { stage }), ...(group && { group }) };
}

/**
 * Whether two typed labels mean the same. `1` matches both `Round 1` and `Heat 1`, but those two do not match each
 * other.
 */
function isSameLabel(name: LabelName, a: string | undefined, b: string | undefined): boolean {
  if (a === b) return true;
  if (a === undefined || b === undefined || toLabel(name, a) !== toLabel(name, b)) return false;
  const [first, second] = [wordShedBy(name, a), wordShedBy(name, b)];
  return !first || !second || first === second;
}

/**
 * Combines two contexts. Where both have a label, games.ts asks which is right. A heat is stored as the round, so for a
 * heat inside a round, the outer round is kept as the stage.
 */
export function nestedIn(outer: Context, inner: Context): Context {
  const isHeatOfRound =
    inner.round &&
    outer.round &&
    wordShedBy('round', inner.round) === 'heat' &&
    wordShedBy('round', outer.round) === 'round';
  return { ...outer, ...(isHeatOfRound && { stage: outer.round }), ...inner };
}

/**
 * The context of a row: its own values, and those of the row above for whatever it leaves blank. The board above is
 * kept only if the row belongs to the same game.
 */
export function carriedInto(above: Context, own: Context): Context {
  const isSameGame =
    above.board !== undefined &&
    LABELS.every((name) => own[name] === undefined || isSameLabel(name, own[name], above[name])) &&
    (own.group ?? above.group) === above.group;
  // This runs for every sheet, and Node 20 is slow to add a field after a spread.
  return Object.assign({}, above, { board: isSameGame ? above.board : undefined }, own);
}

/** Words that say what a file is, not whose it is. */
const GENERIC = new RegExp(
  `^(?:${[
    '(?:word|answer|score)?(?:sheets?|lists?)|words?|responses?|form|results?|scores?|entries|answers',
    'tab|book|workbook|data|input|output|standard|export|untitled|document|new|text|file|typed|typing|upload',
    'games?|rounds?|legs?|tables?|players?|teams?|event|tournament|competition|championships?|(?:semi)?finals?',
    'all|copy|of|and|the|my|scan|img|image|photo|page|part|\\d+',
    // What spreadsheets in other languages call a new tab.
    'feuil|feuille|tabelle|tabellenblatt|hoja|blad|foglio|planilha|folha|arkusz|taul|munka|sayfa|лист|ark(?=\\d)',
  ].join('|')})\\d*$`,
  'i',
);

export function isGeneric(text: string): boolean {
  return text.split(/[^\p{L}\d]+/u).every((part) => part === '' || GENERIC.test(part));
}

/** `Ana (Red)` as a player and a team. */
export function splitTeam(text: string): { player: string; team?: string } {
  const [, player, team] = (text.length < 500 && /^(.*\S)\s*[([（]\s*(\S(?:.*\S)?)\s*[)\]）]$/.exec(text)) || [];
  if (/^(?:sub|substitute|reserve|captain|(?:sub )?for .+|\d+ (?:words?|pts?|points?))$/i.test(team ?? ''))
    return { player: player! };
  return team && !/^\d+$/.test(team) ? { player: player!, team } : { player: text };
}

/**
 * What the name of one folder, file or tab says. Text that is no label, team or generic word is taken for a player's
 * name.
 */
export function contextOfName(name: string): Context {
  const { labels, rest } = findLabels(name.replace(/(?: ?\(\d+\)|[ _-]+copy(?: \d+)?| \(copy\))+$|^copy of /gi, ''));
  const context: Context = { ...labels };
  // "Team Red", "team-red player-ana", "Ana - Team Red"
  const [, before = rest, team, after] =
    /^(.*?)(?<![\p{L}([])team[\s:-]+(.+?)(?:(?:\s-\s|[\s,-]+player[\s:-]+)(.+))?$/iu.exec(rest) ?? [];
  if (team && !team.includes(')') && (/^\d+$/.test(team) || !isGeneric(team))) context.team = team;
  const playerName = trimSigns(context.team ? (after ?? before) : rest).replace(
    /^(?:player|words)[\s:-]+(?:of |by )?(?=\p{L}{2})|(?:['’]s)?[\s-]+(?:words|word ?list|answers|sheet)$/giu,
    '',
  );
  return isGeneric(playerName) && !/^player ?\d+$/i.test(playerName)
    ? context
    : { ...context, ...splitTeam(playerName) };
}

/** The context of the rows below a heading such as `Round 2`. */
export function underHeading(above: Context, heading: Context): Context {
  return { ...nestedIn(above, heading), board: carriedInto(above, heading).board };
}
