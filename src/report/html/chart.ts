import { inParts } from '../../core/collections.ts';
import { roundTitle } from '../../core/scorer/labels.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import { type Html, html } from './html.ts';

const MOST_TEAMS = 16;
const MOST_ROUNDS = 24;
const ROUNDS_ACROSS = 6;

/**
 * A bar chart of the teams' points in each round, all on one scale. It is an HTML table, so that a long name can wrap.
 * Bars are labelled and not colour-coded, since teams are often named after colours. With only one team or one round
 * there is nothing to compare, so there is no chart.
 */
export function roundsChart(scores: Scores): Html | undefined {
  const teams = scores.teams.slice(0, MOST_TEAMS).map(({ team }) => team);
  const named = scores.rounds.filter(({ round }) => round !== null);
  if (teams.length < 2 || named.length < 2) return undefined;
  const rounds = named.slice(0, MOST_ROUNDS).map((round) => {
    const points = teams.map((name) => round.teams.find(({ team }) => team === name)?.points);
    return { title: roundTitle(round.round!), points, most: Math.max(...points.map((value) => value ?? -Infinity)) };
  });
  const fullBar = Math.max(1, ...rounds.map(({ most }) => most));

  function bar(points: number | undefined, most: number): Html {
    if (points === undefined) return html`<td>–</td>`;
    const share = (Math.max(0, points) / fullBar).toFixed(3);
    return html`<td><i class="bar${points === most && ' longest'}" style="--share:${share}"></i>${points}</td>`;
  }
  const tables = inParts(rounds, ROUNDS_ACROSS).map(
    (part) => html`<table>
      <thead><tr><th scope="col">Team</th>${part.map(({ title }) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${teams.map((team, index) => html`<tr><th scope="row">${team}</th>${part.map(({ points, most }) => bar(points[index], most))}</tr>`)}</tbody>
    </table>`,
  );
  const isCut = scores.teams.length > MOST_TEAMS || named.length > MOST_ROUNDS;
  return html`<figure class="chart">
    ${tables}
    ${isCut && html`<figcaption>The first ${teams.length} teams, in the first ${rounds.length} rounds.</figcaption>`}
  </figure>`;
}
