import { PIECES } from '@freehold/engine';
import { matchChoice } from '@freehold/formats';
import { parseRoomLink, RoomError, type RoomLink } from '@freehold/protocol';
import { EXACT_SETTINGS } from '@freehold/table';
import { openRoom } from '@freehold/table/remote';
import { rulesFromFlags } from '../files/from-flags.ts';
import { fromFlag } from '../files/problem-failure.ts';
import { Failure } from '../frame/failure.ts';
import type { RuleFlags } from '../frame/game-flags.ts';
import { hasTerminal } from '../frame/has-terminal.ts';
import { readPreferences } from '../saves/preferences.ts';
import { enter } from './stay.ts';
import { usualName } from './usual-name.ts';

/** The flags of `freehold join`. */
export interface JoinFlags {
  readonly name?: string;
  readonly piece?: string;
  readonly watch?: boolean;
  readonly plain?: boolean;
}

/** The flags of `freehold host`. */
export type HostFlags = RuleFlags & Omit<JoinFlags, 'watch'>;

/** Runs `freehold join`. */
export async function join(url: string, flags: JoinFlags): Promise<void> {
  const link = parseRoomLink(url);
  if (!link) throw usage("that is not a room's link, which looks like http://HOST:PORT/room/ID");
  if (flags.watch && flags.name !== undefined) throw usage('give --watch or --name, not both');
  await visit(flags.watch ? { ...link, token: undefined } : link, flags);
}

/** Runs `freehold host`. */
export async function host(server: string, flags: HostFlags): Promise<void> {
  const address = /^https?:\/\//i.test(server) ? server : `http://${server}`;
  if (!URL.canParse(address))
    throw usage("that is not a server's address, which looks like http://HOST:PORT");
  const request = {
    ...(await rulesFromFlags(flags)),
    name: flags.name ?? usualName(),
    piece: pieceOf(flags),
  };
  await visit(await openRoom(new URL(address).origin, request).catch(fail), flags);
}

async function visit(link: RoomLink, flags: JoinFlags): Promise<void> {
  const isPlain = flags.plain || !hasTerminal();
  const piece = pieceOf(flags);
  const stay = await enter(link, isPlain ? EXACT_SETTINGS : readPreferences().settings, flags);
  if (flags.name !== undefined && stay.room().you === null) {
    await stay.client.join({ name: flags.name, piece }).catch(fail);
  }
  const wish = { watches: flags.watch ?? false, piece };
  if (isPlain) await (await import('./visit-in-lines.ts')).visitInLines(stay, wish);
  else await (await import('./room-screen.tsx')).visitOnScreen(stay, wish);
}

function pieceOf({ piece }: JoinFlags): string | undefined {
  return piece === undefined ? undefined : fromFlag(matchChoice(piece, PIECES, 'piece'), '--piece');
}

function usage(message: string): Failure {
  return new Failure({ code: 'usage', message });
}

function fail(error: unknown): never {
  throw error instanceof RoomError ? new Failure({ code: error.code, message: error.message }) : error;
}
