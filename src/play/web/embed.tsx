// Defines <joggle-game>. Its shadow root and its own reset keep styles from passing in or out.
import { render } from 'preact';
import { Api } from '../../web/api.ts';
import { ignoreDoubleTaps } from '../../web/double-taps.ts';
import { Connected } from '../../web/mount.tsx';
import { recall, remember } from '../../web/storage.ts';
import game from '../../web/styles/game.css';
import theme from '../../web/styles/theme.css';
import tray from '../../web/styles/tray.css';
import { App, type Venue } from './app.tsx';
import { HasAttention } from './attention.ts';
import { optionsFrom } from './options.ts';

const TAG = 'joggle-game';

// A script that was loaded as a module is not told its own element.
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const api = new Api(new URL('.', (script as HTMLScriptElement).src).href);

// The game lays itself out by its own width, so its content gives it none. A parent that sizes itself by its content, as
// a flex or centred grid does, is given a width to aim for, and may shrink it to 300 pixels, which still fits a board.
const FRAME = `
  :host { display: block; min-width: min(300px, 100%); max-width: 100%; }
  :host([hidden]) { display: none; }
  .reset { all: initial; display: grid; grid-template-columns: minmax(0, 1fr); }
  .joggle { contain-intrinsic-inline-size: 800px; padding: 16px; border-radius: 16px; outline: none; }
`;
const styles = new CSSStyleSheet();
styles.replaceSync(FRAME + theme + tray + game);

/** The page needs these keys to close a dialog that holds the game, or to keep the focus inside one. */
const KEYS_FOR_THE_PAGE = ['Escape', 'Tab'];

/** Outside the shadow root, a key seems to come from this element and not from a field, so shortcuts would act on it. */
function keepKeyFromPage(event: Event): void {
  if (!KEYS_FOR_THE_PAGE.includes((event as KeyboardEvent).key)) event.stopPropagation();
}

class JoggleGame extends HTMLElement {
  readonly #root = this.attachShadow({ mode: 'open' });
  #listening?: AbortController;
  /** Whether the visitor last touched or focused the game, and not the rest of the page. */
  #isInUse = false;

  /**
   * When the focused control is removed, as the word field is when time ends, the browser focuses the page's body. The
   * player may still be typing, and those keys are meant for the game.
   */
  #isKeyAfterLostFocus({ type, target }: Event): boolean {
    return type === 'keydown' && this.#isInUse && target === document.body;
  }

  #takeFocusBack(keydown: Event): void {
    this.#root.querySelector<HTMLElement>('.joggle')!.focus({ preventScroll: true });
    keepKeyFromPage(keydown);
  }

  #listen(): void {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const onPageEvent = (event: Event): void => {
      if (this.#isKeyAfterLostFocus(event)) this.#takeFocusBack(event);
      else this.#isInUse = event.composedPath().includes(this);
    };
    for (const type of ['pointerdown', 'focusin', 'keydown', 'wheel']) {
      document.addEventListener(type, onPageEvent, { capture: true, passive: true, signal });
    }
    for (const type of ['keydown', 'keypress', 'keyup']) this.#root.addEventListener(type, keepKeyFromPage, { signal });
    ignoreDoubleTaps(this.#root, signal);
  }

  connectedCallback(): void {
    const given = optionsFrom((name) => this.getAttribute(name));
    // Each element of each page keeps its own game, until its attributes change.
    const store = `embed ${location.pathname} ${[...document.querySelectorAll(TAG)].indexOf(this)} ${JSON.stringify(given)}`;
    const onMove = (room?: string): void => remember(`${store} room`, room, 'tab');
    const venue: Venue = { api, store, given, embedded: true, room: recall(`${store} room`, 'tab'), onMove };
    this.#root.adoptedStyleSheets = [styles];
    this.#listen();
    // With a tabIndex, a click on any part of the game brings the keys to it.
    render(
      <div class="reset">
        <div class="joggle" lang="en" tabIndex={-1}>
          <HasAttention.Provider value={() => this.#isInUse}>
            <Connected api={api}>{(dictionaries) => <App venue={venue} dictionaries={dictionaries} />}</Connected>
          </HasAttention.Provider>
        </div>
      </div>,
      this.#root,
    );
  }

  disconnectedCallback(): void {
    this.#listening?.abort();
    render(null, this.#root);
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, JoggleGame);
