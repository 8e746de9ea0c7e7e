import {
  interestOnMortgaged,
  mortgageValue,
  nextBuilding,
  pending,
  unmortgageCost,
  type Command,
  type GameState,
  type LegalCommand,
  type Step,
} from '@freehold/engine';
import { describeItems, formatMoney, money, player, say, square, type Cast, type Phrase } from './phrase.ts';

/** A command as the label of a button, with what it costs or brings in now. */
export function commandLabel(state: GameState, command: Command | LegalCommand): string {
  const amount = (sum: number): string => formatMoney(state, sum);
  const { at, inJail } = state.players[command.seat];
  const voting = state.wait?.to === 'vote';
  switch (command.type) {
    case 'roll':
      return inJail ? 'Roll for a double' : state.turn.doubles > 0 ? 'Roll again' : 'Roll';
    case 'end':
      return 'End turn';
    case 'buy':
      return `Buy for ${amount(state.layout.prices[at])}`;
    case 'decline':
      return state.rules.auctions ? 'Auction it' : 'Decline';
    case 'pass':
      return 'Pass';
    case 'pay-fine':
      return `Pay ${amount(state.rules.jailFine)} fine`;
    case 'use-card':
      return 'Use jail card';
    case 'keep':
      return `Keep mortgaged for ${amount(interestOnMortgaged(state, pending(state, 'transfer')?.squares ?? []))}`;
    case 'bankrupt':
      return 'Go bankrupt';
    case 'resign':
      return 'Resign';
    case 'accept':
      return voting ? 'Stop the game' : 'Accept';
    case 'reject':
      return voting ? 'Play on' : 'Reject';
    case 'withdraw':
      return 'Withdraw offer';
    case 'propose-stop':
      return 'Propose to stop';
    case 'build':
      return `Build a ${nextBuilding(state, command.square)} for ${amount(state.layout.houseCosts[command.square])}`;
    case 'sell':
      return 'Sell a building';
    case 'mortgage':
      return `Mortgage for ${amount(mortgageValue(state, command.square))}`;
    case 'unmortgage':
      return `Lift mortgage for ${amount(unmortgageCost(state, command.square))}`;
    case 'bid':
      return 'amount' in command ? `Bid ${amount(command.amount)}` : 'Bid';
    case 'offer':
      return 'Trade';
    case 'counter':
      return 'Counter';
  }
}

const PLAIN = {
  roll: 'roll',
  end: 'end the turn',
  buy: 'buy the deed',
  decline: 'decline the deed',
  pass: 'pass',
  'pay-fine': 'pay the fine',
  'use-card': 'use a jail card',
  keep: 'keep the mortgages',
  bankrupt: 'go bankrupt',
  resign: 'resign',
  accept: 'accept',
  reject: 'reject',
  withdraw: 'withdraw the offer',
  'propose-stop': 'propose to stop',
};

const ON_SQUARE = {
  build: 'build on',
  sell: 'sell from',
  mortgage: 'mortgage',
  unmortgage: 'lift the mortgage on',
};

/** A command as something to do, in lower case and without its player: "build on Park Place". */
export function describeCommand(cast: Cast, command: Command): Phrase {
  switch (command.type) {
    case 'bid':
      return say`bid ${money(cast, command.amount)}${command.square === undefined ? '' : say` for ${square(cast, command.square)}`}`;
    case 'offer':
      return say`offer ${player(cast, command.to)} ${describeItems(cast, command.give)} for ${describeItems(cast, command.get)}`;
    case 'counter':
      return say`counter with ${describeItems(cast, command.give)} for ${describeItems(cast, command.get)}`;
    default:
      return 'square' in command
        ? say`${ON_SQUARE[command.type]} ${square(cast, command.square)}`
        : say`${PLAIN[command.type]}`;
  }
}

/** A move that was made, with its player, as undo and redo name it: "Ada: buy Baltic Avenue". */
export function describeMove(
  cast: Cast,
  { command, facts, more = 0 }: Pick<Step, 'command' | 'facts'> & { readonly more?: number },
): Phrase {
  const deed = facts.find((fact) => fact.type === 'deed-acquired' || fact.type === 'declined');
  const namesDeed = deed && (command.type === 'buy' || command.type === 'decline');
  const move = namesDeed ? say`${command.type} ${square(cast, deed.square)}` : describeCommand(cast, command);
  return say`${player(cast, command.seat)}: ${move}${more > 0 ? `, and ${more} more` : ''}`;
}
