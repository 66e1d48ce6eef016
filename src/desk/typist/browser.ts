// Keeps the browser from getting in a typist's way: its focus and its Back button.

import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isField } from '../../web/verbatim.ts';

/** Focuses the field when a letter is typed while no field has the focus, as happens after a click on a button. */
export function useFocusOnTyping(field: RefObject<HTMLInputElement | null>): void {
  useLayoutEffect(() => {
    const redirect = ({ key, target, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (!isField(target) && /^\S$/.test(key) && !ctrlKey && !metaKey) field.current?.focus();
    };
    addEventListener('keydown', redirect);
    return () => removeEventListener('keydown', redirect);
  }, [field]);
}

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
