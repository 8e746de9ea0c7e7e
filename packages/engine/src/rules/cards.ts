import type { Card, DeckName } from '../board/board.ts';
import { nearest, stepsTo, type Layout } from '../board/layout.ts';
import { nextCard } from '../luck/draws.ts';
import { HOTEL, type Money, type Seat, type SquareIndex } from '../quantities.ts';
import { current } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';
import { emit, type Game } from './game.ts';
import { move } from './moving.ts';
import { charge, pay, THE_BANK } from './payments.ts';
import { mover, rivalsOf } from './seats.ts';

/** The player stands on a card square whose deck has a card left. */
export function onCardSquare(state: GameState): boolean {
  const kind = state.layout.kinds[mover(state).at];
  return (kind === 'chance' || kind === 'chest') && hasCardLeft(state, kind);
}

function hasCardLeft({ decks }: GameState, name: DeckName): boolean {
  const deck = name === 'chance' ? decks.chance : decks.chest;
  return deck.unseen.length + deck.under.length > 0;
}

/** A drawn card goes under its deck at once, except a jail card, which the player holds. */
export function drawCard(game: Game): void {
  const { state } = game;
  const deck = cardChoice(state)?.deck ?? (state.layout.kinds[mover(state).at] as DeckName);
  const card = nextCard(state, game.luck, deck);
  const kept = state.board.decks[deck][card].effect === 'get-out-of-jail';
  emit(game, { type: 'card-drawn', seat: state.turn.seat, deck, card, kept });
}

/** How far a card drawn on a square moves the player, negative for backwards; 0 if it does not move them along the ring. */
export function stepsByCard(layout: Layout, from: SquareIndex, card: Card): number {
  if (card.effect === 'move-back') return -card.spaces;
  if (card.effect === 'move-forward') return card.spaces;
  if (card.effect === 'move-back-to') return -stepsTo(layout, card.to, from);
  if (card.effect === 'advance') return stepsTo(layout, from, card.to);
  const to = card.effect === 'advance-nearest' ? nearest(layout, from, card.kind) : null;
  return to === null ? 0 : stepsTo(layout, from, to);
}

function stepsByDrawnCard(state: GameState): number {
  return state.turn.card ? stepsByCard(state.layout, mover(state).at, state.turn.card) : 0;
}

/** The drawn card moves the player. */
export function cardMoves(state: GameState): boolean {
  return stepsByDrawnCard(state) !== 0;
}

/** The drawn card sends the player to jail. */
export function cardJails(state: GameState): boolean {
  return state.turn.card?.effect === 'go-to-jail';
}

/** The drawn card, if it lets the player choose between paying and drawing again. */
export function cardChoice({ turn }: GameState): Extract<Card, { effect: 'pay-or-draw' }> | null {
  return turn.card?.effect === 'pay-or-draw' ? turn.card : null;
}

/** The deck that the card offers has a card left. */
export function offeredDeckHasCard(state: GameState): boolean {
  const choice = cardChoice(state);
  return choice !== null && hasCardLeft(state, choice.deck);
}

/** The draw that the card offers comes to nothing. */
export function drawNothing(game: Game): void {
  const { deck } = cardChoice(game.state) as { deck: DeckName };
  emit(game, { type: 'deck-empty', seat: game.state.turn.seat, deck });
}

/** Moves as the drawn card says. */
export function moveByCard(game: Game): void {
  move(game, stepsByDrawnCard(game.state), 'card');
}

/** Pays or collects as the drawn card says. */
export function settleCard(game: Game): void {
  const { state } = game;
  const { seat, card } = state.turn;
  switch (card?.effect) {
    case 'collect':
      return pay(game, 'bank', seat, card.amount, 'card');
    case 'pay':
    case 'pay-or-draw':
      return charge(game, seat, THE_BANK, card.amount, 'card');
    case 'repairs':
      return charge(game, seat, THE_BANK, repairBill(state, seat, card), 'repairs');
    case 'pay-each-player': {
      const rivals = rivalsOf(state, seat);
      return charge(game, seat, rivals, card.amount * rivals.length, 'card');
    }
    case 'collect-from-each-player': {
      const debtors = rivalsOf(state, seat);
      return emit(game, { type: 'collection-opened', seat, debtors, amount: card.amount });
    }
  }
}

/** A hotel counts as one hotel and no houses. */
export function repairBill(state: GameState, seat: Seat, prices: { house: Money; hotel: Money }): Money {
  let bill = 0;
  for (const deed of state.players[seat].deeds) {
    bill += state.levels[deed] === HOTEL ? prices.hotel : state.levels[deed] * prices.house;
  }
  return bill;
}

/** "Collect from each player" asks the next of them, or lapses if the drawer is out. */
export function collectFromNext(game: Game): void {
  const { creditor, debtors, amount } = current(game.state, 'collection');
  if (game.state.players[creditor].bankrupt) return emit(game, { type: 'collection-lapsed', seat: creditor });
  emit(game, { type: 'collection-called', seat: creditor, debtor: debtors[0] });
  charge(game, debtors[0], [creditor], amount, 'card');
}
