// The desk's page for the room. It never shows an error: while the desk does not answer, the last view stays.
import { type JSX, render } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { timeLeft } from '../../play/clock.ts';
import { useNow } from '../../play/web/use-now.ts';
import type { Html } from '../../report/html/html.ts';
import { PAUSES_MS, type ProjectorView } from '../protocol.ts';
import { endOf, useBell, useClockOffset } from '../web/bell.ts';
import { DeskClient, useLive } from '../web/client.ts';
import { fitText, pageAt } from './layout.ts';
import { clockScreen, isRevealing, messageScreen, screensOf } from './screens.ts';

/** How long 0:00 stays up, so that everyone sees why the bell rang. */
const TIME_UP_MS = 10_000;

const client = new DeskClient('projector');

function FittedScreen({ screen }: { screen: Html }): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => fitText(container.current!);
    fit();
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  }, [screen.text]);
  // This is safe, because all text in an `Html` was escaped when it was made.
  return <div class="projector" ref={container} dangerouslySetInnerHTML={{ __html: screen.text }} />;
}

function CurrentScreen({ view, clockOffset }: { view: ProjectorView; clockOffset: number }): JSX.Element {
  const browserNow = useNow();
  const now = browserNow + clockOffset;
  const { clock, status, hidden } = view;
  const timeRemaining = clock ? timeLeft(clock, now) : undefined;
  const end = endOf(clock);
  const isRunning = clock?.since != null && timeRemaining !== 0;
  const isPausedOrJustUp = Boolean(timeRemaining) || (end !== undefined && now < end + TIME_UP_MS);
  const showsClock = isRunning || (isPausedOrJustUp && !isRevealing(view));

  const seating = timeRemaining === 0 ? view.seatingAfterClock : view.seating;
  const screens = useMemo(() => screensOf({ ...view, seating }), [view, seating]);
  // Paging starts again from the first page when something new is shown, but not when a sheet is saved. Sheets are
  // saved so often that the last pages would otherwise never be reached.
  const pagingSince = useMemo(() => browserNow, [showsClock, seating?.round, seating?.leg, status, hidden]);
  const page = pageAt(Math.abs(browserNow - pagingSince), screens.length);
  return <FittedScreen screen={showsClock ? clockScreen(view, clock!, now) : screens[page]!} />;
}

function Projector(): JSX.Element {
  const { view, error } = useLive<ProjectorView>(client, 'projector', PAUSES_MS.projector);
  const clockOffset = useClockOffset(view?.now);
  const isAudible = useBell(view?.clock, clockOffset);
  if (!view) {
    const lacksKey = error && !error.isTemporary;
    const message = lacksKey ? "Open the projector from the organiser's page" : 'Welcome';
    return <FittedScreen screen={messageScreen('Joggle', message)} />;
  }
  return (
    <>
      <CurrentScreen view={view} clockOffset={clockOffset} />
      {/* Any click on the page lets the browser play sound, so this button needs no handler. */}
      {!isAudible && (
        <button type="button" class="bell">
          Turn the bell on
        </button>
      )}
    </>
  );
}

render(<Projector />, document.body);
