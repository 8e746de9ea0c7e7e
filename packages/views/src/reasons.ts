import { isStep, type Step } from '@freehold/engine';
import { t, textOf } from '@freehold/i18n';
import { describeReason } from '@freehold/narration';
import type { Table, TableView } from '@freehold/table';

const STEPS_SEARCHED = 300;

/** The computer players' latest choices, oldest first. Rolling and ending a turn are no choices. */
export function latestComputerMoves({ record, state }: TableView): Step[] {
  return record.entries
    .slice(-STEPS_SEARCHED)
    .filter(isStep)
    .filter(
      ({ command: { seat, type } }) => state.players[seat].bot !== null && type !== 'roll' && type !== 'end',
    );
}

/** Why a computer player made a step, as a sentence. */
export async function explainStep(table: Table, step: number): Promise<string> {
  const move = await table.reasonFor(step).catch(() => null);
  return move ? textOf(describeReason(move.state, move)) : t`No reason can be given for this move.`;
}
