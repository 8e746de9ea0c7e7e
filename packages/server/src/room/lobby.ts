import {
  createPosition,
  hashOfSeed,
  PIECES,
  RULE_SETS,
  RULES_REVISION,
  rulesFor,
  secretLuck,
  startGame,
  type Money,
  type Seat,
} from '@freehold/engine';
import { checkName, cleanName, needsVersion2 } from '@freehold/formats';
import { t } from '@freehold/i18n';
import { RoomError, type Guest, type RoomRequest } from '@freehold/protocol';
import { nextSeat, resetTimer } from '@freehold/table';
import { obstacleToStart } from '@freehold/views';
import { EXPERT_BOUNDS } from '../limits.ts';
import { notice, type Occupant, type RoomEvent, type Seats, type Setup } from './events.ts';
import { newSeed } from './secrets.ts';
import { boardOf, checkKeyIsFree, type RoomState } from './state.ts';

/** The first row of a room, whose host holds a key. */
export function opening(setup: Setup, request: RoomRequest, key: string): RoomEvent[] {
  const { clock = null, speed = 'normal', minutes = null } = request;
  let seats = withGuest([null], 0, request, key);
  for (const bot of request.seats ?? [null, null, null]) seats = withSeat(setup, seats, seats.length, bot);
  return [
    { type: 'opened', setup },
    { type: 'configured', settings: { clock, speed } },
    ...lengthOf(minutes),
    { type: 'seated', seats },
  ];
}

/** The first row of a room for the same people and the same game. Their tokens hold their seats there too. */
export function reopening({ setup, settings, minutes, seats }: RoomState, host: Seat): RoomEvent[] {
  return [
    { type: 'opened', setup },
    { type: 'configured', settings },
    ...lengthOf(minutes),
    { type: 'seated', seats },
    { type: 'hosted', seat: host },
  ];
}

/** Seats a guest in the first open seat. */
export function joining(room: RoomState, guest: Guest, key: string): RoomEvent[] {
  checkLobby(room);
  checkKeyIsFree(room, key);
  const seat = room.seats.indexOf(null);
  if (seat < 0)
    throw new RoomError('room-full', t`Every seat is taken. You can watch, or ask the host for a seat.`);
  const seats = withGuest(room.seats, seat, guest, key);
  return [{ type: 'seated', seats }, notice({ kind: 'sat-down', name: seats[seat]?.name ?? '' })];
}

/** Makes a seat, which may be one past the last, open or a computer player's. */
export function settingSeat(room: RoomState, seat: Seat, bot: string | null): RoomEvent[] {
  checkLobby(room);
  if (room.seats[seat]?.key) throw new RoomError('taken', t`A person has that seat.`);
  return [{ type: 'seated', seats: withSeat(room.setup, room.seats, seat, bot) }];
}

/** Gives whoever has a seat a starting cash of their own, or with `null` the game's. */
export function settingCash(room: RoomState, seat: Seat, cash: Money | null): RoomEvent[] {
  checkLobby(room);
  const occupant = room.seats[seat];
  if (!occupant) throw new RoomError('not-now', t`Nobody has that seat yet.`);
  if (!RULE_SETS[room.setup.rules].fixed.money) throw new RoomError('not-now', t`This game has no money.`);
  return [{ type: 'seated', seats: room.seats.with(seat, { ...occupant, cash: cash ?? undefined }) }];
}

/** Takes a seat away, with whoever is in it. */
export function removingSeat(room: RoomState, seat: Seat): RoomEvent[] {
  checkLobby(room);
  const { seats, host } = room;
  if (seat === host) throw new RoomError('not-now', t`The host's own seat cannot be removed.`);
  return [
    { type: 'seated', seats: seats.toSpliced(seat, 1) },
    { type: 'hosted', seat: seat < host ? host - 1 : host },
    ...(seats[seat]?.key ? [notice({ kind: 'removed', name: seats[seat].name })] : []),
  ];
}

