import type { Seat } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { isHosting, type ChatLine, type RoomView } from '@freehold/protocol';
import { reportInRoom, type RoomClient, type RoomStatus } from '@freehold/table/remote';

/** Something that can be done about another person in a room. */
export interface Recourse {
  readonly kind: 'ignore' | 'unignore' | 'report' | 'mute' | 'unmute' | 'remove-player';
  readonly label: string;
  /** Resolves with what to tell the person, if the room will not. A refusal is thrown. */
  take(): Promise<string | null>;
}

/** Whether a host may still change the clock, end the game, remove players and replace their links. */
export function hasFullPowers(room: RoomView): boolean {
  return isHosting(room) && (room.phase === 'lobby' || !room.strangers);
}

/** The lines of chat that a person is shown. */
export function chatOf({ chat, ignored }: RoomStatus): readonly ChatLine[] {
  return chat.filter(({ name }) => name === null || !ignored.includes(name));
}

/** Why a person cannot chat; `null` if they can. */
export function obstacleToChat({ chatOff, you, seats, strangers }: RoomView): string | null {
  if (chatOff) return t`This server has no chat.`;
  if (you === null) return strangers ? t`The chat is for the players alone.` : t`Only players can chat.`;
  return seats[you].muted ? t`The host has muted you.` : null;
}

/** What a client can do about whoever is in a seat, the mildest first. */
export function recoursesAgainst(client: RoomClient, { room, ignored }: RoomStatus, seat: Seat): Recourse[] {
  const { name, bot, mark, muted } = room?.seats[seat] ?? {};
  if (!room || !name || bot !== null || seat === room.you) return [];
  const ignore = (is: boolean) => async (): Promise<string> => {
    client.ignore(name, is);
    return is ? t`You will not see what ${name} says.` : t`You will see what ${name} says.`;
  };
  const mute = (is: boolean) => () => client.act({ action: 'mute', seat, name, muted: is }).then(() => null);
  const remove = (): Promise<null> => client.act({ action: 'remove-player', seat, name }).then(() => null);
  const hears = !room.chatOff && (room.you !== null || !room.strangers);
  const hosts = isHosting(room) && mark !== null;
  const all: (Recourse | false)[] = [
    hears && !ignored.includes(name) && { kind: 'ignore', label: t`Mute for me`, take: ignore(true) },
    hears && ignored.includes(name) && { kind: 'unignore', label: t`Unmute for me`, take: ignore(false) },
    { kind: 'report', label: t`Report the name`, take: () => report(client, { name }) },
    hosts && !room.chatOff && !muted && { kind: 'mute', label: t`Mute for all`, take: mute(true) },
    hosts && muted === true && { kind: 'unmute', label: t`Unmute for all`, take: mute(false) },
    hosts && hasFullPowers(room) && { kind: 'remove-player', label: t`Remove, and keep out`, take: remove },
  ];
  return all.filter((recourse) => recourse !== false);
}

/** Reports a name or a line of a client's room, and gives the words that say so. A refusal is thrown. */
export async function report(client: RoomClient, what: { name: string } | { line: number }): Promise<string> {
  await reportInRoom(client.status().link, what);
  return t`Reported to whoever runs this server.`;
}
