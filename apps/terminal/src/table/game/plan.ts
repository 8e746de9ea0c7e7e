import { HOTEL, type GameState } from '@freehold/engine';
import { describeLevel, formatMoney } from '@freehold/narration';
import type { Plan } from '@freehold/views';
import { wrapped } from '../../kit/text/block.ts';
import { muted, spread, strong, styled, type Line } from '../../kit/text/line.ts';
import { STYLES } from '../../kit/text/style.ts';
import { drawDeedName } from '../phrase.ts';

/** What stands on a deed, in a few cells. */
export function conditionOf({ level, mortgaged }: { level: number; mortgaged: boolean }): string {
  return mortgaged ? 'mortgaged' : level === HOTEL ? 'hotel' : '▲'.repeat(level);
}

/** What a plan would do to each deed, and to the cash. Past `most` deeds, the rest are counted. */
export function drawPlan(
  state: GameState,
  { deeds, cash, stopsBecause }: Plan,
  width: number,
  most = 12,
): Line[] {
  const shown = deeds.length > most ? deeds.slice(0, most - 1) : deeds;
  const rows = shown.map(({ square, level, mortgaged, rent, rentBefore }) => {
    const change = mortgaged
      ? 'mortgage'
      : level > 0
        ? `to ${describeLevel(level)}`
        : state.mortgaged[square]
          ? 'lift'
          : 'sell all';
    const rents = width > 50 ? `, rent ${formatMoney(state, rentBefore)} → ${formatMoney(state, rent)}` : '';
    return spread(drawDeedName(state, square), muted(change + rents), width);
  });
  return [
    ...rows,
    ...(shown.length < deeds.length ? [muted(`and ${deeds.length - shown.length} more`)] : []),
    spread(cash < 0 ? 'Costs' : 'Raises', strong(formatMoney(state, Math.abs(cash))), width),
    ...(stopsBecause ? wrapped(styled(stopsBecause, STYLES.bad), width) : []),
  ];
}
