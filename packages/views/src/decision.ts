import {
  current,
  NOBODY,
  pending,
  rolledBus,
  routesOf,
  type Auction,
  type GameState,
  type OpenOffer,
  type PlainCommand,
  type Seat,
  type DeedCommand,
  type SquareIndex,
  type WaitName,
} from '@freehold/engine';
import { say, t, type Phrase } from '@freehold/i18n';
import { describeLot, describeWait, player } from '@freehold/narration';
import type { TableView } from '@freehold/table';
import { actionOf, answersOf, type Action, type Answer } from './actions.ts';
import type { Plan } from './plans.ts';
import { streetsToBuildOn } from './property.ts';
import { debtView, planToAfford, type DebtView } from './raising.ts';
import { routesView, type RoutesView } from './routes.ts';

/** What a decision shows between its prompt and its answers. Each app draws one panel for each kind. */
export type Details = Readonly<
  | { kind: 'auction'; auction: Auction }
  | { kind: 'offer'; offer: OpenOffer }
  | ({ kind: 'debt' } & DebtView)
  | ({ kind: 'routes' } & RoutesView)
  | { kind: 'mortgages'; lifts: readonly Action<DeedCommand>[] }
>;

/** A way to find the cash that a decision needs, as an answer of its own. */
export interface Raising {
  readonly plan: Plan;
  readonly label: string;
  /** The command that the cash is for, unless it is paid by itself. */
  readonly then?: PlainCommand;
}

/** The decision that the game waits for, as its player and any onlooker see it. */
export interface Decision {
  readonly seat: Seat;
  /** A word or two, for a title. */
  readonly topic: string;
  /** The whole of it, in a sentence that names the player. */
  readonly prompt: Phrase;
  /** The prompt without what the details say. */
  readonly headline: Phrase;
  readonly details: Details | null;
  /** `bid`, `offer` and `counter` still need their amounts. */
  readonly actions: readonly Answer[];
  /** The safe answer, for Enter. There is none where money or a trade is at stake beyond a list price. */
  readonly obvious: Answer | null;
  readonly raising: Raising | null;
  /** What to call the way to the player's deeds, where that is an answer too. */
  readonly byHand: string | null;
  /** Which of a player's own business is worth offering meanwhile. */
  readonly tools: readonly ('deeds' | 'trade')[];
}

/** The squares that a decision is about, and the one deed that is for sale. */
export interface Stake {
  readonly squares: readonly SquareIndex[];
  readonly deed: SquareIndex | null;
}

/** What sets one wait's decision apart from a plain one. */
interface WaitView {
  readonly obvious?: PlainCommand['type'];
  readonly parts?: (state: GameState, seat: Seat) => Partial<Decision>;
  /** It may be asked in the middle of an animation, when the wait is already over. */
  readonly stake?: (state: GameState, seat: Seat) => Partial<Stake> | null;
}

const WAITS: Readonly<Record<WaitName, WaitView>> = {
  roll: { obvious: 'roll' },
  end: {
    obvious: 'end',
    parts: (state, seat) => ({ byHand: streetsToBuildOn(state, seat).length > 0 ? t`Build` : null }),
  },
  purchase: {
    obvious: 'buy',
    parts(state, seat) {
      const plan = planToAfford(state, seat, state.layout.prices[state.players[seat].at]);
      return { raising: plan && { plan, label: t`Raise cash`, then: { type: 'buy', seat } } };
    },
    stake: ({ players, owners }, seat) => ({
      deed: owners[players[seat].at] === NOBODY ? players[seat].at : null,
    }),
  },
  route: {
    parts: (state) => ({
      topic: t`choose a square`,
      details: { kind: 'routes', ...routesView(state) },
      tools: [],
    }),
    stake: (state) => (rolledBus(state) ? { squares: routesOf(state) } : null),
  },
  choice: { parts: () => ({ topic: t`a card`, tools: [] }) },
  bid: {
    parts(state, seat) {
      const auction = current(state, 'auction');
      const headline = say`${player(state, seat)} to bid for ${describeLot(state, auction)}`;
      return { topic: t`auction`, headline, details: { kind: 'auction', auction }, tools: ['deeds'] };
    },
    stake: (state) => ({ deed: pending(state, 'auction')?.square }),
  },
  debt: {
    parts(state) {
      const debt = debtView(state);
      const raising = debt.suggestion && { plan: debt.suggestion, label: t`Pay this way` };
      return {
        topic: t`in debt`,
        details: { kind: 'debt', ...debt },
        raising,
        byHand: raising && t`By hand`,
      };
    },
  },
  offer: {
    parts(state) {
      const offer = current(state, 'offer');
      const [from, to] = [player(state, offer.from), player(state, offer.to)];
      const headline = offer.counter
        ? say`${from} makes ${to} a counter-offer.`
        : say`${from} makes ${to} an offer.`;
      return { topic: t`an offer`, headline, details: { kind: 'offer', offer }, tools: [] };
    },
    stake(state) {
      const offer = pending(state, 'offer');
      return offer && { squares: [...offer.give.squares, ...offer.get.squares] };
    },
  },
  transfer: {
    parts(state, seat) {
      const { squares } = current(state, 'transfer');
      const lifts = squares.map((square) =>
        actionOf<DeedCommand>(state, { type: 'unmortgage', seat, square }),
      );
      return { topic: t`mortgages`, details: { kind: 'mortgages', lifts }, byHand: t`Lift…`, tools: [] };
    },
    stake: (state) => pending(state, 'transfer'),
  },
  vote: { parts: () => ({ tools: [] }) },
};

/** The decision that the game waits for; `null` once it is over. */
export function decisionOf(state: GameState): Decision | null {
  if (!state.wait) return null;
  const { to, seat } = state.wait;
  const { obvious, parts } = WAITS[to];
  const actions = answersOf(state, seat);
  const prompt = describeWait(state);
  return {
    seat,
    topic: t`your move`,
    prompt,
    headline: prompt,
    details: null,
    actions,
    obvious: actions.find(({ command, disabled }) => command.type === obvious && !disabled) ?? null,
    raising: null,
    byHand: null,
    tools: ['deeds', 'trade'],
    ...parts?.(state, seat),
  };
}

/** The decision that is open to somebody at a screen; `null` while they only look on. */
export function ownDecision({ state, deciding, features }: TableView): Decision | null {
  const decision = deciding === null ? null : decisionOf(state);
  if (features.shortcuts || !decision?.raising) return decision;
  const { details } = decision;
  return {
    ...decision,
    raising: null,
    byHand: t`Manage deeds`,
    details: details?.kind === 'debt' ? { ...details, suggestion: null } : details,
  };
}

/** What the open decision is about, on the board. */
export function stakeOf(state: GameState): Stake {
  const { deed = null, squares = deed === null ? [] : [deed] } =
    (state.wait && WAITS[state.wait.to].stake?.(state, state.wait.seat)) ?? {};
  return { squares, deed };
}
