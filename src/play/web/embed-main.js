// The start of embed.js. In a browser that is too old for the game, <joggle-game> holds a message instead.
import { adviceIfTooOld } from '../../web/too-old.js';

class Notice extends HTMLElement {
  constructor() {
    super();
    this.attachShadow({ mode: 'open' }).textContent = `This browser is too old for Joggle. ${adviceIfTooOld()}`;
  }
}

// The game is in this same file, but its code would fail in such a browser as soon as it was imported.
if (!adviceIfTooOld()) import('./embed.tsx');
else if (!customElements.get('joggle-game')) customElements.define('joggle-game', Notice);
