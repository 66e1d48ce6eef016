// Chooses among the game's screens: the options, a game alone, a room, and the result of an earlier room's game.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { randomCode } from '../../core/random.ts';
import type { Api, DictionaryInfo } from '../../web/api.ts';
import { recall, remember, rememberLatest } from '../../web/storage.ts';
import { useRequest } from '../../web/use-request.ts';
import { newRoomCode, type RoomResult, type RoomSettings } from '../rooms/protocol.ts';
import { asItWasLeft, gameToResume, noteLeaving, notePresence } from './current-game.ts';
import { caughtUp, recentGame, recentRoomResult, record } from './history.ts';
import type { KeptGame } from './kept-game.ts';
import { FRESH_SCREEN } from './kept-game.ts';
import { boardLink, forNewBoard, type Options, roomSettingsOf } from './options.ts';
import { RoomDoor, roomSettingsStore } from './room-door.tsx';
import { RoomResultScreen } from './room-result.tsx';
import { Setup } from './setup.tsx';
import { SoloScreen } from './solo.tsx';
import { startSolo } from './start-solo.ts';

/** Where the game is shown: on the server's own page, or embedded in another. */
export interface Venue {
  api: Api;
  /** The name under which its current game is stored. */
  store: string;
  /** The options in the page's link or the element's attributes. */
  given: Options;
  /** An element keeps its attributes for good, so unlike a link they don't ask for a new game. */
  embedded?: boolean;
  /** The code of the room to go to. */
  room?: string;
  /** Called when the player enters a room, or moves on from what the link asked for. */
  onMove(room?: string): void;
}

interface ChosenRoom {
  code: string;
  /** Only for the player who makes the room. */
  create?: RoomSettings;
}

export function App({ venue, dictionaries }: { venue: Venue; dictionaries: DictionaryInfo[] }): JSX.Element {
  const { api, store, given } = venue;
  const [current, setCurrent] = useState(() => gameToResume(store, venue.embedded ? {} : given));
  const [options, setOptions] = useState(() =>
    Object.keys(given).length > 0 ? given : (recall<Options>('options') ?? {}),
  );
  const [room, setRoom] = useState<ChosenRoom | undefined>(() =>
    venue.room ? { code: venue.room, create: recall(roomSettingsStore(venue.room), 'tab') } : undefined,
  );
  const [roomResult, setRoomResult] = useState<RoomResult>();
  const request = useRequest();
  // Two changes may come before the next render, and the second must build on the first.
  const latest = useRef(current);
  const hasLeftSetup = useRef(false);
  if (room || current || roomResult) hasLeftSetup.current = true;

  function show(next: KeptGame | undefined): void {
    latest.current = next;
    rememberLatest(store, next);
    if (next) notePresence(next);
    setCurrent(next);
  }
  // The same game may be open in another tab, so this one catches up whenever that one stores something. It also does
  // so when the Back button restores this page, since a page that is in the browser's history gets no storage events.
  useLayoutEffect(() => {
    const listening = new AbortController();
    function catchUp({ type }: Event): void {
      if (!latest.current) return;
      const next = type === 'pageshow' ? asItWasLeft(caughtUp(latest.current)) : caughtUp(latest.current);
      if (JSON.stringify(next) !== JSON.stringify(latest.current)) show(next);
    }
    for (const type of ['storage', 'pageshow']) addEventListener(type, catchUp, { signal: listening.signal });
    const leave = (): void => latest.current && noteLeaving(latest.current);
    addEventListener('pagehide', leave, { signal: listening.signal });
    return () => {
      listening.abort();
      leave();
    };
  }, []);

  function keepOptions(chosen: Options): void {
    remember('options', forNewBoard(chosen));
    setOptions(forNewBoard(chosen));
  }
  function play(chosen: Options): void {
    request.run(
      () => startSolo(chosen, api, dictionaries),
      ({ saved }) => {
        keepOptions(chosen);
        show({ id: randomCode(8), startedAt: Date.now(), game: saved, options: chosen, screen: FRESH_SCREEN });
        venue.onMove();
      },
    );
  }
  function openRecent(id: string): void {
    request.run(
      async () => recentRoomResult(id) ?? recentGame(id),
      (kept) => {
        if (!kept) throw new Error("This browser had no room to store that game, so it can't be opened.");
        if ('outcome' in kept) setRoomResult(kept);
        else show(asItWasLeft(kept));
        venue.onMove();
      },
    );
  }
  function goToRoom(next: ChosenRoom | undefined): void {
    request.cancel();
    setRoom(next);
    venue.onMove(next?.code);
  }
  function host(chosen: Options): void {
    request.run(
      async () => roomSettingsOf(chosen),
      (create) => {
        const code = newRoomCode();
        // The room is made only once its host has given a name, and a reload may come first.
        remember(roomSettingsStore(code), create, 'tab');
        keepOptions(chosen);
        goToRoom({ code, create });
      },
    );
  }

  if (room) return <RoomDoor key={room.code} api={api} {...room} onLeave={() => goToRoom(undefined)} />;
  if (roomResult) return <RoomResultScreen result={roomResult} onSetup={() => setRoomResult(undefined)} />;
  if (!current) {
    return (
      <Setup
        options={options}
        dictionaries={dictionaries}
        request={request}
        takesFocus={hasLeftSetup.current}
        hasRooms={api.hasServer}
        onPlay={play}
        onHost={host}
        onJoin={(code) => goToRoom({ code })}
        onOpenRecent={openRecent}
      />
    );
  }
  return (
    <SoloScreen
      key={current.id}
      kept={current}
      link={api.hasServer ? boardLink(api.server, current.game.puzzle.board, current.options) : undefined}
      request={request}
      onScreen={(change) => show({ ...latest.current!, screen: { ...latest.current!.screen, ...change } })}
      onGameChange={() => {
        record(latest.current!);
        show({ ...latest.current! });
      }}
      onAgain={() => play(forNewBoard(current.options))}
      onSetup={() => {
        request.cancel();
        show(undefined);
      }}
    />
  );
}
