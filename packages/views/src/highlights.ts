import {
  factsOf,
  type Fact,
  type FactOf,
  type GameRecord,
  type GameState,
  type Party,
  type SquareIndex,
} from '@freehold/engine';
import { asPhrase, counted, list, plural, say, t, type Phrase } from '@freehold/i18n';
import { jailName, money, player, squares } from '@freehold/narration';

const MOST_NAMED = 3;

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
  const biggestRent = rents.reduce((most, { amount }) => Math.max(most, amount), 0);
  const payers = [...new Set(rents.flatMap(({ from, amount }) => (amount === biggestRent ? [from] : [])))];
  const bestDeed = greatest(rents.map((rent) => [rent.square ?? 0, rent.amount]));
  const mostVisited = greatest(all('moved').map(({ to }) => [to, 1]));
  const mostJailed = greatest(all('jailed').map(({ seat }) => [seat, 1]));
  const trades = all('offer-accepted').length;
  const who = (parties: readonly Party[]): Phrase =>
    parties.length > MOST_NAMED
      ? say`${plural(parties.length, '# player', '# players')}`
      : list(parties.map((one) => player(state, one)));
  const where = (places: readonly SquareIndex[]): Phrase =>
    places.length > 2 ? say`${plural(places.length, '# square', '# squares')}` : squares(state, places);
  const withTimes = (names: Phrase, { keys, total }: Greatest<unknown>): Phrase =>
    keys.length > 1
      ? say`${names}, ${plural(total, '# time', '# times')} each`
      : say`${names}, ${plural(total, '# time', '# times')}`;
  const withSum = ({ keys, total }: Greatest<SquareIndex>): Phrase =>
    keys.length > 1
      ? say`${where(keys)}, ${money(state, total)} each`
      : say`${where(keys)}, ${money(state, total)}`;

  const highlights: [string, Phrase | null][] = [
    [t`Length`, asPhrase(counted(state.round, '# round', '# rounds'))],
    [t`Biggest rent`, payers.length > 0 ? say`${money(state, biggestRent)}, paid by ${who(payers)}` : null],
    [t`Best earner`, bestDeed && withSum(bestDeed)],
    [t`Most visited`, mostVisited && withTimes(where(mostVisited.keys), mostVisited)],
    [t`Trades made`, trades > 0 ? asPhrase(trades) : null],
    [
      jailName(state) === t`jail` ? t`Most jailed` : t`Most often in ${jailName(state)}`,
      mostJailed && withTimes(who(mostJailed.keys), mostJailed),
    ],
  ];
  return highlights.flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

interface Greatest<Key> {
  readonly keys: readonly Key[];
  readonly total: number;
}

/** The keys whose amounts add up to the most. */
function greatest<Key>(amounts: readonly [Key, number][]): Greatest<Key> | null {
  const totals = new Map<Key, number>();
  for (const [key, amount] of amounts) totals.set(key, (totals.get(key) ?? 0) + amount);
  const total = Math.max(...totals.values());
  return totals.size > 0
    ? { keys: [...totals.keys()].filter((key) => totals.get(key) === total), total }
    : null;
}
