import { HOTEL, isDouble, totalOf, type Fact, type FactOf, type Seat } from '@freehold/engine';
import { cardText, deckTitle } from './cards.ts';
import { describePayment, describePurpose } from './payments.ts';
import {
  countOf,
  describeItems,
  money,
  player,
  players,
  say,
  square,
  squares,
  type Cast,
  type Phrase,
} from './phrase.ts';
import { describeEnding } from './result.ts';

/** The kinds of line in a log, by which it can be filtered. */
export const TOPICS = [
  'dice',
  'money',
  'card',
  'jail',
  'deed',
  'auction',
  'building',
  'mortgage',
  'trade',
  'debt',
  'bankruptcy',
  'game',
] as const;

/** What a line of the log is about. */
export type Topic = (typeof TOPICS)[number];

/** One sentence of a game's story. */
export interface Line {
  readonly phrase: Phrase;
  readonly topic: Topic;
  /** The players that it names, its subject first. */
  readonly seats: readonly Seat[];
  /** The fact that it mainly tells of. */
  readonly fact: Fact;
}

/** The facts of one step, or of the opening, as sentences. Facts that belong together share one; bookkeeping gets none. */
export function describeFacts(cast: Cast, facts: readonly Fact[]): Line[] {
  return facts.flatMap((fact, place) => {
    const told = tell(cast, fact, facts, place);
    if (!told?.[1]) return [];
    const [topic, phrase] = told;
    const seats = new Set(phrase.flatMap((part) => (part.kind === 'player' ? [part.seat] : [])));
    return [{ phrase, topic, seats: [...seats], fact }];
  });
}

/** "a hotel", "3 houses" or "no buildings". */
export function describeLevel(level: number): string {
  return level === HOTEL ? 'a hotel' : level === 0 ? 'no buildings' : countOf(level, 'house');
}

const JAILED = { square: 'goes to jail', card: 'goes to jail', doubles: 'goes to jail for a third double' };
const RELEASED = {
  double: 'walks out of jail',
  fine: 'leaves jail',
  card: 'uses a card and leaves jail',
  'third-roll': 'leaves jail after three tries',
};

