import { BOT_NAMES } from '@freehold/bots';
import {
  BOARDS,
  MAX_AMOUNT,
  PIECES,
  PLAIN_COMMANDS,
  RULE_SET_NAMES,
  SQUARE_COMMANDS,
  type Board,
  type BoardName,
} from '@freehold/engine';
import { cleanName, LIMITS } from '@freehold/formats';
import { SPEEDS } from '@freehold/table';
import {
  MAX_CHAT_LENGTH,
  RoomError,
  type CommandRequest,
  type Guest,
  type RoomAction,
  type RoomRequest,
} from '@freehold/table/remote';
import * as z from 'zod';

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodInt => z.int().min(least).max(most);
const seat = whole(0, 31);
const square = whole(0, LIMITS.squares - 1);
const amount = whole(0, MAX_AMOUNT);
/** Only a built-in computer player can be seated, so no request can start a program. */
const bot = z.enum(BOT_NAMES).nullable();
const items = z.strictObject({
  cash: amount,
  squares: z.array(square).max(LIMITS.squares),
  cards: whole(0, 999),
});
const settings = { clock: whole(5, 3600).nullable().optional(), speed: z.enum(SPEEDS).optional() };
const guest = { name: z.string().max(1000), piece: z.enum(PIECES).optional() };

/** A board is a built-in name or the board itself, so no request can name a file. The lobby checks what is in it. */
const board = z.custom<BoardName | Board>(
  (value) => (typeof value === 'string' ? Object.hasOwn(BOARDS, value) : typeof value === 'object'),
  `expected ${Object.keys(BOARDS).join(', ')} or a whole board`,
);

const chat = z
  .string()
  .transform((text) => cleanName(text.replace(/(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')))
  .refine((text) => text !== '', 'there is nothing to say')
  .refine(
    (text) => [...text].length <= MAX_CHAT_LENGTH,
    `a line may have ${MAX_CHAT_LENGTH} characters at most`,
  );

/** The body that takes a seat. */
export const GUEST: z.ZodType<Guest> = z.strictObject(guest);

/** The body that opens a room. It has no place for a seed, dice, cards or a starting position. */
export const ROOM_REQUEST: z.ZodType<RoomRequest> = z.strictObject({
  ...guest,
  ...settings,
  rules: z.enum(RULE_SET_NAMES).optional(),
  board: board.optional(),
  options: z.looseObject({}).optional(),
  seats: z.array(bot).max(100).optional(),
});

/** The body of a command. */
export const COMMAND_REQUEST: z.ZodType<CommandRequest> = z.strictObject({
  id: z.string().regex(/^[\w-]{1,64}$/),
  step: whole(0),
  command: z.discriminatedUnion('type', [
    z.strictObject({ type: z.enum(PLAIN_COMMANDS), seat }),
    z.strictObject({ type: z.enum(SQUARE_COMMANDS), seat, square }),
    z.strictObject({ type: z.literal('bid'), seat, amount, square: square.optional() }),
    z.strictObject({ type: z.literal('offer'), seat, to: seat, give: items, get: items }),
    z.strictObject({ type: z.literal('counter'), seat, give: items, get: items }),
  ]),
});

/** The body of an action. */
export const ROOM_ACTION: z.ZodType<RoomAction> = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['leave', 'return', 'hold', 'release', 'rematch', 'start']) }),
  z.strictObject({ action: z.enum(['stand-in', 'reissue', 'remove-seat']), seat }),
  z.strictObject({ action: z.literal('say'), text: chat }),
  z.strictObject({
    action: z.literal('bid-up-to'),
    step: whole(0),
    limit: amount.nullable(),
    square: square.optional(),
  }),
  z.strictObject({ action: z.literal('add-seat'), bot }),
  z.strictObject({ action: z.literal('set-seat'), seat, bot }),
  z.strictObject({ action: z.literal('configure'), ...settings }),
  z.strictObject({ action: z.literal('finish-in'), rounds: whole(1, 10_000).nullable() }),
]);

/** A body that fits its shape; otherwise a refusal that names the field. */
export function checked<Body>(shape: z.ZodType<Body>, value: unknown): Body {
  const result = shape.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new RoomError('bad-request', `Wrong ${path.join('.') || 'request'}: ${message.slice(0, 200)}.`);
}
