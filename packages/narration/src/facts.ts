import { HOTEL, type Fact, type FactOf, type Seat } from '@freehold/engine';
import { counted, meaning, plural, say, t, type Phrase } from '@freehold/i18n';
import { cardPhrase, deckTitle } from './cards.ts';
import { describeRoll, MOVES } from './dice.ts';
import { money } from './money.ts';
import { jailName, jailWord } from './names.ts';
import { describePayment, describeSum } from './payments.ts';
import { describeItems, player, players, square, squares, type Cast } from './phrase.ts';
import { describeEnding } from './result.ts';

/** The kinds of line in a log, by which it can be filtered, each with what it is called. */
const TOPIC_NAMES = {
  dice: t`dice`,
  money: t`money`,
  card: t`card`,
  jail: t`jail`,
  deed: t`deed`,
  auction: t`auction`,
  building: t`building`,
  mortgage: meaning('noun')`mortgage`,
  trade: meaning('noun')`trade`,
  debt: t`debt`,
  bankruptcy: t`bankruptcy`,
  game: t`game`,
};

/** What a line of the log is about. */
export type Topic = keyof typeof TOPIC_NAMES;

/** The kinds of line, in order. */
export const TOPICS = Object.keys(TOPIC_NAMES) as readonly Topic[];

/** What a kind of line is called on a board. */
export function describeTopic(cast: Pick<Cast, 'board'>, topic: Topic): string {
  return topic === 'jail' ? jailWord(cast) : TOPIC_NAMES[topic];
}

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
  return level === HOTEL ? t`a hotel` : level === 0 ? t`no buildings` : counted(level, '# house', '# houses');
}

