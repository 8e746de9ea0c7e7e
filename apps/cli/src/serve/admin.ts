import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { counted } from '@freehold/i18n';
import { parseProfileLink, parseRoomLink } from '@freehold/protocol';
import {
  barProfile,
  closeRoom,
  dismissReport,
  listReports,
  listRooms,
  openStore,
  pruneRooms,
  rebuildRatings,
  roomsStartingWith,
  type Store,
  type StoredRoom,
} from '@freehold/server/admin';
import { Failure } from '@freehold/terminal/failure';
import { printLine } from '@freehold/terminal/text';
import { usage } from '../flags/usage.ts';

/** The flags of the admin's lists. */
export interface AdminFlags {
  readonly json?: boolean;
}

/** The flags of `freehold admin prune`. */
export interface PruneFlags {
  readonly olderThan: number;
  readonly dryRun?: boolean;
}

const DAY_MS = 86_400_000;
/** As much of a room's id as the log gives. */
const SHORTEST_ID = 6;

/** Runs `freehold admin rooms`. */
export async function rooms({ limit, json }: AdminFlags & { limit: number }): Promise<void> {
  const found = await withStore((store) => listRooms(store, limit));
  if (json) return printLine(JSON.stringify(found));
  for (const room of found.rooms) {
    const people = room.seats.flatMap(({ name, bot, profile }) =>
      name === null || bot ? [] : named(name, profile),
    );
    printLine(
      `${room.room}  ${stamp(room.at)}  ${standingOf(room).padEnd(24)}  ${people.join(', ')}`.trimEnd(),
    );
  }
  printLine(`${found.rooms.length} of ${counted(found.total, '# room', '# rooms')}.`);
}

/** Runs `freehold admin close`. */
export async function close(typed: string): Promise<void> {
  const start = parseRoomLink(typed)?.room ?? typed.trim().toLowerCase();
  if (start.length < SHORTEST_ID) throw usage(`give at least ${SHORTEST_ID} characters of the room's id`);
  await withStore(async (store) => {
    const [id, another] = await roomsStartingWith(store, start);
    if (!id) throw new Failure({ code: 'no-room', message: `there is no room ${start}` });
    if (another)
      throw new Failure({
        code: 'no-room',
        message: `several rooms start with ${start}; give more of its id`,
      });
    printLine((await closeRoom(store, id)) ? `Closed the room ${id}.` : `The room ${id} was closed already.`);
  });
}

/** Runs `freehold admin reports`. */
export async function reports({ json }: AdminFlags): Promise<void> {
  const found = await withStore(listReports);
  if (json) return printLine(JSON.stringify({ reports: found }));
  for (const { id, at, times, room, profile, name, text } of found) {
    printLine(
      [
        id,
        stamp(at),
        counted(times, '# time', '# times'),
        room ? `in the room ${room}` : "on a profile's page",
      ].join('  '),
    );
    printLine(`  ${named(name, profile)}${text === null ? ', for the name' : ` said: ${text}`}`);
  }
  printLine(`${counted(found.length, '# report', '# reports')}.`);
}

/** Runs `freehold admin dismiss`. */
export async function dismiss(id: string): Promise<void> {
  if (!(await withStore((store) => dismissReport(store, id.trim()))))
    throw new Failure({ code: 'no-report', message: `there is no report ${id}` });
  printLine(`Dismissed the report ${id}.`);
}

/** Runs `freehold admin bar` and `unbar`. */
export async function bar(typed: string, barred: boolean): Promise<void> {
  const id = parseProfileLink(typed)?.profile ?? typed.trim().toLowerCase();
  const name = await withStore((store) => barProfile(store, id, barred));
  if (name === null)
    throw new Failure({ code: 'no-profile', message: `there is no profile with the id ${id}` });
  printLine(`${named(name, id)} is ${barred ? 'barred' : 'no longer barred'}.`);
}

/** Runs `freehold admin backup`. The copy holds seeds, so only its owner may read it, and it has its name only once whole. */
export async function backup(file: string): Promise<void> {
  if (existsSync(file))
    throw new Failure({ code: 'exists', message: 'it exists already; name a new file', file });
  if (!existsSync(dirname(file)))
    throw new Failure({ code: 'system', message: 'its folder does not exist', file });
  const draft = resolve(`${file}.${process.pid}.tmp`);
  writeFileSync(draft, '', { flag: 'wx', mode: 0o600 });
  try {
    await withStore((store) => store.backUp(draft), 'backup');
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  printLine(`Backed up to ${file}.`);
}

/** Runs `freehold admin prune`. */
export async function prune({ olderThan, dryRun = false }: PruneFlags): Promise<void> {
  const { pruned, rated } = await withStore((store) =>
    pruneRooms(store, Date.now() - olderThan * DAY_MS, dryRun),
  );
  printLine(`${dryRun ? 'Would prune' : 'Pruned'} ${counted(pruned, '# room', '# rooms')}.`);
  if (rated > 0)
    printLine(
      `${counted(rated, '# rated game stays', '# rated games stay')}, as ratings are rebuilt from those.`,
    );
}

/** Runs `freehold admin rebuild-ratings`. */
export async function rebuild(): Promise<void> {
  printLine(`Rebuilt the ratings from ${counted(await withStore(rebuildRatings), '# game', '# games')}.`);
}

async function withStore<Value>(
  use: (store: Store) => Promise<Value>,
  role: 'admin' | 'backup' = 'admin',
): Promise<Value> {
  const failed = (error: Error): never => {
    throw error instanceof Failure ? error : new Failure({ code: 'no-database', message: error.message });
  };
  const store = await openStore(undefined, () => {}, role).catch(failed);
  return use(store)
    .catch(failed)
    .finally(() => store.close());
}

function standingOf({ closed, phase, steps, listed, match }: StoredRoom): string {
  const progress = closed
    ? 'closed'
    : { lobby: 'not started', playing: `step ${steps}`, over: 'over' }[phase];
  return `${match ? 'match' : listed ? 'listed' : 'unlisted'}, ${progress}`;
}

function named(name: string, profile: string | null): string {
  return profile ? `${name} (profile ${profile})` : name;
}

function stamp(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16)}Z`;
}
