import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PageProps } from '../../web/api.ts';
import { App, type Venue } from './app.tsx';
import { optionsFrom } from './options.ts';

export function GamePage({ api, dictionaries }: PageProps): JSX.Element {
  const [venue] = useState((): Venue => {
    const link = new URLSearchParams(location.search);
    return {
      api,
      store: 'game',
      given: optionsFrom((name) => link.get(name)),
      room: api.hasServer ? link.get('room')?.toUpperCase() : undefined,
      onMove: (room) => history.replaceState(null, '', room ? `?room=${room}` : location.pathname + location.hash),
    };
  });
  return <App venue={venue} dictionaries={dictionaries} />;
}
