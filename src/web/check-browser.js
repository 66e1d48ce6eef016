// Runs first on every page. A browser that is too old for the page's own script gets a message in place of the page.
import { adviceIfTooOld } from './too-old.js';

if (adviceIfTooOld()) {
  document.body.innerHTML = `<main style="padding:1em"><h1>This browser is too old for Joggle</h1><p>${adviceIfTooOld()}</p></main>`;
  // This keeps the page's own script from running.
  window.stop();
}
