import { render } from 'preact';
import { ignoreDoubleTaps } from '../../web/double-taps.ts';
import { App } from './app.tsx';
import { fitAboveKeyboard } from './browser.ts';
import { Typist } from './typist.ts';

ignoreDoubleTaps(document);
fitAboveKeyboard();
document.body.replaceChildren();
render(<App typist={new Typist()} />, document.body);
