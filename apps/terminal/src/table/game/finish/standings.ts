import type { GameState } from '@freehold/engine';
import { counted } from '@freehold/i18n';
import { formatMoney } from '@freehold/narration';
import type { Standing } from '@freehold/views';
import { badgeOf } from '../../seats.ts';
import { fitted, line, muted, spread, strong, styled, widthOf, type Line } from '../../../kit/text/line.ts';
import { STYLES } from '../../../kit/text/style.ts';

/** A row for each player, the best first. In a game without money, it says where each ended. */
export function drawStandings(state: GameState, standings: readonly Standing[], width: number): Line[] {
  return standings.map(({ seat, place, winner, netWorth, cash, deeds, outInRound }) => {
    if (!state.rules.money)
      return spread(badgeOf(state, seat), muted(state.board.squares[state.players[seat].at].name), width);
    const money = formatMoney(state, cash);
    const out = `${width > 34 && cash < 0 ? `${money}, ` : ''}out in round ${outInRound}`;
    const detail =
      outInRound === null
        ? `${width > 44 ? `${money} cash, ` : ''}${counted(deeds, '# deed', '# deeds')}`
        : out;
    const worth = strong(
      fitted(
        formatMoney(state, netWorth),
        Math.max(8, formatMoney(state, standings[0].netWorth).length + 1),
        'right',
      ),
    );
    const rank = styled(`${place}. `, winner ? STYLES.accent : STYLES.muted);
    const who = line(rank, badgeOf(state, seat));
    const fits = widthOf(who) + 1 + widthOf(detail) + widthOf(worth) <= width;
    return spread(who, line(fits && muted(detail), worth), width);
  });
}
