// The Score, Solve and Play pages in one file. The part of the address after the # says which one is shown.
import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { GamePage } from '../../play/web/page.tsx';
import type { PageProps } from '../../web/api.ts';
import { mountPage } from '../../web/mount.tsx';
import { ScorePage } from '../score/page.tsx';
import { SolvePage } from '../solve/page.tsx';
import { StandaloneApi } from './backend.ts';

const OTHER_PAGES: Record<string, FunctionComponent<PageProps>> = { '#solve': SolvePage, '#play': GamePage };

const chosenPage = (): string => (location.hash in OTHER_PAGES ? location.hash : '#score');

function Pages(props: PageProps): JSX.Element {
  const [moves, onMove] = useReducer<number, unknown>((count) => count + 1, 0);
  const chosen = chosenPage();
  useEffect(() => {
    // Left to itself, a link would carry along the query of the page that is being left, such as ?board=.
    function follow(event: MouseEvent): void {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const { hash } = event.currentTarget as HTMLAnchorElement;
      if (hash === chosenPage()) return;
      history.pushState(null, '', location.pathname + hash);
      onMove(event);
    }
    for (const link of document.querySelectorAll<HTMLAnchorElement>('header a')) link.onclick = follow;
    // There is no `hashchange` between two addresses that also differ in their query.
    addEventListener('popstate', onMove);
  }, []);
  useEffect(() => {
    for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
      link.ariaCurrent = link.hash === chosen ? 'page' : null;
    }
  }, [chosen]);
  const OtherPage = OTHER_PAGES[chosen];
  // The Score page is only hidden, so that it keeps its files while the user visits another page.
  return (
    <>
      <div class="page" hidden={OtherPage !== undefined}>
        <ScorePage {...props} />
      </div>
      {OtherPage && <OtherPage key={moves} {...props} />}
    </>
  );
}

mountPage(Pages, new StandaloneApi(document.querySelector('#worker')!.textContent!));
