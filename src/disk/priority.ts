import { setPriority } from 'node:os';

/**
 * Lowers this thread's priority, so that quick requests go before its costly work. It does so only on Linux, since
 * elsewhere a priority belongs to the whole process.
 */
export function giveWayToOtherThreads(): void {
  try {
    if (process.platform === 'linux') setPriority(10);
  } catch {
    // The priority is already lower than that, and raising it is not allowed.
  }
}
