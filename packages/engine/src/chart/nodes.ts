import type { Command, CommandOf, CommandType } from '../commands.ts';
import type { WaitName } from '../facts.ts';
import type { Feature } from './features.ts';
import type { actions, checks, conditions } from './vocabulary.ts';

/** The names in a table whose functions take a command of this kind. */
type NamesFor<Table, Given> = {
  [Name in keyof Table]: Table[Name] extends (subject: never, command: Given) => unknown ? Name : never;
}[keyof Table];

/** One transition, in the part of XState's notation that both drivers know. */
export interface ChartEdge<Guard = string, Action = string> {
  readonly guard?: Guard;
  readonly actions?: Action | readonly Action[];
  /** An innermost state, by its id. */
  readonly target: `#${string}`;
  /** Needed where the target is the source, so that XState enters it again. */
  readonly reenter?: true;
  /** It can be taken only in a game that has this feature. */
  readonly meta?: { readonly needs: Feature };
}

/** A transition for each command, whose guard and action must be for that command. */
type Commands = {
  readonly [Type in CommandType]?: ChartEdge<
    NamesFor<typeof checks, CommandOf<Type>>,
    NamesFor<typeof actions, CommandOf<Type>>
  >;
};

type Choice<Guard> = ChartEdge<Guard, keyof typeof actions>;
type Entry = NamesFor<typeof actions, Command>;

interface Described {
  readonly id: string;
  readonly description: string;
}

/** A state that holds others. Its commands are open in all of them. */
export interface Group extends Described {
  readonly initial: string;
  readonly on?: Commands;
  readonly states: Readonly<Record<string, ChartNode>>;
}

/** A state in which the game rests until a command comes. */
interface Wait extends Described {
  readonly id: WaitName;
  readonly tags: WaitName;
  readonly entry: Entry;
  readonly on: Commands;
}

/** A state that is left at once, by the first transition whose guard holds. The last has none. */
interface Automatic extends Described {
  readonly entry?: Entry;
  readonly always: readonly [...Choice<keyof typeof conditions>[], Choice<never>];
}

interface Final extends Described {
  readonly type: 'final';
}

/** One state of the chart. Timers, exit actions, history and child actors are left out, as a fold could not rebuild them. */
export type ChartNode = Group | Wait | Automatic | Final;

/** A state, with the groups that hold it, outermost first. */
export interface PlacedNode {
  readonly node: ChartNode;
  readonly groups: readonly Group[];
}

/** Every state inside a group, each group before the states in it. */
export function nodesIn(group: Group, groups: readonly Group[] = []): PlacedNode[] {
  return Object.values(group.states).flatMap((node) => [
    { node, groups },
    ...('states' in node ? nodesIn(node, [...groups, node]) : []),
  ]);
}

/** Names one transition of the chart. */
export interface TransitionName {
  /** The id of the state that declares it, which for a free move is a parent of the wait. */
  readonly source: string;
  /** Its command, or `null` if it is automatic. */
  readonly event: string | null;
  readonly guard: string | null;
  readonly target: string;
}

/** A transition, with all that the chart says of it. */
export interface Transition extends TransitionName {
  readonly actions: readonly string[];
  readonly needs: Feature | null;
}

/** The transitions that a state declares itself, in order. */
export function transitionsOf(node: ChartNode): Transition[] {
  const edges: (readonly [string | null, ChartEdge])[] =
    'always' in node
      ? node.always.map((edge) => [null, edge])
      : Object.entries(('on' in node && node.on) || {});
  return edges.map(([event, { guard = null, actions = [], target, meta }]) => ({
    source: node.id,
    event,
    guard,
    target: target.slice(1),
    actions: [actions].flat(),
    needs: meta?.needs ?? null,
  }));
}
