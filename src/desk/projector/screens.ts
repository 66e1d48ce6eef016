// The projector's screens, for the desk's page and for the file of `score --watch` alike.

import { inCapitals } from '../../core/board/board.ts';
import { parseBoard } from '../../core/board/parse-board.ts';
import { inParts } from '../../core/collections.ts';
import { describeGame, type GameLabels, labelsOf } from '../../core/scorer/labels.ts';
import type { Named } from '../../core/scorer/names.ts';
import { capitalised, ordinal, plural } from '../../core/wording.ts';
import { type Clock, clockFace, elapsed, timeLeft } from '../../play/clock.ts';
import { boardHtml } from '../../report/html/board.ts';
import { type Html, html } from '../../report/html/html.ts';
import { inStage } from '../../report/stages.ts';
import type { ProjectedRow } from '../protocol.ts';
import type { Projection, Seating } from './projection.ts';

/** The most lines, one above another, that can be read from the back of a room. */
const LINES = 10;
/** A shorter list is spaced as if it had this many rows, so that three teams do not fill the wall. */
const FEWEST_LINES = 6;
const TABLES_ACROSS = 4;
/** How many of those who share the rank just revealed are named in large type. The list beside them has them all. */
const MOST_FEATURED = 4;
const CONFETTI_PIECES = 36;
/** The clock turns red when this much time is left. */
const ENDING_MS = 10_000;

const STATUS_NOTES: Record<Projection['status'], string> = {
  live: 'Provisional standings',
  complete: 'Every sheet is in',
  announced: 'The announced result',
  held: 'The standings are a secret for now',
};

/** Text that `fitText` makes small enough for its box. */
function fit(className: string, content: Html | string | number): Html {
  return html`<div class="fit ${className}"><div>${content}</div></div>`;
}

/** Under the name go the player's team, and whatever explains the row's place in the standings. */
function nameHtml({ player, team, withdrawn, adjustment, tieBreak }: Named & Partial<ProjectedRow>): Html {
  const details = [
    player !== null && team,
    withdrawn && 'withdrawn',
    adjustment && `${adjustment > 0 ? '+' : '−'}${Math.abs(adjustment)} by ruling`,
    tieBreak && `ahead by ${tieBreak}`,
  ].filter(Boolean);
  return fit(
    'name',
    html`<b>${player ?? team}</b> ${details.length > 0 && html`<small>${details.join(' · ')}</small>`}`,
  );
}

function titleOf(labels: Partial<GameLabels>): string {
  return capitalised(describeGame(labelsOf(labels)));
}

function kindOf([first]: readonly ProjectedRow[]): string {
  return first?.player === null ? 'Teams' : 'Players';
}

/** One column of standings. The rows of the `marked` rank stand out. */
function listHtml(rows: readonly ProjectedRow[], lines: number, marked = 1): Html {
  const showsWins = rows.some(({ matchesWon }) => matchesWon !== undefined);
  const items = rows.map(
    (row) =>
      html`<li class="${row.rank === marked && 'marked'}">${fit('rank', row.rank)}${nameHtml(row)}${row.stage !== undefined && fit('stage', row.stage)}${showsWins && fit('figure', row.matchesWon ?? 0)}${fit('figure', row.points)}</li>`,
  );
  return html`<section class="list">
    <header><h2>${kindOf(rows)}</h2>${showsWins && html`<span class="label">Won</span>`}<span class="label">Points</span></header>
    <ol style="--lines:${Math.max(lines, FEWEST_LINES)}">${items}</ol>
  </section>`;
}

function columnsOf(rows: readonly ProjectedRow[]): Html[] {
  const parts = inParts(rows, LINES);
  return parts.map((part) => listHtml(part, parts[0]!.length));
}

/** If the teams fit one column, that column is on every page, beside each column of players in turn. */
function standingsPages({ teams, players }: Projection): Html[] {
  const [ofTeams, ofPlayers] = [columnsOf(teams), columnsOf(players)];
  const pages =
    ofTeams.length === 1 && ofPlayers.length > 0
      ? ofPlayers.map((column) => [ofTeams[0]!, column])
      : [...inParts(ofTeams, 2), ...inParts(ofPlayers, 2)];
  return pages.map((columns) => html`<div class="columns">${columns}</div>`);
}

function seatingPages({ tables, ...leg }: Seating): Html[] {
  // Each table gets a card, whose heading takes one line. A table with too many players continues on another card.
  const cards = tables.flatMap(({ table, players }) => inParts(players, LINES - 1).map((part) => ({ table, part })));
  const lines = 1 + cards.reduce((most, { part }) => Math.max(most, part.length), 0);
  const mostDown = Math.floor(LINES / lines);
  const pages = inParts(cards, TABLES_ACROSS * mostDown);
  const fullest = pages[0]?.length ?? 0;
  const down = Math.min(mostDown, Math.ceil(fullest / 2));
  const shape = `--across:${Math.ceil(fullest / down)};--down:${down};--lines:${lines}`;
  return pages.map((page) => {
    const items = page.map(
      ({ table, part }) => html`<section>${fit('table', html`<h3>Table ${table}</h3>`)}${part.map(nameHtml)}</section>`,
    );
    return html`<div class="titled">${fit('heading', html`<h2>${titleOf(leg)}: who sits where</h2>`)}<div class="tables" style="${shape}">${items}</div></div>`;
  });
}

