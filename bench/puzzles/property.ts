import { stateAfter } from '@freehold/analysis';
import { BOTS, type Bot } from '@freehold/bots';
import {
  canRaise,
  current,
  legalCommands,
  namesSquare,
  type Command,
  type DeedCommand,
  type GameState,
  type Seat,
} from '@freehold/engine';
import { quietMove } from '../../packages/analysis/src/chances/settle.ts';
import { keyOf } from '../../packages/analysis/src/review/alternatives.ts';
import { isLoose } from '../../packages/bots/src/habits/raising.ts';
import { ideaOf, LEAST_PROMISE, ranked, type Idea, type Lead } from './ideas.ts';

/** How a player goes on in a wait: their next command about a deed, or none. */
type Habit = (state: GameState, legal: readonly DeedCommand[]) => Command | undefined;

/** A longer answer is a chore to give. */
const MOST_COMMANDS = 13;
/** Two answers are different ideas if the judge puts them this far apart. */
const APART = 0.005;

/** Where to build, against a natural way that is worse. `choice` needs two groups, and sets building against building. */
export function buildLead(kind: 'choice' | 'timing', state: GameState, seat: Seat): Lead | null {
  const { groupOf, streetGroups } = state.layout;
  const groups = streetGroups.filter(({ index }) => state.groupOwners[index] === seat);
  const canBuild = legalCommands(state).some(({ type }) => type === 'build');
  if (!canBuild || groups.length < (kind === 'choice' ? 2 : 1)) return null;
  const builds = (now: GameState, legal: readonly DeedCommand[]): DeedCommand[] =>
    legal
      .filter(({ type }) => type === 'build')
      .sort((one, other) => now.levels[one.square] - now.levels[other.square] || other.square - one.square);
  const habits: Habit[] = [
    (now, legal) => builds(now, legal)[0],
    ...groups.map(
      ({ index }): Habit =>
        (now, legal) =>
          builds(now, legal).find(({ square }) => groupOf[square] === index),
    ),
    like(BOTS.novice),
    like(BOTS.steady),
  ];
  const end: Command = { type: 'end', seat };
  const ideas = (all: Habit[]): Idea[] => ideasOf(state, all, [end]);
  const natural = ideas([...habits, () => undefined]);
  const tempting = natural.filter(({ commands }) => kind === 'timing' || commands.length > 1);
  return leadAmong([...natural, ...ideas([like(BOTS.expert), like(BOTS.master)])], tempting);
}

/** How to pay a debt, against a natural way that is worse. */
export function raiseLead(state: GameState, seat: Seat): Lead | null {
  const { deeds } = state.players[seat];
  if (canRaise(state, seat) < current(state, 'debt').amount) return null;
  const built = [
    ...new Set(deeds.filter((deed) => state.levels[deed] > 0).map((deed) => state.layout.groupOf[deed])),
  ];
  if (built.length === 0) return null;
  const sale =
    (group: number): Habit =>
    (now, legal) =>
      legal.find(({ type, square }) => type === 'sell' && now.layout.groupOf[square] === group);
  const loose: Habit = (now, legal) =>
    legal.find(({ type, square }) => type === 'mortgage' && isLoose(now, square));
  const any: Habit = (_, legal) =>
    legal.find(({ type }) => type === 'mortgage') ?? legal.find(({ type }) => type === 'sell');
  const inOrder =
    (...habits: Habit[]): Habit =>
    (now, legal) =>
      habits.map((habit) => habit(now, legal)).find(Boolean);
  const natural = ideasOf(state, [
    ...built.flatMap((group) => [inOrder(sale(group), loose, any), inOrder(loose, sale(group), any)]),
    like(BOTS.novice),
  ]);
  return leadAmong([...natural, ...ideasOf(state, [like(BOTS.expert), like(BOTS.master)])], natural);
}

/** Whether to pay to leave jail. */
export function jailLead(state: GameState, seat: Seat): Lead | null {
  const { inJail, jailRolls } = state.players[seat];
  if (!inJail || jailRolls > 1 || !stateAfter(state, [{ type: 'pay-fine', seat }])) return null;
  const [best, tempting] = ranked(
    (['roll', 'pay-fine'] as const).map((type) => ideaOf(state, [{ type, seat }])),
  );
  return { best, tempting };
}

function like(bot: Bot): Habit {
  return (state) => [quietMove(state, bot).command].find(({ type }) => namesSquare(type));
}

/** What some habits come to, each once, if it answers the wait or can be followed by `closing`. */
function ideasOf(start: GameState, habits: readonly Habit[], closing: readonly Command[] = []): Idea[] {
  const plans = habits.flatMap((habit) => {
    const commands: Command[] = [];
    let state: GameState | null = start;
    while (state && state.wait?.to === start.wait?.to && commands.length <= MOST_COMMANDS) {
      const command = habit(
        state,
        legalCommands(state).filter(({ type }) => namesSquare(type)) as DeedCommand[],
      );
      if (!command) break;
      commands.push(command);
      state = stateAfter(state, [command]);
    }
    const plan = [...commands, ...closing];
    const isWhole = closing.length > 0 ? stateAfter(start, plan) : state && state.wait?.to !== start.wait?.to;
    const lifted = plan.flatMap((command) => (command.type === 'unmortgage' ? [command.square] : []));
    const dithers = plan.some((command) => command.type === 'mortgage' && lifted.includes(command.square));
    return isWhole && !dithers && plan.length <= MOST_COMMANDS ? [plan] : [];
  });
  return [...new Map(plans.map((plan) => [keyOf(plan), plan])).values()].map((plan) => ideaOf(start, plan));
}

/** The best of all, the shorter of two that are as good, against the best natural one that is clearly worse. */
function leadAmong(all: readonly Idea[], natural: readonly Idea[]): Lead | null {
  const [top] = ranked(all);
  const tempting = ranked(natural).find(({ value }) => top.value - value >= LEAST_PROMISE + APART);
  if (!tempting) return null;
  const [best] = all
    .filter(({ value }) => top.value - value < APART)
    .sort((one, other) => one.commands.length - other.commands.length);
  const other = ranked(all).find(({ value }) => best.value - value > APART && value - tempting.value > APART);
  return { best, tempting, other };
}
