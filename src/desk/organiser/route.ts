// Which screen is showing. It is kept in the browser's history, so that Back works and a reload stays where it was.
import { useEffect, useState } from 'preact/hooks';
import type { GameLabels } from '../../core/scorer/labels.ts';

export type JudgePart = 'words' | 'people' | 'files';

export type Route =
  | { screen: 'day' | 'queries' | 'standings' | 'draw' | 'projector' | 'typists' | 'history' }
  | { screen: 'papers'; round?: string }
  | { screen: 'judge'; word?: string; game?: GameLabels; part?: JudgePart }
  /** A sheet is named by its short code, which stays the same when a name is corrected. */
  | { screen: 'sheet'; code: string };

const currentRoute = (): Route => history.state ?? { screen: 'day' };

export function useRoute(): [Route, (route: Route) => void] {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  function goTo(next: Route): void {
    history.pushState(next, '');
    setRoute(next);
    scrollTo(0, 0);
  }
  return [route, goTo];
}
