// The desk's clock as a browser needs it: how far the desk's time is from the browser's, and the bell at 0:00.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Clock } from '../../play/clock.ts';

/** A small bell's overtones: each one's pitch in hertz, its loudness, and the seconds that it takes to die away. */
const TONES = [
  [880, 0.3, 2.5],
  [1760, 0.12, 1.6],
  [2429, 0.08, 1],
  [4752, 0.03, 0.4],
] as const;
const STRIKES_AT_SECONDS = [0, 0.45, 0.9];
/** A page that learns of the end later than this, as when a laptop wakes, stays silent. */
const LATEST_RING_MS = 3_000;

let audio: AudioContext | undefined;

function ring(): void {
  if (audio?.state !== 'running') return;
  for (const delay of STRIKES_AT_SECONDS) {
    const start = audio.currentTime + delay;
    for (const [frequency, loudness, seconds] of TONES) {
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.0001, start + seconds);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }
}

/** How many milliseconds to add to this browser's time to get the desk's. `deskNow` is from the latest view. */
export function useClockOffset(deskNow: number | undefined): number {
  return useMemo(() => (deskNow === undefined ? 0 : deskNow - Date.now()), [deskNow]);
}

/** When a running clock reaches 0:00, or reached it, by the desk's time. */
export function endOf(clock: Clock | null | undefined): number | undefined {
  if (!clock || clock.since === null || clock.seconds === null) return undefined;
  return clock.since + clock.seconds * 1000 - clock.spent;
}

/**
 * Rings once when the clock reaches 0:00. Gives whether the bell can be heard, since a browser makes no sound until
 * someone has clicked or typed on the page.
 */
export function useBell(clock: Clock | null | undefined, clockOffset: number): boolean {
  const [isAudible, setAudible] = useState(audio?.state === 'running');
  useEffect(() => {
    const enableSound = (): void => {
      audio ??= new AudioContext();
      // A browser suspends the sound again when it likes, as when the laptop sleeps or its speakers change.
      const showState = (): void => setAudible(audio!.state === 'running');
      audio.onstatechange = showState;
      audio.resume().then(showState);
    };
    const events = ['click', 'keydown'];
    for (const event of events) addEventListener(event, enableSound);
    return () => {
      for (const event of events) removeEventListener(event, enableSound);
    };
  }, []);

  const end = endOf(clock);
  const rungFor = useRef<number>(undefined);
  useEffect(() => {
    if (end === undefined || end === rungFor.current) return;
    const untilEnd = (): number => end - clockOffset - Date.now();
    const timer = setTimeout(
      () => {
        rungFor.current = end;
        if (untilEnd() > -LATEST_RING_MS) ring();
      },
      Math.max(0, untilEnd()),
    );
    return () => clearTimeout(timer);
  }, [end, clockOffset]);
  return isAudible;
}
