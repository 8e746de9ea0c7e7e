import type { IncomingMessage } from 'node:http';
import { RoomError } from '@freehold/protocol';

/** A request's JSON body. */
export async function jsonBodyOf(request: IncomingMessage, limit: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new RoomError('not-json', 'Send the body as application/json.');
  }
  const text = Number(request.headers['content-length']) > limit ? null : await textOf(request, limit);
  if (text === null) {
    throw new RoomError('too-large', `The request is over ${limit.toLocaleString('en-US')} bytes long.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new RoomError('bad-request', 'The body is not JSON.');
  }
}

/** The body as text, or `null` as soon as it proves longer than a limit. */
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
