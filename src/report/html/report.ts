import type { Board, Path } from '../../core/board/board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { pathOf } from '../../core/board/trace.ts';
import { groupBy, inParts } from '../../core/collections.ts';
import { roundTitle } from '../../core/scorer/labels.ts';
import { describePlayer } from '../../core/scorer/names.ts';
import type { Ruling } from '../../core/scorer/rulings.ts';
import type { JudgedWord, RoundStandings, ScoredGame, ScoredSheet, Standings } from '../../core/scorer/scores.ts';
import { STANDINGS_KINDS } from '../../core/scorer/standings.ts';
import { describeVerdict } from '../../core/scorer/verdict.ts';
import { capitalised, listedBriefly, plural } from '../../core/wording.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import { type Checklist, checklistOf, countQueries } from '../checklist.ts';
import type { ShownScores } from '../one-entrant.ts';
import { describeNominated, type Nominated } from '../rules-text.ts';
import { leaderLine, PROVISIONAL, standingsNotes, standingsTable } from '../score-tables.ts';
import { gameTitle, matchLines, rulingLine, rulingLines } from '../score-text.ts';
import base from './base.css';
import { boardHtml } from './board.ts';
import { closeCallsHtml, papersToCheckHtml } from './checklist.ts';
import { Html, html, list, page, table } from './html.ts';
import css from './report.css';
import { outcomeHtml, verdictRuns, withCommas } from './words.ts';

const MOST_NAMES = 4;

function outcomeOf({ verdict, points }: JudgedWord): string {
  if (verdict === 'scored') return `scores ${plural(points, 'point')}`;
  return `${describeVerdict(verdict)}, ${points < 0 ? `costing ${plural(-points, 'point')}` : 'so no points'}`;
}

/**
 * Returns a function that describes a ruling's effect, as in "Scores 1 point for Ana (Red).". The description is empty
 * for a ruling that applies to no written word.
 */
function rulingEffects({ games }: Scores): (ruling: Ruling) => string {
  const ruled = games.flatMap(({ sheets }) =>
    sheets.flatMap((sheet) => sheet.words.filter(({ ruling }) => ruling).map((word) => ({ sheet, word }))),
  );
  const byRuling = groupBy(ruled, ({ word }) => JSON.stringify(word.ruling));
  return (ruling) => {
    const byOutcome = groupBy(byRuling.get(JSON.stringify(ruling)) ?? [], ({ word }) => outcomeOf(word));
    const sentences = Array.from(byOutcome, ([outcome, writings]) => {
      const names = writings.map(({ sheet }) => describePlayer(sheet));
      return `${capitalised(outcome)} for ${listedBriefly(names, MOST_NAMES)}.`;
    });
    return sentences.join(' ');
  };
}

const MOST_TEAMS = 16;
const MOST_ROUNDS = 24;
const ROUNDS_ACROSS = 6;

/**
 * A bar chart of the teams' points in each round, all on one scale. It is an HTML table, so that a long name can wrap.
 * Bars are labelled and not colour-coded, since teams are often named after colours. With only one team or one round
 * there is nothing to compare, so there is no chart.
 */
