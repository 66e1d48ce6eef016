// A plain model of an event, to check the desk against. It shares no code with the product. An entrant is an object,
// so a name is only a label, and the scores are worked out afresh each time.
import { plainPath, plainValue } from '../plain.ts';

/** A team or a player. An individual is their own side. */
export interface Entrant {
  name: string;
  team?: Entrant;
  /** For a substitute who was added at the desk: the number of that edit. */
  edit?: number;
  isSubstitute?: boolean;
  hasWithdrawn?: boolean;
}

export interface Sheet {
  player: Entrant;
  words: string[];
}

export interface Game {
  round: string;
  leg: string;
  table: string;
  seats: Seat[];
  /** The board that was typed at the desk counts in place of the one that was rolled. */
  board?: string;
  rolled?: string;
}

export interface Seat {
  game: Game;
  scheduled: Entrant;
  /** The sheet that was typed at the desk counts in place of one from a file. */
  typed?: Sheet;
  dropped?: Sheet & { edit: number };
  /** The numbers of the edits that asked for a second typing. */
  requests: number[];
  secondTypings: (Sheet & { edit: number })[];
}

export interface Ruling {
  edit: number;
  ruling: string;
  word?: string;
  points?: number;
  who?: Entrant;
  round?: string;
  leg?: string;
  table?: string;
}

export interface Rules {
  penalty: number;
  shared: 'cancel' | 'keep';
  check: 'all' | 'challenged';
  tieBreak: 'none' | 'longest';
}

const LABELS = ['round', 'leg', 'table'] as const;
const LONGEST_FIRST = [9, 8, 7, 6, 5, 4, 3];

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
export const sideOf = (entrant: Entrant) => entrant.team ?? entrant;
export const boardOf = (game: Game) => game.board ?? game.rolled;
export const facesOf = (board: string) => board.toLowerCase().match(/qu|[a-z]/g)!;

const covers = (ruling: Ruling, game: Game, player: Entrant) =>
  LABELS.every((label) => !ruling[label] || ruling[label] === game[label]) &&
  [undefined, player, player.team].includes(ruling.who);

const narrowness = (ruling: Ruling) =>
  (ruling.who ? (ruling.who.team ? 20 : 10) : 0) + LABELS.filter((label) => ruling[label]).length;

export class Model {
  teams: Entrant[] = [];
  players: Entrant[] = [];
  games: Game[] = [];
  rulings: Ruling[] = [];
  /** The stages after the heats. Each is the round of its name. */
  stages: { name: string; place?: number }[] = [];
  /** Each undo: the number of its own edit, and of the one that it undoes. */
  undos: [undo: number, undone: number][] = [];

  constructor(
    readonly dictionary: string[],
    readonly rules: Rules,
    readonly playsMatches: boolean,
  ) {}

  get seats() {
    return this.games.flatMap(({ seats }) => seats);
  }

  get sides() {
    return this.teams.length > 0 ? this.teams : this.players;
  }

  get roster() {
    return this.players.filter(({ edit }) => this.stands(edit));
  }

  stands(edit?: number): boolean {
    return !this.undos.some(([undo, undone]) => undone === edit && this.stands(undo));
  }

  /** A file's sheet is set aside if the desk has its player at another table of that leg. */
  #isSetAside = ({ game, dropped }: Seat) =>
    dropped !== undefined &&
    this.stands(dropped.edit) &&
    this.games.some(
      ({ round, leg, table, seats }) =>
        round === game.round &&
        leg === game.leg &&
        table !== game.table &&
        seats.some(({ typed }) => typed?.player === dropped.player),
    );

  sheetIn(seat: Seat) {
    const { typed, dropped } = seat;
    return typed ?? (dropped && this.stands(dropped.edit) && !this.#isSetAside(seat) ? dropped : undefined);
  }

  #rulingsOf(...kinds: string[]) {
    return this.rulings.filter(({ ruling, edit }) => kinds.includes(ruling) && this.stands(edit));
  }

  #playerIn = (seat: Seat) => this.sheetIn(seat)?.player ?? seat.scheduled;

  #isForfeited = (seat: Seat) =>
    this.#rulingsOf('forfeit').some((ruling) => covers(ruling, seat.game, this.#playerIn(seat)));

  #isIn = (seat: Seat) => Boolean(this.sheetIn(seat)) || this.#isForfeited(seat);

