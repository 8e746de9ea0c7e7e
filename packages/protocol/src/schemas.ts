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
import * as z from 'zod';
import { RoomError } from './errors.ts';
import { MATCH_SIZES, type MatchSize, type ReportRequest } from './lobby.ts';
import {
  MAX_CHAT_LENGTH,
  MAX_MINUTES,
  SPEEDS,
  type CommandRequest,
  type Guest,
  type Repeatable,
  type RoomAction,
  type RoomRequest,
} from './messages.ts';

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
const minutes = whole(1, MAX_MINUTES).nullable();
const id = z.string().regex(/^[\w-]{1,64}$/);
const token = z.string().regex(/^[0-9a-z]{32,128}$/, 'expected 32 to 128 random digits and small letters');
const claim = { id: id.optional(), token: token.optional() };
const name = z.string().max(1000);
const guest = {
  ...claim,
  name: name.optional(),
  piece: z.enum(PIECES).optional(),
  profile: token.optional(),
  program: z.boolean().optional(),
};
const seen = { seat, name: z.string().nullable().optional() };
const action = z.strictObject({ id: id.optional() });

/** The server keeps no token, so it could not give one of its own making a second time. */
const repeatable = z.refine<Repeatable>(({ id, token }) => id === undefined || token !== undefined, {
  path: ['token'],
  message: 'a request with an id must bring its own',
});

const named = z.refine<RoomRequest>(({ name, profile, screen }) => name !== undefined || profile || screen, {
  path: ['name'],
  message: 'expected a name',
});

const unrated = z.refine<Guest>(({ profile, program }) => !(profile && program), {
  path: ['profile'],
  message: 'a program plays as a guest',
});

const inOneRoom = z.refine<RoomRequest>(({ screen, listed }) => !(screen && listed), {
  path: ['listed'],
  message: 'a room for one screen cannot be listed',
});

/** A board is a built-in name or the board itself, so no request can name a file. `checkedSetup` reads it. */
const board = z.custom<BoardName | Board>(
  (value) =>
    typeof value === 'string' ? Object.hasOwn(BOARDS, value) : typeof value === 'object' && value !== null,
  `expected ${Object.keys(BOARDS).join(', ')} or a board`,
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
export const GUEST: z.ZodType<Guest & Repeatable> = z.strictObject(guest).check(repeatable, named, unrated);

/** The body that opens a room. It has no place for a seed, dice, cards or a starting position. */
export const ROOM_REQUEST: z.ZodType<RoomRequest & Repeatable> = z
  .strictObject({
    ...guest,
    ...settings,
    rules: z.enum(RULE_SET_NAMES).optional(),
    board: board.optional(),
    options: z.looseObject({}).optional(),
    seats: z.array(bot).max(100).optional(),
    minutes: minutes.optional(),
    listed: z.boolean().optional(),
    screen: z.boolean().optional(),
  })
  .check(repeatable, named, unrated, inOneRoom);

/** The body that asks for a quick match. */
export const MATCH_REQUEST: z.ZodType<{ players?: MatchSize }> = z.strictObject({
  id: id.optional(),
  players: z.literal(MATCH_SIZES).optional(),
});

/** The body that makes a profile, or renames one. With a key of the client's own, it is safe to send again. */
export const PROFILE_REQUEST: z.ZodType<{ name: string; key?: string }> = z.strictObject({
  id: id.optional(),
  name,
  key: token.optional(),
});

/** The body that takes a profile over with its link's code. */
export const MOVE_REQUEST: z.ZodType<{ code: string; key?: string }> = z.strictObject({
  id: id.optional(),
  code: z.string().max(128),
  key: token.optional(),
});

/** The body of a report. */
export const REPORT_REQUEST: z.ZodType<ReportRequest> = z.union(
  [
    action.extend({ room: id, line: whole(1) }),
    action.extend({ room: id, name }),
    action.extend({ profile: id }),
  ],
  'expected a room with a line or a name, or a profile',
);

/** The body of a command. */
export const COMMAND_REQUEST: z.ZodType<CommandRequest> = z.strictObject({
  id,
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
export const ROOM_ACTION: z.ZodType<RoomAction & Repeatable> = z.discriminatedUnion('action', [
  action.extend({
    action: z.enum(['leave', 'return', 'hold', 'release', 'rematch', 'start', 'fill', 'readmit']),
  }),
  action.extend({ action: z.enum(['stand-in', 'remove-seat', 'remove-player']), ...seen }),
  action.extend({ action: z.literal('lock'), locked: z.boolean() }),
  action.extend({ action: z.literal('mute'), ...seen, muted: z.boolean() }),
  action.extend({ action: z.literal('reissue'), ...seen, ...claim }).check(repeatable),
  action.extend({ action: z.literal('say'), text: chat }),
  action.extend({
    action: z.literal('bid-up-to'),
    step: whole(0),
    limit: amount.nullable(),
    square: square.optional(),
  }),
  action.extend({ action: z.literal('add-seat'), bot }),
  action.extend({ action: z.literal('set-seat'), ...seen, bot }),
  action.extend({ action: z.literal('set-cash'), ...seen, cash: amount.nullable() }),
  action.extend({ action: z.literal('configure'), ...settings }),
  action.extend({ action: z.literal('finish-after'), minutes }),
  action.extend({ action: z.literal('finish-in'), rounds: whole(1, 10_000).nullable() }),
]);

/** A body that fits its shape; otherwise a refusal that names the field. */
export function checked<Body>(shape: z.ZodType<Body>, value: unknown): Body {
  const result = shape.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new RoomError('bad-request', `Wrong ${path.join('.') || 'request'}: ${message.slice(0, 200)}.`);
}
