// What every screen of the organiser's page is given, and the hooks by which it reads, edits and remembers.

import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { recall, recallLatest, remember, rememberLatest } from '../../web/storage.ts';
import { type Answer, useAnswer } from '../../web/use-request.ts';
import type { EditAnswer } from '../actions/effects.ts';
import type { EventView, Overview } from '../protocol.ts';
import type { DeskClient } from '../web/client.ts';
import { askFirst } from './ask-first.tsx';
import type { Route } from './route.ts';

/** The overview of a folder that has an event. */
export type EventOverview = Overview & Required<Omit<Overview, 'fault'>>;

/** A message that says what has just been done, with the number of its edit if that can be undone. */
export interface DoneMessage {
  text: string;
  number?: number;
}

export interface Desk {
  client: DeskClient;
  overview: EventOverview;
  event: EventView;
  /** What to add to this computer's time to get the desk's, in milliseconds. */
  clockOffset: number;
  goTo(route: Route): void;
  showDone(done: DoneMessage | undefined): void;
}

export const DeskContext = createContext<Desk | undefined>(undefined);

export function useDesk(): Desk {
  return useContext(DeskContext)!;
}

/** Makes an edit, after asking if it would take away typed work. */
export async function postEdit(client: DeskClient, path: string, body: object): Promise<EditAnswer> {
  const answer = await client.json<EditAnswer>(`${path}?ask=first`, body);
  if (!answer.question) return answer;
  await askFirst([answer.question, ...answer.effects]);
  return client.json<EditAnswer>(path, body);
}

export function withEffects(text: string, { effects }: EditAnswer): string {
  return `${text} ${effects.join(' ') || 'No points or ranks change.'}`;
}

/** Gives a function that makes an edit, and then shows `text` and what the edit did, with an Undo button. */
export function useEdit(): (path: string, body: object, text: string) => Promise<void> {
  const { client, showDone } = useDesk();
  return async (path, body, text) => {
    const answer = await postEdit(client, path, body);
    showDone({ text: withEffects(text, answer), number: answer.number });
  };
}

/** Fetches `path`, and again whenever `version` changes. A refusal takes the place of the earlier answer. */
export function useFetched<T>(client: DeskClient, path: string | undefined, version: unknown): Answer<T> {
  const { value, error } = useAnswer(path, version, () => client.json<T>(path!));
  return error ? { error } : { value };
}

/**
 * State that is stored for this tab, so that it survives a reload or a visit to another screen. A component must not
 * change the `name` that it passes.
 */
export function useTabState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => recall<T>(`organiser ${name}`, 'tab') ?? initial);
  function keep(next: T): void {
    remember(`organiser ${name}`, next, 'tab');
    setValue(next);
  }
  return [value, keep];
}

/** What is typed and not saved yet. It is like `useTabState`, but is still there after the tab has been closed. */
export function useDraft<T>(name: string): [T | undefined, (draft: T | undefined) => void] {
  const [draft, setDraft] = useState(() => recallLatest<T>(`organiser ${name}`));
  function keep(next: T | undefined): void {
    rememberLatest(`organiser ${name}`, next);
    setDraft(next);
  }
  return [draft, keep];
}
