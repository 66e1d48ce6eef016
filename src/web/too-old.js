/**
 * What to tell someone whose browser is too old for the pages, if it is. This keeps to the syntax that the oldest read.
 * @returns {string | undefined}
 */
export function adviceIfTooOld() {
  try {
    // Of all that the pages use, lookbehind came last to Safari, and `toSorted` to Chrome and Firefox.
    // biome-ignore lint/complexity/useRegexLiterals: an old browser would refuse the whole script for a literal
    new RegExp('(?<=a)b');
    [].toSorted();
  } catch (_lacking) {
    return (
      'Update it, or use another phone or computer. Joggle needs Safari 16.4, Chrome or Edge 110, or Firefox 115. ' +
      'On an iPhone or iPad, every browser needs iOS 16.4.'
    );
  }
}
