import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { ChartEvent } from './setup.ts';
import { actions, checks, conditions, type Action, type Check, type Condition } from './vocabulary.ts';

/** Names one transition of the chart. */
export interface TransitionName {
  /** The id of the state that declares it, which for a free move is a parent of the wait. */
  readonly source: string;
  /** Its command, or `null` if it is automatic. */
  readonly event: string | null;
  readonly guard: string | null;
  readonly target: string;
}

/** A transition with its names looked up, and the target's entry actions after its own. */
export interface FlatTransition {
  readonly name: TransitionName;
  readonly check: Check<ChartEvent> | null;
  readonly condition: Condition<ChartEvent> | null;
  readonly actions: readonly Action<ChartEvent>[];
  readonly target: FlatState;
}

/** An innermost state, with the commands of its parents merged into its own. */
export interface FlatState {
  readonly id: string;
  readonly on: Map<string, FlatTransition>;
  readonly always: FlatTransition[];
}

const GROUP_KEYS = ['id', 'description', 'initial', 'states', 'on', 'context', 'options', 'schemas'];
const LEAF_KEYS = ['id', 'description', 'entry', 'on', 'always', 'type'];
const TRANSITION_KEYS = ['guard', 'actions', 'target', 'reenter', 'source', 'eventType', 'event', 'toJSON'];

/** Walks a machine's state nodes into plain tables, by id. It throws on any XState feature that it does not know. */
export function flatten(machine: AnyStateMachine): Map<string, FlatState> {
  const leaves = leavesOf(machine.root);
  const states = new Map(
    leaves.map(({ id }): [string, FlatState] => [id, { id, on: new Map(), always: [] }]),
  );
  for (const leaf of leaves) {
    const { on, always } = states.get(leaf.id) as FlatState;
    for (const transition of leaf.always ?? []) always.push(flattenTransition(transition, states));
    if (always.at(-1)?.condition) throw unknown(leaf, 'automatic transitions with no fallback');
    for (let node: AnyStateNode | undefined = leaf; node; node = node.parent) {
      for (const [event, [transition, ...others]] of node.transitions) {
        if (others.length > 0 || on.has(event) || /[*.]/.test(event))
          throw unknown(node, `a choice on "${event}"`);
        on.set(event, flattenTransition(transition, states));
      }
    }
  }
  return states;
}

function leavesOf(node: AnyStateNode): AnyStateNode[] {
  const isGroup = node.type === 'compound';
  const isLeaf = node.type === 'atomic' || (node.type === 'final' && !node.parent?.parent);
  if (!isGroup && !isLeaf) throw unknown(node, `the type "${node.type}"`);
  allowOnly(node, node.config, isGroup ? GROUP_KEYS : LEAF_KEYS);
  return isGroup ? Object.values<AnyStateNode>(node.states).flatMap(leavesOf) : [node];
}

function flattenTransition(
  transition: AnyTransitionDefinition,
  states: Map<string, FlatState>,
): FlatTransition {
  const { source, eventType, guard } = transition;
  allowOnly(source, transition, TRANSITION_KEYS);
  const node = transition.target?.length === 1 ? transition.target[0] : undefined;
  const target = node && states.get(node.id);
  if (!node || !target) throw unknown(source, 'a target that is not one innermost state');
  const staysInside = node === source || node.path.join('.').startsWith(`${source.path.join('.')}.`);
  if (staysInside && !transition.reenter) throw unknown(source, 'a transition into itself without "reenter"');
  const event = eventType || null;
  return {
    name: { source: source.id, event, guard: typeof guard === 'string' ? guard : null, target: node.id },
    check: guard && event ? (lookUp(source, checks, guard) as Check<ChartEvent>) : null,
    condition: guard && !event ? (lookUp(source, conditions, guard) as Condition<ChartEvent>) : null,
    actions: [...transition.actions, ...node.entry].map(
      (name) => lookUp(source, actions, name) as Action<ChartEvent>,
    ),
    target,
  };
}

function lookUp(node: AnyStateNode, table: Record<string, unknown>, name: unknown): unknown {
  if (typeof name !== 'string' || !Object.hasOwn(table, name))
    throw unknown(node, `the guard or action "${String(name)}"`);
  return table[name];
}

function allowOnly(node: AnyStateNode, config: object, keys: readonly string[]): void {
  for (const [key, value] of Object.entries(config)) {
    if (value !== undefined && !keys.includes(key)) throw unknown(node, `"${key}"`);
  }
}

function unknown(node: AnyStateNode, feature: string): Error {
  return new Error(`The flattener does not know ${feature}, in the state "${node.id}".`);
}
