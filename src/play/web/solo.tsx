import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { newSeed, seededRandom } from '../../core/random.ts';
import { plural, thousands } from '../../core/wording.ts';
import { Fault } from '../../web/parts.tsx';
import { RequestButton } from '../../web/request-button.tsx';
import { LinkField } from '../../web/share.tsx';
import type { RequestState } from '../../web/use-request.ts';
import { Solo } from '../solo.ts';
import { useInView } from './attention.ts';
import { bestOfItsKind } from './history.ts';
import type { KeptGame } from './kept-game.ts';
import { EMPTY_FIELD, type ScreenState } from './kept-game.ts';
import { GameScreen } from './screen.tsx';
import { useNow } from './use-now.ts';

interface Props {
  kept: KeptGame;
  /** A link to this board, if there is a server to share it from. */
  link?: string;
  /** The state of the request for the next game. */
  request: RequestState;
  onScreen(change: Partial<ScreenState>): void;
  /** Called after `kept.game` has been changed in place, so that it is stored. */
  onGameChange(): void;
  onAgain(): void;
  onSetup(): void;
}

function BestScore({ kept }: { kept: KeptGame }): JSX.Element | null {
  const best = useMemo(() => bestOfItsKind(kept), [kept]);
  if (!best) return null;
  return (
    <p class="quiet">
      {best.id === kept.id ? 'This is' : `${plural(best.points, 'point')} is`} your best score with these options.
    </p>
  );
}

/** One player's game, alone or against the computer. */
export function SoloScreen({ kept, link, request, onScreen, onGameChange, onAgain, onSetup }: Props): JSX.Element {
  const now = useNow();
  const game = useMemo(() => new Solo(kept.game), [kept.game]);
  const [isSharing, setSharing] = useState(false);
  const view = game.view(now);
  const [hasEnded, isPaused] = [view.phase === 'ended', view.phase === 'paused'];
  // A game also changes without the player, when it begins and when its time runs out.
  useEffect(onGameChange, [hasEnded]);

  function act(action: (time: number) => void): void {
    action(Date.now());
    onGameChange();
  }
  function hint(): void {
    // The hint's cubes are lit only while the field is empty.
    onScreen(EMPTY_FIELD);
    act((time) => game.askHint(time, seededRandom(newSeed())));
  }

  const shownLink = isSharing && !isPaused ? link : undefined;
  // The page does not scroll to the count of words left, since that would hide the clock. Its button shows the total.
  const openedParts = [shownLink, request.fault].filter(Boolean).length;
  const openedRef = useInView<HTMLDivElement>(openedParts);
  const opened = (
    <>
      <div class="opened" ref={openedRef} hidden={openedParts === 0}>
        <Fault message={request.fault} />
        {shownLink && <LinkField label="A link to this board" link={shownLink} />}
      </div>
      {view.wordsLeft && (
        <p class="card" role="status">
          {view.wordsLeft.text}
        </p>
      )}
    </>
  );
  return (
    <GameScreen
      view={view}
      now={now}
      screen={kept.screen}
      onScreen={onScreen}
      onEnter={(word) => act((time) => game.enter(word, time))}
      opened={opened}
      aside={hasEnded && <BestScore kept={kept} />}
    >
      {link && !isPaused && (
        <button type="button" key="share" aria-expanded={isSharing} onClick={() => setSharing(!isSharing)}>
          Share
        </button>
      )}
      {view.phase === 'playing' && (
        <>
          <button type="button" onClick={hint}>
            Hint
          </button>
          <button
            type="button"
            class="words-left"
            aria-expanded={view.wordsLeft !== undefined}
            onClick={() => act((time) => game.toggleWordsLeft(time))}
          >
            {view.wordsLeft ? `${thousands(view.wordsLeft.count)} left` : 'Words left'}
          </button>
        </>
      )}
      {view.phase !== 'playing' && (
        <button type="button" key="options" onClick={onSetup}>
          Options
        </button>
      )}
      {hasEnded ? (
        <RequestButton key="again" class="primary" busy={request.busy} busyText="Starting…" onClick={onAgain}>
          Play again
        </RequestButton>
      ) : (
        <>
          <button type="button" onClick={() => act((time) => game.togglePause(time))}>
            {isPaused ? 'Resume' : 'Pause'}
          </button>
          <button
            type="button"
            title={kept.game.computer ? 'The computer still gets all its time' : undefined}
            onClick={() => act((time) => game.end(time))}
          >
            Finish
          </button>
        </>
      )}
    </GameScreen>
  );
}
