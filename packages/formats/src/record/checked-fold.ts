import { apply, INTERRUPTION_OF, isDeed, NOBODY, pending } from '@freehold/engine';
import type { AgendaItem, Fact, GameState } from '@freehold/engine';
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
    if (state.result) damaged('It goes on after the end of the game.');
    const flaw = flawOf(state, fact);
    if (flaw) damaged(`The fact ${fact.type} ${flaw}.`);
    apply(state, fact);
  }
  const last = facts.at(-1)?.type;
  if (last !== 'waiting' && last !== 'game-ended')
    damaged('The facts end in neither a wait nor the end of the game.');
  if (state.turn.seat === NOBODY || state.round === 0) damaged('No turn has started.');
}

function lacks(state: GameState, kind: AgendaItem['kind'] | null): string | null {
  return kind && !pending(state, kind) ? `needs an open ${kind}, and there is none` : null;
}

function flawOf(state: GameState, fact: Fact): string | null {
  const { players, turn } = state;
  if (state.agenda.length + turn.offers.length + turn.stopProposals.length > LONGEST_LIST) {
    return 'comes after more interruptions than a turn can have';
  }
  switch (fact.type) {
    case 'waiting':
      if (fact.to !== 'purchase') return lacks(state, INTERRUPTION_OF[fact.to]);
      return isDeed(state.board.squares[players[fact.seat].at])
        ? null
        : 'is for a purchase, but not on a deed';
    case 'paid':
      return fact.for === 'salary' && typeof fact.to !== 'number' ? 'pays a salary to no player' : null;
    case 'rolled':
      return fact.dice.length === state.rules.dice ? null : 'has too few dice';
    case 'card-drawn': {
      const { unseen, under } = state.decks[fact.deck];
      return (unseen.length > 0 ? unseen : under).includes(fact.card)
        ? null
        : 'names a card that is not in the deck';
    }
    case 'card-returned': {
      const isHeld = players[fact.seat].jailCards.some(
        ({ deck, card }) => deck === fact.deck && card === fact.card,
      );
      return isHeld ? null : 'names a card that the player does not hold';
    }
    case 'cards-passed':
      return fact.count > players[fact.from].jailCards.length
        ? 'passes cards that the player does not hold'
        : null;
    case 'built':
    case 'mortgaged':
      return state.owners[fact.square] === fact.seat ? null : 'names a deed that the player does not own';
    case 'auction-opened':
      return fact.cause === 'forfeited' ? lacks(state, 'forfeit') : null;
    case 'offer-made':
      return fact.counter ? lacks(state, 'offer') : null;
    case 'game-ended':
      return fact.netWorths.length === players.length ? null : 'lacks a net worth for each player';
    case 'bid-placed':
    case 'passed':
    case 'auction-closed':
      return lacks(state, 'auction');
    case 'debt-closed':
      return lacks(state, 'debt');
    case 'collection-called':
    case 'collection-lapsed':
      return lacks(state, 'collection');
    case 'offer-accepted':
    case 'offer-rejected':
    case 'offer-withdrawn':
      return lacks(state, 'offer');
    case 'mortgages-kept':
      return lacks(state, 'transfer');
    case 'vote-cast':
      return lacks(state, 'vote');
    case 'first-turn-decided':
    case 'round-started':
    case 'turn-started':
    case 'moved':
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
