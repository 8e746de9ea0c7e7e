import { copyState, createPosition, mortgageValue, playInPlace, seededLuck } from '@freehold/engine';
import { chanceFrom, given, holding, playChecked } from '@freehold/engine/testing';
import { describe, expect, test } from 'vitest';
import { cashPaid, withCash } from './habits/manners.ts';
import { chooseMove } from './registry.ts';

const LEVELS = ['novice', 'steady', 'expert', 'master'];
const FOUR = ['Ada', 'Bo', 'Cy', 'Di'];
const items = (cash, ...squares) => ({ cash, squares, cards: 0 });
const moveOf = (name, state) => chooseMove(name, state, { seed: 1 });
const play = (state, command) => playInPlace({ state, luck: seededLuck(1), facts: null }, command);

/** Positions from some games of two to four, some near their round limit, in which somebody is about to roll. */
function positions(games, oneIn) {
  const found = [];
  for (let seed = 1; seed <= games; seed++) {
    const chance = chanceFrom(seed);
    playChecked(seed, {
      position: createPosition({ players: FOUR.slice(0, 2 + (seed % 3)), options: { maxRounds: 45 } }),
      choose(state) {
        if (state.wait.to === 'roll' && chance.oneIn(oneIn)) found.push(copyState(state));
        return chooseMove(seed % 2 ? 'steady' : 'thrifty', state, { seed }).command;
      },
    });
  }
  return found;
}

/** The game once a level has taken an offer or, if the maker `takesCounter`, once its counter is taken; else `null`. */
function traded(name, start, { from, to, give, get }, takesCounter = false) {
  const state = copyState(start);
  state.turn.offers = [];
  if (play(state, { type: 'offer', seat: from, to, give, get })) return null;
  const { command } = chooseMove(name, state, { seed: 1 });
  if (command.type === 'reject' || (command.type === 'counter' && !takesCounter)) return null;
  play(state, command);
  if (command.type === 'counter') play(state, { type: 'accept', seat: from });
  while (state.wait.to === 'transfer') play(state, { type: 'keep', seat: state.wait.seat });
  return state;
}

/** The game after an exchange at about the best price that a level accepts; `null` if it accepts none. */
function atBestPrice(name, state, exchange) {
  const [least, most] = [-state.players[exchange.to].cash, state.players[exchange.from].cash];
  const at = (paid) => traded(name, state, withCash(exchange, paid));
  let refused = least - 1;
  for (let eighth = 0; eighth <= 8; eighth++) {
    let taken = Math.round(least + ((most - least) * eighth) / 8);
    if (!at(taken)) refused = taken;
    else {
      while (taken - refused > 4) {
        const middle = Math.floor((taken + refused) / 2);
        if (at(middle)) taken = middle;
        else refused = middle;
      }
      return at(taken);
    }
  }
  return null;
}

/** What the mover gains by up to three random trades with a level, and one more that restores every deed and card. */
function gainByRoundTrip(name, start, chance) {
  const { seat: from } = start.wait;
  const to = chance.pick(
    start.players.flatMap(({ bankrupt }, seat) => (bankrupt || seat === from ? [] : seat)),
  );
  const { layout, levels } = start;
  const pool = layout.groups
    .filter(({ squares }) => squares.every((deed) => levels[deed] === 0))
    .flatMap(({ squares }) => squares.filter((deed) => [from, to].includes(start.owners[deed])));
  const cardsOf = (state, seat) => state.players[seat].jailCards.length;
  const swapping = (state, deeds, cards) => ({
    from,
    to,
    give: {
      cash: 0,
      squares: deeds.filter((deed) => state.owners[deed] === from),
      cards: Math.max(cards, 0),
    },
    get: { cash: 0, squares: deeds.filter((deed) => state.owners[deed] === to), cards: Math.max(-cards, 0) },
  });
  let state = start;
  for (let trades = chance.below(4); trades > 0 && pool.length > 0; trades--) {
    const deeds = [...new Set([chance.pick(pool), chance.pick(pool)].slice(chance.below(2)))];
    const exchange = swapping(
      state,
      deeds,
      chance.oneIn(2) ? 0 : cardsOf(state, from) || -cardsOf(state, to),
    );
    const greedy = withCash(exchange, -Math.floor(state.players[to].cash / 2));
    state =
      (chance.oneIn(4) ? traded(name, state, greedy, true) : atBestPrice(name, state, exchange)) ?? state;
  }
  const moved = layout.deeds.filter((deed) => state.owners[deed] !== start.owners[deed]);
  const home = atBestPrice(name, state, swapping(state, moved, cardsOf(state, from) - cardsOf(start, from)));
  return home && home.players[from].cash - start.players[from].cash;
}

