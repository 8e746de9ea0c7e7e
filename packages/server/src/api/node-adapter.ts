import type { IncomingMessage, RequestListener } from 'node:http';
import type { Api } from './exchange.ts';

/** The API as a listener for Node's own HTTP server. */
export function nodeListener(api: Api): RequestListener {
  return async (request, response) => {
    const { status, headers, body } = await api({
      method: request.method ?? 'GET',
      url: request.url ?? '/',
      peer: request.socket.remoteAddress ?? '',
      header: (name) => request.headers[name] as string | undefined,
      text: (limit) => textOf(request, limit),
    });
    if (request.socket.destroyed) return;
    if (typeof body === 'string') {
      response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body);
      return;
    }
    response.writeHead(status, headers);
    const stream = body({
      write: (text) => response.write(text),
      end: () => void response.end(),
      destroy: () => void response.destroy(),
    });
    response.on('drain', () => stream.drained()).on('close', () => stream.closed());
  };
}

function textOf(request: IncomingMessage, limit: number): Promise<string | null> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let length = 0;
    request.on('data', (chunk: Buffer) => {
      length += chunk.length;
      if (length > limit) resolve(null);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', () => resolve(''));
    if (request.destroyed) resolve('');
  });
}
