import type { Command, Seat } from '@freehold/engine';
import { sendAll } from '@freehold/table';
import type { Plan } from '@freehold/views';
import type { ReactElement } from 'react';
import { badgeOf } from '../../seats.ts';
import { Confirm } from '../../../kit/forms/confirm.tsx';
import { line } from '../../../kit/text/line.ts';
import { useGame } from '../game.ts';
import { drawPlan } from '../plan.ts';

interface ConfirmPlanProps {
  readonly seat: Seat;
  readonly question: string;
  readonly plan: Plan;
  /** A command that the plan makes possible. */
  readonly then?: Command;
  readonly close: () => void;
}

/** Shows what a plan would do, and carries it out on `y`. */
export function ConfirmPlan({ seat, question, plan, then, close }: ConfirmPlanProps): ReactElement {
  const { table, view, report } = useGame();
  return (
    <Confirm
      title={line(badgeOf(view.state, seat), `: ${question}`)}
      question={(width) => drawPlan(view.state, plan, width)}
      onYes={() => report(sendAll(table, then ? [...plan.commands, then] : plan.commands))}
      close={close}
    />
  );
}
