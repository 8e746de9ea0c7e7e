import pg from 'pg';
import { causeOf, type Log } from '../log.ts';
import { PATIENCE_MS } from './postgres-pool.ts';
import type { Store, StoreListener } from './store.ts';

const RECONNECT_MS = 250;
const PREFIX = 'freehold_';

/** The channel on which a topic is heard. */
export function channelOf(topic: string): string {
  return PREFIX + topic;
}

/** The one connection on which a process hears the others. It mends itself, and listens again to all that it followed. */
export async function openLink(
  settings: pg.ClientConfig,
  log: Log,
): Promise<Pick<Store, 'listen' | 'follow' | 'unfollow' | 'close'>> {
  const topics = new Set<string>();
  let listener: StoreListener | null = null;
  let link: pg.Client | null = null;
  let closed = false;
  /** Statements that wait for the query in hand, to go as one. */
  const unsent: string[] = [];
  let sent: Promise<void> = Promise.resolve();

  const listening = (topic: string): string => `listen ${pg.escapeIdentifier(channelOf(topic))}`;

  /** Never rejects: a link that fails is replaced, and the listener is then told to look again. */
  function send(statement: string): Promise<void> {
    if (unsent.push(statement) > 1) return sent;
    return (sent = sent.then(async () => {
      const [client, text] = [link, unsent.splice(0).join(';')];
      await client?.query(text).catch((error) => lose(client, error));
    }));
  }

  async function connect(): Promise<void> {
    const client = new pg.Client(settings);
    client.on('error', (error) => lose(client, error));
    client.on('notification', ({ channel, payload = '' }) => {
      const topic = channel.slice(PREFIX.length);
      if (payload.startsWith('{')) listener?.told(topic, payload);
      else listener?.appended(topic, Number(payload));
    });
    try {
      await client.connect();
      if (closed) throw new Error('The store is closed.');
    } catch (error) {
      await client.end().catch(() => {});
      throw error;
    }
    link = client;
    await send([...topics].map(listening).join(';'));
  }

  function lose(client: pg.Client, error: unknown): void {
    if (client !== link || closed) return;
    link = null;
    log('error', 'database-lost', { cause: causeOf(error) });
    client.end().catch(() => {});
    reconnect();
  }

  function reconnect(): void {
    if (closed) return;
    connect().then(
      () => {
        log('info', 'database-back');
        listener?.reconnected();
      },
      () => setTimeout(reconnect, RECONNECT_MS).unref(),
    );
  }

  await connect();
  // A link that only listens would never notice that the network had dropped it.
  const probe = setInterval(() => void send('select 1'), PATIENCE_MS + 1000).unref();

  return {
    listen: (next) => void (listener = next),
    follow(topic) {
      topics.add(topic);
      return send(listening(topic));
    },
    unfollow: (topic) => void (topics.delete(topic) && send(`un${listening(topic)}`)),
    async close() {
      closed = true;
      clearInterval(probe);
      await link?.end();
    },
  };
}
