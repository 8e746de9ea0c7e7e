import {
  apply,
  cardChoice,
  INTERRUPTION_OF,
  isDeed,
  NOBODY,
  pending,
  rolledBus,
  rolledTriple,
  type AgendaItem,
  type Fact,
  type GameState,
} from '@freehold/engine';
import { t } from '@freehold/i18n';
import { reject } from '../problem.ts';

/** Far more open interruptions, or offers in a turn, than any game has. More would make folding slow. */
const LONGEST_LIST = 1000;

function damaged(message: string): never {
  return reject('damaged-record', message);
}

/**
 * Folds the facts of a step, rejecting any that would leave a state that no viewer could show. It asks no rule, so a
 * record still opens after a rule is mended.
 */
export function foldChecked(state: GameState, facts: readonly Fact[]): void {
  for (const fact of facts) {
    if (state.result) damaged(t`It goes on after the end of the game.`);
    const flaw = flawOf(state, fact);
    if (flaw) damaged(flaw);
    apply(state, fact);
  }
  const last = facts.at(-1)?.type;
  if (last !== 'waiting' && last !== 'game-ended')
    damaged(t`The facts end in neither a wait nor the end of the game.`);
  if (state.turn.seat === NOBODY || state.round === 0) damaged(t`No turn has started.`);
}

function flawOf(state: GameState, fact: Fact): string | null {
  const { players, turn } = state;
  const { type } = fact;
  const lacks = (kind: AgendaItem['kind'] | null): string | null =>
    kind && !pending(state, kind) ? t`The fact ${type} needs an open ${kind}, and there is none.` : null;
  if (state.agenda.length + turn.offers.length + turn.stopProposals.length > LONGEST_LIST) {
    return t`The fact ${type} comes after more interruptions than a turn can have.`;
  }
  switch (fact.type) {
    case 'waiting':
      if (fact.to === 'route')
        return rolledBus(state) || rolledTriple(state)
          ? null
          : t`The fact ${type} is for a route, but the roll offers none.`;
      if (fact.to === 'choice')
        return cardChoice(state) ? null : t`The fact ${type} is for a choice, but no card offers one.`;
      if (fact.to !== 'purchase') return lacks(INTERRUPTION_OF[fact.to]);
      return isDeed(state.board.squares[players[fact.seat].at])
        ? null
        : t`The fact ${type} is for a purchase, but not on a deed.`;
    case 'paid':
      return fact.for === 'salary' && typeof fact.to !== 'number'
        ? t`The fact ${type} pays a salary to no player.`
        : null;
    case 'rolled':
      return fact.dice.length === state.rules.dice ? null : t`The fact ${type} has too few dice.`;
    case 'card-drawn': {
      const { unseen, under } = state.decks[fact.deck];
      return (unseen.length > 0 ? unseen : under).includes(fact.card)
        ? null
        : t`The fact ${type} names a card that is not in the deck.`;
    }
    case 'card-returned': {
      const isHeld = players[fact.seat].jailCards.some(
        ({ deck, card }) => deck === fact.deck && card === fact.card,
      );
      return isHeld ? null : t`The fact ${type} names a card that the player does not hold.`;
    }
    case 'cards-passed':
      return fact.count > players[fact.from].jailCards.length
        ? t`The fact ${type} passes cards that the player does not hold.`
        : null;
    case 'built':
    case 'mortgaged':
      return state.owners[fact.square] === fact.seat
        ? null
        : t`The fact ${type} names a deed that the player does not own.`;
    case 'auction-opened':
      return fact.cause === 'forfeited' ? lacks('forfeit') : null;
    case 'offer-made':
      return fact.counter ? lacks('offer') : null;
    case 'game-ended':
      return fact.netWorths.length === players.length
        ? null
        : t`The fact ${type} lacks a net worth for each player.`;
    case 'bid-placed':
    case 'passed':
    case 'auction-closed':
      return lacks('auction');
    case 'debt-closed':
      return lacks('debt');
    case 'collection-called':
    case 'collection-lapsed':
      return lacks('collection');
    case 'offer-accepted':
    case 'offer-rejected':
    case 'offer-withdrawn':
      return lacks('offer');
    case 'mortgages-kept':
      return lacks('transfer');
    case 'vote-cast':
      return lacks('vote');
    case 'first-turn-decided':
    case 'round-started':
    case 'turn-started':
    case 'moved':
    case 'scout-stayed':
    case 'deck-empty':
    case 'extra-roll-earned':
    case 'jailed':
    case 'jail-roll-failed':
    case 'released':
    case 'went-bankrupt':
    case 'declined':
    case 'deed-acquired':
    case 'deeds-forfeited':
    case 'sold':
    case 'demolished':
    case 'unmortgaged':
    case 'debt-opened':
    case 'collection-opened':
    case 'transfer-opened':
    case 'stop-proposed':
      return null;
  }
}
