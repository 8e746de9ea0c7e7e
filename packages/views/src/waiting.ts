import { createPosition, RULE_SETS, type Position } from '@freehold/engine';
import { list, plural, say, sentences, t, type Phrase } from '@freehold/i18n';
import { isHosting, type RoomAction, type RoomSetup, type RoomView, type SeatView } from '@freehold/protocol';
import { occupant } from './room.ts';

/** A way to start a room's game. */
export interface Start {
  readonly label: string;
  readonly action: RoomAction;
  readonly obstacle: string | null;
}

/** The game that a room would play once its open seats were taken by people. */
export function positionInLobby(setup: RoomSetup, { seats }: Pick<RoomView, 'seats'>): Position | null {
  if (seats.length < RULE_SETS[setup.rules].minPlayers) return null;
  const players = seats.map(({ bot, cash }, seat) => ({ name: String(seat), bot, cash: cash ?? undefined }));
  return createPosition({ ...setup, players });
}

/** What a room is called before its game: "Your table", or after its host. */
export function lobbyTitle(room: RoomView): Phrase {
  const { seats, host, match } = room;
  if (match) return say`Quick match`;
  if (isHosting(room)) return say`Your table`;
  return seats[host]?.name ? say`${occupant(seats, host)}'s table` : say`An empty table`;
}

/** What a room is waiting for, before its game. */
export function describeLobby(room: RoomView): Phrase {
  const { seats, host, match, you } = room;
  const open = seats.filter(({ name }) => name === null).length;
  if (match === 'may-start' && you !== null && open > 0)
    return say`No more players have come. Start now, or wait on.`;
  if (match)
    return open > 0
      ? say`Looking for ${plural(open, '# more player', '# more players')}…`
      : say`Everyone is here.`;
  if (!isHosting(room))
    return say`Waiting for ${seats[host]?.name ? occupant(seats, host) : t`the host`} to start the game.`;
  const away = seats.flatMap(({ name, bot, connected }, seat) =>
    name && !bot && !connected ? [occupant(seats, seat)] : [],
  );
  return sentences(
    away.length > 0 && say`${list(away)} ${plural(away.length, 'is', 'are')} away. Send them the link.`,
    open > 0 &&
      say`${plural(open, '# seat is', '# seats are')} open. Empty seats are dropped when you start.`,
    away.length + open === 0 && say`Everyone is here.`,
  );
}

/** Why a room cannot start yet; `null` if it can. */
export function obstacleToStart({
  rules,
  seats,
}: Pick<RoomView, 'rules'> & { seats: readonly Pick<SeatView, 'name' | 'bot'>[] }): string | null {
  const { minPlayers } = RULE_SETS[rules];
  const players = seats.filter(({ name }) => name !== null);
  if (players.every(({ bot }) => bot !== null)) return t`The game needs a person in a seat.`;
  if (players.length >= minPlayers) return null;
  return t`The game needs ${minPlayers} players. Wait for a friend, or seat a computer player.`;
}

/** The ways in which a client may start its room's game now, the likeliest first. */
export function startsOf(room: RoomView): Start[] {
  const start = { action: { action: 'start' }, obstacle: obstacleToStart(room) } as const;
  if (isHosting(room)) return [{ ...start, label: t`Start the game` }];
  if (room.match !== 'may-start' || room.you === null) return [];
  return [
    { label: t`Start with computer players`, action: { action: 'fill' }, obstacle: null },
    ...(start.obstacle ? [] : [{ ...start, label: t`Start as we are` }]),
  ];
}

/** Why a visitor cannot take a seat in a room that has yet to start; `null` if they can. */
export function obstacleToSitting({ seats, locked, removed, match }: RoomView): string | null {
  if (removed) return t`The host has removed you from this room.`;
  if (locked) return t`The host has locked this room. You can watch.`;
  if (seats.some(({ name }) => name === null)) return null;
  return match
    ? t`Every seat is taken.`
    : t`Every seat is taken. Stay to watch, or ask the host to add a seat.`;
}
