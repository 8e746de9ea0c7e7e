import { afterAll, beforeAll } from 'vitest';
import { type CliOptions, type Printed, spawnCli } from './cli.ts';
import { makeFolder, removeFolder } from './scratch.ts';

/** A running `freehold serve`. */
export interface Server {
  /** Its address, with no final slash. */
  readonly url: string;
  readonly printed: Printed;
  /** Ends it and waits until it is gone. `SIGKILL` acts out a crash. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts the built server on loopback: on a free port and an empty data folder, unless told otherwise. */
export async function startServer(
  options: CliOptions & { port?: number; flags?: string[] } = {},
): Promise<Server> {
  const folder = makeFolder();
  const { child, printed, ended } = spawnCli(
    ['serve', '--port', String(options.port ?? 0), ...(options.flags ?? [])],
    {
      ...options,
      env: { FREEHOLD_DATA_DIR: folder, DATABASE_URL: undefined, ...options.env },
    },
  );
  const gone = ended.then(() => removeFolder(folder));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const address = /http:\/\/[\d.]+:\d+(?=\D)/.exec(printed.stdout);
      if (address) resolve(address[0]);
    });
    void gone.then(() => reject(new Error(`The server did not start:\n${printed.stderr}`)));
  });
  return {
    url,
    printed,
    stop(signal) {
      child.kill(signal);
      return gone;
    },
  };
}

/** One server for the enclosing suite. With `FREEHOLD_TEST_URL` set, that running one is used instead. */
export function useServer(options: Parameters<typeof startServer>[0] = {}): { readonly url: string } {
  const shared = { url: process.env.FREEHOLD_TEST_URL?.replace(/\/$/, '') ?? '' };
  let server: Server | undefined;
  beforeAll(async () => {
    if (shared.url) return;
    server = await startServer(options);
    shared.url = server.url;
  });
  afterAll(() => server?.stop());
  return shared;
}
