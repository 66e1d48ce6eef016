// Runs first on every page. A browser that is too old for the page's own script gets a message in place of the page.
// It is neither bundled nor compiled, and keeps to the syntax that the oldest browsers read.
try {
  // Of all that the pages use, lookbehind came last to Safari, and `toSorted` to Chrome and Firefox.
  // biome-ignore lint/complexity/useRegexLiterals: an old browser would refuse the whole script for a literal
  new RegExp('(?<=a)b');
  [].toSorted();
} catch (_lacking) {
  document.body.innerHTML =
    '<main style="padding:1em"><h1>This browser is too old for Joggle</h1>' +
    '<p>Update it, or use another phone or computer. Joggle needs Safari 16.4, Chrome or Edge 110, or Firefox 115. ' +
    'On an iPhone or iPad, every browser needs iOS 16.4.</p></main>';
  // This keeps the page's own script from running.
  window.stop();
}