function roundsChart(scores: Scores): Html | undefined {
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

/** The page's script: clicking a word numbers the cells of its path on the game's board. */
const SHOW_PATH = new Html(`
addEventListener('click', ({ target }) => {
  const word = target.closest('[data-path]');
  if (!word) return;
  const game = word.closest('.game');
  const path = word.dataset.path.split(' ').map(Number);
  for (const other of game.querySelectorAll('[data-path]')) other.ariaPressed = other === word;
  game.querySelectorAll('.board span').forEach((cube, cell) => {
    const steps = path.flatMap((at, step) => (at === cell ? step + 1 : []));
    if (steps.length > 0) cube.dataset.step = steps;
    else delete cube.dataset.step;
  });
});`);

function wordButton(word: string, path: Path | undefined): Html {
  return path ? html`<button data-path="${path.join(' ')}">${word}</button>` : html`<span>${word}</span>`;
}

function sheetHtml(sheet: ScoredSheet, board: Board | undefined, reuse: boolean): Html {
  const wordHtml = (judged: JudgedWord): Html => {
    const { word, typed, verdict } = judged;
    const isTraced = board && ['scored', 'shared', 'not-a-word'].includes(verdict);
    return html`${wordButton(word || typed, isTraced ? pathOf(board, word, reuse) : undefined)}${outcomeHtml(judged)}`;
  };
  return html`<div class="sheet">
    <h4>${sheet.rank}. ${sheet.player} <small>${sheet.team && `${sheet.team}, `}${plural(sheet.points, 'point')}${sheet.tieBreak && html`<span class="on-screen">, ahead by ${sheet.tieBreak}</span>`}</small></h4>
    ${verdictRuns(sheet, (verdict) => capitalised(describeVerdict(verdict)), wordHtml)}
  </div>`;
}

/** A game with more sheets than this may run over the end of a printed page. */
const MOST_SHEETS_KEPT_TOGETHER = 8;

function gameHtml(game: ScoredGame, reuse: boolean): Html {
  const board = game.board === null ? undefined : parseBoard(game.board);
  const missed = withCommas(game.missed.map(({ word, path }) => wordButton(word, path)));
  return html`<section class="game${game.sheets.length > MOST_SHEETS_KEPT_TOGETHER && ' long'}">
    <h3>${gameTitle(game)}</h3>
    <div class="tray">${board ? boardHtml(board) : 'No board'}</div>
    <div class="sheets">
      ${game.sheets.map((sheet) => sheetHtml(sheet, board, reuse))}
      ${missed.length > 0 && html`<p class="missed"><em>Nobody found</em> ${missed}</p>`}
    </div>
  </section>`;
}

function standingsPair(standings: Standings): Html {
  const kinds = (['teams', 'players'] as const).filter((kind) => standings[kind].length > 0);
  return html`<div class="beside">${kinds.map((kind) => html`<div>${table(standingsTable(standings, kind))}</div>`)}</div>`;
}

function roundHtml(round: RoundStandings): Html {
  return html`<details>
    <summary>${round.round === null ? 'Legs' : roundTitle(round.round)}</summary>
    ${round.round !== null && standingsPair(round)}
    ${round.legs.length > 1 && round.legs.map((leg) => html`<h4>Leg ${leg.leg}</h4>${standingsPair(leg)}`)}
  </details>`;
}

/** A heading and its content, or nothing if there is no content. */
function section(heading: string, content: Html | false | undefined): Html | false | undefined {
  return content && html`<h2>${heading}</h2>${content}`;
}

const BLIND_SPOT = "Joggle can't see a slip that leaves a valid word, such as tear typed for tears.";

function checklistHtml(checklist: Checklist, provisional: boolean): Html {
  const { papers, others } = checklist;
  const warnings = others.map(({ message }) => message);
  return html`${section('Close calls', closeCallsHtml(checklist))}
    ${!provisional && html`<p class="quiet">${BLIND_SPOT}</p>`}
    ${papers[0] && html`<h2>To check <small>${countQueries(papers)}</small></h2>`}
    ${papersToCheckHtml(checklist)}
    ${section('Warnings', list(warnings, 'warnings'))}`;
}

function rulingsHtml(scores: Scores): Html | false {
  const effectOf = rulingEffects(scores);
  const deciding = scores.rulings.filter(({ ruling }) => ruling !== 'confirm');
  const confirmations = rulingLines(scores.rulings.filter(({ ruling }) => ruling === 'confirm'));
  const decisions = deciding.map(
    (ruling) => html`${capitalised(rulingLine(ruling))} <small>${effectOf(ruling)}</small>`,
  );
  return list([...decisions, ...confirmations], 'rulings');
}

/**
 * The whole report as one page, with the result first. For one team's or player's report, pass the result of
 * `scoresOfOne`.
 */
export function scoresHtml(scores: ShownScores, title: string | undefined, nominated: Nominated): string {
  const checklist = checklistOf(scores);
  const toRead = checklist.papers.length + checklist.others.length;
  const standings = STANDINGS_KINDS.filter((kind) => scores[kind].length > 0).map(
    (kind) => html`<h2>${capitalised(kind)}</h2><div class="standings">${table(standingsTable(scores, kind))}</div>`,
  );
  const body = html`
    <h1>${title ?? 'Standings'}</h1>
    <p class="lead">${leaderLine(scores)} ${plural(scores.games.length, 'game')}${toRead > 0 && html`, <a href="#warnings">${plural(toRead, 'thing')} to check</a>`}.</p>
    <p class="notice${checklist.settled && ' settled'}"><strong>${scores.provisional ? PROVISIONAL : checklist.verdict}</strong></p>
    ${standings}
    ${standingsNotes(scores).map((note) => html`<p class="note">${note}</p>`)}
    <p class="note">${describeNominated(nominated)}</p>
    ${section('Rulings', rulingsHtml(scores))}
    ${section('Points by round', roundsChart(scores))}
    ${section('Matches', list(matchLines(scores)))}
    <div id="warnings">${checklistHtml(checklist, scores.provisional)}</div>
    ${scores.rounds.length > 0 && html`<h2 class="on-screen">Standings by round and leg</h2>${scores.rounds.map(roundHtml)}`}
    <h2>Games <small class="on-screen">Choose a word to see its path.</small></h2>
    ${scores.games.map((game) => gameHtml(game, nominated.rules.reuse))}
    <script>${SHOW_PATH}</script>`;
  return page(title ?? 'Standings', base + css, body);
}
