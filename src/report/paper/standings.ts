// Standings on paper: a page for each team, and the page of results to sign.
import { bestGames, longestWords, type Winner } from '../../core/scorer/awards.ts';
import type { TeamStanding } from '../../core/scorer/scores.ts';
import { STANDINGS_KINDS } from '../../core/scorer/standings.ts';
import { capitalised, listedBriefly, plural } from '../../core/wording.ts';
import type { CsvLine } from '../../files/csv.ts';
import { checklistOf } from '../checklist.ts';
import { type Html, html, table } from '../html/html.ts';
import { scoresOfOne } from '../one-entrant.ts';
import { describeNominated } from '../rules-text.ts';
import { leaderLine, placeLine, standingsTable } from '../score-tables.ts';
import { matchLines, rulingLines } from '../score-text.ts';
import { hasStages, STAGES_NOTE } from '../stages.ts';
import { describeFeat } from './awards.ts';
import { cautionHtml, type Results } from './results.ts';

const MOST_FEATS = 3;

function listHtml(heading: string, lines: readonly string[]): Html | false {
  return lines.length > 0 && html`<h2>${heading}</h2><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

function featLine(title: string, winners: readonly Winner[]): string[] {
  const feats = winners.map((winner) => `${winner.player}, ${describeFeat(winner)}`);
  return feats.length > 0 ? [`${title}: ${listedBriefly(feats, MOST_FEATS)}`] : [];
}

function withoutColumn([header = [], ...rows]: readonly CsvLine[], name: string): CsvLine[] {
  return [header, ...rows].map((row) => row.filter((_, column) => header[column] !== name));
}

function teamPage({ name, scores, language }: Results, team: TeamStanding): Html {
  const own = scoresOfOne(scores, { player: null, team: team.team });
  const feats = [
    ...featLine('Longest word', longestWords(own.games, language)),
    ...featLine('Best game', bestGames(own.games)),
  ];
  const rulings = own.rulings.filter(({ ruling }) => ruling === 'adjust' || ruling === 'forfeit');
  return html`<section class="page team">
    <p class="event">${name}</p>
    <h1>${team.team}</h1>
    <p class="lead">${placeLine(team, scores.teams.length)}</p>
    ${cautionHtml(scores)}
    <h2>The team</h2>${table(withoutColumn(standingsTable(own, 'teams', 'rounds'), 'Team'))}
    <h2>Its players</h2>${table(withoutColumn(standingsTable(own, 'players', 'rounds'), 'Team'))}
    <p class="note">Players are ranked among all ${plural(scores.players.length, 'player')} of the event. ${hasStages(scores) && STAGES_NOTE}</p>
    ${listHtml('Matches', matchLines(own))}
    ${listHtml('At its best', feats)}
    ${listHtml('Rulings', rulingLines(rulings))}
  </section>`;
}

export function teamPages(results: Results): Html[] {
  return results.scores.teams.map((team) => teamPage(results, team));
}

/** Everyone is listed, on as many pages as that takes. The signatures come last. */
export function resultsPage(results: Results): Html {
  const { name, scores } = results;
  const standings = STANDINGS_KINDS.filter((kind) => scores[kind].length > 0).map(
    (kind) => html`<h2>${capitalised(kind)}</h2>${table(standingsTable(scores, kind, 'remarks'))}`,
  );
  const rulings = scores.rulings.filter(({ ruling }) => ruling !== 'confirm');
  const basis = `From ${plural(scores.games.length, 'game')} and ${plural(rulings.length, 'ruling')}.`;
  const signatures = ['Organiser', 'Judge', 'Date'].map((label) => html`<span class="blank">${label}</span>`);
  return html`<section class="page results">
    <p class="event">${name}</p>
    <h1>Results</h1>
    <p class="lead">${leaderLine(scores)}</p>
    ${cautionHtml(scores)}${standings}
    <p class="note">${basis} ${describeNominated(results)} ${checklistOf(scores).verdict} ${hasStages(scores) && STAGES_NOTE}</p>
    <p class="blanks">${signatures}</p>
  </section>`;
}
