import { entryOf } from '../core/collections.ts';

/** The upper bounds of the histogram of answer times, in seconds. */
const BUCKETS = [0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10];
const METHODS = ['GET', 'HEAD', 'POST', 'OPTIONS'];

/** One answered request. It holds no text from the client, so none can reach the log or the metrics' labels. */
export interface Served {
  method: string;
  /** A route's path, or `other`. */
  route: string;
  status: number;
  seconds: number;
}

export function knownMethod(method: string): string {
  return METHODS.includes(method) ? method : 'other';
}

/** Counts for Prometheus. */
export class Metrics {
  readonly #requests = new Map<string, { count: number }>();
  readonly #durations = new Map<string, { counts: number[]; sum: number }>();
  readonly #gauges: [name: string, help: string, read: () => number][] = [
    ['process_resident_memory_bytes', 'Resident memory.', process.memoryUsage.rss],
  ];

  gauge(name: string, help: string, read: () => number): void {
    this.#gauges.push([name, help, read]);
  }

  count({ method, route, status, seconds }: Served): void {
    entryOf(this.#requests, `method="${method}",route="${route}",status="${status}"`, () => ({ count: 0 })).count++;
    const duration = entryOf(this.#durations, route, () => ({ counts: [...BUCKETS, Infinity].map(() => 0), sum: 0 }));
    let bucket = 0;
    while (seconds > BUCKETS[bucket]!) bucket++;
    duration.counts[bucket]!++;
    duration.sum += seconds;
  }

  text(): string {
    const family = (name: string, type: string, help: string, lines: string[]): string[] => [
      `# HELP ${name} ${help}`,
      `# TYPE ${name} ${type}`,
      ...lines.map((line) => name + line),
    ];
    const histogram = [...this.#durations].flatMap(([route, { counts, sum }]) => {
      let total = 0;
      const buckets = counts.map((count, index) => {
        total += count;
        return `_bucket{route="${route}",le="${BUCKETS[index] ?? '+Inf'}"} ${total}`;
      });
      return [...buckets, `_sum{route="${route}"} ${sum}`, `_count{route="${route}"} ${total}`];
    });
    const lines = [
      ...family(
        'joggle_requests_total',
        'counter',
        'Requests answered.',
        [...this.#requests].map(([labels, { count }]) => `{${labels}} ${count}`),
      ),
      ...family('joggle_request_seconds', 'histogram', 'Time taken to answer.', histogram),
      ...this.#gauges.flatMap(([name, help, read]) => family(name, 'gauge', help, [` ${read()}`])),
    ];
    return `${lines.join('\n')}\n`;
  }
}
