import { render } from 'preact';
import { ignoreDoubleTaps } from '../../web/double-taps.ts';
import { fitAboveKeyboard } from '../../web/keyboard.ts';
import { App } from './app.tsx';
import { Typist } from './typist.ts';

ignoreDoubleTaps(document);
// An iPhone slides the page up to show a field at its foot, though the page then shrinks to fit.
fitAboveKeyboard(document.body, () => scrollTo(0, 0));
document.body.replaceChildren();
render(<App typist={new Typist()} />, document.body);
