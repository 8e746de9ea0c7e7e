import { BOTS, contextsFor, type Bot, type Move } from '@freehold/bots';
import { copyState, playInPlace, seededLuck, type Command, type GameState } from '@freehold/engine';

/** Nobody rolls here. A card is drawn only after a choice of square or of card, or a fine paid late, and any will do. */
const LUCK = seededLuck(0);

const contextAt = contextsFor({ seed: 0, trading: false, agreesToStop: false });

/** What a computer player would do now, if it made and took no offers. */
export function quietMove(state: GameState, bot: Bot = BOTS.expert): Move {
  return bot(state, contextAt(state));
}

/** A copy of a state after some commands; `null` if the rules refuse one. */
export function stateAfter(state: GameState, commands: readonly Command[], luck = LUCK): GameState | null {
  const game = { state: copyState(state), luck, facts: null };
  return commands.every((command) => !playInPlace(game, command)) ? game.state : null;
}

/**
 * A copy of a state, played on by `expert` until the next roll or the end of the game. So a debt is paid, an auction is
 * held and houses are built before a position is judged. An open offer or vote is turned down.
 */
export function settled(state: GameState): GameState {
  const game = { state: copyState(state), luck: LUCK, facts: null };
  while (game.state.wait) {
    const { command } = quietMove(game.state);
    if (command.type === 'roll' || playInPlace(game, command)) break;
  }
  return game.state;
}
