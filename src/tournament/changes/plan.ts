import type { ChangePlan, DrawChange, EventSoFar } from './change.ts';
import { planStage } from './new-stage.ts';
import { planNextRound } from './next-round.ts';
import { planRedraw, planTakingBack } from './redraw.ts';

/** Works out what a change to the draw would do, without doing it. It throws if the change can't be made. */
export function planChange(change: DrawChange, event: EventSoFar): ChangePlan {
  switch (change.do) {
    case 'next':
      return planNextRound(change, event);
    case 'stage':
      return planStage(change, event);
    case 'redraw':
      return planRedraw(change, event);
    case 'take-back':
      return planTakingBack(event);
  }
}
