import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomResult } from '../rooms/protocol.ts';
import { FRESH_SCREEN } from './kept-game.ts';
import { GameScreen } from './screen.tsx';

/** A room's game from among the recent ones. It needs no server, so it can be opened after the room has closed. */
export function RoomResultScreen({ result, onSetup }: { result: RoomResult; onSetup(): void }): JSX.Element {
  const [screen, setScreen] = useState(FRESH_SCREEN);
  return (
    <GameScreen view={result} now={0} screen={screen} onScreen={(change) => setScreen({ ...screen, ...change })}>
      <button type="button" onClick={onSetup}>
        Options
      </button>
    </GameScreen>
  );
}
