// The ruling `confirm` says that someone has looked, and that what a query asks about is right as it stands. This file
// decides which query each one closes.

import { formatBoard } from '../core/board/board.ts';
import { entryOf, groupBy } from '../core/collections.ts';
import { fold } from '../core/dictionary/spelling.ts';
import type { Alphabet } from '../core/letters/alphabet.ts';
import { gameKey, labelsOf } from '../core/scorer/labels.ts';
import { type Named, NOBODY, playerKey } from '../core/scorer/names.ts';
import { RulingBook } from '../core/scorer/ruling-book.ts';
import type { Ruling } from '../core/scorer/rulings.ts';
import { canConfirm, type Finding } from './findings.ts';
import { idOf, idsOf } from './identity.ts';

export interface Confirmed {
  /** Each finding that is closed, with the id that it had. */
  closed: Map<Finding, string>;
  /** The confirmations that close something. */
  used: Set<Ruling>;
  /** The confirmations that close nothing because they fit several queries, and how many. */
  vague: Map<Ruling, number>;
}

/** A query that a confirmation fits. Queries with the same `matter` are answered by one look at one paper. */
interface Fit {
  finding: Finding;
  matter: string;
}

/** A confirmation names its query either by the query's id, or by the word, board or sheet that it is about. */
export class Confirmations {
  readonly #rulings: readonly Ruling[];
  readonly #alphabet: Alphabet;
  readonly #book: RulingBook;
  readonly #byWord: Map<string | undefined, Ruling[]>;

  constructor(confirmations: readonly Ruling[], alphabet: Alphabet) {
    this.#rulings = confirmations;
    this.#alphabet = alphabet;
    this.#book = new RulingBook(confirmations, alphabet);
    this.#byWord = groupBy(confirmations, ({ word }) => word?.toLowerCase());
  }

  /** The confirmations that name what a finding is about, each with the matter that it would settle. */
  #describing(finding: Finding): [Ruling, matter: string][] {
    const rulings = this.#book.forGame(finding.game ?? labelsOf({}));
    if (rulings.scopes.length === 0) return [];
    const on = (word: string, who: Named, matter: string): [Ruling, string][] =>
      rulings.onWord(fold(word, this.#alphabet), who).map((ruling) => [ruling, matter]);
    const onSheet = (who: Named): [Ruling, string][] =>
      on('', who, idOf(finding)).filter(([{ player, team }]) => (who.player ? player : team) !== null);
    // A board that is spelled out is the same board in whichever games it is used.
    const onBoard = (board: string): [Ruling, string][] => [
      ...on(board, NOBODY, board),
      ...on('', NOBODY, idOf(finding)),
    ];
    switch (finding.kind) {
      case 'word-mistyped': {
        const { typed, game, who } = finding;
        const sheet = `${gameKey(game)} ${playerKey(who)}`;
        return [...new Set([typed, ...typed.split(' ')])].flatMap((word) => on(word, who, sheet));
      }
      case 'board-mistyped':
        return onBoard(finding.typed);
      case 'board-assumed':
      case 'board-size':
        return onBoard(formatBoard(finding.board));
      case 'names-alike':
        return [finding.rare, finding.usual].flatMap(onSheet);
      case 'count-mismatch':
      case 'fits-other-board':
      case 'alone-in-game':
      case 'at-two-tables':
      case 'not-own-table':
      case 'seat-guessed':
      case 'sheets-alike':
        return onSheet(finding.who!);
      default:
        return [];
    }
  }

  /** `findings` must be all that the event would have if nothing were confirmed. */
  applyTo(findings: readonly Finding[]): Confirmed {
    const confirmed: Confirmed = { closed: new Map(), used: new Set(), vague: new Map() };
    if (this.#rulings.length === 0) return confirmed;
    const confirmable = findings.filter(canConfirm);
    const ids = new Map(idsOf(confirmable).map((id, index) => [confirmable[index]!, id]));
    const fits = new Map<Ruling, Fit[]>();
    for (const [finding, id] of ids) {
      const byId = (this.#byWord.get(id) ?? []).map((ruling): [Ruling, string] => [ruling, id]);
      for (const [ruling, matter] of [...byId, ...this.#describing(finding)]) {
        entryOf(fits, ruling, () => []).push({ finding, matter });
      }
    }
    for (const ruling of this.#rulings) {
      const fitting = fits.get(ruling) ?? fits.get(this.#book.firstAlike(ruling)) ?? [];
      const matters = new Set(fitting.map(({ matter }) => matter)).size;
      if (matters > 1) confirmed.vague.set(ruling, matters);
      if (matters !== 1) continue;
      confirmed.used.add(ruling);
      for (const { finding } of fitting) confirmed.closed.set(finding, ids.get(finding)!);
    }
    return confirmed;
  }
}
