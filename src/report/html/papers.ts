// The print pack: everything that an event needs on paper before its games.
import { casedBoard } from '../../core/board/fit-board.ts';
import { JoggleError } from '../../core/errors.ts';
import type { Alphabet } from '../../core/letters/alphabet.ts';
import { describeGame, type GameLabels, toLabels, toLabelsOfSchedule } from '../../core/scorer/labels.ts';
import { roundKey } from '../../core/scorer/stages.ts';
import { capitalised, listedBriefly, quote } from '../../core/wording.ts';
import type { ScheduledSeat } from '../../tournament/seat.ts';
import { sheetCodes } from '../../tournament/sheet-codes.ts';
import type { Papers } from '../paper/pack.ts';
import paper from '../paper/paper.css';
import { routesHtml, scheduleHtml, tableCards } from '../paper/seating.ts';
import { type SheetLayout, wordSheets } from '../paper/word-sheets.ts';
import base from './base.css';
import { boardHtml } from './board.ts';
import { type Html, html, page } from './html.ts';
import css from './papers.css';

export type { Papers } from '../paper/pack.ts';
export { SHEET_LAYOUTS, type SheetLayout } from '../paper/word-sheets.ts';

export const MAX_SPARES = 500;

export interface PrintOptions {
  /** By default `page`. */
  layout?: SheetLayout;
  /** How many spare word sheets to add, with the name left blank. */
  spares?: number;
  /** The rounds to print, such as `3` or `Final`. By default, all. */
  rounds?: readonly string[];
}

const MOST_ROUNDS_NAMED = 12;

/**
 * Returns a test of whether a game or seat is in one of the named rounds. With no names, every round passes. It throws
 * if the schedule has no such round.
 */
export function inRounds(
  schedule: readonly ScheduledSeat[],
  names: readonly string[] = [],
): (game: GameLabels) => boolean {
  if (names.length === 0) return () => true;
  const readLabels = toLabelsOfSchedule(schedule) ?? toLabels;
  const rounds = [...new Set(schedule.map(({ round }) => round))];
  const keys = names.map((name) => {
    const key = roundKey(readLabels({ round: name }));
    if (rounds.some((round) => roundKey({ round }) === key)) return key;
    const known = listedBriefly(rounds.map(String), MOST_ROUNDS_NAMED);
    throw new JoggleError('bad-usage', `The schedule has no round ${quote(name)}. Choose among ${known}.`);
  });
  return (game) => keys.includes(roundKey(game));
}

function boardCards(boards: Papers['boards'], alphabet: Alphabet): Html | false {
  const cards = boards.map(
    (game) =>
      html`<div><h2>${capitalised(describeGame(game))}</h2>${boardHtml(casedBoard(game.board, alphabet))}</div>`,
  );
  return (
    boards.length > 0 &&
    html`<section class="page boards"><h1>Boards: keep these from the players</h1><div class="cuts">${cards}</div></section>`
  );
}

export function papersHtml(papers: Papers, { layout = 'page', spares = 0, rounds }: PrintOptions = {}): string {
  const { name, schedule, seed, redraws, boards } = papers;
  const isWanted = inRounds(schedule, rounds);
  const codes = sheetCodes(schedule, seed, redraws);
  const seats = schedule.map((seat, index) => ({ ...seat, code: codes[index]! })).filter(isWanted);
  const parts = [
    scheduleHtml(papers, seats),
    tableCards(papers, seats),
    routesHtml(papers, seats),
    wordSheets(papers, seats, layout, spares),
    boardCards(boards.filter(isWanted), papers.alphabet),
  ];
  return page(name, base + paper + css, html`${parts}`);
}
