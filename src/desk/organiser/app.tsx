// The frame of the organiser's page: it follows the desk, and shows the chosen screen.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ApiError } from '../../web/api.ts';
import { asksForEncoding } from '../../web/encoding-choice.tsx';
import { type EventView, type Overview, PAUSES_MS } from '../protocol.ts';
import { useBell, useClockOffset } from '../web/bell.ts';
import { type DeskClient, useLive } from '../web/client.ts';
import { ActionButton } from './action.tsx';
import {
  DeskContext,
  type DoneMessage,
  type EventOverview,
  postEdit,
  useDesk,
  useFetched,
  withEffects,
} from './context.ts';
import { DayScreen } from './day.tsx';
import { DrawScreen } from './draw-screen.tsx';
import { HistoryScreen } from './history.tsx';
import { JudgeScreen } from './judge.tsx';
import { EventEncoding } from './judge-files.tsx';
import { PapersScreen } from './papers.tsx';
import { ProjectorScreen } from './projector.tsx';
import { openWarnings, QueriesScreen } from './queries.tsx';
import { type Route, useRoute } from './route.ts';
import { SetupScreen } from './setup.tsx';
import { SheetScreen } from './sheet.tsx';
import { StandingsScreen } from './standings.tsx';
import { TypistsScreen } from './typists.tsx';

/** Long enough to read what was done, and to press Undo. */
const DONE_SHOWN_MS = 15_000;

const MENU = [
  ['day', 'Sheets'],
  ['queries', 'Queries'],
  ['judge', 'Judge'],
  ['standings', 'Standings'],
  ['draw', 'Draw'],
  ['projector', 'Projector'],
  ['typists', 'Typists'],
  ['history', 'History'],
  ['papers', 'Print'],
] as const;

function Screen({ route }: { route: Route }): JSX.Element {
  switch (route.screen) {
    case 'sheet':
      return <SheetScreen key={route.code} code={route.code} />;
    case 'queries':
      return <QueriesScreen />;
    case 'judge':
      return <JudgeScreen {...route} />;
    case 'standings':
      return <StandingsScreen />;
    case 'draw':
      return <DrawScreen />;
    case 'projector':
      return <ProjectorScreen />;
    case 'typists':
      return <TypistsScreen />;
    case 'history':
      return <HistoryScreen />;
    case 'papers':
      return <PapersScreen round={route.round} />;
    default:
      return <DayScreen />;
  }
}

function Menu({ route }: { route: Route }): JSX.Element {
  const { overview, goTo } = useDesk();
  const current = route.screen === 'sheet' ? 'day' : route.screen;
  const openCount = openWarnings(overview.scores).length;
  return (
    <nav aria-label="Screens">
      {MENU.map(([screen, name]) => (
        <button key={screen} type="button" aria-current={screen === current && 'page'} onClick={() => goTo({ screen })}>
          <span>
            {name}
            {screen === 'papers' && <span class="wide-only"> and save</span>}
          </span>{' '}
          {screen === 'queries' && openCount > 0 && <span class="count">{openCount}</span>}
        </button>
      ))}
    </nav>
  );
}

function Notice({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <p class="notice" role="alert">
      <strong>{title}</strong> {children}
    </p>
  );
}

function ErrorNotice({ error, fault }: { error?: ApiError; fault?: string }): JSX.Element | null {
  if (error?.status === 401 || error?.status === 403) {
    return (
      <Notice title="This page needs the organiser's link.">
        Its key is missing, or is not this desk's. Open the whole link that Joggle showed when the desk was started.
      </Notice>
    );
  }
  if (error?.isUnanswered) {
    return (
      <Notice title="The desk does not answer.">
        Everything that was saved is safe. Check that the desk is still running and its computer is awake. This page
        keeps trying, and will catch up by itself.
      </Notice>
    );
  }
  if (error) return <Notice title="This page may be out of date.">{error.message}</Notice>;
  if (!fault) return null;
  return (
    <Notice title="The event's folder can't be read just now.">
      {fault} This page will catch up by itself once that is put right. If an edit is the cause, undo it under History.
    </Notice>
  );
}

function JustDone({ done, onClose }: { done: DoneMessage; onClose(): void }): JSX.Element {
  const { client, showDone } = useDesk();
  async function undo(): Promise<void> {
    showDone({ text: withEffects('That is undone.', await postEdit(client, 'undo', { number: done.number })) });
  }
  return (
    <div class="just-done">
      <span>{done.text}</span>
      {done.number !== undefined && <ActionButton work={undo}>Undo</ActionButton>}
      <button type="button" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </div>
  );
}

export function App({ client }: { client: DeskClient }): JSX.Element {
  const { view: overview, error } = useLive<Overview>(client, 'overview', PAUSES_MS.overview);
  const { value: event } = useFetched<EventView | null>(
    client,
    overview?.edition ? 'event' : undefined,
    overview?.edition,
  );
  const clockOffset = useClockOffset(overview?.now);
  useBell(overview?.display?.clock, clockOffset);
  const [route, setRoute] = useRoute();
  const [done, showDone] = useState<DoneMessage>();
  const main = useRef<HTMLElement>(null);
  function goTo(next: Route): void {
    showDone(undefined);
    setRoute(next);
  }

  useEffect(() => {
    const timer = setTimeout(() => showDone(undefined), DONE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [done]);
  // The button that opened this screen may have disappeared while it had the focus. The focus then goes to the screen.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [route]);

  const desk =
    event && overview?.scores
      ? { client, overview: overview as EventOverview, event, clockOffset, goTo, showDone }
      : undefined;
  const needsSetup = overview?.edition === null && !overview.fault;
  return (
    <DeskContext.Provider value={desk}>
      <div class={desk ? 'frame with-menu' : 'frame'}>
        <header>
          <p class="brand">
            <img src="assets/icon.svg" alt="" width="30" height="30" />
            <span>{event?.name ?? 'Joggle desk'}</span>
          </p>
          {desk && <Menu route={route} />}
        </header>
        <main ref={main} tabIndex={-1}>
          <div class="trouble">
            <ErrorNotice error={error} fault={overview?.fault} />
            {asksForEncoding(overview?.fault) && <EventEncoding client={client} />}
          </div>
          {desk && <Screen route={route} />}
          {needsSetup && (
            <SetupScreen client={client} folder={overview.folder} onMade={() => goTo({ screen: 'papers' })} />
          )}
          {!desk && !needsSetup && !error && !overview?.fault && <p class="quiet">Opening the event…</p>}
          <div role="status">
            {desk && done && <JustDone key={done} done={done} onClose={() => showDone(undefined)} />}
          </div>
        </main>
      </div>
    </DeskContext.Provider>
  );
}
