import { render } from 'preact';
import { App } from '../desk/typist/app.tsx';
import { fitAboveKeyboard } from '../desk/typist/focus.ts';
import { Typist } from '../desk/typist/typist.ts';
import { ignoreDoubleTaps } from '../double-taps.ts';

ignoreDoubleTaps(document);
fitAboveKeyboard();
document.body.replaceChildren();
render(<App typist={new Typist()} />, document.body);
