import type { IncomingMessage, RequestListener } from 'node:http';
import { t } from '@freehold/i18n';
import { RoomError } from '@freehold/protocol';
import { think, type Thinker } from '@freehold/table';
import { REAL_TIME, type Time } from '@freehold/table/remote';
import type { Call } from './api/call.ts';
import { addressOf, bearerKeyOf, checkOrigin } from './api/caller.ts';
import { errorReply, sendReply, type ApiReply } from './api/reply.ts';
import { answerOf, routeAt, type Route } from './api/routes.ts';
import { LIMITS, type Limits } from './limits.ts';
import { causeOf, jsonLog, roomLabel, type Log } from './log.ts';
import { openServices } from './services.ts';
import type { Store } from './store/store.ts';

/** How a server runs. */
export interface ServerOptions {
  /** Takes each client's address from `X-Forwarded-For`. */
  readonly behindProxy?: boolean;
  /** Where other machines can reach this server, for the invitations that its own machine sends. */
  readonly origins?: () => readonly string[];
  /** Thinks for the computer players; by default, on the server's own thread. */
  readonly think?: Thinker;
  /** `false` turns off listed rooms, quick matches and the table of ratings. */
  readonly lobby?: boolean;
  readonly chat?: boolean;
  /** Hears of each answer: its route, or `null` for a path that is none, its status and how long it took. */
  readonly onAnswer?: (route: string | null, status: number, seconds: number) => void;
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
  /** How much this process holds just now. */
  load(): { readonly rooms: number; readonly streams: number; readonly visitors: number };
  /** Refuses new requests, answers those in hand, ends every stream and closes the store. */
  close(): Promise<void>;
}

const CLOSING_PATIENCE_MS = 5000;

/** Serves the games in a store, which it then owns. */
export function createOnlineServer(store: Store, options: ServerOptions = {}): OnlineServer {
  const { behindProxy = false, origins = () => [], time = REAL_TIME, log = jsonLog, onAnswer } = options;
  const services = openServices({
    store,
    time,
    log,
    origins,
    limits: { ...LIMITS, ...options.limits },
    think: options.think ?? think,
    hasLobby: options.lobby ?? true,
    hasChat: options.chat ?? true,
  });
  const { rooms, lobby, guards } = services;
  const inHand = new Set<Promise<void>>();
  let closing: Promise<void> | null = null;

  async function answer(request: IncomingMessage, route: Route, search?: string): Promise<ApiReply> {
    const { id, pattern, methods } = route;
    const address = addressOf(request, behindProxy);
    const refunds: (() => void)[] = [];
    const spend: Call['spend'] = (allowance, key) => void refunds.push(allowance(key));
    try {
      if (closing) throw new RoomError('unavailable', t`The server is shutting down. No move has been lost.`);
      guards.request(address);
      checkOrigin(request);
      const [query, key] = [new URLSearchParams(search), bearerKeyOf(request)];
      return await answerOf(route, request.method)({ request, query, id, address, key, spend }, services);
    } catch (error) {
      for (const refund of refunds) refund();
      const fields = { route: methods && pattern, room: roomLabel(id) || undefined, address };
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
    lobby?.close();
    await Promise.race([rooms.close(), timeUp]);
    stopWaiting();
    await store.close();
  }

  return {
    handle(request, response) {
      const began = performance.now();
      const [path, search] = (request.url ?? '').split('?', 2);
      const route = routeAt(path);
      const answering = answer(request, route, search).then((reply) => {
        inHand.delete(answering);
        sendReply(response, reply);
        onAnswer?.(route.methods ? route.pattern : null, reply.status, (performance.now() - began) / 1000);
      });
      inHand.add(answering);
    },
    load: () => ({ rooms: rooms.size, streams: guards.streams, visitors: lobby?.visitors ?? 0 }),
    close: () => (closing ??= close()),
  };
}

/** Ordinary play meets the other refusals, and a flood must not fill the log. */
function isWorthLogging({ code }: RoomError): boolean {
  return ['bad-origin', 'no-seat', 'not-your-seat', 'too-large', 'too-many'].includes(code);
}