function tell(cast: Cast, fact: Fact, facts: readonly Fact[], place: number): [Topic, Phrase | null] | null {
  const who = 'seat' in fact ? player(cast, fact.seat) : [];
  const where = 'square' in fact && fact.square !== null ? square(cast, fact.square) : [];
  const isTrade = 'give' in fact || fact.type === 'offer-rejected' || fact.type === 'offer-withdrawn';
  const [from, to] = isTrade ? [player(cast, fact.from), player(cast, fact.to)] : [[], []];
  const [give, get] =
    'give' in fact ? [describeItems(cast, fact.give), describeItems(cast, fact.get)] : [[], []];
  const amountAt = (offset: number, reason: string): Phrase => {
    const other = facts[place + offset];
    return money(cast, other?.type === 'paid' && other.for === reason ? other.amount : 0);
  };

  switch (fact.type) {
    case 'rolled':
      return ['dice', describeRoll(cast, fact, facts.slice(place + 1))];
    case 'moved':
      if (fact.by === 'dice' && facts.some((other) => other.type === 'rolled' && other.for === 'move'))
        return null;
      return ['dice', MOVES[fact.steps < 0 ? 'back' : fact.by](who, square(cast, fact.to))];
    case 'scout-stayed':
      return ['dice', say`The scout finds no deed for ${who} to go on to.`];
    case 'first-turn-decided':
      return ['game', say`${who} goes first.`];
    case 'round-started':
      return ['game', say`Round ${fact.round}`];
    case 'paid':
      return ['money', describePayment(cast, fact)];
    case 'deck-empty':
      return ['card', say`${who} finds no card left in ${deckTitle(cast.board, fact.deck)}.`];
    case 'card-drawn': {
      const text = cardPhrase(cast.board, cast.board.decks[fact.deck][fact.card]);
      return ['card', say`${who} draws ${deckTitle(cast.board, fact.deck)}: ${text}`];
    }
    case 'jailed':
      return [
        'jail',
        fact.by === 'doubles'
          ? say`${who} goes to ${jailName(cast)} for a third double.`
          : say`${who} goes to ${jailName(cast)}.`,
      ];
    case 'jail-roll-failed':
      return [
        'jail',
        facts.some((other) => other.type === 'released') ? null : say`${who} stays in ${jailName(cast)}.`,
      ];
    case 'released':
      return ['jail', RELEASES[fact.by](who, jailName(cast))];
    case 'declined':
      return ['deed', say`${who} declines ${where}.`];
    case 'deed-acquired':
      if (fact.by === 'purchase') return ['deed', say`${who} buys ${where} for ${amountAt(-1, 'purchase')}.`];
      if (fact.by === 'deal' && facts[place - 1]?.type !== 'paid')
        return ['deed', say`${who} is dealt ${where}.`];
      if (fact.by === 'deal') return ['deed', say`${who} is dealt ${where} for ${amountAt(-1, 'deal')}.`];
      return fact.by === 'bankruptcy' ? ['bankruptcy', tellInheritance(cast, fact, facts)] : null;
    case 'deeds-forfeited':
      return [
        'bankruptcy',
        say`The bank takes back ${plural(fact.squares.length, '# deed', '# deeds')} from ${who}.`,
      ];
    case 'built':
      return [
        'building',
        say`${who} builds ${NEW_BUILDINGS[fact.level - 1]} on ${where} for ${amountAt(-1, 'building')}.`,
      ];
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
      return ['auction', fact.building ? SHORTAGES[fact.building] : say`${where} goes to auction.`];
    case 'bid-placed':
      return ['auction', say`${who} bids ${money(cast, fact.amount)}.`];
    case 'passed':
      return ['auction', say`${who} passes.`];
    case 'auction-closed': {
      if (fact.winner === null) return ['auction', say`Nobody bids, and the bank keeps ${where}.`];
      const prize = fact.building === 'house' ? say`the house` : fact.building ? say`the hotel` : where;
      return [
        'auction',
        say`${player(cast, fact.winner)} wins ${prize} at auction for ${money(cast, fact.amount)}.`,
      ];
    }
    case 'offer-made':
      return [
        'trade',
        fact.counter
          ? say`${from} counters, offering ${to} ${give} for ${get}.`
          : say`${from} offers ${to} ${give} for ${get}.`,
      ];
    case 'offer-accepted':
      return ['trade', say`${to} accepts ${give} from ${from} for ${get}.`];
    case 'offer-rejected':
      return ['trade', say`${to} rejects the offer from ${from}.`];
    case 'offer-withdrawn':
      return ['trade', say`${from} withdraws the offer to ${to}.`];
    case 'debt-opened':
      return [
        'debt',
        say`${who} owes ${players(cast, fact.creditors)} ${describeSum(cast, fact)}, and is short of cash.`,
      ];
    case 'went-bankrupt':
      if (fact.resigned) return ['bankruptcy', say`${who} resigns.`];
      return [
        'bankruptcy',
        fact.creditors.length > 0
          ? say`${who} goes bankrupt to ${players(cast, fact.creditors)}.`
          : say`${who} goes bankrupt.`,
      ];
    case 'stop-proposed':
      return ['game', say`${who} proposes to stop the game.`];
    case 'vote-cast':
      return ['game', fact.accepts ? say`${who} agrees to stop.` : say`${who} wants to play on.`];
    case 'game-ended':
      return ['game', describeEnding(cast, fact)];
    case 'waiting':
    case 'turn-started':
    case 'extra-roll-earned':
    case 'card-returned':
    case 'cards-passed':
    case 'demolished':
    case 'debt-closed':
    case 'collection-opened':
    case 'collection-called':
    case 'collection-lapsed':
    case 'transfer-opened':
      return null;
  }
}

const NEW_BUILDINGS = [t`a house`, t`a second house`, t`a third house`, t`a fourth house`, t`a hotel`];

const SHORTAGES = {
  house: say`The bank is short of houses, so this one goes to auction.`,
  hotel: say`The bank is short of hotels, so this one goes to auction.`,
};

const RELEASES: Readonly<Record<FactOf<'released'>['by'], (who: Phrase, jail: string) => Phrase>> = {
  double: (who, jail) => say`${who} walks out of ${jail}.`,
  fine: (who, jail) => say`${who} leaves ${jail}.`,
  card: (who, jail) => say`${who} uses a card and leaves ${jail}.`,
  'third-roll': (who, jail) => say`${who} leaves ${jail} after three tries.`,
};

/** All the deeds of a bankruptcy share the sentence of the first. */
function tellInheritance(cast: Cast, fact: FactOf<'deed-acquired'>, facts: readonly Fact[]): Phrase | null {
  const all = facts.filter((other) => other.type === 'deed-acquired' && other.by === 'bankruptcy');
  if (all[0] !== fact) return null;
  const what = all.length === 1 ? square(cast, fact.square) : counted(all.length, '# deed', '# deeds');
  return say`${player(cast, fact.seat)} takes over ${what} from ${player(cast, fact.from)}.`;
}
