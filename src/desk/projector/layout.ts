// What the projector's page does in the browser. The source text of these functions is copied into the file that `score
// --watch` writes, so they must not use anything from outside their own bodies.

/** The page to show, from 0, after so many milliseconds. */
export function pageAt(milliseconds: number, pages: number): number {
  // Long enough to find one's own name in a list of twenty.
  const secondsAPage = 10;
  return Math.floor(milliseconds / 1000 / secondsAPage) % pages;
}

/** Sets the text of each `.fit` box smaller until all of it shows. A name is never cut short. */
export function fitText(root: Element): void {
  const step = 0.92;
  const smallest = 0.1;
  // Down to this size, smaller type reads better than a word that is broken over two lines.
  const breaksWordsBelow = 0.5;
  let boxes = [...root.querySelectorAll<HTMLElement>('.fit')];
  for (let scale = 1; boxes.length > 0 && scale > smallest; scale *= step) {
    for (const { style } of boxes) {
      style.setProperty('--scale', String(scale));
      style.overflowWrap = scale < breaksWordsBelow ? 'anywhere' : '';
    }
    boxes = boxes.filter((box) => {
      const text = box.firstElementChild as HTMLElement;
      return text.offsetHeight > box.clientHeight || text.scrollWidth > box.clientWidth;
    });
  }
}
