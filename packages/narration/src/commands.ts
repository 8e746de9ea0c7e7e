import {
  cardChoice,
  interestOnMortgaged,
  mortgageValue,
  nextBuilding,
  pending,
  unmortgageCost,
  type Command,
  type GameState,
  type LegalCommand,
  type PlainCommand,
  type Step,
} from '@freehold/engine';
import { asPhrase, isEnglish, say, t, type Phrase } from '@freehold/i18n';
import { deckTitle } from './cards.ts';
import { formatMoney, money } from './money.ts';
import { jailName, jailWord, nameOf } from './names.ts';
import { describeItems, player, square, type Cast } from './phrase.ts';

/** A command as the label of a button, with what it costs or brings in now. */
export function commandLabel(state: GameState, command: Command | LegalCommand): string {
  const amount = (sum: number): string => formatMoney(state, sum);
  const { at, inJail } = state.players[command.seat];
  const voting = state.wait?.to === 'vote';
  switch (command.type) {
    case 'roll':
      return inJail ? t`Roll for a double` : state.turn.doubles > 0 ? t`Roll again` : t`Roll`;
    case 'end':
      return t`End turn`;
    case 'buy':
      return t`Buy for ${amount(state.layout.prices[at])}`;
    case 'decline':
      return state.rules.auctions ? t`Auction it` : t`Decline`;
    case 'pass':
      return t`Pass`;
    case 'pay-fine':
      return t`Pay ${amount(state.rules.jailFine)} fine`;
    case 'use-card':
      return t`Use ${jailWord(state)} card`;
    case 'keep':
      return t`Keep mortgaged for ${amount(interestOnMortgaged(state, pending(state, 'transfer')?.squares ?? []))}`;
    case 'bankrupt':
      return t`Go bankrupt`;
    case 'resign':
      return t`Resign`;
    case 'accept':
      return voting ? t`Stop the game` : t`Accept`;
    case 'reject':
      return voting ? t`Play on` : t`Reject`;
    case 'withdraw':
      return t`Withdraw offer`;
    case 'propose-stop':
      return t`Propose to stop`;
    case 'pay':
      return t`Pay ${amount(cardChoice(state)?.amount ?? 0)}`;
    case 'draw':
      return t`Draw from ${deckTitle(state.board, cardChoice(state)?.deck ?? 'chance')}`;
    case 'move':
      return t`Go to ${nameOf(state.board.squares[command.square])}`;
    case 'build': {
      const cost = amount(state.layout.houseCosts[command.square]);
      return nextBuilding(state, command.square) === 'house'
        ? t`Build a house for ${cost}`
        : t`Build a hotel for ${cost}`;
    }
    case 'sell':
      return t`Sell a building`;
    case 'mortgage':
      return t`Mortgage for ${amount(mortgageValue(state, command.square))}`;
    case 'unmortgage':
      return t`Lift mortgage for ${amount(unmortgageCost(state, command.square))}`;
    case 'bid':
      return 'amount' in command ? t`Bid ${amount(command.amount)}` : t`Bid`;
    case 'offer':
      return t`Trade`;
    case 'counter':
      return t`Counter`;
  }
}

const PLAIN: Readonly<Record<Exclude<PlainCommand['type'], 'use-card'>, Phrase>> = {
  roll: say`roll`,
  end: say`end the turn`,
  buy: say`buy the deed`,
  decline: say`decline the deed`,
  pass: say`pass`,
  'pay-fine': say`pay the fine`,

  keep: say`keep the mortgages`,
  bankrupt: say`go bankrupt`,
  resign: say`resign`,
  accept: say`accept`,
  reject: say`reject`,
  withdraw: say`withdraw the offer`,
  'propose-stop': say`propose to stop`,
  pay: say`pay for the card`,
  draw: say`draw another card`,
};

const VERBS: Readonly<Record<Command['type'], Phrase>> = {
  ...PLAIN,
  'use-card': say`use a card`,
  move: say`go to a square`,
  build: say`build`,
  sell: say`sell buildings`,
  mortgage: say`mortgage deeds`,
  unmortgage: say`lift a mortgage`,
  bid: say`bid`,
  offer: say`trade`,
  counter: say`make a counter-offer`,
};

/** A kind of command within a sentence. The notation's own word is English, and so serves in English alone. */
export function commandWord(type: Command['type']): Phrase {
  return isEnglish() ? asPhrase(type) : VERBS[type];
}

/** A command as something to do, in lower case and without its player: "build on Park Place". */
export function describeCommand(cast: Cast, command: Command): Phrase {
  switch (command.type) {
    case 'bid':
      return command.square === undefined
        ? say`bid ${money(cast, command.amount)}`
        : say`bid ${money(cast, command.amount)} for ${square(cast, command.square)}`;
    case 'offer':
      return say`offer ${player(cast, command.to)} ${describeItems(cast, command.give)} for ${describeItems(cast, command.get)}`;
    case 'counter':
      return say`counter with ${describeItems(cast, command.give)} for ${describeItems(cast, command.get)}`;
    case 'move':
      return say`go to ${square(cast, command.square)}`;
    case 'use-card':
      return say`use a card to leave ${jailName(cast)}`;
    case 'build':
      return say`build on ${square(cast, command.square)}`;
    case 'sell':
      return say`sell from ${square(cast, command.square)}`;
    case 'mortgage':
      return say`mortgage ${square(cast, command.square)}`;
    case 'unmortgage':
      return say`lift the mortgage on ${square(cast, command.square)}`;
  }
  return PLAIN[command.type];
}

/** A move that was made, with its player, as undo and redo name it: "Ada: buy Baltic Avenue". */
export function describeMove(
  cast: Cast,
  { command, facts, more = 0 }: Pick<Step, 'command' | 'facts'> & { readonly more?: number },
): Phrase {
  const deed = facts.find((fact) => fact.type === 'deed-acquired' || fact.type === 'declined');
  const who = player(cast, command.seat);
  if (deed && command.type === 'buy') return say`${who}: buy ${square(cast, deed.square)}`;
  if (deed && command.type === 'decline') return say`${who}: decline ${square(cast, deed.square)}`;
  const move = describeCommand(cast, command);
  return more > 0 ? say`${who}: ${move}, and ${more} more` : say`${who}: ${move}`;
}
