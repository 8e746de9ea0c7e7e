import type { AgendaFact, Fact, FactOf } from '../facts.ts';
import { NOBODY, type Money, type Party, type Seat } from '../quantities.ts';
import { applyToAgenda, strikeFromTransfer } from './apply-agenda.ts';
import { setLevel, setOwner } from './deeds.ts';
import { without } from './lists.ts';
import type { GameState } from './state.ts';

type RarerFact = Exclude<Fact, FactOf<'waiting' | 'paid' | 'moved' | 'rolled' | 'turn-started'>>;

const NONE: readonly never[] = [];

/**
 * Folds one fact into a state, in place. It knows no rule and decides nothing, so a record still opens after a rule
 * is mended. The commonest facts stand apart, since the rules emit them by name.
 */
export function apply(state: GameState, fact: Fact): void {
  switch (fact.type) {
    case 'waiting':
      return applyWait(state, fact);
    case 'paid':
      return applyPayment(state, fact);
    case 'moved':
      return applyMove(state, fact);
    case 'rolled':
      return applyRoll(state, fact);
    case 'turn-started':
      return applyTurn(state, fact);
    default:
      return applyRarer(state, fact satisfies RarerFact);
  }
}

/** Folds `waiting`. */
export function applyWait(state: GameState, { to, seat }: FactOf<'waiting'>): void {
  state.wait = { to, seat };
}

/** Folds `moved`. */
export function applyMove(state: GameState, { seat, to, by }: FactOf<'moved'>): void {
  state.players[seat].at = to;
  if (by === 'scout') endScouting(state);
}

/** Folds `paid`. */
export function applyPayment(state: GameState, fact: FactOf<'paid'>): void {
  credit(state, fact.from, -fact.amount);
  credit(state, fact.to, fact.amount);
  if (fact.for === 'salary') state.players[fact.to as Seat].lapped = true;
}

function applyRarer(state: GameState, fact: RarerFact): void {
  switch (fact.type) {
    case 'round-started':
      state.round = fact.round;
      return;
    case 'scout-stayed':
      return endScouting(state);
    case 'card-drawn':
      return applyDraw(state, fact);
    case 'extra-roll-earned':
      state.turn.mayRoll = true;
      state.turn.doubles++;
      return;
    case 'built':
    case 'sold':
      return setLevel(state, fact.square, fact.level);
    case 'demolished':
      return setLevel(state, fact.square, 0);
    case 'deed-acquired':
      return setOwner(state, fact.square, fact.seat);
    case 'mortgaged':
      state.mortgaged[fact.square] = true;
      return;
    case 'unmortgaged':
      state.mortgaged[fact.square] = false;
      return strikeFromTransfer(state, fact.square);
    case 'jailed':
      state.players[fact.seat].at = fact.to;
      state.players[fact.seat].inJail = true;
      state.turn.mayRoll = state.turn.scouting = false;
      return;
    case 'jail-roll-failed':
      state.players[fact.seat].jailRolls = fact.failures;
      return;
    case 'released':
      return release(state, fact.seat);
    case 'declined':
    case 'deck-empty':
      return;
    case 'card-returned':
      return returnCard(state, fact);
    case 'cards-passed':
      return passCards(state, fact);
    case 'deeds-forfeited':
      return forfeit(state, fact);
    case 'went-bankrupt':
      state.players[fact.seat].bankrupt = true;
      return release(state, fact.seat);
    case 'first-turn-decided':
      state.firstSeat = fact.seat;
      return;
    case 'game-ended':
      state.result = { reason: fact.reason, winners: fact.winners };
      state.wait = null;
      state.agenda.length = 0;
      return;
    default:
      return applyToAgenda(state, fact satisfies AgendaFact);
  }
}

function credit(state: GameState, party: Party, amount: Money): void {
  if (typeof party === 'number') state.players[party].cash += amount;
  else if (party === 'pot') state.pot += amount;
}

/** Folds `rolled`. */
export function applyRoll(state: GameState, fact: FactOf<'rolled'>): void {
  state.rolls++;
  if (fact.for !== 'move' && fact.for !== 'jail') return;
  if (fact.speedDie) state.speedRolls++;
  state.turn.lastRoll = fact.dice;
  state.turn.speedFace = fact.speedDie ?? null;
  state.turn.scouting = fact.speedDie === 'scout';
  state.turn.mayRoll = false;
  state.turn.card = null;
}

function endScouting({ turn }: GameState): void {
  turn.scouting = false;
  turn.card = null;
}

/** Folds `turn-started`. */
export function applyTurn(state: GameState, { seat }: FactOf<'turn-started'>): void {
  const { turn } = state;
  state.turns++;
  turn.seat = seat;
  turn.mayRoll = true;
  turn.doubles = 0;
  turn.scouting = false;
  turn.card = turn.speedFace = null;
  turn.lastRoll = turn.offers = turn.stopProposals = NONE;
}

function release(state: GameState, seat: Seat): void {
  state.players[seat].inJail = false;
  state.players[seat].jailRolls = 0;
}

function applyDraw(state: GameState, { seat, deck: name, card, kept }: FactOf<'card-drawn'>): void {
  const deck = state.decks[name];
  if (deck.unseen.length > 0) deck.unseen = without(deck.unseen, card);
  else deck.under.shift();
  deck.draws++;
  state.turn.card = state.board.decks[name][card];
  if (kept) state.players[seat].jailCards = [...state.players[seat].jailCards, { deck: name, card }];
  else deck.under.push(card);
}

function returnCard(state: GameState, { seat, deck, card }: FactOf<'card-returned'>): void {
  const player = state.players[seat];
  player.jailCards = player.jailCards.filter((held) => held.deck !== deck || held.card !== card);
  state.decks[deck].under.push(card);
}

function passCards({ players }: GameState, { from, to, count }: FactOf<'cards-passed'>): void {
  players[to].jailCards = [...players[to].jailCards, ...players[from].jailCards.slice(0, count)];
  players[from].jailCards = players[from].jailCards.slice(count);
}

function forfeit(state: GameState, { seat, squares, auctioned }: FactOf<'deeds-forfeited'>): void {
  for (const square of squares) {
    setOwner(state, square, NOBODY);
    state.mortgaged[square] = false;
  }
  if (auctioned) state.agenda.push({ kind: 'forfeit', seat, squares });
}
