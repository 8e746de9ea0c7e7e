import type { Command } from '../commands.ts';
import { CHART } from './chart.ts';
import { nodesIn, transitionsOf, type Transition } from './nodes.ts';
import { actions, checks, conditions, type Action, type Check, type Condition } from './vocabulary.ts';

/** A transition with its names looked up, and the target's entry action after its own. */
export interface FlatTransition {
  readonly name: Transition;
  readonly check: Check<Command> | null;
  readonly condition: Condition<Command> | null;
  readonly actions: readonly Action<Command>[];
  readonly target: FlatState;
}

/** An innermost state, with the commands of its groups after its own. */
export interface FlatState {
  readonly id: string;
  readonly entry: readonly string[];
  readonly on: FlatTransition[];
  readonly always: FlatTransition[];
}

const lookUp = <Found>(table: object, name: string): Found => (table as Record<string, Found>)[name];

function flatten(): Map<string, FlatState> {
  const leaves = nodesIn(CHART).filter(({ node }) => !('states' in node));
  const states = new Map<string, FlatState>();
  for (const { node } of leaves) {
    const entry = 'entry' in node && node.entry ? [node.entry] : [];
    states.set(node.id, { id: node.id, entry, on: [], always: [] });
  }

  for (const { node, groups } of leaves) {
    const { on, always } = states.get(node.id) as FlatState;
    for (const name of [node, ...groups.toReversed()].flatMap(transitionsOf)) {
      const { event, guard } = name;
      const target = states.get(name.target);
      if (!target)
        throw new Error(`The state "${name.source}" leads to "${name.target}", which is no innermost state.`);
      (event ? on : always).push({
        name,
        check: guard && event ? lookUp(checks, guard) : null,
        condition: guard && !event ? lookUp(conditions, guard) : null,
        actions: [...name.actions, ...target.entry].map((action) => lookUp(actions, action)),
        target,
      });
    }
  }
  return states;
}

/** The chart as plain tables, by id. */
export const FLAT_STATES: ReadonlyMap<string, FlatState> = flatten();

/** The state that a game opens from. */
export const SEATED = FLAT_STATES.get('seated') as FlatState;
