import {
  legalCommands,
  NO_ITEMS,
  NOBODY,
  type Command,
  type GameState,
  type Refusal,
} from '@freehold/engine';
import { asPhrase, list, plural, say, sentences, t, textOf, type Phrase } from '@freehold/i18n';
import { commandWord } from './commands.ts';
import { describeBuilding } from './deeds.ts';
import { money } from './money.ts';
import { describeJailCards, jailName } from './names.ts';
import { describeItems, player, square } from './phrase.ts';

const NOT_IN_RULES = {
  bail: t`These rules have no fine or card: roll for a double to get out.`,
  'free-moves': t`In these rules, build at the end of your own turn, after moving.`,
  'raising-money': t`These rules have no sales or mortgages. Choose the classic rules for those.`,
  mortgages: t`There are no mortgages in this game.`,
  trading: t`Trading is off in this game. Turn it on when you set up the next.`,
  resigning: t`Nobody wins or resigns in these rules. Propose to stop instead.`,
};

/** Why a command was refused, and what would make it legal. `state` is the one that refused it. */
export function describeRefusal(
  state: GameState,
  command: Pick<Command, 'seat' | 'type'>,
  refusal: Refusal,
): string {
  return textOf(explain(state, command, refusal));
}

function explain(state: GameState, command: Pick<Command, 'seat' | 'type'>, refusal: Refusal): Phrase {
  const seat = 'seat' in refusal ? refusal.seat : command.seat;
  const who = player(state, seat);
  const where = 'square' in refusal ? square(state, refusal.square) : [];
  const amount = (sum: number): Phrase => money(state, sum);
  switch (refusal.code) {
    case 'game-over':
      return say`The game is over. Start another to play on.`;
    case 'not-now':
      return say`"${commandWord(command.type)}" is not possible now. ${awaited(state)}`;
    case 'not-your-move':
      return say`It is not the move of ${who}. ${awaited(state)}`;
    case 'not-in-game':
      return say`${who} is not in the game. Only players who are still in can move or trade.`;
    case 'not-in-rules':
      return asPhrase(NOT_IN_RULES[refusal.feature]);
    case 'not-an-amount':
      return say`Give amounts as whole numbers, 0 or more.`;
    case 'not-enough-cash': {
      const { cash } = state.players[seat];
      return say`${who} needs ${amount(refusal.needed)} and has ${amount(cash)}, which is ${amount(refusal.needed - cash)} short.`;
    }
    case 'not-in-jail':
      return say`${who} is not in ${jailName(state)}, and can simply roll.`;
    case 'too-few-jail-cards':
      return say`That needs ${describeJailCards(state, refusal.needed)}, and ${who} has ${state.players[seat].jailCards.length || t`none`}.`;
    case 'not-a-deed':
      return say`${where} cannot be owned. Name a square that has a price.`;
    case 'not-a-street':
      return say`Buildings stand only on streets, and ${where} is not one.`;
    case 'not-owner':
      return say`${who} would have to own ${where}, which belongs to ${ownerOf(state, refusal.square)}.`;
    case 'group-incomplete':
      return say`Building needs the whole group. Get ${where} from ${ownerOf(state, refusal.square)} first.`;
    case 'group-mortgaged':
      return say`Lift the mortgage on ${where} before building in its group.`;
    case 'group-has-buildings':
      return say`The group must have no buildings. Sell those on ${where} first.`;
    case 'uneven-building':
      return say`Build evenly: ${where} comes first.`;
    case 'uneven-selling':
      return say`Sell evenly: ${where} comes first.`;
    case 'takes-no-buildings':
      return say`Nothing can be built on ${where}. Choose another street.`;
    case 'off-route':
      return state.players[seat].at === refusal.square && refusal.squares.length > 3
        ? say`${who} stands on ${where} already. Choose any other square.`
        : say`This roll does not reach ${where}. Choose ${list(
            refusal.squares.map((index) => square(state, index)),
            'disjunction',
          )}.`;
    case 'fully-built':
      return say`${where} is fully built. Choose another street.`;
    case 'bank-has-none':
      return refusal.building === 'house'
        ? say`The bank has no houses left. Wait until one comes back.`
        : say`The bank has no hotels left. Wait until one comes back.`;
    case 'nothing-to-sell':
      return say`${where} has no buildings. Choose a street that has.`;
    case 'already-mortgaged':
      return say`${where} is mortgaged already. Choose another deed.`;
    case 'not-mortgaged':
      return say`${where} is not mortgaged. Choose a deed that is.`;
    case 'bid-too-low':
      return say`Bid at least ${amount(refusal.lowest)}, or pass.`;
    case 'bid-needs-street':
      return refusal.building === 'house'
        ? say`Name the street that the house would go on, after the amount.`
        : say`Name the street that the hotel would go on, after the amount.`;
    case 'bid-takes-no-street':
      return say`This auction is for a deed, so give only an amount.`;
    case 'wrong-building':
      return say`This auction is for ${describeBuilding(refusal.building)}, which ${where} cannot take next. Name a street that can.`;
    case 'building-auction':
      return say`Nobody raises money while a building is auctioned. Bid from cash, or pass.`;
    case 'offer-limit':
      return say`${who} has made ${plural(refusal.limit, '# offer', '# offers')} this turn, and can make more in the next.`;
    case 'offer-to-self':
      return say`Choose another player to trade with.`;
    case 'offer-empty':
      return say`Add a deed, some cash or ${describeItems(state, { ...NO_ITEMS, cards: 1 })} to either side.`;
    case 'square-repeated':
      return say`${where} is in the offer twice. Name it once.`;
    case 'not-the-maker':
      return say`Only the player who made the offer can withdraw it. Reject it instead.`;
    case 'interest-uncovered':
      return say`${who} must be left with ${amount(refusal.interest)} in cash, for the interest on mortgaged deeds received.`;
    case 'debt-uncovered':
      return say`${who} must be able to raise the debt after this trade, and would need ${amount(refusal.short)} more.`;
    case 'can-raise-debt':
      return sentences(
        say`${who} can raise ${amount(refusal.canRaise)}, which covers the ${amount(refusal.debt)} owed.`,
        state.rules.mortgages ? say`Sell or mortgage, or else resign.` : say`Sell buildings, or else resign.`,
      );
    case 'cannot-raise-debt':
      return sentences(
        say`${who} can raise only ${amount(refusal.canRaise)} of the ${amount(refusal.debt)} owed.`,
        state.rules.trading
          ? say`Trade for the rest, or go bankrupt.`
          : say`All that is left is to go bankrupt.`,
      );
    case 'not-in-transfer':
      return say`Decide first about the deeds just received. ${where} is not one of them.`;
    case 'debt-unpaid':
      return say`${who} has a debt to pay before lifting a mortgage. Keep it for now.`;
    case 'stop-already-proposed':
      return say`${who} has proposed to stop this turn already, and can ask again in the next.`;
  }
}

function ownerOf(state: GameState, deed: number): Phrase {
  return player(state, state.owners[deed] === NOBODY ? 'bank' : state.owners[deed]);
}

function awaited(state: GameState): Phrase {
  const words = [...new Set(legalCommands(state).map((command) => command.type))];
  return say`The game waits for ${player(state, state.wait?.seat ?? NOBODY)}, who may: ${words.map((type) => textOf(commandWord(type))).join(', ')}.`;
}
