// The first tap of a double tap often changes what is under the finger, so the second would press something that nobody
// chose. Every page therefore ignores the second tap, except on a control that is made for quick taps.

/** How soon after a finger lifts, and how near in pixels, its next tap is the second of a pair. */
const SOON_MS = 400;
const NEAR_FOR_FINGER = 30;
const NEAR_FOR_MOUSE = 4;

/** Fields, in which a double tap selects a word or steps a number, and any control that has `data-quick-taps`. */
const TAKES_QUICK_TAPS = '[data-quick-taps], textarea, input:not([type=checkbox], [type=radio], [type=file])';
const FOCUSES_OR_OPENS = 'button, input, select, textarea';

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

/** Ignores the second tap or click of each pair inside `root`, until `signal` says to stop. Keys are never ignored. */
export function ignoreDoubleTaps(root: EventTarget, signal?: AbortSignal): void {
  let lastTap: { click: MouseEvent; quickControl: Element | null } | undefined;
  let isSecondTouch = false;

  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    hear: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, hear as EventListener, { capture: true, signal });
  const isMeant = (event: Event): boolean => {
    const control = closest(event, TAKES_QUICK_TAPS);
    return control !== null && control === lastTap?.quickControl;
  };
  // `detail` counts a mouse's clicks, at the speed that its owner has set. Not every phone counts taps there.
  const isSlip = (event: MouseEvent): boolean => (event.detail > 1 || isSecondTouch) && !isMeant(event);

  function followsLastTap({ timeStamp, clientX, clientY, pointerType }: PointerEvent): boolean {
    if (!lastTap || timeStamp - lastTap.click.timeStamp > SOON_MS) return false;
    const distance = Math.hypot(clientX - lastTap.click.clientX, clientY - lastTap.click.clientY);
    return distance <= (pointerType === 'mouse' ? NEAR_FOR_MOUSE : NEAR_FOR_FINGER);
  }

  listen('pointerdown', (event) => {
    const isSecond = followsLastTap(event);
    isSecondTouch = isSecond && event.pointerType !== 'mouse';
    // The game's cubes do not wait for a click.
    if (isSecond && !isMeant(event)) event.stopPropagation();
  });
  listen('mousedown', (event) => {
    if (isSlip(event) && closest(event, FOCUSES_OR_OPENS)) event.preventDefault();
  });
  listen('click', (click) => {
    // A key or a script made this click.
    if (click.detail === 0) return;
    if (isSlip(click)) {
      click.preventDefault();
      click.stopPropagation();
      lastTap = { click, quickControl: null };
    } else lastTap = { click, quickControl: closest(click, TAKES_QUICK_TAPS) };
  });
  // Two taps with typing between them are no pair.
  listen('beforeinput', () => {
    lastTap = undefined;
  });
}
