import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalised } from '../../core/wording.ts';
import { download } from '../../web/fields.tsx';
import { Fault } from '../../web/parts.tsx';
import { LinkField, QrCode } from '../../web/share.tsx';
import { recall, remember } from '../../web/storage.ts';
import { LEVELS, type Level } from '../computer.ts';
import { AWAITING_RESULT, CONNECTION_LOST, isAwaitingResult, lateWordsNotice, missedResultNotice } from '../notices.ts';
import { type RoomView, roomLink } from '../rooms/protocol.ts';
import type { RoomClient } from '../rooms/room-client.ts';
import { useInView } from './attention.ts';
import { FRESH_SCREEN, type ScreenState } from './kept-game.ts';
import { Players, RoomStandings } from './players.tsx';
import { GameScreen } from './screen.tsx';
import { useNow } from './use-now.ts';
import { type RoomVisit, useRoom } from './use-room.ts';

interface Props extends RoomVisit {
  onJoinAgain(): void;
  onLeave(): void;
}

const isReconnecting = ({ connected, closed }: RoomClient): boolean => !connected && !closed;

/**
 * A new notice scrolls the page, which must not happen while a player is tapping cubes. So during a game a lost
 * connection gets no notice here, and is shown under the word field instead.
 */
function connectionNotice(client: RoomClient, now: number): string | undefined {
  if (!isReconnecting(client)) return client.error?.message;
  const view = client.view();
  if (view.phase !== 'playing') return CONNECTION_LOST;
  return isAwaitingResult(view, now) ? AWAITING_RESULT : undefined;
}

/** Tells the player of an error, a lost connection, a result that they missed, and words that came too late. */
function Notices({ client, now }: { client: RoomClient; now: number }): JSX.Element {
  const view = client.view();
  const messages = [connectionNotice(client, now), missedResultNotice(view), lateWordsNotice(view)].filter(Boolean);
  return (
    <div class="opened" ref={useInView<HTMLDivElement>(messages.length)} hidden={messages.length === 0}>
      {messages.map((message) => (
        <Fault key={message} message={message} />
      ))}
    </div>
  );
}

/** The room's rules, and who starts its next game. The host has the controls for that. */
function NextGame({ view, client, link }: { view: RoomView; client: RoomClient; link?: string }): JSX.Element {
  const seatComputer = (level: string): void => client.send({ type: 'computer', level: (level as Level) || null });
  return (
    <div class="card">
      {view.host === view.you ? (
        <fieldset class="fields" disabled={!client.connected}>
          <label>
            Computer
            <select value={view.computer ?? ''} onChange={({ currentTarget }) => seatComputer(currentTarget.value)}>
              <option value="">Off</option>
              {LEVELS.map((level) => (
                <option key={level} value={level}>
                  {capitalised(level)}
                </option>
              ))}
            </select>
          </label>
          <button type="button" class="primary" onClick={() => client.send({ type: 'start' })}>
            {view.games > 0 ? 'Next game' : 'Start'}
          </button>
        </fieldset>
      ) : (
        <p role="status">
          Waiting for <bdi>{view.host}</bdi> to start.
        </p>
      )}
      <p class="quiet">{capitalised(view.summary)}.</p>
      {link && <LinkField label="A link to this room" link={link} />}
    </div>
  );
}

/** A room, for a player who has given a name. If the room closes, its last state stays on the screen. */
export function RoomScreen({ onJoinAgain, onLeave, ...visit }: Props): JSX.Element {
  const { api, code } = visit;
  const now = useNow();
  const screenStore = `room ${code} screen`;
  const [screen, setScreen] = useState(() => recall<ScreenState>(screenStore, 'tab') ?? FRESH_SCREEN);
  const onScreen = (change: Partial<ScreenState>): void => setScreen((old) => ({ ...old, ...change }));
  useEffect(() => remember(screenStore, screen, 'tab'), [screen]);
  const [savedFile, setSavedFile] = useState<string>();
  const savedRef = useInView<HTMLParagraphElement>(savedFile ? 1 : 0);
  const client = useRoom(visit, (message) => {
    if (message.type === 'room' && message.view.phase === 'ended') onScreen({ typed: '' });
    // The file lacks this game.
    if (message.type === 'room' && message.view.phase === 'playing') setSavedFile(undefined);
    if (message.type === 'sheets') {
      download(`room-${code}.csv`, new Blob([message.csv], { type: 'text/csv' }));
      setSavedFile(`room-${code}.csv`);
    }
  });

  function confirmAndLeave(): void {
    if (!client.costOfLeaving || confirm(`${client.costOfLeaving} Leave anyway?`)) onLeave();
  }
  // The browser asks in its own words before a link, Back or a closed tab takes the player away.
  useEffect(() => {
    function askFirst(event: BeforeUnloadEvent): void {
      // Chrome before version 119 takes no notice of `preventDefault`.
      if (client.costOfLeaving) event.returnValue = true;
    }
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, []);
  const leave = (
    <>
      {client.closed && client.error?.code !== 'room-closed' && (
        <button type="button" class="primary" onClick={onJoinAgain}>
          Join again
        </button>
      )}
      <button type="button" onClick={confirmAndLeave}>
        Leave
      </button>
    </>
  );
  if (!client.joined) {
    const waiting = client.unsettled.waiting.map(({ word }) => word).join(', ');
    return (
      <div class="card narrow">
        <p role="status">Joining…{waiting && ` These words are kept, and will be sent: ${waiting}.`}</p>
        <div class="actions">{leave}</div>
      </div>
    );
  }

  const view = client.view();
  const link = roomLink(api.server, code);
  const notices = <Notices client={client} now={now} />;
  if (view.phase === 'waiting') {
    return (
      <div class="game-screen">
        <div class="stage card invitation">
          <h1>
            Room <span class="code">{code}</span>
          </h1>
          {notices}
          <QrCode text={link} />
          <LinkField label="A link to this room" link={link} />
        </div>
        <div class="side">
          <NextGame view={view} client={client} />
          <Players view={view} />
          <div class="actions">{leave}</div>
        </div>
      </div>
    );
  }
  const hasEnded = view.phase === 'ended';
  return (
    <GameScreen
      view={view}
      now={now}
      screen={screen}
      onScreen={onScreen}
      onEnter={client.closed ? undefined : (word) => client.enter(word)}
      trouble={isReconnecting(client) ? CONNECTION_LOST : undefined}
      notices={notices}
      opened={
        hasEnded &&
        savedFile && (
          <p class="quiet" role="status" ref={savedRef}>
            The sheets are in {savedFile}, with the room's rules. The Score page and <code>joggle score</code> read it.
          </p>
        )
      }
      aside={
        <>
          {hasEnded && !client.closed && <NextGame view={view} client={client} link={link} />}
          <RoomStandings view={view} />
        </>
      }
    >
      {hasEnded && (
        <button type="button" disabled={!client.connected} onClick={() => client.askForSheets()}>
          Download sheets
        </button>
      )}
      {leave}
    </GameScreen>
  );
}
