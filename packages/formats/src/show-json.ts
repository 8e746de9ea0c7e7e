import {
  bankStock,
  cardChoice,
  current,
  legalCommands,
  netWorth,
  NOBODY,
  routesOf,
  type Building,
  type DeckName,
  type GameState,
  type Items,
  type Level,
  type Money,
  type RuleSetName,
  type Seat,
  type SquareIndex,
  type Wait,
  type WaitName,
} from '@freehold/engine';
import { formatCommand } from './notation/format-command.ts';

/** Who the game waits for and for what, with the keys that go with that wait. */
export interface ShownWait {
  readonly for: string;
  readonly to: WaitName;
  readonly square?: SquareIndex;
  readonly highBid?: Money;
  readonly highBidder?: string | null;
  readonly building?: Building;
  readonly amount?: Money;
  readonly deck?: DeckName;
  readonly creditors?: readonly string[];
  readonly squares?: readonly SquareIndex[];
  readonly from?: string;
  readonly give?: Items;
  readonly get?: Items;
}

/** A game at one moment, as `freehold show --json` prints it and outside computer players read it. */
export interface ShownGame {
  readonly rules: RuleSetName;
  readonly step: number;
  readonly round: number;
  readonly turn: string | null;
  readonly over: boolean;
  readonly winners: readonly string[];
  readonly waiting: ShownWait | null;
  readonly legal: readonly string[];
  readonly players: readonly {
    readonly name: string;
    readonly cash: Money;
    readonly at: SquareIndex;
    readonly inJail: boolean;
    readonly jailCards: number;
    readonly bankrupt: boolean;
    readonly netWorth: Money;
  }[];
  /** The owned squares, by index. */
  readonly deeds: Readonly<Record<string, { owner: string; houses: Level; mortgaged: boolean }>>;
  /** An unlimited stock is `null`. */
  readonly bank: { readonly houses: number | null; readonly hotels: number | null; readonly pot: Money };
}

/** A state as scripts see it: players by name, squares by index, and the legal commands in the notation. */
export function showJson(state: GameState): ShownGame {
  const { players, owners, levels, mortgaged, result, wait } = state;
  const nameOf = (seat: Seat): string => players[seat].name;
  const stockOf = (building: Building): number | null => {
    const stock = bankStock(state, building);
    return Number.isFinite(stock) ? stock : null;
  };
  const owned = state.layout.deeds.filter((square) => owners[square] !== NOBODY);
  return {
    rules: state.rules.name,
    step: state.step,
    round: state.round,
    turn: result ? null : nameOf(state.turn.seat),
    over: result !== null,
    winners: result?.winners.map(nameOf) ?? [],
    waiting: wait && { for: nameOf(wait.seat), to: wait.to, ...detailsOf(state, wait, nameOf) },
    legal: legalCommands(state).map((command) => formatCommand(command, state)),
    players: players.map(({ name, cash, at, inJail, jailCards, bankrupt }, seat) => ({
      name,
      cash,
      at,
      inJail,
      jailCards: jailCards.length,
      bankrupt,
      netWorth: netWorth(state, seat),
    })),
    deeds: Object.fromEntries(
      owned.map((square) => [
        square,
        { owner: nameOf(owners[square]), houses: levels[square], mortgaged: mortgaged[square] },
      ]),
    ),
    bank: { houses: stockOf('house'), hotels: stockOf('hotel'), pot: state.pot },
  };
}

function detailsOf(state: GameState, wait: Wait, nameOf: (seat: Seat) => string): Partial<ShownWait> {
  switch (wait.to) {
    case 'purchase':
      return { square: state.players[wait.seat].at };
    case 'route':
      return { squares: routesOf(state) };
    case 'choice':
      return { amount: cardChoice(state)?.amount, deck: cardChoice(state)?.deck };
    case 'bid': {
      const { square, highBid, highBidder, building } = current(state, 'auction');
      return {
        square,
        highBid,
        highBidder: highBidder === null ? null : nameOf(highBidder),
        ...(building && { building }),
      };
    }
    case 'debt': {
      const { amount, creditors } = current(state, 'debt');
      return { amount, creditors: creditors.map(nameOf) };
    }
    case 'transfer':
      return { squares: current(state, 'transfer').squares };
    case 'offer': {
      const { from, give, get } = current(state, 'offer');
      return { from: nameOf(from), give, get };
    }
    case 'roll':
    case 'end':
    case 'vote':
      return {};
  }
}
