import { foldRecord, PIECES } from '@freehold/engine';
import { matchChoice } from '@freehold/formats';
import { parseRoomLink, type Guest, type MatchSize, type RoomLink } from '@freehold/protocol';
import { EXACT_SETTINGS, newGame } from '@freehold/table';
import { isPlain, openApp } from '@freehold/terminal';
import { hostRoom, matchOn, usualName, visitRoom, type Visit } from '@freehold/terminal/online';
import { readPreferences } from '@freehold/terminal/saves';
import type { RuleFlags } from '../flags/game-flags.ts';
import { rulesFromFlags } from '../flags/rules.ts';
import { warnOfScale } from '../flags/scale.ts';
import { fromFlag, usage } from '../flags/usage.ts';
import { ProgramPlayer } from '../programs/program-player.ts';
import { fail, originOf } from './server.ts';

/** The flags of every command that takes a seat. */
interface GuestFlags {
  readonly name?: string;
  readonly piece?: string;
  readonly plain?: boolean;
  readonly player?: string;
}

/** The flags of `freehold join`. */
export type JoinFlags = GuestFlags & { readonly watch?: boolean };

/** The flags of `freehold host`. */
export type HostFlags = RuleFlags & GuestFlags & { readonly minutes?: number; readonly listed?: boolean };

/** The flags of `freehold match`. */
export type MatchFlags = GuestFlags & { readonly seats?: MatchSize };

const PROGRAM_NAME = 'Program';

/** Runs `freehold join`. */
export async function join(url: string, flags: JoinFlags): Promise<void> {
  const link = parseRoomLink(url);
  if (!link) throw usage("that is not a room's link, which looks like http://HOST:PORT/room/ID");
  if (flags.watch && flags.name !== undefined) throw usage('give --watch or --name, not both');
  if (flags.watch && flags.player !== undefined) throw usage('give --watch or --player, not both');
  await enter(flags, () => (flags.watch ? { ...link, token: undefined } : link));
}

/** Runs `freehold host`. */
export async function host(server: string, flags: HostFlags): Promise<void> {
  const origin = originOf(server);
  const game = await rulesFromFlags(flags);
  warnOfScale(game);
  const request = {
    ...game,
    ...guestOf(origin, flags),
    minutes: flags.minutes || undefined,
    listed: flags.listed,
  };
  await enter(flags, () => hostRoom(origin, request).catch(fail));
}

/** Runs `freehold match`. */
export async function match(server: string | undefined, flags: MatchFlags): Promise<void> {
  const origin = originOf(server);
  await enter(flags, () => matchOn(origin, guestOf(origin, flags), flags.seats).catch(fail));
}

async function enter(flags: JoinFlags, find: () => RoomLink | Promise<RoomLink>): Promise<void> {
  const command = commandOf(flags);
  if (!command) return openApp({ screen: 'room', visit: await sitDown(await find(), flags) }, flags);
  const player = new ProgramPlayer(command, 'inherit');
  try {
    // A program that cannot answer must not take a seat that others are waiting on.
    await player.decide(foldRecord(newGame()), 1);
    const visit = await sitDown(await find(), flags);
    const { seats, you } = visit.room();
    if (you !== null && !seats[you].program)
      throw usage("that seat is a person's; a program takes one of its own");
    const { playByProgram } = await import('@freehold/terminal/program');
    await playByProgram(visit, (state) => player.decide(state, 2));
  } finally {
    await player.close();
  }
}

async function sitDown(link: RoomLink, flags: JoinFlags): Promise<Visit> {
  const guest = guestOf(link.origin, flags);
  const { piece, program } = guest;
  // A program looks only for a seat of its own name, and never falls back on its owner's.
  const name = program ? guest.name : flags.name;
  const settings = program || isPlain(flags) ? EXACT_SETTINGS : readPreferences().settings;
  const visit = await visitRoom(link, settings, { watch: flags.watch, name, piece, program });
  if (name !== undefined && visit.room().you === null) await visit.join(guest).catch(fail);
  return visit;
}

function guestOf(origin: string, flags: GuestFlags): Guest {
  const piece =
    flags.piece === undefined ? undefined : fromFlag(matchChoice(flags.piece, PIECES, 'piece'), '--piece');
  if (commandOf(flags)) return { name: flags.name ?? PROGRAM_NAME, piece, program: true };
  return { name: flags.name ?? usualName(origin), piece };
}

function commandOf({ player }: GuestFlags): string | undefined {
  const command = /^\s*exec\s*:\s*(\S.*)$/is.exec(player ?? '')?.[1];
  if (player !== undefined && !command) throw usage('--player takes exec:COMMAND');
  return command;
}
