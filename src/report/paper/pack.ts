// What the parts of the print pack share. The print pack is the file that `tournament print` writes.

import type { Board } from '../../core/board/board.ts';
import type { Alphabet } from '../../core/letters/alphabet.ts';
import type { GameLabels } from '../../core/scorer/labels.ts';
import type { Stage } from '../../core/scorer/stages.ts';
import type { Pairing } from '../../tournament/formats/index.ts';
import type { ScheduledSeat } from '../../tournament/seat.ts';
import { type Html, html } from '../html/html.ts';
import { describeNominated, describeRules, type Nominated, pointsColumns } from '../rules-text.ts';

export interface Papers extends Nominated {
  name: string;
  /** The dictionary's alphabet, which says whether a capital I is i or the Turkish ı. */
  alphabet: Alphabet;
  /** The seed of the draw, from which the sheets get their short codes. */
  seed: string;
  redraws?: readonly string[];
  /** These three fields are needed to tell a bye from any other round in which a team has no game. */
  pairing?: Pairing;
  stages?: readonly Stage[];
  withdrawn?: readonly string[];
  rows: number;
  columns: number;
  /** The whole schedule, even if only some rounds are printed, since the sheets' codes depend on all of it. */
  schedule: readonly ScheduledSeat[];
  /** The boards that were rolled in advance. */
  boards: readonly (GameLabels & { board: Board })[];
}

/** Text whose font the style sheet makes smaller as the text gets longer. */
export function fitted(text: string): Html {
  return html`<span class="fitted" style="--letters:${text.length}">${text}</span>`;
}

/** The points table, and beside it the other rules. */
export function rulesHtml({ rules, dictionary, alphabet }: Papers, advice = ''): Html {
  const { heading, columns } = pointsColumns(rules, alphabet);
  const cells = columns.map(([has, points]) => html`<span><span>${has}</span><strong>${points}</strong></span>`);
  return html`<div class="rules">
    <p class="points"><span><span>${heading}</span><strong>Points</strong></span>${cells}</p>
    <p>${describeRules(rules)} ${describeNominated({ rules, dictionary })} ${advice}</p>
  </div>`;
}
