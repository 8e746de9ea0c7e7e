import {
  cardChoice,
  current,
  JAIL_ROLLS,
  legalCommands,
  rolledBus,
  type GameState,
  type Money,
} from '@freehold/engine';
import { plural, say, sentences, t, type Phrase } from '@freehold/i18n';
import { deckTitle } from './cards.ts';
import { describeLot } from './deeds.ts';
import { formatMoney, money } from './money.ts';
import { jailName } from './names.ts';
import { describeSum } from './payments.ts';
import { describeItems, player, players, square, squares } from './phrase.ts';
import { describeEnding } from './result.ts';

/** What the game is waiting for, as a sentence that names the player; or how it ended. */
export function describeWait(state: GameState): Phrase {
  if (!state.wait) return state.result ? describeEnding(state, state.result) : say`The game has not started.`;
  const who = player(state, state.wait.seat);
  const { at, cash, inJail, jailRolls } = state.players[state.wait.seat];
  switch (state.wait.to) {
    case 'roll':
      if (inJail)
        return say`${who} is in ${jailName(state)}, with ${plural(JAIL_ROLLS - jailRolls, '# roll', '# rolls')} left to get a double.`;
      return state.turn.doubles > 0 ? say`${who} rolled a double, and rolls again.` : say`${who} to roll.`;
    case 'end': {
      const legal = legalCommands(state).map(({ type }) => type);
      const [builds, trades] = [legal.includes('build'), legal.includes('offer')];
      if (builds)
        return trades
          ? say`${who} may build, trade or end the turn.`
          : say`${who} may build or end the turn.`;
      return trades ? say`${who} may trade or end the turn.` : say`${who} to end the turn.`;
    }
    case 'purchase': {
      const price = state.layout.prices[at];
      return cash < price
        ? say`${who} is ${money(state, price - cash)} short of the ${money(state, price)} for ${square(state, at)}.`
        : say`${who} may buy ${square(state, at)} for ${money(state, price)}.`;
    }
    case 'route':
      return rolledBus(state)
        ? say`${who} takes the bus: by either die, or by both.`
        : say`${who} rolled a triple, and may go anywhere.`;
    case 'choice': {
      const { amount = 0, deck = 'chance' } = cardChoice(state) ?? {};
      return say`${who} must pay ${money(state, amount)}, or draw from ${deckTitle(state.board, deck)}.`;
    }
    case 'bid': {
      const auction = current(state, 'auction');
      const { highBid, highBidder } = auction;
      return sentences(
        say`${who} to bid for ${describeLot(state, auction)}.`,
        highBidder === null
          ? say`No bids yet.`
          : say`${player(state, highBidder)} leads with ${money(state, highBid)}.`,
      );
    }
    case 'debt': {
      const debt = current(state, 'debt');

      const short = money(state, debt.amount - state.players[debt.debtor].cash);
      return say`${who} owes ${players(state, debt.creditors)} ${describeSum(state, debt)}, and is ${short} short.`;
    }
    case 'offer': {
      const { from, give, get } = current(state, 'offer');
      return say`${player(state, from)} offers ${who} ${describeItems(state, give, state.mortgaged)} for ${describeItems(state, get, state.mortgaged)}.`;
    }
    case 'transfer':
      return say`${who} has received ${squares(state, current(state, 'transfer').squares)} mortgaged, and must lift or keep.`;
    case 'vote':
      return say`${player(state, current(state, 'vote').proposer)} proposes to stop the game. Does ${who} agree?`;
  }
}

/** Why a debt cannot be paid, given how much would still be missing. */
export function describeShortfall(state: GameState, missing: Money): string {
  const sum = formatMoney(state, missing);
  return state.rules.mortgages
    ? t`Selling and mortgaging everything would still leave ${sum} to find.`
    : t`There is no way to raise the last ${sum}.`;
}
