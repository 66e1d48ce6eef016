// Sends the saves made on this page to the desk, in order. Each is sent again until the desk accepts or refuses it.

import { MAX_WORD_LENGTH } from '../../core/letters/letters.ts';
import { randomCode } from '../../core/random.ts';
import { labelsOf } from '../../core/scorer/labels.ts';
import { ApiError, RETRY_AFTER_MS } from '../../web/api.ts';
import type { CheckedSheet } from '../protocol.ts';
import {
  type DeskSeat,
  type PutBoard,
  type PutSecondTyping,
  type PutSheet,
  type SavedSheet,
  SEAT_HAS_GONE,
  type SheetView,
} from '../protocol.ts';
import { addressOf, type DeskClient, withQuery } from '../web/client.ts';
import type { BoardDraft, Draft, SheetDraft, Unsent } from './drafts.ts';
import type { KeptValues } from './kept.ts';

export function fetchSheet(client: DeskClient, seat: DeskSeat): Promise<SheetView> {
  return client.json(withQuery('sheet', { ...addressOf(seat) }));
}

export function newUnsent<Content>(content: Content): Unsent<Content> {
  return { id: randomCode(8), time: Date.now(), content };
}

/** What the outbox needs from the rest of the page. */
interface OutboxHost {
  client: DeskClient;
  sheets: KeptValues<SheetDraft>;
  boards: KeptValues<BoardDraft>;
  /** Whether the desk is answering, and the page has its current event. */
  isUpToDate(): boolean;
  /** See `Typist.currentSeat`. */
  currentSeat(seat: DeskSeat): DeskSeat | undefined;
  onSaved(draft: SheetDraft): void;
  onChange(): void;
}

export class Outbox {
  /** Why the oldest save has not gone through yet. */
  error?: ApiError;
  #isSending = false;
  readonly #host: OutboxHost;

  constructor(host: OutboxHost) {
    this.#host = host;
    setInterval(() => this.send(), RETRY_AFTER_MS);
  }

  async send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    const errorBefore = this.error;
    try {
      for (let next = this.#next(); next && this.#host.isUpToDate(); next = this.#next()) await next();
      this.error = undefined;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.error = error;
    } finally {
      this.#isSending = false;
      if (this.error !== errorBefore) this.#host.onChange();
    }
  }

  #next(): (() => Promise<void>) | undefined {
    const { boards, sheets } = this.#host;
    const waiting = [
      ...boards.all().map((draft) => ({ draft, send: () => this.#sendOldest(boards, draft, this.#putBoard) })),
      ...sheets.all().map((draft) => ({ draft, send: () => this.#sendOldest(sheets, draft, this.#putSheet) })),
    ].filter(({ draft }) => draft.unsent.length > 0);
    return waiting.sort((a, b) => a.draft.unsent[0]!.time - b.draft.unsent[0]!.time)[0]?.send;
  }

  /** Sends a draft's oldest save, and notes the answer. It throws if the same save is to be tried again later. */
  async #sendOldest<D extends BoardDraft | SheetDraft>(
    kept: KeptValues<D>,
    draft: D,
    put: (draft: D, seat: DeskSeat) => Promise<Partial<D>>,
  ): Promise<void> {
    let fromAnswer: Partial<D> = {};
    let refusal: Draft<unknown>['refusal'];
    try {
      const seat = this.#host.currentSeat(draft.seat);
      if (seat) fromAnswer = await put(draft, seat);
      else refusal = { isConflict: true, message: SEAT_HAS_GONE };
    } catch (error) {
      if (!(error instanceof ApiError) || error.isWorthRetrying) throw error;
      refusal = { isConflict: error.status === 409 || error.status === 403, message: error.message };
    }
    const latest = kept.get(draft.key);
    // Another tab may have sent the same save, and have had its answer first.
    if (!latest || latest.unsent[0]?.id !== draft.unsent[0]!.id) return;
    const settled = { ...latest, ...fromAnswer, refusal, unsent: refusal ? [] : latest.unsent.slice(1) };
    kept.set(draft.key, settled);
    if (!refusal && 'words' in settled) this.#host.onSaved(settled as SheetDraft);
  }

  readonly #putBoard = (draft: BoardDraft, seat: DeskSeat): Promise<Partial<BoardDraft>> =>
    this.#putRetryingIfEmpty(
      draft.revision,
      async (revision) => {
        const body: PutBoard = { ...labelsOf(seat), code: seat.code, board: draft.unsent[0]!.content, revision };
        const saved = await this.#host.client.json<{ revision: number }>('board', body, { method: 'PUT' });
        return { revision: saved.revision };
      },
      async () => (await fetchSheet(this.#host.client, seat)).board,
    );

  readonly #putSheet = async (draft: SheetDraft, seat: DeskSeat): Promise<Partial<SheetDraft>> => {
    const { client } = this.#host;
    const sheet: PutSecondTyping = { ...addressOf(seat), ...draft.unsent[0]!.content };
    if (draft.isSecondTyping) {
      await client.json('second-typing', sheet, { method: 'PUT' });
      return {};
    }
    return this.#putRetryingIfEmpty(
      draft.revision,
      async (revision) => {
        const body: PutSheet = { ...sheet, revision, fingerprint: draft.fingerprint };
        const saved = await client.json<SavedSheet>('sheet', body, { method: 'PUT' });
        return { revision: saved.revision, fingerprint: undefined, verdicts: saved.words };
      },
      () => fetchSheet(client, seat),
    );
  };

  /**
   * Saves with `put`, and tries once more if a first typing is refused although the desk has nothing there. That can
   * happen after an undo: the sheet or board may then be empty but past revision 0, which a page that was offline could
   * not know.
   */
  async #putRetryingIfEmpty<T>(
    revision: number,
    put: (revision: number) => Promise<T>,
    fetchCurrent: () => Promise<Pick<SheetView, 'revision' | 'typedBy' | 'mayChange'>>,
  ): Promise<T> {
    try {
      return await put(revision);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409 || revision !== 0) throw error;
      const atDesk = await fetchCurrent();
      if (atDesk.typedBy !== null || !atDesk.mayChange) throw error;
      return put(atDesk.revision);
    }
  }
}

export function checkWords(client: DeskClient, seat: DeskSeat, words: string[]): Promise<CheckedSheet> {
  // The desk would refuse the whole request over one word that is too long.
  const body = { ...addressOf(seat), words: words.filter(({ length }) => length <= MAX_WORD_LENGTH) };
  return client.json('check', body);
}
