import type { GameState } from '@freehold/engine';
import { formatMoney } from '@freehold/narration';
import type { TradeSide } from '@freehold/table';
import { nameOf } from '../../board/seats.ts';
import { line, styled, type Line } from '../../text/line.ts';
import { STYLES } from '../../text/style.ts';

/** The groups that a trade would make and break for one of its players, and the interest that it would cost them. */
export function drawConsequences(state: GameState, { seat, completes, breaks, interest }: TradeSide): Line[] {
  return [
    ...completes.map(({ name }) => styled(`completes ${name}`, STYLES.good)),
    ...breaks.map(({ name }) => styled(`breaks up ${name}`, STYLES.bad)),
    ...(interest > 0 ? [`owes ${formatMoney(state, interest)} interest`] : []),
  ].map((consequence) => line(nameOf(state, seat), ' ', consequence));
}
