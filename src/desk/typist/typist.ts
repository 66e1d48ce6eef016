// The state of the typist's page, and everything that can be done to it. The components only show this state.
import { groupBy } from '../../core/collections.ts';
import { gameKey, legKey } from '../../core/scorer/labels.ts';
import type { ApiError } from '../../web/api.ts';
import { recall, recallLatest, remember, rememberLatest } from '../../web/storage.ts';
import {
  type DeskSeat,
  type EventView,
  type MoveSheet,
  PAUSES_MS,
  type ProgressView,
  SEAT_HAS_GONE,
  SEAT_STATES,
} from '../protocol.ts';
import { addressOf, DeskClient, follow, type LiveState } from '../web/client.ts';
import { type BoardDraft, blankSheet, draftKey, hasOnlyQuestions, isFinished, type SheetDraft } from './drafts.ts';
import { KeptValues } from './kept.ts';
import { checkWords, fetchSheet, Outbox } from './outbox.ts';

/** How often to check whether a saved sheet that has words to ask about still has them. */
const CORRECTIONS_PAUSE_MS = 2_000;

export class Typist {
  onChange = (): void => {};
  readonly #changed = (): void => this.onChange();
  readonly client = new DeskClient('typist');
  readonly sheets = new KeptValues<SheetDraft>('sheet', this.#changed);
  readonly boards = new KeptValues<BoardDraft>('board', this.#changed);
  readonly #texts = new KeptValues<string>('text', this.#changed);
  readonly outbox = new Outbox({
    client: this.client,
    sheets: this.sheets,
    boards: this.boards,
    isUpToDate: () => this.#isUpToDate,
    currentSeat: (seat) => this.currentSeat(seat),
    onSaved: (draft) => this.#onSaved(draft),
    onChange: this.#changed,
  });
  /** `null` while the desk has no event, and `undefined` until the desk has answered. */
  event?: EventView | null;
  /** The sheet that this tab saved last. */
  lastSaved = recall<DeskSeat>('typist last saved', 'tab');
  #progress = recall<ProgressView>('typist progress');
  #openKey = recallLatest<string>('typist open');
  #error?: ApiError;
  #isUpToDate = false;
  #following?: AbortController;
  #indexByCode = new Map<string, number>();
  #seatsByGame = new Map<string, DeskSeat[]>();
  /** The codes of the sheets that were saved since the last progress view, which therefore does not show them yet. */
  readonly #justSaved = new Set<string>();

  /** The `legKey` of each leg that this typist has said was played, although it has not begun at the desk. */
  readonly #legsVouchedFor = new Set<string>();

  constructor() {
    this.client.name = recall<string>('typist name') ?? '';
    this.#setEvent(recall<EventView>('typist event'));
    // A new tab reopens the last sheet only if it has unsaved changes, as it may when a phone has closed the old tab.
    if (!recall('typist open', 'tab') && !this.openDraft?.isChanged) this.#openKey = undefined;
    this.#follow();
    // A request that was waiting when the phone was locked, or the network changed, may never be answered.
    for (const eventName of ['online', 'visibilitychange', 'hashchange'])
      addEventListener(eventName, () => this.#follow());
    this.#watchForCorrections();
  }

  #follow(): void {
    this.#following?.abort();
    this.#following = new AbortController();
    const options = { signal: this.#following.signal, pause: PAUSES_MS.progress };
    follow<ProgressView>(this.client, 'progress', (live) => this.#onProgress(live), options);
  }

  async #onProgress({ view, error }: LiveState<ProgressView>): Promise<void> {
    this.#error = error;
    const needsEvent = error ? !error.isWorthRetrying : view?.edition !== this.event?.edition;
    if (needsEvent) {
      this.#isUpToDate = false;
      try {
        this.#setEvent(await this.client.json<EventView | null>('event'));
        remember('typist event', this.event);
      } catch (failure) {
        this.#error = failure as ApiError;
      }
    }
    this.#isUpToDate = !this.#error && view?.edition === this.event?.edition;
    if (this.#isUpToDate) {
      this.#progress = view;
      this.#justSaved.clear();
      remember('typist progress', view);
      this.#forgetSavedBoards();
      this.#refuseDraftsWithNoSeat();
      this.outbox.send();
    }
    this.#changed();
  }

  #setEvent(event: EventView | null | undefined): void {
    this.event = event;
    this.#indexByCode = new Map(event?.seats.map(({ code }, index) => [code, index]));
    this.#seatsByGame = groupBy(event?.seats ?? [], gameKey);
  }

  #onSaved(draft: SheetDraft): void {
    if (!draft.isSecondTyping) this.#justSaved.add(draft.seat.code);
    if (draft.key !== this.#openKey) this.#forgetIfFinished(draft.key);
  }

  #forgetIfFinished(key: string): void {
    const draft = this.sheets.get(key);
    if (draft && isFinished(draft)) this.sheets.set(key, undefined);
  }

  /**
   * Keeps the questions about saved sheets true. A corrected board or a ruling may answer them. And once the organiser
   * has changed the sheet, or closed it for a second typing, the desk would refuse any answer.
   */
  async #watchForCorrections(): Promise<void> {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, CORRECTIONS_PAUSE_MS));
      for (const { key } of this.sheets.all()) await this.#updateQuestions(key);
    }
  }

  async #updateQuestions(key: string): Promise<void> {
    const waitingForAnswers = (): SheetDraft | undefined => {
      const draft = this.sheets.get(key);
      return draft && key !== this.#openKey && hasOnlyQuestions(draft) ? draft : undefined;
    };
    const draft = waitingForAnswers();
    const seat = draft && this.#isUpToDate && this.currentSeat(draft.seat);
    if (!seat) return;
    const requests = [fetchSheet(this.client, seat), checkWords(this.client, seat, draft.words)] as const;
    const [view, checked] = await Promise.all(requests).catch(() => []);
    if (!view || waitingForAnswers()?.revision !== draft.revision) return;
    const isAsSaved = view.mayChange && view.revision === draft.revision;
    this.sheets.change(key, { verdicts: isAsSaved ? checked!.words : undefined });
    this.#forgetIfFinished(key);
  }

  /**
   * Marks as refused each unsaved draft whose seat has left the schedule. The typist then learns of it at once, instead
   * of on saving, and the words are kept until they say where they belong.
   */
  #refuseDraftsWithNoSeat(): void {
    const refusal = { isConflict: true, message: SEAT_HAS_GONE };
    const hasLostSeat = (draft: SheetDraft | BoardDraft): boolean => !draft.refusal && !this.currentSeat(draft.seat);
    for (const { key, isChanged } of this.event ? this.boards.all().filter(hasLostSeat) : []) {
      if (isChanged) this.boards.change(key, { refusal });
    }
    for (const { key, isChanged, revision } of this.event ? this.sheets.all().filter(hasLostSeat) : []) {
      if (isChanged || (key === this.#openKey && revision === 0)) this.sheets.change(key, { refusal });
    }
  }

  #forgetSavedBoards(): void {
    for (const { key, seat, isChanged, unsent, refusal } of this.boards.all()) {
      if (!isChanged && unsent.length === 0 && !refusal && this.#deskHasBoard(seat)) this.boards.set(key, undefined);
    }
  }

  /** Why the desk is out of reach, if it is. */
  get error(): ApiError | undefined {
    return this.#error ?? this.outbox.error;
  }

  /** It changes whenever anything changes at the desk. */
  get deskVersion(): string | undefined {
    return this.#progress?.version;
  }

  get name(): string {
    return this.client.name;
  }

  set name(name: string) {
    this.client.name = name;
    remember('typist name', name);
    this.#changed();
  }

  /**
   * Stray words are those typed while no sheet was open, or taken off the wrong sheet. They are kept until the typist
   * adds them to a sheet or discards them.
   */
  get strayText(): string {
    return this.#texts.get('stray') ?? '';
  }

  keepStray(text: string): void {
    this.#texts.set('stray', `${this.strayText} ${text}`.trim());
  }

  dropStray(): void {
    this.#texts.set('stray', undefined);
  }

  seatWithCode(typed: string): DeskSeat | undefined {
    return this.event?.seats[this.#indexByCode.get(typed.trim().toUpperCase()) ?? -1];
  }

  /**
   * The same seat in the current event, with any corrected names. A seat of another event or an earlier draw has none.
   */
  currentSeat(seat: DeskSeat): DeskSeat | undefined {
    const current = this.seatWithCode(seat.code);
    return current && gameKey(current) === gameKey(seat) ? current : undefined;
  }

  seatsAtTable(seat: DeskSeat): DeskSeat[] {
    return this.#seatsByGame.get(gameKey(seat)) ?? [];
  }

  #progressOf({ code }: DeskSeat, field: 'states' | 'boards'): string {
    const progress = this.#progress?.edition === this.event?.edition ? this.#progress : undefined;
    return progress?.[field][this.#indexByCode.get(code) ?? -1] ?? SEAT_STATES.missing;
  }

  /** One of `SEAT_STATES`. */
  stateOf(seat: DeskSeat): string {
    return this.#justSaved.has(seat.code) ? SEAT_STATES.own : this.#progressOf(seat, 'states');
  }

  /** Whether to ask before a sheet is saved for this seat, because its leg has not begun. */
  isLegInDoubt(seat: DeskSeat): boolean {
    const key = legKey(seat);
    // The progress that an earlier release stored in this browser lacks `toCome`.
    return Boolean(this.#progress?.toCome?.includes(key)) && !this.#legsVouchedFor.has(key);
  }

  vouchForLeg(seat: DeskSeat): void {
    this.#legsVouchedFor.add(legKey(seat));
    this.#changed();
  }

  draftOf(seat: DeskSeat): SheetDraft | undefined {
    return this.sheets.get(draftKey(seat, this.stateOf(seat) === SEAT_STATES.wantedAgain));
  }

  boardKey(seat: DeskSeat): string {
    return (this.seatsAtTable(seat)[0] ?? seat).code;
  }

  #deskHasBoard(seat: DeskSeat): boolean {
    return this.#progressOf(seat, 'boards') === SEAT_STATES.typed;
  }

  needsBoard(seat: DeskSeat): boolean {
    const draft = this.boards.get(this.boardKey(seat));
    const isSavedHere = draft !== undefined && !draft.isChanged;
    return !this.event?.rolled && !this.#deskHasBoard(seat) && !isSavedHere;
  }

  /** The sheet that this tab shows. */
  get openDraft(): SheetDraft | undefined {
    return this.sheets.get(this.#openKey ?? '');
  }

  /** Opens the seat's sheet. If it can't be opened, this gives the reason. */
  open(seat: DeskSeat): string | undefined {
    const state = this.stateOf(seat);
    let draft = this.draftOf(seat);
    if (!draft) {
      if (state === SEAT_STATES.typed) return `Someone else has typed the sheet of ${seat.player}. Take the next one.`;
      if (state === SEAT_STATES.forfeited) return `The game of ${seat.player} is forfeited. Ask the organiser.`;
      draft = blankSheet(seat, state === SEAT_STATES.wantedAgain, state === SEAT_STATES.own);
      this.sheets.set(draft.key, draft);
    }
    this.show(draft.key);
    return undefined;
  }

  /** Shows the draft with this key or, if there is no key, the list of sheets to choose from. */
  show(key: string | undefined): void {
    if (this.#openKey && this.#openKey !== key) this.#forgetIfFinished(this.#openKey);
    this.#openKey = key;
    rememberLatest('typist open', key ?? '');
    this.#changed();
  }

  /** Gives up the open sheet's draft. */
  discard(key: string): void {
    this.sheets.set(key, undefined);
    this.show(undefined);
  }

  /** For words that were typed on the wrong sheet. They are kept as stray words, to be added to the right one. */
  moveWordsToStray({ key, words, typing }: SheetDraft): void {
    this.keepStray([...words, typing].join(' '));
    this.discard(key);
  }

  /**
   * Moves a saved sheet to another seat and opens it there, so that its words are checked on that table's board. With
   * no `to`, the sheet is withdrawn. Unlike a save, this needs the desk at once, and throws an `ApiError` without it.
   */
  async move(
    { key, revision }: SheetDraft,
    from: DeskSeat,
    to: DeskSeat | undefined,
    withBoard: boolean,
  ): Promise<void> {
    const body: MoveSheet = { from: addressOf(from), to: to && addressOf(to), revision, withBoard };
    await this.client.json('move-sheet', body);
    this.#justSaved.delete(from.code);
    this.discard(key);
    if (!to) return;
    this.#justSaved.add(to.code);
    this.open(to);
  }

  /** Goes on to the next sheet while this one is sent. */
  leaveSaved(seat: DeskSeat): void {
    this.lastSaved = seat;
    remember('typist last saved', seat, 'tab');
    this.show(undefined);
    this.outbox.send();
  }
}
