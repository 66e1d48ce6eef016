// The Score, Solve and Play pages in one file. The part of the address after the # says which one is shown.
import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GamePage } from '../../play/web/page.tsx';
import type { PageProps } from '../../web/api.ts';
import { mountPage } from '../../web/mount.tsx';
import { ScorePage } from '../score/page.tsx';
import { SolvePage } from '../solve/page.tsx';
import { StandaloneApi } from './backend.ts';

const OTHER_PAGES: Record<string, FunctionComponent<PageProps>> = { '#solve': SolvePage, '#play': GamePage };

const chosenPage = (): string => (location.hash in OTHER_PAGES ? location.hash : '#score');

function Pages(props: PageProps): JSX.Element {
  const [chosen, setChosen] = useState(chosenPage);
  useEffect(() => {
    const onHashChange = (): void => {
      // The query in the address, such as ?board=, belongs to the page that is being left.
      history.replaceState(null, '', location.pathname + location.hash);
      setChosen(chosenPage());
    };
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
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
      {OtherPage && <OtherPage {...props} />}
    </>
  );
}

mountPage(Pages, new StandaloneApi(document.querySelector('#worker')!.textContent!));