describe.each(LEVELS)('%s', (name) => {
  test('is left no poorer by a chain of trades that ends with the same deeds and cards', () => {
    const chance = chanceFrom(1);
    const gains = positions(name === 'master' ? 6 : 18, 14).map((state) =>
      gainByRoundTrip(name, state, chance),
    );
    expect(gains.filter((gain) => gain !== null).length).toBeGreaterThan(20);
    expect(gains.filter((gain) => gain > 0)).toEqual([]);
  }, 60_000);

  test('does not sell back for less the street that completed its group', () => {
    let { state } = given({
      players: [
        { name: 'Ada', owns: holding([24]) },
        { name: 'Bo', owns: holding([21, 23]) },
      ],
    });
    const [sale, purchase] = [
      [items(0, 24), items(0)],
      [items(0), items(0, 24)],
    ].map(([give, get]) => ({ from: 0, to: 1, give, get }));
    for (let trip = 0; trip < 3; trip++) {
      const sold = atBestPrice(name, state, sale);
      state = (sold && atBestPrice(name, sold, purchase)) ?? state;
    }
    expect(state.players[0].cash).toBeLessThanOrEqual(1500);
  });

  test('never passes while a small raise is in hand and below the mortgage value', () => {
    const passes = [];
    let auctions = 0;
    for (const state of positions(6, 8)) {
      const square = state.layout.deeds.find((deed) => state.owners[deed] < 0);
      if (square === undefined || state.players[state.wait.seat].inJail) continue;
      state.players[state.wait.seat].at = (square + 37) % 40;
      const luck = seededLuck(1, { dice: [...Array(state.rolls).fill([1, 2]), [1, 2]] });
      playInPlace({ state, luck, facts: null }, { type: 'roll', seat: state.wait.seat });
      if (state.wait.to === 'purchase') play(state, { type: 'decline', seat: state.wait.seat });
      if (state.wait.to === 'bid') auctions++;
      while (state.wait?.to === 'bid') {
        const { highBid } = state.agenda.at(-1);
        const { command } = moveOf(name, state);
        const raised = 1.025 * highBid + 5;
        const isSure = raised < mortgageValue(state, square) && raised < state.players[command.seat].cash;
        if (command.type === 'pass' && isSure) passes.push({ square, highBid });
        play(state, command);
      }
    }
    expect(auctions).toBeGreaterThan(20);
    expect(passes).toEqual([]);
  });

  test('outbids $1 for a deed that mortgages for $30, though it has houses to build', () => {
    const { state } = given({
      players: [
        {
          name: 'Ada',
          cash: 39,
          at: 9,
          owns: [...holding([5, 15, 35]), ...holding([16], 2), ...holding([18, 19], 3)],
        },
        {
          name: 'Bo',
          cash: 1473,
          at: 27,
          owns: [...holding([6], 'mortgaged'), ...holding([9]), ...holding([37, 39], 3)],
        },
        {
          name: 'Cy',
          cash: 5,
          at: 4,
          owns: [...holding([8], 'mortgaged'), ...holding([11]), ...holding([13, 14], 1)],
        },
        { name: 'Di', cash: 217 },
      ],
      turn: 3,
      dice: [[1, 2]],
    }).after('roll', 'decline', 'bid 1');
    expect(state.wait.seat).toBe(1);
    expect(moveOf(name, state).command.type).toBe('bid');
  });

  test('makes a refused offer again only on better terms, or once its groups or a whole group have changed hands', () => {
    const repeats = [];
    let offers = 0;
    for (const seed of [1, 2, 3]) {
      let refused = [];
      const position = createPosition({ players: FOUR, options: { maxRounds: 40, dealtDeeds: 3 } });
      const bearing = ({ layout, owners, groupOwners }, { seat, give, get }) =>
        String([
          [...give.squares, ...get.squares]
            .flatMap((deed) => layout.groups[layout.groupOf[deed]].squares)
            .sort()
            .map((deed) => owners[deed]),
          groupOwners.map((owner) => owner === seat || owner === 0),
        ]);
      const goods = ({ seat, give, get }) =>
        String([seat, give.squares.toSorted(), '/', get.squares.toSorted(), give.cards - get.cards]);
      playChecked(seed, {
        position,
        choose(state) {
          refused = refused.filter(({ offer, then }) => bearing(state, offer) === then);
          if (state.wait.to === 'offer' && state.wait.seat === 0) return { type: 'reject', seat: 0 };
          const { command } = chooseMove(state.wait.seat === 0 ? 'thrifty' : name, state, { seed });
          if (command.type === 'offer' && command.to === 0) {
            offers++;
            if (
              refused.some(
                ({ offer }) => goods(offer) === goods(command) && cashPaid(command) <= cashPaid(offer),
              )
            )
              repeats.push({ seed, command });
            refused.push({ offer: command, then: bearing(state, command) });
          }
          return command;
        },
      });
    }
    expect(offers).toBeGreaterThan(0);
    expect(repeats).toEqual([]);
  }, 60_000);
});

