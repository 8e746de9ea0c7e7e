import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { t } from '@freehold/i18n';
import { Failure } from './failure.ts';
import { quietly } from './quietly.ts';

/** A process on another machine cannot be asked whether it lives, so each one touches its claim this often. */
const HEARTBEAT_MS = 10_000;
const ATTEMPTS = 4;

const HOST = encodeURIComponent(hostname());

/**
 * Makes this process the only one that may write a file, and gives the function that ends that.
 *
 * The lock is a folder of claims, each named after its process. A process writes its own claim and then looks for
 * others, so two can never both win; and clearing a dead one's claim can never remove a live one's.
 */
export function lock(path: string): () => void {
  const folder = `${path}.lock`;
  const own = `${process.pid}-${startOf(process.pid) ?? 0}@${HOST}`;
  const claim = join(folder, own);
  if (statSync(claim, { throwIfNoEntry: false })) throw inUse(path, own);

  function withdraw(): void {
    quietly(() => rmSync(claim));
    quietly(() => rmdirSync(folder));
  }

  for (let attempt = 1; ; attempt++) {
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(claim, '');
    } catch (error) {
      withdraw();
      // Another process removed the folder as it left.
      if ((error as NodeJS.ErrnoException).code === 'ENOENT' && attempt < ATTEMPTS) continue;
      throw error;
    }
    const others = readdirSync(folder).filter((name) => name !== own);
    const rival = others.find((name) => isLive(folder, name));
    if (rival === undefined) {
      for (const dead of others) rmSync(join(folder, dead), { force: true, recursive: true });
      break;
    }
    withdraw();
    if (attempt === ATTEMPTS) throw inUse(path, rival);
    // The rival may have started at the same moment, and be withdrawing too.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 30);
  }

  const touch = (): void => quietly(() => utimesSync(claim, new Date(), new Date()));
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  function release(): void {
    clearInterval(heartbeat);
    process.off('exit', release);
    withdraw();
  }
  process.on('exit', release);
  return release;
}

/** Whether a living process holds a file's lock. */
export function isLocked(path: string): boolean {
  const folder = `${path}.lock`;
  return quietly(() => readdirSync(folder).some((name) => isLive(folder, name))) ?? false;
}

function inUse(file: string, claim: string): Failure {
  const message = t`this game is open in another Freehold (process ${parseInt(claim)}); leave it there first`;
  return new Failure({ code: 'locked', file, message });
}

function isLive(folder: string, claim: string): boolean {
  const [, pid, start, host] = /^([1-9]\d*)-(\d+)@(.*)$/.exec(claim) ?? [];
  const touched = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs;
  if (pid === undefined || touched === undefined) return false;
  const age = Date.now() - touched;
  if (host !== HOST) return age < 3 * HEARTBEAT_MS;
  // Process numbers are given out again, so the process must also be as old as its claim says.
  if (start !== '0') return startOf(Number(pid)) === start;
  return age < uptime() * 1000 && exists(Number(pid));
}

/** When a running process started, where the system says. */
function startOf(pid: number): string | undefined {
  const status = quietly(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
  const fields = status?.slice(status.lastIndexOf(')') + 2).split(' ');
  return fields?.[0] === 'Z' ? undefined : fields?.[19];
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
