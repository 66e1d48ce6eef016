// A draft is a sheet or a board as the typist's page keeps it, from the first keystroke until the desk has confirmed
// it. Drafts are stored in the browser, so their fields must keep their names.
import { entryOf } from '../../core/collections.ts';
import { isValid, type Verdict } from '../../core/scorer/verdict.ts';
import type { DeskSeat, OwnWord, SheetContent } from '../protocol.ts';

/** One press of Save that the desk has not confirmed. It never changes, so that sending it again is a retry. */
export interface Unsent<Content> {
  id: string;
  /** When Save was pressed. Saves are sent in that order. */
  time: number;
  content: Content;
}

export interface Draft<Content> {
  key: string;
  /** For a board, the first seat at its table. */
  seat: DeskSeat;
  /** The revision of the sheet or board that this page last saw at the desk. */
  revision: number;
  /** The saves that the desk has not confirmed, the oldest first. */
  unsent: Unsent<Content>[];
  /** Why the desk refused the last save. */
  refusal?: { isConflict: boolean; message: string };
}

export interface BoardDraft extends Draft<string> {
  faces: string[];
  /** Whether it has changed since Save was last pressed. */
  isChanged: boolean;
  /** Everything that was typed into the grid. It is kept in case it turns out to be the sheet's words. */
  keys: string;
  /** Whether more letters were typed than the board has cells. */
  overflows: boolean;
  /**
   * Whether a word seemed to end in the middle of a row. Someone who is typing a board puts spaces between its rows or
   * between all its letters, if at all.
   */
  hasWordEnd?: boolean;
}

/**
 * `player` is set only for a substitute. Otherwise it is filled in on sending, in case the name has been corrected
 * since.
 */
type SheetToSend = Omit<SheetContent, 'player'> & { player?: string };

export interface SheetDraft extends Draft<SheetToSend> {
  isSecondTyping: boolean;
  /** Whether it is a sheet that was saved earlier, whose words have yet to come from the desk. */
  awaitsContent: boolean;
  fingerprint?: string;
  substitute?: string;
  words: string[];
  confirmed: string[];
  /** The word that is half typed. */
  typing: string;
  /** The word that is being changed, and what is to replace it. */
  retyping?: { index: number; text: string };
  /** The paper's count, as typed. */
  written: string;
  /** Whether it has changed since Save was last pressed. */
  isChanged: boolean;
  /** The verdicts on the words as they were last saved. */
  verdicts?: OwnWord[];
}

/** A second typing has a draft of its own, so that it can show nothing of the first. */
export function draftKey({ code }: DeskSeat, isSecondTyping = false): string {
  return isSecondTyping ? `${code} again` : code;
}

export function blankSheet(seat: DeskSeat, isSecondTyping: boolean, awaitsContent: boolean): SheetDraft {
  const blank = { words: [], confirmed: [], typing: '', written: '', isChanged: false, revision: 0, unsent: [] };
  return { key: draftKey(seat, isSecondTyping), seat, isSecondTyping, awaitsContent, ...blank };
}

/**
 * Each word's verdict, if it is known. Words are matched by their text, as the sheet may have changed since `checked`.
 */
export function verdictsOf(words: readonly string[], checked: readonly OwnWord[] = []): (Verdict | undefined)[] {
  const byTyped = new Map<string, Verdict[]>();
  for (const { typed, verdict } of checked) entryOf(byTyped, typed, () => []).push(verdict);
  return words.map((word) => byTyped.get(word)?.shift());
}

/**
 * The indexes of the invalid words that the typist has not confirmed. A word with a `?` is left for the organiser,
 * since the typist has already said that they can't read it.
 */
export function wordsToAsk({ words, confirmed }: SheetDraft, checked?: readonly OwnWord[]): number[] {
  return verdictsOf(words, checked).flatMap((verdict, index) => {
    const word = words[index]!;
    return verdict && !isValid(verdict) && !word.includes('?') && !confirmed.includes(word) ? [index] : [];
  });
}

/** Whether the draft can be deleted without losing anything. */
export function isFinished(draft: SheetDraft): boolean {
  const isBlank = draft.revision === 0 && draft.words.length === 0 && draft.typing === '';
  const isPending = (draft.isChanged && !isBlank) || draft.unsent.length > 0 || draft.refusal !== undefined;
  return !isPending && wordsToAsk(draft, draft.verdicts).length === 0;
}

/** Whether the draft is saved at the desk, and is kept only so that the typist can be asked about some of its words. */
export function hasOnlyQuestions(draft: SheetDraft): boolean {
  const isSaved = !draft.isChanged && draft.unsent.length === 0 && !draft.refusal;
  return isSaved && wordsToAsk(draft, draft.verdicts).length > 0;
}
