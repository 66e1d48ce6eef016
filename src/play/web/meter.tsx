import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { plural } from '../../core/wording.ts';
import { clockFace, timeLeft } from '../clock.ts';
import { pointsIn } from '../lists.ts';
import { headline } from '../outcome.ts';
import type { View } from '../play.ts';
import { useAttentiveEffect } from './attention.ts';

const HURRY_MS = 10_000;

/** The line above the board: the clock and the points during a game, and the result after it. */
export function Meter({ view, now }: { view: View; now: number }): JSX.Element {
  const { clock, outcome, you, assisted } = view;
  const left = timeLeft(clock, now);
  const result = useRef<HTMLHeadingElement>(null);
  useAttentiveEffect(() => {
    result.current?.focus({ preventScroll: true });
    result.current?.scrollIntoView({ block: 'nearest' });
  }, [Boolean(outcome)]);
  if (outcome) {
    return (
      <h1 class="result" tabIndex={-1} ref={result}>
        {headline(outcome, you)}
        {assisted && <small class="badge">assisted</small>}
      </h1>
    );
  }
  return (
    <div
      class={left <= HURRY_MS ? 'meter hurry' : 'meter'}
      style={{ '--left': clock.seconds ? left / (clock.seconds * 1000) : 1 }}
    >
      <span class="clock" role="timer" aria-label={clock.seconds ? 'Time left' : 'Time spent'}>
        {clockFace(clock, now)}
      </span>
      {assisted && <small class="badge">assisted</small>}
      <span class="points">{plural(pointsIn(view.found), 'point')}</span>
      <span class="unseen" role="alert">
        {left <= HURRY_MS && 'Ten seconds left'}
      </span>
    </div>
  );
}