/** Starts the game without the open seats, on a fresh secret seed. */
export function starting(room: RoomState, now: number): RoomEvent[] {
  checkLobby(room);
  const { setup } = room;
  const seats = room.seats.filter((occupant) => occupant !== null);
  const obstacle = obstacleToStart({ rules: setup.rules, seats });
  if (obstacle) throw new RoomError('not-now', obstacle);
  const players = seats.map(({ name, piece, bot, cash }) => ({ name, piece, bot, cash }));
  const position = createPosition({ ...setup, board: boardOf(setup), players });
  const { timer } = resetTimer(null, room.minutes, now);
  const seed = newSeed();
  const { facts } = startGame(position, secretLuck(seed));
  const header = { revision: RULES_REVISION, position, luck: { seedHash: hashOfSeed(seed) }, opening: facts };
  return [
    { type: 'seated', seats },
    { type: 'hosted', seat: seats.indexOf(room.seats[room.host] as Occupant) },
    { type: 'started', header, seed },
    ...(timer ? [{ type: 'timed', timer } as const] : []),
    ...(needsVersion2(position) ? [notice({ kind: 'newer-rules' })] : []),
  ];
}

function lengthOf(minutes: number | null): RoomEvent[] {
  return minutes === null ? [] : [{ type: 'length-set', minutes }];
}

function checkLobby({ game }: RoomState): void {
  if (game) throw new RoomError('not-now', t`The game has already started.`);
}

function checkOddsAreQuick(setup: Setup, bot: string): void {
  const { squares, decks } = boardOf(setup);
  const { dice, sides } = rulesFor(setup.rules, setup.options);
  const most = EXPERT_BOUNDS;
  const cards = Math.max(decks.chance.length, decks.chest.length);
  if (squares.length <= most.squares && cards <= most.cardsInDeck && sides ** dice <= most.throws) return;
  const bounds = `${most.squares} squares, ${most.cardsInDeck} cards in a deck and dice that fall ${most.throws} ways`;
  throw new RoomError(
    'too-costly',
    `Online, ${bot} plays with at most ${bounds}. Seat another computer player.`,
  );
}

function withSeat(setup: Setup, seats: Seats, seat: Seat, bot: string | null): Seats {
  const { rules } = setup;
  if (bot === 'expert' || bot === 'master') checkOddsAreQuick(setup, bot);
  const { maxPlayers } = RULE_SETS[rules];
  if (seat >= maxPlayers) throw new RoomError('room-full', `The ${rules} game seats ${maxPlayers} at most.`);
  const computer = bot === null ? null : { ...(seats[seat] ?? nextSeat(occupantsOf(seats))), bot, key: null };
  return seats.toSpliced(seat, 1, computer);
}

/** People choose first: a computer player gives up its name or its piece to one. */
function withGuest(seats: Seats, seat: Seat, guest: Guest, key: string): Seats {
  const people = occupantsOf(seats).filter(({ bot }) => bot === null);
  const name = cleanName(guest.name);
  const problem = checkName(
    name,
    people.map((person) => person.name),
  );
  if (problem) throw new RoomError(checkName(name) ? 'bad-request' : 'taken', problem.message);
  const piece = guest.piece ?? nextSeat(occupantsOf(seats)).piece;
  const isTaken = people.some((person) => person.piece === piece);
  if (guest.piece && isTaken && people.length < PIECES.length) {
    throw new RoomError('taken', t`Someone has that piece. Choose another.`);
  }
  const seated = seats.with(seat, { name, piece, bot: null, key });
  for (const [place, other] of seated.entries()) {
    if (!other?.bot) continue;
    const spare = nextSeat(occupantsOf(seated));
    if (checkName(other.name, [name])) seated[place] = { ...other, name: spare.name };
    if (other.piece === piece) seated[place] = { ...(seated[place] as Occupant), piece: spare.piece };
  }
  return seated;
}

function occupantsOf(seats: Seats): Occupant[] {
  return seats.filter((occupant) => occupant !== null);
}
