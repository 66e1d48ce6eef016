import { render } from 'preact';
import { ignoreDoubleTaps } from '../../web/double-taps.ts';
import { DeskClient } from '../web/client.ts';
import { App } from './app.tsx';

ignoreDoubleTaps(document);
render(<App client={new DeskClient('organiser')} />, document.body);
