// Hooks for the requests that an open sheet makes: fetching it, checking its words, and saying that it is being typed.

import { useEffect } from 'preact/hooks';
import { useAnswer } from '../../web/use-request.ts';
import { type CheckedSheet, DESK_LIMITS, type DeskSeat, type PutTyping, type SheetView } from '../protocol.ts';
import { addressOf } from '../web/client.ts';
import { checkWords, fetchSheet } from './outbox.ts';
import type { Typist } from './typist.ts';

/** Often enough that the sheet still counts as being typed if one message is lost. */
const SAY_TYPING_EVERY_MS = (1000 * DESK_LIMITS.typingSeconds) / 3;

/** The sheet and its board, kept as the desk has them. */
export function useSheetView(typist: Typist, seat: DeskSeat): SheetView | undefined {
  return useAnswer('sheet', typist.deskVersion, () => fetchSheet(typist.client, seat)).value;
}

/** The words are checked again whenever they change, or `board` does. */
export function useCheck(
  typist: Typist,
  seat: DeskSeat,
  words: string[],
  board?: string | null,
): CheckedSheet | undefined {
  return useAnswer('check', JSON.stringify([words, board]), () => checkWords(typist.client, seat, words)).value;
}

/** Lets the organiser and the other typists see that the sheet is taken. */
export function useSayTyping({ client }: Typist, seat: DeskSeat): void {
  useEffect(() => {
    const say = (typing: boolean): void => {
      const body: PutTyping = { ...addressOf(seat), typing };
      // A failure is ignored: nothing is lost, and another part of the page says when the desk does not answer.
      client.json('typing', body, { method: 'PUT' }).catch(() => {});
    };
    say(true);
    const timer = setInterval(() => document.hidden || say(true), SAY_TYPING_EVERY_MS);
    return () => {
      clearInterval(timer);
      say(false);
    };
  }, [client, seat.code]);
}
