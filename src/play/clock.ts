/** A countdown that can be paused. It is plain data, and times are milliseconds from any steady source. */
export interface Clock {
  /** `null` if there is no limit. */
  seconds: number | null;
  /** The time that had run when it last started or stopped. */
  spent: number;
  /** When it last started, or `null` while it is paused. */
  since: number | null;
}

/** How long a leg of an event lasts, unless its organiser says otherwise. */
export const LEG_SECONDS = 180;

export const MAX_SECONDS = 86_400;

export function startClock(seconds: number | null, now: number): Clock {
  return { seconds, spent: 0, since: now };
}

export function elapsed({ seconds, spent, since }: Clock, now: number): number {
  return Math.min(spent + (since === null ? 0 : Math.max(0, now - since)), (seconds ?? Infinity) * 1000);
}

export function timeLeft(clock: Clock, now: number): number {
  return (clock.seconds ?? Infinity) * 1000 - elapsed(clock, now);
}

export function paused(clock: Clock, now: number): Clock {
  return { ...clock, spent: elapsed(clock, now), since: null };
}

export function resumed(clock: Clock, now: number): Clock {
  return clock.since === null ? { ...clock, since: now } : clock;
}

/** `2:05`: the time left or, with no limit, the time spent. It shows 0:00 only when the time is up. */
export function clockFace(clock: Clock, now: number): string {
  const seconds =
    clock.seconds === null ? Math.floor(elapsed(clock, now) / 1000) : Math.ceil(timeLeft(clock, now) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
