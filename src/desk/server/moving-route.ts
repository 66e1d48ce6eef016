// The route by which a typist moves or withdraws a sheet that they saved for the wrong seat.
import * as z from 'zod';
import { Problem } from '../../http/problem.ts';
import { takesJson } from '../../http/route.ts';
import { moveSheet } from '../actions/moving.ts';
import { revisionOf } from '../actions/state.ts';
import { isOwn, mayChange } from './permissions.ts';
import { deskRoute, ORGANISER_OR_TYPIST } from './route.ts';
import { requestedSeat, seatAddress } from './typing-routes.ts';

const move = z.strictObject({
  from: seatAddress,
  to: seatAddress.optional(),
  revision: z.int().min(1),
  withBoard: z.boolean(),
});

export const MOVING_ROUTE = deskRoute({
  method: 'post',
  path: '/move-sheet',
  roles: ORGANISER_OR_TYPIST,
  request: takesJson(move),
  async answer({ desk, by, sent }) {
    await desk.openEvent.writer.write(by, (state) => {
      const from = requestedSeat(sent.from, desk.openEvent);
      const to = sent.to && requestedSeat(sent.to, desk.openEvent);
      // A page that got no answer sends the same move again.
      if (revisionOf(from) === 0 && (!to || isOwn(to, by, state))) return undefined;
      if (sent.revision !== revisionOf(from))
        throw new Problem('conflict', 'This sheet has changed since you opened it. Open it again.', 'revision');
      if (from.inFiles || !mayChange(from, by, state))
        throw new Problem('forbidden', 'Someone else has typed or checked this sheet. Tell the organiser.');
      if (sent.withBoard && !mayChange(from.game, by, state))
        throw new Problem('forbidden', 'Someone else has typed or checked the board. Leave it at its table.');
      return moveSheet({ from, to, withBoard: sent.withBoard }, state);
    });
    return {};
  },
});
