/** With no more than this height in sight, as above a phone's keyboard, a page must save room. */
const SHORT = 520;

/**
 * An iPhone's keyboard covers the page without resizing it, so no media query sees it. This gives the element's styles
 * `--visible-height`, and `data-short` if that is small. It then calls `onResize`, unless the user has zoomed in.
 * The function that it returns stops this.
 */
export function fitAboveKeyboard(element: HTMLElement, onResize: () => void): () => void {
  const viewport = visualViewport!;
  function fit(event?: Event): void {
    const height = viewport.height * viewport.scale;
    element.style.setProperty('--visible-height', `${height}px`);
    element.toggleAttribute('data-short', height <= SHORT);
    if (event && viewport.scale <= 1) onResize();
  }
  fit();
  viewport.addEventListener('resize', fit);
  return () => viewport.removeEventListener('resize', fit);
}
