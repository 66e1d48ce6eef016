import { type FunctionComponent, render } from 'preact';
import { Api, type PageProps } from './api.ts';
import { Connected } from './connected.tsx';
import { ignoreDoubleTaps } from './double-taps.ts';

/** Shows a page in `<main>`. By default it calls the server that it came from, under the same path. */
export function mountPage(Page: FunctionComponent<PageProps>, api = new Api(new URL('.', location.href).href)): void {
  ignoreDoubleTaps(document);
  render(
    <Connected api={api}>{(dictionaries) => <Page api={api} dictionaries={dictionaries} />}</Connected>,
    document.querySelector('main')!,
  );
}
