import { seededLuck, STREAMS, type GameState, type Luck } from '@freehold/engine';

/** Room for the seats of a round, and for the rolls of a turn. */
const [SEATS, ROLLS] = [8, 8];

/**
 * Luck for one game that is played in place. Its dice go by the round and the seat, so two games on one seed stay alike
 * after their moves have parted: an extra roll in one does not shift all that follow it.
 */
export function luckBySeat(state: GameState, seed: number): Luck {
  const luck = seededLuck(seed);
  const inTurn = (): ((draw: number) => number) => {
    let [turn, first] = [-1, 0];
    return (draw) => {
      if (turn !== state.turns) [turn, first] = [state.turns, draw];
      return (state.round * SEATS + state.turn.seat) * ROLLS + draw - first;
    };
  };
  const [ofDice, ofSpeedDie] = [inTurn(), inTurn()];
  return {
    script: {},
    draw: (stream, draw, bound) =>
      luck.draw(
        stream,
        stream === STREAMS.dice ? ofDice(draw) : stream === STREAMS.speedDie ? ofSpeedDie(draw) : draw,
        bound,
      ),
  };
}
