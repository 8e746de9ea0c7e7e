import { PIECES } from '@freehold/engine';
import { matchChoice } from '@freehold/formats';
import { parseRoomLink, RoomError, type RoomLink } from '@freehold/protocol';
import { EXACT_SETTINGS } from '@freehold/table';
import { openRoom } from '@freehold/table/remote';
import { isPlain, openApp } from '@freehold/terminal';
import { Failure } from '@freehold/terminal/failure';
import { readPreferences } from '@freehold/terminal/saves';
import { usualName, visitRoom } from '@freehold/terminal/visit';
import type { RuleFlags } from './flags/game-flags.ts';
import { rulesFromFlags } from './flags/rules.ts';
import { warnOfScale } from './flags/scale.ts';
import { fromFlag, usage } from './flags/usage.ts';

/** The flags of `freehold join`. */
export interface JoinFlags {
  readonly name?: string;
  readonly piece?: string;
  readonly watch?: boolean;
  readonly plain?: boolean;
}

/** The flags of `freehold host`. */
export type HostFlags = RuleFlags & Omit<JoinFlags, 'watch'> & { readonly minutes?: number };

/** Runs `freehold join`. */
export async function join(url: string, flags: JoinFlags): Promise<void> {
  const link = parseRoomLink(url);
  if (!link) throw usage("that is not a room's link, which looks like http://HOST:PORT/room/ID");
  if (flags.watch && flags.name !== undefined) throw usage('give --watch or --name, not both');
  await enter(flags.watch ? { ...link, token: undefined } : link, flags);
}

/** Runs `freehold host`. */
export async function host(server: string, flags: HostFlags): Promise<void> {
  const address = /^https?:\/\//i.test(server) ? server : `http://${server}`;
  if (!URL.canParse(address))
    throw usage("that is not a server's address, which looks like http://HOST:PORT");
  const game = await rulesFromFlags(flags);
  warnOfScale(game);
  const request = {
    ...game,
    minutes: flags.minutes || undefined,
    name: flags.name ?? usualName(),
    piece: pieceOf(flags),
  };
  await enter(await openRoom(new URL(address).origin, request).catch(fail), flags);
}

async function enter(link: RoomLink, flags: JoinFlags): Promise<void> {
  const piece = pieceOf(flags);
  const settings = isPlain(flags) ? EXACT_SETTINGS : readPreferences().settings;
  const visit = await visitRoom(link, settings, { ...flags, piece });
  if (flags.name !== undefined && visit.room().you === null) {
    await visit.client.join({ name: flags.name, piece }).catch(fail);
  }
  await openApp({ screen: 'room', visit }, flags);
}

function pieceOf({ piece }: JoinFlags): string | undefined {
  return piece === undefined ? undefined : fromFlag(matchChoice(piece, PIECES, 'piece'), '--piece');
}

function fail(error: unknown): never {
  throw error instanceof RoomError ? new Failure({ code: error.code, message: error.message }) : error;
}
