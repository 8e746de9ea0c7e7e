import type { RequestListener } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { OnlineServer, ServerOptions } from './server.ts';

/** A process's figures for Prometheus. No label holds an id, a name or an address. */
export interface Metrics {
  readonly onAnswer: ServerOptions['onAnswer'];
  /** Answers `GET /metrics`. */
  readonly handle: RequestListener;
}

const GAUGES = {
  rooms: ['freehold_rooms', 'Rooms in memory.'],
  streams: ['freehold_streams', 'Open streams, of rooms and of the lobby.'],
  visitors: ['freehold_lobby_visitors', 'Open streams of the lobby.'],
} as const;

/** These go through every open connection, which on a busy server would hold up its games at each scrape. */
const BY_CONNECTION = /^(process_open_fds|nodejs_active_)/;

/** Starts counting. */
export function openMetrics(load: OnlineServer['load']): Metrics {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  for (const { name } of register.getMetricsAsArray())
    if (BY_CONNECTION.test(name)) register.removeSingleMetric(name);
  for (const [figure, [name, help]] of Object.entries(GAUGES)) {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers,
      collect: () => gauge.set(load()[figure as keyof typeof GAUGES]),
    });
  }
  const requests = new Counter({
    name: 'freehold_requests_total',
    help: 'Requests under /api that have been answered.',
    labelNames: ['route', 'status'],
    registers,
  });
  const durations = new Histogram({
    name: 'freehold_request_duration_seconds',
    help: 'Time until an answer, or until a stream opens.',
    labelNames: ['route'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers,
  });
  return {
    onAnswer(pattern, status, seconds) {
      const route = pattern ?? 'none';
      requests.inc({ route, status });
      durations.observe({ route }, seconds);
    },
    async handle(request, response) {
      if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
      response.writeHead(200, { 'content-type': register.contentType }).end(await register.metrics());
    },
  };
}
