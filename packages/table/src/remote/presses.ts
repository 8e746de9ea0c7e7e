import type { Time } from './time.ts';

/** The second tap of a double tap may come this long after the first has been answered. */
export const DOUBLE_TAP_MS = 300;

/** Runs a request, unless it repeats the last one while that is on its way, or within `graceMs` of its success. */
export type Merge = <Reply>(what: unknown, graceMs: number, request: () => Promise<Reply>) => Promise<Reply>;

/** Takes a second press for the first, and gives both the same answer. */
export function mergingPresses(time: Time): Merge {
  let last: { readonly key: string; readonly reply: Promise<unknown>; answeredAt: number } | undefined;
  return <Reply>(what: unknown, graceMs: number, request: () => Promise<Reply>) => {
    const key = JSON.stringify(what);
    if (last?.key === key && time.now() < last.answeredAt + graceMs) return last.reply as Promise<Reply>;
    const press = (last = { key, reply: request(), answeredAt: Infinity });
    press.reply.then(
      () => (press.answeredAt = time.now()),
      () => (press.answeredAt = -Infinity),
    );
    return press.reply;
  };
}
