import type { ServerResponse } from 'node:http';
import { ERROR_STATUS, type ErrorCode, type RoomError } from '@freehold/protocol';
import { TooFast } from './rate-limiter.ts';

/** An HTTP response. A long body is a function, which writes it and ends it. */
export interface ApiReply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | ((response: ServerResponse) => void);
}

/** The headers of a reply of some content type. */
export function headersFor(type: string): Record<string, string> {
  return {
    'content-type': `${type}; charset=utf-8`,
    'cache-control': 'no-store, no-transform',
    'x-content-type-options': 'nosniff',
    'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  };
}

const JSON_HEADERS = headersFor('application/json');

/** A reply that holds one JSON value. */
export function jsonReply(value: unknown, status = 200): ApiReply {
  return jsonTextReply(JSON.stringify(value), status);
}

/** A reply that holds a value which is JSON already. */
export function jsonTextReply(body: string, status = 200): ApiReply {
  return { status, headers: JSON_HEADERS, body };
}

/** A reply of server-sent events. */
export function streamReply(body: (response: ServerResponse) => void): ApiReply {
  return { status: 200, headers: { ...headersFor('text/event-stream'), 'x-accel-buffering': 'no' }, body };
}

/** The reply to a request that failed. */
export function errorReply(error: RoomError): ApiReply {
  const { code, message, refusal } = error;
  const reply = jsonReply({ error: { code, message, refusal } }, ERROR_STATUS[code as ErrorCode]);
  const seconds = error instanceof TooFast ? error.seconds : code === 'unavailable' && 2;
  return seconds ? { ...reply, headers: { ...reply.headers, 'retry-after': String(seconds) } } : reply;
}

/** Sends a reply, unless its client has gone. */
export function sendReply(response: ServerResponse, { status, headers, body }: ApiReply): void {
  if (response.req.socket.destroyed) return;
  if (typeof body === 'string') {
    response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body);
  } else if (response.req.method === 'HEAD') response.writeHead(status, headers).end();
  else body(response.writeHead(status, headers));
}
