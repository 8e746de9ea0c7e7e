import { seededLuck, STREAMS, type GameState, type Luck } from '@freehold/engine';

/** Room for the seats of a round, and for the rolls of a turn. */
const [SEATS, ROLLS] = [8, 8];

/**
 * Luck for one game that is played in place. Its dice go by the round and the seat, so two games on one seed stay alike
 * after their moves have parted: an extra roll in one does not shift all that follow it.
 */
export function luckBySeat(state: GameState, seed: number): Luck {
  const luck = seededLuck(seed);
  let [turn, firstRoll] = [-1, 0];
  return {
    script: {},
    draw(stream, draw, bound) {
      if (stream !== STREAMS.dice) return luck.draw(stream, draw, bound);
      if (turn !== state.turns) [turn, firstRoll] = [state.turns, draw];
      return luck.draw(stream, (state.round * SEATS + state.turn.seat) * ROLLS + draw - firstRoll, bound);
    },
  };
}