function tell(cast: Cast, fact: Fact, facts: readonly Fact[], place: number): [Topic, Phrase | null] | null {
  const who = 'seat' in fact ? player(cast, fact.seat) : [];
  const where = 'square' in fact && fact.square !== null ? square(cast, fact.square) : [];
  const amountAt = (offset: number, reason: string): Phrase => {
    const other = facts[place + offset];
    return money(cast, other?.type === 'paid' && other.for === reason ? other.amount : 0);
  };
  switch (fact.type) {
    case 'rolled':
      return ['dice', tellRoll(cast, fact, facts.slice(place + 1))];
    case 'moved':
      if (fact.by === 'dice' && facts.some((other) => other.type === 'rolled' && other.for === 'move'))
        return null;
      return ['dice', say`${who} moves ${fact.steps < 0 ? 'back ' : ''}to ${square(cast, fact.to)}.`];
    case 'first-turn-decided':
      return ['game', say`${who} goes first.`];
    case 'round-started':
      return ['game', say`Round ${fact.round}`];
    case 'paid':
      return ['money', describePayment(cast, fact)];
    case 'card-drawn': {
      const text = cardText(cast.board, cast.board.decks[fact.deck][fact.card]);
      return ['card', say`${who} draws ${deckTitle(cast.board, fact.deck)}: ${text}`];
    }
    case 'jailed':
      return ['jail', say`${who} ${JAILED[fact.by]}.`];
    case 'jail-roll-failed':
      return ['jail', facts.some((other) => other.type === 'released') ? null : say`${who} stays in jail.`];
    case 'released':
      return ['jail', say`${who} ${RELEASED[fact.by]}.`];
    case 'declined':
      return ['deed', say`${who} declines ${where}.`];
    case 'deed-acquired':
      if (fact.by === 'purchase') return ['deed', say`${who} buys ${where} for ${amountAt(-1, 'purchase')}.`];
      if (fact.by === 'deal') return ['deed', say`${who} is dealt ${where} for ${amountAt(-1, 'deal')}.`];
      return fact.by === 'bankruptcy' ? ['bankruptcy', tellInheritance(cast, fact, facts)] : null;
    case 'deeds-forfeited':
      return ['bankruptcy', say`The bank takes back ${countOf(fact.squares.length, 'deed')} from ${who}.`];
    case 'built': {
      const what =
        fact.level === HOTEL
          ? 'a hotel'
          : `a ${['', 'second ', 'third ', 'fourth '][fact.level - 1] ?? ''}house`;
      return ['building', say`${who} builds ${what} on ${where} for ${amountAt(-1, 'building')}.`];
    }
    case 'sold':
      return [
        'building',
        say`${who} sells down to ${describeLevel(fact.level)} on ${where} for ${amountAt(1, 'sale')}.`,
      ];
    case 'mortgaged':
      return ['mortgage', say`${who} mortgages ${where} for ${amountAt(1, 'mortgage')}.`];
    case 'unmortgaged':
      return ['mortgage', say`${who} lifts the mortgage on ${where} for ${amountAt(-1, 'unmortgage')}.`];
    case 'mortgages-kept':
      return ['mortgage', say`${who} keeps ${squares(cast, fact.squares)} mortgaged.`];
    case 'auction-opened':
      if (!fact.building) return ['auction', say`${where} goes to auction.`];
      return ['auction', say`The bank is short of ${fact.building}s, so this one goes to auction.`];
    case 'bid-placed':
      return ['auction', say`${who} bids ${money(cast, fact.amount)}.`];
    case 'passed':
      return ['auction', say`${who} passes.`];
    case 'auction-closed': {
      if (fact.winner === null) return ['auction', say`Nobody bids, and the bank keeps ${where}.`];
      const prize = fact.building ? say`the ${fact.building}` : where;
      return [
        'auction',
        say`${player(cast, fact.winner)} wins ${prize} at auction for ${money(cast, fact.amount)}.`,
      ];
    }
    case 'offer-made': {
      const terms = say`${describeItems(cast, fact.give)} for ${describeItems(cast, fact.get)}`;
      const verb = fact.counter ? 'counters, offering' : 'offers';
      return ['trade', say`${player(cast, fact.from)} ${verb} ${player(cast, fact.to)} ${terms}.`];
    }
    case 'offer-accepted': {
      const terms = say`${describeItems(cast, fact.give)} from ${player(cast, fact.from)} for ${describeItems(cast, fact.get)}`;
      return ['trade', say`${player(cast, fact.to)} accepts ${terms}.`];
    }
    case 'offer-rejected':
      return ['trade', say`${player(cast, fact.to)} rejects the offer from ${player(cast, fact.from)}.`];
    case 'offer-withdrawn':
      return ['trade', say`${player(cast, fact.from)} withdraws the offer to ${player(cast, fact.to)}.`];
    case 'debt-opened': {
      const debt = say`${money(cast, fact.amount)}${describePurpose(cast, fact.for, fact.square)}`;
      return ['debt', say`${who} owes ${players(cast, fact.creditors)} ${debt}, and is short of cash.`];
    }
    case 'went-bankrupt':
      if (fact.resigned) return ['bankruptcy', say`${who} resigns.`];
      return [
        'bankruptcy',
        say`${who} goes bankrupt${fact.creditors.length > 0 ? say` to ${players(cast, fact.creditors)}` : ''}.`,
      ];
    case 'stop-proposed':
      return ['game', say`${who} proposes to stop the game.`];
    case 'vote-cast':
      return ['game', say`${who} ${fact.accepts ? 'agrees to stop' : 'wants to play on'}.`];
    case 'game-ended':
      return ['game', describeEnding(cast, fact)];
    default:
      return null;
  }
}

function tellRoll(
  cast: Cast,
  { seat, dice, for: purpose }: FactOf<'rolled'>,
  after: readonly Fact[],
): Phrase {
  const faces = isDouble(dice) && dice.length === 2 ? `double ${dice[0]}` : dice.join('+');
  const rolls = say`${player(cast, seat)} rolls ${faces}`;
  if (purpose === 'first-turn')
    return say`${rolls} for the first turn${dice.length > 1 ? `: ${totalOf(dice)}` : ''}.`;
  if (purpose === 'rent') return say`${rolls} for the rent.`;
  const move = purpose === 'move' ? after.find((fact) => fact.type === 'moved') : undefined;
  return move ? say`${rolls} and lands on ${square(cast, move.to)}.` : say`${rolls}.`;
}

/** All the deeds of a bankruptcy share the sentence of the first. */
function tellInheritance(cast: Cast, fact: FactOf<'deed-acquired'>, facts: readonly Fact[]): Phrase | null {
  const all = facts.filter((other) => other.type === 'deed-acquired' && other.by === 'bankruptcy');
  if (all[0] !== fact) return null;
  const what = all.length === 1 ? square(cast, fact.square) : countOf(all.length, 'deed');
  return say`${player(cast, fact.seat)} takes over ${what} from ${player(cast, fact.from)}.`;
}
