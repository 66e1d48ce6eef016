// One random day at a desk. The model follows each action that the desk accepts, and the two are then compared.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { pick, type Random, seededRandom } from '../../../src/core/random.ts';
import type { EventView } from '../../../src/desk/protocol.ts';
import type { Scores } from '../../../src/review/reviewed-scores.ts';
import { ORGANISER, QuickDesk } from './desk.ts';
import { boardOf, type Entrant, type Game, type Model, type Seat, sideOf } from './event.ts';

/** How the model undoes one edit. It gives the way to undo that in turn. */
export type Reversal = () => Reversal;

export interface Request {
  /** The organiser, unless it names a typist. */
  by?: string;
  route: string;
  body?: object;
  /** What the desk must do with it. Where this is left out, the desk may do either. */
  must?: 'accept' | 'refuse';
}

export const labelsOf = ({ round, leg, table }: Pick<Game, 'round' | 'leg' | 'table'>) => ({ round, leg, table });
const placeOf = (game: Game) => Object.values(labelsOf(game)).join('/');
const label = ({ player, team }: { player?: string; team?: string | null }) =>
  [player, team].filter(Boolean).join(' of ');
const isAhead = (a: number[], b: number[]) => (a.map((value, at) => value - b[at]).find(Boolean) ?? 0) > 0;

export class Day {
  readonly random: Random;
  readonly desk: QuickDesk;
  model!: Model;
  /** What was done, to print if the day fails. */
  readonly steps: string[] = [];
  /** The routes of the requests that the desk accepted. */
  readonly routes = new Set<string>();
  /** By the number of the edit. The model undoes any other edit by no longer counting it. */
  readonly reversals = new Map<number, Reversal>();
  /** The names that have been corrected, which a newcomer may then have. */
  readonly formerNames: string[] = [];
  /** What the desk gave at the last check. */
  seen?: { files: string[]; event: EventView; scores: Scores };

  constructor(seed: number, scratch: string) {
    this.random = seededRandom(`day ${seed}`);
    this.desk = new QuickDesk(scratch);
  }

  pick<T>(items: readonly T[]) {
    return items.length > 0 ? pick(items, this.random) : undefined;
  }

  oneIn(times: number) {
    return this.random(times) === 0;
  }

  /** An entrant as a request names them. */
  nameOf(entrant: Entrant) {
    if (this.model.teams.includes(entrant)) return { team: entrant.name };
    return { player: entrant.name, ...(entrant.team && { team: entrant.team.name }) };
  }

  addressOf({ game, scheduled }: Seat) {
    return { ...labelsOf(game), ...this.nameOf(scheduled) };
  }

