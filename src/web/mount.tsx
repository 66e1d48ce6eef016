import { type ComponentChildren, render } from 'preact';
import { Api, type DictionaryInfo } from './api.ts';
import { Connected } from './connected.tsx';

/** The server of the page itself, wherever its app is mounted. */
export const api = new Api(new URL('.', location.href).href);

export function mountPage(page: (dictionaries: DictionaryInfo[]) => ComponentChildren): void {
  render(<Connected api={api}>{page}</Connected>, document.querySelector('main')!);
}
