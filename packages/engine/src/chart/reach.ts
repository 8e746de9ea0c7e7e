import type { Board } from '../board/board.ts';
import type { Rules } from '../setup/rule-sets.ts';
import { featuresOf } from './features.ts';
import { SEATED } from './flatten.ts';
import type { Transition } from './nodes.ts';

/** The transitions that a game with these rules and this board might take. It takes no others. */
export function reachableTransitions(rules: Rules, board: Board): Transition[] {
  const features = featuresOf(rules, board);
  const reached = new Set([SEATED]);
  const transitions: Transition[] = [];
  for (const { on, always } of reached) {
    for (const { name, target } of [...on, ...always]) {
      if (name.needs && !features[name.needs]) continue;
      transitions.push(name);
      reached.add(target);
    }
  }
  return transitions;
}
