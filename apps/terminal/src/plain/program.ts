import { setTimeout as delay } from 'node:timers/promises';
import type { Command, GameState } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { isHosting, type RoomAction, type RoomView } from '@freehold/protocol';
import type { Table } from '@freehold/table';
import type { RoomClient, RoomStatus } from '@freehold/table/remote';
import { obstacleToStart } from '@freehold/views';
import { Failure } from '../files/failure.ts';
import { printLine } from '../kit/text/printable.ts';
import { roomLines } from '../table/room/room-lines.ts';
import type { Visit } from '../table/room/visit.ts';
import { linesOfChange, openingLines, promptLines } from './game-lines.ts';
import { tellNews } from './room.ts';

const RETRY_MS = 250;

/** Gives a legal command for the awaited seat, or rejects. */
type Decide = (state: GameState) => Promise<Command>;

/** Has a program play a visit's seat until the game is over, and prints the game. If it fails, a stand-in plays on. */
export async function playByProgram(visit: Visit, decide: Decide): Promise<void> {
  const { client } = visit;
  printLine(roomLines(visit).join('\n'));
  tellNews(visit, printLine);
  try {
    const table = await gameOf(client);
    printLine(openingLines(table.view()).join('\n'));
    table.subscribe((view, change) => linesOfChange(view, change).forEach((text) => printLine(text)));
    await play(client, table, decide);
    printLine(promptLines(table.view()).join('\n'));
  } catch (error) {
    await client.act({ action: 'leave' }).catch(() => {});
    throw error;
  } finally {
    client.close();
  }
}

async function gameOf(client: RoomClient): Promise<Table> {
  for (;;) {
    const { table, room } = await whileSeated(client, (now) => now.table ?? (now.room && startBy(now.room)));
    if (table) return table;
    await client.act(startBy(room as RoomView) as RoomAction).catch(() => {});
    await whileSeated(client, (now) => now.table ?? now.room !== room);
  }
}

/** A program leaves the start to any person. Among programs, it starts a full room or a quick match that has waited. */
function startBy(room: RoomView): RoomAction | null {
  const { seats, match } = room;
  const isAlone = seats.every(({ name, bot, program }) => name === null || bot !== null || program);
  if (match === 'may-start' && isAlone) return { action: 'fill' };
  const isReady = seats.every(({ name }) => name !== null) && obstacleToStart(room) === null;
  return isHosting(room) && isReady ? { action: 'start' } : null;
}

async function play(client: RoomClient, table: Table, decide: Decide): Promise<void> {
  const isStoodIn = ({ room }: RoomStatus): boolean => {
    const seat = room?.you ?? 0;
    return Boolean(room?.seats[seat].stoodIn) && !table.view().state.players[seat].bankrupt;
  };
  for (;;) {
    const status = await whileSeated(
      client,
      (now) => table.view().state.result ?? (table.view().deciding !== null || isStoodIn(now)),
    );
    const { state } = table.view();
    if (state.result) return;
    if (isStoodIn(status)) await client.act({ action: 'return' }).catch(() => {});
    else if ((await table.send(await decide(state), state.step)).ok) continue;
    await delay(RETRY_MS);
  }
}

/** Waits for a condition; a failure if the room or the seat is lost first. */
async function whileSeated(client: RoomClient, isMet: (status: RoomStatus) => unknown): Promise<RoomStatus> {
  const isLost = ({ connection, room }: RoomStatus): boolean =>
    connection === 'missing' || room?.you === null;
  const status = await client.until((now) => isLost(now) || isMet(now));
  if (isLost(status))
    throw new Failure({ code: 'no-seat', message: status.trouble ?? t`the program has lost its seat` });
  return status;
}
