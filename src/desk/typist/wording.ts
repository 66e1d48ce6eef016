import { describeGame, type GameLabels } from '../../core/scorer/labels.ts';
import { capitalised, quote } from '../../core/wording.ts';
import type { DeskSeat } from '../protocol.ts';

export function gameTitle(labels: GameLabels): string {
  return capitalised(describeGame(labels));
}

export function noSuchCode(typed: string): string {
  return `No sheet has the code ${quote(typed.toUpperCase())}. Look at the paper again.`;
}

/** "Red · Round 1, leg 2, table 3" */
export function whereSeated(seat: DeskSeat): string {
  return [seat.team, gameTitle(seat)].filter(Boolean).join(' · ');
}
