import { judge } from '@freehold/bots';
import {
  copyState,
  playInPlace,
  seededLuck,
  STREAMS,
  type GameState,
  type Luck,
  type Roll,
} from '@freehold/engine';
import { throwsOf } from '@freehold/odds';
import { quietMove } from './settle.ts';

/** Draws past the one that is gone through in full, such as a second card, are left to this. */
const ANY = seededLuck(0);

/**
 * The mean of everyone's chances over all that the awaited roll can bring: every throw, and for each every card or, with
 * the speed die, every face. `chancesIn` is given a copy of the position just after the roll.
 */
export function meanAfterRoll(
  state: GameState,
  chancesIn: (rolled: GameState, luck: Luck) => readonly number[] = onceLanded,
): number[] {
  const means = state.players.map(() => 0);
  for (const { dice, chance } of throwsOf(state.rules)) {
    let ways = 1;
    for (let way = 0; way < ways; way++) {
      const luck = luckOf(state, dice, way, (count) => (ways = count));
      const game = { state: copyState(state), luck, facts: null };
      playInPlace(game, { type: 'roll', seat: state.turn.seat });
      chancesIn(game.state, luck).forEach((figure, seat) => (means[seat] += (figure * chance) / ways));
    }
  }
  return means;
}

/** Luck that throws these dice, and whose first other draw comes out as `way`. It tells how many ways that draw had. */
function luckOf({ rolls, rules }: GameState, dice: Roll, way: number, onDraw: (ways: number) => void): Luck {
  const outcome = dice.reduceRight((figure, face) => figure * rules.sides + face - 1, 0);
  let hasDrawn = false;
  return {
    script: {},
    draw(stream, draw, bound) {
      if (stream === STREAMS.dice && draw === rolls) return outcome;
      if (stream === STREAMS.dice || hasDrawn) return ANY.draw(stream, outcome * bound + way, bound);
      hasDrawn = true;
      onDraw(bound);
      return way;
    },
  };
}

/** The judge's chances once the roll's rent is paid and its deed is sold, which is as soon as it can tell. */
function onceLanded(state: GameState, luck: Luck): number[] {
  const game = { state, luck, facts: null };
  while (state.wait && state.wait.to !== 'roll' && state.wait.to !== 'end')
    if (playInPlace(game, quietMove(state).command)) break;
  return judge(state);
}
