import type { IncomingMessage, RequestListener } from 'node:http';
import { t } from '@freehold/i18n';
import { RoomError, ROOMS_PATH } from '@freehold/protocol';
import { think, type Thinker } from '@freehold/table';
import { REAL_TIME, type Time } from '@freehold/table/remote';
import { addressOf, bearerKeyOf, checkOrigin, isLocal } from './api/caller.ts';
import { Guards } from './api/guards.ts';
import { errorReply, jsonReply, sendReply, type ApiReply } from './api/reply.ts';
import {
  getEvents,
  getRecord,
  getRoom,
  getSetup,
  postAction,
  postCommand,
  postRoom,
  postSeat,
  type Call,
} from './api/room-routes.ts';
import { LIMITS, type Limits } from './limits.ts';
import { causeOf, jsonLog, roomLabel, type Log } from './log.ts';
import { Rooms } from './room/rooms.ts';
import type { Store } from './store/store.ts';

/** How a server runs. */
export interface ServerOptions {
  /** Takes each client's address from `X-Forwarded-For`. */
  readonly behindProxy?: boolean;
  /** Where other machines can reach this server, for the invitations that its own machine sends. */
  readonly origins?: () => readonly string[];
  /** Thinks for the computer players; by default, on the server's own thread. */
  readonly think?: Thinker;
  readonly limits?: Partial<Limits>;
  readonly time?: Time;
  readonly log?: Log;
}

/** The referee of every online game in a store. */
export interface OnlineServer {
  /** Answers any request under `/api`. */
  readonly handle: RequestListener;
  /** Why it referees nothing, if its store is out of reach. */
  readonly offBecause?: string;
  /** Refuses new requests, answers those in hand, ends every stream and closes the store. */
  close(): Promise<void>;
}

type Route = readonly [method: string, answer: (call: Call) => Promise<ApiReply>];

const ROOM_PATH = new RegExp(`^${ROOMS_PATH}/([^/]+)`);
const CLOSING_PATIENCE_MS = 5000;

/** Serves the games in a store, which it then owns. */
export function createOnlineServer(store: Store, options: ServerOptions = {}): OnlineServer {
  const { behindProxy = false, origins = () => [], time = REAL_TIME, log = jsonLog } = options;
  const limits = { ...LIMITS, ...options.limits };
  const rooms = new Rooms({ store, time, log, limits, think: options.think ?? think });
  const guards = new Guards(limits, time);
  const inHand = new Set<Promise<void>>();
  let closing: Promise<void> | null = null;

  const routes = new Map<string, Route>([
    ['/api/health', ['GET', health]],
    [
      '/api/v1/network',
      ['GET', async ({ request }) => jsonReply({ origins: isLocal(request) ? origins() : [] })],
    ],
    [ROOMS_PATH, ['POST', postRoom]],
    [`${ROOMS_PATH}/:id`, ['GET', getRoom]],
    [`${ROOMS_PATH}/:id/events`, ['GET', getEvents]],
    [`${ROOMS_PATH}/:id/record`, ['GET', getRecord]],
    [`${ROOMS_PATH}/:id/setup`, ['GET', getSetup]],
    [`${ROOMS_PATH}/:id/seats`, ['POST', postSeat]],
    [`${ROOMS_PATH}/:id/commands`, ['POST', postCommand]],
    [`${ROOMS_PATH}/:id/actions`, ['POST', postAction]],
  ]);

  async function health(): Promise<ApiReply> {
    await store.check().catch(() => {
      throw new RoomError('unavailable', 'The database does not answer, or can store no more.');
    });
    return jsonReply({
      status: 'ok',
      rooms: rooms.size,
      streams: guards.streams,
      bytes: process.memoryUsage.rss(),
    });
  }

  async function answer(request: IncomingMessage): Promise<ApiReply> {
    const [path, search] = (request.url ?? '').split('?', 2);
    const id = ROOM_PATH.exec(path)?.[1] ?? '';
    const pattern = path.replace(ROOM_PATH, `${ROOMS_PATH}/:id`);
    const route = routes.get(pattern);
    const address = addressOf(request, behindProxy);
    const refunds: (() => void)[] = [];
    const spend: Call['spend'] = (allowance, key) => void refunds.push(allowance(key));
    try {
      if (closing) throw new RoomError('unavailable', t`The server is shutting down. No move has been lost.`);
      guards.request(address);
      checkOrigin(request);
      if (!route) throw new RoomError('not-found', 'There is no such route.');
      if (route[0] !== (request.method === 'HEAD' ? 'GET' : request.method))
        throw new RoomError('bad-method', `This route takes ${route[0]}.`);
      const [query, key] = [new URLSearchParams(search), bearerKeyOf(request)];
      return await route[1]({ request, query, id, address, key, rooms, guards, limits, log, spend });
    } catch (error) {
      for (const refund of refunds) refund();
      const fields = { route: route && pattern, room: roomLabel(id) || undefined, address };
      if (error instanceof RoomError) {
        if (isWorthLogging(error)) log('warn', 'refused', { code: error.code, ...fields });
        return errorReply(error);
      }
      log('error', 'request-failed', { ...fields, cause: causeOf(error) });
      return errorReply(new RoomError('internal', t`The server failed at that. No move has been lost.`));
    }
  }

  async function close(): Promise<void> {
    // A client that never finishes its body must not hold the server open.
    let stopWaiting = (): void => {};
    const timeUp = new Promise<void>((resolve) => (stopWaiting = time.after(CLOSING_PATIENCE_MS, resolve)));
    await Promise.race([Promise.all(inHand), timeUp]);
    await new Promise(setImmediate);
    await Promise.race([rooms.close(), timeUp]);
    stopWaiting();
    await store.close();
  }

  return {
    handle(request, response) {
      const answering = answer(request).then((reply) => {
        inHand.delete(answering);
        sendReply(response, reply);
      });
      inHand.add(answering);
    },
    close: () => (closing ??= close()),
  };
}

/** Ordinary play meets the other refusals, and a flood must not fill the log. */
function isWorthLogging({ code }: RoomError): boolean {
  return ['bad-origin', 'no-seat', 'not-your-seat', 'too-large', 'too-many'].includes(code);
}
