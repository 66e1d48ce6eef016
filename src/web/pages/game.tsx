import { App, type Venue } from '../game/app.tsx';
import { optionsFrom } from '../game/options.ts';
import { api, mountPage } from '../mount.tsx';

const link = new URLSearchParams(location.search);

const venue: Venue = {
  api,
  store: 'game',
  given: optionsFrom((name) => link.get(name)),
  room: link.get('room')?.toUpperCase(),
  onMove: (room) => history.replaceState(null, '', room ? `?room=${room}` : location.pathname),
};

mountPage((dictionaries) => <App venue={venue} dictionaries={dictionaries} />);
