import { glanceAt, stateAfter, winningChances } from '@freehold/analysis';
import { BOTS, contextsFor } from '@freehold/bots';
import type { Command, GameState, Money } from '@freehold/engine';

/** An answer, with the chance that the judge gives its player afterwards. */
export interface Idea {
  readonly commands: readonly Command[];
  readonly value: number;
}

/** What a position seems to hold for a puzzle, before any whole game is played. */
export interface Lead {
  readonly best: Idea;
  readonly tempting: Idea;
  /** One more answer that people will think of. */
  readonly other?: Idea;
  /** Where the best answer has an amount: the least that does, and the same answer at any higher one. */
  readonly amounts?: { readonly least: Money; readonly at: (amount: Money) => Idea | null };
}

/** By how much the judge must prefer the best answer to the tempting one, for whole games to be played. */
export const LEAST_PROMISE = 0.07;

/** Round amounts are multiples of this. */
export const ROUND = 10;

const contextAt = contextsFor({ seed: 0, agreesToStop: false });

/** What `expert` would do now. */
export function expertsMove(state: GameState): Command {
  return BOTS.expert(state, contextAt(state)).command;
}

/** Some commands of the awaited player, valued where they lead; by default, just after them. */
export function ideaOf(
  state: GameState,
  commands: readonly Command[],
  after = stateAfter(state, commands),
): Idea {
  const { seat } = commands[0];
  const chances =
    commands[0].type === 'roll'
      ? glanceAt({ state, gamble: commands[0] })
      : winningChances(after as GameState);
  return { commands, value: chances[seat] };
}

/** The best first. */
export function ranked(ideas: readonly Idea[]): Idea[] {
  return ideas.toSorted((one, other) => other.value - one.value);
}

/** The least amount between two, by ones, for which something holds that then holds for all above; `null` if none. */
export function leastFor(lowest: Money, highest: Money, holds: (amount: Money) => boolean): Money | null {
  if (lowest > highest || !holds(highest)) return null;
  while (lowest < highest) {
    const middle = Math.floor((lowest + highest) / 2);
    if (holds(middle)) highest = middle;
    else lowest = middle + 1;
  }
  return highest;
}
