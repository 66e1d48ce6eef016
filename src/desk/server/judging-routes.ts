// The organiser's routes for queries, rulings, names, the history and the announcement.
import * as z from 'zod';
import { fold } from '../../core/dictionary/spelling.ts';
import { MAX_WORD_LENGTH } from '../../core/letters/letters.ts';
import { gameKey, labelsOf, scopeKeys } from '../../core/scorer/labels.ts';
import { RULING_KINDS, toRuling } from '../../core/scorer/rulings.ts';
import { Problem } from '../../http/problem.ts';
import { takesJson } from '../../http/route.ts';
import { isSettled } from '../../report/checklist.ts';
import { identified, toWarning } from '../../report/findings/warnings.ts';
import { disputedWords } from '../../review/disputed.ts';
import { answerChallenge, challengeIn } from '../../tournament/challenge.ts';
import { type Action, type Entry, undoneEntries } from '../../tournament/journal.ts';
import type { Result } from '../../tournament/score-event.ts';
import { answersTo } from '../actions/answers.ts';
import { describeEffects, type EditAnswer, type Effects, effectsOf, questionAbout } from '../actions/effects.ts';
import { renameAction, rulingAction, substituteAction } from '../actions/judging.ts';
import { type DeskState, sheetIn } from '../actions/state.ts';
import { contentOfEdit, PENDING_SOURCE, toSheetContent } from '../actions/typing.ts';
import { undoAction } from '../actions/undo.ts';
import { toAnnouncement } from '../projector/announcement.ts';
import { DESK_LIMITS, type DisputedView, type WordView } from '../protocol.ts';
import { choiceOf } from '../wording/history.ts';
import { moveFilesAfterUndo } from './file-routes.ts';
import type { OpenEvent } from './open-event.ts';
import { announcementOf, FRONT, historyOf, withoutUnlikely } from './overview.ts';
import { type DeskRequest, type DeskRoute, deskRoute, labels, name, ORGANISER } from './route.ts';
import { requestedSeat, seatAddress } from './typing-routes.ts';
import { toNextEntry } from './writer.ts';

const word = z.string().trim().min(1).max(MAX_WORD_LENGTH);

const askFirst = z.strictObject({ ask: z.literal('first').optional() });
const wordQuery = z.strictObject({ ...labels, word });
const historyQuery = z.strictObject({ before: z.int().min(1).optional() });

/** The files of sheets that this entry takes out of the event, and whether it moves any at all. */
function filesMovedBy(entry: Entry, { entries }: DeskState): { out: string[]; any: boolean } {
  const [before, after] = [undoneEntries(entries), undoneEntries([...entries, entry])];
  const moved = entries.filter(({ number, files }) => files && before.has(number) !== after.has(number));
  return { out: moved.flatMap(({ number, files }) => (after.has(number) ? files! : [])), any: moved.length > 0 };
}

/** A route that makes one edit, and gives its number and what it did. */
function editRoute<Sent>(
  path: string,
  schema: z.ZodType<Sent>,
  propose: (sent: Sent, state: DeskState, openEvent: OpenEvent) => Action,
): DeskRoute {
  async function answer({ desk, by, sent, query }: DeskRequest<Sent, z.output<typeof askFirst>>): Promise<EditAnswer> {
    const { openEvent } = desk;
    const told: EditAnswer = { effects: [] };
    let describeMove: (() => string[]) | undefined;
    // Read the files first, so that the organiser's decision is checked against their latest state.
    await openEvent.refresh();
    const number = await openEvent.writer.write(by, (state) => {
      const action = propose(sent, state, openEvent);
      if (action.edits.length === 0 && !action.undoes) return action;
      const { entry } = toNextEntry(action, by, state);
      const before = state.result;
      const compare = (after: Result): Effects =>
        effectsOf(entry, before, after, state.dictionaries.dictionary.alphabet);
      const effects = compare(state.tryOut(entry).result);
      const files = filesMovedBy(entry, state);
      // What a file is worth is known only once it has been moved, and the folder read again.
      if (files.any) describeMove = () => describeEffects(compare(openEvent.state.result));
      told.effects = describeEffects(effects);
      told.question = query.ask && questionAbout(effects, files.out);
      return told.question ? undefined : action;
    });
    if (path === '/undo') await moveFilesAfterUndo(desk);
    return { ...told, number, effects: describeMove?.() ?? told.effects };
  }
  return deskRoute({
    method: 'post',
    path,
    roles: ORGANISER,
    request: { ...takesJson(schema), query: askFirst },
    answer,
  });
}

