import {
  prospectsOf,
  rolledBus,
  type GameState,
  type Prospect,
  type SquareCommand,
  type SquareIndex,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { describeProspect, moneySpellings } from '@freehold/narration';
import { actionOf, type Action } from './actions.ts';

/** One square that a bus or a triple offers. */
export interface Destination {
  readonly square: SquareIndex;
  readonly steps: number;
  readonly action: Action<SquareCommand>;
  /** What going there would bring, in a few words. */
  readonly effect: string;
  /** The same in ever fewer characters, to lay on the square. */
  readonly tags: readonly string[];
  readonly tone: 'loss' | 'gain' | 'sale' | 'plain';
}

/** The choice that the speed die gives. */
export interface RoutesView {
  /** The nearest first. */
  readonly routes: readonly Destination[];
  /** A bus offers few enough for each to have a button and a key. */
  readonly areFew: boolean;
}

const TONES: Readonly<Record<Prospect['meets'], Destination['tone']>> = {
  rent: 'loss',
  tax: 'loss',
  jail: 'loss',
  prize: 'gain',
  sale: 'sale',
  card: 'plain',
  nothing: 'plain',
};

/** The squares that the awaited player may choose between; none unless the game waits for that. */
export function routesView(state: GameState): RoutesView {
  const routes = prospectsOf(state)
    .sort((one, other) => one.steps - other.steps)
    .map((prospect): Destination => ({
      square: prospect.square,
      steps: prospect.steps,
      action: actionOf<SquareCommand>(state, {
        type: 'move',
        seat: state.turn.seat,
        square: prospect.square,
      }),
      effect: describeProspect(state, prospect),
      tags: tagsOf(state, prospect),
      tone: TONES[prospect.meets],
    }));
  return { routes, areFew: rolledBus(state) };
}

/** A route with what it would bring, as one sentence: "Go to Boardwalk: Rent $50". */
export function describeRoute({ action, effect }: Destination): string {
  return t`${action.label}: ${effect}`;
}

function tagsOf(state: GameState, { meets, amount }: Prospect): string[] {
  if (meets === 'card' || meets === 'jail') return [meets === 'card' ? '?' : '!'];
  const sign = { loss: '-', gain: '+', sale: '', plain: '' }[TONES[meets]];
  const spellings = moneySpellings(state, amount);
  return [...spellings.map((sum) => sign + sum), ...spellings.slice(-1), sign || '·'];
}
