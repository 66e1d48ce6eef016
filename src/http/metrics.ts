import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Served } from './options.ts';

/** Counts for Prometheus. Each server has its own registry, since one program may hold several. */
export class Metrics {
  readonly registry = new Registry();
  readonly #requests = new Counter({
    name: 'joggle_requests_total',
    help: 'Requests answered.',
    labelNames: ['method', 'route', 'status'],
    registers: [this.registry],
  });
  readonly #durations = new Histogram({
    name: 'joggle_request_seconds',
    help: 'Time taken to answer.',
    labelNames: ['route'],
    buckets: [0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [this.registry],
  });

  constructor() {
    this.gauge('process_resident_memory_bytes', 'Resident memory.', process.memoryUsage.rss);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  count({ method, route, status, seconds }: Served): void {
    this.#requests.inc({ method, route, status });
    this.#durations.observe({ route }, seconds);
  }
}
