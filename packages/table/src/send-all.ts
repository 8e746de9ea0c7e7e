import type { Command } from '@freehold/engine';
import type { SendResult, Table } from './table.ts';

/**
 * Sends the commands of a plan one after another. It stops at the first failure, and as soon as one of them changes
 * what the game waits for: a build that opens an auction, or a sale that pays a debt.
 */
export async function sendAll(table: Table, commands: readonly Command[]): Promise<SendResult> {
  const before = table.view().state.wait;
  for (const [place, command] of commands.entries()) {
    const result = await table.send(command, undefined, place > 0);
    const { wait } = table.view().state;
    if (!result.ok || wait?.to !== before?.to || wait?.seat !== before?.seat) return result;
  }
  return { ok: true };
}
