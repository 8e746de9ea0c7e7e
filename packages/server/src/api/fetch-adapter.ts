import type { Sink, Stream } from '../room/stream.ts';
import type { Api } from './exchange.ts';

const BUFFER_BYTES = 16_384;

/** The API as a function from `Request` to `Response`, as web frameworks want it. */
export function fetchHandler(api: Api): (request: Request, peer: string) => Promise<Response> {
  return async (request, peer) => {
    const { host, pathname, search } = new URL(request.url);
    const { status, headers, body } = await api({
      method: request.method,
      url: pathname + search,
      peer,
      header: (name) => request.headers.get(name) ?? (name === 'host' ? host : undefined),
      text: (limit) => textOf(request, limit).catch(() => ''),
    });
    return new Response(typeof body === 'string' ? body : readableOf(body), { status, headers });
  };
}

async function textOf({ body }: Request, limit: number): Promise<string | null> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    length += chunk.length;
    if (length > limit) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function readableOf(open: (sink: Sink) => Stream): ReadableStream<Uint8Array> {
  let stream: Stream | undefined;
  return new ReadableStream<Uint8Array>(
    {
      start(controller) {
        stream = open({
          write(text) {
            controller.enqueue(Buffer.from(text));
            return (controller.desiredSize ?? 0) > 0;
          },
          end: () => controller.close(),
          destroy: () => controller.error(new Error('The reader was too slow.')),
        });
      },
      // A write may ask for more before it has returned.
      pull: () => queueMicrotask(() => stream?.drained()),
      cancel: () => stream?.closed(),
    },
    { highWaterMark: BUFFER_BYTES, size: ({ length }) => length },
  );
}
