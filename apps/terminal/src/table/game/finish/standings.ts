import type { GameState } from '@freehold/engine';
import { counted, t } from '@freehold/i18n';
import { formatMoney, money, nameOf } from '@freehold/narration';
import type { Standing } from '@freehold/views';
import { fitted, joined, line, muted, spread, strong, styled, widthOf } from '../../../kit/text/line.ts';
import type { Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';
import { badgeOf } from '../../seats.ts';

/** A row for each player, the best first. In a game without money, it says where each ended. */
export function drawStandings(state: GameState, standings: readonly Standing[], width: number): Line[] {
  const worthWidth = Math.max(8, formatMoney(state, standings[0].netWorth).length + 1);
  return standings.map(({ seat, place, winner, netWorth, cash, deeds, outInRound }) => {
    if (!state.rules.money)
      return spread(badgeOf(state, seat), muted(nameOf(state.board.squares[state.players[seat].at])), width);
    const details =
      outInRound === null
        ? [width > 44 && t`${money(state, cash)} cash`, counted(deeds, '# deed', '# deeds')]
        : [width > 34 && cash < 0 && formatMoney(state, cash), t`out in round ${outInRound}`];
    const detail = joined(details, ', ');
    const worth = strong(fitted(formatMoney(state, netWorth), worthWidth, 'right'));
    const rank = styled(`${place}. `, winner ? STYLES.accent : STYLES.muted);
    const who = line(rank, badgeOf(state, seat));
    const fits = widthOf(who) + 1 + widthOf(detail) + widthOf(worth) <= width;
    return spread(who, line(fits && muted(detail), worth), width);
  });
}