function answerAction({ id, choice }: { id: string; choice: string }, state: DeskState): Action {
  const [finding] = [...identified(withoutUnlikely(state.result))].find(([, known]) => known === id) ?? [];
  const answer = finding && answersTo(finding, state).find((candidate) => choiceOf(candidate) === choice);
  if (answer) return answer.action({ id, text: toWarning(finding, id, FRONT).message });
  throw new Problem('conflict', 'This query has changed, or is already answered. Look at the list again.');
}

function secondTypingRequest(address: z.output<typeof seatAddress>, openEvent: OpenEvent): Action {
  const seat = requestedSeat(address, openEvent);
  const sheet = sheetIn(seat);
  if (!sheet) throw new Problem('conflict', 'This sheet is not typed yet. Ask again once it is.');
  const who = { player: sheet.player, team: seat.scheduled.team };
  return {
    edits: [{ kind: 'second-typing', state: 'wanted', game: seat.game.labels, who, words: [], source: PENDING_SOURCE }],
  };
}

function lookUp({ state }: OpenEvent, asked: z.output<typeof wordQuery>): WordView {
  const { result, rules, dictionaries } = state;
  const { dictionary } = dictionaries;
  const scope = state.toLabels(asked);
  const spelled = fold(asked.word, dictionary.alphabet);
  const { checks } = answerChallenge([asked.word], challengeIn(result.layout, scope), result.layout, {
    dictionary,
    rules,
  });
  const writers = result.games
    .filter((game) => scopeKeys(game).includes(gameKey(scope)))
    .flatMap((game) =>
      game.sheets.flatMap(({ player, team, words }) => {
        const { verdict } = words.find((judged) => judged.word === spelled) ?? {};
        return verdict ? { ...labelsOf(game), player, team, verdict } : [];
      }),
    );
  const rulings = result.layout.rulings.filter(
    (ruling) => ruling.ruling !== 'confirm' && fold(ruling.word ?? '', dictionary.alphabet) === spelled,
  );
  return { check: checks[0]!, writers, rulings };
}

function disputed({ state }: OpenEvent): DisputedView {
  const { result, rules, dictionaries } = state;
  return disputedWords(result.games, { ...dictionaries, rules }).map((entry) => ({
    ...entry,
    writers: entry.writers.length,
  }));
}

function secondTyping(openEvent: OpenEvent, address: z.output<typeof seatAddress>): object | null {
  const second = requestedSeat(address, openEvent).secondTyping;
  return second && second.state !== 'wanted'
    ? { content: toSheetContent(contentOfEdit(second)), by: second.typedBy }
    : null;
}

const rulingBody = z.strictObject({
  ruling: z.enum(RULING_KINDS),
  word: word.nullish(),
  ...labels,
  team: name.nullish(),
  player: name.nullish(),
  points: z.union([z.number(), z.string().max(20)]).nullish(),
  note: z.string().max(DESK_LIMITS.noteLength).nullish(),
});

function readRoute<Query>(
  path: string,
  read: (openEvent: OpenEvent, query: Query) => unknown,
  query?: z.ZodObject & z.ZodType<Query>,
): DeskRoute {
  const answer = ({ desk, query }: DeskRequest<unknown, Query>): unknown => read(desk.openEvent, query);
  return deskRoute({ method: 'get', path, roles: ORGANISER, request: { query }, answer });
}

export const JUDGING_ROUTES: DeskRoute[] = [
  editRoute('/answer', z.strictObject({ id: z.string().max(100), choice: z.string().max(2_000) }), answerAction),
  editRoute('/ruling', rulingBody, (sent, state) => rulingAction(toRuling(sent, state.toLabels), state)),
  editRoute('/substitute', z.strictObject({ team: name, player: name }), substituteAction),
  editRoute(
    '/rename',
    z.strictObject({ team: name.nullish(), player: name.nullish(), to: name }),
    ({ team = null, player = null, to }, state) => renameAction({ team, player }, to, state),
  ),
  editRoute('/second-typing', seatAddress, (address, _, openEvent) => secondTypingRequest(address, openEvent)),
  editRoute('/undo', z.strictObject({ number: z.int().min(1) }), ({ number }, state) => undoAction(number, state)),
  editRoute('/announce', z.strictObject({ anyway: z.boolean().optional() }), ({ anyway }, { result }, { fault }) => {
    if (fault) throw fault;
    if (anyway || isSettled(result)) return { edits: [], announces: toAnnouncement(result) };
    throw new Problem('conflict', 'Not every rank is settled. Clear the queries first, or announce anyway.');
  }),
  readRoute('/word', lookUp, wordQuery),
  readRoute('/disputed', disputed),
  readRoute('/second-typing', secondTyping, seatAddress),
  readRoute('/history', ({ state }, { before }) => historyOf(state, 0, before), historyQuery),
  readRoute('/announcement', announcementOf),
];
