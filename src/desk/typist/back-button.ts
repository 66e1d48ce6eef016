import { useLayoutEffect } from 'preact/hooks';

const OPEN_SHEET = 'open sheet';

/**
 * Makes the browser's Back call `onBack`, where it would leave the page. All sheets share one entry in the browser's
 * history, so a day's typing does not pile up there.
 */
export function useBackButton(onBack: () => void): void {
  useLayoutEffect(() => {
    if (history.state !== OPEN_SHEET) history.pushState(OPEN_SHEET, '');
    addEventListener('popstate', onBack);
    return () => removeEventListener('popstate', onBack);
  }, []);
}