  /** Gives the answer, or `undefined` if the desk refused. */
  async send({ by = ORGANISER, route, body, must }: Request) {
    const shown =
      body instanceof FormData
        ? await Promise.all([...body].map(async ([field, value]) => [field, await new Response(value).text()]))
        : body;
    const step = `${by}: ${route} ${JSON.stringify(shown ?? {})}`;
    const answer = await this.desk.call(by, route, body);
    const isAccepted = answer.status === 200;
    this.steps.push(
      `${step} -> ${isAccepted ? `edits: ${this.desk.edits}` : `${answer.status} ${answer.body.detail}`}`,
    );
    assert.ok(answer.status < 500, 'The desk failed.');
    if (must) assert.equal(isAccepted ? 'accept' : 'refuse', must, `The desk must ${must} this.`);
    if (!isAccepted) {
      assert.deepEqual(await this.#look(), this.seen, 'A refused action changed something.');
      return undefined;
    }
    this.routes.add(route.split('?')[0]);
    return answer.body;
  }

  /** Sends one of the organiser's decisions as the page does: the desk may first ask, and must then change nothing. */
  async decide(request: Request) {
    const answer = await this.send({ ...request, route: `${request.route}?ask=first` });
    if (!answer?.question) return answer;
    assert.deepEqual(await this.#look(), this.seen, 'The desk asked first, but has changed something.');
    return this.send({ ...request, must: 'accept' });
  }

  /** Takes the seating of the rounds that are new, or were drawn again, from the desk. */
  async takeSeating() {
    const { model, desk } = this;
    const { seats, stages, rolled } = await desk.get('/event');
    const before = model.games;
    const games = new Map<string, Game>();
    for (const seat of seats) {
      const game = games.get(placeOf(seat)) ?? { ...labelsOf(seat), seats: [] };
      const scheduled = model.roster.find((player) => label(this.nameOf(player)) === label(seat));
      assert.ok(scheduled, `The draw seats ${label(seat)}, who has not entered.`);
      game.seats.push({ game, scheduled, requests: [], secondTypings: [] });
      games.set(placeOf(seat), game);
    }
    const isSame = (a: Game, b: Game) =>
      placeOf(a) === placeOf(b) &&
      a.seats.length === b.seats.length &&
      a.seats.every(({ scheduled }, at) => scheduled === b.seats[at].scheduled);
    model.games = [...games.values()].map((game) => before.find((old) => isSame(old, game)) ?? game);
    model.stages = stages;
    for (const game of before.filter((old) => !model.games.includes(old))) {
      assert.ok(!game.seats.some((seat) => model.sheetIn(seat)), `The draw took away the sheets of ${placeOf(game)}.`);
    }
    for (const game of model.games.filter((drawn) => !before.includes(drawn))) {
      assert.ok(
        !game.seats.some(({ scheduled }) => sideOf(scheduled).hasWithdrawn),
        'The draw seats someone who left.',
      );
      game.board = before.find((old) => placeOf(old) === placeOf(game))?.board;
      // The desk would give a board that was typed in place of the rolled one, so the file is asked.
      if (rolled) {
        const row = new RegExp(`^${game.round},${game.leg},(?:${game.table})?,(\\S+)`, 'm');
        game.rolled = row.exec(desk.files.find((file) => file.startsWith('event/boards.csv'))!)![1];
      }
    }
  }

  async #look() {
    const { desk } = this;
    const { files: _, ...scores } = await desk.get('/scores');
    return { files: desk.files, event: await desk.get('/event'), scores };
  }

  #checkEntrants({ roster, seats, withdrawn }) {
    const { model } = this;
    const names = (entrants: Entrant[]) => entrants.map((entrant) => label(this.nameOf(entrant))).sort();
    assert.deepEqual(roster.map(label).sort(), names(model.roster));
    assert.deepEqual(withdrawn.toSorted(), names(model.sides.filter(({ hasWithdrawn }) => hasWithdrawn)));
    assert.deepEqual(
      seats.map((seat) => `${placeOf(seat)} ${label(seat)}`),
      model.seats.map((seat) => `${placeOf(seat.game)} ${label(this.addressOf(seat))}`),
    );
  }

  #checkScores(scores) {
    const { model } = this;
    const { sheets, standingOf, provisional } = model.scores();
    const atDesk = scores.games.flatMap((game) =>
      game.sheets.map(({ words, ...sheet }) => {
        const points = words.reduce((total, word) => total + word.points, 0);
        return `${placeOf(game)} ${game.board} ${label(sheet)}: ${points} for ${words.map(({ typed }) => typed).sort()}`;
      }),
    );
    const inModel = sheets.map(
      ({ game, who, points, written }) =>
        `${placeOf(game)} ${boardOf(game) ?? null} ${label(this.nameOf(who))}: ${points} for ${written.toSorted()}`,
    );
    assert.deepEqual(atDesk.sort(), inModel.sort());
    assert.equal(scores.provisional, provisional, 'The results are provisional exactly while a sheet is left out.');

    for (const [rows, entrants] of [
      [scores.players, model.roster],
      [scores.teams, model.teams],
    ]) {
      const listed = entrants
        .map((entrant) => ({ ...entrant, ...standingOf(entrant), shown: label(this.nameOf(entrant)) }))
        // A substitute, or someone who left, need not be listed unless they have points.
        .filter(
          (row) =>
            row.points !== 0 ||
            !(row.isSubstitute || sideOf(row).hasWithdrawn) ||
            rows.some((other) => label(other) === row.shown),
        );
      const rankOf = ({ strength }) => 1 + listed.filter((other) => isAhead(other.strength, strength)).length;
      assert.deepEqual(
        rows.map((row) => `${label(row)}: rank ${row.rank}, ${row.matchesWon ?? 0} won, ${row.points} points`).sort(),
        listed.map((row) => `${row.shown}: rank ${rankOf(row)}, ${row.matchesWon} won, ${row.points} points`).sort(),
      );
    }
  }

  /** The desk must agree with the model, with its folder and with its zip. */
  async check() {
    const { desk, seen } = this;
    const now = await this.#look();
    this.seen = now;
    this.#checkEntrants(now.event);
    this.#checkScores(now.scores);
    // The same files give the same scores. So the folder is read only if it has changed, and the zip is compared with it.
    const scored = (files: string[] = []) => files.filter((file) => !/^event\/(.desk|earlier)\//.test(file));
    if (isDeepStrictEqual(scored(now.files), scored(seen?.files))) return assert.deepEqual(now.scores, seen!.scores);
    assert.deepEqual(now.scores, await desk.scoresOfFolder());
    assert.deepEqual(await desk.filesInZip(), scored(now.files));
  }
}
