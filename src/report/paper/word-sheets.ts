// The sheets that players write their words on, in each layout.
import { groupBy, inParts } from '../../core/collections.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import { playerKey } from '../../core/scorer/names.ts';
import { capitalised } from '../../core/wording.ts';
import { formatSeat } from '../../tournament/entrants/roster.ts';
import type { ScheduledSeat } from '../../tournament/seat.ts';
import { type Html, html } from '../html/html.ts';
import { fitted, type Papers, rulesHtml } from './pack.ts';

/** `page` has one sheet on a page, `round` all of a player's legs of one round, and `half` two sheets. */
export const SHEET_LAYOUTS = ['page', 'round', 'half'] as const;

export type SheetLayout = (typeof SHEET_LAYOUTS)[number];

export interface CodedSeat extends ScheduledSeat {
  code: string;
}

/** A spare sheet has no seat. It has blanks for the name, round, leg and table. */
type SeatOrSpare = CodedSeat | undefined;

const MOST_LEGS_PER_PAGE = 3;
/**
 * Indexed by the number of legs on a page: how many rows of writing lines each leg gets. Every row is at least 7 mm
 * high.
 */
const LINES_PER_LEG = [0, 22, 12, 9];

const ADVICE = 'Write one word on each line, in capitals.';
const SIGNATURE = html`<span class="signature">Signature</span>`;

const blank = (label: string): Html => html`<span class="blank">${label}</span>`;

function linesHtml(across: number, down: number): Html {
  const lines = Array.from({ length: across * down }, (_, index) => html`<i>${index + 1}</i>`);
  return html`<div class="lines" style="--across:${across};--down:${down}">${lines}</div>`;
}

function emptyBoard({ rows, columns }: Papers): Html {
  const cells = Array.from({ length: rows * columns }, () => html`<span></span>`);
  return html`<div class="board" style="--columns:${columns};--side:${Math.max(rows, columns)}">${cells}</div>`;
}

function codeHtml(seat: SeatOrSpare): Html {
  return seat ? html`<small>Sheet code</small><b class="code">${seat.code}</b>` : html`<small>Spare sheet</small>`;
}

function nameHtml(seat: SeatOrSpare, hasTeams: boolean): Html {
  if (seat) return html`<h2>${fitted(seat.player)} ${seat.team && html`<small>${fitted(seat.team)}</small>`}</h2>`;
  return html`<p class="blanks">${blank('Name')}${hasTeams && blank('Team')}</p>`;
}

/** `scope` is what the sheet covers, such as a game or a round. Only a team's player has a seat and a substitute. */
function labelsHtml(seat: CodedSeat, scope: string, substitute: string): Html {
  const isInTeam = seat.team !== null;
  return html`<p class="labels">${fitted(`${capitalised(scope)}${isInTeam ? `, seat ${formatSeat(seat.seat)}` : ''}`)}</p>
    ${isInTeam && html`<p class="blanks">${blank(substitute)}</p>`}`;
}

function oneSheet(papers: Papers, seat: SeatOrSpare, lines: Html): Html {
  const labels = seat
    ? labelsHtml(seat, describeGame(seat), 'Substitute, if any')
    : html`<p class="blanks">${['Round', 'Leg', 'Table'].map(blank)}</p>`;
  // The typist copies the number of words, so that a skipped word shows as a count that does not match.
  return html`<header>
      <div>
        <p class="top">${fitted(papers.name)}${codeHtml(seat)}</p>
        <div class="who">${nameHtml(seat, papers.schedule[0]?.team !== null)}${labels}</div>
      </div>
      ${emptyBoard(papers)}
    </header>
    ${rulesHtml(papers, ADVICE)}
    ${lines}
    <footer>
      ${SIGNATURE}
      <span class="count"><strong>Number of words written</strong><small>Don't count words that you crossed out.</small></span>
      <span class="box"></span>
    </footer>`;
}

function legHtml(papers: Papers, seat: SeatOrSpare, linesDown: number): Html {
  const labels = seat
    ? html`<h3>${capitalised(describeGame({ ...seat, round: null }))}</h3><p class="top">${codeHtml(seat)}</p>`
    : html`<p class="blanks">${['Leg', 'Table'].map(blank)}</p>`;
  return html`<div class="leg">
    <div>${labels}${emptyBoard(papers)}<p class="total"><small>Number of words written</small><span class="box"></span></p></div>
    ${linesHtml(4, linesDown)}
  </div>`;
}

function roundPage(papers: Papers, legs: readonly SeatOrSpare[]): Html {
  const [first] = legs;
  const labels = first
    ? labelsHtml(first, describeGame({ round: first.round, leg: null, table: null }), 'Substitute, and in which legs')
    : html`<p class="blanks">${blank('Round')}</p>`;
  return html`<section class="page sheet legs">
    <header>
      <div>
        <p class="top">${fitted(papers.name)}${!first && codeHtml(first)}</p>
        <div class="who">${nameHtml(first, papers.schedule[0]?.team !== null)}${labels}</div>
      </div>
      ${SIGNATURE}
    </header>
    ${rulesHtml(papers, `${ADVICE} Don't count words that you crossed out.`)}
    ${legs.map((seat) => legHtml(papers, seat, LINES_PER_LEG[legs.length]!))}
  </section>`;
}

function roundPages(papers: Papers, seats: readonly CodedSeat[], spares: readonly undefined[]): Html[] {
  const ofPlayers = groupBy(seats, (seat) => `${seat.round}\n${playerKey(seat)}`).values();
  const pages = [...ofPlayers].flatMap((legs) => inParts(legs, MOST_LEGS_PER_PAGE));
  const sparePage = Array.from(pages[0] ?? [undefined], () => undefined);
  return [...pages, ...spares.map(() => sparePage)].map((legs) => roundPage(papers, legs));
}

export function wordSheets(papers: Papers, seats: readonly CodedSeat[], layout: SheetLayout, spares: number): Html[] {
  const blanks = Array.from({ length: spares }, () => undefined);
  if (layout === 'round') return roundPages(papers, seats, blanks);
  const sheets = [...seats, ...blanks];
  if (layout === 'page') {
    const lines = linesHtml(3, 20);
    return sheets.map((seat) => html`<section class="page sheet">${oneSheet(papers, seat, lines)}</section>`);
  }
  const lines = linesHtml(4, 10);
  return inParts(sheets, 2).map(
    (pair) =>
      html`<section class="page">${pair.map((seat) => html`<div class="sheet half">${oneSheet(papers, seat, lines)}</div>`)}</section>`,
  );
}
