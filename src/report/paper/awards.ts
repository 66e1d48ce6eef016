// The awards: a list to read out, and certificates.

import { groupBy } from '../../core/collections.ts';
import { type Award, awardsOf, type Winner } from '../../core/scorer/awards.ts';
import { countLabels, describeGame } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import { ordinal, plural } from '../../core/wording.ts';
import { formatSeat } from '../../tournament/entrants/roster.ts';
import { type Html, html } from '../html/html.ts';
import { inStage } from '../stages.ts';
import { fitted } from './pack.ts';
import { cautionHtml, type Results } from './results.ts';

function titleOf(award: Award, hasTeams: boolean): string {
  switch (award.kind) {
    case 'place':
      return `${ordinal(award.place)} place${hasTeams ? `, ${award.standings}` : ''}`;
    case 'longest-word':
      return 'Longest word';
    case 'best-game':
      return 'Best game';
    case 'best-in-seat':
      return `Best in seat ${formatSeat(award.seat)}`;
  }
}

/** What won the award, as in "“denials” in round 1, leg 2" or "41 points in Final". */
export function describeFeat(winner: Winner): string {
  const { word, game, points } = winner;
  const where = game && countLabels(game) > 0 ? ` in ${describeGame({ ...game, table: null })}` : inStage(winner);
  return `${word ? `“${word}”` : plural(points, 'point')}${where}`;
}

interface TitledAward {
  title: string;
  /** Each winner is listed once, with all the feats that won them this award. */
  winners: { name: string; feats: string }[];
}

function titledAwards({ scores, roster, language }: Results): TitledAward[] {
  return awardsOf(scores, roster, language).map((award) => {
    const byName = groupBy(award.winners, describePlayer);
    return {
      title: `${titleOf(award, scores.teams.length > 0)}${byName.size > 1 ? ' (shared)' : ''}`,
      winners: Array.from(byName, ([name, feats]) => ({ name, feats: feats.map(describeFeat).join('; ') })),
    };
  });
}

export function awardsHtml(results: Results): Html | false {
  const rows = titledAwards(results).map(({ title, winners }) => {
    const names = winners.map(({ name, feats }) => html`<p><strong>${name}</strong> <small>${feats}</small></p>`);
    return html`<tr><th scope="row">${title}</th><td>${names}</td></tr>`;
  });
  return (
    rows.length > 0 &&
    html`<section class="page awards"><p class="event">${results.name}</p><h1>Awards</h1>${cautionHtml(results.scores)}<table>${rows}</table></section>`
  );
}

/** One for each winner, two to a page. */
export function certificatesHtml(results: Results): Html | false {
  const caution = cautionHtml(results.scores);
  const certificates = titledAwards(results).flatMap(({ title, winners }) =>
    winners.map(
      ({ name, feats }) => html`<div class="certificate"><div>
        <p class="event">${fitted(results.name)}</p>
        <h2>${title}</h2>
        <p class="winner">${fitted(name)}</p>
        <p>${fitted(feats)}</p>
        ${caution}
        <p class="blanks"><span class="blank">Signed</span><span class="blank">Date</span></p>
      </div></div>`,
    ),
  );
  return certificates.length > 0 && html`<section class="page">${certificates}</section>`;
}
