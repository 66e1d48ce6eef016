// Defines <joggle-game>. Its shadow root and its own reset keep styles from passing in or out.
import { render } from 'preact';
import { Api } from '../api.ts';
import { Connected } from '../connected.tsx';
import { App, type Venue } from '../game/app.tsx';
import { optionsFrom } from '../game/options.ts';
import { recall, remember } from '../storage.ts';
import game from '../styles/game.css';
import theme from '../styles/theme.css';
import tray from '../styles/tray.css';

const TAG = 'joggle-game';

// A script that was loaded as a module is not told its own element.
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const api = new Api(new URL('.', (script as HTMLScriptElement).src).href);

const styles = new CSSStyleSheet();
styles.replaceSync(
  `:host { display: block; } .reset { all: initial; display: block; } .joggle { padding: 16px; border-radius: 16px; }${theme}${tray}${game}`,
);

class JoggleGame extends HTMLElement {
  readonly #root = this.attachShadow({ mode: 'open' });

  connectedCallback(): void {
    const given = optionsFrom((name) => this.getAttribute(name));
    // Each element of each page keeps its own game, until its attributes change.
    const store = `embed ${location.pathname} ${[...document.querySelectorAll(TAG)].indexOf(this)} ${JSON.stringify(given)}`;
    const onMove = (room?: string): void => remember(`${store} room`, room, 'tab');
    const venue: Venue = { api, store, given, embedded: true, room: recall(`${store} room`, 'tab'), onMove };
    this.#root.adoptedStyleSheets = [styles];
    render(
      <div class="reset">
        <div class="joggle" lang="en">
          <Connected api={api}>{(dictionaries) => <App venue={venue} dictionaries={dictionaries} />}</Connected>
        </div>
      </div>,
      this.#root,
    );
  }

  disconnectedCallback(): void {
    render(null, this.#root);
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, JoggleGame);