function boardsPage(games: Projection['games']): Html {
  const items = games.map((game) => {
    const board = parseBoard(game.board);
    const longest =
      game.longest &&
      html`<strong>${board.hasDotlessI ? inCapitals(game.longest.word, true) : game.longest.word}</strong> ${game.longest.player}`;
    return html`<section style="--side:${Math.max(board.rows, board.columns)}">${fit('game', titleOf(game))}${boardHtml(board)}${fit('longest', longest ?? '')}</section>`;
  });
  return html`<div class="titled">${fit('heading', html`<h2>The latest boards, and their longest words</h2>`)}<div class="boards">${items}</div></div>`;
}

/**
 * The screens for revealing the result from last place up. `rows` are those revealed so far, so the newest come first.
 * `hidden` is how many are still to come.
 */
function revealPages(rows: readonly ProjectedRow[], hidden: number): Html[] {
  const { rank, points, matchesWon, stage } = rows[0]!;
  const newest = rows.filter((row) => row.rank === rank);
  const hasWon = hidden === 0;
  const unnamed = newest.length - MOST_FEATURED;
  const [winner, place] = newest.length > 1 ? ['Joint winners', 'Sharing'] : ['The winner', 'In'];
  const confetti = Array.from(
    { length: CONFETTI_PIECES },
    (_, index) => html`<i style="--piece:${index / CONFETTI_PIECES};--turn:${(index * 7) % 11}"></i>`,
  );
  const feature = html`<section class="feature ${hasWon && 'winner'}">
    ${hasWon && html`<div class="confetti">${confetti}</div>`}
    ${fit('place', html`<h2>${hasWon ? winner : `${place} ${ordinal(rank)} place`}</h2>`)}
    <div class="names">${newest.slice(0, MOST_FEATURED).map(nameHtml)}</div>
    ${fit('score', `${unnamed > 0 ? `and ${unnamed} more, with ` : ''}${matchesWon === undefined ? '' : `${matchesWon} won, `}${plural(points, 'point')}${inStage({ stage })}`)}
  </section>`;
  // There is more than one page only if the newest rank is shared by more entrants than the list has lines.
  const parts = inParts(rows.slice(0, Math.max(LINES, newest.length)), LINES);
  const lines = Math.min(LINES, rows.length + hidden);
  return parts.map((part) => html`<div class="columns">${feature}${listHtml(part, lines, rank)}</div>`);
}

export function isRevealing({ status, teams, players }: Projection): boolean {
  return status === 'held' && teams.length + players.length > 0;
}

function screen(title: string, content: Html, note: string, pageNumber = ''): Html {
  return html`<header>${fit('title', html`<h1>${title}</h1>`)}</header><main>${content}</main><footer><span>${note}</span><span>${pageNumber}</span></footer>`;
}

export function messageScreen(title: string, message: string): Html {
  return screen(title, fit('message', message), '');
}

/** The screens that the projector shows in rotation. There is always at least one. `scoredAt` is a time of day. */
export function screensOf(projection: Projection, scoredAt?: string): Html[] {
  const { title, status, seating, teams, players, hidden, games } = projection;
  const numbered = (pages: Html[], note: string): Html[] =>
    pages.map((page, index) =>
      screen(title, page, note, pages.length > 1 ? `Page ${index + 1} of ${pages.length}` : ''),
    );
  if (isRevealing(projection)) {
    return numbered(revealPages(teams[0] ? teams : players, hidden), hidden > 0 ? `${hidden} still to come` : '');
  }
  // Before the first game everyone shares first place, which is no news.
  const hasNews = status !== 'live' || games.length > 0 || [...teams, ...players].some(({ points }) => points !== 0);
  const pages = [
    ...(seating ? seatingPages(seating) : []),
    ...(hasNews ? standingsPages(projection) : []),
    ...(games[0] && status !== 'announced' ? [boardsPage(games)] : []),
  ];
  if (!pages[0]) {
    return [
      messageScreen(title, status === 'held' ? 'The results are on their way' : 'The standings will be here soon'),
    ];
  }
  const notes = [hasNews && STATUS_NOTES[status], scoredAt && `Scored at ${scoredAt}`];
  return numbered(pages, notes.filter(Boolean).join(' · '));
}

export function clockScreen({ title, seating, seatingAfterClock }: Projection, clock: Clock, now: number): Html {
  const left = timeLeft(clock, now);
  // Once a sheet of this leg is typed, `seating` moves on to the next leg, so its title no longer fits the clock.
  const isPlaying = seating && titleOf(seating) !== titleOf(seatingAfterClock ?? {});
  const whileRunning = isPlaying ? titleOf(seating) : '';
  const caption = left === 0 ? 'Time is up. Pens down!' : clock.since === null ? 'Paused' : whileRunning;
  // In whole seconds, so that the screen changes only when its digits do.
  const spent = clock.seconds ? Math.floor(elapsed(clock, now) / 1000) / clock.seconds : 0;
  const content = html`<div class="clock ${left <= ENDING_MS && 'ending'}">
    ${fit('caption', caption)}
    ${fit('face', html`<span role="timer">${clockFace(clock, now)}</span>`)}
    <div class="bar" style="--spent:${spent}"></div>
  </div>`;
  return screen(title, content, '');
}
