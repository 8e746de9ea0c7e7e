import type { GameState, Seat, SquareIndex } from '@freehold/engine';
import type { TableView } from '@freehold/table';

/** The seats played at a screen that are still in the game; none once it is over. */
export function seatsInPlay({ seats, state }: Pick<TableView, 'seats' | 'state'>): Seat[] {
  return state.result ? [] : seats.filter((seat) => !state.players[seat].bankrupt);
}

/** The seats whose pieces stand on a square, the mover's first. A piece that is on its way counts where it is drawn. */
export function seatsOn(
  { players, turn }: GameState,
  square: SquareIndex,
  moving?: { readonly seat: Seat; readonly at: SquareIndex } | null,
): Seat[] {
  return [...players.keys()]
    .filter(
      (seat) => !players[seat].bankrupt && (moving?.seat === seat ? moving : players[seat]).at === square,
    )
    .sort((one, other) => Number(other === turn.seat) - Number(one === turn.seat));
}
