import {
  HOTEL,
  pending,
  type Command,
  type GameState,
  type Offer,
  type SquareCommand,
  type SquareIndex,
} from '@freehold/engine';
import { describeDeeds } from '../deeds.ts';
import { countOf, describeItems, list, money, player, say, square, type Phrase } from '../phrase.ts';
import { tradeIn } from '../reasons.ts';

/** A move as what was done, or as what to do. */
export type Tense = 'past' | 'plain';

const PAST = {
  accept: 'accepted',
  bid: 'bid',
  build: 'built',
  buy: 'bought',
  decline: 'declined',
  give: 'gave',
  keep: 'kept',
  lift: 'lifted',
  mortgage: 'mortgaged',
  pass: 'passed',
  pay: 'paid',
  sell: 'sold',
  stay: 'stayed',
  turn: 'turned',
  use: 'used',
} as const;

type Verb = (verb: keyof typeof PAST) => string;

/** Some commands of one player as one clause without its subject: "mortgaged Baltic Avenue and bought Boardwalk". */
export function describePlay(state: GameState, commands: readonly Command[], tense: Tense): Phrase {
  const verb: Verb = (word) => (tense === 'past' ? PAST[word] : word);
  const [sold, mortgaged, lifted, built] = (['sell', 'mortgage', 'unmortgage', 'build'] as const).map(
    (type) => squaresIn(commands, type),
  );
  const hotels = (streets: SquareIndex[], change: number): boolean =>
    streets.some(
      (street) => state.levels[street] + change * streets.filter((other) => other === street).length >= HOTEL,
    );
  const clauses = [
    sold.length > 0 &&
      say`${verb('sell')} ${countOf(sold.length, hotels(sold, 0) ? 'building' : 'house')} from ${describeDeeds(state, sold)}`,
    mortgaged.length > 0 && say`${verb('mortgage')} ${describeDeeds(state, mortgaged)}`,
    lifted.length > 0 && say`${verb('lift')} the mortgage on ${describeDeeds(state, lifted)}`,
    built.length > 0 &&
      say`${verb('build')} ${countOf(built.length, hotels(built, 1) ? 'level' : 'house')} on ${describeDeeds(state, built)}`,
    commands.length > 0 && describeAnswer(state, commands[commands.length - 1], verb),
  ].filter((clause) => clause !== false);
  return clauses.length > 0 ? list(clauses) : say`${verb('build')} nothing`;
}

/** The squares that commands of one type name, once for each command. */
export function squaresIn(commands: readonly Command[], type: SquareCommand['type']): SquareIndex[] {
  return commands.flatMap((command) => (command.type === type ? [command.square] : []));
}

/** The deed that a purchase or an auction is about. */
export function deedAtStake(state: GameState): SquareIndex {
  return pending(state, 'auction')?.square ?? state.players[state.turn.seat].at;
}

function describeAnswer(state: GameState, command: Command, verb: Verb): Phrase | false {
  const auction = pending(state, 'auction');
  const deed = deedAtStake(state);
  const lot = auction?.building ? say`a ${auction.building}` : square(state, deed);
  const trade = tradeIn(state, command);
  switch (command.type) {
    case 'buy':
      return say`${verb('buy')} ${lot} for ${money(state, state.layout.prices[deed])}`;
    case 'decline':
      return say`${verb('decline')} ${lot} at ${money(state, state.layout.prices[deed])}`;
    case 'bid':
      return say`${verb('bid')} ${money(state, command.amount)} for ${lot}`;
    case 'pass':
      return say`${verb('pass')} on ${lot} ${auction?.highBid ? say`at ${money(state, auction.highBid)}` : 'with no bid made'}`;
    case 'roll':
      return say`${verb('stay')} in jail to roll for a double`;
    case 'pay-fine':
      return say`${verb('pay')} to leave jail`;
    case 'use-card':
      return say`${verb('use')} a card to leave jail`;
    case 'keep':
      return say`${verb('keep')} the mortgages`;
    case 'reject':
      return trade
        ? say`${verb('turn')} down ${player(state, trade.to)}'s ${describeItems(state, trade.get)} for ${describeItems(state, trade.give)}`
        : false;
    case 'offer':
    case 'counter':
    case 'accept':
      return trade ? describeTrade(state, trade, verb) : false;
    default:
      return false;
  }
}

function describeTrade(state: GameState, { to, give, get }: Offer, verb: Verb): Phrase {
  const isGift = give.cash === 0 && give.cards === 0 && give.squares.length === 0;
  return isGift
    ? say`${verb('accept')} ${describeItems(state, get)} from ${player(state, to)}`
    : say`${verb('give')} ${player(state, to)} ${describeItems(state, give)} for ${describeItems(state, get)}`;
}
