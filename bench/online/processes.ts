import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** A running `freehold serve`. */
export interface Served {
  readonly origin: string;
  /** One of its Prometheus metrics. */
  metric(name: string): Promise<number>;
  stop(): Promise<unknown>;
}

/** Starts the built server on a store. */
export async function serve({ url, folder }: { url?: string; folder: string }): Promise<Served> {
  const flags = ['--port', '0', '--metrics-port', '0', '--behind-proxy'];
  const server = spawn(process.execPath, ['dist/freehold.js', 'serve', ...flags], {
    env: { ...process.env, FREEHOLD_DATA_DIR: folder, DATABASE_URL: url },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(server, 'close');
  let printed = '';
  for await (const text of server.stdout.iterator({ destroyOnReturn: false }))
    if ((printed += text).includes('Ctrl+C')) break;
  const [origin, metrics] = printed.match(/http:\S+/g) ?? [];
  if (!origin || !metrics) throw new Error('The server did not start.');
  return {
    origin,
    metric: async (name) =>
      Number(new RegExp(`^${name} (.+)$`, 'm').exec(await (await fetch(metrics)).text())?.[1]),
    stop: () => (server.kill(), server.stdout.resume(), closed),
  };
}
