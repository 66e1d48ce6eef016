// The way into a room: the player gives a name, which leads to a new seat or back to their own.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Api } from '../../web/api.ts';
import { valuesOf } from '../../web/fields.tsx';
import { Fault } from '../../web/parts.tsx';
import { recall, remember } from '../../web/storage.ts';
import { verbatimName } from '../../web/verbatim.ts';
import { newSeatKey, ROOM_CODE, ROOM_LIMITS, type RoomFault, type RoomSettings } from '../rooms/protocol.ts';
import { isSameName } from '../rooms/room.ts';
import { useAttentiveEffect } from './attention.ts';
import { RoomScreen } from './room.tsx';
import type { RoomPass } from './use-room.ts';

interface Props {
  api: Api;
  code: string;
  /** Only for the player who makes the room. */
  create?: RoomSettings;
  onLeave(): void;
}

/** The name under which a tab stores the settings of a room that it is about to make. */
export function roomSettingsStore(code: string): string {
  return `room ${code} settings`;
}

const BACK_TO_YOUR_SEAT = 'If the seat is yours, open the link in the browser that you joined with.';

/** A reload goes straight back to its seat. A new tab asks the name first, since it may be a second player's. */
export function RoomDoor({ api, code, create, onLeave }: Props): JSX.Element {
  const [ownSeatStore, allSeatsStore] = [`room ${code}`, `room ${code} seats`];
  const [seat, setSeat] = useState(() => recall<RoomPass>(ownSeatStore, 'tab'));
  const [attempt, setAttempt] = useState(0);
  const [fault, setFault] = useState<string>();
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => verbatimName(nameField.current), [seat]);
  useAttentiveEffect(() => nameField.current?.focus(), [seat]);

  function onRefused({ code: cause, message }: RoomFault): void {
    remember(ownSeatStore, undefined, 'tab');
    setFault(cause === 'name-taken' ? `${message} ${BACK_TO_YOUR_SEAT}` : message);
    setSeat(undefined);
  }
  if (seat) {
    return (
      <RoomScreen
        key={attempt}
        api={api}
        code={code}
        seat={seat}
        create={create}
        onJoined={() => remember(roomSettingsStore(code), undefined, 'tab')}
        onRefused={onRefused}
        onJoinAgain={() => setAttempt(attempt + 1)}
        onLeave={() => {
          // The player is asked for a name again if they come back, so that they can correct it.
          remember(ownSeatStore, undefined, 'tab');
          onLeave();
        }}
      />
    );
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!ROOM_CODE.test(code)) {
      setFault("A room's code has 4 to 12 letters or digits. Check the link.");
      return;
    }
    const { name = '' } = valuesOf(event.target as HTMLFormElement);
    const seats = recall<RoomPass[]>(allSeatsStore) ?? [];
    const known = seats.find((other) => isSameName(other.name, name));
    const chosen = { name, key: known?.key ?? newSeatKey() };
    remember('name', name);
    remember(ownSeatStore, chosen, 'tab');
    if (!known) remember(allSeatsStore, [...seats, chosen]);
    setSeat(chosen);
  }
  return (
    <form class="card narrow" onSubmit={onSubmit}>
      <h1>{create ? 'Make a room' : `Room ${code}`}</h1>
      <label>
        Your name
        <input
          ref={nameField}
          name="name"
          defaultValue={recall<string>('name')}
          maxLength={ROOM_LIMITS.name}
          required
        />
      </label>
      <Fault message={fault} />
      <div class="actions">
        <button type="submit" class="primary">
          {create ? 'Open the room' : 'Join the room'}
        </button>
        <button type="button" onClick={onLeave}>
          Back
        </button>
      </div>
    </form>
  );
}
