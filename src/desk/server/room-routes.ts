// The routes for the scores and the live views, and those by which the organiser controls the projector and the
// typists' key.
import * as z from 'zod';
import { describeGame, gameKey, legKey } from '../../core/scorer/labels.ts';
import type { ScoredGame } from '../../core/scorer/scores.ts';
import { Problem } from '../../http/problem.ts';
import { jsonText, takesJson } from '../../http/route.ts';
import { MAX_SECONDS, timeLeft } from '../../play/clock.ts';
import { toScores } from '../../report/findings/warnings.ts';
import { readingsOfSheets } from '../../report/reading.ts';
import type { Scores } from '../../review/reviewed-scores.ts';
import type { DeskState } from '../actions/state.ts';
import { afterCommand } from '../projector/display.ts';
import { seatingsFor } from '../projector/projection.ts';
import type { Display, LegLabels } from '../protocol.ts';
import type { Desk } from './desk.ts';
import { viewContextOf } from './overview.ts';
import { type DeskRequest, type DeskRoute, deskRoute, labels, ORGANISER, Written } from './route.ts';
import type { ViewName } from './view-thread.ts';
import { notSaved } from './writer.ts';

const label = z.string().max(200).nullable();
const displayCommand = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['show-leg', 'begin-leg', 'take-back-leg']), round: label, leg: label }),
  z.strictObject({ do: z.literal('start-clock'), seconds: z.int().min(1).max(MAX_SECONDS) }),
  z.strictObject({ do: z.enum(['pause-clock', 'resume-clock', 'clear-clock', 'hold', 'release']) }),
  z.strictObject({ do: z.literal('reveal-next'), standings: z.enum(['teams', 'players']) }),
]);

/** Makes a change that is stored in `.desk/`, and reports a failure to write it as a failed save is reported. */
function store(change: () => void): void {
  try {
    change();
  } catch (error) {
    throw notSaved(error);
  }
}

/** Throws unless the leg is in the schedule. */
function checkLeg({ round, leg }: LegLabels, state: DeskState): void {
  const key = legKey({ round, leg, table: null });
  if ([...state.games].some((game) => legKey(game.labels) === key)) return;
  throw new Problem('bad-field', 'The schedule has no such round and leg. Choose another.', 'round');
}

/** The last rank that is revealed looks final, so it must not leave out a sheet. */
function refuseWithheldSheets([withheld]: readonly string[], state: DeskState): void {
  if (withheld === undefined || state.announcement) return;
  const { labels } = [...state.games].find((game) => legKey(game.labels) === withheld)!;
  const cause = `The room's standings leave out the sheets of ${describeGame({ ...labels, table: null })}, which has not begun.`;
  throw new Problem('conflict', `${cause} Begin that leg, or move its sheets to the leg that they are from.`);
}

function runDisplay({ desk, sent: command }: DeskRequest<z.output<typeof displayCommand>>): Display {
  const { state } = desk.openEvent;
  const sight = desk.sightOf();
  const showsWhicheverIsNext = command.do === 'show-leg' && command.round === null && command.leg === null;
  if ('leg' in command && !showsWhicheverIsNext) checkLeg(command, state);
  if (command.do === 'reveal-next') refuseWithheldSheets(sight.withheld, state);
  const now = Date.now();
  const { clock, leg } = desk.display;
  const seatings = seatingsFor(state.result.layout, sight.begun, leg);
  const seating = clock !== null && timeLeft(clock, now) === 0 ? seatings.seatingAfterClock : seatings.seating;
  const context = {
    now,
    nextLeg: seating && { round: seating.round, leg: seating.leg },
    standings: state.announcement?.announces ?? state.result,
  };
  // Once the organiser begins a leg, typists' sheets begin no more, and the legs that they have begun must stay so.
  const beginsLeg = command.do === 'begin-leg' || command.do === 'start-clock';
  const display = beginsLeg ? { ...desk.display, begun: [...sight.begun] } : desk.display;
  store(() => {
    desk.display = afterCommand(display, command, context);
  });
  return desk.display;
}

/** Gives the same as `joggle score FOLDER --format json`, so any files that have changed are read first. */
async function scores({ desk }: DeskRequest): Promise<Scores & { files: unknown }> {
  await desk.refresh();
  const { openEvent } = desk;
  const { result } = openEvent.state;
  if (openEvent.fault) throw openEvent.fault;
  return { ...toScores(result, 'command'), files: readingsOfSheets(openEvent.loaded.accounts, 'command') };
}

const gameLabels = z.strictObject(labels);

function game({ desk, query }: DeskRequest<unknown, z.output<typeof gameLabels>>): ScoredGame {
  const { state } = desk.openEvent;
  const key = gameKey(state.toLabels(query));
  const found = state.result.games.find((scored) => gameKey(scored) === key);
  if (found) return found;
  throw new Problem('not-found', 'That game has no sheet yet.');
}

/** An `Overview` or a `ProjectorView`. Pages set their clocks by `now`, so it is added only as the view is sent. */
async function liveView(desk: Desk, name: ViewName): Promise<Written> {
  const { updates, viewThread } = desk;
  const { version } = updates;
  const view = await updates
    .cachedView(name, () => viewThread.make(name, desk.event?.state, viewContextOf(desk)))
    .catch((error) => {
      updates.forgetViews();
      throw error;
    });
  // The view is already JSON, and may be large, so the two fields are spliced in at its start without parsing it.
  const firstFields = JSON.stringify({ version, now: Date.now() }).replace(/}$/, ',');
  return new Written(jsonText(Buffer.concat([Buffer.from(firstFields), view.subarray('{'.length)])));
}

export const ROOM_ROUTES: DeskRoute[] = [
  { method: 'get', path: '/scores', roles: ORGANISER, answer: scores },
  deskRoute({ method: 'get', path: '/game', roles: ORGANISER, request: { query: gameLabels }, answer: game }),
  {
    method: 'get',
    path: '/overview',
    roles: ORGANISER,
    isLive: true,
    answer: ({ desk }) => liveView(desk, 'overview'),
  },
  {
    method: 'get',
    path: '/projector',
    roles: ['organiser', 'projector'],
    isLive: true,
    answer: ({ desk }) => liveView(desk, 'projector'),
  },
  deskRoute({
    method: 'post',
    path: '/display',
    roles: ORGANISER,
    request: takesJson(displayCommand),
    answer: runDisplay,
  }),
  {
    method: 'post',
    path: '/typist-key',
    roles: ORGANISER,
    answer({ desk }) {
      store(() => desk.keys.replaceTypistKey());
      desk.changed();
      return {};
    },
  },
];
