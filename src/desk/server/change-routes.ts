// The routes that change the draw of an existing event. Each change is previewed first, and is then made only if its
// outcome would still match that preview.
import * as z from 'zod';
import { JoggleError } from '../../core/errors.ts';
import { describeGame } from '../../core/scorer/labels.ts';
import { describePlayer, nameKey } from '../../core/scorer/names.ts';
import { ordinal, plural } from '../../core/wording.ts';
import { readGrids } from '../../files/grids/read.ts';
import { Problem, problemOf } from '../../http/problem.ts';
import { takesJson } from '../../http/route.ts';
import { shortHash } from '../../review/identity.ts';
import type { ChangePlan, DrawChange, NewStage } from '../../tournament/changes/change.ts';
import { History } from '../../tournament/changes/history.ts';
import { planChange } from '../../tournament/changes/plan.ts';
import { roundsInDoubt } from '../../tournament/changes/redraw.ts';
import { changeDraw, type EventToChange } from '../../tournament/disk/change-draw.ts';
import { entrantsReader } from '../../tournament/entrants/read.ts';
import { MAX_MEMBERS, type Member } from '../../tournament/entrants/roster.ts';
import type { DeskState } from '../actions/state.ts';
import type { AskedChange, ChangePreview, LateEntry, RoundsInDoubt } from '../protocol.ts';
import type { Desk } from './desk.ts';
import { count, type DeskRequest, type DeskRoute, deskRoute, name, ORGANISER, tableSize } from './route.ts';
import { seatView } from './typing-views.ts';

const allowProvisional = z.boolean().optional();
const numberOfEntrants = z.int().min(1).max(MAX_MEMBERS).optional();
const names = z.array(name).max(MAX_MEMBERS).optional();

const change = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('next'), allowProvisional, extra: z.boolean().optional() }),
  z.strictObject({
    do: z.literal('stage'),
    name,
    top: numberOfEntrants,
    place: numberOfEntrants,
    legs: count.optional(),
    tableSize: tableSize.optional(),
    allowProvisional,
  }),
  z.strictObject({
    do: z.literal('redraw'),
    entering: z.strictObject({ team: name.optional(), players: z.string() }).optional(),
    returning: names,
    withdrawing: names,
    fromRound: count.optional(),
    rounds: count.optional(),
  }),
  z.strictObject({ do: z.literal('take-back') }),
]);

const proposed = z.strictObject({ change });
const confirmed = proposed.extend({ fingerprint: z.string().max(100) });

async function membersOf({ team, players }: LateEntry, { layout }: DeskState): Promise<Member[]> {
  const typed = { name: 'The late entry', bytes: new TextEncoder().encode(players) };
  const seats = [...new Set(layout.entrants.roster.flatMap(({ seat }) => seat ?? []))].sort((a, b) => a - b);
  const lateTeam = team === undefined ? undefined : { name: team, seats };
  return entrantsReader('players', { lateTeam })(typed.name, await readGrids(typed, {}), () => {});
}

async function toDrawChange(asked: AskedChange, state: DeskState): Promise<DrawChange> {
  return asked.do === 'redraw'
    ? { ...asked, entering: asked.entering && (await membersOf(asked.entering, state)) }
    : asked;
}

/**
 * Throws while the folder can't be read or scored, since the change would then be planned from out-of-date standings.
 */
function eventToChange({ folder, openEvent, display }: Desk): EventToChange {
  const { inFiles, dictionaries, result } = openEvent.state;
  if (openEvent.fault) throw openEvent.fault;
  return { folder, settings: openEvent.settings, inFiles, dictionaries, result, begunLegs: display.begun };
}

/**
 * Tells whether a plan still matches its preview. The notes are left out, since they can change while the draw does
 * not.
 */
const fingerprintOf = (plan: ChangePlan): string => shortHash(JSON.stringify({ ...plan, notes: undefined }));

