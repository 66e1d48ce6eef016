// A slip for each player, with the verdict on every word that they wrote.

import { parseBoard } from '../../core/board/parse-board.ts';
import { groupBy } from '../../core/collections.ts';
import type { Rules } from '../../core/rules/rules.ts';
import { freeMistakesIn } from '../../core/scorer/mistakes.ts';
import { compareNames, describePlayer, playerKey, sideOf } from '../../core/scorer/names.ts';
import type { JudgedWord, ScoredGame, ScoredSheet } from '../../core/scorer/scores.ts';
import type { Verdict } from '../../core/scorer/verdict.ts';
import { plural } from '../../core/wording.ts';
import { boardHtml } from '../html/board.ts';
import { type Html, html } from '../html/html.ts';
import { outcomeHtml, verdictRuns } from '../html/words.ts';
import { rulingsFor } from '../one-entrant.ts';
import { placeLine } from '../score-tables.ts';
import { gameTitle, rulingLine } from '../score-text.ts';
import { cautionHtml, type Results } from './results.ts';

/**
 * Each rival gets one of these letters, which marks the words that they also wrote. If there are too many rivals for
 * that, a shared word is marked with how many others wrote it.
 */
const RIVAL_MARKS = 'ABCDEFG';
const MISSED_SHOWN = 3;

function reasonFor(verdict: Verdict, { minLength }: Rules): string {
  const reasons: Record<Verdict, string> = {
    scored: 'Scored',
    shared: 'A rival had it too',
    'not-a-word': 'Not an accepted word',
    'not-on-board': 'Not on the board',
    'too-short': `Under ${plural(minLength, 'letter')}`,
    unreadable: 'Unreadable',
    repeat: 'Written again',
  };
  return reasons[verdict];
}

/** One player's part in one game. */
interface Played {
  game: ScoredGame;
  sheet: ScoredSheet;
  /** For each shared word, the sheets of this game on which it was cancelled. */
  sharers: Map<string, { sheet: ScoredSheet }[]>;
}

function playedIn(game: ScoredGame): Played[] {
  const shared = game.sheets.flatMap((sheet) =>
    sheet.words.filter(({ verdict }) => verdict === 'shared').map(({ word }) => ({ word, sheet })),
  );
  const sharers = groupBy(shared, ({ word }) => word);
  return game.sheets.map((sheet) => ({ game, sheet, sharers }));
}

function gameHtml({ game, sheet, sharers }: Played, rules: Rules): Html {
  const rivals = game.sheets.filter((other) => other !== sheet);
  const areMarked = rivals.length <= RIVAL_MARKS.length;
  const free = rules.penalty === 0 ? [] : freeMistakesIn(sheet.words, rules);
  const sharedWith = (word: string): string => {
    const others = sharers.get(word)!.filter((sharer) => sharer.sheet !== sheet);
    if (!areMarked) return others.length > 0 ? `+${others.length}` : '';
    return others.map((other) => RIVAL_MARKS[rivals.indexOf(other.sheet)]).join('');
  };
  const wordHtml = (judged: JudgedWord): Html =>
    html`${judged.word || judged.typed}${judged.verdict === 'shared' && html`<sup>${sharedWith(judged.word)}</sup>`}${outcomeHtml(judged)}${free.includes(judged) && html` <small>(free mistake)</small>`}`;
  const hasShared = sheet.words.some(({ verdict }) => verdict === 'shared');
  const key = areMarked
    ? rivals.map(({ player }, index) => html`<sup>${RIVAL_MARKS[index]}</sup>&nbsp;${player} `)
    : '+2 means that two others had the word. ';
  const missed = game.missed.slice(0, MISSED_SHOWN).map(({ word }) => word);
  return html`<div class="played">
    ${game.board === null ? html`<span></span>` : boardHtml(parseBoard(game.board))}
    <div>
      <h3>${gameTitle(game)} <span>${plural(sheet.points, 'point')}</span></h3>
      ${verdictRuns(sheet, (verdict) => reasonFor(verdict, rules), wordHtml)}
      <p class="aside">${hasShared && html`<span>${key}</span>`}${missed.length > 0 && html`<span>Nobody found: ${missed.join(', ')}</span>`}</p>
    </div>
  </div>`;
}

/** In the order in which they are handed out: by team, and then by name. */
export function slipsHtml({ name, scores, rules }: Results): Html | false {
  const played = groupBy(scores.games.flatMap(playedIn), ({ sheet }) => playerKey(sheet));
  const players = scores.players
    .filter((player) => played.has(playerKey(player)))
    .sort((a, b) => compareNames(sideOf(a), sideOf(b)) || compareNames(a.player, b.player));
  const caution = cautionHtml(scores);
  const slips = players.map((player) => {
    const games = played.get(playerKey(player))!;
    const onSheets = new Set(games.flatMap(({ sheet }) => sheet.rulings ?? []).map(rulingLine));
    const adjustments = rulingsFor(scores.rulings, player)
      .filter(({ ruling }) => ruling === 'adjust')
      .map(rulingLine)
      .filter((line) => !onSheets.has(line));
    return html`<article class="slip">
      <header><h2>${describePlayer(player)}</h2><p>${placeLine(player, scores.players.length)}</p><p class="event">${name}</p>${caution}</header>
      ${games.map((game) => gameHtml(game, rules))}
      ${adjustments.map((line) => html`<p class="ruling">Judge: ${line}</p>`)}
    </article>`;
  });
  return slips.length > 0 && html`<section class="page">${slips}</section>`;
}
