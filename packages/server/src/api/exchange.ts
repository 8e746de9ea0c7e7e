import { ERROR_STATUS, RoomError, type ErrorCode } from '@freehold/table/remote';
import type { Sink, Stream } from '../room/stream.ts';

/** An HTTP request, whichever server took it. */
export interface ApiRequest {
  readonly method: string;
  /** The path, with any query. */
  readonly url: string;
  /** The address at the other end of the socket. */
  readonly peer: string;
  header(name: string): string | undefined;
  /** The body as text, or `null` as soon as it proves longer than a limit. */
  text(limit: number): Promise<string | null>;
}

/** An HTTP response. Its body is text, or a stream that starts once it has somewhere to write. */
export interface ApiReply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | ((sink: Sink) => Stream);
}

/** Answers any request under `/api`. It never rejects. */
export type Api = (request: ApiRequest) => Promise<ApiReply>;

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
  return { status, headers: JSON_HEADERS, body: JSON.stringify(value) };
}

/** The reply to a request that failed. */
export function errorReply({ code, message, refusal }: RoomError): ApiReply {
  const reply = jsonReply({ error: { code, message, refusal } }, ERROR_STATUS[code as ErrorCode]);
  const mayRetry = code === 'too-fast' || code === 'unavailable';
  return mayRetry ? { ...reply, headers: { ...reply.headers, 'retry-after': '2' } } : reply;
}

/** A request's JSON body. */
export async function jsonBodyOf(request: ApiRequest, limit: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.header('content-type') ?? '')) {
    throw new RoomError('not-json', 'Send the body as application/json.');
  }
  const text = Number(request.header('content-length')) > limit ? null : await request.text(limit);
  if (text === null) {
    throw new RoomError('too-large', `The request is over ${limit.toLocaleString('en-US')} bytes long.`);
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new RoomError('bad-request', 'The body is not JSON.');
  }
}
