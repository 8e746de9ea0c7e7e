import { DECK_NAMES } from '../board/board.ts';
import { isOpenToAll } from '../chart/legal.ts';
import type { Fact } from '../facts.ts';
import { HOTEL, NOBODY, type Money } from '../quantities.ts';
import { bankStock } from '../rules/building.ts';
import { buildsTo } from '../rules/levels.ts';
import { INTERRUPTION_OF, pending } from '../state/agenda.ts';
import type { GameState } from '../state/state.ts';

/** All the money outside the bank. */
export function moneyInPlay({ players, pot }: GameState): Money {
  return players.reduce((sum, { cash }) => sum + cash, pot);
}

/** What the bank paid out, less what it took in. */
export function bankOutflow(facts: readonly Fact[]): Money {
  let outflow = 0;
  for (const fact of facts) {
    if (fact.type === 'paid')
      outflow += (Number(fact.from === 'bank') - Number(fact.to === 'bank')) * fact.amount;
  }
  return outflow;
}

/** What must hold between any two steps of any game, each as the sentence to print when it does not. */
const INVARIANTS: Readonly<Record<string, (state: GameState) => boolean>> = {
  'The game waits for a player who is in it, or is over': ({ wait, result, players }) =>
    wait ? !result && !players[wait.seat].bankrupt : result !== null,
  'Cash is whole, and negative only after an overdraft': ({ players, rules, pot }) =>
    pot >= 0 &&
    players.every(
      ({ cash, bankrupt }) => Number.isSafeInteger(cash) && (cash >= 0 || (bankrupt && !rules.raisingMoney)),
    ),
  'A bankrupt player has nothing and is not in jail': ({ players, owners }) =>
    players.every(
      ({ bankrupt, cash, inJail, jailCards }, seat) =>
        !bankrupt || (cash <= 0 && !inJail && jailCards.length === 0 && !owners.includes(seat)),
    ),
  'Pieces are on the board, and prisoners in jail': ({ players, layout }) =>
    players.every(
      ({ at, inJail, jailRolls }) =>
        at >= 0 && at < layout.size && (inJail ? at === layout.jail : jailRolls === 0),
    ),
  'Buildings are counted truly, and within the stock': (state) =>
    state.hotelsBuilt === state.levels.filter((level) => level === HOTEL).length &&
    state.housesBuilt === state.levels.reduce((sum, level) => sum + (level % HOTEL), 0) &&
    Math.min(bankStock(state, 'house'), bankStock(state, 'hotel')) >= 0,
  "The bank's deeds are bare and unmortgaged": ({ owners, levels, mortgaged }) =>
    owners.every((owner, square) => owner !== NOBODY || (levels[square] === 0 && !mortgaged[square])),
  "Each player's list of deeds is true": ({ layout, owners, players }) =>
    players.every(
      ({ deeds }, seat) => deeds.join() === layout.deeds.filter((deed) => owners[deed] === seat).join(),
    ),
  'Each group has its true owner': ({ layout, owners, groupOwners }) =>
    layout.groups.every(({ index, squares }) => {
      const first = owners[squares[0]];
      return groupOwners[index] === (squares.every((square) => owners[square] === first) ? first : NOBODY);
    }),
  'Buildings stand evenly, on whole groups with no mortgage': ({
    layout,
    levels,
    mortgaged,
    groupOwners,
    rules,
  }) =>
    layout.groups.every(({ index, squares }) => {
      const heights = squares.map((square) => buildsTo(rules, levels[square]));
      const [low, high] = [Math.min(...heights), Math.max(...heights)];
      if (high === 0) return low === 0;
      const sound = groupOwners[index] !== NOBODY && squares.every((square) => !mortgaged[square]);
      return (
        layout.streetGroups.includes(layout.groups[index]) &&
        high <= buildsTo(rules, rules.topLevel) &&
        squares.every((square) => levels[square] === HOTEL || levels[square] <= rules.housesPerHotel) &&
        (sound || !rules.wholeGroups) &&
        (high - low <= 1 || !rules.evenBuilding)
      );
    }),
  'Every card is in its deck or in a hand, once': ({ board, decks, players }) =>
    DECK_NAMES.every((name) => {
      const held = players.flatMap(({ jailCards }) =>
        jailCards.filter(({ deck }) => deck === name).map(({ card }) => card),
      );
      const all = [...decks[name].unseen, ...decks[name].under, ...held];
      return all.length === board.decks[name].length && new Set(all).size === all.length;
    }),
  'Nothing is mortgaged without mortgages': ({ rules, mortgaged }) =>
    rules.mortgages || !mortgaged.includes(true),
  'The pot never falls below its seed': ({ rules, pot }) => pot >= rules.potSeed,
  'No turn is at rest with the scout still to move': ({ wait, turn }) => !turn.scouting || !isOpenToAll(wait),
  'The wait matches the agenda': ({ wait, agenda }) =>
    (agenda.at(-1)?.kind ?? null) === (wait && INTERRUPTION_OF[wait.to]),
  'A debt is open only while the cash falls short': (state) => {
    const debt = pending(state, 'debt');
    return !debt || state.players[debt.debtor].cash < debt.amount;
  },
};

/** The invariants that a state breaks. */
export function brokenInvariants(state: GameState): string[] {
  return Object.keys(INVARIANTS).filter((name) => !INVARIANTS[name](state));
}