function cautionsOf({ removedRounds }: ChangePlan, desk: Desk): string[] {
  const beingTyped = desk.seatsBeingTyped.filter(({ scheduled }) => removedRounds.includes(scheduled.round));
  const cautions = beingTyped.map((seat) => {
    const sheet = `the sheet of ${describePlayer(seat.scheduled)} in ${describeGame(seat.game.labels)}`;
    return `${desk.typistOf(seat)!.name} is typing ${sheet}, and could not save it afterwards. If it was played, wait for it.`;
  });
  const rulingsAtTables = desk.openEvent.state.layout.rulings.filter(
    ({ round, table }) => table !== null && removedRounds.includes(round),
  );
  if (rulingsAtTables.length > 0) {
    cautions.push(
      `The rounds that change have ${plural(rulingsAtTables.length, 'ruling')} for a certain table, where others may then sit. Undo any that no longer fit, under History.`,
    );
  }
  return cautions;
}

function previewOf(asked: AskedChange, plan: ChangePlan, desk: Desk): ChangePreview {
  const seats = plan.added.filter(({ leg }) => leg === plan.added[0]!.leg).map(seatView);
  return {
    change: asked,
    fingerprint: fingerprintOf(plan),
    notes: plan.notes,
    cautions: cautionsOf(plan, desk),
    seats,
  };
}

/**
 * A play-off of one leg among those who share a place. If it ends in another tie, the next one needs a different name.
 */
function playOffFor(place: number, { allowProvisional }: NewStage, { layout }: DeskState): NewStage {
  const taken = new Set(layout.stages.all.map((stage) => nameKey(stage.name)));
  for (let number = 1; ; number++) {
    const name = `${number > 1 ? `Further play-off ${number}` : 'Play-off'} for ${ordinal(place)}`;
    if (!taken.has(nameKey(name))) return { do: 'stage', name, place, legs: 1, allowProvisional };
  }
}

async function preview({ desk, sent }: DeskRequest<z.output<typeof proposed>>): Promise<ChangePreview | RoundsInDoubt> {
  const { change: asked } = sent;
  await desk.openEvent.refresh();
  const wanted = await toDrawChange(asked, desk.openEvent.state);
  const event = eventToChange(desk);
  try {
    return previewOf(asked, planChange(wanted, event), desk);
  } catch (error) {
    if (!(error instanceof JoggleError)) throw error;
    if (error.hints.some(({ setting }) => setting === 'fromRound'))
      return { inDoubt: roundsInDoubt(new History(event)) };
    if (asked.do !== 'stage') throw error;
    const tiedPlace = error.hints.find(({ setting }) => setting === 'place')?.value;
    if (!tiedPlace) throw error;
    const playOff = playOffFor(Number(tiedPlace), asked, desk.openEvent.state);
    return { ...previewOf(playOff, planChange(playOff, event), desk), tie: error.message };
  }
}

async function makeChange({ desk, by, sent }: DeskRequest<z.output<typeof confirmed>>): Promise<{ notes: string[] }> {
  const { openEvent } = desk;
  const wanted = await toDrawChange(sent.change, openEvent.state);
  const { notes, removedRounds } = await openEvent.changeFiles(() => {
    const event = eventToChange(desk);
    if (fingerprintOf(planChange(wanted, event)) === sent.fingerprint) return changeDraw(wanted, event);
    throw new Problem('conflict', 'The event has changed since this was shown, so nothing was done. Look at it again.');
  });
  try {
    await openEvent.writer.write(by, () => ({ edits: [], draw: { notes, removedRounds } }));
    return { notes };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // The draw has already changed. Answering with an error would wrongly suggest that it had not.
    return { notes: [...notes, `History could not record this: ${error.message}`] };
  }
}

/** A route whose errors are worded for the organiser's page, so that each remedy names a control on that page. */
function changeRoute<Sent>(
  path: string,
  schema: z.ZodType<Sent>,
  answer: (request: DeskRequest<Sent>) => Promise<unknown>,
): DeskRoute {
  const reword = (error: unknown): never => {
    throw error instanceof JoggleError ? problemOf(error, undefined, 'page') : error;
  };
  return deskRoute({
    method: 'post',
    path,
    roles: ORGANISER,
    request: takesJson(schema),
    answer: (request) => answer(request).catch(reword),
  });
}

export const CHANGE_ROUTES = [
  changeRoute('/change-preview', proposed, preview),
  changeRoute('/change', confirmed, makeChange),
];
