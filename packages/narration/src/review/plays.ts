import {
  HOTEL,
  levelAfter,
  pending,
  type Command,
  type GameState,
  type Offer,
  type SquareCommand,
  type SquareIndex,
} from '@freehold/engine';
import { counted, list, say, sayMeaning, type Phrase } from '@freehold/i18n';
import { describeDeeds, describeLot } from '../deeds.ts';
import { money } from '../money.ts';
import { jailName } from '../names.ts';
import { describeItems, player, square } from '../phrase.ts';
import { tradeIn } from '../reasons.ts';

/** A move as what was done, or as what to do. */
export type Tense = 'past' | 'plain';

/** Some commands of one player as one clause without its subject: "mortgaged Baltic Avenue and bought Boardwalk". */
export function describePlay(state: GameState, commands: readonly Command[], tense: Tense): Phrase {
  const isPast = tense === 'past';
  const [sold, mortgaged, lifted, built] = (['sell', 'mortgage', 'unmortgage', 'build'] as const).map(
    (type) => squaresIn(commands, type),
  );
  const hotels = (streets: SquareIndex[], change: number): boolean =>
    streets.some(
      (street) =>
        levelAfter(
          state.rules,
          state.levels[street] + change * streets.filter((other) => other === street).length,
        ) === HOTEL,
    );
  const of = (deeds: SquareIndex[]): Phrase => describeDeeds(state, deeds);
  const sales = hotels(sold, 0)
    ? counted(sold.length, '# building', '# buildings')
    : counted(sold.length, '# house', '# houses');
  const builds = hotels(built, 1)
    ? built.every((street) => state.levels[street] === state.rules.housesPerHotel)
      ? counted(built.length, '# hotel', '# hotels')
      : counted(built.length, '# building', '# buildings')
    : counted(built.length, '# house', '# houses');
  const clauses = [
    sold.length > 0 && (isPast ? say`sold ${sales} from ${of(sold)}` : say`sell ${sales} from ${of(sold)}`),
    mortgaged.length > 0 && (isPast ? say`mortgaged ${of(mortgaged)}` : say`mortgage ${of(mortgaged)}`),
    lifted.length > 0 &&
      (isPast ? say`lifted the mortgage on ${of(lifted)}` : say`lift the mortgage on ${of(lifted)}`),
    built.length > 0 &&
      (isPast ? say`built ${builds} on ${of(built)}` : say`build ${builds} on ${of(built)}`),
    commands.length > 0 && describeAnswer(state, commands[commands.length - 1], isPast),
  ].filter((clause) => clause !== false);
  return clauses.length > 0 ? list(clauses) : isPast ? say`built nothing` : say`build nothing`;
}

/** The squares that commands of one type name, once for each command. */
export function squaresIn(commands: readonly Command[], type: SquareCommand['type']): SquareIndex[] {
  return commands.flatMap((command) => (command.type === type ? [command.square] : []));
}

/** The deed that a purchase or an auction is about. */
export function deedAtStake(state: GameState): SquareIndex {
  return pending(state, 'auction')?.square ?? state.players[state.turn.seat].at;
}

function describeAnswer(state: GameState, command: Command, isPast: boolean): Phrase | false {
  const auction = pending(state, 'auction');
  const deed = deedAtStake(state);
  const lot = auction ? describeLot(state, auction) : square(state, deed);
  const price = money(
    state,
    command.type === 'bid' ? command.amount : (auction?.highBid ?? state.layout.prices[deed]),
  );
  const trade = tradeIn(state, command);
  switch (command.type) {
    case 'buy':
      return isPast ? say`bought ${lot} for ${price}` : say`buy ${lot} for ${price}`;
    case 'decline':
      return isPast ? say`declined ${lot} at ${price}` : say`decline ${lot} at ${price}`;
    case 'bid':
      return isPast ? sayMeaning('past')`bid ${price} for ${lot}` : say`bid ${price} for ${lot}`;
    case 'pass':
      if (auction?.highBid)
        return isPast ? say`passed on ${lot} at ${price}` : say`pass on ${lot} at ${price}`;
      return isPast ? say`passed on ${lot} with no bid made` : say`pass on ${lot} with no bid made`;
    case 'roll':
      return isPast
        ? say`stayed in ${jailName(state)} to roll for a double`
        : say`stay in ${jailName(state)} to roll for a double`;
    case 'pay-fine':
      return isPast ? say`paid to leave ${jailName(state)}` : say`pay to leave ${jailName(state)}`;
    case 'use-card':
      return isPast
        ? say`used a card to leave ${jailName(state)}`
        : say`use a card to leave ${jailName(state)}`;
    case 'move':
      return isPast
        ? say`went to ${square(state, command.square)}`
        : say`go to ${square(state, command.square)}`;
    case 'pay':
      return isPast ? say`paid rather than draw a card` : say`pay rather than draw a card`;
    case 'draw':
      return isPast ? say`drew a card rather than pay` : say`draw a card rather than pay`;
    case 'keep':
      return isPast ? say`kept the mortgages` : say`keep the mortgages`;
    case 'reject':
    case 'offer':
    case 'counter':
    case 'accept':
      return trade !== null && describeTrade(state, trade, command.type === 'reject', isPast);
    case 'end':
    case 'bankrupt':
    case 'resign':
    case 'withdraw':
    case 'propose-stop':
    case 'build':
    case 'sell':
    case 'mortgage':
    case 'unmortgage':
      return false;
  }
}

function describeTrade(
  state: GameState,
  { to, give, get }: Offer,
  isRefused: boolean,
  isPast: boolean,
): Phrase {
  const [other, given, got] = [player(state, to), describeItems(state, give), describeItems(state, get)];
  if (isRefused)
    return isPast
      ? say`turned down ${other}'s ${got} for ${given}`
      : say`turn down ${other}'s ${got} for ${given}`;
  if (give.cash === 0 && give.cards === 0 && give.squares.length === 0)
    return isPast ? say`accepted ${got} from ${other}` : say`accept ${got} from ${other}`;
  return isPast ? say`gave ${other} ${given} for ${got}` : say`give ${other} ${given} for ${got}`;
}
