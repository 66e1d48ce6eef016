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

/**
 * An iPhone's keyboard covers the page without resizing it, so the styles are given the height that is still visible.
 */
export function fitAboveKeyboard(): void {
  const fit = (): void => {
    const { height, scale } = visualViewport!;
    document.body.style.setProperty('--visible-height', `${height * scale}px`);
  };
  visualViewport?.addEventListener('resize', fit);
}
