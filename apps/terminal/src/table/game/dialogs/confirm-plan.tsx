import type { Command } from '@freehold/engine';
import type { Phrase } from '@freehold/i18n';
import { sendAll } from '@freehold/table';
import type { Plan } from '@freehold/views';
import type { ReactElement } from 'react';
import { Confirm } from '../../../kit/forms/confirm.tsx';
import { drawWithPieces } from '../../phrase.ts';
import { useGame } from '../game.ts';
import { drawPlan } from '../plan.ts';

interface ConfirmPlanProps {
  readonly question: Phrase;
  readonly plan: Plan;
  /** A command that the plan makes possible. */
  readonly then?: Command;
  readonly close: () => void;
}

/** Shows what a plan would do, and carries it out on `y`. */
export function ConfirmPlan({ question, plan, then, close }: ConfirmPlanProps): ReactElement {
  const { table, view, report } = useGame();
  return (
    <Confirm
      title={drawWithPieces(view.state, question)}
      question={(width) => drawPlan(view.state, plan, width)}
      onYes={() => report(sendAll(table, then ? [...plan.commands, then] : plan.commands))}
      close={close}
    />
  );
}
