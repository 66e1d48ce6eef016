import { render } from 'preact';
import { DeskClient } from '../desk/client.ts';
import { App } from '../desk/organiser/app.tsx';
import { ignoreDoubleTaps } from '../double-taps.ts';

ignoreDoubleTaps(document);
render(<App client={new DeskClient('organiser')} />, document.body);
