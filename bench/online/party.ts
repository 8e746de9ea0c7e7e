import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { ROOMS_PATH } from '@freehold/protocol';
import type { GameUnderWay } from './games-under-way.ts';

/** The four connected clients of one game. They read only event ids, to leave the processor to the server. */
export interface Party {
  /** Sends the game's next command after any in hand. Says, once all four have its step, whether there was one. */
  move(): Promise<boolean>;
}

/** Opens a game's four streams. */
export async function connect(
  origin: string,
  { room, tokens, address, step, next }: GameUnderWay,
): Promise<Party> {
  const url = `${origin}${ROOMS_PATH}/${room}`;
  const agent = new Agent({ keepAlive: true });
  const headersOf = (seat: number): Record<string, string> => ({
    authorization: `Bearer ${tokens[seat]}`,
    'x-forwarded-for': address,
  });
  const seen = tokens.map(() => step);
  const moves = next.values();
  let onSeen = (): void => {};
  let inHand = Promise.resolve(true);

  for (const seat of tokens.keys()) {
    const opening = request(`${url}/events?step=${step}`, { agent: false, headers: headersOf(seat) }).end();
    let unfinished = '';
    (await accepted(opening)).setEncoding('utf8').on('data', (text: string) => {
      const events = (unfinished + text).split('\n\n');
      unfinished = events.pop() ?? '';
      for (const event of events) if (event.startsWith('id: ')) seen[seat] = parseInt(event.slice(4, 12));
      onSeen();
    });
  }

  async function send(): Promise<boolean> {
    const { value: move } = moves.next();
    if (!move) return false;
    const { step, command } = move;
    const allHaveIt = new Promise<void>(
      (resolve) => (onSeen = () => void (Math.min(...seen) >= step && resolve())),
    );
    const headers = { ...headersOf(command.seat), 'content-type': 'application/json' };
    const body = JSON.stringify({ id: crypto.randomUUID(), step: step - 1, command });
    (await accepted(request(`${url}/commands`, { method: 'POST', agent, headers }).end(body))).resume();
    await allHaveIt;
    return true;
  }
  return { move: () => (inHand = inHand.then(send)) };
}

/** The response to a request; a failure unless it is a success. */
export async function accepted(sent: ReturnType<typeof request>): Promise<IncomingMessage> {
  const [response]: IncomingMessage[] = await once(sent, 'response');
  if ((response.statusCode ?? 500) >= 300)
    throw new Error(`The server answered ${response.statusCode} to ${sent.path}.`);
  return response.on('error', () => {});
}
