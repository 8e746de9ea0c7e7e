import { factsOf, type Fact, type FactOf, type GameRecord, type GameState } from '@freehold/engine';
import { countOf, money, player, say, square, type Phrase } from '@freehold/narration';

/** A telling figure about a game. */
export interface Highlight {
  readonly label: string;
  readonly value: Phrase;
}

/** A few figures for the finish, leaving out those that did not come up. `state` is the end of `record`. */
export function highlightsOf(record: GameRecord, state: GameState): Highlight[] {
  const facts = factsOf(record);
  const all = <Type extends Fact['type']>(type: Type): FactOf<Type>[] =>
    facts.filter((fact): fact is FactOf<Type> => fact.type === type);
  const rents = all('paid').filter((fact) => fact.for === 'rent');
  const biggestRent = greatest(rents.map((rent) => [rent, rent.amount]));
  const bestDeed = greatest(rents.map((rent) => [rent.square ?? 0, rent.amount]));
  const mostVisited = greatest(all('moved').map(({ to }) => [to, 1]));
  const mostJailed = greatest(all('jailed').map(({ seat }) => [seat, 1]));
  const trades = all('offer-accepted').length;
  const highlights: [string, Phrase | null][] = [
    ['Length', say`${countOf(state.round, 'round')}`],
    [
      'Biggest rent',
      biggestRent && say`${money(state, biggestRent.total)}, paid by ${player(state, biggestRent.key.from)}`,
    ],
    ['Best earner', bestDeed && say`${square(state, bestDeed.key)}, ${money(state, bestDeed.total)}`],
    [
      'Most visited',
      mostVisited && say`${square(state, mostVisited.key)}, ${countOf(mostVisited.total, 'time')}`,
    ],
    ['Trades made', trades > 0 ? say`${trades}` : null],
    [
      'Most jailed',
      mostJailed && say`${player(state, mostJailed.key)}, ${countOf(mostJailed.total, 'time')}`,
    ],
  ];
  return highlights.flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

/** The key whose amounts add up to the most. */
function greatest<Key>(amounts: readonly [Key, number][]): { key: Key; total: number } | null {
  const totals = new Map<Key, number>();
  for (const [key, amount] of amounts) totals.set(key, (totals.get(key) ?? 0) + amount);
  let best: { key: Key; total: number } | null = null;
  for (const [key, total] of totals) if (!best || total > best.total) best = { key, total };
  return best;
}