  #holds(word: string, seat: Seat) {
    const calls = this.#rulingsOf('accept', 'reject', 'challenge').filter(
      (ruling) => ruling.word === word && covers(ruling, seat.game, this.#playerIn(seat)),
    );
    const [call, ...others] = calls
      .filter(({ ruling }) => ruling !== 'challenge')
      .sort((a, b) => narrowness(b) - narrowness(a));
    if (others.some((other) => narrowness(other) === narrowness(call) && other.ruling !== call.ruling))
      throw new Error(`The desk let in rulings that both accept and reject "${word}" on one sheet.`);
    const board = boardOf(seat.game);
    if (word.length < 3 || (board && !plainPath({ rows: 4, columns: 4, faces: facesOf(board) }, word))) return false;
    if (call) return call.ruling === 'accept';
    return this.dictionary.includes(word) || (this.rules.check === 'challenged' && calls.length === 0);
  }

  /** The sheets of a game that has begun, each with its points and the words that scored. */
  #score({ seats }: Game) {
    if (!seats.some((seat) => this.sheetIn(seat)) && !seats.every(this.#isIn)) return [];
    const sheets = seats.filter(this.#isIn).map((seat) => {
      const written = this.#isForfeited(seat) ? [] : this.sheetIn(seat)!.words;
      const words = [...new Set(written)];
      return { seat, written, words, valid: words.filter((word) => this.#holds(word, seat)) };
    });
    const isAlone = (word: string) => sheets.filter(({ words }) => words.includes(word)).length === 1;
    return sheets.map(({ seat, written, words, valid }) => {
      const scored = valid.filter((word) => this.rules.shared === 'keep' || isAlone(word));
      const points = sum(scored.map((word) => plainValue(word))) - this.rules.penalty * (words.length - valid.length);
      return { game: seat.game, round: seat.game.round, who: this.#playerIn(seat), points, scored, written };
    });
  }

  /** The scored sheets, and a function that gives an entrant's standing. Of two `strength`s, the greater is ahead. */
  scores() {
    const sheets = this.games.flatMap((game) => this.#score(game));
    const adjustments = this.#rulingsOf('adjust')
      .filter((ruling) => !ruling.round || sheets.some(({ game, who }) => covers(ruling, game, who)))
      .map(({ round, who, points }) => ({ round, who: who!, points: points!, scored: [] }));
    const earnings = [...sheets, ...adjustments];
    const earnedBy = (entrant: Entrant, isCounted: (round?: string) => boolean) =>
      earnings.filter(({ who, round }) => [who, who.team].includes(entrant) && isCounted(round));
    const pointsIn = (round: string, team: Entrant) =>
      sum(earnedBy(team, (other) => other === round).map(({ points }) => points));

    const wins = (team: Entrant, round: string) => {
      const seats = this.seats.filter(({ game }) => game.round === round);
      const match = seats.filter(({ game }) => game.seats.some(({ scheduled }) => scheduled.team === team));
      const [rival, third] = new Set(match.map(({ scheduled }) => scheduled.team).filter((other) => other !== team));
      if (!rival || third || !match.every(this.#isIn) || match.some(this.#isSetAside)) return false;
      const isAbsent = (side: Entrant) =>
        match.every((seat) => seat.scheduled.team !== side || this.#isForfeited(seat));
      return isAbsent(team) === isAbsent(rival) ? pointsIn(round, team) > pointsIn(round, rival) : isAbsent(rival);
    };

    /** The heats are the stage with no name. */
    const resultIn = (entrant: Entrant, stage?: string) => {
      const isCounted = (round?: string) => this.stages.find(({ name }) => name === round)?.name === stage;
      const earned = earnedBy(entrant, isCounted);
      const rounds = [...new Set(this.games.map(({ round }) => round))].filter(isCounted);
      const won = this.playsMatches ? rounds.filter((round) => wins(entrant, round)).length : 0;
      const words = this.rules.tieBreak === 'longest' ? earned.flatMap(({ scored }) => scored) : [];
      const lengths = LONGEST_FIRST.map((length) => words.filter((word) => word.length === length).length);
      return [won, sum(earned.map(({ points }) => points)), ...lengths];
    };

    const standingOf = (entrant: Entrant) => {
      const playsIn = (stage: string) =>
        this.seats.some(
          (seat) => seat.game.round === stage && [this.#playerIn(seat), seat.scheduled.team].includes(entrant),
        );
      const reached = this.stages.findLastIndex(({ name, place }) => !place && playsIn(name));
      const result = resultIn(entrant, this.stages[reached]?.name);
      const playOffs = this.stages
        .slice(reached + 1)
        .filter(({ place }) => place && !entrant.team)
        .flatMap(({ name }) => [Number(playsIn(name)), ...resultIn(entrant, name)]);
      return { matchesWon: result[0], points: result[1], strength: [reached, ...result, ...playOffs] };
    };
    return { sheets, standingOf, provisional: !this.seats.every(this.#isIn) || this.seats.some(this.#isSetAside) };
  }
}
