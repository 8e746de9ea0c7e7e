import { seededLuck, type Command, type GameState, type Offer } from '@freehold/engine';
import { chancesAtRoll, type Chances } from '../chances/chances.ts';
import { meanAfterRoll } from '../chances/next-roll.ts';
import { settled, stateAfter } from '../chances/settle.ts';

/** Where a choice leads. */
export interface Branch {
  /** The position after it; or the one before the `gamble`. */
  readonly state: GameState;
  /** A command that rolls or may draw a card. Each continuation plays it with its own luck, so that no hindsight comes in. */
  readonly gamble?: Command;
}

/** Something else that a player could have done. */
export interface Alternative extends Branch {
  /** None means leaving things as they were. */
  readonly commands: readonly Command[];
}

/** The commands after which luck may have a say. */
export const GAMBLES: readonly Command['type'][] = ['roll', 'move', 'pay', 'draw'];

/** The cards by which a gamble is judged at a glance. */
const GLIMPSES = 16;

/** Everyone's chances on a branch, by the judge alone. */
export function glanceAt({ state, gamble }: Branch): Chances {
  if (!gamble) return chancesAtRoll(settled(state));
  if (gamble.type === 'roll') return meanAfterRoll(state);
  const glimpse = (seed: number): GameState => stateAfter(state, [gamble], seededLuck(seed)) as GameState;
  const draws = ({ decks }: GameState): number => decks.chance.draws + decks.chest.draws;
  const count = draws(glimpse(0)) > draws(state) ? GLIMPSES : 1;
  const all = Array.from({ length: count }, (_, seed) => chancesAtRoll(settled(glimpse(seed))));
  return state.players.map((_, seat) => all.reduce((sum, chances) => sum + chances[seat], 0) / count);
}

/** Where an offer that the rules allow leads, once it has been made and answered. */
export function answered(state: GameState, offer: Offer, answer: 'accept' | 'reject'): Branch {
  const { from, to, give, get } = offer;
  const after = stateAfter(state, [
    { type: 'offer', seat: from, to, give, get },
    { type: answer, seat: to },
  ]);
  return { state: after ?? state };
}
