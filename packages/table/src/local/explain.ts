import { foldRecord, isStep, type GameRecord } from '@freehold/engine';
import type { ExplainedMove } from '../table.ts';
import type { Question, Thinker } from './thinker.ts';

/** What a computer player is asked, less who it is and the position. */
export type Setting = Pick<Question, 'seed' | 'muted'>;

/** Computer players are deterministic, so asking again about the position before a step gives its reason. */
export async function explainStep(
  record: GameRecord,
  number: number,
  think: Thinker,
  setting: Setting,
): Promise<ExplainedMove | null> {
  const step = record.entries.filter(isStep)[number - 1];
  const state = step && foldRecord(record, number - 1);
  const bot = state?.players[step.command.seat].bot;
  if (!bot || state.wait?.seat !== step.command.seat) return null;
  const { command, reason } = await think({ ...setting, bot, state });
  return reason && command.type === step.command.type ? { state, command, reason } : null;
}
