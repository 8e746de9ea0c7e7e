import { reasonToOwn, type Reason } from '@freehold/bots';
import {
  bankStock,
  buildsTo,
  groupOf,
  HOTEL,
  levelAfter,
  meanRoll,
  mortgageValue,
  NOBODY,
  pending,
  prospectsOf,
  rentOn,
  type Command,
  type GameState,
  type Money,
  type Offer,
  type Prospect,
  type Seat,
  type SquareIndex,
  type Street,
} from '@freehold/engine';
import { plural, say, type Phrase } from '@freehold/i18n';
import { describeTrade } from '../effects.ts';
import { money } from '../money.ts';
import { nameOf } from '../names.ts';
import { square } from '../phrase.ts';
import { describeReason, tradeIn } from '../reasons.ts';
import { deedAtStake, squaresIn } from './plays.ts';

/** Two things that one player could do in one position. */
export interface Choice {
  readonly state: GameState;
  readonly seat: Seat;
  readonly better: readonly Command[];
  readonly worse: readonly Command[];
}

/** Why one of two choices is the better, in a sentence that names the main difference between them. */
export function describeWhy(choice: Choice): Phrase {
  const { state, seat, better, worse } = choice;
  const [good, bad] = [better.at(-1), worse.at(-1)];
  const because = (command: Command, reason: Reason): Phrase => describeReason(state, { command, reason });
  const deed = deedAtStake(state);
  if (good?.type === 'bid' && bad?.type === 'bid' && good.amount < bad.amount)
    return say`The smallest raises would probably have won it for ${money(state, bad.amount - good.amount)} less.`;
  switch (good?.type) {
    case 'buy':
    case 'bid':
      if (pending(state, 'auction')?.building) return because(good, 'starves-rivals');
      return reasonToOwn(state, seat, deed) === 'worth-the-price'
        ? forDeed(state, deed, good.type === 'bid' ? good.amount : state.layout.prices[deed])
        : because(good, reasonToOwn(state, seat, deed));
    case 'decline':
    case 'pass':
      if (bad?.type === good.type) break;
      return bad?.type === 'bid' && bad.amount > state.layout.prices[deed]
        ? because(good, 'too-dear')
        : because(good, 'keeps-reserve');
    case 'move':
      return bad?.type === 'move'
        ? betweenRoutes(state, good.square, bad.square)
        : because(good, 'best-route');
    case 'pay':
    case 'draw':
      return because(good, good.type === 'pay' ? 'cheaper-to-pay' : 'better-to-draw');
    case 'roll':
      return because(
        good,
        dearestRent(state, seat) > state.rules.salary ? 'safer-in-jail' : 'saves-the-fine',
      );
    case 'pay-fine':
    case 'use-card':
      return because(
        good,
        state.layout.deeds.some((one) => state.owners[one] === NOBODY) ? 'deeds-for-sale' : 'safe-to-leave',
      );
    case 'offer':
    case 'counter':
    case 'accept':
      if (bad?.type === 'counter') return say`The offer was better as it stood.`;
      return withTrade(state, tradeIn(state, good) as Offer);
  }
  const trade = bad && tradeIn(state, bad);
  return trade && ['offer', 'counter', 'accept'].includes(bad.type)
    ? withTrade(state, trade)
    : aboutProperty(choice);
}

function withTrade(state: GameState, trade: Offer): Phrase {
  return say`With that trade, ${describeTrade(state, trade)}`;
}

function betweenRoutes(state: GameState, better: SquareIndex, worse: SquareIndex): Phrase {
  const routes = prospectsOf(state);
  const [good, bad] = [better, worse].map((to) => routes.find((route) => route.square === to) as Prospect);
  if (bad.meets === 'rent' && (good.meets !== 'rent' || good.amount < bad.amount))
    return say`${square(state, worse)} costs ${money(state, bad.amount)} in rent.`;
  const { seat } = state.turn;
  const wish = good.meets === 'sale' ? reasonToOwn(state, seat, better) : 'best-route';
  const reason = wish === 'worth-the-price' ? 'goes-to-buy' : wish;
  return describeReason(state, { command: { type: 'move', seat, square: better }, reason });
}

function forDeed(state: GameState, deed: SquareIndex, price: Money): Phrase {
  const loan = mortgageValue(state, deed);
  if (!state.rules.wholeGroups || !state.rules.mortgages)
    return say`Cash earns nothing, and ${square(state, deed)} earns rent for the rest of the game.`;
  return price < loan
    ? say`Mortgaging it would alone bring in ${money(state, loan)}.`
    : say`A deed earns rent, can be mortgaged for cash, and is a stake in the ${nameOf(groupOf(state, deed))} group.`;
}

function aboutProperty({ state, seat, better, worse }: Choice): Phrase {
  const more = (type: 'build' | 'sell' | 'mortgage' | 'unmortgage'): number =>
    squaresIn(better, type).length - squaresIn(worse, type).length;
  const levelAfterAll = (commands: readonly Command[], street: SquareIndex): number => {
    const times = (type: 'build' | 'sell'): number =>
      squaresIn(commands, type).filter((one) => one === street).length;
    const builds = buildsTo(state.rules, state.levels[street]) + times('build') - times('sell');
    return levelAfter(state.rules, Math.max(builds, 0));
  };
  const rentAfter = (commands: readonly Command[], street: SquareIndex): Money => {
    const levels = state.levels.with(street, levelAfterAll(commands, street));
    return levels[street] > 0
      ? (state.board.squares[street] as Street).rents[levels[street]]
      : rentOn({ ...state, levels }, street, 0);
  };
  const gainOn = (street: SquareIndex): Money => rentAfter(better, street) - rentAfter(worse, street);
  const [street] = [...squaresIn(better, 'build'), ...squaresIn(worse, 'sell')].sort(
    (one, other) => gainOn(other) - gainOn(one),
  );
  if (street !== undefined && gainOn(street) > 0) {
    const [high, low] = [better, worse].map((commands) => money(state, rentAfter(commands, street)));
    return squaresIn(worse, 'sell').includes(street)
      ? say`Buildings sell for half their cost, and selling takes the rent on ${square(state, street)} down to ${low} when it could be ${high}.`
      : say`That makes the rent on ${square(state, street)} ${high} rather than ${low}.`;
  }
  const hotels = (commands: readonly Command[]): number =>
    [...new Set(squaresIn(commands, 'build'))].filter((one) => levelAfterAll(commands, one) === HOTEL).length;
  const left = bankStock(state, 'house');
  if (hotels(worse) > hotels(better) && left < state.rules.housesPerHotel)
    return say`The bank has ${plural(left, '# house', '# houses')} left. A hotel hands ${state.rules.housesPerHotel} back, for rivals to build with.`;
  if (more('build') < 0 || more('unmortgage') < 0)
    return say`Spending leaves too little cash, with rents of up to ${money(state, dearestRent(state, seat))} on the board.`;
  return say`A mortgaged deed earns nothing, and keeps its whole group from being built on.`;
}

function dearestRent(state: GameState, seat: Seat): Money {
  const roll = meanRoll(state.rules);
  return Math.max(
    0,
    ...state.layout.deeds.map((deed) => (state.owners[deed] === seat ? 0 : rentOn(state, deed, roll))),
  );
}
