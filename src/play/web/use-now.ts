import { useEffect, useState } from 'preact/hooks';

const TICK_MS = 200;

/** The time, with the component drawn again as it passes. */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
