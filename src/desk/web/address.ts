import { labelsOf } from '../../core/scorer/labels.ts';
import type { SeatAddress } from '../protocol.ts';

/** Just the fields by which a request names this seat. */
export function addressOf(seat: SeatAddress): SeatAddress {
  return { ...labelsOf(seat), team: seat.team, player: seat.player, code: seat.code };
}
