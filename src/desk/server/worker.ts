// The thread that `ViewThread` starts. It scores the event, and makes the overview and the projector's view.

import { Dictionary } from '../../core/dictionary/dictionary.ts';
import { giveWayToOtherThreads } from '../../disk/priority.ts';
import { toJson } from '../../report/json.ts';
import { DeskState } from '../actions/state.ts';
import { overviewOf, projectionOfState } from './overview.ts';
import type { ViewRequest } from './view-thread.ts';

giveWayToOtherThreads();

let copy: DeskState | undefined;

/** A dictionary arrives from the main thread as plain data, without its methods. */
const restored = ({ graph, alphabet }: Dictionary): Dictionary => new Dictionary(graph, alphabet);

function catchUp({ initial, entries }: ViewRequest): DeskState {
  // The copy is put back only at the end, so that a failure can't leave a copy that lacks an edit.
  let state = copy;
  copy = undefined;
  if (initial) {
    const { dictionary, everyday } = initial.dictionaries;
    const dictionaries = { dictionary: restored(dictionary), everyday: everyday && restored(everyday) };
    state = new DeskState(initial.event, dictionaries, initial.entries);
  }
  if (!state) throw new Error('The thread that scores the event has lost its copy of it.');
  for (const entry of entries) state.add(entry);
  copy = state;
  return state;
}

export default function makeView(request: ViewRequest): Uint8Array {
  const { name, context } = request;
  const state = context.event && catchUp(request);
  const view = (name === 'overview' ? overviewOf : projectionOfState)(state, context);
  return new TextEncoder().encode(toJson({ edits: state?.entries.length, ...view }));
}
