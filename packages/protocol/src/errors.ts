import type { Refusal } from '@freehold/engine';

/** The HTTP status of each way that a request can fail. */
export const ERROR_STATUS = {
  'bad-request': 400,
  'no-seat': 401,
  'no-profile': 401,
  'bad-origin': 403,
  'not-your-seat': 403,
  'host-only': 403,
  'among-strangers': 403,
  removed: 403,
  muted: 403,
  locked: 403,
  barred: 403,
  'turned-off': 403,
  'not-found': 404,
  'bad-method': 405,
  stale: 409,
  'not-now': 409,
  taken: 409,
  'room-full': 409,
  'too-large': 413,
  'not-json': 415,
  refused: 422,
  'too-costly': 422,
  'too-fast': 429,
  'too-many': 429,
  internal: 500,
  unavailable: 503,
} as const;

/** The stable name of a failed request. */
export type ErrorCode = keyof typeof ERROR_STATUS;

/** A request that failed. The server sends it as `{ "error": { code, message, refusal } }`. */
export class RoomError extends Error {
  /** `unreachable` is a client's own code, for a request that got no answer. */
  readonly code: ErrorCode | 'unreachable';
  /** Why the rules refused a command. */
  readonly refusal?: Refusal;

  constructor(code: ErrorCode | 'unreachable', message: string, refusal?: Refusal) {
    super(message);
    this.code = code;
    this.refusal = refusal;
  }
}
