// Turns the referee's result into the scores that a reader gets, in which each finding has become a warning.
import { groupBy } from '../../core/collections.ts';
import type { HouseRules } from '../../core/rules/rules.ts';
import { countLabels, describeGame } from '../../core/scorer/labels.ts';
import { capitalised } from '../../core/wording.ts';
import { codeOf, type Finding, isLikely, reachOf, stakeOf } from '../../review/findings.ts';
import { idsOf } from '../../review/identity.ts';
import { type Scores, WARNING_CODES, type Warning } from '../../review/reviewed-scores.ts';
import type { ReadingFinding } from '../../sheets/accounts.ts';
import type { Result } from '../../tournament/score-event.ts';
import { CONTROLS, type Front, flagOf, withHints } from '../hints.ts';
import { readingWording } from '../reading.ts';
import { CONFLICT_WORDINGS } from './conflicts.ts';
import { FOLDER_WORDINGS } from './folder.ts';
import { QUERY_WORDINGS } from './queries.ts';
import { RULES_WORDINGS } from './rules.ts';
import { SET_ASIDE_WORDINGS } from './set-aside.ts';
import { SHEET_WORDINGS } from './sheets.ts';
import type { Wording, Wordings } from './wording.ts';

// The mark lets a bundler leave these out of a program that scores nothing.
export const WORDINGS: Wordings<Exclude<Finding['kind'], ReadingFinding['kind']>> = /* @__PURE__ */ (() => ({
  ...QUERY_WORDINGS,
  ...SET_ASIDE_WORDINGS,
  ...SHEET_WORDINGS,
  ...FOLDER_WORDINGS,
  ...CONFLICT_WORDINGS,
  ...RULES_WORDINGS,
}))();

function wordingOf(finding: Finding, rules: HouseRules): Wording {
  const word = (WORDINGS as Record<string, ((finding: Finding, rules: HouseRules) => Wording) | undefined>)[
    finding.kind
  ];
  return word ? word(finding, rules) : readingWording(finding as ReadingFinding);
}

const addRow = (id: string): string => `add "confirm,${id}" under "ruling,word"`;

/** How each front's user confirms the warning with this id. The desk has a button for it. */
const WAYS_TO_CONFIRM: Record<Exclude<Front, 'desk'>, (id: string) => string> = {
  command: (id) => `${addRow(id)} in the event's rulings.csv, or in a file for ${flagOf('rulings')}`,
  api: (id) => `${addRow(id)} in a file in the field "rulings"`,
  page: (id) => `${addRow(id)} in a file for "${CONTROLS.rulings}"`,
  library: (id) => `add {"ruling": "confirm", "word": "${id}"} to the rulings`,
};

/** A query on a word is confirmed by that word. There may be dozens, so the list says how once, below them all. */
function howToConfirm(finding: Finding, id: string, front: Front): string {
  if (front === 'desk' || id === '' || !isLikely(finding) || finding.kind === 'word-mistyped') return '';
  return ` To leave it as it is, ${WAYS_TO_CONFIRM[front](id)}.`;
}

export function toWarning(
  finding: Finding,
  id: string,
  front: Front,
  rankAtStake?: number,
  rules: HouseRules = {},
): Warning {
  const { game, who, source } = finding;
  const wording = wordingOf(finding, rules);
  const { typed, suggestion, hints = [] } = wording;
  const text = (front === 'desk' && wording.atDesk) || wording.text;
  const withRemedies = (cause: string): string => withHints(cause, hints, front) + howToConfirm(finding, id, front);
  const likely = isLikely(finding);
  // The description of a ruling already includes its labels.
  const opening =
    game && countLabels(game) > 0 && finding.kind !== 'ruling-unused' ? `${capitalised(describeGame(game))}: ` : '';
  const warning: Warning = { code: codeOf(finding), id, message: withRemedies(opening + text) };
  if (game) [warning.round, warning.leg, warning.table] = [game.round, game.leg, game.table];
  if (who) warning.team = who.team;
  if (who?.player) warning.player = who.player;
  if (typed !== undefined) warning.typed = typed;
  if (suggestion !== undefined) warning.suggestion = suggestion;
  if (likely !== undefined) warning.likely = likely;
  if ('effects' in finding) warning.stake = stakeOf(finding.effects);
  if (rankAtStake !== undefined) warning.rankAtStake = rankAtStake;
  if (reachOf(finding) === 'anything') warning.unsettlesAll = true;
  if (source) warning.source = source;
  if (likely) warning.question = withRemedies(wording.question ?? text);
  return warning;
}

/** The findings in the order of their warnings, each with its id. */
export function identified({ findings, confirmedIds }: Result): Map<Finding, string> {
  const byCode = groupBy(findings, codeOf);
  const ordered = WARNING_CODES.flatMap((code) => byCode.get(code) ?? []);
  const ids = idsOf(ordered, confirmedIds);
  return new Map(ordered.map((finding, index) => [finding, ids[index]!]));
}

export function toScores(result: Result, front: Front): Scores {
  const { provisional, games, players, teams, rounds, stages, rulings, openRanks, ranksAtStake } = result;
  const ids = identified(result);
  const warnings = Array.from(ids, ([finding, id]) =>
    toWarning(finding, id, front, ranksAtStake.get(finding), result.rules),
  );
  const closeCalls = openRanks.map((open) => ({ ...open, queries: open.queries.map((query) => ids.get(query)!) }));
  return { provisional, games, players, teams, rounds, stages, rulings, warnings, closeCalls };
}