describe.each(['novice', 'steady'])('the reserve of %s', (name) => {
  const lacksAGreen = (cash, more = {}) =>
    given({
      players: [
        { name: 'Ada', owns: holding([16, 18, 19, ...(more.dice ? [] : [34])]), at: 31 },
        { name: 'Bo', cash, owns: holding([31, 32]) },
      ],
      ...more,
    });

  test.each([1500, 700])('outlasts a trade for a whole group, from $%i', (cash) => {
    const { state } = lacksAGreen(cash);
    const sale = { from: 0, to: 1, give: items(0, 34), get: items(cash) };
    expect(traded(name, state, sale)).toBeNull();
    for (const after of [traded(name, state, sale, true), atBestPrice(name, state, sale)])
      expect(after?.players[1].cash ?? cash).toBeGreaterThan(60);
  });

  test('outlasts a bid above the list price for a whole group', () => {
    const auction = lacksAGreen(400, { dice: [[1, 2]] }).after('roll', 'decline');
    const state = copyState(auction.state);
    while (state.wait.to === 'bid') {
      const raise = { type: 'bid', seat: 0, amount: state.agenda.at(-1).highBid + 1 };
      const command = state.wait.seat === 0 ? raise : moveOf(name, state).command;
      play(state, command);
    }
    const paid = 1500 - state.players[0].cash;
    expect(paid).toBeGreaterThan(280);
    expect(paid).toBeLessThan(345);
  });
});

test('expert pays nothing for nothing, though a richer rival would hold back the leader', () => {
  const paid = positions(24, 5).filter((state) => {
    const from = state.wait.seat;
    return state.players.some(
      ({ cash }, to) =>
        to !== from &&
        [0.2, 0.5, 0.8].some((share) =>
          traded('expert', state, { from, to, give: items(0), get: items(Math.floor(cash * share)) }),
        ),
    );
  });
  expect(paid).toHaveLength(0);
});
