import { HOTEL, type GameState, type SquareIndex } from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeLevel, formatMoney, money } from '@freehold/narration';
import type { Plan } from '@freehold/views';
import { drawProblems, spreadWhole } from '../../kit/text/block.ts';
import { joined, muted, spread, strong, type Line } from '../../kit/text/line.ts';
import { drawDeedName } from '../phrase.ts';

/** What stands on a deed, in a few cells. */
export function conditionOf({ level, mortgaged }: { level: number; mortgaged: boolean }): string {
  return mortgaged ? t`mortgaged` : level === HOTEL ? t`hotel` : '▲'.repeat(level);
}

/** What a deed in a trade is listed at, unless it is mortgaged. */
export function priceOf(state: GameState, square: SquareIndex): string {
  return state.mortgaged[square] ? t`mortgaged` : formatMoney(state, state.layout.prices[square]);
}

/** What a plan would do to each deed, and to the cash. Past `most` deeds, the rest are counted. */
export function drawPlan(
  state: GameState,
  { deeds, cash, stopsBecause }: Plan,
  width: number,
  most = 12,
): Line[] {
  const shown = deeds.length > most ? deeds.slice(0, most - 1) : deeds;
  const rows = shown.flatMap(({ square, level, mortgaged, rent, rentBefore }) => {
    const cleared = state.mortgaged[square] ? t`lift` : t`sell all`;
    const change = mortgaged ? t`mortgage` : level > 0 ? t`to ${describeLevel(level)}` : cleared;
    const rents = width > 50 && t`rent ${money(state, rentBefore)} → ${money(state, rent)}`;
    return spreadWhole(drawDeedName(state, square), muted(joined([change, rents], ', ')), width);
  });
  return [
    ...rows,
    ...(shown.length < deeds.length ? [muted(t`and ${deeds.length - shown.length} more`)] : []),
    spread(cash < 0 ? t`Costs` : t`Raises`, strong(formatMoney(state, Math.abs(cash))), width),
    ...drawProblems([stopsBecause], width),
  ];
}
